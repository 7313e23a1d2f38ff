"""Looks through a workbook's XML before calamine reads it.

Calamine loads a sheet as a dense grid, with a copy of the text in every cell, so a file of a few
hundred bytes can make it allocate gigabytes. This measures what it would need. It also records what
calamine omits: formulas with no result, numbers' formats, merged cells and hidden rows.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest
from xml.parsers import expat

from backroom.engine import limits

Cell = tuple[int, int]  # a row and a column, from 0
Attributes = dict[str, str]

_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
_ODS_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value")
_PLAIN_FORMAT = re.compile(r"(?i)general|@|[#,]*0(\.[0#]+)?")
_PLAIN_FORMAT_IDS = ("0", "1", "2", "3", "4", "49")  # Excel's built-in ones of those forms
_DEEPEST, _MOST_TAGS = 64, 700_000
_MOST_BLANKS = 1_100_000  # calamine allocates an ods's empty cells too, except trailing ones
_CELL_BYTES = 32
MOST_CELLS = 300_000  # in a workbook, each sheet counted from A1 to its last cell with a value


class TooLarge(Exception):
    """Its message is a predicate, to follow the file's name."""


@dataclass
class SheetFacts:
    rows: int = 0
    columns: int = 0
    characters: int = 0
    strings: Counter[int] = field(default_factory=Counter)  # uses of each shared string
    styles: dict[Cell, int] = field(default_factory=dict)  # of an xlsx's numbers
    shown: dict[Cell, str] = field(default_factory=dict)  # an ods's numbers and errors
    uncalculated: set[Cell] = field(default_factory=set)  # formulas with no result
    zeros: set[Cell] = field(default_factory=set)  # formulas whose result is 0
    merges: list[tuple[Cell, Cell]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)


