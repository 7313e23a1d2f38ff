"""What the designer's page shows of a pack as it is typed. It runs in a worker process."""

import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from backroom.engine import BackroomError, PackError
from backroom.engine.game import AnyGame
from backroom.engine.hooks.components import Components
from backroom.engine.packs import paths
from backroom.engine.start import set_up
from backroom.server.designer.own_pack import OwnPack
from backroom.tables.model.catalog import Games
from backroom.tables.services import uploads

log = logging.getLogger(__name__)

MOST_NUMBERS = 5_000
_AFTER_FILE = r"(?:#.*?)?(?:, (?:line|row) ([0-9]+))?"


class Remark(Struct):
    """`place` is its file and line in words. `line` is a spreadsheet's row."""

    text: str
    place: str = ""
    file: str | None = None
    line: int | None = None


class TunableNumber(Struct):
    """`low` and `high` are a range to suggest. An `own` one is written in the uploaded files."""

    path: str
    label: str
    within: str
    value: str
    low: str
    high: str
    own: bool
    is_default: bool


class Preview(Struct):
    """`own` names the entries that the files write or change. `undrawn` is why no `components`."""

    main: str | None
    game: str | None
    name: str | None
    players: list[int]
    problems: list[Remark]
    warnings: list[Remark]
    notes: list[Remark]
    summary: list[str]
    components: Components | None = None
    undrawn: str = ""
    parts: list[str] = []  # that can be printed
    own: list[str] = []
    numbers: list[TunableNumber] = []


def as_json(files: Mapping[str, bytes], games: Games) -> bytes:
    """Encoded here, so that the server's own process only passes it on."""
    return msgspec.json.encode(preview(files, games))


def preview(files: Mapping[str, bytes], games: Games) -> Preview:
    verdict, main = uploads.check(files, games), None
    with suppress(PackError):
        main = uploads.main_file(files, games)
    summary = [_remark(line, files) for line in verdict.summary]
    found = Preview(
        main=main,
        game=verdict.game.name if verdict.game else None,
        name=verdict.name or None,
        players=verdict.players,
        problems=[_remark(line, files) for line in verdict.problems],
        warnings=[_remark(line, files) for line in verdict.warnings],
        notes=[each for each in summary if each.file],
        summary=[each.text for each in summary if not each.file],
    )
    if verdict.game and verdict.pack is not None and main:
        _describe(found, OwnPack(verdict.game, verdict.pack, main), files)
    return found


def _remark(line: str, names: Iterable[str]) -> Remark:
    for name in sorted(names, key=len, reverse=True):
        if found := re.match(f"({re.escape(name)}{_AFTER_FILE}): ", line):
            return Remark(line[found.end() :], found[1], name, int(found[2]) if found[2] else None)
    return Remark(line)


def _describe(found: Preview, own: OwnPack, files: Mapping[str, bytes]) -> None:
    from backroom.printing.selection import by_part

    game, pack, _ = own
    try:
        found.components = game.components(pack)
        found.parts = list(by_part(found.components))
    except BackroomError as error:
        found.undrawn = str(error)
    except Exception:
        log.exception("A pack’s components could not be made.")
        found.undrawn = "This pack could not be drawn. The server’s log has the cause."
    written = own.written(files)
    places = {at.text: at for at in paths.all_paths(paths.root_of(game, pack))}
    names = (at.names[-1] for at in places.values() if at.names and at.place in written)
    found.own = list(dict.fromkeys(names))
    plain, table = {each.path for each in paths.numbers(game, pack)}, set_up(game, None, None)
    for at in places.values():
        if at.text not in plain and not _is_formula(game, at, table):
            continue
        number = paths.number_at(at)
        label, within = label_of(at)
        ends = _suggested(number)
        is_own = at.place in written
        found.numbers.append(
            TunableNumber(
                at.text, label, within, str(number.value), *ends, is_own, number.is_default
            )
        )
    # An item of a list, such as one of a die's faces, is seldom an amount.
    found.numbers.sort(key=lambda x: (not x.own, x.is_default, places[x.path].field is None))
    del found.numbers[MOST_NUMBERS:]


def _is_formula(game: AnyGame, at: paths.PackPath, table: tuple[int, Any]) -> bool:
    """Whether it is text that the game reads as a number, such as `1+RR`."""
    if not isinstance(at.value, str) or game.census.amount(at.value, *table) is None:
        return False
    try:
        return at.place[-1] != "name" and bool(paths.number_at(at))
    except PackError:
        return False


def label_of(at: paths.PackPath) -> tuple[str, str]:
    """A value's name, such as `The clapper: segments`, and what that entry is part of."""
    before, name, after = at.text.rpartition(at.names[-1]) if at.names else ("", "", at.text)
    if name and not before.endswith("."):  # the name is also a part of a later key
        before, _, after = at.text.rpartition(f".{name}.")
    which, _, keys = after.partition(".") if after.startswith("#") else ("", "", after)
    words = re.sub(r"[._]", " ", keys).strip()
    within = before.strip(".").replace(".", " > ").replace("_", " ")
    return f"{name}{which}: {words}" if name else words, within


def _suggested(number: paths.PackNumber) -> tuple[str, str]:
    """From about half to about double. A formula keeps growing with the table."""
    if isinstance(number.value, str):
        letters = re.sub(r"[^A-Z]", "", number.value.upper())
        plain = sum(map(int, re.findall(r"[0-9]+", number.value)))
        return (letters[0], f"{plain + 4}+{letters}") if letters else ("1", "6")
    if number.choices:
        return str(number.low), str(number.high)
    value, reach = number.value, max(2, abs(number.value))
    least = 1 if value > 0 else number.low if value == 0 else value - reach
    low = max(value - max(2, reach // 2), least, min(number.low, value - reach * (value < 0)))
    return str(low), str(min(value + reach, number.high))
