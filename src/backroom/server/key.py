"""The server's key, which keeps strangers from opening tables and from starting heavy work."""

import hmac
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from backroom.server.forwarded import is_hosts_own
from backroom.server.rate_limits import RateLimit
from backroom.server.settings import Settings
from backroom.tables.model.errors import Forbidden
from backroom.tables.model.tokens import hash_token


def needs_key(connection: HTTPConnection, settings: Settings) -> bool:
    return settings.key is not None and not is_hosts_own(connection.scope, settings)


def check_key(
    connection: HTTPConnection,
    settings: Settings,
    guesses: RateLimit,
    client: str,
    what: str = "Opening a table",
) -> None:
    """Only a request without the right key counts against `guesses`."""
    if not needs_key(connection, settings):
        return
    sent = connection.headers.get("x-backroom-key", "")
    guesses.spend(client)  # first, so that a refusal for speed says nothing of the key
    if not hmac.compare_digest(hash_token(unquote(sent)), hash_token(settings.key or "")):
        wrong = " That is not it." if sent else ""
        raise Forbidden(f"{what} here needs the server’s key.{wrong}")
    guesses.refund(client)
