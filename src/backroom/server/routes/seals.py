"""The routes that open a GM's sealed notes. They also take a token whose seat has been taken."""

from backroom.server import requests
from backroom.server.dependencies import COUNTS_AS_MOVE, BearerToken, Deps
from backroom.server.responses import new_router
from backroom.tables.commands import seals
from backroom.tables.commands.types import AnswerSeal
from backroom.tables.model.tokens import hash_token
from backroom.tables.runtime.live_table import LiveTable

router = new_router("/api/tables/{table_id}/seals")


@router.get("")
async def list_seals(table_id: str, token: BearerToken, deps: Deps) -> list[seals.SealPart]:
    """This token's role in each seal."""
    live = await _admit(deps, table_id, token)
    return seals.parts(live.now.table, hash_token(token))


@router.post("/{seal}", dependencies=COUNTS_AS_MOVE)
async def answer_seal(
    table_id: str, seal: int, body: requests.SealAnswer, token: BearerToken, deps: Deps
) -> list[seals.SealPart]:
    """Ask for a seal to be opened, agree to that, or refuse."""
    live, token_hash = await _admit(deps, table_id, token), hash_token(token)
    holds = [hash_token(each) for each in body.holding]
    now = await live.change(AnswerSeal(seal, token_hash, body.answer, holds))
    return seals.parts(now.table, token_hash)


async def _admit(deps: Deps, table_id: str, token: str) -> LiveTable:
    live = await deps.tables.find(table_id)
    if not seals.parts(live.now.table, hash_token(token)):
        await live.identify(token)
    return live
