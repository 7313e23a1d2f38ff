"""Plain columns of text, in which nothing is read as markup or cut short."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence


def columns(rows: Sequence[Sequence[str]], align: str) -> Iterator[str]:
    """A line for each row. `align` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, align, widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def bullets(sentences: Sequence[str]) -> Iterator[str]:
    """Each after a dash, wrapped to the terminal."""
    width = min(100, shutil.get_terminal_size().columns)
    for sentence in sentences:
        yield from textwrap.wrap(sentence, width, initial_indent="- ", subsequent_indent="  ")
