"""Packs: a game's content as checked data, shipped by name or read from a file."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.documents import Document, Place, as_key, read_document
from backroom.engine.errors import BackroomError, PackError, SetupError, unknown
from backroom.engine.extending import extend
from backroom.engine.forms import Choice, Field, read_text, read_values
from backroom.engine.game import AnyGame, Problem
from backroom.engine.registry import find_game, game_names
from backroom.engine.shapes import fields_of, inside, shape_of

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
    document = read_document(data, source)
    if (other := _other_game(game, document)) is not None:
        problem = f"This pack is for {other.title} ({other.name}), not {game.title} ({game.name})."
        raise PackError(document.at(("game",), problem))
    return read_as(game.pack_type, _resolved(game, document), game.pack_problems)


def game_of(document: Document) -> AnyGame | None:
    """The game that a pack names, or else the one that its `extends` or its keys point to."""
    keys = document.value if isinstance(document.value, dict) else {}
    if "game" in keys:
        name = as_key(str(keys["game"]))
        if name in game_names():
            return find_game(name)
        if titled := [game for game in _working_games() if as_key(game.title) == name]:
            return titled[0]
        raise PackError(document.at(("game",), unknown("game", keys["game"], game_names())))
    fits = sorted(((_fitness(x, keys), x) for x in _working_games()), key=lambda fit: -fit[0])
    return fits[0][1] if fits and fits[0][0] > max([0, *(fit for fit, _ in fits[1:])]) else None


def _working_games() -> Iterator[AnyGame]:
    for name in game_names():
        with suppress(SetupError):
            yield find_game(name)


def _fitness(game: AnyGame, keys: dict[str, Any]) -> int:
    if as_key(str(keys.get("extends"))) in map(as_key, bases(game)):
        return len(keys) + 1
    return len(keys.keys() & fields_of(shape_of(game.pack_type)).keys() - {"name", "premise"})


def _other_game(game: AnyGame, document: Document) -> AnyGame | None:
    """The game that a pack is plainly for, if not this one. Others are loaded only in doubt."""
    keys = document.value if isinstance(document.value, dict) else {}
    if "game" in keys:
        if as_key(str(keys["game"])) in (game.name, as_key(game.title)):
            return None
    elif 2 * _fitness(game, keys) >= len(keys):
        return None
    other = game_of(document)
    if other and ("game" in keys or _fitness(other, keys) > _fitness(game, keys)):
        return other
    return None


@cache
def bases(game: AnyGame) -> dict[str, Path]:
    """The shipped packs and parts that `extends` can name."""
    return {path.stem: path for path in sorted((game.folder / "packs").rglob("*.yaml"))}


@cache
def _base(game: AnyGame, name: str) -> Any:
    return _resolved(game, read_document(bases(game)[name].read_bytes(), name)).value


def _resolved(game: AnyGame, document: Document) -> Document:
    """The document with all that it inherits, and without `game` and `extends`."""
    if not isinstance(document.value, dict):
        return document
    own, kind = dict(document.value), shape_of(game.pack_type)
    own.pop("game", None)
    wanted = own.pop("extends", None)
    document = _with_lists(document._replace(value=own), kind)
    if wanted is None:
        return document
    name = next((name for name in bases(game) if as_key(name) == as_key(str(wanted))), None)
    if name is None:
        raise PackError(document.at(("extends",), unknown("shipped pack", wanted, bases(game))))
    return extend(_base(game, name), name, document, kind)


def _with_lists(document: Document, kind: inspect.Type) -> Document:
    """Wherever a list is wanted and one value is given, a list of that one."""
    lines = dict(document.lines)

    def walk(value: Any, kind: inspect.Type | None, at: Place, to: Place) -> Any:
        lines[to] = document.spot(at)
        if isinstance(value, list):
            return [walk(x, inside(kind, n), (*at, n), (*to, n)) for n, x in enumerate(value)]
        if isinstance(kind, inspect.VarTupleType):
            return [walk(value, inside(kind, 0), at, (*to, 0))]
        if isinstance(value, dict):
            return {k: walk(x, inside(kind, k), (*at, k), (*to, k)) for k, x in value.items()}
        return value

    return document._replace(value=walk(document.value, kind, (), ()), lines=lines)


def read_as(kind: type[T], document: Document, check: Callable[[T], Iterable[Problem]]) -> T:
    """A document as a struct that passes `check`, or else an error with every problem's line."""
    problems: list[Problem] = []
    value = _fit(document.value, shape_of(kind), (), problems)
    if not problems:
        made = msgspec.convert(value, kind)
        problems.extend(check(made))
        if not problems and not document.faults:
            return made
    faults = [*document.faults, *(document.fault(*x) for x in problems[:_PROBLEMS_SHOWN])]
    faults.sort(key=lambda fault: fault[0].number)
    raise PackError("\n".join(f"{spot}: {text}" for spot, text in faults[:_PROBLEMS_SHOWN]))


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
