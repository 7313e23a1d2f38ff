"""Points a page at the versioned files, and has it fetch all its modules at once."""

import base64
import hashlib
import html
import json
from typing import NamedTuple

from backroom.server.assets import links
from backroom.server.assets.snapshot import TABLE, Snapshot


class Page(NamedTuple):
    body: bytes
    script_hash: str  # that of its import map, for its content security policy


def render(files: Snapshot, path: str, screen: str = "") -> Page:
    """`screen` is a module that its script will import. A table's lists each game's too."""
    source = files.texts[path].decode(errors="surrogateescape")
    text = links.relocated(path, source, files.url)
    if not (first := links.MODULE_SCRIPT.search(text)):
        return Page(text.encode(errors="surrogateescape"), "")
    modules = files.bundles.needed(*links.scripts(path, source), screen)
    import_map = _json({"imports": _import_map(files)})
    added = [f'<script type="importmap">{import_map}</script>']
    added += [f'<link rel="modulepreload" href="{html.escape(files.url(x))}">' for x in modules]
    if screen == TABLE:
        lists = {
            start: [x for x in files.bundles.needed(f"{start}game.js") if x not in modules]
            for start in files.starts
            if start != "/static/"
        }
        added.append(f'<script type="application/json" id="game-modules">{_json(lists)}</script>')
    whole = text[: first.start()] + "".join(added) + text[first.start() :]
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    return Page(whole.encode(errors="surrogateescape"), f"sha256-{digest}")


def _import_map(files: Snapshot) -> dict[str, str]:
    """Relative imports go through it too, and the prefix may itself be `/static`. So each
    versioned folder is also mapped to itself, which wins as the longer match."""
    moved = {start: files.url(start) for start in files.starts}
    return moved | {url: url for url in moved.values()}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
