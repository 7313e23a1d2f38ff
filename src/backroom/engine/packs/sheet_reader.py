"""Reads one of a pack's lists from a spreadsheet: each row is an entry, and each column a key."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import PackError, Place
from backroom.engine.packs import csv_reader
from backroom.engine.packs.sheet_columns import NESTED, NOTES_COLUMN_HINT, Columns, kind_of_part
from backroom.engine.packs.type_info import fields_of, inside, sole_key
from backroom.engine.packs.workbook_reader import UnreliableCell
from backroom.engine.packs.yaml_reader import UNREAD, Fault, Location, as_entries, read_snippet

Rows = Iterable[Sequence[str]]
Entries = Iterator[tuple[Location, dict[str, Any]]]

_HEADER_WITHIN = 30  # rows
_SHEET_OF = re.compile(r"(?is)(.*?\.(?:xls[xm]?|ods))#(.+)")
_BETWEEN_NAMES = re.compile(r"""[^\S\n]*+"([^"]*+)"[ \t]*+(?=[,;|\n"]|$)|([^,;|\n]+)""")
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)|Err:5\d\d")
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{1,20})?")
_TOTAL = re.compile(
    r"(?i)((grand |sub-?|deck )?totals?( (cards|copies|count))?|sum|summe|gesamt|totale|totaal|"
    r"suma|soma|summa|razem|celkem|összesen|итого|всего|合計) ?[:=]?"
)
_TOTAL_IN_WORDS = re.compile(r"(?i)\b(sub-?)?totals?\b")  # `Total goons`, but also `Total Eclipse`


def file_and_sheet(text: str) -> tuple[str, str | None] | None:
    """The parts of `cards.csv` or `cards.xlsx#Goons`, if the text names a spreadsheet."""
    if is_spreadsheet(text):
        return text, None
    found = _SHEET_OF.fullmatch(text)
    return (found[1], found[2].strip()) if found else None


def is_spreadsheet(name: str) -> bool:
    """Whether a file's name is a spreadsheet's."""
    return name.lower().endswith(
        (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
    )


class Spreadsheet:
    """`kind` is the type of an entry, and `words` are further columns that it may have."""

    def __init__(self, name: str, kind: inspect.Type, words: tuple[str, ...]) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.notes: list[Fault] = []
        self._name, self._kind = name, kind
        self._columns = Columns(kind, words)
        self._values = 0

    def from_csv(self, text: str) -> Entries:
        """Raises `PackError` where nothing more can be read."""
        text = re.sub(r"(?<! ) +(?=\n|$)", "", text)
        headers = {
            delimiter: self._find_header(csv_reader.first_rows(text, delimiter, _HEADER_WITHIN))
            for delimiter in csv_reader.DELIMITERS
        }
        delimiter = max(headers, key=lambda each: headers[each][0])
        start = self._needed(headers[delimiter][1])
        return self._entries(csv_reader.rows_from(text, delimiter, start, self._name), start)

    def from_cells(self, rows: Sequence[Sequence[str]]) -> Entries:
        start = self._needed(self._find_header(rows[:_HEADER_WITHIN])[1])
        return self._entries(rows[start - 1 :], start)

    def from_pairs(
        self, rows: Sequence[tuple[Location, str, str]]
    ) -> tuple[dict[str, Any], dict[Place, Location]]:
        """One entry that has a row for each key and its value, and where each key stands."""
        entry: dict[str, Any] = {}
        places: dict[Place, Location] = {}
        given: dict[Place, Location] = {}
        for location, key, cell in rows[: limits.LIST_ENTRIES]:
            if (path := self._columns.path(key)) is None:
                self.faults.append((location, self._columns.no_such_key(key)))
            elif twice := [x for x in given if x[: len(path)] == path[: len(x)]]:
                again = f"{key[:80]!r} is already given in row {given[twice[0]].number}."
                self.faults.append((location, f"{again} Keep one of the two."))
            else:
                given[path] = location
                places.setdefault(path[:1], location)
                places.setdefault(path if isinstance(path[-1], str) else path[:1], location)
                self._fill(entry, [key], {0: path}, _trim([cell]), location)
        return entry, places

    def warn_of_hidden(self, rows: Iterable[tuple[Location, Any]], hidden: set[int]) -> None:
        warning = "This row is hidden, and is read all the same. Delete it to leave it out."
        self.warnings += [(row, warning) for row, _ in rows if row.number in hidden]

    def has_header(self, rows: Sequence[Sequence[str]]) -> bool:
        start = self._find_header(rows[:_HEADER_WITHIN])[1]
        return bool(start) and not self._lacks_name(self._columns.match(_trim(rows[start - 1]))[0])

    def _find_header(self, rows: Rows) -> tuple[tuple[int, int], int]:
        """How good the best row is, and its number, or 0."""
        scored = (((0, 0), 0), *((self._columns.likeness(x), n) for n, x in enumerate(rows, 1)))
        return max(scored, key=lambda each: each[0])

    def _needed(self, start: int) -> int:
        if not start:
            needed = ", ".join(key for key, x in fields_of(self._kind).items() if x.required)
            raise PackError(f"{self._name} has no header. Name the columns in a row: {needed}.")
        return start

    def _lacks_name(self, columns: dict[int, Place]) -> bool:
        name = fields_of(self._kind).get("name")
        return name is not None and name.required and ("name",) not in columns.values()

    def _filled(self, rows: Rows, start: int) -> Iterator[tuple[Location, list[str]]]:
        for number, row in enumerate(rows, start):
            if len(cells := _trim(row)) > limits.CSV_COLUMNS:
                raise PackError(f"{self._name} has more than {limits.CSV_COLUMNS} columns.")
            if cells:
                yield Location(self._name, number, "row"), cells

    def _entries(self, all_rows: Rows, start: int) -> Entries:
        rows = self._filled(all_rows, start)
        top, header = next(rows)
        columns, problems = self._columns.match(header)
        self.faults += [(top, problem) for problem in problems]
        if self._lacks_name(columns):
            raise PackError(f"{self._name} needs a column called 'name', in row {top.number}.")
        totals, used = _Totals(self._kind, columns), set[int]()
        for count, (location, cells) in enumerate(rows):
            if count >= limits.LIST_ENTRIES:
                raise PackError(f"{self._name} has more than {limits.LIST_ENTRIES:,} rows.")
            if len(self.faults) >= limits.PROBLEMS_SHOWN:
                return
            if cells == header or re.match(r"#(\s|$)", cells[0]):
                continue
            if {cell.upper() for cell in cells} <= {"", "FALSE"}:  # only unticked boxes
                continue
            if (verdict := totals.classify(cells)) == "total":
                self.notes.append((location, "This row holds totals, so it is skipped."))
                continue
            if verdict == "doubtful":
                warning = "This row is read as an entry. If it holds totals, begin it with `# `."
                self.warnings.append((location, warning))
            used.update(n for n, cell in enumerate(cells) if cell)
            yield location, self._fill({}, header, columns, cells, location)
        for n, heading in enumerate(header):
            if n not in columns and heading and not heading.startswith("#"):
                if n in used and (problem := self._columns.why_needed(heading)):
                    self.faults.append((top, problem))
                else:
                    ignored = f"The column {heading[:80]!r} is not a known key, so it is ignored."
                    self.warnings.append((top, f"{ignored} {NOTES_COLUMN_HINT}"))

    def _fill(
        self,
        entry: dict[Any, Any],
        header: list[str],
        columns: dict[int, Place],
        cells: list[str],
        location: Location,
    ) -> dict[str, Any]:
        for n, cell in enumerate(cells):
            if cell and not (n < len(header) and header[n]):
                advice = "Give its column one, or quote text that holds the separator."
                self.faults.append((location, f"The cell {cell[:40]!r} has no heading. {advice}"))
            if not cell or n not in columns or columns[n][0] == "#":
                continue
            key, *rest = columns[n]
            kind = inside(self._kind, key)
            try:
                value = self._cell(cell, kind_of_part(kind, rest[0]) if rest else kind)
            except PackError as error:
                self.faults.append((location, f"The cell under {header[n]!r} {error}"))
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
        if _FORMULA_ERROR.fullmatch(text):
            raise PackError(f"shows the error {text}. Fix its formula.")
        if isinstance(text, UnreliableCell):
            item = inside(kind, 0) or kind
            if not text.is_number or isinstance(item, inspect.StrType):
                raise PackError(text.problem)
            text = str(text)
        if not isinstance(kind, NESTED | inspect.VarTupleType):
            return text
        if text.startswith(("[", "{")):
            return read_snippet(text)
        if isinstance(kind, NESTED):
            return text if ":" not in text and sole_key(kind) else read_snippet(f"{{{text}}}")
        entry = inside(kind, 0)
        if isinstance(entry, NESTED) and (":" in text or not sole_key(entry)):
            return read_snippet(f"[{as_entries(text, one_word=bool(sole_key(entry)))}]")
        names = ("".join(found).strip() for found in _BETWEEN_NAMES.findall(text))
        return [name for name in names if name]


class _Totals:
    """Tells a row of totals from an entry, even from one that is called Total."""

    def __init__(self, kind: inspect.Type, columns: dict[int, Place]) -> None:
        self._columns = columns
        self._needed = {key for key, field in fields_of(kind).items() if field.required}
        self._sums, self._subtotals = Counter[int](), Counter[int]()
        self._rows = 0  # since the last total

    def classify(self, cells: list[str]) -> Literal["entry", "total", "doubtful"]:
        """Classify a row. Call it on every row, in order."""
        given = {n: cell for n, cell in enumerate(cells) if cell and n in self._columns}
        numbers = {
            n: int(re.split("[.,]", cell)[0])
            for n, cell in given.items()
            if _NUMBER.fullmatch(cell)
        }
        words = [
            x for n, x in given.items() if n not in numbers and not isinstance(x, UnreliableCell)
        ]
        lacking = self._needed - {self._columns[n][0] for n in given}
        sums = [x in (self._sums[n], self._subtotals[n]) for n, x in numbers.items() if x]
        label = words[0] if len(words) == 1 else ""
        labelled, hinted = bool(_TOTAL.fullmatch(label)), bool(_TOTAL_IN_WORDS.search(label))
        if not words:
            total = "name" in lacking and (any(sums) or any(map(_TOTAL.fullmatch, cells)))
        elif lacking:
            total = (labelled and len(given) > 1) or (hinted and any(sums))
        else:  # It would be a good entry, so one number that matches by chance is not enough.
            total = labelled and bool(sums) and all(sums) and (hinted or self._rows > 1)
        if total:
            self._subtotals.clear()
            self._rows = 0
            return "total"
        self._sums.update(numbers)
        self._subtotals.update(numbers)
        self._rows += 1
        return "doubtful" if hinted and (labelled or any(sums)) else "entry"


def _trim(row: Sequence[str]) -> list[str]:
    cells = [cell if isinstance(cell, UnreliableCell) else cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
