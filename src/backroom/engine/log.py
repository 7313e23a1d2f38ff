"""A match's log: the events that players read, and the inputs that replay it.

Each is an immutable linked list of tuples, newest first, so copies of a match share their history
and copying takes constant time.
"""

from collections.abc import Container, Iterator
from typing import Any, Literal, NamedTuple, TypedDict

import msgspec

Data = dict[str, Any]
Link = tuple[Any, ...]  # number from 1, entry, the link before; then an input's details
START: Link = (0, None, None)
# The first input of a match whose earlier inputs were dropped. Its details are a snapshot, the
# number of events before it, and the forms that the game carried over, if any.
ORIGIN = "origin"


class Event(TypedDict):
    """One thing that happened, as a seat may know it."""

    n: int
    kind: str
    text: str
    data: Data


class LoggedForm(NamedTuple):
    """A form that was filled in. A seal, or its opening, has no name and the value `number`."""

    kind: Literal["form", "seal", "unseal"]
    seat: str
    name: str
    values: Data


class Mark(NamedTuple):
    """A position in a log: the counts of events and inputs so far."""

    events: int = 0
    inputs: int = 0


class LogPage(msgspec.Struct):
    """A range of a log's entries, as they are saved."""

    events: list[tuple[str, Data]]
    secrets: dict[str, list[tuple[int, Data]]]
    inputs: list[list[Any]]


def links(chain: Link, since: int = 0) -> list[Link]:
    """The links of a chain that come after that number, oldest first."""
    found = []
    while chain[0] > since:
        found.append(chain)
        chain = chain[2]
    return found[::-1]


class Log(msgspec.Struct, gc=False):
    events: Link = START
    inputs: Link = START
    secrets: dict[str, Link] = {}  # replaced, never changed; each link has its event's number

    @property
    def mark(self) -> Mark:
        return Mark(self.events[0], self.inputs[0])

    @property
    def newest_data(self) -> Data | None:
        """The public data of the last event, which is the same object in every copy of the log."""
        event = self.events[1]
        return event[1] if event else None

    def record(self, kind: str, *details: Any) -> None:
        self.inputs = (self.inputs[0] + 1, kind, self.inputs, *details)

    def confide(self, seat: str, number: int, data: Data) -> None:
        """Add data to event `number` that only `seat` may see."""
        secrets = self.secrets = self.secrets.copy()
        secrets[seat] = (number, data, secrets.get(seat, START))

    def told_since(
        self, one: Data | None, other: Data | None, kinds: Container[str]
    ) -> tuple[Data | None, list[tuple[str, Data]]]:
        """The later of two events, each known by its data, and those of these kinds after it.

        They come newest first, and are not copied. If the log has neither: None, and all of them.
        """
        found: list[tuple[str, Data]] = []
        link = self.events
        while link[0]:
            _, event, link = link
            kind, data = event
            if data is one or data is other:
                return data, found
            if kind in kinds:
                found.append(event)
        return None, found

    def latest_forms(self) -> Iterator[LoggedForm]:
        link = self.inputs
        while link[0]:
            if (kind := link[1]) == "form":
                yield LoggedForm(kind, *link[3:])
            elif kind in ("seal", "unseal"):
                yield LoggedForm(kind, link[3], "", {"number": link[4]})
            elif kind == ORIGIN and len(link) > 5:
                yield from (LoggedForm(*each) for each in reversed(link[5]))
            link = link[2]

    def read(self, seat: str | None, since: int) -> Iterator[tuple[int, str, Data]]:
        since = max(since, 0)
        private = {n: data for n, data, _ in links(self.secrets.get(seat or "", START), since)}
        for n, (kind, data), _ in links(self.events, since):
            yield n, kind, msgspec.json.decode(msgspec.json.encode(data | private.get(n, {})))

    def known_to(self, seat: str | None) -> "Log":
        """The public events and the seat's own secrets. Inputs could reveal other secrets."""
        own = seat and self.secrets.get(seat)
        return Log(self.events, START, {seat: own} if seat and own else {})

    def told(self) -> list[tuple[str, Data]]:
        """Every event's kind and public data, oldest first. The data is not copied."""
        found, link = [], self.events
        while link[0]:
            _, event, link = link
            found.append(event)
        return found[::-1]

    def page_since(self, since: Mark) -> LogPage:
        return LogPage(
            events=[entry for _, entry, _ in links(self.events, since.events)],
            secrets={
                seat: [(n, data) for n, data, _ in links(link, since.events)]
                for seat, link in self.secrets.items()
            },
            inputs=[
                [kind, *(str(part) if isinstance(part, str) else part for part in details)]
                for _, kind, _, *details in links(self.inputs, since.inputs)
            ],
        )

    def extend(self, pages: LogPage) -> None:
        for event in pages.events:
            self.events = (self.events[0] + 1, event, self.events)
        for seat, secrets in pages.secrets.items():
            for number, data in secrets:
                self.confide(seat, number, data)
        for entry in pages.inputs:
            self.record(*entry)
