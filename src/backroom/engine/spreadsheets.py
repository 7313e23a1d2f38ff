"""Reads a list of a pack from a spreadsheet's CSV file: a row an entry, a column a key."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from typing import Any

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.documents import UNREAD, Fault, Place, Spot, as_key, read_snippet, text_of
from backroom.engine.errors import PackError, unknown
from backroom.engine.shapes import fields_of, inside

_HEADER_WITHIN = 30  # rows
_AS_A_NOTE = "A column of your own notes takes a # before its heading."
_NESTED = inspect.StructType | inspect.DictType
_NUMBERED = re.compile(r"(.+?)_?(\d{1,2})")
_BETWEEN_ENTRIES = re.compile(r"""(?:"[^"]*"|[^;\n])+""")
_BETWEEN_NAMES = re.compile(r"""\s*"([^"]*)"|([^,;|\n]+)""")


def is_spreadsheet(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers"))


class Spreadsheet:
    """`kind` is the type of an entry, and `words` are further columns that it may have."""

    def __init__(self, name: str, kind: inspect.Type, words: tuple[str, ...]) -> None:
        self.faults: list[Fault] = []
        self.doubts: list[Fault] = []
        self._name, self._kind = name, kind
        self._keys = [*fields_of(kind), *words]
        self._values = 0

    def entries(self, data: bytes) -> Iterator[tuple[Spot, dict[str, Any]]]:
        """Raises `PackError` where nothing more can be read."""
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise PackError(f"{self._name} is a workbook. Save it as CSV, and name that file.")
        text = re.sub(r"(?<! ) +(?=\n|$)", "", text_of(data))
        delimiter, start = self._find_header(text)
        rows = self._rows(text, delimiter, start)
        top, header = next(rows)
        columns = self._columns(header, top)
        if self._lacks_name(columns):
            raise PackError(f"{self._name} needs a column called 'name', in row {top.number}.")
        for count, (spot, cells) in enumerate(rows):
            if count >= limits.LIST_ENTRIES:
                raise PackError(f"{self._name} has more than {limits.LIST_ENTRIES:,} rows.")
            if len(self.faults) >= limits.PROBLEMS_SHOWN:
                return
            if cells != header and not re.match(r"#(\s|$)", cells[0]):
                yield spot, self._entry(header, columns, cells, spot)

    def _lacks_name(self, columns: dict[int, Place]) -> bool:
        name = fields_of(self._kind).get("name")
        return name is not None and name.required and ("name",) not in columns.values()

    def _find_header(self, text: str) -> tuple[str, int]:
        """The delimiter and the row that give the most known columns."""
        best = (0, ",", 0)
        for delimiter in ",;\t|":
            rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            with suppress(csv.Error):
                for number, cells in enumerate(islice(rows, _HEADER_WITHIN), 1):
                    known = {self._path(cell) for cell in cells[: limits.CSV_COLUMNS]} - {None}
                    if len(known) > best[0]:
                        best = (len(known), delimiter, number)
        if not best[0]:
            needed = ", ".join(key for key, x in fields_of(self._kind).items() if x.required)
            raise PackError(f"{self._name} has no header. Name the columns in a row: {needed}.")
        return best[1:]

    def _rows(self, text: str, delimiter: str, start: int) -> Iterator[tuple[Spot, list[str]]]:
        """From the header on, without empty rows or empty cells at their ends."""
        lines, number = io.StringIO(text), start - 1
        for _ in islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), number):
            pass
        try:
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
                number += 1
                cells = [cell.strip() for cell in row]
                while cells and not cells[-1]:
                    cells.pop()
                if len(cells) > limits.CSV_COLUMNS:
                    raise PackError(f"{self._name} has more than {limits.CSV_COLUMNS} columns.")
                if cells:
                    yield Spot(self._name, number, "row"), cells
        except csv.Error:
            raise PackError(
                f"{self._name} cannot be read from row {number + 1} on. "
                'A cell there is far too long, or begins with " and does not end with it.'
            ) from None

    def _path(self, heading: str) -> Place | None:
        """Where a column's cells go: `Name`, `Trait 2` or `Boost colour`."""
        key = as_key(heading[:80].replace(".", " ").rstrip(":?* "))
        if key in self._keys:
            return (key,)
        if squeezed := [each for each in self._keys if each.replace("_", "") == key]:
            return (squeezed[0],)
        if numbered := _NUMBERED.fullmatch(key):
            for name in (numbered[1], f"{numbered[1]}s"):
                if isinstance(inside(self._kind, name), inspect.VarTupleType):
                    return name, int(numbered[2])
        for name in self._keys:
            under, rest = inside(self._kind, name), key.removeprefix(f"{name}_")
            if rest != key and isinstance(under, _NESTED) and inside(under, rest):
                return name, rest
        return None

    def _columns(self, header: list[str], top: Spot) -> dict[int, Place]:
        columns = {n: path for n, heading in enumerate(header) if (path := self._path(heading))}
        for n, heading in enumerate(header):
            if n not in columns and heading and not heading.startswith("#"):
                near = get_close_matches(as_key(heading[:80]), self._keys, n=1, cutoff=0.7)
                if near and all(path[0] != near[0] for path in columns.values()):
                    self.faults.append((top, f"{unknown('column', heading, near)} {_AS_A_NOTE}"))
                    columns[n] = (near[0],)  # so that no row is blamed for lacking it
                else:
                    ignored = f"The column {heading[:80]!r} is no key, so it is ignored."
                    self.doubts.append((top, f"{ignored} {_AS_A_NOTE}"))
        kept: dict[int, Place] = {}
        for n, path in columns.items():
            if any(x[: len(path)] == path[: len(x)] for x in kept.values()):
                self.faults.append((top, f"Two columns give {path[0]!r}. Keep one of the two."))
            else:
                kept[n] = path
        return kept

    def _entry(
        self, header: list[str], columns: dict[int, Place], cells: list[str], spot: Spot
    ) -> dict[str, Any]:
        entry: dict[Any, Any] = {}
        for n, cell in enumerate(cells):
            if cell and not (n < len(header) and header[n]):
                advice = "Give its column one, or quote text that holds the separator."
                self.faults.append((spot, f"The cell {cell[:40]!r} has no heading. {advice}"))
            if not cell or n not in columns:
                continue
            key, *rest = columns[n]
            kind = inside(self._kind, key)
            try:
                value = self._cell(cell, inside(kind, rest[0]) if rest else kind)
            except PackError as error:
                self.faults.append((spot, f"The cell under {header[n]!r} {error}"))
                value = UNREAD
            if self._values > limits.PACK_VALUES:
                raise PackError(f"{self._name} holds more than {limits.PACK_VALUES:,} values.")
            if not rest:
                entry[key] = value
            elif isinstance(rest[0], int):
                entry.setdefault(key, []).append(value)
            else:
                entry.setdefault(key, {})[rest[0]] = value
        return entry

    def _cell(self, text: str, kind: inspect.Type | None) -> Any:
        self._values += 1 + text.count(",") + text.count(";") + text.count("|") + text.count("\n")
        if not isinstance(kind, _NESTED | inspect.VarTupleType):
            return text
        if text.startswith(("[", "{")):
            return read_snippet(text)
        if isinstance(kind, _NESTED):
            return read_snippet(f"{{{text}}}")
        if isinstance(inside(kind, 0), _NESTED):
            parts = filter(str.strip, _BETWEEN_ENTRIES.findall(text))
            return read_snippet(f"[{', '.join(f'{{{part}}}' for part in parts)}]")
        names = ("".join(found).strip() for found in _BETWEEN_NAMES.findall(text))
        return [name for name in names if name]
