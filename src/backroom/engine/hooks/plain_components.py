"""Components for a game that describes none: a pack's entries as cards, key by key."""

from typing import Any

import msgspec

from backroom.engine.hooks.components import Card, Components, Deck, Face, Sheet, Text
from backroom.engine.pictures import is_stored, picture_url


def plain_components(title: str, blurb: str, pack: Any) -> Components:
    """Each list of named entries is a deck. The other keys are listed on one page."""
    data = msgspec.to_builtins(pack)
    data = data if isinstance(data, dict) else {}
    name, premise = str(data.pop("name", title)), str(data.pop("premise", None) or blurb)
    decks, rest = [], {}
    for key, value in data.items():
        entries = value if isinstance(value, list | tuple) else ()
        if entries and all(isinstance(x, dict) and "name" in x for x in entries):
            decks.append(Deck(_label(key), tuple(_card(x, _label(key)) for x in entries)))
        else:
            rest[key] = value
    scenario = (Sheet(name, lines),) if (lines := _lines(rest)) else ()
    return Components(title=name, premise=premise, scenario=scenario, decks=tuple(decks))


def _card(entry: dict[str, Any], kind: str) -> Card:
    name, flavour = str(entry.pop("name")), str(entry.pop("flavour", None) or "")
    copies = entry.pop("copies") if type(entry.get("copies")) is int else 1
    picture = picture_url(entry.pop("picture")) if is_stored(entry.get("picture")) else ""
    return Card(Face(name, kind, text=_lines(entry), flavour=flavour, picture=picture), copies)


def _lines(data: dict[str, Any]) -> tuple[Text, ...]:
    return tuple(Text(text, _label(key)) for key, value in data.items() if (text := _said(value)))


def _label(key: object) -> str:
    return str(key).replace("_", " ").capitalize()


def _said(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_label(k).lower()} {x}" for k, v in value.items() if (x := _said(v)))
    if isinstance(value, list | tuple):
        return "; ".join(filter(None, map(_said, value)))
    if value is None or value is False or is_stored(value):
        return ""
    return "yes" if value is True else str(value)
