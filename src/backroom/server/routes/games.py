"""The installed games: their options, seats, pack schemas and tools."""

from typing import Annotated, Any, Literal

from fastapi import Request, Response

from backroom.engine import Data, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs import json_schema
from backroom.engine.packs.loader import starter
from backroom.server import requests
from backroom.server.dependencies import COUNTS_AS_MOVE, Deps, client
from backroom.server.key import check_key
from backroom.server.responses import JSON, download, new_router
from backroom.tables.model import catalog
from backroom.tables.model.errors import NotFound, catch_rule_errors
from backroom.tables.runtime import worker_jobs

TOOL_TIME_LIMIT = 20.0  # seconds

router = new_router()
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_STARTER: dict[int | str, Any] = {
    200: {
        "content": {
            "application/yaml": {"schema": {"type": "object"}},
            _XLSX: {"schema": {"type": "string"}},
        }
    }
}


@router.get("/api/games")
async def list_games(deps: Deps) -> list[catalog.GameOffer]:
    """The installed games, and what there is to choose when opening a table."""

    def offers() -> list[catalog.GameOffer]:
        return [catalog.offer(game) for game in deps.tables.games.values()]

    return await deps.offers.get(None, lambda: deps.tables.context.brief.run(None, offers))


@router.get("/api/games/{name}/seats")
async def list_seats(
    name: str, request: Request, deps: Deps, players: int | None = None
) -> list[catalog.SeatOffer]:
    """The seats for this many players. Any other query parameter is one of the game's options."""
    options = {key: value for key, value in request.query_params.items() if key != "players"}
    game = game_named(deps, name)
    return await deps.run_brief(request, catalog.seats_for, game, players, options)


@router.get("/api/games/{name}/schema")
async def schema(name: str, request: Request, deps: Deps, kind: str = "pack") -> Data:
    """The JSON Schema of the game's packs, or of another kind of its files."""
    try:
        return await deps.run_brief(request, json_schema.schema, game_named(deps, name), kind)
    except SetupError as error:
        raise NotFound(str(error)) from None


@router.get("/api/games/{name}/starter", response_class=Response, responses=_STARTER)
async def starter_pack(
    name: str, request: Request, deps: Deps, format: Literal["yaml", "xlsx"] = "yaml"
) -> Response:
    """A pack to start from, as a download."""
    game = game_named(deps, name)
    if format == "xlsx":
        made = deps.workbooks.get(name, lambda: deps.run_brief(request, _workbook, game))
        return download(await made, f"my-{game.name}.xlsx", _XLSX)
    return download(
        await deps.run_brief(request, starter, game), f"my-{game.name}.yaml", "application/yaml"
    )


def _workbook(game: AnyGame) -> bytes:
    from backroom.engine.packs.pack_workbook_writer import starter_workbook

    return starter_workbook(game)


@router.post("/api/games/{name}/tools/{tool}", dependencies=COUNTS_AS_MOVE)
async def use_tool(
    name: str, tool: str, body: requests.ToolRequest, request: Request, deps: Deps
) -> Annotated[Response, Data]:
    """Run one of a game's tools, such as the referee. It needs no table."""
    if deps.settings.tunnel_port is not None:
        check_key(request, deps.settings, deps.new_tables, client(request), "Using a game’s tool")
    if tool not in (tools := (game := game_named(deps, name)).tools()):
        raise NotFound(did_you_mean("tool", tool, tools))
    async with deps.tools.turn(client(request)):
        with catch_rule_errors():
            answer = await deps.tables.context.workers.run(
                worker_jobs.use_tool, game, tool, body.text, seconds=TOOL_TIME_LIMIT
            )
    return Response(answer, media_type=JSON)


def game_named(deps: Deps, name: str) -> AnyGame:
    if name not in deps.tables.games:
        raise NotFound(did_you_mean("game", name, deps.tables.games))
    return deps.tables.games[name]
