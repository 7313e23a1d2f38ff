"""Clocks, and what the GM alone knows."""

import msgspec

SIZES = range(2, 13)  # in the final edition
QUICK_START_SIZES = (4, 6, 8)


class Clock(msgspec.Struct, frozen=True, gc=False):
    """One whose `group` is a faction's name is that faction's."""

    name: str
    segments: int
    ticks: int = 0
    danger: bool = False
    group: str = ""

    @property
    def full(self) -> bool:
        return self.ticks >= self.segments


class HiddenRoll(msgspec.Struct, frozen=True, gc=False):
    """A faction's roll for a hidden clock, and the segments that it gave."""

    clock: str
    pool: int
    faces: tuple[int, ...]
    ticks: int


class Secrets(msgspec.Struct, frozen=True, gc=False):
    """What the GM alone knows. Nothing public may name or count any of it."""

    clocks: dict[str, Clock] = {}
    notes: str = ""
    made: int = 0
    goal: str | None = None  # the hidden clocks that the latest attempt bears on
    danger: str | None = None
    ticks: int = 0  # what that attempt's success has marked on the hidden `goal`
    series: int = 0  # seals so far, which keeps the ids of new clocks apart from sealed ones
    goals: tuple[str, ...] = ()  # the pack's factions whose goal has become a clock like any other
    roll: HiddenRoll | None = None  # the latest
    # The secret notes themselves are in the match's log (`rules.desk.notes`).
    written: int = 0  # how often they have changed
    opened: tuple[int, ...] = ()  # the earlier series whose notes can be read
