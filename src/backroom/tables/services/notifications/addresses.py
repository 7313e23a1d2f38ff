"""Which URLs a destination may have. Its refusals never repeat a URL, which is a secret."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from backroom.engine import SetupError
from backroom.tables.model.destinations import Service

NO_DEFAULTS = "none"  # among an operator's hosts, it leaves out the services' own
OWN_HOSTS: dict[str, Service] = {
    "https://discord.com": "discord",
    "https://discordapp.com": "discord",
    "https://ptb.discord.com": "discord",
    "https://canary.discord.com": "discord",
    "https://hooks.slack.com": "slack",
    "https://ntfy.sh": "ntfy",
}
NAMES: dict[Service, str] = {"discord": "Discord", "slack": "Slack", "ntfy": "ntfy"}

# Narrower than any URL parser, so that none can find another host in what this accepts.
_URL = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[a-z0-9][a-z0-9._-]{0,252}|\[[0-9a-f:]{2,39}\])"
    r"(?::(?P<port>[0-9]{1,5}))?(?P<path>/[\w/-]{0,300})?(?P<query>\?[\w=&%-]{0,300})?",
    re.ASCII | re.IGNORECASE,
)
_PATHS: dict[Service, str] = {
    "discord": r"/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?",
    "slack": r"/services/\w+/\w+/\w+",
    "ntfy": r"/[\w-]{1,64}(\?auth=[\w=%-]+)?",
}
_EXAMPLES: dict[Service, str] = {
    "discord": "https://discord.com/api/webhooks/…",
    "slack": "https://hooks.slack.com/services/…",
    "ntfy": "https://ntfy.sh/your-topic",
}


class Address(NamedTuple):
    service: Service
    origin: str
    path: str
    query: str  # with its question mark

    @property
    def url(self) -> str:
        return self.origin + self.path + self.query


class AllowedHosts:
    def __init__(self, added: Iterable[str] = ()) -> None:
        """Each is `HOST`, `HOST:PORT`, or either after `http://`. Commas may part several."""
        entries = [each for text in added for each in text.replace(",", " ").split()]
        self._origins = set() if NO_DEFAULTS in entries else set(OWN_HOSTS)
        for entry in entries:
            parts = _split(entry)
            if parts is None or any(parts[1:]):
                raise SetupError(
                    "--notify-host takes a host with no path, like ntfy.example.org or "
                    "http://192.168.1.5:2586."
                )
            if entry != NO_DEFAULTS:
                self._origins.add(parts[0])

    def __bool__(self) -> bool:
        return bool(self._origins)

    def check(self, url: str) -> Address:
        if (parts := _split(url.strip())) is None:
            raise _unknown_kind(_EXAMPLES.values())
        origin, path, query = parts
        if origin not in self._origins:
            if not path:  # it may be a topic's name alone
                raise _unknown_kind(_EXAMPLES.values())
            if origin.replace("http:", "https:", 1) in self._origins:
                raise SetupError("That URL must begin with https://.")
            raise SetupError(
                f"This server does not send to {origin}. Whoever runs it can allow that with "
                "--notify-host."
            )
        services = [OWN_HOSTS[origin]] if origin in OWN_HOSTS else list(_PATHS)
        for service in services:
            if re.fullmatch(_PATHS[service], path + query, re.ASCII):
                return Address(service, origin, path, query)
        raise _unknown_kind(_EXAMPLES[each] for each in services)


def _split(url: str) -> tuple[str, str, str] | None:
    """The origin in one spelling, the path and the query."""
    if (found := _URL.fullmatch(url)) is None:
        return None
    scheme = (found["scheme"] or "https").lower()
    usual = 443 if scheme == "https" else 80
    if not 0 < (port := int(found["port"] or usual)) < 2**16:
        return None
    origin = f"{scheme}://{found['host'].lower()}{'' if port == usual else f':{port}'}"
    return origin, (found["path"] or "").rstrip("/"), found["query"] or ""


def _unknown_kind(examples: Iterable[str]) -> SetupError:
    return SetupError(f"That is not the URL of a webhook or a topic, like {' or '.join(examples)}")
