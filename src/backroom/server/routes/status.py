"""The server's health and settings."""

from backroom.server.dependencies import Deps
from backroom.server.responses import Health, ServerInfo, new_router

router = new_router()


@router.get("/healthz")
async def health() -> Health:
    return Health()


@router.get("/api/server")
async def about(deps: Deps) -> ServerInfo:
    return ServerInfo(needs_key=deps.settings.key is not None)
