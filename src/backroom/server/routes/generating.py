"""Generating a mission. Each call says how far it has got, and only the first starts it."""

from typing import Annotated

from fastapi import Header, Request

from backroom.engine.errors import did_you_mean
from backroom.engine.generating import new_spec, next_spec
from backroom.server import generating, requests
from backroom.server.dependencies import COUNTS_AS_MOVE, Access, Deps, client
from backroom.server.generating import Generation
from backroom.server.key import check_key
from backroom.server.responses import new_router
from backroom.tables.model.errors import Forbidden, NotFound

router = new_router("/api")


@router.post("/games/{name}/generate", dependencies=COUNTS_AS_MOVE)
async def generate_first(
    name: str,
    body: requests.NewMission,
    request: Request,
    deps: Deps,
    x_backroom_key: Annotated[str, Header()] = "",
) -> Generation:
    """The first mission of a run. To follow one with a random seed, send its `code`."""
    who, games = client(request), deps.tables.games
    check_key(request, deps.settings, deps.new_tables, who)
    if name not in games:
        raise NotFound(did_you_mean("game", name, games))
    spec = new_spec(games[name], body.seed, body.players, body.difficulty, body.code)
    return generating.ask(deps.jobs, games[name], spec, who, lambda: deps.new_tables.spend(who))


@router.post("/tables/{table_id}/generate", dependencies=COUNTS_AS_MOVE)
async def generate_next(
    body: requests.NextMission, request: Request, access: Access, deps: Deps
) -> Generation:
    """The mission that follows this table's. Any player may ask, so it needs no key."""
    if access.caller.role == "spectator":
        raise Forbidden("A player or the host can ask for that.")
    who, match = client(request), access.table.match
    spec = await deps.run_brief(request, next_spec, match)
    return generating.ask(deps.jobs, match.game, spec, who, lambda: deps.new_tables.spend(who))
