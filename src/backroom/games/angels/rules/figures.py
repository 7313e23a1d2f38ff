"""Whose an effect is, and which figures and squares its keys name.

A scope's source is the id of the piece that is "you", if there is one, a space, and a name.
"""

from collections.abc import Iterable
from typing import TypeVar

from backroom.engine import as_key
from backroom.engine.grammar import Scope
from backroom.games.angels.content.effects import Condition, Count, Effect
from backroom.games.angels.state import (
    AngelsMatch,
    Figure,
    Hero,
    State,
    Thing,
    board_of,
    mission_of,
)

P = TypeVar("P", bound=Figure | Thing)


def scope_of(m: AngelsMatch, owner: str = "", name: str = "", target: str | None = None) -> Scope:
    """Its questions go to the hero who owns it, or its target, or whoever acted last (A90)."""
    s = m.state
    last = s.active or (s.acted[0] if s.acted else "")
    hero = s.heroes.get(owner) or s.heroes.get(target or "") or s.heroes.get(last)
    return Scope(hero.seat if hero else s.seats[0], f"{owner} {name}", target)


def owner_of(scope: Scope) -> str:
    return scope.source.partition(" ")[0]


def title_of(scope: Scope) -> str:
    return scope.source.partition(" ")[2]


def figure(s: State, key: str | None) -> Figure | None:
    return s.heroes.get(key) or s.enemies.get(key) or s.allies.get(key) if key else None


def everyone(s: State) -> list[Figure]:
    return [*s.heroes.values(), *s.allies.values(), *s.enemies.values()]


def spot_of(s: State, key: str | None) -> int | None:
    """Where a piece stands, or stood as it left the map."""
    piece = figure(s, key) or s.things.get(key or "")
    return piece.at if piece else s.gone.get(key or "")


def origin(s: State, scope: Scope) -> int | None:
    """What `within` is measured from: you, or for a place, stage or mission, the target."""
    return spot_of(s, owner_of(scope) or scope.target)


def area(m: AngelsMatch, where: str) -> tuple[int, ...]:
    """The spots of a place or a mark, or one square."""
    place = mission_of(m).place.get(as_key(where))
    return board_of(m).find(place.at if place else where)


def narrowed(
    m: AngelsMatch,
    scope: Scope,
    pieces: Iterable[P],
    by: Effect | Count | Condition,
    at: str | None,
) -> list[P]:
    """Those of that name, at that place and within that range, which leaves you out."""
    found = list(pieces)
    if by.named and found:
        key = as_key(by.named)
        found = [x for x in found if as_key(x.name) == key]
    if at:
        spots = area(m, at)
        found = [x for x in found if x.at in spots]
    if by.within:
        centre, you = origin(m.state, scope), owner_of(scope)
        near = () if centre is None else board_of(m).within(centre, by.within)
        found = [x for x in found if x.at in near and x.id != you]
    return found


def one(s: State, scope: Scope, whose: str | None) -> Figure | None:
    """You or the target. Where nothing says which, the target if there is one."""
    if whose == "you" or (whose is None and scope.target is None):
        return figure(s, owner_of(scope))
    return figure(s, scope.target)


def chosen(m: AngelsMatch, scope: Scope, effect: Effect) -> list[Figure]:
    """The figures that an effect is done to. A hero who is down can only be healed (A91)."""
    s, whom = m.state, effect.to
    if whom in (None, "you", "target"):
        found = [each] if (each := one(s, scope, whom)) else []
    else:
        group = everyone(s) if whom == "everyone" else getattr(s, whom).values()
        found = narrowed(m, scope, group, effect, None if effect.do == "advance" else effect.at)
    if effect.do != "heal":
        found = [x for x in found if not (isinstance(x, Hero) and x.down)]
    if effect.pick == "weakest" and found:
        return [max(found, key=_damage)]
    if effect.pick and found:
        centre, board = origin(s, scope), board_of(m)
        others = [x for x in found if x.id != owner_of(scope)]
        return sorted(others, key=lambda x: board.offsets(x.at, centre or 0))[:1]
    return found


def _damage(who: Figure) -> tuple[int, int]:
    if isinstance(who, Hero):
        return who.wounds, -who.shields
    return who.most_health - who.health, -who.health
