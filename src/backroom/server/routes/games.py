"""The installed games: what there is to choose, and their tools."""

from fastapi import Request, Response

from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.server import requests
from backroom.server.dependencies import COUNTS_AS_MOVE, Deps, client
from backroom.server.responses import Json, new_router
from backroom.tables.model import catalog
from backroom.tables.model.errors import NotFound, catch_rule_errors
from backroom.tables.runtime import worker_jobs

router = new_router()


@router.get("/api/games")
async def list_games(deps: Deps) -> Json:
    """The installed games, and what there is to choose when opening a table."""

    def offers() -> list[catalog.GameOffer]:
        return [catalog.offer(game) for game in deps.tables.games.values()]

    return Json(await deps.offers.get(None, lambda: deps.tables.context.brief.run(None, offers)))


@router.get("/api/games/{name}/seats")
async def list_seats(name: str, request: Request, deps: Deps, players: int | None = None) -> Json:
    """The seats for this many players. Any other query parameter is one of the game's options."""
    options = {key: value for key, value in request.query_params.items() if key != "players"}
    game = game_named(deps, name)
    return Json(await deps.briefly(request, catalog.seats_for, game, players, options))


@router.post("/api/games/{name}/tools/{tool}", dependencies=COUNTS_AS_MOVE)
async def use_tool(
    name: str, tool: str, body: requests.ToolRequest, request: Request, deps: Deps
) -> Response:
    """A question for a game that needs no table, such as the referee's."""
    if tool not in (tools := (game := game_named(deps, name)).tools()):
        raise NotFound(unknown("tool", tool, tools))
    async with deps.tools.turn(client(request)):
        with catch_rule_errors():
            answer = await deps.tables.context.workers.run(
                worker_jobs.use_tool, game, tool, body.text
            )
    return Response(answer, media_type=Json.media_type)


def game_named(deps: Deps, name: str) -> AnyGame:
    if name not in deps.tables.games:
        raise NotFound(unknown("game", name, deps.tables.games))
    return deps.tables.games[name]
