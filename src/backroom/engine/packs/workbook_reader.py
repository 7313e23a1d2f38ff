"""Reads the sheets of an `.xlsx` or `.ods` file as rows of text."""

import datetime
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

from backroom.engine.errors import PackError
from backroom.engine.packs.workbook_scan import MOST_CELLS, Scan, SheetFacts, TooLarge

MOST_SHEETS = 100

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Pictures, charts and the like are never unpacked.
_NEEDED = re.compile(
    r"(?i)mimetype|content\.xml|META-INF/manifest\.xml|\[Content_Types\]\.xml|_rels/\.rels"
    r"|xl[/\\](?!calcChain|comments)((_rels|worksheets|chartsheets)[/\\])?[^/\\]+\.(xml|rels)"
)
_AS_TEXT = "Format the cell as text, and type it again."


class UnreliableCell(str):
    """A cell whose stored value may not be what its author sees. `problem` follows "The cell"."""

    problem: str
    is_number: bool  # if so, it is a problem only in a text field


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


class Workbook:
    """Raises `PackError` if it is damaged, or too large.

    `spend` is told the bytes that it will unpack to, and raises if they are too many.
    """

    def __init__(self, name: str, data: bytes, spend: Callable[[int], None]) -> None:
        import python_calamine as calamine

        self.name = name
        self._scan = Scan()
        self._rows: dict[str, list[list[str]]] = {}
        if data.startswith(_OLE):
            raise PackError(
                f"{name} is an old kind of Excel file, or has a password. "
                "Save it as .xlsx, with no password."
            )
        try:
            self._book = calamine.CalamineWorkbook.from_filelike(self._scanned(data, spend))
        except PackError:
            raise
        except TooLarge as error:
            raise PackError(f"{name} {error}") from None
        except (
            *(ValueError, EOFError, OSError, RuntimeError, zipfile.BadZipFile, zlib.error),
            calamine.CalamineError,
        ):
            raise self._damaged() from None
        sheets = [
            x for x in self._book.sheets_metadata if x.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        self.sheets = [x.name for x in sheets if self._scan.facts(x.name).rows]
        self.hidden = {x.name for x in sheets if x.visible != calamine.SheetVisibleEnum.Visible}
        facts = [self._scan.facts(each) for each in self.sheets]
        if len(self.sheets) > MOST_SHEETS:
            raise PackError(f"{name} has more than {MOST_SHEETS} sheets.")
        if len({*map(id, facts)}) < len(facts):  # or one could be loaded many times over
            raise self._damaged()

    def hidden_rows(self, sheet: str) -> set[int]:
        """Counted from 1."""
        return {row + 1 for row in self._scan.facts(sheet).hidden_rows}

    def rows(self, sheet: str) -> list[list[str]]:
        """From the cell A1 on."""
        import python_calamine as calamine

        if sheet not in self._rows:
            facts = self._scan.facts(sheet)
            try:
                found = self._book.get_sheet_by_name(sheet, load_merged_cells=False)
                values: list[Any] = found.to_python(skip_empty_area=False, preserve_errors=True)
            except calamine.CalamineError:
                raise self._damaged() from None
            rows = [[""] * facts.columns for _ in range(facts.rows)]
            for r, (row, given) in enumerate(zip(rows, values, strict=False)):
                for c, value in enumerate(given[: facts.columns]):
                    if isinstance(value, calamine.CellError):
                        row[c] = _error(value.value)
                    elif value != "":
                        row[c] = self._text(value, facts, r, c)
            self._mark(rows, facts)
            self._rows[sheet] = rows
        return self._rows[sheet]

    def _scanned(self, data: bytes, spend: Callable[[int], None]) -> io.BytesIO:
        """The parts that hold cells, repacked, so that calamine reads only what was measured."""
        packed = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
            parts = {x.filename: x for x in old.infolist() if _NEEDED.fullmatch(x.filename)}
            spend(size := sum(part.file_size for part in parts.values()))
            for name, part in parts.items():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("no spreadsheet packs its files this way")
                with old.open(part) as file:
                    xml = file.read(part.file_size)
                if name != "mimetype":
                    self._scan.read(name, xml)
                new.writestr(name, xml)
        spend(max(0, self._scan.size() - size))
        packed.seek(0)
        return packed

    def _text(self, value: Any, facts: SheetFacts, row: int, column: int) -> str:
        if isinstance(value, str):
            return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", value))
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            return _unreliable(str(value), f"holds a date or a time, {value}. {_AS_TEXT}")
        text = f"{value:.15g}"  # the digits that a spreadsheet keeps
        shown = facts.shown.get((row, column), "")
        if shown.upper() in ("TRUE", "FALSE"):
            return shown
        plain = not shown or re.fullmatch(r"[-−]?(0|[1-9][\d\s,.]*)([.,]\d+)?", shown)
        if plain and self._scan.is_plain(facts.styles.get((row, column), 0)):
            return text
        problem = f"holds the number {text}, which its format shows as something else. {_AS_TEXT}"
        return _unreliable(text, problem, is_number=True)

    def _mark(self, rows: list[list[str]], facts: SheetFacts) -> None:
        """Add what calamine leaves empty, though the designer sees something there."""
        for (row, column), shown in facts.shown.items():
            if shown and not rows[row][column]:
                rows[row][column] = _error(shown)
        for row, column in facts.uncalculated | (facts.zeros if self._scan.stale else set()):
            advice = "Open the file in a spreadsheet, recalculate it, and save it."
            rows[row][column] = _unreliable("=", f"holds a formula with no saved result. {advice}")
        room = MOST_CELLS
        for (top, left), (bottom, _) in facts.merges:
            if 0 <= top < facts.rows and 0 <= left < facts.columns:
                below = rows[top + 1 : bottom + 1]
                if (room := room - len(below)) < 0:
                    raise self._damaged()
                for cells in below:  # one value for several entries
                    cells[left] = rows[top][left]

    def _damaged(self) -> PackError:
        return PackError(
            f"{self.name} is a workbook that cannot be read: it is damaged, has a password, or is "
            "of another kind. Save it again as .xlsx or .ods."
        )


def _error(shown: str) -> UnreliableCell:
    return _unreliable(shown or "#", f"shows the error {shown}. Fix its formula.")


def _unreliable(text: str, problem: str, *, is_number: bool = False) -> UnreliableCell:
    cell = UnreliableCell(text)
    cell.problem, cell.is_number = problem, is_number
    return cell
