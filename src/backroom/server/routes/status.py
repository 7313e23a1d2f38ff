"""The server's health and settings."""

from fastapi import Request

from backroom.server.dependencies import Deps
from backroom.server.key import needs_key
from backroom.server.responses import Health, ServerInfo, new_router

router = new_router()


@router.get("/healthz")
async def health() -> Health:
    return Health()


@router.get("/api/server")
async def about(request: Request, deps: Deps) -> ServerInfo:
    return ServerInfo(needs_key=needs_key(request, deps.settings))
