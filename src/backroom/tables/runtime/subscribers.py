"""Who has a table open: the feeds of this process, and the seats that other processes report."""

import time

from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.runtime.context import Context
from backroom.tables.runtime.feed import Ack, Feed
from backroom.tables.storage.notify import Presence

SILENCE = 40.0  # seconds without a report, after which a process is assumed to be gone


class Subscribers:
    def __init__(self, context: Context, table_id: str) -> None:
        self._context, self._table = context, table_id
        self._feeds: set[Feed] = set()
        self._elsewhere: dict[str, tuple[Presence, float]] = {}  # by process, with its time
        self.connected: list[str] = []  # seats

    def __bool__(self) -> bool:
        """Whether anyone has the table open in this process."""
        return bool(self._feeds)

    @property
    def looking(self) -> set[str]:
        """The connected seats, but for those whose pages are all hidden or idle."""
        elsewhere = (set(each.seats) - set(each.idle) for each, _ in self._elsewhere.values())
        return self._looking_here().union(*elsewhere)

    def set_looking(self, feed: Feed, looking: bool) -> None:
        if feed.looking != looking:
            feed.looking = looking
            self._report()

    def ask_others(self) -> None:
        """Have the other processes report their seats."""
        self._report(asking=True)

    def add(self, feed: Feed, now: TableSnapshot) -> None:
        feed.put(now)
        self._recount(feed.caller.seat)
        feed.put_connected(self.connected)
        self._feeds.add(feed)
        self._report(asking=len(self._feeds) == 1)

    def remove(self, feed: Feed) -> None:
        self._feeds.discard(feed)
        self._recount()
        self._report()

    def publish(self, snapshot: TableSnapshot, reply: tuple[Feed, Ack] | None) -> None:
        for feed in self._feeds:
            feed.put(snapshot, reply[1] if reply and reply[0] is feed else None)

    def end_all(self, reason: Exception) -> None:
        for feed in self._feeds:
            feed.end(reason)

    def receive(self, report: Presence) -> None:
        self._elsewhere[report.process] = report, time.monotonic()
        self._recount()
        if report.asking and self._feeds:
            self._report()

    def heartbeat(self) -> None:
        """Expire stale reports and send our own. Call it more often than every `SILENCE`."""
        since = time.monotonic() - SILENCE
        self._elsewhere = {key: each for key, each in self._elsewhere.items() if each[1] > since}
        self._recount()
        if self._feeds:
            self._report()

    def _here(self) -> set[str]:
        return {feed.caller.seat for feed in self._feeds if feed.caller.seat}

    def _looking_here(self) -> set[str]:
        return {feed.caller.seat for feed in self._feeds if feed.caller.seat and feed.looking}

    def _report(self, *, asking: bool = False) -> None:
        here, context = self._here(), self._context
        idle = sorted(here - self._looking_here())
        context.announce(Presence(self._table, context.process, sorted(here), asking, idle))

    def _recount(self, arriving: str | None = None) -> None:
        elsewhere = (report.seats for report, _ in self._elsewhere.values())
        connected = sorted(self._here().union(filter(None, [arriving]), *elsewhere))
        if connected != self.connected:
            self.connected = connected
            for feed in self._feeds:
                feed.put_connected(connected)
