"""Matches the headings of a spreadsheet to the keys of a list's entries."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import Place, did_you_mean
from backroom.engine.packs.type_info import fields_of, inside, spelt_as
from backroom.engine.packs.yaml_reader import as_key

NESTED = inspect.StructType | inspect.DictType
NOTES_COLUMN_HINT = "A column of your own notes takes a # before its heading."

_NUMBERED = re.compile(r"(.+?)_?(\d{1,2})")
# Headings that card design tools use. Each applies only if no column has the key's own name.
_SYNONYMS = {
    "copies": re.compile(r"qty|quantity|count|(#|no|num|number)(_of)?_(copies|cards)|card_count"),
    "kind": re.compile(r"(card_)?type|card_kind"),
    "name": re.compile(r"card|card_name|(card_)?title"),
    "flavour": re.compile(r"flavou?r_text"),
}
# Headings that are clearly about producing the cards, and cannot change the game.
_IGNORABLE = re.compile(
    r"(\w+_)?(notes?|comments?|remarks?|artist|illustrator|author|designer|credits?|to_?do)"
    r"|(card_)?(id|art|artwork|image|picture|illustration)(_(file|path|url|link|by))?"
    r"|url|link|version|date|(last_)?(updated|modified)|status|printed|done|source|page|player"
    r"|card_(#|no|nr|number)"
)


class Columns:
    """`kind` is the type of an entry, and `words` are further columns that it may have."""

    def __init__(self, kind: inspect.Type, words: Sequence[str]) -> None:
        self._kind = kind
        self._keys = [*fields_of(kind), *words]

    def likeness(self, row: Sequence[str]) -> tuple[int, int]:
        """How much a row is like a header: the keys that it names, and those by their own names."""
        cells = {cell for cell in row[: limits.CSV_COLUMNS] if cell}
        exact = {self.path(cell) for cell in cells} - {None}
        return len((exact | {self._synonym(cell) for cell in cells}) - {None}), len(exact)

    def match(self, header: Sequence[str]) -> tuple[dict[int, Place], list[str]]:
        """Where the cells of each known column go, and the problems of the header."""
        paths = {n: path for n, heading in enumerate(header) if (path := self.path(heading))}
        exact, problems = {path[0] for path in paths.values()}, []
        for n, heading in enumerate(header):
            if n not in paths and (path := self._synonym(heading)) and path[0] not in exact:
                paths[n] = path
        guessed = [key for key in self._keys if key != "picture"]  # `Picture by` is no misspelling
        for n, heading in enumerate(header):
            if n not in paths and heading and not heading.startswith("#"):
                near = get_close_matches(_key(heading), guessed, n=1, cutoff=0.7)
                if near and all(path[0] != near[0] for path in paths.values()):
                    problems.append(f"{did_you_mean('column', heading, near)} {NOTES_COLUMN_HINT}")
                    paths[n] = (near[0],)  # so that no row is blamed for lacking it
        kept: dict[int, Place] = {}
        for n, path in paths.items():
            if any(x[: len(path)] == path[: len(x)] for x in kept.values()):
                problems.append(f"Two columns give {path[0]!r}. Keep one of the two.")
                kept[n] = ("#", n)
            else:
                kept[n] = path
        return kept, problems

    def why_needed(self, heading: str) -> str | None:
        """Why an unknown column cannot be ignored, or None if it can."""
        if _IGNORABLE.fullmatch(_key(heading)):
            return None
        keys = ", ".join(fields_of(self._kind))
        cause = f"The column {heading[:80]!r} is not a known key, so the game would go without it."
        return f"{cause} {NOTES_COLUMN_HINT} Otherwise name it as one of: {keys}."

    def no_such_key(self, key: str) -> str:
        """For a row that begins with an unknown key, where other sheets would have a column."""
        nested = [f"{x}_{y}" for x in self._keys for y in fields_of(inside(self._kind, x))]
        problem = did_you_mean("key", _key(key), [*self._keys, *nested])
        return f"{problem} A row of your own notes begins with #."

    def _synonym(self, heading: str) -> Place | None:
        key = _key(heading)
        if key == "#_copies":  # `Copies`, turned into a note
            return None
        return next(
            ((x,) for x in _SYNONYMS if x in self._keys and _SYNONYMS[x].fullmatch(key)), None
        )

    def path(self, heading: str) -> Place | None:
        """Where a column's cells go: `Name`, `Trait 2` or `Boost colour`."""
        key = spelt_as(_key(heading), self._keys)
        if key in self._keys:
            return (key,)
        if squeezed := [each for each in self._keys if each.replace("_", "") == key]:
            return (squeezed[0],)
        if numbered := _NUMBERED.fullmatch(key):
            for name in (spelt_as(numbered[1] + end, self._keys) for end in ("", "s")):
                if isinstance(inside(self._kind, name), inspect.VarTupleType):
                    return name, int(numbered[2])
        for name in self._keys:
            under, rest = inside(self._kind, name), key.removeprefix(f"{name}_")
            if rest != key and isinstance(under, NESTED):
                rest = spelt_as(rest, fields_of(under))
                if inside(under, rest):
                    return name, rest
        return self._in_the_only_list(key)

    def _in_the_only_list(self, key: str) -> Place | None:
        """Where an entry has one list of nameless parts, columns can give a single part's keys."""
        lists = {name: fields_of(inside(inside(self._kind, name), 0)) for name in self._keys}
        lists = {name: fields for name, fields in lists.items() if fields}
        if len(lists) != 1:
            return None
        [(name, fields)] = lists.items()
        part = spelt_as(key.removeprefix(f"{name}_"), fields)
        return (name, part) if part in fields and "name" not in fields else None


def kind_of_part(kind: inspect.Type | None, part: str | int) -> inspect.Type | None:
    """What a column under a key holds: an item of a list, or a key of an entry or of its item."""
    if isinstance(part, str) and isinstance(kind, inspect.VarTupleType):
        kind = inside(kind, 0)
    return inside(kind, part)


def _key(heading: str) -> str:
    return as_key(heading[:80].replace(".", " ").rstrip(":?* "))
