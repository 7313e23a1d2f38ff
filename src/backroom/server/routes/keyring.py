"""A browser's keyring: the server's copy of its tokens, and its private link."""

import asyncio
from typing import Annotated

from fastapi import Request, Response
from msgspec import Struct
from pydantic import Field, StringConstraints

from backroom.server.dependencies import COUNTS_AS_MOVE, Deps, client
from backroom.server.keyring_cookie import PATH, Cookie
from backroom.server.responses import JSON, Deleted, Invite, new_router
from backroom.server.routes.tables import shared_link
from backroom.tables.commands.types import Body
from backroom.tables.model import states
from backroom.tables.model.keyring import MOST_FORMER, MOST_SEATS, MOST_TABLES, MOST_WINS, Keys
from backroom.tables.model.offers import is_win_mark
from backroom.tables.services import keyring
from backroom.tables.storage import keyrings

router = new_router(PATH)

_Word = Annotated[str, StringConstraints(pattern=r"^[!-~]{1,64}$")]
_Mark = Annotated[str, StringConstraints(max_length=200)]


class TableKeys(Body):
    seats: dict[_Word, _Word] = Field(default={}, max_length=MOST_SEATS)
    host: _Word | None = None
    invite: _Word | None = None
    former: list[_Word] = Field(default=[], max_length=MOST_FORMER)
    asking: dict[_Word, _Word] = Field(default={}, max_length=MOST_SEATS)
    shared: bool | None = None
    read: int | None = Field(default=None, ge=0, lt=2**31)


class KeyringReport(Body):
    tables: dict[_Word, TableKeys] = Field(default={}, max_length=MOST_TABLES)
    forget: list[_Word] = Field(default=[], max_length=MOST_TABLES)
    follow: _Word | None = None
    unfollow: bool = False
    wins: list[_Mark] = Field(default=[], max_length=MOST_WINS)


class LinkRequest(Body):
    replace: bool = False


class KeptTables(Struct):
    tables: dict[str, Keys]
    following: bool  # another device's private link
    wins: list[str]


@router.post("")
async def sync_keyring(
    body: KeyringReport, request: Request, cookie: Cookie, deps: Deps
) -> Annotated[Response, KeptTables]:
    """Add tokens to the cookie's keyring or forget some, and get all that it holds."""
    who = client(request)
    deps.keyring_reads.spend(who)
    tables = {table: Keys(**keys.model_dump()) for table, keys in body.tables.items()}
    wins = [mark for mark in body.wins if is_win_mark(mark, deps.tables.games)]
    report = keyring.Report(tables, body.forget, body.follow, body.unfollow, wins)
    store = deps.tables.context.store
    ring = await asyncio.to_thread(keyring.sync, store, cookie.secret, report, create=False)
    if ring is None:
        deps.new_keyrings.spend(who)
        ring = await asyncio.to_thread(keyring.sync, store, cookie.secret, report, create=True)
    assert ring is not None
    kept = KeptTables(ring.tables, bool(ring.follows), ring.wins)
    response = Response(states.encode(kept), media_type=JSON)
    if cookie.was_sent or ring.tables or ring.follows or ring.wins:
        cookie.renew(response)
    return response


@router.post("/link", dependencies=COUNTS_AS_MOVE)
async def private_link(body: LinkRequest, request: Request, cookie: Cookie, deps: Deps) -> Invite:
    """The link that copies this keyring's tables to another browser, and its QR code."""
    store = deps.tables.context.store
    link = await asyncio.to_thread(keyring.private_link, store, cookie.secret, replace=body.replace)
    return await shared_link(request, deps, f"/#games={link}")


@router.delete("", dependencies=COUNTS_AS_MOVE)
async def delete_keyring(cookie: Cookie, deps: Deps) -> Annotated[Response, Deleted]:
    """Delete the keyring with its link, and the cookie."""
    if cookie.was_sent:
        await asyncio.to_thread(keyrings.delete, deps.tables.context.store, cookie.secret)
    response = Response(states.encode(Deleted()), media_type=JSON)
    cookie.clear(response)
    return response
