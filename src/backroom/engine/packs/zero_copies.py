"""Leaves out the entries that have `copies: 0`: cards that are cut for now."""

import re
from typing import Any

from msgspec import inspect

from backroom.engine.errors import Place
from backroom.engine.packs.type_info import inside
from backroom.engine.packs.yaml_reader import Document, Location


def can_cut(key: str, kind: inspect.Type | None) -> bool:
    """Whether 0 under this key cuts its entry. A type that allows 0 has its own use for it."""
    return key == "copies" and isinstance(kind, inspect.IntType) and (kind.ge or 0) > 0


def without_cut_entries(document: Document, kind: inspect.Type) -> Document:
    """Call it after merging, so that an inherited entry can be cut too."""
    lines: dict[Place, Location] = {}
    notes = list(document.notes)

    def keep(value: Any, kind: inspect.Type | None, at: Place, to: Place) -> Any:
        if at in document.lines:
            lines[to] = document.lines[at]
        if isinstance(value, dict):
            return {k: keep(v, inside(kind, k), (*at, k), (*to, k)) for k, v in value.items()}
        if not isinstance(value, list):
            return value
        kept, entry = list[Any](), inside(kind, 0)
        for n, item in enumerate(value):
            if can_cut("copies", inside(entry, "copies")) and _has_no_copies(item):
                name = str(item.get("name", "This entry"))[:80]
                notes.append(
                    (document.location((*at, n)), f"{name!r} has 0 copies, so it is left out.")
                )
            else:
                kept.append(keep(item, entry, (*at, n), (*to, len(kept))))
        return kept

    value = keep(document.value, kind, (), ())
    if len(notes) == len(document.notes):
        return document
    lines |= {place: location for place, location in document.lines.items() if len(place) < 2}
    return document._replace(value=value, lines=lines, notes=notes)


def _has_no_copies(entry: Any) -> bool:
    copies = entry.get("copies") if isinstance(entry, dict) else None
    return isinstance(copies, str) and bool(re.fullmatch(r"0+([.,]0+)?", copies))
