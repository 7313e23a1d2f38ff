"""Asking for a lost seat, for a bot to stand in, or for the host's role (docs/seats.md)."""

import asyncio
from typing import Literal

from fastapi import Request
from msgspec import Struct
from pydantic import Field

from backroom.server.dependencies import COUNTS_AS_MOVE, Access, BearerToken, Deps
from backroom.server.forwarded import is_hosts_own
from backroom.server.responses import new_router
from backroom.tables.commands import request_rules
from backroom.tables.commands.seat_requests import AnswerRequest, MakeRequest
from backroom.tables.commands.types import Body
from backroom.tables.model.errors import NotFound, UnknownToken
from backroom.tables.model.seat_requests import RequestKind, RequestOutcome
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller, derived_token, hash_token, new_token
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.storage import host_role

router = new_router("/api/tables/{table_id}")


class NewRequest(Body):
    kind: RequestKind
    seat: str
    holding: list[str] = Field(default=[])


class RequestAnswer(Body):
    answer: Literal["agree", "refuse"]
    holding: list[str] = Field(default=[])


class MadeRequest(Struct):
    id: int
    token: str | None  # for a seat: it works once the request is granted


class RequestResult(Struct):
    outcome: RequestOutcome | None = None  # None while it is open
    by: str | None = None  # who refused
    host_token: str | None = None  # for whom it made the host


class HostRole(Struct):
    elected: bool


@router.post("/requests", dependencies=COUNTS_AS_MOVE)
async def make_request(body: NewRequest, access: Access) -> MadeRequest:
    token, holds = new_token(), [hash_token(each) for each in body.holding]
    command = MakeRequest(access.caller, body.kind, body.seat, holds, hash_token(token))
    now = await access.live.change(command)
    return MadeRequest(now.table.room.requests.made, token if body.kind == "seat" else None)


@router.get("/requests/{number}")
async def request_result(
    table_id: str, number: int, token: BearerToken, deps: Deps
) -> RequestResult:
    """How one of the latest requests ended."""
    live = await deps.tables.find(table_id)
    await _identify(live, token)
    return await _result(deps, live.now.table, number, token)


@router.post("/requests/{number}", dependencies=COUNTS_AS_MOVE)
async def answer_request(
    table_id: str,
    number: int,
    body: RequestAnswer,
    request: Request,
    token: BearerToken,
    deps: Deps,
) -> RequestResult:
    """Agree or refuse. Agreeing once the wait is over carries the request out."""
    live = await deps.tables.find(table_id)
    command = AnswerRequest(
        by=await _identify(live, token),
        request=number,
        answer=body.answer,
        holds=[hash_token(each) for each in body.holding],
        connected=list(live.subscribers.connected),
        host=await _host_hash(deps, live.now.table),
        new_host=hash_token(_host_token(token, table_id, number)),
        runs_server=is_hosts_own(request.scope, deps.settings),
    )
    now = live.now if command.host == command.new_host else await live.change(command)  # a retry
    return await _result(deps, now.table, number, token)


@router.get("/host")
async def kind_of_host(access: Access, deps: Deps) -> HostRole:
    """Whether the players chose this host, who may then do less."""
    access.caller.check_host()
    if await _host_hash(deps, access.table) != access.caller.token_hash:
        raise UnknownToken("The host’s role has passed to someone else.")
    return HostRole(request_rules.is_elected(access.table, access.caller))


async def _identify(live: LiveTable, token: str) -> Caller:
    """The token of a request for a seat is known here before it is granted, and after a refusal."""
    book, token_hash = live.now.table.room.requests, hash_token(token)
    askers = [x.asker for x in book.open if x.kind == "seat"]
    askers += [x.asker for x in book.closed if x.kind == "seat" and x.outcome != "granted"]
    if token_hash in askers:
        return Caller("spectator", None, token_hash)
    return await live.identify(token)


async def _result(deps: Deps, table: Table, number: int, token: str) -> RequestResult:
    book, host_token = table.room.requests, _host_token(token, table.id, number)
    if any(each.id == number for each in book.open):
        return RequestResult()
    if await _host_hash(deps, table) == hash_token(host_token):
        return RequestResult("granted", None, host_token)
    for each in book.closed:
        if each.id == number:
            return RequestResult(each.outcome, each.by)
    raise NotFound("There is no such request, or it ended too long ago.")


def _host_token(seat_token: str, table_id: str, number: int) -> str:
    """It can be worked out again, so an answer that is lost does not lose the host's role."""
    return derived_token(seat_token, f"host {table_id} {number}")


async def _host_hash(deps: Deps, table: Table) -> str:
    return await asyncio.to_thread(host_role.settle, deps.tables.context.store, table)
