"""Which rules are in force, and which of them an event triggers (A89)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from backroom.engine import Step, as_key, grammar
from backroom.games.angels.content.effects import BETWEEN_TWO, Event, Rule
from backroom.games.angels.rules import figures, scenery
from backroom.games.angels.state import (
    AngelsMatch,
    Enemy,
    Figure,
    Friend,
    Hero,
    State,
    Thing,
    board_of,
    mission_of,
    stage_of,
)

_GROUPS = {"heroes": Hero, "enemies": Enemy, "allies": Friend}
_GROUP_OF: dict[type, str] = {kind: group for group, kind in _GROUPS.items()}
_ROOM = 20  # numbers for one entry's rules, so that entries of one name count apart


class Holding(NamedTuple):
    owner: str  # the id of the piece that is "you", or ""
    name: str
    rules: tuple[Rule, ...]
    sort: int


def happened(
    m: AngelsMatch,
    event: Event,
    subject: Figure | Thing | None = None,
    other: str | None = None,
    route: Sequence[int] = (),
) -> None:
    """`subject` may just have left the map. `other` is the second party, and `route` its move."""
    s, pack = m.state, m.pack
    if event not in pack.awaited or s.over:
        return
    if event not in pack.awaited_in[s.mission] and not _holds(subject, pack.carriers[event]):
        watchers = event in pack.watchers and pack.watchers[event].get(
            _GROUP_OF.get(type(subject), "")
        )
        if not (watchers and _anyone_holds(s, watchers)):
            return
    target = other if event in BETWEEN_TWO else subject.id if subject else None
    due = [
        grammar.Held(figures.scope_of(m, x.owner, x.name, target), _ROOM * x.sort + n, rule)
        for x in _in_force(m, event, subject)
        for n, rule in enumerate(x.rules)
        if rule.on == event
        and not (rule.hidden and s.trial)
        and (subject is None or _is_about(m, rule, x.owner, subject, other, route))
    ]
    if due:
        if any(each.rule.hidden for each in due):  # type: ignore[attr-defined]
            m.reveal()
        grammar.fire(m, due)


def is_heeded(m: AngelsMatch, enemy: Enemy) -> bool:
    """Whether any rule may wait for an event about this enemy. In most missions none does."""
    pack = m.pack
    return bool(
        enemy.statuses or pack.enemy_events[m.state.mission] or pack.enemy[enemy.kind].rules
    )


def put_off(m: AngelsMatch, depth: int, step: Step[Any]) -> None:
    """Have this step follow all that has been pushed since the stack was this deep."""
    m.stack.insert(depth, step)


def _in_force(m: AngelsMatch, event: Event, subject: Figure | Thing | None) -> Iterator[Holding]:
    """Places first, then heroes, allies, enemies and objects, then the stage and the mission."""
    s, mission = m.state, mission_of(m)
    for place in mission.places:
        if place.rules and scenery.applies(m, place):
            yield Holding("", place.name, place.in_force, 0)
    pieces: list[Figure | Thing] = _rule_holders(s, m.pack.carriers[event])
    if subject and event in ("defeated", "opened") and not isinstance(subject, Hero):
        pieces.append(subject)
    for piece in pieces:
        if isinstance(piece, Thing):
            if piece.rules:
                yield Holding(piece.id, piece.name, piece.rules, 0)
        elif not (isinstance(piece, Hero) and piece.down) or piece is subject:
            yield from held_by(m, piece, idle=event in ("turn_begins", "turn_ends"))
    if (stage := stage_of(m)).rules:
        yield Holding("", stage.name, stage.in_force, 2 + s.stage)
    if mission.rules:
        yield Holding("", mission.name, mission.in_force, 1)


def _holds(piece: Figure | Thing | None, keys: frozenset[str]) -> bool:
    """Whether it has one of these entries."""
    if type(piece) is Enemy:
        return piece.kind in keys or not keys.isdisjoint(piece.statuses)
    if type(piece) is Hero:
        return piece.key in keys or not keys.isdisjoint(piece.track + piece.scars + piece.statuses)
    return type(piece) is Friend and not keys.isdisjoint(piece.statuses)


def _anyone_holds(s: State, keys: set[str]) -> bool:
    held: list[str] = []
    for hero in s.heroes.values():
        held += (hero.key, *hero.track, *hero.scars, *hero.statuses)
    for enemy in s.enemies.values():
        held += (enemy.kind, *enemy.statuses)
    for ally in s.allies.values():
        held += ally.statuses
    return not keys.isdisjoint(held)


def _rule_holders(s: State, carriers: frozenset[str]) -> list[Figure | Thing]:
    """The pieces that may have a rule for an event, given the entries that have one."""
    found: list[Figure | Thing] = []
    if carriers:
        found += [hero for hero in s.heroes.values() if _holds(hero, carriers)]
    found += s.allies.values()
    if carriers:
        found += [enemy for enemy in s.enemies.values() if _holds(enemy, carriers)]
    return found + [thing for thing in s.things.values() if thing.rules]


def held_by(m: AngelsMatch, who: Figure, *, idle: bool = False) -> list[Holding]:
    """With `idle`, a stunned enemy has only the rules of its statuses."""
    carried, keys, found = m.pack.carried, [], []
    if isinstance(who, Hero):
        keys = [("hero", who.key), *[("card", key) for key in who.track + who.scars if key]]
    elif isinstance(who, Friend):
        found.append(Holding(who.key, who.name, who.rules, 0))
    elif not (idle and who.stunned):
        keys = [("enemy", who.kind)]
    if who.statuses:
        keys += [("status", key) for key in dict.fromkeys(who.statuses)]
    for key in keys:
        if key in carried:
            found.append(Holding(who.id, *carried[key], ("card", "status").count(key[0])))
    return found


def _is_about(
    m: AngelsMatch,
    rule: Rule,
    owner: str,
    subject: Figure | Thing,
    other: str | None,
    route: Sequence[int],
) -> bool:
    if rule.who == "you" and owner not in (subject.id, rule.on == "opened" and other):
        return False
    if not waits_for(rule, subject):
        return False
    if rule.within:
        centre = figures.spot_of(m.state, owner)
        if centre is None or subject.at not in board_of(m).within(centre, rule.within):
            return False
    if rule.at is None:
        return True
    spots = figures.area(m, rule.at)
    return enters(route, spots) if rule.on == "enters" else subject.at in spots


def waits_for(rule: Rule, subject: Figure | Thing) -> bool:
    """Whether this piece is of the rule's group, and has its name."""
    if rule.on != "opened" and not isinstance(subject, _GROUPS.get(rule.who or "", object)):
        return False
    return not rule.named or as_key(rule.named) == as_key(subject.name)


def enters(route: Sequence[int], spots: Sequence[int]) -> bool:
    """Passing through counts, and moving about inside does not (A92)."""
    return any(b in spots and a not in spots for a, b in pairwise(route))
