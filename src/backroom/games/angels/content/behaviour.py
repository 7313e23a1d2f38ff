"""Behaviour cards: what the enemies of a colour do when their side is turned up."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.angels.content.effects import Colour as Colour
from backroom.games.angels.content.effects import Conditions, Effect, Effects, Names, aimed
from backroom.games.angels.content.effects import Side as Side

Change = Annotated[int, Meta(ge=-9, le=64)]
COLOURS: tuple[Colour, ...] = ("red", "yellow", "orange")
Deed = Literal["move", "attack", "open", "scatter", "jam"]
Priority = Literal[
    "nearest",
    "second_nearest",
    "farthest",
    "fewest_shields",
    "most_shields",
    "most_damaged",
    "least_damaged",
    "last_to_act",
    "all",
]


class BasicLine(msgspec.Struct, frozen=True, omit_defaults=True):
    """One instruction. Its numbers are added to the enemy's own.

    `open`, `scatter` and `jam` are the ways to interact: open a door, send the tokens beside an
    object back to the bag, or take a hero's focus.
    """

    do: Deed
    target: Priority = "nearest"
    steps: Change = 0
    range: Change = 0
    damage: Change = 0
    unblockable: bool = False


class BasicBehaviour(msgspec.Struct, frozen=True):
    """A card as the referee takes it, which knows no kinds of enemy and no effects."""

    name: Name = "Behaviour card"
    red: Annotated[tuple[BasicLine, ...], Meta(max_length=6)] = ()
    yellow: Annotated[tuple[BasicLine, ...], Meta(max_length=6)] = ()

    def lines(self, side: Side) -> tuple[BasicLine, ...]:
        return self.red if side == "red" else self.yellow


class Line(BasicLine, frozen=True, dict=True):
    """A line of a pack. One that is to `act` has only its `effects`."""

    do: Literal[Deed, "act"]  # type: ignore[assignment]
    only: Names = ()  # kinds of enemy, or their names
    among: Literal["anyone", "heroes", "allies"] = "anyone"
    if_: Conditions = msgspec.field(default=(), name="if")
    if_any: Conditions = ()
    effects: Effects = ()

    @cached_property
    def for_all(self) -> bool:
        return not (self.only or self.if_ or self.if_any)

    @cached_property
    def afterwards(self) -> tuple[Effect, ...]:
        return aimed(self.effects, "target" if self.do in ("move", "attack", "jam") else "you")


Lines = Annotated[tuple[Line, ...], Meta(max_length=6)]


class Behaviour(msgspec.Struct, frozen=True):
    name: Name = "Behaviour card"
    red: Lines = ()
    yellow: Lines = ()

    def lines(self, side: Side) -> tuple[Line, ...]:
        return self.red if side == "red" else self.yellow


def side_to_act(showing: Side, colours: set[Colour]) -> Side:
    """Flip, then act. One colour alone acts every time, and orange alone flips on (A25, A27)."""
    if ("red" in colours) != ("yellow" in colours):
        return "red" if "red" in colours else "yellow"
    return "yellow" if showing == "red" else "red"
