"""Reads a long log in fixed-size parts, to bound the time and memory that each read takes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, overload

import msgspec

from backroom.engine import save_format
from backroom.engine.errors import SaveError
from backroom.engine.game import AnyGame
from backroom.engine.log import Data, Event, Link, Log, LogPage, links
from backroom.engine.match import AnyMatch
from backroom.engine.progress import progress
from backroom.engine.saves.load import restore

PART = 128  # events
_EMPTY = Log().events


class Part(NamedTuple):
    """The events after number `since`, up to a multiple of `PART` or to the end of the log."""

    since: int
    last: Link
    secrets: Link | None  # the reader's latest, if any of its secrets is about these events

    @property
    def whole(self) -> bool:
        return bool(self.last[0] - self.since == PART)

    def events(self, match: AnyMatch, seat: str | None) -> list[Event]:
        log = Log(self.last, secrets={seat: self.secrets} if seat and self.secrets else {})
        return msgspec.structs.replace(match, log=log).events(seat, self.since)


def parts(log: Log, seat: str | None, since: int = 0, until: int | None = None) -> Iterator[Part]:
    """The parts after event `since`, up to and including event `until`, newest first."""
    link, secrets, since = log.events, log.secrets.get(seat or "", _EMPTY), max(since, 0)
    if until is not None:
        link, secrets = _back_to(link, max(until, 0)), _back_to(secrets, max(until, 0))
    while link[0] > since:
        start = max(since, (link[0] - 1) // PART * PART)
        yield Part(start, link, secrets if secrets[0] > start else None)
        link, secrets = _back_to(link, start), _back_to(secrets, start)


def search(match: AnyMatch, seat: str | None, words: str, until: int | None) -> Iterator[Event]:
    """The events whose line has every one of the words, in any case, newest first."""
    wanted = words.casefold().split()
    for part in parts(match.log, seat, until=until):
        progress()
        for event in reversed(part.events(match, seat)):
            text = event["text"].casefold()
            if all(word in text for word in wanted):
                yield event


def without(log: Log, latest: Iterable[LogPage]) -> Log:
    """The log as it was before it gained these pages. It shares the remaining entries."""
    events, inputs = log.mark
    for pages in latest:
        events, inputs = events - len(pages.events), inputs - len(pages.inputs)
    if min(events, inputs) < 0:
        raise SaveError("This table is damaged: its log has fewer entries than were stored.")
    secrets = {seat: x for seat, link in log.secrets.items() if (x := _back_to(link, events))[0]}
    return Log(_back_to(log.events, events), _back_to(log.inputs, inputs), secrets)


def _back_to(link: Link, number: int) -> Link:
    while link[0] > number:
        link = link[2]
    return link


class LazyEvents(Sequence[Event]):
    """`match.events(seat)`, holding one part at a time."""

    def __init__(self, match: AnyMatch, seat: str | None) -> None:
        self._match, self._seat = match, seat
        self._parts = list(parts(match.log, seat))[::-1]
        self._held: tuple[int, list[Event]] = -1, []

    def __len__(self) -> int:
        return self._match.log.mark.events

    def __iter__(self) -> Iterator[Event]:
        for number in range(len(self._parts)):
            yield from self._read(number)

    @overload
    def __getitem__(self, at: int) -> Event: ...
    @overload
    def __getitem__(self, at: slice) -> list[Event]: ...
    def __getitem__(self, at: int | slice) -> Event | list[Event]:
        if isinstance(at, slice):
            return [self[each] for each in range(len(self))[at]]
        number, place = divmod(range(len(self))[at], PART)
        return self._read(number)[place]

    def _read(self, number: int) -> list[Event]:
        if self._held[0] != number:
            progress()
            self._held = number, self._parts[number].events(self._match, self._seat)
        return self._held[1]


class _Excerpt(msgspec.Struct):
    setup: save_format.Setup
    snapshot: save_format.Snapshot
    events: list[tuple[int, tuple[str, Data]]]
    secrets: dict[str, list[tuple[int, Data]]]


def save_recent(match: AnyMatch, events: int) -> bytes:
    """The match without its seed and its inputs, and with only its last `events` events."""
    log, since = match.log, max(0, match.log.mark.events - events)
    secrets = {seat: _entries(link, since) for seat, link in log.secrets.items()}
    snapshot = match.snapshot(seed=False)
    return msgspec.json.encode(
        _Excerpt(match.setup(), snapshot, _entries(log.events, since), secrets)
    )


def load_recent(data: bytes, game: AnyGame) -> AnyMatch:
    """A match to search from. Its events keep their numbers."""
    excerpt = msgspec.json.decode(data, type=_Excerpt)
    match = restore(excerpt.setup, excerpt.snapshot, [], game)
    secrets = {seat: _chain(entries) for seat, entries in excerpt.secrets.items()}
    match.log = Log(_chain(excerpt.events), secrets=secrets)
    return match


def _entries(chain: Link, since: int) -> list[tuple[int, Any]]:
    return [(number, entry) for number, entry, _ in links(chain, since)]


def _chain(entries: Sequence[tuple[int, Any]]) -> Link:
    link = _EMPTY
    for number, entry in entries:
        link = number, entry, link
    return link
