"""The cards of a pack, and the small vocabulary of what they do (docs/games/angels-packs.md)."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name, Picture
from backroom.games.angels.content.effects import Amount as Amount
from backroom.games.angels.content.effects import Effect, Effects, Rules, aimed, settled

SLOTS, MOST_DICE, HAND_LIMIT, MOST_HEROES = 4, 4, 9, 4

Personality = Literal["red", "blue", "green"]
CardKind = Literal["move", "interact", "effect", "attack"]
Shift = Annotated[int, Meta(ge=-6, le=6)]
Verb = Literal[
    "move",
    "attack",
    "interact",
    "shield",
    "focus",
    "heal",
    "rest",
    "lead",
    "push",
    "stun",
    "pull",
    "target",
]
NO_AMOUNT = ("stun", "target")


class Part(msgspec.Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    """One thing that a card does. Dice can raise an `amount` that is in `brackets`."""

    do: Verb
    amount: Amount = 1
    range: Amount = 0  # 0 is the hero alone, or the next square for what needs another
    brackets: bool = True
    unblockable: bool = False
    blast: bool = False  # an attack that also hits every enemy beside its target
    effects: Effects = ()  # afterwards, on its target

    @cached_property
    def as_effect(self) -> Effect:
        """The effect that it is a shorthand for, once it has a target and dice have been used."""
        verb = {"lead": "move", "target": "nothing"}.get(self.do, self.do)
        return Effect(do=verb, to="target", unblockable=self.unblockable, blast=self.blast)  # type: ignore[arg-type]

    @cached_property
    def afterwards(self) -> tuple[Effect, ...]:
        alone = self.do in ("move", "interact") or not (self.range or self.do in NEEDS_ANOTHER)
        return aimed(self.effects, "you" if alone else "target")


NEEDS_ANOTHER = ("attack", "interact", "lead", "push", "stun", "pull", "target")


class Modifiers(msgspec.Struct, frozen=True, omit_defaults=True):
    """What an ongoing effect, a damage card or a scar changes while it lasts."""

    move: Shift = 0
    attack: Shift = 0
    interact: Shift = 0
    range: Shift = 0
    dice: Shift = 0
    armor: Shift = 0  # off each attack that shields could block
    shields: Shift = 0  # gained or lost as the hero's turn begins
    focus: Shift = 0
    no_rerolls: bool = False
    no_boosts: bool = False
    no_shields: bool = False  # none can be gained
    team: bool = False  # an ongoing effect that holds for every hero


UNCHANGED = Modifiers()


def summed(several: Iterable[Modifiers]) -> Modifiers:
    columns = zip(*map(msgspec.structs.astuple, (UNCHANGED, *several)), strict=True)
    return Modifiers(*(any(x) if type(x[0]) is bool else sum(x) for x in columns))  # type: ignore[arg-type]


class Boost(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a personality token of this colour adds: to the card's first part, or `also` another."""

    colour: Personality
    amount: Amount = 0
    range: Amount = 0
    dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    unblockable: bool = False
    also: Part | None = None


class Card(msgspec.Struct, frozen=True, dict=True):
    name: Name
    kind: CardKind
    cooldown: Annotated[int, Meta(ge=0, le=SLOTS)] = 1
    dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    parts: Annotated[tuple[Part, ...], Meta(max_length=3)] = ()
    ongoing: Modifiers | None = None
    boost: Boost | None = None
    flavour: str | None = None
    picture: Picture | None = None
    effects: Effects = ()  # after its parts
    rules: Rules = ()  # while it is on the track

    @cached_property
    def afterwards(self) -> tuple[Effect, ...]:
        return aimed(self.effects, "you")

    @cached_property
    def in_force(self) -> Rules:
        return settled(self.rules, "figure")

    @cached_property
    def lasts(self) -> bool:
        return bool(self.ongoing or self.rules)


class Status(msgspec.Struct, frozen=True):
    """A kind of counter on a figure, such as Burning. It holds while the figure has any (A93)."""

    name: Name
    rules: Rules = ()
    ongoing: Modifiers | None = None  # for a hero


class Damage(msgspec.Struct, frozen=True):
    name: Name
    slot: Annotated[int, Meta(ge=1, le=SLOTS)]
    copies: Annotated[int, Meta(ge=1, le=40)] = 1
    drawback: Modifiers = UNCHANGED
    picture: Picture | None = None
    rules: Rules = ()


class Scar(msgspec.Struct, frozen=True):
    """A lasting drawback from a failed mission (A62)."""

    name: Name
    drawback: Modifiers = UNCHANGED
    fewer_shields: Annotated[int, Meta(ge=0, le=6)] = 0
    less_focus: Annotated[int, Meta(ge=0, le=6)] = 0
    picture: Picture | None = None
    rules: Rules = ()


class Dossier(msgspec.Struct, frozen=True):
    """A hero. Each mission won unlocks the next of their `locked` cards."""

    name: Name
    role: Name
    story: str
    shields: Annotated[int, Meta(ge=1, le=6)]
    focus: Annotated[int, Meta(ge=2, le=6)]
    basic: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]
    personal: Annotated[tuple[Name, ...], Meta(min_length=5, max_length=5)]
    locked: Annotated[tuple[Name, ...], Meta(max_length=9)] = ()
    picture: Picture | None = None
    rules: Rules = ()
