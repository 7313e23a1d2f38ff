"""Points a page at the versioned files, and has it fetch all its modules at once."""

import base64
import hashlib
import html
import json
import re
from typing import NamedTuple
from urllib.parse import urljoin

from backroom.server.assets.snapshot import Snapshot

_LINK = re.compile(r"""(\s(?:href|src)=)(["'])(.*?)\2""")
_MODULE = re.compile(r"""<script\b[^>]*\btype=["']?module\b[^>]*>""")


class Page(NamedTuple):
    body: bytes
    script_hash: str  # that of its import map, for its content security policy


def render(files: Snapshot, path: str, screen: str = "", games: bool = False) -> Page:
    """`screen` is a module that its script will import. `games` lists each game's modules in it."""
    text = files.texts[path].decode(errors="surrogateescape")

    def path_of(link: re.Match[str]) -> str:
        return urljoin(path, html.unescape(link[3]))

    def relocate(link: re.Match[str]) -> str:
        if link[3][:1] in ("", "#", "?"):
            return link[0]
        return f'{link[1]}"{html.escape(files.url(path_of(link)))}"'

    def relocated(part: str) -> str:
        return _LINK.sub(relocate, part)

    if not (first := _MODULE.search(text)):
        return Page(relocated(text).encode(errors="surrogateescape"), "")
    entries = [path_of(link) for tag in _MODULE.findall(text) for link in _LINK.finditer(tag)]
    modules = files.modules(*entries, screen)
    import_map = _json({"imports": _import_map(files)})
    added = [f'<script type="importmap">{import_map}</script>']
    added += [f'<link rel="modulepreload" href="{html.escape(files.url(x))}">' for x in modules]
    if games:
        lists = {
            start: [x for x in files.modules(f"{start}game.js") if x not in modules]
            for start in files.starts
            if start != "/static/"
        }
        added.append(f'<script type="application/json" id="game-modules">{_json(lists)}</script>')
    whole = relocated(text[: first.start()]) + "".join(added) + relocated(text[first.start() :])
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    return Page(whole.encode(errors="surrogateescape"), f"sha256-{digest}")


def _import_map(files: Snapshot) -> dict[str, str]:
    """Relative imports go through it too, and the prefix may itself be `/static`. So each
    versioned folder is also mapped to itself, which wins as the longer match."""
    moved = {start: files.url(start) for start in files.starts}
    return moved | {url: url for url in moved.values()}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
