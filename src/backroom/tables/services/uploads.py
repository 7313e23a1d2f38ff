"""A pack that someone sent, with its spreadsheets. Nothing here touches the disk."""

from collections.abc import Mapping
from typing import Any

from backroom.engine import PackError
from backroom.engine.errors import did_you_mean
from backroom.engine.packs.file_check import CheckResult, check_file
from backroom.engine.packs.sheet_reader import is_spreadsheet
from backroom.engine.words import listed
from backroom.tables.model.catalog import Games


def check(files: Mapping[str, bytes], games: Games) -> CheckResult:
    packs = [name for name in files if not is_spreadsheet(name)]
    packs = packs or [name for name in files if name.lower().endswith(".txt")]  # from Notepad
    if not packs:
        return CheckResult([f"Add the pack itself: the YAML file that names {listed(files)}."])
    if len(packs) > 1:
        return CheckResult([f"Choose one pack at a time, not {listed(packs)}."])
    return check_file(files[packs[0]], packs[0], files, games)


def playable(files: Mapping[str, bytes], games: Games, game: str) -> tuple[str, Any]:
    """The pack's name and the pack, for a table of this game."""
    if game not in games:
        raise PackError(did_you_mean("game", game, games))
    verdict = check(files, games)
    if verdict.problems:
        raise PackError("\n".join(verdict.problems))
    if verdict.pack is None or verdict.game is not games[game]:
        raise PackError(f"This is not a pack for {games[game].title}. {verdict.summary[0]}")
    return verdict.name, verdict.pack
