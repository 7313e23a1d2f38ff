"""The page's files as they were at one time, and the version that their contents give them."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from backroom.server.assets import links, stylesheets
from backroom.server.assets.bundles import Bundles

MODULES = (".js", ".mjs")
_TEXTS = (*MODULES, ".css", ".html", ".json", ".svg")
_HERE = Path(__file__).parent
# This code decides what is served, as much as the files do.
_CODE = hashlib.sha256(b"".join(x.read_bytes() for x in sorted(_HERE.glob("*.py")))).digest()
_PACKAGE = _HERE.parents[1]
# The shell's script imports one of these, by the page's URL.
FRONT, TABLE = "/static/front/front.js", "/static/table/screen.js"

# By the path that they are served under, such as "/static/". The first that has a file serves it.
Folders = Mapping[str, Sequence[Path]]
# Each file by its path, with its size and the time of its last change.
Listing = dict[str, tuple[Path, int, int]]


def list_files(folders: Folders) -> Listing:
    found: Listing = {}
    for start, each in folders.items():
        for folder in each:
            for name, file in _walk(folder, start):
                with suppress(OSError):  # an editor's temporary file may be gone by now
                    stat = file.stat()
                    found.setdefault(name, (file, stat.st_size, stat.st_mtime_ns))
    return found


def _walk(folder: Path, start: str, root: Path | None = None) -> Iterator[tuple[str, Path]]:
    """As with unversioned files, no link leads out of the folder."""
    root = root or folder.resolve()
    with suppress(OSError):
        for file in sorted(folder.iterdir()):
            if file.is_symlink() and not (file.is_file() and file.resolve().is_relative_to(root)):
                continue
            if file.is_dir():
                yield from _walk(file, f"{start}{file.name}/", root)
            elif not file.name.endswith(".d.ts"):
                yield start + file.name, file


@dataclass(frozen=True, eq=False)
class Snapshot:
    prefix: str
    starts: tuple[str, ...]
    own: tuple[str, ...]  # those of the starts whose files come with Backroom
    listing: Listing
    texts: dict[str, bytes]  # pictures and fonts stay on disk
    version: str

    @classmethod
    def read(cls, prefix: str, folders: Folders, listing: Listing) -> "Snapshot":
        digest, texts = hashlib.sha256(_CODE + prefix.encode()), {}
        for name, (file, _, _) in sorted(listing.items()):
            with suppress(OSError):
                content = file.read_bytes()
                digest.update(name.encode(errors="replace") + hashlib.sha256(content).digest())
                if name.endswith(_TEXTS):
                    texts[name] = content
        own = tuple(start for start, each in folders.items() if each[0].is_relative_to(_PACKAGE))
        return cls(prefix, tuple(folders), own, listing, texts, digest.hexdigest()[:12])

    def url(self, path: str) -> str:
        """Where a browser finds `path`. A file's URL carries the version, unless it is a page."""
        if not path.startswith("/") or path.startswith("//"):
            return path
        start = next((each for each in self.starts if path.startswith(each)), None)
        name = path.partition("#")[0].partition("?")[0]
        if start is None or name.endswith((".html", ".webmanifest")):
            return self.prefix + path
        return f"{self.prefix}{start}@{self.version}/{path.removeprefix(start)}"

    def small(self, path: str) -> bytes:
        """A text as it is served under its versioned URL."""
        if path.endswith(MODULES):
            return self.bundles.text(path)
        if path.endswith(".css"):
            sheets = {name: text for name, text in self.texts.items() if name.endswith(".css")}
            return stylesheets.bundle(path, sheets, self.url)
        return self.texts[path]

    @cached_property
    def bundles(self) -> Bundles:
        entries = [FRONT, TABLE, *(f"{start}game.js" for start in self.starts)]
        for path, text in self.texts.items():
            if path.endswith(".html"):
                entries += links.scripts(path, text.decode(errors="replace"))
        sources = {path: text for path, text in self.texts.items() if path.endswith(MODULES)}
        return Bundles(sources, entries, self.own, self.url)
