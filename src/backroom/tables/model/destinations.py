"""A destination: where a seat's or a table's notifications go, and how far sending has got.

It is stored apart from the room, so no state or export can hold its URL. Times are Unix times.
"""

from typing import Literal

import msgspec

Service = Literal["discord", "slack", "ntfy"]

TABLE = ""  # stands for a seat's name where the whole table is the owner


class Progress(msgspec.Struct):
    """What has been sent about one wait."""

    due: float | None  # of the next message, if there is to be one
    sent: int = 0


class Unanswered(msgspec.Struct):
    """The messages to one seat since it last moved or looked at the table."""

    count: int
    at: float  # of the latest
    move: int  # the revision of the seat's latest move by then


class Destination(msgspec.Struct):
    table: str
    owner: str  # a seat, or `TABLE`
    holder: str | None  # the hash of the seat's token
    code: str  # identifies it, and stops it from a message. It opens nothing else
    service: Service
    url: str
    remind: int  # hours, or 0 for never
    former_table: str | None = None  # the game before, if it came from there with a rematch
    waits: dict[str, Progress] = {}  # by `Wait.key`
    # For each seat: when it was last told of a turn, and the revision of its latest move by then.
    told: dict[str, tuple[float, int]] = {}
    unanswered: dict[str, Unanswered] = {}  # by seat
    not_before: float = 0.0  # a retry's time, or the end of a sending process's lease
    failures: int = 0  # in a row
    problem: str | None = None  # why the latest attempt failed
    given_up: bool = False

    def __repr__(self) -> str:
        return f"Destination({self.table!r}, {self.owner!r}, {self.service!r})"

    @property
    def due(self) -> float | None:
        """When there is next something to send."""
        times = [each.due for each in self.waits.values() if each.due is not None]
        return max(min(times), self.not_before) if times and not self.given_up else None
