"""The game's words for the grammar, and happenings, which are shorthands for its effects.

They share a module because they hold each other: an effect places an object, whose happenings
have effects.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Protocol, get_args

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from backroom.engine import Name, grammar
from backroom.engine.grammar import FEW

Amount = Annotated[int, Meta(ge=0, le=12)]
Range = Annotated[int, Meta(ge=1, le=64)]
Names = Annotated[tuple[Name, ...], Meta(max_length=64)]
Cutscene = Annotated[tuple[str, ...], Meta(max_length=20)]
TeamSize = Annotated[int, Meta(ge=2, le=4)]
Side = Literal["red", "yellow"]
Colour = Literal["red", "yellow", "orange"]

Event = Literal[
    "stage_begins",
    "round_begins",
    "turn_begins",
    "turn_ends",
    "enters",
    "attacks",
    "attacked",
    "defeated",
    "opened",
]
Quantity = Literal[
    "heroes",
    "enemies",
    "allies",
    "objects",
    "missing",
    "team",
    "turns",
    "flag",
    "health",
    "shields",
    "focus",
    "wounds",
    "status",
]
Doing = Literal[
    "move",
    "attack",
    "interact",
    "damage",
    "heal",
    "shield",
    "focus",
    "rest",
    "stun",
    "push",
    "pull",
    "give",
    "advance",
    "activate",
    "summon",
    "place",
    "remove",
    "flag",
    "say",
    "behaviour",
    "turns",
    "lose",
    "spend_focus",
    "spend_shields",
]
Whose = Literal["you", "target"]
Whom = Literal["you", "target", "heroes", "enemies", "allies", "everyone"]
Who = Literal["you", "heroes", "enemies", "allies", "anyone"]

ON_FIGURES = (  # the verbs that take `to`
    *("move", "attack", "damage", "heal", "shield", "focus", "rest", "stun"),
    *("push", "pull", "give", "advance", "activate"),
)
HURTING = ("attack", "damage")
OF_A_FIGURE = ("health", "shields", "focus", "wounds", "status")  # the quantities that take `of`
FOR_ALL = ("stage_begins", "round_begins")  # the events that are about no figure
BETWEEN_TWO = ("attacks", "attacked", "opened")  # those whose target is the other party


class Count(grammar.Count, frozen=True, kw_only=True):
    count: Quantity
    of: Whose | None = None
    at: Name | None = None
    within: Range | None = None


class Condition(grammar.Condition, frozen=True, kw_only=True):
    count: Quantity
    of: Whose | None = None
    at: Name | None = None
    within: Range | None = None


Conditions = Annotated[tuple[Condition, ...], FEW]


class Tests(NamedTuple):
    """Conditions that a shorthand stands for."""

    if_: tuple[Condition, ...]
    if_any: tuple[Condition, ...] = ()


class Flagged(Protocol):
    @property
    def when(self) -> str | None: ...
    @property
    def unless(self) -> str | None: ...


def flag_tests(when: str | None, unless: str | None) -> Tests:
    wanted = [Condition(count="flag", named=when)] * bool(when)
    return Tests((*wanted, *[Condition(count="flag", named=unless, at_most=0)] * bool(unless)))


class Spawn(msgspec.Struct, frozen=True):
    """An enemy for each square of `at`, if the team has at least `team` heroes (A30)."""

    kind: Name
    colour: Colour
    at: Name
    initiative: Annotated[int, Meta(ge=1, le=8)] = 1  # or the next that is free
    team: TeamSize = 2
    name: Name | None = None
    health_per_hero: Amount = 0  # more for each hero beyond two
    when: Name | None = None  # a flag that a decision has set
    unless: Name | None = None


Spawns = Annotated[tuple[Spawn, ...], Meta(max_length=64)]
Objects = Annotated[tuple["Object", ...], Meta(max_length=64)]
Allies = Annotated[tuple["Ally", ...], Meta(max_length=4)]


class Effect(grammar.Effect, frozen=True, kw_only=True):
    do: Literal[grammar.CommonVerb, Doing]
    per: Count | None = None
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    cost: "Effects" = ()
    options: "Effects" = ()
    also: "Effects" = ()
    otherwise: "Effects" = ()
    # Whom it is done to:
    to: Whom | None = None
    named: Name | None = None
    at: Name | None = None
    within: Range | None = None
    pick: Literal["nearest", "weakest"] | None = None
    # For one verb each:
    unblockable: bool = False
    blast: bool = False
    status: Name | None = None
    with_focus: Amount = 0
    colour: Colour | None = None
    first: Side | None = None
    lines: Cutscene = ()
    objects: Objects = ()
    enemies: Spawns = ()
    allies: Allies = ()

    @cached_property
    def spawns(self) -> list[Spawn]:
        """Its `enemies`, in the order in which they are placed."""
        return sorted(self.enemies, key=lambda x: (get_args(Colour).index(x.colour), x.initiative))


Effects = Annotated[tuple[Effect, ...], FEW]


class Rule(grammar.Rule, frozen=True, kw_only=True):
    """`who`, `named`, `at` and `within` say whose events it waits for."""

    on: Event
    effects: Effects
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    who: Who | None = None
    named: Name | None = None
    at: Name | None = None
    within: Range | None = None
    hidden: bool = False  # part of the script, which players and bots do not see


Rules = Annotated[tuple[Rule, ...], Meta(max_length=12)]


def aimed(effects: tuple[Effect, ...], default: Whom, at: str | None = None) -> tuple[Effect, ...]:
    """These effects with every `to` and `of` filled in, so that their words need no context.

    `at` narrows a `default` group.
    """
    whose: Whose = "you" if default == "you" else "target"
    return tuple(
        replace(
            x,
            to=x.to or (None if x.do not in ON_FIGURES else _group_of(x, default)),
            at=x.at or (at if x.do in ON_FIGURES and not x.to else None),
            per=x.per and replace(x.per, of=_whose(x.per, whose)),
            if_=of_whom(x.if_, whose),
            if_any=of_whom(x.if_any, whose),
            **{
                key: aimed(getattr(x, key), default, at) for key in ("options", "also", "otherwise")
            },
        )
        for x in effects
    )


def _group_of(effect: Effect, default: Whom) -> Whom:
    return "enemies" if effect.do == "activate" else default


def _whose(count: Count | Condition, default: Whose) -> Whose | None:
    return count.of or (default if count.count in OF_A_FIGURE else None)


def of_whom(conditions: tuple[Condition, ...], default: Whose) -> tuple[Condition, ...]:
    return tuple(replace(each, of=_whose(each, default)) for each in conditions)


Holder = Literal["figure", "object", "scene"]  # a scene is a place, a stage or a mission

_GROUP_OF: dict[Who, Whom] = {
    "you": "heroes",
    "heroes": "heroes",
    "enemies": "enemies",
    "allies": "allies",
    "anyone": "everyone",
}


def settled(rules: tuple[Rule, ...], holder: Holder, at: str | None = None) -> tuple[Rule, ...]:
    """These rules with their defaults filled in. `at` is the place that holds them."""
    found = []
    for rule in rules:
        own = holder == "figure" or (holder == "object" and rule.on == "opened")
        who: Who = rule.who or ("you" if own else "heroes")
        default: Whom = "target"
        among = None
        if rule.on in FOR_ALL and holder == "figure" and who == "you":
            default = "you"
        elif rule.on in FOR_ALL:
            default, among = _GROUP_OF[who], rule.at or at
        elif who == "you" and rule.on not in BETWEEN_TWO:
            default = "you"
        whose: Whose = "you" if default == "you" else "target"
        tests = {"if_": of_whom(rule.if_, whose), "if_any": of_whom(rule.if_any, whose)}
        effects = aimed(rule.effects, default, among)
        found.append(replace(rule, who=who, at=rule.at or at, effects=effects, **tests))
    return tuple(found)


class Ally(msgspec.Struct, frozen=True):
    """A figure on the heroes' side, which enemies attack as they would a hero (A94)."""

    name: Name
    at: Name
    health: Annotated[int, Meta(ge=1, le=99)]
    health_per_hero: Amount = 0
    goes_to: Name | None = None  # a place
    steps: Annotated[int, Meta(ge=1, le=12)] = 2
    escort: Range = 2  # how near a hero must be for it to walk
    vital: bool = True
    text: str | None = None
    rules: Rules = ()
    fixed: bool = False  # no push or pull moves it

    def every_rule(self) -> tuple[Rule, ...]:
        """`goes_to` and `vital` are shorthands for rules."""
        near = Condition(count="heroes", within=self.escort)
        walk = Effect(do="advance", count=self.steps, to="you", at=self.goes_to)
        walks = Rule(on="turn_ends", who="heroes", if_=(near,), effects=(walk,))
        fails = Rule(on="defeated", effects=(Effect(do="lose"),))
        short = (walks,) * bool(self.goes_to) + (fails,) * self.vital
        return settled((*self.rules, *short), "figure")


