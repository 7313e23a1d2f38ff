"""What a seat or the host sends over HTTP: moves, forms and actions."""

from backroom.server.dependencies import COUNTS_AS_MOVE, Access
from backroom.server.responses import new_router
from backroom.tables.commands.types import FormRequest, HostAction, MoveRequest, SeatAction
from backroom.tables.model.states import State

router = new_router()
_TABLE = "/api/tables/{table_id}"


@router.post(_TABLE + "/moves", dependencies=COUNTS_AS_MOVE)
async def move(body: MoveRequest, access: Access) -> State:
    """Make a move, as the answer to the seat's question."""
    return await access.request(body)


@router.post(_TABLE + "/forms", dependencies=COUNTS_AS_MOVE)
async def form(body: FormRequest, access: Access) -> State:
    """Submit one of the seat's open forms."""
    return await access.request(body)


@router.post(_TABLE + "/actions", dependencies=COUNTS_AS_MOVE)
async def seat_action(body: SeatAction, access: Access) -> State:
    """Act at the table, outside the game's rules: undo, vote, chat and so on."""
    return await access.request(body)


@router.post(_TABLE + "/host", dependencies=COUNTS_AS_MOVE)
async def host_action(body: HostAction, access: Access) -> State:
    """Manage the seats and the settings."""
    return await access.host_request(body)
