"""The cookie that unlocks a browser's keyring (docs/seats.md).

It holds one secret however many tables there are. Only the keyring's routes read it: a table's
routes and the WebSocket take nothing but tokens, which no other site's page can send.
"""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request, Response

from backroom.server import network
from backroom.tables.model.errors import Forbidden
from backroom.tables.model.tokens import derived_token, new_token
from backroom.tables.storage.keyrings import DAYS_KEPT

PATH = "/api/keyring"


class SecretCookie:
    """A secret that a browser sends to the routes under `path`, and that no script can read."""

    def __init__(self, request: Request, name: str, path: str) -> None:
        headers = request.headers
        # `Guard` has checked the Origin, but not its scheme.
        if headers.get("sec-fetch-site", "same-origin") != "same-origin":
            raise Forbidden("Another site’s page may not use this server.")
        prefix = quote(request.scope.get("root_path", ""))
        # The Origin tells of a proxy's TLS even if the proxy does not.
        self._secure = headers.get("origin", request.url.scheme).startswith("https")
        # Browsers share cookies between ports, so the name tells two servers apart.
        port = re.search(r":([0-9]+)$", headers.get("host", ""))
        self._name, self._path = f"{name}-{port[1]}" if port else name, prefix + path
        if self._secure and prefix:
            self._name = f"__Secure-{self._name}"
        elif self._secure:  # which no sibling domain can set, but it must have this path
            self._name, self._path = f"__Host-{self._name}", "/"
        # A page on another port can add a cookie of this name. Ours has the longest path, so it
        # comes first, but `request.cookies` would give the last.
        pairs = (x.strip().partition("=") for x in ";".join(headers.getlist("cookie")).split(";"))
        sent = next((value for name, _, value in pairs if name == self._name), "")
        self.was_sent = re.fullmatch(r"[A-Za-z0-9_-]{24}", sent) is not None
        # One that this database does not know is kept, since another data folder may know it.
        self._value = sent if self.was_sent else new_token()
        # So a cookie that leaks to another port on loopback opens nothing at the public address.
        self.secret = derived_token(self._value, network.host_name(headers.get("host", "").lower()))

    def renew(self, response: Response) -> None:
        self._set(response, self._value, DAYS_KEPT * 24 * 3600)

    def clear(self, response: Response) -> None:
        self._set(response, "", 0)

    def _set(self, response: Response, value: str, seconds: int) -> None:
        response.set_cookie(
            self._name,
            value,
            max_age=seconds,
            path=self._path,
            secure=self._secure,
            httponly=True,
            samesite="lax",
        )


async def _cookie(request: Request) -> SecretCookie:
    return SecretCookie(request, "backroom", PATH)


Cookie = Annotated[SecretCookie, Depends(_cookie)]
