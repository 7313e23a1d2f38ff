"""Opening, joining, reading and deleting a table."""

import io
from contextlib import suppress
from functools import partial
from typing import Annotated

import segno
from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from msgspec.structs import replace

from backroom.engine import Event, SaveError
from backroom.engine.generating import next_spec
from backroom.engine.sequels import GENERATED, find_sequel
from backroom.server import generating, requests
from backroom.server.dependencies import (
    COUNTS_AS_MOVE,
    OPENS_TABLE,
    Access,
    BearerToken,
    Deps,
    client,
)
from backroom.server.guide import send_guide
from backroom.server.responses import (
    Deleted,
    Guide,
    Invite,
    OpenedTable,
    SeatToken,
    attached,
    file_name,
    new_router,
    streamed,
)
from backroom.tables.commands import request_rules, seat_states
from backroom.tables.commands.new_table import OwnPack, Plan
from backroom.tables.commands.types import NextGame
from backroom.tables.model.errors import Conflict
from backroom.tables.model.states import State, Summary
from backroom.tables.model.table import Table
from backroom.tables.services import rematch, uploads

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post("/api/tables", dependencies=OPENS_TABLE)
async def open_table(body: requests.NewTable, request: Request, deps: Deps) -> OpenedTable:
    async with deps.opening.turn(client(request)):
        return await opened(deps, body, body.pack)


async def opened(
    deps: Deps, body: requests.TableChoices, pack: str | OwnPack | None
) -> OpenedTable:
    rest = body.bots or {}, body.pace, body.advice, body.timer
    plan = Plan(body.players, body.options or {}, pack, *rest, over_days=body.over_days)
    live, token = await deps.tables.create(body.game, plan)
    table = live.now.table
    return OpenedTable(table.id, token, table.room.invite, table.match.seats)


@router.post(_TABLE + "/seats/{seat}", dependencies=COUNTS_AS_MOVE)
async def take_seat(table_id: str, seat: str, body: requests.Claim, deps: Deps) -> SeatToken:
    live = await deps.tables.find(table_id)
    return SeatToken(await live.sit(body.invite, seat, body.name, remote=body.bot))


@router.post(_TABLE + "/again", dependencies=COUNTS_AS_MOVE)
async def play_again(
    body: requests.PlayAgain, request: Request, access: Access, deps: Deps
) -> rematch.RematchPlace:
    """Open or join a finished game's rematch or sequel. Any player may, so it needs no key."""
    who = client(request)
    choose = None if body.sequel is None else partial(_next_game, deps, access.table, body.sequel)
    return await rematch.join(deps.tables, *access, lambda: deps.new_tables.spend(who), choose)


async def _next_game(deps: Deps, table: Table, key: str) -> NextGame:
    match = table.match
    if not match.result:
        raise Conflict("A game can be followed by another once it is over.")
    if (sequel := find_sequel(match, key)).key != GENERATED:
        return NextGame(sequel, sequel.pack if isinstance(sequel.pack, str) else table.room.pack)
    files = generating.finished_pack(deps.jobs, match.game, next_spec(match))
    games, workers = deps.tables.games, deps.tables.context.workers
    name, pack = await workers.run(uploads.playable, files, games, match.game.name)
    return NextGame(replace(sequel, pack=pack), name)


@router.get(_TABLE)
async def state(access: Access) -> State:
    return access.state


@router.get(_TABLE + "/summary")
async def summary(access: Access) -> Summary:
    return seat_states.summary(access.table, access.state, access.caller)


@router.get(_TABLE + "/guide")
async def guide(request: Request, access: Access, deps: Deps) -> Annotated[Response, Guide]:
    """The game's reference for this match. It is public, and never changes."""
    pieces = await access.live.transcript.guide(access.table)
    return await send_guide(request, pieces, deps.tables.context.priority)


@router.get(_TABLE + "/pictures")
async def pictures(
    request: Request, access: Access, deps: Deps
) -> Annotated[Response, dict[str, str]]:
    """Every picture of the pack as a `data:` URL, by id. They are public, and never change."""
    # Like the guide, they are asked for each time, so that the token is still checked.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{access.table.id}"'}
    if request.headers.get("if-none-match", "").removeprefix("W/") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    pieces = await access.live.transcript.pictures(access.table)
    response = streamed(pieces, deps.tables.context.priority)
    response.headers.update(headers)
    return response


@router.get(_TABLE + "/log")
async def log(
    access: Access, deps: Deps, since: int = 0, until: int | None = None
) -> Annotated[Response, list[Event]]:
    """The events after number `since`, up to and including `until`, as the seat may know them."""
    events = await access.live.transcript.events(access.table, access.caller.seat, since, until)
    return streamed(events, deps.tables.context.priority)


@router.get(_TABLE + "/recap", response_class=PlainTextResponse)
async def recap(access: Access, deps: Deps) -> Response:
    """The story so far, as the seat may know it."""
    table = access.table
    text = await access.live.transcript.recap(table, access.caller.seat)
    story = streamed(text, deps.tables.context.priority, "text/plain")
    return attached(story, file_name(table, ".txt"))


@router.get(_TABLE + "/invite")
async def invite(request: Request, access: Access, deps: Deps) -> Invite:
    """The invite link, and its QR code as SVG."""
    table = access.table
    return await shared_link(request, deps, f"/t/{table.id}#invite={table.room.invite}")


async def shared_link(request: Request, deps: Deps, path: str) -> Invite:
    """A page's address as other devices reach it."""
    settings = deps.settings
    url = (settings.shared_url or str(request.base_url).rstrip("/")) + path
    qr = await deps.qr_codes.get(url, lambda: deps.run_brief(request, _qr_code, url))
    return Invite(url, qr, sharing=settings.sharing or settings.proxied)


def _qr_code(url: str) -> str:
    svg = io.BytesIO()
    segno.make_qr(url).save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False, nl=False)
    return svg.getvalue().decode()


@router.delete(_TABLE)
async def delete(table_id: str, token: BearerToken, deps: Deps) -> Deleted:
    """Delete the table permanently, with its log and its chat."""
    with suppress(SaveError):  # a damaged table can always be deleted
        live, caller = await deps.admit(table_id, token)
        request_rules.check_may_delete(live.now.table, caller)
    await deps.tables.delete(table_id, token)
    return Deleted()
