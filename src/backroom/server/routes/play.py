"""What a seat or the host sends over HTTP: moves, forms and actions."""

from backroom.server import requests
from backroom.server.dependencies import COUNTS_AS_MOVE, Access
from backroom.server.responses import Json, new_router

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post(_TABLE + "/moves", dependencies=COUNTS_AS_MOVE)
async def move(body: requests.MoveRequest, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/forms", dependencies=COUNTS_AS_MOVE)
async def form(body: requests.FormRequest, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/actions", dependencies=COUNTS_AS_MOVE)
async def seat_action(body: requests.SeatAction, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/host", dependencies=COUNTS_AS_MOVE)
async def host_action(body: requests.HostAction, access: Access) -> Json:
    live, caller = access
    caller.check_host()
    snapshot = await live.act(caller, body.apply, body.receipt(caller))
    return Json(snapshot.state(caller))
