"""What is worked out only when it is asked: lookups, searches and files (docs/http.md)."""

from collections.abc import Callable
from itertools import islice
from pathlib import PurePosixPath
from typing import Annotated, Any, TypeVar

from fastapi import Query, Request, Response
from fastapi.responses import PlainTextResponse

from backroom.engine import NAME_LENGTH, AnyMatch, Event, did_you_mean
from backroom.engine.saves import log_parts
from backroom.server.dependencies import Access, Dependencies, Deps, TableAccess, client
from backroom.server.responses import JSON, LookupAnswer, attached, new_router, streamed
from backroom.tables.model.errors import NotFound
from backroom.tables.model.states import encode
from backroom.tables.runtime.transcript import Piece, in_pieces

T = TypeVar("T")

MOST_FOUND = 50

router = new_router("/api/tables/{table_id}")
_MEDIA_TYPES = {".md": "text/markdown", ".json": JSON, ".csv": "text/csv"}
_TEXT, _SCHEMAS = {"type": "string"}, {JSON: {"type": "object"}}
_FILE: dict[str, Any] = {
    "content": {kind: {"schema": _SCHEMAS.get(kind, _TEXT)} for kind in _MEDIA_TYPES.values()}
}


@router.get("/lookups/{topic}")
async def lookup(
    topic: str, request: Request, access: Access, deps: Deps
) -> Annotated[Response, LookupAnswer]:
    """The game's answer on one of its topics, as the seat may know it. The query is the topic's."""
    if topic not in (topics := access.table.match.game.topics):
        raise NotFound(did_you_mean("topic", topic, topics))

    def answer(match: AnyMatch, seat: str | None) -> list[Piece]:
        return in_pieces(encode(match.lookup(seat, topic, dict(request.query_params))))

    return streamed(await _read(request, access, deps, answer), deps.tables.context.priority)


@router.get("/log/search")
async def search(
    words: Annotated[str, Query(max_length=NAME_LENGTH)],
    request: Request,
    access: Access,
    deps: Deps,
    until: int | None = None,
) -> list[Event]:
    """The latest events up to number `until` whose line has all the words, newest first."""

    def find(match: AnyMatch, seat: str | None) -> list[Event]:
        return [*islice(log_parts.search(match, seat, words, until), MOST_FOUND)]

    return await _read(request, access, deps, find)


@router.get("/files/{name}", response_class=PlainTextResponse, responses={200: _FILE})
async def file(name: str, request: Request, access: Access, deps: Deps) -> Response:
    """One of the files that the game offers to the seat, or to a spectator."""

    def write(match: AnyMatch, seat: str | None) -> list[Piece]:
        files = match.game.files(match, seat) if seat else match.game.public_files(match)
        if name not in files:
            raise NotFound(did_you_mean("file", name, files))
        return in_pieces(files[name])

    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "text/plain")
    text = await _read(request, access, deps, write)
    return attached(streamed(text, deps.tables.context.priority, media_type), name)


async def _read(
    request: Request,
    access: TableAccess,
    deps: Dependencies,
    work: Callable[[AnyMatch, str | None], T],
) -> T:
    deps.lookups.spend(client(request))
    table = access.table
    queue = deps.tables.context.for_whole_log(table)
    return await queue.run(table.id, work, table.match, access.caller.seat)
