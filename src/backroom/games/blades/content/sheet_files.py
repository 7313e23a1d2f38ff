"""The other ways in which people write a sheet, turned into the keys of `Sheet`.

Every value arrives as text, a list or a dict. What is not understood here is passed on as it is,
so that the reader refuses it with its line.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from backroom.engine import NAME_LENGTH, Place, Problem, as_key
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import ATTRIBUTES, LOADS, TRACKS, Sheet

Written = Iterator[tuple[Place, Any]]  # each value, and where on a sheet it belongs

_SYNONYMS = {
    "name": "character character_name",
    "alias": "nickname aka",
    "look": "looks appearance description",
    "playbook": "class",
    "purveyor": "vice_purveyor",
    "actions": "action_ratings action_dots ratings skills",
    "abilities": "ability special_ability special_abilities",
    "friends": "friend close_friend close_friends contacts allies",
    "rivals": "rival enemy enemies",
    "traumas": "trauma",
    "items": "gear equipment inventory loadout",
    "coin": "coins",
    "armor": "armour",
    "healing": "healing_clock",
    "xp": "experience",
}
_KEYS = {word: key for key, words in _SYNONYMS.items() for word in words.split()}
_ENTRY_KEYS = {"description": "text", "effect": "text"}
_FOR_THE_NOTES = (
    *("player", "crew", "pronouns", "age", "gender"),
    *("beliefs", "drives", "backstory", "remarks", "comments"),
)
_NOTHING = ("none", "no", "false", "nil", "n/a", "-", "–", "—", "0")
_HARM_LEVELS = {"lesser": "1", "moderate": "2", "severe": "3"}
_LISTS = ("traumas", "harm", "friends", "rivals", "abilities", "items")
_ADDING = (*_LISTS, "advances")


def problem(pack: Score, keys: Any) -> Problem | None:
    """What `rewritten` could only guess at."""
    sheet: dict[str, Any] = {}
    for key, value in keys.items() if isinstance(keys, dict) else ():
        for place, part in _written(pack, as_key(key), value):
            if place == ("traumas",) and part == [value] and str(value).isdecimal():
                return (key,), f"{key!r} names each trauma, as in `[Cold, Soft]`. It is no count."
            if place != ("notes",) and _taken(sheet, place):
                return (key,), f"{key!r} says what an earlier key has said. Keep one of the two."
            _put(sheet, place, None)
    return None


def rewritten(
    pack: Score, keys: dict[str, Any], spellings: Mapping[str, str]
) -> tuple[dict[str, Any], dict[Place, Place]]:
    """The file's keys as a sheet's, and the old place of each that has moved."""
    sheet: dict[str, Any] = {}
    moved: dict[Place, Place] = {}
    notes: list[str] = []
    for key, value in keys.items():
        names = _KEYS.get(key, key) in ("abilities", "friends", "rivals")
        for place, part in _written(pack, key, _spelt(value, spellings) if names else value):
            if place == ("notes",) and isinstance(part, str):
                notes.append(part)
            elif not _taken(sheet, place):
                _put(sheet, place, part)
            moved.setdefault(place[:1], (key,))
            if place[0] != key:
                moved.setdefault(place, (key,))
    if notes:
        sheet.setdefault("notes", notes[0] if len(notes) == 1 else "\n".join(notes))
    return sheet, {new: old for new, old in moved.items() if new != old}


def _taken(sheet: Any, place: Place) -> bool:
    """Whether an earlier key has filled this place. Lists add up."""
    for part in place:
        if not isinstance(sheet, dict):
            return True
        if part not in sheet:
            return False
        sheet = sheet[part]
    return place[0] not in _ADDING


def _put(sheet: dict[Any, Any], place: Place, value: Any) -> None:
    for part in place[:-1]:
        sheet = sheet.setdefault(part, {})
    if place[0] in _ADDING and place[0] in sheet:
        value = [*_listed(sheet[place[0]]), *_listed(value)]
    sheet[place[-1]] = value


def _written(pack: Score, key: str, value: Any) -> Written:
    key = _KEYS.get(key, key)
    track = key.removeprefix("xp_").removesuffix("_xp")
    if key in _LISTS and isinstance(value, str) and value.lower() in _NOTHING:
        return
    if key in _READERS:
        yield from _READERS[key](key, value)
    elif key in ("actions", "attributes"):
        yield from _actions(value)
    elif key in ATTRIBUTES:
        yield from _actions({key: value})
    elif track != key and track in TRACKS:
        yield from _xp("xp", {track: value})
    elif key in pack.action_by_key and key not in Sheet.__struct_fields__:
        yield ("actions", key), _dots(value)
    elif key in _FOR_THE_NOTES and isinstance(value, str):
        yield ("notes",), f"{key.capitalize()}: {value}"
    else:
        yield (key,), value


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _dots(value: Any) -> Any:
    drawn = isinstance(value, str) and re.fullmatch(r"[●•○◦ ]+", value)
    return str(value.count("●") + value.count("•")) if drawn else value


def _actions(value: Any) -> Written:
    """By name, under their attributes, or as a list of `Prowl 2`."""
    for entry in value.split(",") if isinstance(value, str) else _listed(value):
        rated = isinstance(entry, str) and re.fullmatch(r"\s*(\D+?)[ :]+([\d●•○◦]+)\s*", entry)
        if rated:
            yield ("actions", rated[1]), _dots(rated[2])
        elif not isinstance(entry, dict):
            yield ("actions",), value
            return
        for name, rating in entry.items() if isinstance(entry, dict) else ():
            if as_key(name) not in ATTRIBUTES:
                yield ("actions", name), _dots(rating)
            elif not (isinstance(rating, str) and rating.isdecimal()):  # that follows from the dots
                yield from _actions(rating)


def _out_of(value: Any) -> tuple[Any, str | None]:
    """`3/9` or `3 of 9`."""
    parts = isinstance(value, str) and re.fullmatch(r"(\d+) *(?:/|of) *(\d+)", value)
    return (parts[1], parts[2]) if parts else (value, None)


def _marks(key: str, value: Any) -> Written:
    marked, boxes = _out_of(value)
    yield (key,), marked
    if key == "stress" and boxes not in (None, "9"):
        yield ("stress_boxes",), boxes


def _xp(key: str, value: Any) -> Written:
    """A lone number is the playbook's. A full track is an advance that is yet to be taken."""
    for name, marks in (value if isinstance(value, dict) else {"playbook": value}).items():
        marks, track = _out_of(marks)[0], as_key(name)
        boxes = next((n for each, n in TRACKS.items() if each == track), None)
        if marks == str(boxes):
            yield ("advances",), track
        else:
            yield (key, name), marks


