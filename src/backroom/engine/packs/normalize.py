"""Expands a document's shorthands to match its types, before it is merged or validated.

A single value becomes a list of one, a spreadsheet's name becomes its rows, an image's name its
picture, a name or a verb becomes an entry that needs no more, and a key takes its type's spelling.
A clearly misspelt key is reported and then read as the intended one.
"""

import re
from collections import ChainMap
from collections.abc import Container, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import PackError, Place, did_you_mean
from backroom.engine.packs.merge import ENTRY_WORDS, KEY_WORDS
from backroom.engine.packs.picture_reader import NoSuchPicture, PictureFiles
from backroom.engine.packs.sheet_files import Rows, SheetFiles
from backroom.engine.packs.sheet_reader import file_and_sheet
from backroom.engine.packs.type_info import fields_of, inside, is_prose, sole_key, spelt_as
from backroom.engine.packs.yaml_mistakes import Wrapped
from backroom.engine.packs.yaml_reader import UNREAD, Document, Location
from backroom.engine.pictures import is_picture

TOP_WORDS = ("game", "extends", "$schema")  # metadata, removed before validation
_TYPO_CUTOFF = 0.75
_NO_PICTURE = object()
_FILE_NAME = re.compile(r".*\w\.[a-z]{2,4}")  # such as a misspelt `cards.cvs`, which is no name


def normalized(
    document: Document, kind: inspect.Type, files: Mapping[str, bytes] | None
) -> Document:
    """`files` are the only ones that a pack can name. Pass None if it is not a pack."""
    normalizer = _Normalizer(document, files)
    value = normalizer.shape(document.value, kind, (), ())
    return document._replace(
        value=value,
        lines=normalizer.lines,
        faults=normalizer.faults,
        warnings=[*normalizer.warnings, *normalizer.sheets.unread_sheets()],
        notes=normalizer.notes,
        encodings=[*document.encodings, *normalizer.sheets.encodings],
    )


