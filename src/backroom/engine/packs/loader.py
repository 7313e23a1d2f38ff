"""Packs: a game's content as checked data, shipped by name or read from a file."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from backroom.engine import limits
from backroom.engine.errors import PackError, PackWarning, SetupError, did_you_mean
from backroom.engine.game import AnyGame, Problem
from backroom.engine.packs.merge import extend
from backroom.engine.packs.normalize import TOP_WORDS, normalized
from backroom.engine.packs.references import with_names_matched
from backroom.engine.packs.type_info import fields_of, spelt_as, type_info_of
from backroom.engine.packs.validate import validate_document
from backroom.engine.packs.yaml_reader import Document, as_key, format_faults, read_document
from backroom.engine.packs.zero_copies import without_cut_entries
from backroom.engine.registry import find_game, game_names

T = TypeVar("T")
Games = Mapping[str, AnyGame]


class SiblingFiles(Mapping[str, bytes]):
    """The files in the same folder as this one, each read only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self.opened: list[Path] = []

    def __iter__(self) -> Iterator[str]:
        with suppress(OSError):
            yield from sorted(path.name for path in self._folder.iterdir() if path.is_file())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> bytes:
        self.opened.append(self._folder / name)
        return read_file(self._folder / name)


def read_file(path: str | PathLike[str]) -> bytes:
    """Read at most one byte past the size limit, so that an oversized file is refused cheaply."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.PACK_BYTES + 1)
    except (FileNotFoundError, ValueError, TypeError):
        raise PackError(f"There is no file {str(path)[-400:]!r}.") from None
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from None


@cache
def pack_names(game: AnyGame) -> tuple[str, ...]:
    """The packs that ship with a game."""
    return tuple(sorted(path.stem for path in (game.folder / "packs").glob("*.yaml")))


@cache
def bases(game: AnyGame) -> dict[str, Path]:
    """The shipped packs and parts that `extends` can name."""
    return {path.stem: path for path in sorted((game.folder / "packs").rglob("*.yaml"))}


def starter(game: AnyGame) -> str:
    """The text of a pack to start from."""
    if (path := game.folder / "starter.yaml").is_file():
        return path.read_text(encoding="utf-8")
    return (
        "# Add only what differs from the pack that this one extends, then run `backroom check`.\n"
        f"game: {game.name}\nextends: {game.default_pack}\n"
    )


def load_pack(game: AnyGame, pack: str | PathLike[str] | None) -> Any:
    """A shipped pack by name, or else the file at that path."""
    if pack is None:
        pack = game.default_pack
    if isinstance(pack, str) and pack in pack_names(game):
        return _shipped(game, pack)
    try:
        data = read_file(pack)
    except PackError:
        if isinstance(pack, PathLike) or re.search(r"[./\\]", str(pack)):
            raise
        raise PackError(did_you_mean("pack or file", pack, pack_names(game))) from None
    return read_pack(game, data, Path(pack).name, SiblingFiles(Path(pack)))


def pack_files(game: AnyGame, path: Path) -> list[Path]:
    """A pack's own file and the spreadsheets that it names, as far as it can be read."""
    siblings = SiblingFiles(path)
    with suppress(PackError):
        resolve(game, read_document(read_file(path), path.name), siblings)
    return [path, *siblings.opened]


@cache
def _shipped(game: AnyGame, name: str) -> Any:
    path = game.folder / "packs" / f"{name}.yaml"
    return read_pack(game, _shipped_text(path), name, SiblingFiles(path))


def _shipped_text(path: Path) -> str:
    """A shipped pack is UTF-8, so nothing has to detect that."""
    return path.read_text(encoding="utf-8")


def read_pack(
    game: AnyGame, data: bytes | str, source: str, files: Mapping[str, bytes] = {}
) -> Any:
    """Check a pack's text, and report each problem with its line. It can name only `files`."""
    document = read_document(data, source)
    if (other := _other_game(game, document)) is not None:
        problem = f"This pack is for {other.title} ({other.name}), not {game.title} ({game.name})."
        raise PackError(document.at(("game",), problem))
    return checked(game.pack_type, resolve(game, document, files), game.pack_problems)


