"""What a seat or the host sends over HTTP: moves, forms and actions."""

from backroom.server.dependencies import COUNTS_AS_MOVE, Access
from backroom.server.responses import Json, new_router
from backroom.tables.commands.types import FormRequest, HostAction, MoveRequest, SeatAction

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post(_TABLE + "/moves", dependencies=COUNTS_AS_MOVE)
async def move(body: MoveRequest, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/forms", dependencies=COUNTS_AS_MOVE)
async def form(body: FormRequest, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/actions", dependencies=COUNTS_AS_MOVE)
async def seat_action(body: SeatAction, access: Access) -> Json:
    return Json(await access.request(body))


@router.post(_TABLE + "/host", dependencies=COUNTS_AS_MOVE)
async def host_action(body: HostAction, access: Access) -> Json:
    return Json(await access.host_request(body))
