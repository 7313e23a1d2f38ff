"""Components as plain data with tidy strings, and the entry that each string is from."""

import re
import unicodedata
from typing import Any

import msgspec

from backroom.engine.hooks import components as c

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_ENTRIES: dict[type, tuple[str, str]] = {
    c.Face: ("the card", "title"),
    c.Deck: ("the deck", "name"),
    c.Sheet: ("the sheet", "title"),
    c.Board: ("the board", "name"),
    c.Map: ("the map", "name"),
    c.Token: ("the token", "label"),
}


def plain(value: object) -> Any:
    """As JSON's types. Control characters become spaces, and blank lines do not pile up."""
    return _tidied(msgspec.to_builtins(value))


def _tidied(value: Any) -> Any:
    if isinstance(value, str):
        text = _CONTROLS.sub(" ", unicodedata.normalize("NFC", value)).replace("\ufeff", "")
        return re.sub(r"\n\s*\n", "\n\n", text).strip()
    if isinstance(value, dict):
        return {key: _tidied(each) for key, each in value.items()}
    return [*map(_tidied, value)] if isinstance(value, list | tuple) else value


def texts_of(components: c.Components) -> dict[str, str]:
    """Every text, with the first entry that has it, as a message would name that."""
    found: dict[str, str] = {}

    def visit(value: object, entry: str) -> None:
        if isinstance(value, str):
            found.setdefault(_tidied(value), entry)
        elif isinstance(value, tuple):
            section = entry
            for each in value:
                if isinstance(each, c.Heading):
                    section = f"{entry}, under {each.text[:80]!r}"
                visit(each, section)
        elif isinstance(value, msgspec.Struct):
            if named := _ENTRIES.get(type(value)):
                entry = f"{named[0]} {getattr(value, named[1])[:80]!r}"
            for key, each in msgspec.structs.asdict(value).items():
                if key != "picture":
                    visit(each, entry)

    visit((components.title, components.premise), "the pack’s name or premise")
    visit(components.decks, "")
    visit(components, "the cover")
    return found
