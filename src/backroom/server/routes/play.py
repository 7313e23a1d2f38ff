"""What a seat or the host sends over HTTP: moves, forms and actions."""

from backroom.server import requests
from backroom.server.dependencies import A_MOVE, TheVisit
from backroom.server.responses import Json, new_router

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post(_TABLE + "/moves", dependencies=A_MOVE)
async def move(body: requests.MoveRequest, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/forms", dependencies=A_MOVE)
async def form(body: requests.FormRequest, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/actions", dependencies=A_MOVE)
async def seat_action(body: requests.SeatAction, visit: TheVisit) -> Json:
    return Json(await visit.request(body))


@router.post(_TABLE + "/host", dependencies=A_MOVE)
async def host_action(body: requests.HostAction, visit: TheVisit) -> Json:
    live, caller = visit
    caller.check_host()
    moment = await live.act(caller, body.apply, body.receipt(caller))
    return Json(moment.state(caller))