def read_as(
    kind: type[T],
    document: Document,
    check: Callable[[T], Iterable[Problem]],
    names: Iterable[str] = (),
) -> T:
    """A file other than a pack, as a struct that passes `check`. It may refer to `names`."""
    if isinstance(document.value, dict):
        document = with_names_matched(
            normalized(document, type_info_of(kind), None), type_info_of(kind), names
        )
    return checked(kind, document, check)


def checked(kind: type[T], document: Document, check: Callable[[T], Iterable[Problem]]) -> T:
    """A document as a struct that passes `check`, or else an error with every problem's line."""
    for warning in document.warning_lines(checking=False):
        warnings.warn(warning, PackWarning, stacklevel=1)
    if isinstance(document.value, dict):
        document.value.pop("$schema", None)
    made, faults = validate_document(kind, document, check)
    if made is None:
        raise PackError("\n".join(format_faults(faults)))
    return made


def resolve(game: AnyGame, document: Document, files: Mapping[str, bytes]) -> Document:
    """The document with the rows of its spreadsheets and all that it inherits."""
    if not isinstance(document.value, dict):
        return document
    kind = type_info_of(game.pack_type)
    document = normalized(document, kind, files)
    about = {word: document.value.pop(word, None) for word in TOP_WORDS}
    if (wanted := about["extends"]) is not None:
        name = next((name for name in bases(game) if as_key(name) == as_key(str(wanted))), None)
        if name is None:
            problem = did_you_mean("shipped pack", wanted, bases(game))
            raise PackError(document.at(("extends",), problem))
        document = extend(_base(game, name), name, document, kind)
    return with_names_matched(without_cut_entries(document, kind), kind, ())


@cache
def _base(game: AnyGame, name: str) -> Any:
    path = bases(game)[name]
    return resolve(game, read_document(_shipped_text(path), name), SiblingFiles(path)).value


def working_games() -> Games:
    games = {}
    for name in game_names():
        with suppress(SetupError):
            games[name] = find_game(name)
    return games


def game_of(document: Document, games: Games) -> AnyGame | None:
    """The game that a pack names, or else the one that its `extends` or its keys point to."""
    keys = document.value if isinstance(document.value, dict) else {}
    if "game" in keys:
        if named := [game for game in games.values() if _names(keys, game)]:
            return named[0]
        raise PackError(document.at(("game",), did_you_mean("game", keys["game"], games)))
    fits = sorted(((_match_score(x, keys), x) for x in games.values()), key=lambda fit: -fit[0])
    return fits[0][1] if fits and fits[0][0] > max([0, *(fit for fit, _ in fits[1:])]) else None


def known_keys(keys: Iterable[str], kind: type[Any]) -> set[str]:
    fields = fields_of(type_info_of(kind))
    return {spelt_as(key, fields) for key in keys} & fields.keys()


def _names(keys: dict[str, Any], game: AnyGame) -> bool:
    return as_key(str(keys["game"])) in (as_key(game.name), as_key(game.title))


def _match_score(game: AnyGame, keys: dict[str, Any]) -> int:
    if as_key(str(keys.get("extends"))) in map(as_key, bases(game)):
        return len(keys) + 1
    return len(known_keys(keys, game.pack_type) - {"name", "premise"})


def _other_game(game: AnyGame, document: Document) -> AnyGame | None:
    """The game that a pack is clearly for, if not this one. Others are loaded only if unsure."""
    keys = document.value if isinstance(document.value, dict) else {}
    if _names(keys, game) if "game" in keys else 2 * _match_score(game, keys) >= len(keys):
        return None
    other = game_of(document, {**working_games(), game.name: game})
    return None if other is game else other
