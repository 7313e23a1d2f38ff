"""Finds sealed secrets in a match's log, and removes them from an export."""

from backroom.engine.log import ORIGIN, Mark
from backroom.engine.match import AnyMatch
from backroom.engine.saves.replay import record_origin


def has_written(m: AnyMatch, seat: str) -> bool:
    """Whether the seat may hold text that a person wrote and that has not been sealed."""
    link = m.log.inputs
    while link[0]:
        _, kind, link, *details = link
        if kind == ORIGIN:
            return True
        if kind in ("form", "seal", "unseal") and details[0] == seat:
            return bool(kind != "seal")
    return False


def without_sealed(m: AnyMatch) -> AnyMatch:
    """The match as it may be exported.

    The inputs contain the sealed text, so while any seal is closed they are replaced by a
    snapshot. The events are all kept.
    """
    closed: dict[int, str] = {}
    for kind, *details in m.log.page_since(Mark()).inputs:
        if kind == "seal":
            closed[details[1]] = details[0]
        elif kind == "unseal":
            closed.pop(details[1], None)
    if not closed:
        return m
    seat = next(iter(closed.values()))
    copy = m.redealt(seat, None)
    record_origin(copy, m, seat)
    return copy
