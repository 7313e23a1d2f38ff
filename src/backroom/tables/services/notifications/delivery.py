"""Posts one message, and says what came of it. Nothing here logs or returns a URL or a reply."""

import asyncio
import math
from contextlib import aclosing, suppress
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import httpx
import msgspec

from backroom.tables.services.notifications import payloads
from backroom.tables.services.notifications.addresses import NAMES, Address
from backroom.tables.services.notifications.messages import Message

TIME_LIMIT = 10.0  # seconds
LONGEST_PAUSE = 86_400.0
_REPLY_BYTES = 4_096
_NTFY_DAILY_LIMIT = 42908


class Outcome(NamedTuple):
    problem: str | None = None  # None if it was delivered
    permanent: bool = False
    limited: bool = False  # it met a rate limit, which says nothing against the destination
    pause: float = 0.0  # seconds that the service wants before the next request
    whole_host: bool = False  # the pause is for all of that host's destinations


class Delivery:
    """It uses a bare transport, because a client would log each URL and heed proxy variables.

    Nor does a transport follow redirects.
    """

    def __init__(self, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._transport = transport

    async def close(self) -> None:
        if self._transport:
            await self._transport.aclose()

    async def post(self, address: Address, message: Message, now: float) -> Outcome:
        if self._transport is None:  # reading the certificates takes a while
            made = await asyncio.to_thread(httpx.AsyncHTTPTransport)
            self._transport = self._transport or made
        url, body = payloads.request(address, message)
        request = httpx.Request("POST", url, json=body, headers={"User-Agent": "Backroom"})
        response, reply = None, b""
        # Once the status has come, a reply that is cut short changes nothing.
        with suppress(httpx.HTTPError, OSError):  # which includes the time limit
            async with asyncio.timeout(TIME_LIMIT):
                response = await self._transport.handle_async_request(request)
                async with aclosing(response):
                    assert isinstance(response.stream, httpx.AsyncByteStream)
                    async for piece in response.stream:
                        if len(reply := reply + piece) > _REPLY_BYTES:
                            break
        if response is None:
            return Outcome(f"{NAMES[address.service]} could not be reached.")
        return _outcome(address, response, _fields(reply), now)


def _outcome(
    address: Address, response: httpx.Response, reply: dict[str, Any], now: float
) -> Outcome:
    name, status, headers = NAMES[address.service], response.status_code, response.headers
    pause = max(_seconds(headers.get("Retry-After"), now), _seconds(reply.get("retry_after"), now))
    if headers.get("X-RateLimit-Remaining") == "0":
        pause = max(pause, _seconds(headers.get("X-RateLimit-Reset-After"), now))
    if response.is_success:
        return Outcome(pause=pause)
    if status == 429:
        problem = f"{name} has asked this server to send less for now."
        if reply.get("code") == _NTFY_DAILY_LIMIT:  # an account's own, if the URL names one
            problem, pause = "This server has used up today’s messages at ntfy.", pause or 3_600
        shared = address.service == "ntfy" and not address.query
        shared = shared or reply.get("global") is True or "X-RateLimit-Global" in headers
        return Outcome(problem, limited=True, pause=pause or 60, whole_host=shared)
    if status >= 500 or status == 408:
        return Outcome(f"{name} is having trouble (status {status}).", pause=pause)
    if status < 400:
        why = "answered with a redirect, which is never followed"
    elif status in (404, 410):
        why = "says that this destination does not exist, or no longer does"
    else:
        why = "refused the message"
    return Outcome(f"{name} {why} (status {status}).", permanent=True)


def _fields(reply: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(reply, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return {}


def _seconds(value: object, now: float) -> float:
    """From a number of seconds or an HTTP date. Anything else is 0."""
    try:
        seconds = float(str(value))
    except ValueError:
        try:
            seconds = parsedate_to_datetime(str(value)).timestamp() - now
        except (ValueError, OverflowError):
            return 0.0
    return 0.0 if math.isnan(seconds) else min(max(seconds, 0.0), LONGEST_PAUSE)
