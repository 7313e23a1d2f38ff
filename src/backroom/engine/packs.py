"""Packs: a game's content as checked data, shipped by name or read from a file."""

import re
from collections.abc import Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.documents import Place, read_document
from backroom.engine.errors import BackroomError, PackError, unknown
from backroom.engine.forms import Choice, Field, read_text, read_values
from backroom.engine.game import AnyGame, Problem


@cache
def pack_names(game: AnyGame) -> tuple[str, ...]:
    """The packs that ship with a game."""
    return tuple(sorted(path.stem for path in (game.folder / "packs").glob("*.yaml")))


def load_pack(game: AnyGame, pack: str | PathLike[str] | None) -> Any:
    """A shipped pack by name, or else the file at that path."""
    if pack is None:
        pack = game.default_pack
    if isinstance(pack, str) and pack in pack_names(game):
        return _shipped(game, pack)
    try:
        with Path(pack).open("rb") as file:
            data = file.read(limits.PACK_BYTES + 1)
    except (FileNotFoundError, ValueError, TypeError):
        raise PackError(unknown("pack or file", pack, pack_names(game))) from None
    except OSError as error:
        raise PackError(f"Cannot read {pack}: {error.strerror}.") from None
    return read_pack(game, data, Path(pack).name)


@cache
def _shipped(game: AnyGame, name: str) -> Any:
    return read_pack(game, (game.folder / "packs" / f"{name}.yaml").read_bytes(), name)


def read_pack(game: AnyGame, data: bytes, source: str) -> Any:
    """Check a pack's text, and report each problem with its line."""
    document = read_document(data, source)
    problems: list[Problem] = []
    value = _fit(document.value, inspect.type_info(game.pack_type), (), problems)
    if not problems:
        pack = msgspec.convert(value, game.pack_type)
        problems.extend(game.pack_problems(pack))
        if not problems:
            return pack
    raise PackError("\n".join(document.at(*problem) for problem in problems[:50]))


def _fit(value: Any, kind: inspect.Type, place: Place, problems: list[Problem]) -> Any:
    """Turn text into what the type wants. msgspec alone would stop at the first problem."""
    label = repr(next((part for part in reversed(place) if isinstance(part, str)), "pack"))
    if isinstance(kind, inspect.UnionType):  # X | None
        return _fit(value, kind.types[0], place, problems)
    if isinstance(kind, inspect.StructType):
        if isinstance(value, dict):
            return dict(_fit_fields(value, kind, place, problems))
        problems.append((place, f"{label} must hold lines of the form `key: value`."))
    elif isinstance(kind, inspect.VarTupleType):
        items = value if isinstance(value, list) else [value]
        if len(items) < (kind.min_length or 0):
            problems.append((place, f"{label} needs at least {kind.min_length}, not {len(items)}."))
        if kind.max_length and len(items) > kind.max_length:
            problems.append((place, f"{label} takes at most {kind.max_length}, not {len(items)}."))
        return [_fit(item, kind.item_type, (*place, n), problems) for n, item in enumerate(items)]
    elif isinstance(value, str):
        try:
            return _scalar(value, kind, label)
        except BackroomError as error:
            problems.append((place, str(error)))
    else:
        problems.append((place, f"{label} must be a single value. Quote text that holds a colon."))
    return None


def _fit_fields(
    value: dict[str, Any], kind: inspect.StructType, place: Place, problems: list[Problem]
) -> Iterator[tuple[str, Any]]:
    fields = {field.encode_name: field for field in kind.fields}
    for key, item in value.items():
        if key in fields:
            yield key, _fit(item, fields[key].type, (*place, key), problems)
        else:
            problems.append(((*place, key), unknown("key", key, fields)))
    for key, field in fields.items():
        if field.required and key not in value:
            problems.append((place, f"{key!r} is missing."))


def _scalar(text: str, kind: inspect.Type, label: str) -> Any:
    if isinstance(kind, inspect.StrType):
        limit = kind.max_length or limits.NOTE_LENGTH
        if not text:
            raise BackroomError(f"{label} has an empty entry.")
        return read_text(label, text, limit, one_line=limit <= limits.NAME_LENGTH)
    if isinstance(kind, inspect.IntType):
        field = Field("value", label, "number", low=kind.ge or 0, high=kind.le or 10**6)
    elif isinstance(kind, inspect.LiteralType):
        choices = tuple(Choice(str(each), str(each)) for each in kind.values)
        field = Field("value", label, "choice", choices=choices)
        text = re.sub(r"[\s-]+", "_", text)
    elif isinstance(kind, inspect.BoolType):
        field = Field("value", label, "flag")
    else:
        raise TypeError(f"A pack cannot hold {kind}.")
    return read_values([field], {"value": text}, PackError)["value"]
