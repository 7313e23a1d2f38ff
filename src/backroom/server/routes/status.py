"""The server's health and settings."""

from backroom.server.dependencies import Deps
from backroom.server.responses import Json, new_router

router = new_router()


@router.get("/healthz")
async def health() -> Json:
    return Json({"ok": True})


@router.get("/api/server")
async def about(deps: Deps) -> Json:
    return Json({"needs_key": deps.settings.key is not None})
