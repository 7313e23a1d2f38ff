"""The installed games: what there is to choose, and their tools."""

from fastapi import Request, Response

from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.server import requests
from backroom.server.dependencies import A_MOVE, TheDesk, client
from backroom.server.responses import Json, new_router
from backroom.tables.model import catalog
from backroom.tables.model.errors import NotFound, running_the_rules
from backroom.tables.runtime import worker_jobs

router = new_router()


@router.get("/api/games")
async def list_games(desk: TheDesk) -> Json:
    """The installed games, and what there is to choose when opening a table."""

    def offers() -> list[catalog.GameOffer]:
        return [catalog.offer(game) for game in desk.tables.games.values()]

    return Json(await desk.offers.get(None, lambda: desk.tables.works.brief.run(None, offers)))


@router.get("/api/games/{name}/seats")
async def list_seats(
    name: str, request: Request, desk: TheDesk, players: int | None = None
) -> Json:
    """The seats for this many players. Any other query parameter is one of the game's options."""
    options = {key: value for key, value in request.query_params.items() if key != "players"}
    game = game_named(desk, name)
    return Json(await desk.briefly(request, catalog.seats_for, game, players, options))


@router.post("/api/games/{name}/tools/{tool}", dependencies=A_MOVE)
async def use_tool(
    name: str, tool: str, body: requests.ToolRequest, request: Request, desk: TheDesk
) -> Response:
    """A question for a game that needs no table, such as the referee's."""
    if tool not in (tools := (game := game_named(desk, name)).tools()):
        raise NotFound(unknown("tool", tool, tools))
    async with desk.tools.turn(client(request)):
        with running_the_rules():
            answer = await desk.tables.works.workers.run(
                worker_jobs.use_tool, game, tool, body.text
            )
    return Response(answer, media_type=Json.media_type)


def game_named(desk: TheDesk, name: str) -> AnyGame:
    if name not in desk.tables.games:
        raise NotFound(unknown("game", name, desk.tables.games))
    return desk.tables.games[name]
