"""Finds the spreadsheets that a pack names, and applies one set of limits to them all."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from typing import Any

from msgspec import inspect

from backroom.engine import decoding, limits
from backroom.engine.errors import PackError, did_you_mean
from backroom.engine.packs.sheet_reader import Spreadsheet, is_spreadsheet
from backroom.engine.packs.type_info import spelt_as
from backroom.engine.packs.workbook_reader import Workbook, is_workbook
from backroom.engine.packs.yaml_reader import Fault, Location, encoding_of, loose_key
from backroom.engine.words import listed

MOST_UNPACKED = 10_000_000  # bytes, of all the workbooks of a pack

Rows = list[tuple[Location, Any]]


class SheetFiles:
    """`words` are the columns that any list may have beside its keys."""

    def __init__(self, files: Mapping[str, bytes], words: tuple[str, ...]) -> None:
        self.encodings: list[tuple[str, str]] = []
        self._files, self._words = files, words
        self._times = self._bytes = 0
        self._workbooks: dict[str, Workbook | PackError] = {}
        self._unpacked = 0
        self._unread: dict[tuple[str, str], Location] = {}
        self._read: set[tuple[str, str]] = set()

    def read(
        self, name: str, sheet: str | None, key: str, kind: inspect.Type, location: Location
    ) -> tuple[Spreadsheet, Rows]:
        """The entries of list `key`, from the file named at `location`. Raises `PackError`."""
        name = self._find(name)
        self._times += 1
        if self._times > limits.CSV_FILES:
            raise PackError(f"A pack can name spreadsheets up to {limits.CSV_FILES} times.")
        data = self._files[name]
        if is_workbook(data):
            return self._from_workbook(self.workbook(name, data), sheet, key, kind, location)
        if sheet:
            raise PackError(f"{name} is not a workbook, so it has no sheet {sheet[:80]!r}.")
        self._spend(name, len(data))
        text, page = decoding.decode(data, name)
        reader = Spreadsheet(name, kind, self._words)
        rows: Rows = list(reader.from_csv(decoding.plain_text(text)))
        if page:
            self.encodings.append(encoding_of(name, page, [entry for _, entry in rows]))
        return reader, _needed(name, rows)

    def unread_sheets(self) -> Iterator[Fault]:
        """A warning for each sheet left unread because a list named only the workbook."""
        for (name, sheet), location in self._unread.items():
            if (name, sheet) not in self._read:
                advice = f"Name it as `{name}#{sheet}`, or put a # before its name if it is notes."
                yield location, f"The sheet {sheet!r} of {name} is not read. {advice}"

    def workbook(self, name: str, data: bytes) -> Workbook:
        if name not in self._workbooks:
            if len(data) > limits.PACK_BYTES:
                limit = f"the limit of {limits.PACK_BYTES // 10**6} MB"
                raise PackError(f"{name} is larger than {limit}. Take out any pictures.")
            try:
                self._workbooks[name] = Workbook(name, data, partial(self._unpack, name))
            except PackError as error:
                self._workbooks[name] = error
        if isinstance(found := self._workbooks[name], PackError):
            raise found
        return found

    def cells(self, book: Workbook, sheet: str) -> list[list[str]]:
        cells = book.rows(sheet)
        self._spend(book.name, sum(len(cell) + 1 for row in cells for cell in row if cell))
        return cells

    def _from_workbook(
        self, book: Workbook, wanted: str | None, key: str, kind: inspect.Type, location: Location
    ) -> tuple[Spreadsheet, Rows]:
        if wanted:
            named = [x for x in book.sheets if x == wanted]
            named = named or [x for x in book.sheets if loose_key(x) == loose_key(wanted)]
            if not named:
                raise PackError(
                    did_you_mean(f"sheet in {book.name} with cells called", wanted, book.sheets)
                )
            sheet = named[0]
        else:
            sheet = self._choose(book, key, kind, location)
        self._read.add((book.name, sheet))
        source = f"{book.name}#{sheet}" if len(book.sheets) > 1 else book.name
        reader = Spreadsheet(source, kind, self._words)
        rows: Rows = list(reader.from_cells(self.cells(book, sheet)))
        reader.warn_of_hidden(rows, book.hidden_rows(sheet))
        return reader, _needed(source, rows)

    def _choose(self, book: Workbook, key: str, kind: inspect.Type, location: Location) -> str:
        """The sheet that has the list's name, or else the only one that could hold the list."""
        shown = [x for x in book.sheets if x not in book.hidden and not x.startswith("#")]
        fitting = [x for x in shown if spelt_as(loose_key(x), [key]) == key]
        if not fitting and len(shown) > 1:
            reader = Spreadsheet(book.name, kind, self._words)
            fitting = [x for x in shown if reader.has_header(book.rows(x))]
        if not shown:
            raise PackError(f"{book.name} has no sheet to read: each is empty, hidden or notes.")
        if len(fitting := fitting or shown) > 1:
            raise PackError(
                f"{book.name} has the sheets {listed(map(repr, fitting))}. "
                f"Say which one holds this list, as in `{book.name}#{fitting[0]}`."
            )
        self._unread |= {(book.name, sheet): location for sheet in shown}
        return fitting[0]

    def _unpack(self, name: str, size: int) -> None:
        if self._unpacked + size > MOST_UNPACKED:
            limit = f"the limit of {MOST_UNPACKED // 10**6} MB"
            raise PackError(f"With {name}, this pack’s workbooks unpack to more than {limit}.")
        self._unpacked += size

    def _find(self, name: str) -> str:
        name = name.removeprefix("./").removeprefix(".\\")
        if re.search(r"[/\\]", name):
            raise PackError(f"{name[:80]!r} is a path. Put the file beside the pack, and name it.")
        names = [each for each in self._files if is_spreadsheet(each)]
        found = [x for x in names if x == name]
        found = found or [x for x in names if loose_key(x) == loose_key(name)]
        if not found:
            near = get_close_matches(name[:80], names, n=1, cutoff=0.75)
            hint = f"; did you mean {near[0]!r}?" if near else "."
            raise PackError(f"There is no file {name[:80]!r} with this pack{hint}")
        return found[0]

    def _spend(self, name: str, size: int) -> None:
        self._bytes += size
        if self._bytes > limits.PACK_BYTES:
            limit = f"the limit of {limits.PACK_BYTES // 10**6} MB"
            raise PackError(f"With {name}, this pack’s spreadsheets hold more than {limit}.")


def _needed(source: str, rows: Rows) -> Rows:
    if not rows:
        raise PackError(f"{source} has no rows under its header.")
    return rows
