"""Reads a workbook that holds a whole pack, into the document that its YAML would give."""

from collections.abc import Iterator, Sequence
from typing import Any

from backroom.engine import limits
from backroom.engine.errors import PackError, Place, did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs import pack_workbook_layout as layout
from backroom.engine.packs.merge import ENTRY_WORDS, KEY_WORDS
from backroom.engine.packs.normalize import TOP_WORDS
from backroom.engine.packs.pack_workbook_layout import PACK_SHEET, ListPath
from backroom.engine.packs.sheet_files import SheetFiles
from backroom.engine.packs.sheet_reader import Spreadsheet
from backroom.engine.packs.type_info import type_info_of
from backroom.engine.packs.workbook_reader import Workbook
from backroom.engine.packs.yaml_reader import Document, Fault, Location, as_key, loose_key
from backroom.engine.registry import find_game, game_names

_NOTES_HINT = "A sheet of your own notes takes a # before its name."


def holds_a_pack(data: bytes, source: str) -> bool:
    """Whether a workbook is a whole pack, and not only some lists of one."""
    try:
        return _pack_sheet(SheetFiles({}, ()).workbook(source, data)) is not None
    except PackError:
        return False


def read_workbook(data: bytes, source: str) -> Document:
    """Its `game` row must name an installed game, whose types say how to read each cell."""
    files = SheetFiles({}, ())
    book = files.workbook(source, data)
    if (first := _pack_sheet(book)) is None:
        raise PackError(
            f"{source} has no sheet called {PACK_SHEET!r}, so it is not a whole pack. Name it in a "
            f"YAML file, as in `cards: {source}`, or start from `backroom new GAME --out my.xlsx`."
        )
    reader = _Reader(book, files, first)
    reader.read_keys()
    reader.read_lists()
    return Document(
        source, reader.value, reader.lines, reader.faults, reader.warnings, notes=reader.notes
    )


def _pack_sheet(book: Workbook) -> str | None:
    return next((x for x in book.sheets if layout.same_heading(x, PACK_SHEET)), None)


