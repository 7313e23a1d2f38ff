"""The page's files: the shell, its shared modules, and each game's own (docs/page.md).

`/static/kit.js` is the file as it is. `/static/@VERSION/kit.js`, which pages use, is bundled,
compressed and cached for good.
"""

import os
from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from backroom.server import compression, guard
from backroom.server.assets import pages
from backroom.server.assets.snapshot import FRONT, MODULES, TABLE
from backroom.server.assets.store import Assets
from backroom.tables.model.catalog import Games

WEB = Path(__file__).parents[1] / "web"
FOR_GOOD = "max-age=31536000, immutable"
_SHELL = "/static/index.html"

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
    ".webmanifest": "application/manifest+json",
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


class Folder(Files):
    """Adds the versioned URLs, and prepares pages."""

    def __init__(self, assets: Assets, start: str, directories: Sequence[Path]) -> None:
        super().__init__()
        self.all_directories = [*directories]
        self._assets, self._start = assets, start

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        name = path.replace(os.sep, "/")
        version, _, rest = name.partition("/")
        if version.startswith("@") and rest:
            return await self._versioned(version[1:], rest, scope)
        if self._start + name == "/static/version.json":
            return JSONResponse({"version": (await self._assets.latest()).version})
        if name.endswith(".html"):
            return await _page(self._assets, scope, self._start + name)
        response = await super().get_response(path, scope)
        if self._start + name == "/static/service-worker.js":
            response.headers["Service-Worker-Allowed"] = f"{self._assets.prefix}/"
        return response

    async def _versioned(self, version: str, name: str, scope: Scope) -> Response:
        files, path = await self._assets.at(version), self._start + name
        if not files:
            raise HTTPException(404, "That file is from another version. Reload the page.")
        if path.endswith(".html"):
            return await _page(self._assets, scope, path)
        if path not in files.texts:
            response = await super().get_response(name, scope)
            response.headers["Cache-Control"] = FOR_GOOD
            return response
        request = Headers(scope=scope)
        coding = compression.coding_for(request)
        body = await self._assets.made(
            files, (path, coding), lambda: compression.compress(files.small(path), coding)
        )
        scope["inert"] = path.endswith((*MODULES, ".css"))
        headers = {"Content-Type": _TYPES[Path(name).suffix], "Cache-Control": FOR_GOOD}
        return compression.answer(request, body, coding, headers)


async def _page(assets: Assets, scope: Scope, path: str, screen: str = "") -> Response:
    files, request = await assets.latest(), Headers(scope=scope)
    if path not in files.texts:
        raise HTTPException(404)
    coding = compression.coding_for(request)

    def make() -> tuple[bytes, dict[str, str]]:
        body, script_hash = pages.render(files, path, screen)
        # With `no-cache`, Back or a restored tab would use an old copy unasked, and its old files.
        headers = {"Content-Type": _TYPES[".html"], "Cache-Control": "no-store"}
        headers["ETag"] = compression.etag(body)
        if script_hash:
            policy = guard.HEADERS["Content-Security-Policy"]
            headers["Content-Security-Policy"] = f"{policy}; script-src 'self' '{script_hash}'"
        return compression.compress(body, coding), headers

    body, headers = await assets.made(files, (path, screen, coding), make)
    return compression.answer(request, body, coding, headers)


def mount(app: FastAPI, games: Games, web: Path) -> None:
    folders = {"/static/": [web]}
    for name, game in games.items():
        folders[f"/games/{name}/"] = [game.folder / "web", WEB / "plain"]  # for files that it lacks
    assets = Assets(app.state.deps.settings.prefix, folders)

    async def front(request: Request) -> Response:
        return await _page(assets, request.scope, _SHELL, FRONT)

    async def table(request: Request) -> Response:
        return await _page(assets, request.scope, _SHELL, TABLE)

    async def designer(request: Request) -> Response:
        return await _page(assets, request.scope, "/static/designer/index.html")

    app.add_route("/designer", designer, include_in_schema=False)
    app.add_route("/", front, include_in_schema=False)
    app.add_route("/t/{table_id}", table, include_in_schema=False)
    for start, directories in folders.items():
        app.mount(start.removesuffix("/"), Folder(assets, start, directories))
