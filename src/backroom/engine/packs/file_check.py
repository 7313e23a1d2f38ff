"""Checks a file that someone wrote, the same way for `backroom check` and for an upload."""

import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from backroom.engine import limits
from backroom.engine.errors import PackError, PackWarning, SetupError
from backroom.engine.game import AnyGame, FileKind
from backroom.engine.packs.loader import (
    Games,
    bases,
    game_of,
    known_keys,
    load_pack,
    no_such_base,
    pack_document,
    validated,
)
from backroom.engine.packs.own_files import OwnFile, find_own
from backroom.engine.packs.pictures import pictures_in
from backroom.engine.packs.sheet_reader import is_spreadsheet
from backroom.engine.packs.trial_games import TrialGames
from backroom.engine.packs.type_info import fields_of, is_named_list, type_info_of
from backroom.engine.packs.workbook_reader import is_workbook
from backroom.engine.packs.yaml_reader import Document, Fault, as_key, format_faults


@dataclass
class CheckResult:
    """Each problem and warning begins with its file, and with its line where it has one."""

    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)  # of a file with no problems
    game: AnyGame | None = None
    pack: Any = None  # if it is a pack, and can be played
    name: str = ""
    players: list[int] = field(default_factory=list)  # the counts that the pack can seat


def check_file(
    data: bytes, source: str, files: Mapping[str, bytes], games: Games, against: str | None = None
) -> CheckResult:
    """`files` are those in its folder. A file that is not a pack is checked `against` one."""
    result = CheckResult()
    try:
        if is_spreadsheet(source) and not (source.lower().endswith(".txt") or is_workbook(data)):
            example = f"as in `cards: {source}`"
            raise PackError(f"{source} is a spreadsheet. Check the pack that names it, {example}.")
        document = pack_document(data, source)
        result.warnings = document.warning_lines(checking=True)
        game, kind = _identify(document, files, games)
        result.game = game
        if kind:
            pack = load_pack(game, against)
            with warnings.catch_warnings(action="ignore", category=PackWarning):  # reported above
                kind.read(data, source, pack)
            result.summary = [f"{source} is a good {kind.title} for {game.title}."]
        else:
            _check_pack(result, game, *validated(game, document, files))
    except SetupError as error:
        result.problems = str(error).splitlines()
    return result


def _identify(
    document: Document, files: Mapping[str, bytes], games: Games
) -> tuple[AnyGame, FileKind | None]:
    """The game, and the kind of file if it is not a pack."""
    keys = document.value
    if not isinstance(keys, dict):
        raise PackError(document.at((), "A pack must hold lines of the form `key: value`."))
    game = _game_of_chain(document, files, games)
    if not keys.keys() & {"game", "extends"}:
        best = len(known_keys(keys, game.pack_type)) if game else 0
        fits = [
            (len(known), each, kind)
            for each in games.values()
            for kind in each.file_kinds()
            if (known := known_keys(keys, kind.type)) - {"name"}
        ]
        if fits and (fit := max(fits, key=lambda fit: fit[0]))[0] >= best:
            return fit[1:]
    if game is None and len(games) == 1:
        (game,) = games.values()
    if game:
        return game, None
    if "extends" in keys:
        shipped = (name for each in games.values() for name in bases(each))
        if not find_own(wanted := str(keys["extends"]), files):
            problem = no_such_base(wanted, shipped, OwnFile(document.source, files))
            raise PackError(document.at(("extends",), problem))
    lines = ", ".join(f"`game: {name}`" for name in games)
    raise PackError(document.at((), f"Which game is this for? Add one of these lines: {lines}."))


def _game_of_chain(document: Document, files: Mapping[str, bytes], games: Games) -> AnyGame | None:
    """A pack that names no game is for that of the user's file that it extends."""
    guess = None
    for _ in range(limits.EXTENDS_FILES + 1):
        keys = document.value if isinstance(document.value, dict) else {}
        guess = game_of(document, games) or guess
        if "game" in keys or not (own := _own_base(keys, files, games)):
            break
        document, files = pack_document(own.files[own.name], own.name), own.files
    return guess


def _own_base(keys: Any, files: Mapping[str, bytes], games: Games) -> OwnFile | None:
    wanted = keys.get("extends") if isinstance(keys, dict) else None
    shipped = (as_key(name) for each in games.values() for name in bases(each))
    is_own = isinstance(wanted, str) and as_key(wanted) not in shipped
    return find_own(str(wanted), files) if is_own else None


def outermost_packs(files: Mapping[str, bytes], names: Iterable[str], games: Games) -> list[str]:
    """Those of the uploaded packs `names` that none of the others extends.

    If they extend each other in a circle, it is the first, and checking that one says so.
    """
    names, extended = list(names), set()
    for name in names if len(names) > 1 else ():
        with suppress(PackError):
            keys = pack_document(files[name], name).value
            if (own := _own_base(keys, files, games)) and own.name != name:
                extended.add(own.name)
    return [name for name in names if name not in extended] or names[:1]


def _check_pack(
    result: CheckResult, game: AnyGame, document: Document, pack: Any, faults: list[Fault]
) -> None:
    result.problems, result.warnings = format_faults(faults), document.warning_lines(checking=True)
    if faults:
        return
    played = TrialGames(game, pack)
    result.problems = [f"{document.source}: {each}" for each in played.problems]
    result.warnings += [f"{document.source}: {each}" for each in played.notes]
    if played.problems:
        return
    result.pack, result.players = pack, played.players
    result.name = getattr(pack, "name", document.source)
    least, most = played.players[0], played.players[-1]
    players = f"{least} to {most} players" if least < most else f"a table of {least}"
    lists = [
        f"{key.replace('_', ' ')} {len(entries)}"
        for key, each in fields_of(type_info_of(game.pack_type)).items()
        if is_named_list(each.type) and (entries := getattr(pack, each.name))
    ]
    if pictures := len(list(pictures_in(pack))):
        lists.append(f"pictures {pictures}")
    result.summary = [
        f"{result.name} is ready to play: {game.title}, for {players}.",
        *([f"It holds: {', '.join(lists)}."] if lists else []),
        f"{played.games} quick games of random moves ran without trouble.",
        *format_faults(sorted(document.notes, key=lambda note: note[0]), limits.LIST_ENTRIES),
    ]
