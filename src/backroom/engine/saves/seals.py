"""What a match's log says of its sealed secrets, and a copy of the match without them."""

import msgspec

from backroom.engine.log import Mark
from backroom.engine.match import AnyMatch
from backroom.engine.saves import save_format
from backroom.engine.saves.replay import ORIGIN


def has_written(m: AnyMatch, seat: str) -> bool:
    """Whether the seat may hold what a person wrote, and no seal has put away."""
    for kind, *details in reversed(m.log.pages(Mark()).inputs):
        if kind == ORIGIN:
            return True
        if kind in ("form", "seal", "unseal") and details[0] == seat:
            return bool(kind != "seal")
    return False


def without_sealed(m: AnyMatch) -> AnyMatch:
    """The match as it may be exported.

    Its inputs hold every word that was sealed, so while a seal is closed they give way to a
    snapshot. The story stays whole.
    """
    closed: dict[int, str] = {}
    for kind, *details in m.log.pages(Mark()).inputs:
        if kind == "seal":
            closed[details[1]] = details[0]
        elif kind == "unseal":
            closed.pop(details[1], None)
    if not closed:
        return m
    copy = m.imagine(next(iter(closed.values())), None)
    snapshot = msgspec.json.decode(msgspec.json.encode(save_format.snapshot(copy, seed=False)))
    copy.log.record(ORIGIN, snapshot, copy.log.mark.events)
    return copy
