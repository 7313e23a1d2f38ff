"""Packs: a game's content as checked data, shipped by name or read from a file."""

import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from backroom.engine import limits
from backroom.engine.errors import PackError, PackWarning, SetupError, did_you_mean
from backroom.engine.game import AnyGame, Problem
from backroom.engine.packs.merge import extend
from backroom.engine.packs.normalize import TOP_WORDS, normalized
from backroom.engine.packs.own_files import PACK_SUFFIXES, OwnFile, find_own, folder_of
from backroom.engine.packs.own_files import SiblingFiles as SiblingFiles
from backroom.engine.packs.own_files import read_file as read_file
from backroom.engine.packs.pack_workbook_reader import read_workbook
from backroom.engine.packs.references import with_names_matched
from backroom.engine.packs.type_info import fields_of, spelt_as, type_info_of
from backroom.engine.packs.validate import structure_faults, validate_document
from backroom.engine.packs.workbook_reader import is_workbook
from backroom.engine.packs.yaml_reader import Document, Fault, as_key, format_faults, read_document
from backroom.engine.packs.yaml_writer import write_yaml
from backroom.engine.packs.zero_copies import without_cut_entries
from backroom.engine.registry import find_game, game_names

T = TypeVar("T")
Games = Mapping[str, AnyGame]
PackSource = str | PathLike[str] | Struct | None  # a shipped name, a path, or a loaded pack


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


def load_pack(game: AnyGame, pack: PackSource) -> Any:
    """A shipped pack by name, or else the file at that path. A loaded pack is given back."""
    if isinstance(pack, Struct):
        if not isinstance(pack, game.pack_type):
            raise PackError(f"This is not a pack of {game.title}.")
        return pack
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
    """A pack's own file, those that it extends and their spreadsheets, as far as they are read."""
    siblings = SiblingFiles(path)
    with suppress(PackError):
        resolve(game, pack_document(read_file(path), path.name), siblings)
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
    document = pack_document(data, source)
    _check_game(game, document)
    return _accepted(*validated(game, document, files))


def validated(
    game: AnyGame, document: Document, files: Mapping[str, bytes]
) -> tuple[Document, Any, list[Fault]]:
    """The pack resolved, and as a struct or else its faults.

    A shipped pack may have grown since this one was written for it. If this one fits only what
    that held then, it extends that, with a warning.
    """

    def outcome(written: Document) -> tuple[Document, Any, list[Fault]]:
        resolved = resolve(game, written, files)
        return resolved, *validate_document(game.pack_type, resolved, game.pack_problems)

    today = outcome(document)
    base = today[0].extends or ""
    if not today[2] or base not in game.former_bases or "extends" not in document.value:
        return today
    former = game.former_bases[base]
    resolved, pack, faults = outcome(document._replace(value=document.value | {"extends": former}))
    if faults:
        return today
    warning = (
        f"This pack does not fit all of {base}, so it extends {former}. Write `extends: {former}`, "
        f"or for the rest, mend what is in the way: {format_faults(today[2])[0]}"
    )
    warned = [*resolved.warnings, (document.location(("extends",)), warning)]
    return resolved._replace(warnings=warned), pack, []


def pack_document(data: bytes | str, source: str) -> Document:
    """A file's bytes and name as a document. Every pack that a user gives is read here."""
    if isinstance(data, bytes) and is_workbook(data):
        return read_workbook(data, source)
    return read_document(data, source)


def pack_as_yaml(data: bytes, source: str) -> str:
    """A pack's workbook as the YAML that reads the same. Raises `PackError` for a bad cell."""
    document = read_workbook(data, source)
    if document.faults:
        raise PackError("\n".join(format_faults(document.faults)))
    return write_yaml(document.value)


def _check_game(game: AnyGame, document: Document) -> None:
    if (other := _other_game(game, document)) is not None:
        problem = f"This pack is for {other.title} ({other.name}), not {game.title} ({game.name})."
        raise PackError(document.at(("game",), problem))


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
    if isinstance(document.value, dict):
        document.value.pop("$schema", None)
    return _accepted(document, *validate_document(kind, document, check))


def _accepted(document: Document, made: T | None, faults: list[Fault]) -> T:
    for warning in document.warning_lines(checking=False):
        warnings.warn(warning, PackWarning, stacklevel=1)
    if made is None:
        raise PackError("\n".join(format_faults(faults)))
    return made


def resolve(
    game: AnyGame,
    document: Document,
    files: Mapping[str, bytes],
    base: Document | None = None,
    chain: tuple[OwnFile, ...] = (),
) -> Document:
    """The document with the rows of its spreadsheets and all that it inherits.

    `base` stands in for what it extends. `chain` is the files that led to it, with its own last.
    """
    if not isinstance(document.value, dict):
        return document
    kind = type_info_of(game.pack_type)
    document = normalized(document, kind, files)
    about = {word: document.value.pop(word, None) for word in TOP_WORDS}
    if (wanted := about["extends"]) is not None:
        chain = chain or (OwnFile(document.source, files),)
        document = extend(base or _extended(game, document, wanted, chain), document, kind)
    return with_names_matched(without_cut_entries(document, kind), kind, ())


def _extended(
    game: AnyGame, document: Document, wanted: Any, chain: tuple[OwnFile, ...]
) -> Document:
    """The shipped pack of that name, or else the user's own file."""

    def refusal(problem: str) -> PackError:
        return PackError(document.at(("extends",), problem))

    if not isinstance(wanted, str):
        raise refusal("'extends' must name one pack.")
    if name := next((x for x in bases(game) if as_key(x) == as_key(wanted)), None):
        return Document(name, _base(game, name), {})
    if (own := find_own(wanted, chain[-1].files)) is None:
        raise refusal(no_such_base(wanted, bases(game), chain[-1]))
    if own.identity in (identities := [each.identity for each in chain]):
        circle = [each.name for each in (*chain[identities.index(own.identity) :], own)]
        raise refusal(f"A pack cannot extend itself: {' extends '.join(circle)}.")
    if len(chain) >= limits.EXTENDS_FILES:
        raise refusal(f"A chain of `extends` can hold up to {limits.EXTENDS_FILES} of your files.")
    source = wanted.removesuffix(folder_of(wanted, {})[0]) * (own.files is not chain[-1].files)
    base = pack_document(own.files[own.name], source + own.name)
    if not isinstance(base.value, dict):
        raise refusal(f"{own.name} is not a pack: it must hold lines of the form `key: value`.")
    _check_game(game, base)
    base = resolve(game, base, own.files, None, (*chain, own))
    if faults := structure_faults(game.pack_type, base):
        raise PackError("\n".join(format_faults(faults)))
    return base


def no_such_base(wanted: str, shipped: Iterable[str], pack: OwnFile) -> str:
    """Why `extends` names nothing, with the nearest shipped pack or file."""
    name, files = folder_of(wanted, pack.files)
    near = [x for x in files if x.lower().endswith(PACK_SUFFIXES) and x != pack.name]
    if not re.search(r"[./\\]", wanted):
        return did_you_mean("shipped pack", wanted, [*shipped, *get_close_matches(name[:80], near)])
    problem = f"No shipped pack or file {wanted[-200:]!r}"
    if like := get_close_matches(name[:80], [*near, *shipped], n=1, cutoff=0.75):
        return f"{problem}; did you mean {like[0]!r}?"
    if isinstance(files, SiblingFiles):
        return f"{problem}. A path begins at this pack’s own folder."
    return f"{problem}. Upload {name[:80]} with this pack."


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
