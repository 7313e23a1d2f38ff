"""Hides the script in an imagined match: its pack becomes a stand-in (docs/advice.md).

The stand-in is made from what the table shows and nothing else. In it, the mission ends with the
stage in play, a trigger brings one more enemy, and a crate gives shields.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from backroom.engine import SHARED_BUDGET, Step, as_key, estimate_bytes, grammar
from backroom.games.angels import routes
from backroom.games.angels.board import board_for
from backroom.games.angels.bots import goals, pathfinding
from backroom.games.angels.content.behaviour import Behaviour, Line, Side, side_to_act
from backroom.games.angels.content.campaign import (
    Aftermath,
    Answer,
    Campaign,
    Decision,
    EnemyKind,
    Goal,
    Mission,
    Place,
    Stage,
    Trigger,
)
from backroom.games.angels.content.effects import (
    Condition,
    Effect,
    Event,
    Happening,
    Object,
    Rule,
    Spawn,
)
from backroom.games.angels.content.entries import every
from backroom.games.angels.rules import decisions, enemies, missions, muster, scenery
from backroom.games.angels.state import AngelsMatch, Friend, Thing, mission_of, stage_of

UNSEEN = "Unseen"
_USUAL_HEALTH = 3
_USUAL_LINES = (Line("move"), Line("attack"))
_CRATE = (Happening(shields=2),)
_IDLE_RULE = Rule(on="stage_begins", effects=(), hidden=True)
_STAGE = Stage(UNSEEN, Goal("Hold out.", survive=True), turns=1)
_IN_STAGE = decisions.Decide(None)
_AFTERMATH = Aftermath((), ())
_MISSION = Mission(
    UNSEEN, "", "+-+-+\n|T T|\n+ + +\n|T T|\n+-+-+\n", "T", (_STAGE,), aftermath=_AFTERMATH
)


@dataclass(frozen=True, eq=False)
class _Pack:
    """A cache's key. To hash a pack itself takes too long."""

    pack: Campaign

    def __hash__(self) -> int:
        return id(self.pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Pack) and other.pack is self.pack


class _Scene(NamedTuple):
    """What is shown of the mission on the table."""

    mission: int
    stage: int
    triggers: tuple[int, ...]  # where they stand on the turn track
    places: tuple[bool, ...]  # whether each is there
    kinds: tuple[str, ...]  # of the enemies on the map
    behaviour: str
    sides: tuple[Side, ...]  # of that card
    decision: decisions.Decide | None
    way_on: tuple[Effect, ...]
    awaited: tuple[Event, ...]  # by the rules of allies and objects on the map


def hide_script(m: AngelsMatch) -> None:
    if m.result:
        return
    s, scene = m.state, _scene(m) if m.state.map else None
    held = {key for hero in s.heroes.values() for key in hero.cards}
    earned = frozenset((*held, *s.story.companions, *s.story.shared))
    played = frozenset(number for number, _ in s.results)
    m.pack = _stand_in(_Pack(m.pack), s.story.won, earned, played, scene)
    m.stack[:] = _shown_steps(m.stack)
    if scene:
        s.fired = ()
        s.things = {key: _thing(x, scene.way_on) for key, x in s.things.items()}
        for ally in s.allies.values():
            ally.rules = _shown(ally.rules)


def _scene(m: AngelsMatch) -> _Scene:
    s, step = m.state, m.step
    triggers = {x.at for n, x in enumerate(stage_of(m).triggers) if n not in s.fired}
    pieces: tuple[Friend | Thing, ...] = (*s.allies.values(), *s.things.values())
    return _Scene(
        s.mission,
        s.stage,
        tuple(sorted(triggers)),
        tuple([scenery.applies(m, x) for x in mission_of(m).places]),
        tuple(sorted({x.kind for x in s.enemies.values()})),
        s.behaviour,
        _seen_sides(m) if s.behaviour else (),
        decisions.Decide(step.number) if isinstance(step, decisions.Decide) else None,
        tuple(_way_on(m)),
        tuple(sorted({x.on for piece in pieces for x in piece.rules if not x.hidden})),
    )


