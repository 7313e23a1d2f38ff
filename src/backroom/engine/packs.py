"""Packs: a game's content as checked data, shipped by name or read from a file."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.documents import Document, Place, read_document
from backroom.engine.errors import BackroomError, PackError, unknown
from backroom.engine.forms import Choice, Field, read_text, read_values
from backroom.engine.game import AnyGame, Problem

T = TypeVar("T")

_LARGEST_NUMBER = 10**6  # where a pack's type names no limit
_PROBLEMS_SHOWN = 50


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
        if isinstance(pack, PathLike) or re.search(r"[./\\]", str(pack)):
            raise PackError(f"There is no file {str(pack)[-400:]!r}.") from None
        raise PackError(unknown("pack or file", pack, pack_names(game))) from None
    except OSError as error:
        raise PackError(f"Cannot read {pack}: {error.strerror}.") from None
    return read_pack(game, data, Path(pack).name)


@cache
def _shipped(game: AnyGame, name: str) -> Any:
    return read_pack(game, (game.folder / "packs" / f"{name}.yaml").read_bytes(), name)


def read_pack(game: AnyGame, data: bytes, source: str) -> Any:
    """Check a pack's text, and report each problem with its line."""
    document = _extended(game, read_document(data, source))
    return read_as(game.pack_type, document, game.pack_problems)


def _extended(game: AnyGame, document: Document) -> Document:
    """With `extends: NAME`, the keys that a pack leaves out come from a shipped pack or part."""
    if not isinstance(document.value, dict) or "extends" not in document.value:
        return document
    own = dict(document.value)
    name = str(own.pop("extends")).lower()
    files = {path.stem: path for path in sorted((game.folder / "packs").rglob("*.yaml"))}
    if name not in files:
        raise PackError(document.at(("extends",), unknown("shipped pack", name, files)))
    base = _extended(game, read_document(files[name].read_bytes(), name))
    return document._replace(value=base.value | own)


def read_as(kind: type[T], document: Document, check: Callable[[T], Iterable[Problem]]) -> T:
    """A document as a struct that passes `check`, or else an error with every problem's line."""
    problems: list[Problem] = []
    value = _fit(document.value, inspect.type_info(kind), (), problems)
    if not problems:
        made = msgspec.convert(value, kind)
        problems.extend(check(made))
        if not problems:
            return made
    raise PackError("\n".join(document.at(*problem) for problem in problems[:_PROBLEMS_SHOWN]))


def _fit(value: Any, kind: inspect.Type, place: Place, problems: list[Problem]) -> Any:
    """Turn text into what the type wants. msgspec alone would stop at the first problem."""
    if len(problems) >= _PROBLEMS_SHOWN:
        return None
    label = repr(next((part for part in reversed(place) if isinstance(part, str)), "pack"))
    if isinstance(kind, inspect.Metadata):
        return _fit(value, kind.type, place, problems)
    if isinstance(kind, inspect.UnionType):  # X | None
        wanted = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
        return _fit(value, wanted, place, problems)
    if isinstance(kind, inspect.StructType):
        if isinstance(value, dict):
            return dict(_fit_fields(value, kind, place, problems))
        problems.append((place, f"{label} must hold lines of the form `key: value`."))
    elif isinstance(kind, inspect.DictType):
        if isinstance(value, dict):
            return {k: _fit(v, kind.value_type, (*place, k), problems) for k, v in value.items()}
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
        elif len(problems) < _PROBLEMS_SHOWN:  # since finding the nearest name is slow
            problems.append(((*place, key), unknown("key", key, fields)))
    for key, field in fields.items():
        if field.required and key not in value:
            problems.append((place, f"{key!r} is missing."))


def _scalar(text: str, kind: inspect.Type, label: str) -> Any:
    if isinstance(kind, inspect.StrType):
        return _text(text, kind, label)
    if isinstance(kind, inspect.IntType):
        high = _LARGEST_NUMBER if kind.le is None else kind.le
        return _read(Field("value", label, "number", low=kind.ge or 0, high=high), text)
    if isinstance(kind, inspect.BoolType):
        return _read(Field("value", label, "flag"), text)
    if isinstance(kind, inspect.LiteralType):
        values = {str(each): each for each in kind.values}
        choices = tuple(Choice(each, each) for each in values)
        field = Field("value", label, "choice", choices=choices)
        return values[_read(field, text if text in values else re.sub(r"[\s-]+", "_", text))]
    raise TypeError(f"A pack cannot hold {kind}.")


def _text(text: str, kind: inspect.StrType, label: str) -> str:
    limit = kind.max_length or limits.NOTE_LENGTH
    text = read_text(label, text, limit, one_line=limit <= limits.NAME_LENGTH)
    if not text:
        raise BackroomError(f"{label} has an empty entry.")
    if len(text) < (kind.min_length or 0):
        raise BackroomError(f"{label} needs at least {kind.min_length} characters.")
    if kind.pattern and not re.search(kind.pattern, text):
        raise BackroomError(f"{label} must match the pattern {kind.pattern}.")
    return text


def _read(field: Field, text: str) -> Any:
    return read_values([field], {field.name: text}, PackError)[field.name]
