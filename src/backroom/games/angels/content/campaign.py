"""A pack: heroes, cards, enemies and the missions that use them (docs/games/angels-packs.md)."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from backroom.engine import Name, Picture, by_key
from backroom.games.angels.content.behaviour import Behaviour, Colour, Side
from backroom.games.angels.content.cards import (
    Amount,
    Card,
    Damage,
    Dossier,
    Modifiers,
    Part,
    Personality,
    Scar,
)
from backroom.games.angels.content.run import Run

Names = Annotated[tuple[Name, ...], Meta(max_length=64)]
Cutscene = Annotated[tuple[str, ...], Meta(max_length=20)]
MapText = Annotated[str, Meta(max_length=40_000)]
TeamSize = Annotated[int, Meta(ge=2, le=4)]


class EnemyKind(msgspec.Struct, frozen=True):
    name: Name
    health: Annotated[int, Meta(ge=1, le=99)]
    shields: Amount = 0
    steps: Amount = 3
    range: Annotated[int, Meta(ge=1, le=64)] = 1
    damage: Amount = 1
    unblockable: bool = False
    text: str | None = None
    picture: Picture | None = None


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


class Happening(msgspec.Struct, frozen=True, kw_only=True):
    """A change to the mission. Each part is optional."""

    cutscene: Cutscene = ()
    remove: Names = ()  # objects and named enemies
    open: Names = ()  # doors
    objects: Annotated[tuple["Object", ...], Meta(max_length=64)] = ()
    enemies: Annotated[tuple[Spawn, ...], Meta(max_length=64)] = ()
    behaviour: Name | None = None
    first: Side | None = None  # the colour that acts next
    damage_enemies: Amount = 0  # to each, unblockable
    turns: Annotated[int, Meta(ge=-9, le=9)] = 0  # added to the turn track
    shields: Amount = 0  # for every hero
    focus: Amount = 0
    flag: Name | None = None
    when: Name | None = None
    unless: Name | None = None


Happenings = Annotated[tuple[Happening, ...], Meta(max_length=12)]


class Object(msgspec.Struct, frozen=True):
    """One for each square of `at`. The bag opens a console or a crate; an attack, a barrel."""

    kind: Literal["console", "crate", "barrel"]
    at: Name
    name: Name | None = None
    team: TeamSize = 2
    text: str | None = None  # what the players are told it is good for
    then: Happenings = ()


class NamedDoor(msgspec.Struct, frozen=True):
    name: Name
    between: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]
    sealed: bool = False  # only a happening opens it


class Place(msgspec.Struct, frozen=True):
    """A point of interest, which can be stood on (A11)."""

    name: Name
    at: Name


class Goal(msgspec.Struct, frozen=True):
    """Everything that it names must hold at one mission check."""

    text: str
    clear: bool = False  # no enemy is left
    defeat: Names = ()  # named enemies
    open: Names = ()  # doors and objects
    reach: Name | None = None
    everyone: bool = False  # all the heroes must reach it, and not just one
    survive: bool = False  # until the turn track runs out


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


class Stage(msgspec.Struct, frozen=True):
    name: Name
    goal: Goal
    turns: Annotated[int, Meta(ge=1, le=99)]
    turns_per_hero: Amount = 1  # more for each hero beyond two
    start: Happenings = ()
    decision: Decision | None = None
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=12)] = ()
    enemies_first: bool = True  # after an update; the first stage always begins with a hero
    tip: str | None = None  # teaches the game


class Aftermath(msgspec.Struct, frozen=True):
    won: Happenings
    lost: Cutscene
    decisions: Annotated[tuple[Decision, ...], Meta(max_length=4)] = ()
    companions: Names = ()
    cards: Names = ()
    repeat: bool = True  # otherwise the campaign goes on after a failure


class Mission(msgspec.Struct, frozen=True):
    name: Name
    brief: str
    map: MapText
    team: Name  # the mark of the squares where the heroes start
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=12)]
    aftermath: Aftermath
    doors: Annotated[tuple[NamedDoor, ...], Meta(max_length=64)] = ()
    places: Annotated[tuple[Place, ...], Meta(max_length=24)] = ()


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
    def lasting(self) -> dict[str, Modifiers]:
        """What each ongoing effect, damage card and scar changes, by key."""
        found = {key: card.ongoing for key, card in self.card.items() if card.ongoing}
        drawbacks: dict[str, Damage | Scar] = {**self.wound, **self.scar}
        return found | {key: each.drawback for key, each in drawbacks.items()}

    @cached_property
    def parts(self) -> dict[tuple[str, bool], tuple[Part, ...]]:
        """Each card's parts, plain and boosted."""
        return {(key, x): _parts(card, x) for key, card in self.card.items() for x in (False, True)}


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


NEEDS_ANOTHER = ("attack", "interact", "lead", "push", "stun")