def _seen_sides(m: AngelsMatch) -> tuple[Side, ...]:
    """The side that is face up, and any that has acted since the card was laid (A26)."""
    s, name = m.state, m.pack.behaviour[m.state.behaviour].name
    colours = {enemy.colour for enemy in s.enemies.values()}
    coming = side_to_act(s.side, colours)
    seen = {coming if side_to_act(coming, colours) == coming else s.side}
    for _, kind, data in m.latest_events(("enemy_phase", "mission")):
        if kind == "mission" or data["name"] != name or len(seen) == 2:
            break
        seen.add(data["side"])
    return ("red", "yellow") if m.options.preview else tuple(sorted(seen))


def _way_on(m: AngelsMatch) -> Iterator[Effect]:
    """What the script must yet do, if the goal is to be met: set its flags, and unseal doors."""
    s, goal = m.state, stage_of(m).goal
    for each in every(Condition, goal) if goal.if_ or goal.if_any or goal.any_of else ():
        if each.count == "flag" and each.at_most is None:
            yield Effect(do="flag", named=each.named)
    if sealed := [x for x in s.things.values() if x.sealed]:
        at = next(iter(s.heroes.values())).at
        barred = any(way.length[at] >= pathfinding.NO_WAY for way in goals.every_way(m))
        if barred or any(missions.outstanding(way.open, sealed) for way in goal.ways):
            yield from (Effect(do="remove", named=door.name) for door in sealed)


def _shown_steps(stack: list[Step[Any]]) -> list[Step[Any]]:
    """Without the happenings and decisions to come, nor whether the enemies will act first."""
    top = stack[-1]
    opening = top == _IN_STAGE or any(type(x) is muster.Muster for x in stack)
    hidden = (scenery.Happen, decisions.Decide, *[enemies.EnemyPhase] * opening)
    return [
        *(x for x in stack[:-1] if not isinstance(x, hidden) and not _is_scripted(x)),
        top,
    ]


def _is_scripted(step: Step[Any]) -> bool:
    """A happening's effects have a source with no title."""
    return isinstance(step, grammar.Resolve) and not step.source.partition(" ")[2]


def _thing(thing: Thing, way_on: tuple[Effect, ...]) -> Thing:
    then: tuple[Happening, ...] = _CRATE if thing.kind == "crate" else ()
    if way_on and thing.kind == "console":
        then = (Happening(effects=way_on),)
    if then == thing.then and not thing.rules:
        return thing
    return replace(thing, then=then, rules=_shown(thing.rules))


def _shown(value: Any) -> Any:
    """Without hidden rules or objects' happenings, at any depth. Other rules keep their places."""
    if isinstance(value, Rule) and value.hidden:
        return _IDLE_RULE
    if type(value) is tuple and value and isinstance(value[0], msgspec.Struct):
        items = [_shown(each) for each in value]
        while items and items[-1] is _IDLE_RULE:
            items.pop()
        same = len(items) == len(value) and all(a is b for a, b in zip(items, value, strict=True))
        return value if same else tuple(items)
    if isinstance(value, msgspec.Struct):
        fields = ((key, getattr(value, key)) for key in value.__struct_fields__)
        changes = {key: new for key, old in fields if old and (new := _shown(old)) is not old}
        if isinstance(value, Object):
            changes["then"] = _CRATE if value.kind == "crate" else ()
        return replace(value, **changes) if changes else value
    return value


@SHARED_BUDGET.cache(lambda _, key: 2 * estimate_bytes(key.pack))
def _shown_lists(key: _Pack) -> Campaign:
    pack = key.pack
    lists = ("heroes", "cards", "damage", "scars", "statuses", "enemies", "behaviours")
    return replace(pack, **{name: _shown(getattr(pack, name)) for name in lists})


