"""Plain columns of text, in which nothing is read as markup or cut short."""

from collections.abc import Iterator, Sequence


def columns(rows: Sequence[Sequence[str]], align: str) -> Iterator[str]:
    """A line for each row. `align` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, align, widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()
