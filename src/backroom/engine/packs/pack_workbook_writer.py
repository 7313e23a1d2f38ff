"""Writes a game's starter pack as a workbook, which `pack_workbook_reader` reads."""

import io
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec import inspect

from backroom.engine.game import AnyGame
from backroom.engine.packs import pack_workbook_layout as layout
from backroom.engine.packs.loader import starter
from backroom.engine.packs.pack_workbook_layout import PACK_SHEET, ListPath, heading
from backroom.engine.packs.type_info import fields_of, inside, is_prose, type_info_of
from backroom.engine.packs.yaml_reader import as_list, read_document
from backroom.engine.packs.yaml_writer import write_yaml

Row = dict[str, str]  # cells by heading

_ROWS_WITH_CHOICES = 500
_WIDEST = 48  # characters
_HELP = """\
This workbook is a pack for {title}. It plays as it is.
Change something, save it, and drop it on Backroom's front page. In a terminal: backroom check FILE
The sheet Pack has one row for each setting. Each other sheet is a list, with a row for each entry.
Add rows as you like. Leave a cell empty to take the usual value, or the one from the pack that \
this one extends.
A new name adds an entry. A name from the pack that this one extends changes that entry, unless \
its list is named under Replace.
Where a sheet begins with a column such as Phase, Obstacle or Mission, that says where each row \
belongs.
In one cell, put commas between names, and write entries like this: do: draw, count: 2; do: discard
A sheet or a column whose name begins with # is yours, for notes.
Every key is explained in docs/games/{name}-packs.md.
You can add a sheet for any of these lists: {lists}."""


def starter_workbook(game: AnyGame) -> bytes:
    """An `.xlsx` file that reads as the same pack as the game's starter."""
    import xlsxwriter

    kind, value = type_info_of(game.pack_type), read_document(starter(game), "starter").value
    names = layout.sheet_names(kind)
    sheets: dict[ListPath, list[Row]] = {}
    keys = _row(value, kind, (), {}, sheets)
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same bytes every time
        _write(book, PACK_SHEET, [{"Key": k, "Value": v} for k, v in keys.items()], {})
        for path, rows in sheets.items():
            _write(book, names[path], rows, _plain_columns(layout.entry_type(kind, path)))
        others = ", ".join(x for path, x in names.items() if len(path) == 1 and path not in sheets)
        told = _HELP.format(title=game.title, name=game.name, lists=others)
        lines = told.splitlines()[: None if others else -1]
        _write(book, "# Read me", [{"How to use this workbook": line} for line in lines], {}, 110)
    return file.getvalue()


def _row(
    entry: dict[str, Any],
    kind: inspect.Type | None,
    path: ListPath,
    parents: Row,
    sheets: dict[ListPath, list[Row]],
) -> Row:
    """An entry's cells. The rows of its lists that get sheets of their own go to `sheets`."""
    row = dict(parents)
    for key, value in entry.items():
        under = inside(kind, key)
        if not _gets_sheet(entry, under, path):
            row |= dict(_cells(key, value, under))
            continue
        own = {layout.parent_heading(path[-1]): entry["name"]} if path else {}
        rows = sheets.setdefault((*path, key), [])
        for each in as_list(value):
            rows.append(_row(each, inside(under, 0), (*path, key), parents | own, sheets))
    return row


def _gets_sheet(entry: dict[str, Any], kind: inspect.Type | None, path: ListPath) -> bool:
    """Short parts with no name, such as a card's effects, stay in their entry's row."""
    fields = fields_of(inside(kind, 0))
    if not fields or not path:
        return bool(fields)
    nested = any(fields_of(inside(inside(inside(kind, 0), key), 0)) for key in fields)
    return "name" in entry and ("name" in fields or (nested and len(path) > 1))


def _cells(key: str, value: Any, kind: inspect.Type | None) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for inner, each in value.items():
            yield heading(f"{key}_{inner}"), _text(each)
    elif is_prose(inside(kind, 0)):  # in one cell, a comma would part it in two
        for n, each in enumerate(as_list(value), 1):
            yield f"{heading(key)} {n}", each
    else:
        yield heading(key), _text(value)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(x, str) for x in value):
        return ", ".join(f'"{x}"' if re.search("[,;|]", x) else x for x in value)
    return "; ".join(write_yaml(each, one_line=True)[1:-1] for each in as_list(value))


def _plain_columns(kind: inspect.Type) -> dict[str, list[str]]:
    """The heading of each key that takes one value, with its choices if it has few."""
    columns = {}
    for key in fields_of(kind):
        under = inside(kind, key)
        if isinstance(under, inspect.LiteralType):
            columns[heading(key)] = [str(each) for each in under.values]
        elif isinstance(under, inspect.BoolType):
            columns[heading(key)] = ["true", "false"]
        elif isinstance(under, inspect.StrType | inspect.IntType):
            columns[heading(key)] = []
    return columns


def _write(
    book: Any, name: str, rows: list[Row], columns: dict[str, list[str]], widest: int = _WIDEST
) -> None:
    """Every cell is text, so that a spreadsheet makes no date of `3-4` or formula of a map."""
    sheet = book.add_worksheet(name)
    text = {"num_format": "@", "text_wrap": True, "valign": "top"}
    plain, drawn = book.add_format(text), book.add_format(text | {"font_name": "Courier New"})
    top = book.add_format(text | {"bold": True, "bottom": 1, "bg_color": "#EEE8DC"})
    for n, title in enumerate(dict.fromkeys([*(key for row in rows for key in row), *columns])):
        cells = [row.get(title, "") for row in rows]
        longest = max(len(line) for cell in (title, *cells) for line in cell.split("\n"))
        style = drawn if any("\n" in cell for cell in cells) else plain
        sheet.set_column(
            n, n, 1.3 * longest + 8 if style is drawn else min(widest, longest) + 3, style
        )
        sheet.write_string(0, n, title, top)
        for number, cell in enumerate(cells, 1):
            if cell:
                sheet.write_string(number, n, cell, style)
        if choices := columns.get(title):
            offer = {"validate": "list", "source": choices, "show_error": False}
            sheet.data_validation(1, n, _ROWS_WITH_CHOICES, n, offer)
    sheet.freeze_panes(1, 0)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