class _Reader:
    def __init__(self, book: Workbook, files: SheetFiles, first: str) -> None:
        self._book, self._files, self._first = book, files, first
        self._top = Location(f"{book.name}#{first}", 1, "row")
        self._keys = list(self._key_rows())
        self._kind = type_info_of(self._game().pack_type)
        self._extends = any(as_key(key) == "extends" for _, key, _ in self._keys)
        self._sheets: dict[ListPath, str] = {}
        self.value: dict[str, Any] = {}
        self.lines: dict[Place, Location] = {(): self._top}
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.notes: list[Fault] = []

    def read_keys(self) -> None:
        """The first sheet is one entry turned on its side, so a row is read as a column is."""
        reader = Spreadsheet(self._top.source, self._kind, (*TOP_WORDS, *KEY_WORDS))
        self.value, places = reader.from_pairs(self._keys)
        self.lines |= places
        for word in KEY_WORDS:
            if isinstance(self.value.get(word), str):
                self.value[word] = [x.strip() for x in self.value[word].split(",") if x.strip()]
        self._keep_faults(reader)

    def read_lists(self) -> None:
        names = layout.sheet_names(self._kind)
        for sheet in self._book.sheets:
            if sheet == self._first or sheet.startswith("#"):
                continue
            where = Location(f"{self._book.name}#{sheet}", 1, "row")
            path = next((x for x, name in names.items() if layout.same_heading(sheet, name)), None)
            if path is None and sheet in self._book.hidden:
                continue
            if path is None:
                problem = did_you_mean("list called", sheet, names.values())
                self.faults.append((where, f"{problem} {_NOTES_HINT}"))
            elif path in self._sheets or (len(path) == 1 and path[0] in self.value):
                self.faults.append((where, f"{names[path]} is given twice. Keep one of the two."))
            else:
                self._sheets[path] = sheet
        for path in sorted(self._sheets, key=len):
            self._read_list(path)

    def _key_rows(self) -> Iterator[tuple[Location, str, str]]:
        """The rows with a value. Past any empty margin, cells after the first two are notes."""
        rows = self._files.cells(self._book, self._first)
        margin = min((n for row in rows for n, cell in enumerate(row) if cell.strip()), default=0)
        for number, row in enumerate(rows, 1):
            key, value = (*row[margin:], "", "")[:2]
            is_header = (as_key(key), as_key(value)) == ("key", "value")
            if value.strip() and not is_header and not key.strip().startswith("#"):
                yield self._top._replace(number=number), key.strip(), value

    def _game(self) -> AnyGame:
        names = game_names()
        for where, key, value in self._keys:
            if as_key(key) == "game":
                if as_key(value) in names:
                    return find_game(as_key(value))
                for game in map(find_game, names):
                    if as_key(game.title) == as_key(value):
                        return game
                raise PackError(f"{where}: {did_you_mean('game', value.strip(), names)}")
        raise PackError(
            f"{self._top}: Which game is this for? Add a row with `Game` in column A, and in "
            f"column B one of: {', '.join(names)}."
        )

    def _read_list(self, path: ListPath) -> None:
        sheet = self._sheets[path]
        parents = tuple(as_key(layout.parent_heading(key)) for key in path[:-1])
        words = (*parents, *KEY_WORDS, *ENTRY_WORDS) if self._extends else parents
        source = f"{self._book.name}#{sheet}"
        reader = Spreadsheet(source, layout.entry_type(self._kind, path), words)
        rows = list(reader.from_cells(self._files.cells(self._book, sheet)))
        reader.warn_of_hidden(rows, self._book.hidden_rows(sheet))
        self._keep_faults(reader)
        filled: set[Place] = set()
        for where, entry in rows:
            try:
                owner, at = self._owner(path, [entry.pop(each, None) for each in parents], where)
                if (at := (*at, path[-1])) not in filled and path[-1] in owner:
                    raise PackError(f"{self.lines[at[:-1]]} has its {path[-1]} already.")
            except PackError as error:
                self.faults.append((where, str(error)))
                continue
            filled.add(at)
            self._append(owner, at, entry, where)
        if len(self.lines) > limits.PACK_VALUES:
            raise PackError(f"{self._book.name} holds more than {limits.PACK_VALUES:,} entries.")

    def _owner(
        self, path: ListPath, names: Sequence[str | None], where: Location
    ) -> tuple[dict[str, Any], Place]:
        """The entry that a row belongs to. If its list has no sheet, it is an inherited one."""
        owner: dict[str, Any] = self.value
        at: Place = ()
        for depth, (key, name) in enumerate(zip(path, names, strict=False), 1):
            entries, column = owner.get(key, []), layout.parent_heading(key)
            if not (isinstance(entries, list) and all(isinstance(x, dict) for x in entries)):
                raise PackError(f"Give the {key} a sheet of their own, as their {path[-1]} have.")
            known = [str(each.get("name", "")) for each in entries]
            if name is None and len(known) != 1:
                raise PackError(f"Which {column.lower()} is this for? Fill in a column {column!r}.")
            found = [n for n, x in enumerate(known) if not name or loose_key(x) == loose_key(name)]
            if len(found) > 1:
                raise PackError(f"{len(found)} {key} are called {name!r}. Rename one of them.")
            if not found and (path[:depth] in self._sheets or not self._extends):
                raise PackError(did_you_mean(f"{column.lower()} called", name, known))
            if not found:
                self._append(owner, (*at, key), {"name": name}, where)
            number = found[0] if found else len(known)
            owner, at = owner[key][number], (*at, key, number)
        return owner, at

    def _append(self, owner: dict[str, Any], at: Place, entry: Any, where: Location) -> None:
        entries = owner.setdefault(str(at[-1]), [])
        self.lines.setdefault(at, where)
        self.lines[(*at, len(entries))] = where
        entries.append(entry)

    def _keep_faults(self, reader: Spreadsheet) -> None:
        self.faults += reader.faults
        self.warnings += reader.warnings[: limits.PROBLEMS_SHOWN - len(self.warnings)]
        self.notes += reader.notes
