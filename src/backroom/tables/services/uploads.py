"""A pack that someone sent, with its spreadsheets. Nothing here touches the disk."""

from collections.abc import Mapping
from typing import Any

from backroom.engine import PackError
from backroom.engine.errors import did_you_mean
from backroom.engine.packs.file_check import CheckResult, check_file, outermost_packs
from backroom.engine.packs.pack_workbook_reader import holds_a_pack
from backroom.engine.packs.picture_reader import is_image_file
from backroom.engine.packs.sheet_reader import is_spreadsheet
from backroom.engine.packs.workbook_reader import is_workbook
from backroom.engine.words import listed
from backroom.tables.model.catalog import Games


def main_file(files: Mapping[str, bytes], games: Games) -> str:
    """The pack that names or extends the other files."""
    pictures = [name for name in files if is_image_file(name)]
    files = {name: data for name, data in files.items() if not is_image_file(name)}
    packs = [name for name, x in files.items() if not is_spreadsheet(name) or _is_whole(name, x)]
    packs = packs or [name for name in files if name.lower().endswith(".txt")]  # from Notepad
    packs = packs or [name for name, x in files.items() if len(files) == 1 and is_workbook(x)]
    if not packs:
        named = listed(files) if files else pictures[0]
        raise PackError(f"Add the pack itself: the YAML file that names {named}.")
    if len(packs := outermost_packs(files, packs, games)) > 1:
        raise PackError(f"Choose one pack at a time, not {listed(packs)}. None extends another.")
    return packs[0]


def _is_whole(name: str, data: bytes) -> bool:
    return is_workbook(data) and holds_a_pack(data, name)


def check(files: Mapping[str, bytes], games: Games) -> CheckResult:
    try:
        main = main_file(files, games)
    except PackError as error:
        return CheckResult([str(error)])
    return check_file(files[main], main, files, games)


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