class Happening(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """A change to the mission. Each part is optional, and is a shorthand for an effect."""

    cutscene: Cutscene = ()
    remove: Names = ()  # objects and named enemies
    open: Names = ()  # doors
    objects: Objects = ()
    enemies: Spawns = ()
    allies: Allies = ()
    behaviour: Name | None = None
    first: Side | None = None  # the colour that acts next
    damage_enemies: Amount = 0  # to each, unblockable
    turns: Annotated[int, Meta(ge=-9, le=9)] = 0  # added to the turn track
    shields: Amount = 0  # for every hero
    focus: Amount = 0
    flag: Name | None = None
    when: Name | None = None
    unless: Name | None = None
    effects: Effects = ()

    @cached_property
    def every_effect(self) -> tuple[Effect, ...]:
        return (*self.shorthands(), *aimed(self.effects, "heroes"))

    def shorthands(self) -> Iterator[Effect]:
        if self.flag:
            yield Effect(do="flag", named=self.flag)
        if self.cutscene:
            yield Effect(do="say", lines=self.cutscene)
        yield from (Effect(do="remove", named=name) for name in (*self.remove, *self.open))
        if self.objects or self.enemies or self.allies:
            yield Effect(do="place", objects=self.objects, enemies=self.enemies, allies=self.allies)
        if self.behaviour or self.first:
            yield Effect(do="behaviour", named=self.behaviour, first=self.first)
        if self.damage_enemies:
            yield Effect(do="damage", count=self.damage_enemies, to="enemies", unblockable=True)
        if self.turns:
            yield Effect(do="turns", count=self.turns)
        if self.shields:
            yield Effect(do="shield", count=self.shields, with_focus=self.focus, to="heroes")
        elif self.focus:
            yield Effect(do="focus", count=self.focus, to="heroes")


Happenings = Annotated[tuple[Happening, ...], Meta(max_length=12)]


class Object(msgspec.Struct, frozen=True):
    """One for each square of `at`. The bag opens a console or a crate; an attack, a barrel."""

    kind: Literal["console", "crate", "barrel"]
    at: Name
    name: Name | None = None
    team: TeamSize = 2
    text: str | None = None  # what the players are told it is good for
    then: Happenings = ()
    rules: Rules = ()
