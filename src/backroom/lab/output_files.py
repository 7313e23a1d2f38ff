"""What a run writes as it goes: a row for each game, and saves of the games themselves."""

import csv
from collections.abc import Mapping
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import Any

from backroom.engine.hooks.census import Record
from backroom.lab.failures import FirstWarnings
from backroom.lab.playout import Plan, Row

MOST_SAVES = 500  # a run of random bots can stall in most of its games
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001


def escape_formula(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe, and stays text.

    So does text after a semicolon, where a spreadsheet in much of Europe begins a new cell.
    """
    if not isinstance(cell, str):
        return cell
    parts = " ".join(cell.split()).split(";")
    return ";".join(f"'{x}" if x.lstrip(' "').startswith(_FORMULA_SIGNS) else x for x in parts)


class _CsvFile:
    def __init__(self, path: Path, header: list[str]) -> None:
        self._file = ExitStack()
        # The byte-order mark is how Excel knows UTF-8.
        opened = self._file.enter_context(path.open("w", encoding="utf-8-sig", newline=""))
        self._writer = csv.writer(opened)
        self.write(header)

    def write(self, cells: list[Any]) -> None:
        self._writer.writerow(map(escape_formula, cells))

    def close(self) -> None:
        self._file.close()


class GamesCsv(_CsvFile):
    """The columns are in docs/lab.md. A seat that a smaller table lacks has empty cells."""

    def __init__(self, path: Path, largest: Plan, variants: bool) -> None:
        self._levels, census = largest.levels, largest.rules.census
        own = [f"{x} {what}" for x in self._levels for what in ("bot", "won", "score", "cast")]
        about = ["game", "players", "fate", "summary", census.unit.lower(), "lost at", "won by"]
        super().__init__(path, ["variant"] * variants + about + own)

    def add(self, row: Row, variant: str | None, bots: Mapping[str, str] | None = None) -> None:
        record = row.record or Record(0)
        cells: list[Any] = [] if variant is None else [variant]
        cells += [row.number, row.players, row.fate, row.summary]
        cells += [row.record and record.length, record.lost_at, record.decider]
        for seat, level in self._levels.items():
            cast = ", ".join(name for names in record.cast.get(seat, {}).values() for name in names)
            bot = (bots or {}).get(seat, level)
            own = [bot, int(seat in row.winners), (row.scores or {}).get(seat), cast]
            cells += own if seat in row.seats else [None] * len(own)
        self.write(cells)


class GamesJsonl:
    """A line for each finished game: its save."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("wb")

    def add(self, row: Row) -> None:
        if row.fate == "finished" and row.save:
            self._file.write(row.save + b"\n")

    def close(self) -> None:
        self._file.close()


class UnfinishedSaves:
    """A folder, made only if it is needed: a save of each game, and `games.csv` to list them."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._saved = folder, 0
        self._list: _CsvFile | None = None

    def add(self, row: Row, variant: str | None = None) -> None:
        if row.fate == "finished":
            return
        if self._list is None:
            self._folder.mkdir(parents=True, exist_ok=True)
            header = ["game", "players", "variant", "fate", "summary", "save"]
            self._list = _CsvFile(self._folder / "games.csv", header)
        name = None
        if row.save and self._saved < MOST_SAVES:
            self._saved += 1
            name = f"game-{row.number}{f'-{self._saved}' if variant else ''}.json"
            (self._folder / name).write_bytes(row.save)
        self._list.write([row.number, row.players, variant, row.fate, row.summary, name])

    def close(self) -> None:
        if self._list:
            self._list.close()


class Outputs(ExitStack):
    """Whichever of these a run was asked for, open until the `with` block ends."""

    def __init__(
        self,
        rows: str | PathLike[str] | None,
        jsonl: str | PathLike[str] | None,
        saves: str | PathLike[str] | None,
        largest: Plan,
        *,
        variants: bool,
    ) -> None:
        super().__init__()
        with ExitStack() as opened:
            keep = opened.enter_context
            self._csv = keep(closing(GamesCsv(Path(rows), largest, variants))) if rows else None
            self._jsonl = keep(closing(GamesJsonl(Path(jsonl)))) if jsonl else None
            self._saves = keep(closing(UnfinishedSaves(Path(saves)))) if saves else None
            self.push(opened.pop_all())
        self._warnings = FirstWarnings()

    def add(self, row: Row, variant: str | None, bots: Mapping[str, str] | None = None) -> None:
        """`bots` are by seat, if they are not those of the plan."""
        if self._csv:
            self._csv.add(row, variant, bots)
        if self._jsonl:
            self._jsonl.add(row)
        if self._saves:
            self._saves.add(row, variant)
        self._warnings.see(row.failures)
