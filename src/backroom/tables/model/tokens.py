"""Unguessable ids and tokens, and the hashes that are kept in the tokens' place."""

import base64
import hashlib
import hmac
import re
import secrets
from typing import Literal, NamedTuple

from backroom.tables.model.errors import Forbidden

Role = Literal["host", "seat", "spectator"]


class Caller(NamedTuple):
    """Whom a token stands for."""

    role: Role
    seat: str | None
    token_hash: str

    def check_host(self) -> None:
        if self.role != "host":
            raise Forbidden("Only the host can do that.")


def new_table_id() -> str:
    return secrets.token_hex(8)


def is_table_id(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{16}", text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(18)


def derived_token(token: str, purpose: str) -> str:
    """A token that only the holder of another can work out. That one's hash is no help."""
    digest = hmac.digest(token.encode(errors="replace"), purpose.encode(errors="replace"), "sha256")
    return base64.urlsafe_b64encode(digest[:18]).decode()


def hash_token(token: str) -> str:
    """A token is 144 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
