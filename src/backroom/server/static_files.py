"""The page's files: the shell, its shared modules, and each game's own."""

import os
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from backroom.tables.model.catalog import Games

WEB = Path(__file__).parents[1] / "web"

# Browsers run a module only under the right type, and the system's own table may be wrong: on
# Windows it comes from the registry, where `.js` is often text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Files(StaticFiles):
    """Browsers must ask whether their copy is still good, so an upgrade shows at once."""

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except (OSError, ValueError):  # Windows has many more names that no file can bear
            return "", None

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Cache-Control"] = "no-cache"
        if response.status_code == 200 and (kind := _TYPES.get(Path(full_path).suffix)):
            response.headers["Content-Type"] = kind
        return response


def mount(app: FastAPI, games: Games, web: Path) -> None:
    shared = Files(directory=web, check_dir=False)

    async def page(request: Request) -> Response:
        return await shared.get_response("index.html", request.scope)

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/t/{table_id}", page, include_in_schema=False)
    app.mount("/static", shared)
    for name, game in games.items():
        own = Files()
        own.all_directories = [game.folder / "web", WEB / "plain"]  # for the files that it lacks
        app.mount(f"/games/{name}", own)
