"""Who a request comes from, when a proxy or a tunnel may stand in between."""

import ipaddress
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from backroom.engine import SetupError
from backroom.server import network
from backroom.server.settings import Settings

_Network = ipaddress.IPv4Network | ipaddress.IPv6Network
_Address = ipaddress.IPv4Address | ipaddress.IPv6Address
_FORWARDING = ("cf-connecting-ip", "forwarded", "x-forwarded-for", "x-forwarded-host")


def through_tunnel(scope: Scope, settings: Settings) -> bool:
    """The tunnel connects from loopback, so it is told apart by a port of its own."""
    return settings.tunnel_port is not None and scope["server"][1] == settings.tunnel_port


def is_hosts_own(scope: Scope, settings: Settings) -> bool:
    """Whether a server with a tunnel was asked on this machine, and directly."""
    if settings.tunnel_port is None or through_tunnel(scope, settings):
        return False
    headers = Headers(scope=scope)
    return (
        network.is_loopback(scope["server"][0])
        and network.is_loopback(network.host_name(headers.get("host", "")))
        and not any(name in headers for name in _FORWARDING)
    )


class Forwarded:
    """Middleware that sets a request's client and scheme, from only what a client cannot forge."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        named = _named(settings)
        self._any_peer = "*" in named
        self._proxies = [_network(each) for each in named if each != "*"]
        self._local_proxy = settings.proxied and settings.tunnel_port is None and not named

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope.get("client"):
            self._resolve(scope)
        await self._app(scope, receive, send)

    def _resolve(self, scope: Scope) -> None:
        headers, peer = Headers(scope=scope), scope["client"][0]
        local = network.is_loopback(peer)
        if through_tunnel(scope, self._settings):
            # Cloudflare sets this header, and refuses a request that brings its own.
            claimed = headers.getlist("cf-connecting-ip")
            scope["client"] = (len(claimed) == 1 and _key(claimed[0])) or "tunnel", 0
        elif self._any_peer or self._is_proxy(_address(peer)) or (local and self._local_proxy):
            scope["client"] = self._last_hop(headers) or peer, 0
        elif not local:
            return
        if headers.get("x-forwarded-proto") == "https":
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"

    def _last_hop(self, headers: Headers) -> str | None:
        """Each proxy appends its peer. What comes before our own proxies' entries may be forged."""
        hops = ",".join(headers.getlist("x-forwarded-for")).split(",")
        while len(hops) > 1 and (last := _address(hops[-1])):
            if last.is_loopback or not self._is_proxy(last):
                break
            hops.pop()
        return _key(hops[-1])

    def _is_proxy(self, address: _Address | None) -> bool:
        return address is not None and any(address in each for each in self._proxies)


def check_proxies(settings: Settings) -> None:
    """Middleware is built only when the server runs, which is too late for a clear error."""
    for each in _named(settings):
        if each != "*":
            _network(each)


def _named(settings: Settings) -> list[str]:
    return (settings.trusted_proxies or "").replace(",", " ").split()


def _network(text: str) -> _Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise SetupError(
            f"FORWARDED_ALLOW_IPS has {text!r}, which is not an address, a network or *."
        ) from None


def _address(text: str) -> _Address | None:
    for form in (text.strip(), network.host_name(text.strip())):  # some proxies add the port
        with suppress(ValueError):
            address = ipaddress.ip_address(form)
            return getattr(address, "ipv4_mapped", None) or address
    return None


def _key(text: str) -> str | None:
    """One home has a whole /64 of IPv6 addresses, so it counts as one client."""
    address = _address(text)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address) if address else None
