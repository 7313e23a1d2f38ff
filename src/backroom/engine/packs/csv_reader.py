"""Splits the text of a CSV file into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from backroom.engine.errors import PackError

DELIMITERS = ",;\t|"
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'


def first_rows(text: str, delimiter: str, count: int) -> Iterator[list[str]]:
    """Read leniently, since a title may hold anything."""
    with suppress(csv.Error):
        yield from islice(_reader(io.StringIO(text), delimiter), count)


def rows_from(text: str, delimiter: str, start: int, source: str) -> Iterator[list[str]]:
    """From the row of that number on. Raises `PackError` at one that cannot be read."""
    lines = io.StringIO(text)
    for _ in islice(_reader(lines, delimiter), start - 1):
        pass
    quoted_cell = re.compile(rf"(?<![^{delimiter}\n]) *+({_QUOTED})([^{delimiter}\n]*+)")
    text = quoted_cell.sub(lambda cell: _requoted(cell[1], cell[2], delimiter), lines.read())
    lines, number, at = io.StringIO(text), start, 0
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield row
            number, at = number + 1, lines.tell()
    except csv.Error:
        problem = _bad_cell(text[at:], delimiter)
        raise PackError(f"{source} cannot be read from row {number} on. {problem}") from None


def _reader(lines: io.StringIO, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _requoted(quoted: str, rest: str, delimiter: str) -> str:
    """People type `"Lefty" Malone` as it is. The `csv` module refuses that, or drops its quotes."""
    if not rest.strip():
        return quoted
    is_word = re.fullmatch(rf'"[^"{delimiter}\n]*[^"{delimiter}\s]"', quoted)
    if is_word and not rest[0].isalnum() and rest.count('"') % 2 == 0:
        return _in_quotes(quoted + rest)
    return quoted + rest


def _bad_cell(text: str, delimiter: str) -> str:
    """`text` begins with the row that cannot be read."""
    good = re.match(rf'(?: *+(?:{_QUOTED}|(?!")[^{delimiter}\n]*+)[{delimiter}])*+ *', text)
    rest = text[good.end() if good else 0 :]
    if not rest.startswith('"') or re.match(rf"{_QUOTED}$", rest, re.MULTILINE):
        return "A cell there is far too long."
    speech = re.match(rf'"[^"\n]*" [^{delimiter}\n]*', rest[:200])  # `"Stop," he said`
    cell = (speech[0] if speech else re.split(rf"[{delimiter}\n]", rest[:60])[0]).strip()
    return (
        f"The cell {cell} begins with a quote that does not enclose it. "
        f"Put quotes around the whole cell, and double those inside: {_in_quotes(cell)}"
    )


def _in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
