"""Checks a file that someone wrote, the same way for `backroom check` and for an upload."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from backroom.engine import limits
from backroom.engine.errors import PackError, PackWarning, SetupError, did_you_mean
from backroom.engine.game import AnyGame, FileKind
from backroom.engine.packs.loader import Games, bases, game_of, known_keys, load_pack, resolve
from backroom.engine.packs.sheet_reader import is_spreadsheet
from backroom.engine.packs.trial_games import TrialGames
from backroom.engine.packs.type_info import fields_of, is_named_list, type_info_of
from backroom.engine.packs.validate import validate_document
from backroom.engine.packs.yaml_reader import Document, format_faults, read_document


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
        if is_spreadsheet(source) and not source.lower().endswith(".txt"):
            example = f"as in `cards: {source}`"
            raise PackError(f"{source} is a spreadsheet. Check the pack that names it, {example}.")
        document = read_document(data, source)
        result.warnings = document.warning_lines(checking=True)
        game, kind = _identify(document, games)
        result.game = game
        if kind:
            pack = load_pack(game, against)
            with warnings.catch_warnings(action="ignore", category=PackWarning):  # reported above
                kind.read(data, source, pack)
            result.summary = [f"{source} is a good {kind.title} for {game.title}."]
        else:
            _check_pack(result, game, resolve(game, document, files))
    except SetupError as error:
        result.problems = str(error).splitlines()
    return result


def _identify(document: Document, games: Games) -> tuple[AnyGame, FileKind | None]:
    """The game, and the kind of file if it is not a pack."""
    keys = document.value
    if not isinstance(keys, dict):
        raise PackError(document.at((), "A pack must hold lines of the form `key: value`."))
    game = game_of(document, games)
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
        raise PackError(
            document.at(("extends",), did_you_mean("shipped pack", keys["extends"], shipped))
        )
    lines = ", ".join(f"`game: {name}`" for name in games)
    raise PackError(document.at((), f"Which game is this for? Add one of these lines: {lines}."))


def _check_pack(result: CheckResult, game: AnyGame, document: Document) -> None:
    pack, faults = validate_document(game.pack_type, document, game.pack_problems)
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
    result.summary = [
        f"{result.name} is ready to play: {game.title}, for {players}.",
        *([f"It holds: {', '.join(lists)}."] if lists else []),
        f"{played.games} quick games of random moves ran without trouble.",
        *format_faults(sorted(document.notes, key=lambda note: note[0]), limits.LIST_ENTRIES),
    ]
