"""The JSON routes (docs/http.md). They check tokens and rates; the tables do the rest."""

import io

import segno
from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.server import bodies
from backroom.server.answers import Json, attached, file_name, new_router, streamed
from backroom.server.desk import A_MOVE, OPENING, TheDesk, TheVisit, client
from backroom.tables import again, games, jobs, states
from backroom.tables.changes import OwnPack, Plan
from backroom.tables.errors import NotFound, running_the_rules

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.get("/healthz")
async def health() -> Json:
    return Json({"ok": True})


@router.get("/api/games")
async def list_games(desk: TheDesk) -> Json:
    """The installed games, and what there is to choose when opening a table."""

    def offers() -> list[games.GameOffer]:
        return [games.offer(game) for game in desk.tables.games.values()]

    return Json(await desk.offers.get(None, lambda: desk.tables.works.brief.run(None, offers)))


@router.get("/api/games/{name}/seats")
async def list_seats(
    name: str, request: Request, desk: TheDesk, players: int | None = None
) -> Json:
    """The seats for this many players. Any other query parameter is one of the game's options."""
    options = {key: value for key, value in request.query_params.items() if key != "players"}
    game = game_named(desk, name)
    return Json(await desk.briefly(request, games.seats_for, game, players, options))


@router.post("/api/games/{name}/tools/{tool}", dependencies=A_MOVE)
async def use_tool(
    name: str, tool: str, body: bodies.ToolRequest, request: Request, desk: TheDesk
) -> Response:
    """A question for a game that needs no table, such as the referee's."""
    if tool not in (tools := (game := game_named(desk, name)).tools()):
        raise NotFound(unknown("tool", tool, tools))
    async with desk.tools.turn(client(request)):
        with running_the_rules():
            answer = await desk.tables.works.workers.run(jobs.use_tool, game, tool, body.text)
    return Response(answer, media_type=Json.media_type)


def game_named(desk: TheDesk, name: str) -> AnyGame:
    if name not in desk.tables.games:
        raise NotFound(unknown("game", name, desk.tables.games))
    return desk.tables.games[name]


@router.post("/api/tables", dependencies=OPENING)
async def open_table(body: bodies.NewTable, request: Request, desk: TheDesk) -> Json:
    async with desk.opening.turn(client(request)):
        return await opened(desk, body, body.pack)


async def opened(desk: TheDesk, body: bodies.TableChoices, pack: str | OwnPack | None) -> Json:
    rest = body.bots or {}, body.pace, body.advice, body.timer
    plan = Plan(body.players, body.options or {}, pack, *rest)
    live, token = await desk.tables.create(body.game, plan)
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
