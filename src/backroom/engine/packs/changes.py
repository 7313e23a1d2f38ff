"""Changes values of a loaded pack, by writing the short pack that extends it and merging that.

So `--set` and the short pack that it stands for cannot disagree.
"""

import os
from collections.abc import Mapping
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import inspect

from backroom.engine.errors import PackError
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import bases, checked, pack_names, resolve
from backroom.engine.packs.paths import REMOVE, PackPath, children, find_path, root_of
from backroom.engine.packs.type_info import default_of, fields_of, is_named_list, is_single
from backroom.engine.packs.typed_values import read_value, shown
from backroom.engine.packs.yaml_reader import Document, Location, as_key, loose_key, read_document
from backroom.engine.packs.yaml_writer import as_written, write_yaml

Changes = Mapping[str, Any]  # from a path to its new value, or to that value as it would be typed
_Edits = list[tuple[PackPath, Any]]  # each value as written, or None to clear it
_MOST_TRIED = 20  # changes, one by one, to find the cause of a refusal


def with_changes(game: AnyGame, pack: Any, changes: Changes | None) -> Any:
    """A new pack with these values, checked as a file is. Raises `PackError`, naming the change."""
    if not changes:
        return pack
    edits = _edits(game, pack, changes)
    try:
        return _merged(game, pack, edits)
    except PackError:
        for edit in edits[:_MOST_TRIED] if len(edits) > 1 else ():
            _merged(game, pack, [edit])  # to name the one at fault, if one is by itself
        raise


def short_pack(game: AnyGame, pack: Any, changes: Changes, extends: str, note: str = "") -> str:
    """The text of a pack with these changes, which `extends` the one given. `note` heads it."""
    comment = "".join(f"# {' '.join(line.split())}".rstrip() + "\n" for line in note.splitlines())
    printable = "".join(x if x.isprintable() or x == "\n" else " " for x in comment)
    return printable + _text(game, pack, _edits(game, pack, changes), extends)


def extends_name(
    game: AnyGame, pack: str | PathLike[str] | None, out: str | PathLike[str] | None = None
) -> str:
    """What `extends` must say to name this pack from the file `out`, or from one beside it."""
    if pack is None or (isinstance(pack, str) and pack in pack_names(game)):
        return pack or game.default_pack
    name = Path(pack).name
    if out is not None:
        whole = Path(pack).parent.resolve() / name
        try:
            name = Path(os.path.relpath(whole, Path(out).parent.resolve())).as_posix()
        except ValueError:  # on another drive
            name = whole.as_posix()
    return f"./{name}" if as_key(name) in map(as_key, bases(game)) else name


def _edits(game: AnyGame, pack: Any, changes: Changes) -> _Edits:
    if not isinstance(changes, Mapping):
        raise PackError("Give the changes as a mapping from each path to its value.")
    edits: _Edits = []
    for path, value in changes.items():
        at = find_path(game, pack, path)
        edits.append((at, read_value(at, value)))
    for outer, inner in pairwise(sorted((at for at, _ in edits), key=_in_order)):
        if outer.place == inner.place:
            raise PackError(f"{inner.text} is set twice. Keep one of the two.")
        if outer.place == inner.place[: len(outer.place)]:
            raise PackError(f"{outer.text} and {inner.text} overlap. Set one of the two.")
    return edits


def _in_order(at: PackPath) -> list[str]:
    """Sorted by this, a path comes just before those under it."""
    return [str(part) for part in at.place]


def _merged(game: AnyGame, pack: Any, edits: _Edits) -> Any:
    said = ", ".join(f"{at.text}={shown(value)}" for at, value in edits[:_MOST_TRIED])
    name, location = getattr(pack, "name", "the pack"), Location(f"With {said}", 0, "")
    document = read_document(_text(game, pack, edits, name), "The change", literal=True)
    document = document._replace(lines=dict.fromkeys(document.lines, location))
    base = Document(name, as_written(pack), {})
    return checked(game.pack_type, resolve(game, document, {}, base), game.pack_problems)


def _text(game: AnyGame, pack: Any, edits: _Edits, extends: str) -> str:
    return write_yaml({"game": game.name, "extends": extends} | _keys(root_of(game, pack), edits))


def _within(at: PackPath, edits: _Edits) -> _Edits:
    return [edit for edit in edits if edit[0].place[: len(at.place)] == at.place]


def _keys(at: PackPath, edits: _Edits) -> dict[str, Any]:
    """What a pack must say to make these edits to the keys of a value that it inherits."""
    own: dict[str, Any] = {}
    for child in children(at):
        if not (inner := _within(child, edits)):
            continue
        key, is_set = str(child.place[-1]), inner[0][0].place == child.place
        if not is_set and _can_merge(child):
            own[key] = _keys(child, inner) if fields_of(child.kind) else _entries(child, inner)
        elif (whole := _whole(child, inner)) is None:
            own.setdefault("without", []).append(key)
        else:
            own[key] = whole
            would_merge = is_named_list(child.kind) or isinstance(whole, dict)
            if would_merge and child.value:
                own.setdefault("replace", []).append(key)
    return own


def _can_merge(at: PackPath) -> bool:
    """Whether the base pack surely spells it out, so that an edit can inherit the rest."""
    if at.value is None or at.field is None:
        return False
    if at.value == default_of(at.field) and as_written(at.value):
        return False
    if is_named_list(at.kind):
        return all("name" in as_written(entry) for entry in at.value)
    return isinstance(at.kind, inspect.StructType)


def _entries(at: PackPath, edits: _Edits) -> list[dict[str, Any]]:
    changed = []
    for n, entry in enumerate(children(at)):
        if not (inner := _within(entry, edits)):
            continue
        own: dict[str, Any] = {"name": entry.value.name}
        same = [k for k, x in enumerate(at.value) if loose_key(x.name) == loose_key(own["name"])]
        if len(same) > 1:
            own["which"] = str(same.index(n) + 1)
        keys = {REMOVE: "true"} if _is_removed(entry, inner) else _keys(entry, inner)
        changed.append(own | {"rename" if k == "name" else k: v for k, v in keys.items()})
    return changed


def _whole(at: PackPath, edits: _Edits) -> Any:
    """A value in full, with these edits made."""
    if not edits:
        return None if at.value is None else as_written(at.value)
    if edits[0][0].place == at.place or is_single(at.kind):
        return edits[0][1]
    if isinstance(at.kind, inspect.VarTupleType):
        kept = (x for x in children(at) if not _is_removed(x, edits))
        return [item for x in kept if (item := _whole(x, _within(x, edits))) is not None]
    keys: dict[str, Any] = as_written(at.value or {})
    if isinstance(at.kind, inspect.DictType):
        keys |= {str(path.place[-1]): value for path, value in edits}
    else:
        keys |= {str(x.place[-1]): _whole(x, e) for x in children(at) if (e := _within(x, edits))}
    return {key: value for key, value in keys.items() if value is not None}


def _is_removed(entry: PackPath, edits: _Edits) -> bool:
    place = (*entry.place, REMOVE)
    return any(at.place == place and at.field is None and x == "true" for at, x in edits)
