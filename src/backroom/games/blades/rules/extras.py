"""What the table can add to one roll. Nothing is paid until the dice are thrown."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import msgspec

from backroom.games.blades.content.score import Bargain

Push = Literal["die", "effect", "on"]
Adjusted = Literal["dice", "effect", "result"]

HELP_STRESS, PUSH_STRESS = 1, 2


class Adjustment(msgspec.Struct, frozen=True, gc=False):
    """Dice or levels that someone has added to a scoundrel's roll, or taken from it."""

    seat: str
    what: Adjusted
    by: int
    reason: str


class Led(NamedTuple):
    """A cohort in a group action: its place on the crew's sheet, and the type that fits."""

    place: int
    using: str | None


class Extras(msgspec.Struct, frozen=True, gc=False):
    helper: str | None = None
    asked: tuple[str, ...] = ()  # seats that have been asked for help, whatever they said
    bargain: Bargain | None = None
    pushes: tuple[Push, ...] = ()
    trade: int = 0  # +1 gives position for effect, and -1 effect for position
    led: bool = False
    group: tuple[str, ...] = ()  # those who follow the leader
    pushing: tuple[str, ...] = ()  # those of them who push for a die
    helped: str | None = None  # the one of them who gets the helper's die, in the leader's place
    using: tuple[tuple[str, str], ...] = ()  # a seat, and the key of a grant that it has chosen
    armored: tuple[tuple[str, Push, str], ...] = ()  # likewise, with the push that it pays for
    cohorts: tuple[Led, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def together(self) -> bool:
        """Whether it is a group action."""
        return bool(self.group or self.cohorts)

    def toggled(self, seat: str, key: str, *, on: bool) -> tuple[tuple[str, str], ...]:
        """`using`, with this choice made or taken back."""
        others = tuple(each for each in self.using if each != (seat, key))
        return (*others, (seat, key)) if on else others

    def armored_but(self, seat: str) -> tuple[tuple[str, Push, str], ...]:
        return tuple(each for each in self.armored if each[0] != seat)

    def pushes_of(self, seat: str, leader: str) -> tuple[Push, ...]:
        return self.pushes if seat == leader else ("die",) if seat in self.pushing else ()


def adjusted(adjustments: Iterable[Adjustment], seat: str, what: Adjusted) -> list[tuple[str, int]]:
    return [
        (each.reason, each.by) for each in adjustments if (each.seat, each.what) == (seat, what)
    ]
