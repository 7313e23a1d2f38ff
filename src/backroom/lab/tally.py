"""Counts over a run's games. Memory does not grow with the games, and order does not matter."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from backroom.engine.hooks.census import Record
from backroom.lab.failures import Failures
from backroom.lab.playout import Row

CRASHES_KEPT = 5
SEAT, CARD = "seat", "card"  # kinds of `Group`, beside those of a game's own cast


class Crash(NamedTuple):
    """A game that raised an error: its number from 1, and the error."""

    game: int
    error: str


class Group(NamedTuple):
    """The sides that had something in common, at tables of one size."""

    kind: str
    name: str
    players: int


@dataclass
class Tally:
    """A side is a team with a player on it. From `finished` on, only finished games count."""

    games: int = 0
    capped: int = 0
    crashed: int = 0
    failed: int = 0  # by a user's own bot. These count in no rate
    drawn: int = 0
    crashes: list[Crash] = field(default_factory=list)
    failures: Failures = field(default_factory=Failures)
    seated: Counter[tuple[str, int]] = field(default_factory=Counter)  # by seat and table size
    wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    finished: Counter[int] = field(default_factory=Counter)  # by table size
    sides: Counter[int] = field(default_factory=Counter)
    winning_sides: Counter[int] = field(default_factory=Counter)
    members: Counter[Group] = field(default_factory=Counter)
    winning_members: Counter[Group] = field(default_factory=Counter)
    # The sum of a group's game numbers. Groups that agree in it always came together.
    fingerprints: Counter[Group] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    lost_at: Counter[str] = field(default_factory=Counter)
    plays: Counter[str] = field(default_factory=Counter)
    deciders: Counter[str] = field(default_factory=Counter)

    def add(self, row: Row, team: Callable[[str], str]) -> None:
        self.games += 1
        if row.fate == "failed":
            self.failed += 1
            for failure in row.failures:
                self.failures.add(failure)
            return
        self.capped += row.fate == "capped"
        self.seated.update((seat, row.players) for seat in row.seats)
        self.wins.update((seat, row.players) for seat in set(row.winners))
        if row.fate == "crashed":
            self.crashed += 1
            self.crashes = sorted([*self.crashes, Crash(row.number, row.summary)])[:CRASHES_KEPT]
        if (record := row.record) is None:
            return
        self.finished[row.players] += 1
        self.drawn += row.drawn
        self.lengths[record.length] += 1
        self.lost_at.update(filter(None, [record.lost_at]))
        self.deciders.update(filter(None, [record.decider]))
        self.plays.update(card for cards in record.played.values() for card in cards)
        sides = sides_of(row, team)
        for seats in sides:
            won = seats[0] in row.winners
            self.sides[row.players] += 1
            self.winning_sides[row.players] += won
            own = {(SEAT, seats[0])} if len(sides) > 1 else set()
            for kind, name in own | set(_held(record, seats)):
                group = Group(kind, name, row.players)
                self.members[group] += 1
                self.winning_members[group] += won
                self.fingerprints[group] += row.number

    @property
    def contested(self) -> bool:
        """Whether any finished game was won or lost."""
        return self.drawn < self.finished.total()

    @property
    def all_drawn(self) -> bool:
        """Whether games finished, and none was won or lost, as with a GM."""
        return 0 < self.drawn == self.finished.total()

    @property
    def rivalry(self) -> bool:
        """Whether the players played against each other, and not as one team."""
        return self.sides.total() > self.finished.total()


def sides_of(row: Row, team: Callable[[str], str]) -> list[list[str]]:
    """The players' seats, by team. A House or a GM comes first at the table, and is left out."""
    sides: dict[str, list[str]] = {}
    for seat in row.seats[-row.players :]:
        sides.setdefault(team(seat), []).append(seat)
    return list(sides.values())


def _held(record: Record, seats: list[str]) -> Iterable[tuple[str, str]]:
    for seat in seats:
        yield from ((CARD, card) for card in record.played.get(seat, ()))
        for kind, names in record.cast.get(seat, {}).items():
            yield from ((kind, name) for name in names)
