"""A committed table, and the draft of its next revision."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from backroom.engine import AnyMatch
from backroom.engine.errors import did_you_mean
from backroom.engine.log import Mark
from backroom.tables.model.errors import Conflict, NotFound, UnknownToken
from backroom.tables.model.room import LastMove, Line, Room, Seat
from backroom.tables.model.tokens import Caller


@dataclass(eq=False)
class Table:
    """Once committed it never changes, so any thread may read it."""

    id: str
    revision: int  # counts every commit, secret ones too, so no client is ever told it
    room: Room
    match: AnyMatch

    def seat(self, name: str) -> Seat:
        if name not in self.room.seats:
            raise NotFound(did_you_mean("seat", name, self.room.seats))
        return self.room.seats[name]

    def check_seated(self, caller: Caller) -> None:
        if caller.seat is not None and self.seat(caller.seat).token_hash != caller.token_hash:
            raise UnknownToken("This seat has been freed, or has moved to another device.")

    def check_begun(self) -> None:
        if not self.room.begun:
            raise Conflict("Play begins once every seat has a person or a bot.")

    def others(self, seat: str) -> list[str]:
        """The seats of the people who are present, but for this one."""
        return [name for name, each in self.room.seats.items() if each.present and name != seat]

    def teammates(self, seat: str) -> list[str]:
        """Those of the `others` who are on this seat's team."""
        team = self.match.game.team
        return [name for name in self.others(seat) if team(name) == team(seat)]

    @property
    def log_length(self) -> int:
        return self.match.log.mark.events


class Checkpoint(NamedTuple):
    """How things stood just before a person's move."""

    match: AnyMatch
    last_moves: dict[str, LastMove]


CheckpointReader = Callable[[Table, int], Checkpoint]


class NewTable(NamedTuple):
    """A table that has yet to be stored."""

    table: Table
    host_hash: str
    due: bool


class Draft(Table):
    """A copy of `base` to change. If anything goes wrong, it is simply thrown away."""

    def __init__(self, base: Table, checkpoint: CheckpointReader) -> None:
        super().__init__(base.id, base.revision + 1, base.room.copy(), base.match.clone())
        self.base = base
        self._checkpoint = checkpoint
        self.log_from = base.match.log.mark  # the log is stored up to here
        self.checkpointed = False  # `base` is to be kept, for an undo or an export
        self.said: Line | None = None
        self.opens: NewTable | None = None
        self.play_from: Mark | None = (
            self.log_from
        )  # the end of what is outside play; None after an undo
        self.undoes: int | None = None  # the first revision that it takes back

    @property
    def played(self) -> bool:
        """Whether the match differs from that of `base`."""
        return self.undoes is not None or self.match.log.mark != self.log_from

    @property
    def moved_on(self) -> bool:
        """Whether play itself has gone on or back. Narration and private forms do not count."""
        return self.match.log.mark != self.play_from

    @contextmanager
    def outside_play(self) -> Iterator[None]:
        """What is done within it is no part of play: it ends no vote, and restarts no timer."""
        moved_on = self.moved_on
        yield
        if not moved_on:
            self.play_from = self.match.log.mark

    def checkpoint(self, revision: int) -> Checkpoint:
        return self._checkpoint(self.base, revision)

    def rewind(self, revision: int) -> AnyMatch:
        """Put the match back to where it stood before that revision. Seats stay as they are.

        Gives the match as it was then, with its old question ids.
        """
        past = self.checkpoint(revision)
        if past.match.log.mark.events != self.log_length:
            self.room.epoch += 1
        self.match = self.match.rewound(past.match)
        self.room.last_moves = past.last_moves
        self.log_from, self.play_from = self.match.log.mark, None
        self.undoes, self.room.rewound = revision, self.revision
        self.room.bookmarks = [each for each in self.room.bookmarks if each.revision < revision]
        if self.room.export and self.room.export.revision >= revision:
            self.room.export = None
        return past.match
