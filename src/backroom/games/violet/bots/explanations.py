"""What advice says that a move does, and which events a review names as the cause of a swing."""

from collections.abc import Iterator

from backroom.engine import Data, listed, plural_dice
from backroom.games.violet.rules import objectives
from backroom.games.violet.state import Heist, Objective, State

_GAINS = {
    "escaped": 4,
    "objective_done": 3,
    **dict.fromkeys(("threat_gone", "flash", "recruit", "burn"), 2),
    **dict.fromkeys(("crime", "given", "weakened", "stake"), 1),
}
_SETBACKS = {
    "caught": 4,
    **dict.fromkeys(("objective_failed", "killed", "chase_threat"), 3),
    **dict.fromkeys(
        ("destroyed", "squeezed", "threat", "brought", "burnt", "pressure", "compromised"), 2
    ),
    **dict.fromkeys(("house_done", "sacrifice", "forfeit"), 1),
}


def impact(kind: str, data: Data, *, rising: bool) -> int:
    return (_GAINS if rising else _SETBACKS).get(kind, 0)


def effects(before: Heist, after: Heist) -> Iterator[str]:
    was, now = before.state, after.state
    if now.bail == "bust" != was.bail:
        yield "it gives up the job"
    if (was.phase, was.bail) != (now.phase, now.bail):
        return
    yield from () if now.bail else _objectives(was, now)
    for key, threat in was.threats.items():
        if key not in now.threats:
            yield f"it gets rid of {threat.name}"
        elif (width := now.threats[key].set.width) < threat.set.width:
            yield f"it leaves {threat.name} with {plural_dice(width)}"
    if (width := now.payout.width if now.payout else 0) != (was.payout.width if was.payout else 0):
        yield f"it makes the Payout {plural_dice(width)} wide"
    for key, rogue in was.rogues.items():
        if now.rogues[key].next_slot < rogue.next_slot:
            yield f"it costs {rogue.name} a Flash"


def _objectives(was: State, now: State) -> Iterator[str]:
    fitting: dict[str, list[str]] = {}
    for each in was.objectives:
        if (met := objectives.is_met(now, each)) != objectives.is_met(was, each):
            yield f"it meets {each.name}" if met else f"it leaves {each.name} unmet"
        elif not met and (change := _held(now, each) - _held(was, each)):
            fitting.setdefault("gives" if change > 0 else "costs", []).append(each.name)
    for verb, names in fitting.items():
        yield f"it {verb} the Crew dice that fit {listed(names, 'or')}"


def _held(s: State, objective: Objective) -> int:
    """What all the Crew's Crimes would count for, staked or not."""
    return min(objective.need, objectives.worth(objective, [x.set for x in s.crimes.values()]))