class Scan:
    """Give `read` every XML part. It raises `TooLarge`, or for bad XML `ValueError`."""

    def __init__(self) -> None:
        self.stale = False  # the program that wrote it did not calculate its formulas
        self._facts: dict[str, SheetFacts] = {}  # by an xlsx's part, or an ods's sheet
        self._relations: dict[str, str] = {}
        self._targets: dict[str, str] = {}
        self._lengths: list[int] = []  # of the shared strings
        self._formats: dict[str, str] = {}
        self._style_formats: list[str] = []
        self._area = self._tags = self._blanks = 0

    def read(self, part: str, xml: bytes) -> None:
        self._open: list[str] = []
        self._sheet = self._facts[_file_name(part)] = self._facts.get(
            _file_name(part), SheetFacts()
        )
        self._row = self._column = -1
        self._down = self._across = 1
        self._cell: Attributes | None = None
        self._strings: list[int] = []
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = _refuse
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, LookupError) as error:
            raise ValueError(part) from error
        self._lengths = [max(x) for x in zip_longest(self._lengths, self._strings, fillvalue=0)]

    def size(self) -> int:
        """The bytes that the cells will take. Call it after every part is read."""
        total = 0
        for facts in self._facts.values():
            if any(not 0 <= n < len(self._lengths) for n in facts.strings):
                raise ValueError("a shared string is missing")
            total += facts.characters + sum(self._lengths[n] * x for n, x in facts.strings.items())
        if total > limits.PACK_CHARACTERS:
            raise TooLarge(f"holds more than {limits.PACK_CHARACTERS:,} characters once unpacked.")
        return total + _CELL_BYTES * self._area

    def facts(self, sheet: str) -> SheetFacts:
        part = self._targets.get(self._relations.get(sheet, ""), "")
        return self._facts.get(f"#{sheet}") or self._facts.get(_file_name(part)) or SheetFacts()

    def is_plain(self, style: int) -> bool:
        """Whether an xlsx's style shows a number as just its digits."""
        known = 0 <= style < len(self._style_formats)
        number = self._style_formats[style] if known else "0"
        code = self._formats.get(number)
        return bool(_PLAIN_FORMAT.fullmatch(code)) if code else number in _PLAIN_FORMAT_IDS

    def _start(self, name: str, attributes: Attributes) -> None:
        tag = name if name.startswith(("table:", "text:", "office:")) else name.rpartition(":")[2]
        if len(self._open) > _DEEPEST or (
            tag in ("c", "row", "si", "table:table", "table:table-row") and tag in self._open
        ):
            raise ValueError(f"{tag} is out of place")
        self._open.append(tag)
        self._tags += 1
        if self._tags > _MOST_TAGS or self._blanks > _MOST_BLANKS:
            raise TooLarge("has too many cells. Delete the rows and columns outside the list.")
        if tag == "c" or tag in _ODS_CELLS:
            self._start_cell(attributes)
        elif self._cell is not None:
            self._formula |= tag == "f"
            self._valued |= tag in ("v", "is", "text:p")
            if tag == "text:s":
                self._length += _whole(attributes.get("text:c", "1"))
        elif tag in ("row", "table:table-row"):
            self._start_row(attributes)
        else:
            self._start_other(tag, attributes)

    def _start_other(self, tag: str, attributes: Attributes) -> None:
        get = attributes.get
        if tag == "si":
            self._strings.append(0)
        elif tag == "table:table":
            self._sheet = self._facts[f"#{get('table:name')}"] = self._new_sheet(attributes)
            self._row, self._down = -1, 1
        elif tag == "sst" and _whole(get("uniqueCount", "0")) > MOST_CELLS:
            raise TooLarge(f"has more than {MOST_CELLS:,} cells.")
        elif tag == "mergeCell":
            first, _, last = get("ref", "").partition(":")
            self._sheet.merges.append((_position(first), _position(last or first)))
        elif tag == "sheet":
            ids = (value for key, value in attributes.items() if key.endswith(":id"))
            self._relations[get("name", "")] = next(ids, "")
        elif tag == "Relationship" and get("Type", "").endswith("/worksheet"):
            self._targets[get("Id", "")] = get("Target", "")
        elif tag == "numFmt" and "numFmts" in self._open:
            self._formats[get("numFmtId", "")] = get("formatCode", "")
        elif tag == "xf" and "cellXfs" in self._open:
            self._style_formats.append(get("numFmtId", "0"))
        elif tag == "calcPr":
            self.stale = get("fullCalcOnLoad") in ("1", "true")

    def _new_sheet(self, attributes: Attributes) -> SheetFacts:
        earlier = self._facts.get(f"#{attributes.get('table:name')}", SheetFacts())
        return SheetFacts(characters=earlier.characters)

    def _start_row(self, attributes: Attributes) -> None:
        get = attributes.get
        self._row = _whole(attributes["r"]) - 1 if "r" in attributes else self._row + self._down
        self._down = _whole(get("table:number-rows-repeated", "1"))
        self._column, self._across = -1, 1
        if get("hidden") in ("1", "true") or get("table:visibility") in ("collapse", "filter"):
            self._sheet.hidden_rows.add(self._row)

    def _start_cell(self, attributes: Attributes) -> None:
        if self._cell is not None:
            raise ValueError("a cell is inside another")
        if "r" in attributes and self._open[-1] == "c":
            self._row, self._column = _position(attributes["r"])
        else:
            self._column += self._across
            self._blanks += self._across
        self._across = _whole(attributes.get("table:number-columns-repeated", "1"))
        self._cell, self._text = attributes, ""
        self._formula, self._valued, self._length = False, False, 0

    def _characters(self, text: str) -> None:
        if self._cell is not None:
            self._length += len(text)
            if self._open[-1] == "v" or "text:p" in self._open:
                self._text += "" if "office:annotation" in self._open else text[:80]
                self._text = self._text[:80]
        elif "si" in self._open:
            self._strings[-1] += len(text)

    def _end(self, name: str) -> None:
        tag = self._open.pop()
        if self._cell is not None and (tag == "c" or tag in _ODS_CELLS):
            (self._end_xlsx_cell if tag == "c" else self._end_ods_cell)(self._cell)
            self._cell = None

    def _end_xlsx_cell(self, attributes: Attributes) -> None:
        if not (self._valued or self._formula):
            return
        sheet, at, kind = self._sheet, (self._row, self._column), attributes.get("t", "n")
        self._fill(self._length)
        if kind == "s" and self._text:
            sheet.strings[_whole(self._text)] += 1
        elif kind == "n" and "s" in attributes:
            sheet.styles[at] = _whole(attributes["s"])
        if self._formula and not self._text and kind not in ("str", "inlineStr"):
            sheet.uncalculated.add(at)
        elif self._formula and self._text == "0":
            sheet.zeros.add(at)

    def _end_ods_cell(self, attributes: Attributes) -> None:
        get, sheet = attributes.get, self._sheet
        down = _whole(get("table:number-rows-spanned", "1"))
        across = _whole(get("table:number-columns-spanned", "1"))
        if down * across > 1:
            last = self._row + down - 1, self._column + across - 1
            sheet.merges.append(((self._row, self._column), last))
        values = [attributes[f"office:{x}"] for x in _ODS_VALUES if f"office:{x}" in attributes]
        kind, formula = get("office:value-type"), get("table:formula", "")
        if not (values or formula or kind == "string"):
            return
        self._fill(self._length + len(formula) + sum(map(len, values)))
        for row in range(self._row, self._row + self._down):
            for column in range(self._column, self._column + self._across):
                if get("calcext:value-type") == "error" or "office:value" in attributes:
                    sheet.shown[row, column] = self._text
                elif formula and not (values or kind or self._valued):
                    sheet.uncalculated.add((row, column))

    def _fill(self, length: int) -> None:
        """Count the cell that has just ended, with its repeats."""
        sheet = self._sheet
        self._area -= sheet.rows * sheet.columns
        sheet.rows = max(sheet.rows, self._row + max(self._down, 1), 1)
        sheet.columns = max(sheet.columns, self._column + max(self._across, 1), 1)
        sheet.characters += length * max(self._down, 1) * max(self._across, 1)
        self._area += sheet.rows * sheet.columns
        if self._area > MOST_CELLS:
            raise TooLarge(
                f"has more than {MOST_CELLS:,} cells: a sheet reaches to row "
                f"{sheet.rows:,} and column {sheet.columns:,}. Delete what lies outside the list."
            )


def _refuse(*_: object) -> None:
    raise ValueError("no workbook has a DOCTYPE")


def _file_name(part: str) -> str:
    return re.split(r"[/\\]", part)[-1].lower()


def _whole(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise ValueError("a count is no number")
    return int(text)


def _position(reference: str) -> Cell:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError("a cell has no address")
    column = 0
    for letter in found[1].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
