"""Every kind of activity, and which of them a scoundrel can begin."""

from msgspec.structs import replace

from backroom.games.blades.rules.downtime import (
    allowances,
    assets,
    crafting,
    crew_work,
    projects,
    recovery,
    rituals,
    training,
    vice,
)
from backroom.games.blades.rules.downtime.kind import Kind
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity

_ALL: tuple[Kind, ...] = (
    vice.Indulge(),
    vice.FindPurveyor(),
    recovery.Recover(),
    crew_work.ReduceHeat(),
    projects.Work(),
    assets.Acquire(),
    crafting.Craft(),
    rituals.Perform(),
    rituals.Manifest(),
    crew_work.Tend(),
    crew_work.Chore(),
    crew_work.Income(),
    training.Train(),
)
KINDS = {each.name: each for each in _ALL}
NO_TIME = "No free activity is left, and another costs 1 coin or 1 rep."


def payments(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> list[str]:
    kind = KINDS[a.kind]
    if not kind.takes_time:
        return [""]
    return allowances.payments(m, seat, a.kind, kind.coin(m, a), flashback=flashback)


def refusal(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> str | None:
    """Why the scoundrel cannot begin this."""
    kind = KINDS[a.kind]
    if reason := kind.obstacle(m, seat, a):
        return reason
    if flashback and (not kind.takes_time or a.subject in ("gear", projects.SCOUTING)):
        return "That is of no use in a flashback."
    if payments(m, seat, a, flashback=flashback):
        return None
    if coin := kind.coin(m, a):
        return f"That costs {coin} coin as well as an activity, which is more than you have."
    return "That takes 1 coin or 1 rep, and you have neither." if flashback else NO_TIME


def priced(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> Activity:
    """With the usual way to pay for it."""
    return replace(a, pay=payments(m, seat, a, flashback=flashback)[0])


def menu(m: BladesMatch, seat: str, *, flashback: bool) -> list[Activity]:
    """Those that need no words. Forms begin the rest."""
    return [
        priced(m, seat, each, flashback=flashback)
        for kind in KINDS.values()
        for each in kind.choices(m, seat)
        if not refusal(m, seat, each, flashback=flashback)
    ]
