"""Behaviour cards: what the enemies of a colour do when their side is turned up."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name

Change = Annotated[int, Meta(ge=-9, le=64)]
Side = Literal["red", "yellow"]
Colour = Literal["red", "yellow", "orange"]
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


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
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
