"""Maps errors to HTTP statuses, each with one sentence for the player."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from backroom.engine import BackroomError, SaveError
from backroom.server.rate_limits import TooFast
from backroom.server.responses import Refusal
from backroom.tables.model.errors import (
    Conflict,
    DiskFull,
    Forbidden,
    NotFound,
    RulesFailed,
    StorageError,
    UnknownToken,
)
from backroom.tables.runtime.feed import FellBehind
from backroom.tables.runtime.worker_pool import WorkerLost

log = logging.getLogger(__name__)


class TooSlow(BackroomError):
    """A socket was opened, and no token came."""


_STATUSES: dict[type[BackroomError], int] = {
    UnknownToken: 401,
    Forbidden: 403,
    NotFound: 404,
    FellBehind: 408,
    TooSlow: 408,
    Conflict: 409,
    TooFast: 429,
    WorkerLost: 503,
    SaveError: 409,  # a stored table's. A file that is sent and is damaged gives 422
    BackroomError: 422,
}


def explain(error: Exception) -> tuple[int, str]:
    """The status and the reason to give a client. A bug's own message could hold a secret."""
    if isinstance(error, ValidationError | RequestValidationError):
        return 422, _malformed(error.errors())
    if isinstance(error, ClientDisconnect):
        return 400, "The request was cut short."
    if isinstance(error, StorageError):
        log.error("%s", error)
        if isinstance(error, DiskFull):
            return 503, str(error)
        return 503, "The server cannot use its database just now. Try again in a moment."
    if isinstance(error, RulesFailed):
        log.error("A game’s rules failed.", exc_info=error)
    elif isinstance(error, SaveError):
        log.error("A table could not be opened: %s", error, exc_info=error.__cause__)
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, str(error)
    log.error("A request failed.", exc_info=error)
    return 500, "Something went wrong on the server, so nothing was changed. Its log has the cause."


async def respond(request: Request, error: Exception) -> JSONResponse:
    return response(error)


def response(error: Exception) -> JSONResponse:
    status, detail = explain(error)
    headers = {}
    if isinstance(error, UnknownToken):
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooFast):
        headers["Retry-After"] = str(error.seconds)
    return JSONResponse(Refusal(detail=detail), status, headers)


def _malformed(problems: Sequence[Mapping[str, Any]]) -> str:
    """The first problem and its place, but never the input, which may hold a token."""
    problem = problems[0]
    if problem["type"] == "json_invalid":
        return "The request is not valid JSON."
    names = [part for part in problem["loc"] if isinstance(part, str) and part.isidentifier()]
    place = ".".join(name[:80] for name in names if name not in ("body", "query", "str", "int"))
    if not place and problem["type"] in ("missing", "model_type", "model_attributes_type"):
        return "The request must be a JSON object, sent as application/json."
    reason = problem["msg"][:200].encode(errors="replace").decode()
    return f"The request is malformed{f' at {place!r}' if place else ''}: {reason}."
