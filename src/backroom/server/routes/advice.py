"""The routes for advice, and for looking back on a finished game (docs/http.md)."""

from fastapi import Request

from backroom.server import requests
from backroom.server.dependencies import A_MOVE, OPENING, TheDesk, TheVisit, client
from backroom.server.responses import Json, new_router

router = new_router("/api/tables/{table_id}")


@router.get("/advice")
async def advice(request: Request, visit: TheVisit, desk: TheDesk) -> Json:
    """The seat's best few moves, while it is asked. The chances are estimates."""
    return Json(await desk.adviser.advise(*visit, lambda: desk.thoughts.spend(client(request))))


@router.get("/review")
async def review(request: Request, visit: TheVisit, desk: TheDesk) -> Json:
    """How the seat's chance moved, and the turning points, once the game is over."""
    now, who = visit.live.now, client(request)
    return Json(await desk.hindsight.review(now, visit.caller, lambda: desk.thoughts.spend(who)))


@router.get("/positions/{number}", dependencies=A_MOVE)
async def position(number: int, visit: TheVisit, desk: TheDesk) -> Json:
    """What the seat saw at one point of a finished game."""
    return Json(await desk.hindsight.position(visit.live.now, visit.caller, number))


@router.post("/play-on", dependencies=OPENING)
async def play_on(body: requests.PlayOn, visit: TheVisit, desk: TheDesk) -> Json:
    """Open a new table at one point of a finished game."""
    sequel = await desk.hindsight.play_on(visit.live.now, visit.caller, body.position)
    await desk.tables.find(sequel.id)  # which sets its bots going
    return Json(sequel)
