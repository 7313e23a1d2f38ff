"""Keeps this process within each service's documented rates, and the pauses that it asks for."""

from backroom.tables.model.destinations import Service
from backroom.tables.services.notifications.addresses import Address

GAP = 1.0  # seconds between messages to one URL, which is Slack's limit
# For each host: how many requests at once, and the seconds in which one more is allowed.
_BUCKETS: dict[Service, tuple[int, float]] = {"discord": (25, 1 / 25), "ntfy": (60, 5.0)}


class Throttle:
    def __init__(self) -> None:
        self._paused: dict[str, float] = {}  # until when, by URL or by origin
        self._refilled: dict[tuple[Service, str], float] = {}  # when each bucket is full again

    def free_at(self, address: Address) -> float:
        burst, interval = _BUCKETS.get(address.service, (1, 0.0))
        bucket = self._refilled.get((address.service, address.origin), 0.0) - (burst - 1) * interval
        return max(bucket, *(self._paused.get(x, 0.0) for x in (address.url, address.origin)))

    def spend(self, address: Address, now: float) -> None:
        self._paused = {key: until for key, until in self._paused.items() if until > now}
        self.pause(address.url, now + GAP)
        _, interval = _BUCKETS.get(address.service, (1, 0.0))
        host = address.service, address.origin
        self._refilled[host] = max(self._refilled.get(host, 0.0), now) + interval

    def pause(self, url_or_origin: str, until: float) -> None:
        self._paused[url_or_origin] = max(self._paused.get(url_or_origin, 0.0), until)
