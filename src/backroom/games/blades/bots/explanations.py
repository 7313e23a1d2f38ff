"""What advice says that a move does, and which events a review names as the cause of a swing."""

from collections.abc import Iterator

from backroom.engine import Data
from backroom.games.blades.dice import ONE_TO_THREE, SIX
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import GOAL, BladesMatch

_GAINS = {"ending": 4, "effect": 2, **dict.fromkeys(("discovery", "set_up", "hired", "passed"), 1)}
_SETBACKS = {
    "ending": 4,
    **dict.fromkeys(("trauma", "sprung", "setback"), 3),
    **dict.fromkeys(("harm", "lasting_effect", "consequence"), 2),
    **dict.fromkeys(("stress", "danger", "bargain", "time_lost"), 1),
}


def impact(kind: str, data: Data, *, rising: bool) -> int:
    if kind == "left":
        return 3 if data["overcome"] == rising else 0
    if kind == "outcome":
        return 2 if (data["result"] >= SIX if rising else data["result"] == ONE_TO_THREE) else 0
    if kind == "choice":
        return 2 if data["way"].startswith("abandon") and not rising else 0
    return (_GAINS if rising else _SETBACKS).get(kind, 0)


def effects(before: BladesMatch, after: BladesMatch) -> Iterator[str]:
    was, now = before.state, after.state
    if moved := now.route[len(was.route) :]:
        yield "it overcomes this obstacle" if moved[0][1] else "it gives up this obstacle"
    for key, clock in was.clocks.items():
        ticks = now.clocks.get(key, clock).ticks
        if ticks > clock.ticks and not (moved and key == GOAL):
            yield f"it brings “{clock.name}” to {ticks} of {clock.segments}"
    for seat, old in was.sheets.items():
        new = now.sheets.get(seat, old)
        if new.name != old.name:
            continue
        if was.able(seat) and not now.able(seat):
            yield f"it takes {old.name} out of the scene"
        if len(new.harm) > len(old.harm):
            yield f"{old.name} takes {'harm' if after.options.srd else 'a lasting effect'}"
        if new.stress > old.stress:
            boxes = bookkeeping.stress_boxes(after, seat)
            yield f"it brings {old.name}’s stress to {new.stress} of {boxes}"
        if new.coin < old.coin:
            yield f"it leaves {old.name} with {new.coin or 'no'} coin"
    if len(now.locks) > len(was.locks):
        yield f"it closes this {'approach' if now.locks[-1].action else 'goal'}"
