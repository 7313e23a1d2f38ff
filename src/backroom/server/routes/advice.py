"""The routes for advice, and for reviewing a finished game (docs/http.md)."""

from fastapi import Request

from backroom.bots.review import Review
from backroom.server import requests
from backroom.server.dependencies import COUNTS_AS_MOVE, OPENS_TABLE, Access, Deps, client
from backroom.server.responses import new_router
from backroom.tables.services.advice import SeatAdvice
from backroom.tables.services.review import ContinuedTable, Position

router = new_router("/api/tables/{table_id}")


@router.get("/advice")
async def advice(request: Request, access: Access, deps: Deps) -> SeatAdvice:
    """The seat's best few moves, while it is asked. The chances are estimates."""
    return await deps.adviser.advise(*access, lambda: deps.advice_rate.spend(client(request)))


@router.get("/review")
async def review(request: Request, access: Access, deps: Deps) -> Review:
    """How the seat's chance moved, and the turning points, once the game is over."""
    now, who = access.live.now, client(request)
    return await deps.reviews.review(now, access.caller, lambda: deps.advice_rate.spend(who))


@router.get("/positions/{number}", dependencies=COUNTS_AS_MOVE)
async def position(number: int, access: Access, deps: Deps) -> Position:
    """What the seat saw at one point of a finished game."""
    return await deps.reviews.position(access.live.now, access.caller, number)


@router.post("/play-on", dependencies=OPENS_TABLE)
async def play_on(body: requests.PlayOn, access: Access, deps: Deps) -> ContinuedTable:
    """Open a new table at one point of a finished game."""
    continued = await deps.reviews.play_on(access.live.now, access.caller, body.position)
    await deps.tables.find(continued.id)  # loading it starts its bots
    return continued
