"""A pack: heroes, cards, enemies and the missions that use them (docs/games/angels-packs.md)."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from backroom.engine import Name, Picture, by_key
from backroom.games.angels.content.behaviour import Behaviour, Lines
from backroom.games.angels.content.cards import (
    NEEDS_ANOTHER,
    Card,
    Damage,
    Dossier,
    Modifiers,
    Part,
    Personality,
    Scar,
    Status,
)
from backroom.games.angels.content.effects import (
    FOR_ALL,
    Ally,
    Amount,
    Condition,
    Conditions,
    Cutscene,
    Happenings,
    Names,
    Rule,
    Rules,
    Tests,
    settled,
)
from backroom.games.angels.content.effects import Happening as Happening
from backroom.games.angels.content.effects import Object as Object
from backroom.games.angels.content.effects import Spawn as Spawn
from backroom.games.angels.content.entries import entries
from backroom.games.angels.content.run import Run

MapText = Annotated[str, Meta(max_length=40_000)]
_PERSONAL = ("damage", "give", "heal", "shield", "stun")


class EnemyKind(msgspec.Struct, frozen=True, dict=True):
    name: Name
    health: Annotated[int, Meta(ge=1, le=99)]
    shields: Amount = 0
    steps: Amount = 3
    range: Annotated[int, Meta(ge=1, le=64)] = 1
    damage: Amount = 1
    unblockable: bool = False
    text: str | None = None
    picture: Picture | None = None
    lines: Lines = ()  # in place of the behaviour card's
    rules: Rules = ()

    @cached_property
    def has_effects(self) -> bool:
        """That players can read."""
        return any(x.effects for x in self.lines) or any(not x.hidden for x in self.rules)


class NamedDoor(msgspec.Struct, frozen=True):
    name: Name
    between: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]
    sealed: bool = False  # only a happening opens it


class Place(msgspec.Struct, frozen=True, dict=True):
    """A point of interest, which can be stood on (A11). With rules that hurt, it is a hazard."""

    name: Name
    at: Name
    rules: Rules = ()
    when: Name | None = None  # it is there only with this flag
    unless: Name | None = None

    @cached_property
    def in_force(self) -> tuple[Rule, ...]:
        return settled(self.rules, "scene", self.name)

    @cached_property
    def is_personal(self) -> bool:
        """Whether its shown rules have no condition, and only hurt or mend whoever is there."""
        return not any(
            rule.if_ or rule.if_any or not (x.plain and x.to == "target" and x.do in _PERSONAL)
            for rule in self.in_force
            if not rule.hidden
            for x in rule.effects
        )


class Goal(msgspec.Struct, frozen=True, dict=True):
    """Everything that it names must hold at one mission check, and one of `any_of`."""

    text: str
    clear: bool = False  # no enemy is left
    defeat: Names = ()  # named enemies
    open: Names = ()  # doors and objects
    reach: Name | None = None
    everyone: bool = False  # all the heroes must reach it, and not just one
    survive: bool = False  # until the turn track runs out
    escort: Names = ()  # allies, who must stand where they were going
    if_: Conditions = msgspec.field(default=(), name="if")
    if_any: Conditions = ()
    any_of: Annotated[tuple["Goal", ...], Meta(max_length=4)] = ()
    flag: Name | None = None  # set when it is met

    @cached_property
    def tests(self) -> Tests:
        """The conditions that its keys are shorthands for, without `any_of`."""
        found = [Condition(count="turns", at_most=0)] * self.survive
        found += [Condition(count="enemies", at_most=0)] * self.clear
        found += [Condition(count="enemies", named=name, at_most=0) for name in self.defeat]
        found += [Condition(count="objects", named=name, at_most=0) for name in self.open]
        for name in self.escort:
            found.append(Condition(count="allies", named=name))
            found.append(Condition(count="missing", named=name, at_most=0))
        if self.reach and self.everyone:
            found.append(Condition(count="missing", at=self.reach, at_most=0))
        elif self.reach:
            found.append(Condition(count="heroes", at=self.reach))
        return Tests((*found, *self.if_), self.if_any)

    @cached_property
    def ways(self) -> tuple["Goal", ...]:
        """Each way to meet it as one goal, with what its conditions ask for as keys."""
        return tuple(_joined(self, each) for each in self.any_of or (Goal(self.text),))


def _joined(goal: Goal, way: Goal) -> Goal:
    tests = goal.if_ + way.if_ + goal.if_any[:1] + way.if_any[:1]
    none_left = [x for x in tests if x.at_most is not None and not (x.at or x.within)]
    foes = [x.named for x in none_left if x.count == "enemies"]
    things = [x.named for x in none_left if x.count == "objects" and x.named]
    places = [
        x for x in tests if x.at and x.count == ("heroes" if x.at_most is None else "missing")
    ]
    arriving = way if way.reach else goal
    return Goal(
        way.text,
        clear=goal.clear or way.clear or None in foes,
        defeat=(*goal.defeat, *way.defeat, *filter(None, foes)),
        open=(*goal.open, *way.open, *things),
        reach=arriving.reach or next((x.at for x in places), None),
        everyone=arriving.everyone or any(x.at_most == 0 for x in places),
        survive=goal.survive or way.survive or any(x.count == "turns" for x in none_left),
        escort=goal.escort + way.escort,
    )


class Trigger(Happening, frozen=True, kw_only=True):
    at: Annotated[int, Meta(ge=1, le=99)]  # on the turn track


class Answer(msgspec.Struct, frozen=True):
    text: str
    result: str
    mark: Personality | None = None
    flag: Name | None = None
    companion: Name | None = None
    card: Name | None = None  # a shared one
    then: Happenings = ()


class Decision(msgspec.Struct, frozen=True):
    """One hero speaks for the team and earns the mark, or if `personal` each answers alone."""

    question: str
    answers: Annotated[tuple[Answer, ...], Meta(min_length=2, max_length=4)]
    personal: bool = False


class Stage(msgspec.Struct, frozen=True, dict=True):
    name: Name
    goal: Goal
    turns: Annotated[int, Meta(ge=1, le=99)]
    turns_per_hero: Amount = 1  # more for each hero beyond two
    start: Happenings = ()
    decision: Decision | None = None
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=12)] = ()
    enemies_first: bool = True  # after an update; for the first stage, the mission says
    tip: str | None = None  # teaches the game
    rules: Rules = ()
    when: Name | None = None  # it is played only with this flag
    unless: Name | None = None

    @cached_property
    def in_force(self) -> tuple[Rule, ...]:
        return settled(self.rules, "scene")


class Aftermath(msgspec.Struct, frozen=True):
    won: Happenings
    lost: Cutscene
    decisions: Annotated[tuple[Decision, ...], Meta(max_length=4)] = ()
    companions: Names = ()
    cards: Names = ()
    repeat: bool = True  # otherwise the campaign goes on after a failure


class Mission(msgspec.Struct, frozen=True, dict=True):
    name: Name
    brief: str
    map: MapText
    team: Name  # the mark of the squares where the heroes start
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=12)]
    aftermath: Aftermath
    doors: Annotated[tuple[NamedDoor, ...], Meta(max_length=64)] = ()
    places: Annotated[tuple[Place, ...], Meta(max_length=24)] = ()
    rules: Rules = ()
    enemies_first: bool = False  # they act once after the muster
    when: Name | None = None  # a campaign plays it only with this flag
    unless: Name | None = None

    @cached_property
    def in_force(self) -> tuple[Rule, ...]:
        return settled(self.rules, "scene")

    @cached_property
    def place(self) -> dict[str, Place]:
        return by_key(self.places)


class Campaign(msgspec.Struct, frozen=True, dict=True):
    name: Name
    premise: str
    heroes: Annotated[tuple[Dossier, ...], Meta(min_length=4, max_length=24)]
    cards: Annotated[tuple[Card, ...], Meta(max_length=500)]
    damage: Annotated[tuple[Damage, ...], Meta(min_length=1, max_length=60)]
    enemies: Annotated[tuple[EnemyKind, ...], Meta(min_length=1, max_length=60)]
    behaviours: Annotated[tuple[Behaviour, ...], Meta(min_length=1, max_length=60)]
    missions: Annotated[tuple[Mission, ...], Meta(min_length=1, max_length=24)]
    scars: Annotated[tuple[Scar, ...], Meta(max_length=24)] = ()
    run: Run | None = None  # of a generated mission
    statuses: Annotated[tuple[Status, ...], Meta(max_length=12)] = ()

    @cached_property
    def hero(self) -> dict[str, Dossier]:
        return by_key(self.heroes)

    @cached_property
    def card(self) -> dict[str, Card]:
        return by_key(self.cards)

    @cached_property
    def wound(self) -> dict[str, Damage]:
        """The damage cards. No action card shares a key with one."""
        return by_key(self.damage)

    @cached_property
    def scar(self) -> dict[str, Scar]:
        return by_key(self.scars)

    @cached_property
    def enemy(self) -> dict[str, EnemyKind]:
        return by_key(self.enemies)

    @cached_property
    def behaviour(self) -> dict[str, Behaviour]:
        return by_key(self.behaviours)

    @cached_property
    def status(self) -> dict[str, Status]:
        return by_key(self.statuses)

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The events that any rule waits for. The others cost nothing."""
        carried = (rule.on for _, rules in self.carried.values() for rule in rules)
        return frozenset(carried).union(*self.awaited_in)

    @cached_property
    def awaited_in(self) -> list[frozenset[str]]:
        """The same for each mission, leaving out the rules in `carried`."""
        found: list[set[str]] = [set() for _ in self.missions]
        for at, each in entries(self):
            if isinstance(each, Rule | Ally) and not _is_carried(at):
                rules = each.every_rule() if isinstance(each, Ally) else (each,)
                for events in [found[int(at[1])]] if at[0] == "missions" else found:
                    events.update(rule.on for rule in rules)
        return [*map(frozenset, found)]

    @cached_property
    def carried(self) -> dict[tuple[str, str], tuple[str, tuple[Rule, ...]]]:
        """The name and the rules of each entry that a figure can have, by its list and its key."""
        lists: dict[str, Mapping[str, Dossier | Card | Damage | Scar | EnemyKind | Status]] = {
            "hero": self.hero,
            "card": {**self.card, **self.wound, **self.scar},
            "enemy": self.enemy,
            "status": self.status,
        }
        return {
            (kind, key): (each.name, settled(each.rules, "figure"))
            for kind, listed in lists.items()
            for key, each in listed.items()
            if each.rules
        }

    @cached_property
    def carriers(self) -> dict[str, frozenset[str]]:
        """For each awaited event, the keys of the entries in `carried` that have a rule for it."""
        waiting = [(x.on, key) for (_, key), (_, rules) in self.carried.items() for x in rules]
        return {x: frozenset(key for on, key in waiting if on == x) for x in self.awaited}

    @cached_property
    def watchers(self) -> dict[str, dict[str, set[str]]]:
        """The `carriers` with a rule that another piece can trigger, by event and by its group."""
        found: dict[str, dict[str, set[str]]] = {}
        for (_, key), (_, rules) in self.carried.items():
            for rule in rules:
                anyone = rule.who == "anyone" or rule.on in (*FOR_ALL, "opened")
                for group in ("heroes", "enemies", "allies", ""):
                    if anyone or group == rule.who:
                        found.setdefault(rule.on, {}).setdefault(group, set()).add(key)
        return found

    @cached_property
    def enemy_events(self) -> list[frozenset[str]]:
        """By mission, the events about an enemy that may be awaited by rules it does not hold."""
        watched = [event for event, groups in self.watchers.items() if "enemies" in groups]
        return [each.union(watched) for each in self.awaited_in]

    @cached_property
    def lasting(self) -> dict[str, Modifiers]:
        """What each ongoing effect, damage card and scar changes, by key."""
        found = {key: card.ongoing for key, card in self.card.items() if card.ongoing}
        drawbacks: dict[str, Damage | Scar] = {**self.wound, **self.scar}
        return found | {key: each.drawback for key, each in drawbacks.items()}

    @cached_property
    def aimed_first(self) -> dict[str, Part]:
        """The first part of each card that begins with an attack or an interaction."""
        firsts = {key: x[0] for (key, boosted), x in self.parts.items() if x and not boosted}
        return {key: x for key, x in firsts.items() if x.do in ("attack", "interact")}

    @cached_property
    def lasting_keys(self) -> frozenset[str]:
        return frozenset(self.lasting)

    @cached_property
    def parts(self) -> dict[tuple[str, bool], tuple[Part, ...]]:
        """Each card's parts, plain and boosted."""
        return {(key, x): _parts(card, x) for key, card in self.card.items() for x in (False, True)}


def _is_carried(at: tuple[str | int, ...]) -> bool:
    return len(at) == 4 and at[0] != "missions" and at[2] == "rules"


def _parts(card: Card, boosted: bool) -> tuple[Part, ...]:
    boost, parts = card.boost if boosted else None, list(card.parts)
    if boost and parts:
        first = parts[0]
        parts[0] = replace(
            first,
            amount=first.amount + boost.amount,
            range=max(first.range, first.do in NEEDS_ANOTHER) + boost.range,
            unblockable=first.unblockable or boost.unblockable,
        )
    if boost and boost.also:
        parts.append(boost.also)
    return tuple(replace(x, range=max(x.range, int(x.do in NEEDS_ANOTHER))) for x in parts)