def _load(key: str, value: Any) -> Written:
    """`Light`, `light (3)`, or a number."""
    text = value.lower() if isinstance(value, str) else ""
    if named := [name for name in LOADS if name in text]:
        yield (key,), named[0]
    elif re.fullmatch(r"[1-9]", text):
        yield (key,), next((name for name, most in LOADS.items() if int(text) <= most), "heavy")
    elif text not in _NOTHING:
        yield (key,), value


def _armor(key: str, value: Any) -> Written:
    boxes = {"true": "1", "yes": "1", "standard": "1", "heavy": "2"} | dict.fromkeys(_NOTHING, "0")
    yield (key,), boxes.get(value.lower(), value) if isinstance(value, str) else value


def _traumas(key: str, value: Any) -> Written:
    yield (key,), re.split(r" *[,;] *", value) if isinstance(value, str) else value


def _harm(key: str, value: Any) -> Written:
    """By level, as `2: Broken arm` or `moderate: ...`, or each as `Broken arm (2)`."""
    if isinstance(value, dict) and all(map(_harm_level, value)):
        rows = ((_harm_level(row), name) for row, names in value.items() for name in _listed(names))
        yield (key,), [{"name": x, "level": n} for n, x in rows if str(x).lower() not in _NOTHING]
    else:
        yield (key,), [_one_harm(each) for each in _listed(value)]


def _harm_level(text: str) -> str | None:
    word = as_key(text).removeprefix("level").strip("_")
    return word if word.isdecimal() else _HARM_LEVELS.get(word)


def _one_harm(value: Any) -> Any:
    parts = isinstance(value, str) and re.fullmatch(r"(.+?) *\(([^()]+)\)", value)
    if parts and (level := _harm_level(parts[2])):
        return {"name": parts[1], "level": level}
    return value


def _abilities(key: str, value: Any) -> Written:
    """Also as `Name: what it does`, and with `description` for `text`, or as names on one line."""
    entries = []
    on_a_line = isinstance(value, str) and ":" not in value
    for entry in re.split(r" *[,;] *", value.strip(",; ")) if on_a_line else _listed(value):
        if not isinstance(entry, dict):
            entries.append(entry)
        elif any(as_key(word) in ("name", "text", "grants") for word in entry):
            entries.append({_ENTRY_KEYS.get(as_key(k), k): v for k, v in entry.items()})
        else:
            entries += [{"name": name, "text": text} for name, text in entry.items()]
    yield (key,), entries


def _people(key: str, value: Any) -> Written:
    """Also as `Name: who they are`, or as an entry with a `name`."""
    people = []
    for entry in _listed(value):
        if not _is_flat(entry):
            people.append(entry)
        elif "name" in entry:
            people.append(", ".join([entry["name"], *(v for k, v in entry.items() if k != "name")]))
        else:
            people += [f"{name}, {about}" for name, about in entry.items()]
    yield (key,), people


def _spelt(value: Any, spellings: Mapping[str, str]) -> Any:
    """Names that were written as keys, which arrive in lower case with `_` for spaces."""
    if isinstance(value, list):
        return [_spelt(each, spellings) for each in value]
    if isinstance(value, dict) and "name" not in value:
        return {spellings.get(key, key): about for key, about in value.items()}
    return value


def _is_flat(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())


def _line(key: str, value: Any) -> Written:
    """One line of the sheet, from its parts. If it is too long, the notes get the whole of it."""
    if _is_flat(value):
        parts = {as_key(name): text for name, text in value.items()}
        if key == "vice" and "purveyor" in parts:
            yield from _line("purveyor", parts.pop("purveyor"))
        if not parts:
            return
        value = ": ".join(parts.values())
    elif isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = ", ".join(value)
    if isinstance(value, str) and len(text := " ".join(value.split())) > NAME_LENGTH:
        yield ("notes",), f"{key.capitalize()}: {text}"
        value = f"{text[: NAME_LENGTH - 1].rsplit(' ', 1)[0]}…"
    if value:
        yield (key,), value


_READERS: dict[str, Callable[[str, Any], Written]] = {
    **dict.fromkeys(("look", "heritage", "background", "vice", "purveyor"), _line),
    **dict.fromkeys(("stress", "healing", "coin", "stash"), _marks),
    **dict.fromkeys(("friends", "rivals"), _people),
    "xp": _xp,
    "load": _load,
    "armor": _armor,
    "traumas": _traumas,
    "harm": _harm,
    "abilities": _abilities,
}
