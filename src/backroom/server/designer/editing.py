"""Edits that the designer's page asks for. They run in a worker process."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import PurePath

from msgspec import Struct

from backroom.engine import PackError, decoding
from backroom.engine.packs.changes import extends_name, short_pack, with_changes
from backroom.engine.packs.loader import pack_as_yaml
from backroom.engine.packs.paths import find_path
from backroom.engine.packs.workbook_reader import is_workbook
from backroom.engine.packs.yaml_reader import loose_key
from backroom.server.designer.own_pack import OwnPack
from backroom.tables.model.catalog import Games

_MOST_TRIES = 12  # places in one line that hold the old value
_CODING = re.compile(r"\A#.*coding[:=].*")


class TextFile(Struct):
    name: str
    text: str


def as_text(files: Mapping[str, bytes]) -> TextFile:
    name, data = next(iter(files.items()))
    if is_workbook(data):
        return TextFile(f"{PurePath(name).stem}.yaml", pack_as_yaml(data, name))
    text, _ = decoding.decode(data, name)
    return TextFile(name, _CODING.sub("", re.sub(r"\r\n?", "\n", text)))


def with_values(
    files: Mapping[str, bytes], games: Games, values: Mapping[str, int | str]
) -> list[TextFile]:
    """Each value is replaced where it is written. Failing that, a new file extends the pack."""
    own, edited = OwnPack.read(files, games), dict(files)
    with_changes(own.game, own.pack, values)  # to refuse what cannot be
    rest: dict[str, int | str] = {}
    for path, value in values.items():
        if found := _replaced(own, edited, path, value):
            own, edited = found
        else:
            rest[path] = value
    changed = [TextFile(name, x.decode()) for name, x in edited.items() if x != files[name]]
    if not rest:
        return changed
    note = f"This file changes {own.main}. Keep the two together."
    text = short_pack(own.game, own.pack, rest, base_name(own), note)
    return [TextFile(tuned_name(own.main, files), text), *changed]


def base_name(own: OwnPack) -> str:
    """What `extends` must say to name the pack's file."""
    return extends_name(own.game, PurePath(own.main))


def tuned_name(main: str, taken: Mapping[str, bytes]) -> str:
    stem = re.sub(r"-tuned(-[0-9]+)?$", "", re.sub(r"[^\w -]", "_", PurePath(main).stem))[:100]
    names = (f"{stem}-tuned{f'-{n}' * (n > 1)}.yaml" for n in count(1))
    return next(name for name in names if loose_key(name) not in map(loose_key, taken))


def _replaced(
    own: OwnPack, files: Mapping[str, bytes], path: str, value: int | str
) -> tuple[OwnPack, dict[str, bytes]] | None:
    """An edit counts only if the files then read as exactly the pack with that change."""
    at = find_path(own.game, own.pack, path)
    try:
        wanted = with_changes(own.game, own.pack, {path: value})
    except PackError:  # it is valid only with the other changes
        return None
    if wanted == own.pack:
        return own, dict(files)
    location = own.written(files).get(at.place)
    if location is None or location.source not in files:
        return None
    for text in _edits(files[location.source], location.number, str(at.value), str(value)):
        edited = {**files, location.source: text.encode()}
        if own.from_other(edited) == wanted:
            return own._replace(pack=wanted), edited
    return None


def _edits(data: bytes, number: int, old: str, new: str) -> Iterator[str]:
    """The text with each `old` of that line in turn made `new`."""
    try:
        lines = data.decode().split("\n")
    except UnicodeDecodeError:
        return
    for line in lines[number - 1 : number]:
        for found in list(re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", line))[:_MOST_TRIES]:
            changed = line[: found.start()] + new + line[found.end() :]
            yield "\n".join([*lines[: number - 1], changed, *lines[number:]])