class _Normalizer:
    """`at` is a value's place in the document, or its row, and `to` its place in the result."""

    def __init__(self, document: Document, files: Mapping[str, bytes] | None) -> None:
        self.lines: dict[Place, Location] = {}
        self.faults, self.warnings = list(document.faults), list(document.warnings)
        self.notes = list(document.notes)
        self._document, self._is_pack = document, files is not None
        self._unknown_keys = 0
        extends = self._is_pack and get_close_matches(
            "extends", document.value, cutoff=_TYPO_CUTOFF
        )
        self._words = (*KEY_WORDS, *ENTRY_WORDS) if extends else ()
        self.sheets = SheetFiles(files or {}, self._words)
        self._pictures = PictureFiles({} if files is None else files)

    def shape(self, value: Any, kind: inspect.Type | None, at: Place | Location, to: Place) -> Any:
        self.lines[to] = self._location(at)
        if isinstance(kind, inspect.VarTupleType):
            items = enumerate(self._items(value, inside(kind, 0), at, to))
            return [self.shape(x, inside(kind, 0), where, (*to, n)) for n, (where, x) in items]
        if is_picture(kind) and isinstance(value, str):
            return self._picture(value.strip(), self.lines[to])
        if isinstance(value, Wrapped):
            return self._unwrapped(value, kind, listed=isinstance(to[-1], int))
        if type(value) is str and (sole := sole_key(kind)) and not _FILE_NAME.fullmatch(value):
            self.lines[(*to, sole)] = self.lines[to]
            return {sole: value}
        if not isinstance(value, dict) or kind is None:
            return value
        result: dict[str, Any] = {}
        for key, item in value.items():
            meant = self._intended_key(key, ChainMap(value, result), kind, at, to)
            if meant is not None:
                result[meant] = self.shape(item, inside(kind, meant), _under(at, key), (*to, meant))
                if result[meant] is _NO_PICTURE:
                    del result[meant], self.lines[(*to, meant)]
        for key in fields_of(kind).keys() - value.keys() - result.keys():
            if not isinstance(at, Location) and (*at, key) in self._document.lines:
                self.lines[(*to, key)] = self._location((*at, key))  # given, but empty
        return result

    def _picture(self, name: str, location: Location) -> Any:
        """A spreadsheet's `Picture` column may hold notes, so there a missing file only warns."""
        if len(self.faults) >= limits.PROBLEMS_SHOWN:
            return UNREAD
        try:
            return self._pictures.read(name)
        except PackError as error:
            if not isinstance(error, NoSuchPicture) or location.unit != "row":
                self.faults.append((location, str(error)))
                return UNREAD
            if len(self.warnings) < limits.PROBLEMS_SHOWN:
                self.warnings.append((location, f"{error} This row is read without one."))
            return _NO_PICTURE

    def _unwrapped(self, text: Wrapped, kind: inspect.Type | None, *, listed: bool) -> Any:
        """A paragraph may run over several lines, but a name or a number does so by mistake."""
        if text.only_in_a_list and not listed and isinstance(kind, inspect.StrType):
            return str(text)
        mistake = Location(self._document.source, text.line + 1), text.advice
        if kind is not None and (not is_prose(kind) or (listed and text.surely)):
            self.faults.append(mistake)
            return UNREAD
        if listed and text.perhaps:
            self.warnings.append(mistake)
        return str(text)

    def _intended_key(
        self, key: str, given: Container[str], kind: inspect.Type, at: Place | Location, to: Place
    ) -> str | None:
        fields = fields_of(kind)
        known: list[str] = [*fields, *self._words, *(TOP_WORDS if self._is_pack and not to else ())]
        if key in known or not fields or self._unknown_keys >= limits.PROBLEMS_SHOWN:
            return key
        if (spelt := spelt_as(key, fields)) != key:
            if spelt not in given:
                return spelt
            twice = f"{key!r} and {spelt!r} are the same key. Keep one of the two."
            self.faults.append((self._location(_under(at, key)), twice))
            return None
        self._unknown_keys += 1  # finding the nearest name is slow
        near = get_close_matches(key[:80], known, n=1, cutoff=_TYPO_CUTOFF)
        if not near or near[0] in given:
            return key
        self.faults.append((self._location(_under(at, key)), did_you_mean("key", key, near)))
        return near[0]

    def _items(
        self, value: Any, kind: inspect.Type | None, at: Place | Location, to: Place
    ) -> Iterator[tuple[Place | Location, Any]]:
        listed = isinstance(value, list)
        for n, item in enumerate(value if listed else [value]):
            where = _under(at, n) if listed else at
            may_name = self._is_pack and fields_of(kind) and type(item) is str
            if kind and may_name and (named := file_and_sheet(item)):
                yield from self._rows(*named, str(to[-1]), kind, self._location(where))
            else:
                yield where, item

    def _rows(
        self, name: str, sheet: str | None, key: str, kind: inspect.Type, location: Location
    ) -> Rows:
        if len(self.faults) >= limits.PROBLEMS_SHOWN:
            return [(location, UNREAD)]
        try:
            if len(self.lines) > limits.PACK_VALUES:
                limit = f"{limits.PACK_VALUES:,} keys and values"
                raise PackError(f"With its spreadsheets, this pack holds more than {limit}.")
            reader, rows = self.sheets.read(name, sheet, key, kind, location)
        except PackError as error:
            self.faults.append((location, str(error)))
            return [(location, UNREAD)]
        self.faults += reader.faults
        self.warnings += reader.warnings[: limits.PROBLEMS_SHOWN - len(self.warnings)]
        self.notes += reader.notes
        return [*rows, (location, UNREAD)] if len(self.faults) >= limits.PROBLEMS_SHOWN else rows

    def _location(self, at: Place | Location) -> Location:
        return at if isinstance(at, Location) else self._document.location(at)


def _under(at: Place | Location, part: str | int) -> Place | Location:
    return at if isinstance(at, Location) else (*at, part)
