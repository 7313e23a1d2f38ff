"""What conditions and amounts can count."""

from collections.abc import Callable

from backroom.engine import as_key
from backroom.engine.grammar import Scope
from backroom.games.angels.content.effects import Count, Quantity
from backroom.games.angels.rules import figures
from backroom.games.angels.state import AngelsMatch, Enemy, Hero


def _heroes(m: AngelsMatch, scope: Scope, what: Count) -> int:
    """Those who are down do not count (A85)."""
    standing = [hero for hero in m.state.heroes.values() if not hero.down]
    return len(figures.narrowed(m, scope, standing, what, what.at))


def _pieces(group: str) -> Callable[[AngelsMatch, Scope, Count], int]:
    def count(m: AngelsMatch, scope: Scope, what: Count) -> int:
        pieces = getattr(m.state, group)
        if what.named or what.at or what.within:
            pieces = figures.narrowed(m, scope, pieces.values(), what, what.at)
        return len(pieces)

    return count


def _missing(m: AngelsMatch, scope: Scope, what: Count) -> int:
    """The heroes who are not standing there, or the allies of a name who have not arrived."""
    if what.named is None:
        return len(m.state.heroes) - _heroes(m, scope, what)
    allies = figures.narrowed(m, scope, m.state.allies.values(), what, None)
    return sum(x.at not in figures.area(m, what.at or x.goes_to or "") for x in allies)


def _stat(m: AngelsMatch, scope: Scope, what: Count) -> int:
    """It is 0 for a figure that has no such number, such as a hero's health."""
    who = figures.one(m.state, scope, what.of)
    if who is None:
        return 0
    if what.count == "status":
        return who.statuses.count(as_key(what.named or ""))
    if isinstance(who, Enemy) and what.count == "shields":
        return m.pack.enemy[who.kind].shields
    if what.count == "wounds" and not isinstance(who, Hero):
        return who.most_health - who.health
    return getattr(who, what.count, 0)


COUNT: dict[Quantity, Callable[[AngelsMatch, Scope, Count], int]] = {
    "heroes": _heroes,
    "enemies": _pieces("enemies"),
    "allies": _pieces("allies"),
    "objects": _pieces("things"),
    "missing": _missing,
    "team": lambda m, *_: len(m.state.heroes),
    "turns": lambda m, *_: m.state.turns,
    "flag": lambda m, _, what: as_key(what.named or "") in m.state.story.flags,
    "health": _stat,
    "shields": _stat,
    "focus": _stat,
    "wounds": _stat,
    "status": _stat,
}
