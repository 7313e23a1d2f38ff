"""Brings a pack's document into the shape of its types, before it is merged or checked.

A list of one gets its brackets, a list that names a CSV file gets its rows, and a key that is
plainly misspelt is reported and then read as it was meant.
"""

import re
from collections import ChainMap
from collections.abc import Container, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.documents import UNREAD, Document, Place, Spot, as_key
from backroom.engine.errors import PackError, unknown
from backroom.engine.extending import ENTRY_WORDS, KEY_WORDS
from backroom.engine.shapes import fields_of, inside
from backroom.engine.spreadsheets import Spreadsheet, is_spreadsheet

TOP_WORDS = ("game", "extends", "$schema")  # about the pack, and no part of it
_PLAINLY = 0.75


def shaped(document: Document, kind: inspect.Type, files: Mapping[str, bytes]) -> Document:
    """`files` are the only ones that the pack can name."""
    shaper = _Shaper(document, files)
    value = shaper.shape(document.value, kind, (), ())
    return Document(
        document.source, value, shaper.lines, shaper.faults, shaper.doubts, document.lost
    )


class _Shaper:
    """`at` is a value's place in the document, or its row, and `to` its place in the result."""

    def __init__(self, document: Document, files: Mapping[str, bytes]) -> None:
        self.lines: dict[Place, Spot] = {}
        self.faults, self.doubts = list(document.faults), list(document.doubts)
        self._document, self._files = document, files
        self._bytes_read = self._files_read = self._strange_keys = 0
        extends = get_close_matches("extends", document.value, cutoff=_PLAINLY)
        self._words = (*KEY_WORDS, *ENTRY_WORDS) if extends else ()

    def shape(self, value: Any, kind: inspect.Type | None, at: Place | Spot, to: Place) -> Any:
        self.lines[to] = self._spot(at)
        if isinstance(kind, inspect.VarTupleType):
            items = enumerate(self._items(value, inside(kind, 0), at))
            return [self.shape(x, inside(kind, 0), where, (*to, n)) for n, (where, x) in items]
        if not isinstance(value, dict) or kind is None:
            return value
        result: dict[str, Any] = {}
        for key, item in value.items():
            meant = self._meant(key, ChainMap(value, result), kind, at, to)
            result[meant] = self.shape(item, inside(kind, meant), _under(at, key), (*to, meant))
        for key in fields_of(kind).keys() - value.keys() - result.keys():
            if not isinstance(at, Spot) and (*at, key) in self._document.lines:  # given, but empty
                self.lines[(*to, key)] = self._spot((*at, key))
        return result

    def _meant(
        self, key: str, given: Container[str], kind: inspect.Type, at: Place | Spot, to: Place
    ) -> str:
        fields = fields_of(kind)
        known: list[str] = [*fields, *self._words, *(() if to else TOP_WORDS)]
        if key in known or not fields or self._strange_keys >= limits.PROBLEMS_SHOWN:
            return key
        self._strange_keys += 1  # finding the nearest name is slow
        near = get_close_matches(key[:80], known, n=1, cutoff=_PLAINLY)
        if not near or near[0] in given:
            return key
        self.faults.append((self._spot(_under(at, key)), unknown("key", key, near)))
        return near[0]

    def _items(
        self, value: Any, kind: inspect.Type | None, at: Place | Spot
    ) -> Iterator[tuple[Place | Spot, Any]]:
        listed = isinstance(value, list)
        for n, item in enumerate(value if listed else [value]):
            where = _under(at, n) if listed else at
            if kind and fields_of(kind) and isinstance(item, str) and is_spreadsheet(item):
                yield from self._rows(item, kind, self._spot(where))
            else:
                yield where, item

    def _rows(self, name: str, kind: inspect.Type, spot: Spot) -> list[tuple[Spot, Any]]:
        if len(self.faults) >= limits.PROBLEMS_SHOWN:
            return [(spot, UNREAD)]
        try:
            name, data = self._file(name)
            sheet = Spreadsheet(name, kind, self._words)
            rows: list[tuple[Spot, Any]] = list(sheet.entries(data))
            if not rows:
                raise PackError(f"{name} has no rows under its header.")
        except PackError as error:
            self.faults.append((spot, str(error)))
            return [(spot, UNREAD)]
        self.faults += sheet.faults
        self.doubts += sheet.doubts[: limits.PROBLEMS_SHOWN - len(self.doubts)]
        return [*rows, (spot, UNREAD)] if len(self.faults) >= limits.PROBLEMS_SHOWN else rows

    def _file(self, name: str) -> tuple[str, bytes]:
        name = name.removeprefix("./").removeprefix(".\\")
        if re.search(r"[/\\]", name):
            raise PackError(f"{name[:80]!r} is a path. Put the file beside the pack, and name it.")
        names = [each for each in self._files if is_spreadsheet(each)]
        found = [x for x in names if x == name] or [x for x in names if as_key(x) == as_key(name)]
        if not found:
            near = get_close_matches(name[:80], names, n=1, cutoff=_PLAINLY)
            hint = f"; did you mean {near[0]!r}?" if near else "."
            raise PackError(f"There is no file {name[:80]!r} with this pack{hint}")
        self._files_read += 1
        if self._files_read > limits.CSV_FILES:
            raise PackError(f"A pack can name CSV files up to {limits.CSV_FILES} times.")
        data = self._files[found[0]]
        self._bytes_read += len(data)
        if self._bytes_read > limits.PACK_BYTES or len(self.lines) > limits.PACK_VALUES:
            limit = f"the limit of {limits.PACK_BYTES // 10**6} MB"
            raise PackError(f"With {found[0]}, this pack’s CSV files are larger than {limit}.")
        return found[0], data

    def _spot(self, at: Place | Spot) -> Spot:
        return at if isinstance(at, Spot) else self._document.spot(at)


def _under(at: Place | Spot, part: str | int) -> Place | Spot:
    return at if isinstance(at, Spot) else (*at, part)