@SHARED_BUDGET.cache(lambda found, *_: estimate_bytes(found.missions) + 30_000)
def _stand_in(
    key: _Pack, won: int, earned: frozenset[str], played: frozenset[int], scene: _Scene | None
) -> Campaign:
    pack = _shown_lists(key)
    heroes = tuple([replace(x, locked=x.locked[:won]) for x in pack.heroes])
    named = [name for x in heroes for name in x.basic + x.personal + x.locked]
    if run := pack.run:
        named += [*run.companions, *run.cards, *(name for x in run.heroes for name in x.hand)]
    cards = earned.union(map(as_key, named))
    later = [
        replace(_MISSION, name=x.name) if n in played else _MISSION
        for n, x in enumerate(pack.missions)
    ]
    if scene:
        later[scene.mission] = _mission(pack, scene)
    kinds = scene.kinds if scene else ()
    return replace(
        pack,
        heroes=heroes,
        cards=tuple([x for x in pack.cards if as_key(x.name) in cards]),
        enemies=tuple(
            x if as_key(x.name) in kinds else EnemyKind(x.name, _USUAL_HEALTH, picture=x.picture)
            for x in pack.enemies
        ),
        behaviours=tuple([_behaviour(x, scene) for x in pack.behaviours]),
        missions=tuple(later),
    )


def _behaviour(card: Behaviour, scene: _Scene | None) -> Behaviour:
    """A side that has not been seen is taken to be like the other."""
    if not scene or as_key(card.name) != scene.behaviour:
        return Behaviour(card.name, _USUAL_LINES, _USUAL_LINES)
    return Behaviour(card.name, card.lines(scene.sides[0]), card.lines(scene.sides[-1]))


def _mission(pack: Campaign, scene: _Scene) -> Mission:
    mission, asked = pack.missions[scene.mission], scene.decision
    real, aftermath = mission.stages[scene.stage], _AFTERMATH
    # Only an event that some rule in the pack waits for is raised, so these rules must be in it.
    rules = tuple(replace(_IDLE_RULE, on=event) for event in scene.awaited)
    waiting = Object("crate", mission.team, rules=rules)
    stage = Stage(
        real.name,
        _goal(real.goal),
        real.turns,
        real.turns_per_hero,
        start=(Happening(when=UNSEEN, objects=(waiting,)),),
        decision=_decision(real.decision) if real.decision and asked == _IN_STAGE else None,
        triggers=tuple(_triggers(pack, scene)),
        tip=real.tip,
        rules=_shown(real.rules),
    )
    if asked and asked.number is not None:
        decision = _decision(mission.aftermath.decisions[asked.number])
        aftermath = replace(aftermath, decisions=(decision,) * (asked.number + 1))
    places = (
        Place(x.name, x.at, _shown(x.rules)) if there else Place(x.name, x.at, when=UNSEEN)
        for x, there in zip(mission.places, scene.places, strict=True)
    )
    return Mission(
        *(mission.name, mission.brief, mission.map, mission.team),
        stages=(*[_STAGE] * scene.stage, stage),
        aftermath=aftermath,
        doors=mission.doors,
        places=tuple(places),
        rules=_shown(mission.rules),
    )


def _goal(goal: Goal) -> Goal:
    return replace(goal, flag=None, any_of=tuple(map(_goal, goal.any_of)))


def _decision(decision: Decision) -> Decision:
    return replace(decision, answers=tuple(Answer(x.text, "", x.mark) for x in decision.answers))


def _triggers(pack: Campaign, scene: _Scene) -> Iterator[Trigger]:
    """Each brings another of the weakest enemy on the map, far from where the team began."""
    mission = pack.missions[scene.mission]
    spawns: tuple[Spawn, ...] = ()
    if scene.kinds and scene.triggers:
        board = board_for(mission.map)
        distances = board.without_doors.distances(board.find(mission.team)[0])
        reached = [n for n, far in enumerate(distances) if far < routes.FAR]
        weakest = min(scene.kinds, key=lambda kind: pack.enemy[kind].health)
        spawns = (Spawn(weakest, "red", board.names[max(reached, key=distances.__getitem__)]),)
    for at in scene.triggers:
        yield Trigger(at=at, enemies=spawns, effects=scene.way_on * (at == scene.triggers[0]))
