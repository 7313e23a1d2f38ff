"""How a heist fills in the grammar's `Scope`.

Its `source` is a key, a space and the entry's name. Its `target` is the id of the Rogue who is
"you", and then the set that the event was about, if any: `r2 3x5`.
"""

from backroom.engine import grammar
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Heist, Rogue


def scope(
    m: Heist, key: str, name: str, rogue: str | None = None, dice: DiceSet | None = None
) -> grammar.Scope:
    """What is about no one Rogue is about the first who is alive (H13)."""
    s = m.state
    you = s.rogues[rogue] if rogue else next(iter(s.living() or s.rogues.values()))
    return grammar.Scope(you.seat, f"{key} {name}", f"{you.id} {dice}" if dice else you.id)


def source_name(scope: grammar.Scope) -> str:
    return scope.source.partition(" ")[2]


def you(m: Heist, scope: grammar.Scope) -> Rogue | None:
    """None if they are dead."""
    rogue = m.state.rogues.get((scope.target or "").partition(" ")[0])
    return rogue if rogue and rogue.alive else None


def rogues(m: Heist, scope: grammar.Scope, who: str | None) -> list[Rogue]:
    s = m.state
    if who == "crew":
        return s.living()
    if who == "pressured":
        return [rogue for rogue in s.living() if s.pressure_on(rogue.id)]
    return [rogue] if (rogue := you(m, scope)) else []


def its_set(scope: grammar.Scope) -> DiceSet:
    """No dice, if the event had no set."""
    text = (scope.target or "").partition(" ")[2]
    return DiceSet(*map(int, text.split("x"))) if text else DiceSet(0, 0)
