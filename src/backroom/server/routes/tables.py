"""Opening, joining, reading and deleting a table."""

import io

import segno
from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from backroom.server import requests
from backroom.server.dependencies import A_MOVE, OPENING, TheDesk, TheToken, TheVisit, client
from backroom.server.responses import Json, attached, file_name, new_router, streamed
from backroom.tables.commands import seat_states
from backroom.tables.runtime.changes import OwnPack, Plan
from backroom.tables.services import rematch

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post("/api/tables", dependencies=OPENING)
async def open_table(body: requests.NewTable, request: Request, desk: TheDesk) -> Json:
    async with desk.opening.turn(client(request)):
        return await opened(desk, body, body.pack)


async def opened(desk: TheDesk, body: requests.TableChoices, pack: str | OwnPack | None) -> Json:
    rest = body.bots or {}, body.pace, body.advice, body.timer
    plan = Plan(body.players, body.options or {}, pack, *rest)
    live, token = await desk.tables.create(body.game, plan)
    table = live.now.table
    seats = table.match.seats
    return Json({"id": table.id, "host_token": token, "invite": table.room.invite, "seats": seats})


@router.post(_TABLE + "/seats/{seat}", dependencies=A_MOVE)
async def take_seat(table_id: str, seat: str, body: requests.Claim, desk: TheDesk) -> Json:
    live = await desk.tables.find(table_id)
    return Json({"token": await live.sit(body.invite, seat, body.name)})


@router.post(_TABLE + "/again", dependencies=A_MOVE)
async def play_again(
    body: requests.PlayAgain, request: Request, visit: TheVisit, desk: TheDesk
) -> Json:
    """Open or join the one table that follows a finished game. Guests do, so it needs no key."""
    who = client(request)
    return Json(await rematch.join(desk.tables, *visit, lambda: desk.new_tables.spend(who)))


@router.get(_TABLE)
async def state(visit: TheVisit) -> Json:
    return Json(visit.state)


@router.get(_TABLE + "/summary")
async def summary(visit: TheVisit) -> Json:
    return Json(seat_states.summary(visit.table, visit.state, visit.caller))


@router.get(_TABLE + "/guide")
async def guide(visit: TheVisit, desk: TheDesk) -> Response:
    """The game's reference for this match. It is public, and never changes."""
    return streamed(await visit.live.transcript.guide(visit.table), desk.tables.works.priority)


@router.get(_TABLE + "/log")
async def log(visit: TheVisit, desk: TheDesk, since: int = 0) -> Response:
    """The events after number `since`, as the seat may know them."""
    events = await visit.live.transcript.events(visit.table, visit.caller.seat, since)
    return streamed(events, desk.tables.works.priority)


@router.get(_TABLE + "/recap", response_class=PlainTextResponse)
async def recap(visit: TheVisit, desk: TheDesk) -> Response:
    """The story so far, as the seat may know it."""
    table = visit.table
    text = await visit.live.transcript.recap(table, visit.caller.seat)
    story = streamed(text, desk.tables.works.priority, "text/plain")
    return attached(story, file_name(table, ".txt"))


@router.get(_TABLE + "/invite")
async def invite(request: Request, visit: TheVisit, desk: TheDesk) -> Json:
    """The invite link, and its QR code as SVG."""
    table, settings = visit.table, desk.settings
    base = settings.shared_url or str(request.base_url).rstrip("/")
    url = f"{base}/t/{table.id}#invite={table.room.invite}"
    qr = await desk.qr_codes.get(url, lambda: desk.briefly(request, _qr_code, url))
    return Json({"url": url, "qr": qr, "sharing": settings.sharing or settings.proxied})


def _qr_code(url: str) -> str:
    svg = io.BytesIO()
    segno.make_qr(url).save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False, nl=False)
    return svg.getvalue().decode()


@router.delete(_TABLE)
async def delete(table_id: str, token: TheToken, desk: TheDesk) -> Json:
    """Delete the table for good, with its log and its talk."""
    await desk.tables.delete(table_id, token)
    return Json({"deleted": True})
