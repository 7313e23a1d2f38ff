"""The JSON routes (docs/http.md). They check tokens and rates; the tables do the rest."""

import io

import segno
from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.server import bodies
from backroom.server.answers import Json, download, file_name, new_router
from backroom.server.desk import A_MOVE, OPENING, TheDesk, TheVisit, client
from backroom.tables import again, games, states
from backroom.tables.changes import OwnPack, Plan
from backroom.tables.errors import NotFound
from backroom.tables.live import LiveTable

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.get("/healthz")
async def health() -> Json:
    return Json({"ok": True})


@router.get("/api/games")
def list_games(desk: TheDesk) -> Json:
    """The installed games, and what there is to choose when opening a table."""
    return Json([games.offer(game) for game in desk.tables.games.values()])


@router.get("/api/games/{name}/seats")
def list_seats(name: str, request: Request, desk: TheDesk, players: int | None = None) -> Json:
    """The seats for this many players. Any other query parameter is one of the game's options."""
    options = {key: value for key, value in request.query_params.items() if key != "players"}
    return Json(games.seats_for(game_named(desk, name), players, options))


@router.post("/api/games/{name}/tools/{tool}", dependencies=A_MOVE)
def use_tool(name: str, tool: str, body: bodies.ToolRequest, desk: TheDesk) -> Json:
    """A question for a game that needs no table, such as the referee's."""
    if tool not in (tools := game_named(desk, name).tools()):
        raise NotFound(unknown("tool", tool, tools))
    return Json(tools[tool](body.text))


def game_named(desk: TheDesk, name: str) -> AnyGame:
    if name not in desk.tables.games:
        raise NotFound(unknown("game", name, desk.tables.games))
    return desk.tables.games[name]


@router.post("/api/tables", dependencies=OPENING)
async def open_table(body: bodies.NewTable, desk: TheDesk) -> Json:
    return await opened(desk, body, body.pack)


async def opened(desk: TheDesk, body: bodies.TableChoices, pack: str | OwnPack | None) -> Json:
    rest = body.bots or {}, body.pace, body.advice, body.timer
    plan = Plan(body.players, body.options or {}, pack, *rest)
    return newly_opened(*await desk.tables.create(body.game, plan))


def newly_opened(live: LiveTable, token: str) -> Json:
    table = live.now.table
    seats = table.match.seats
    return Json({"id": table.id, "host_token": token, "invite": table.room.invite, "seats": seats})


@router.post(_TABLE + "/seats/{seat}", dependencies=A_MOVE)
async def take_seat(table_id: str, seat: str, body: bodies.Claim, desk: TheDesk) -> Json:
    live = await desk.tables.find(table_id)
    return Json({"token": await live.sit(body.invite, seat, body.name)})


@router.post(_TABLE + "/again", dependencies=A_MOVE)
async def play_again(
    body: bodies.PlayAgain, request: Request, visit: TheVisit, desk: TheDesk
) -> Json:
    """Open or join the one table that follows a finished game. Guests do, so it needs no key."""
    who = client(request)
    return Json(await again.join(desk.tables, *visit, lambda: desk.new_tables.spend(who)))


@router.get(_TABLE)
async def state(visit: TheVisit) -> Json:
    return Json(visit.state)


@router.get(_TABLE + "/summary")
async def summary(visit: TheVisit) -> Json:
    return Json(states.summary(visit.table, visit.state, visit.caller))


@router.get(_TABLE + "/guide")
async def guide(visit: TheVisit, desk: TheDesk) -> Json:
    """The game's reference for this match. It is public, and never changes."""
    return Json(await desk.tables.works.by_the_rules(visit.table.match.guide))


@router.get(_TABLE + "/log")
async def log(visit: TheVisit, desk: TheDesk, since: int = 0) -> Json:
    """The events after number `since`, as the seat may know them."""
    events = visit.table.match.events
    return Json(await desk.tables.works.by_the_rules(events, visit.caller.seat, since))


@router.get(_TABLE + "/recap", response_class=PlainTextResponse)
async def recap(visit: TheVisit, desk: TheDesk) -> Response:
    """The story so far, as the seat may know it."""
    table = visit.table
    text = await desk.tables.works.by_the_rules(table.match.recap, visit.caller.seat)
    return download(text, file_name(table, ".txt"), "text/plain")


@router.get(_TABLE + "/invite")
def invite(request: Request, visit: TheVisit, desk: TheDesk) -> Json:
    """The invite link, and its QR code as SVG."""
    table, settings = visit.table, desk.settings
    base = settings.shared_url or str(request.base_url).rstrip("/")
    url, svg = f"{base}/t/{table.id}#invite={table.room.invite}", io.BytesIO()
    segno.make_qr(url).save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False, nl=False)
    return Json(
        {"url": url, "qr": svg.getvalue().decode(), "sharing": settings.sharing or settings.proxied}
    )


@router.post(_TABLE + "/moves", dependencies=A_MOVE)
async def move(body: bodies.MoveRequest, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/forms", dependencies=A_MOVE)
async def form(body: bodies.FormRequest, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/actions", dependencies=A_MOVE)
async def seat_action(body: bodies.SeatAction, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/host", dependencies=A_MOVE)
async def host_action(body: bodies.HostAction, visit: TheVisit) -> Json:
    live, caller = visit
    caller.check_host()
    moment = await live.act(caller, body.apply, body.receipt(caller))
    return Json(moment.state(caller))
