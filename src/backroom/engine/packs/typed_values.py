"""Reads `PATH=VALUE` as people type it. What a comma means depends on what the path holds."""

import re
from textwrap import shorten
from typing import Any, NamedTuple

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import BackroomError, PackError
from backroom.engine.forms import Field, read_values
from backroom.engine.game import AnyGame
from backroom.engine.packs.paths import (
    LONGEST_PATH,
    REMOVE,
    PackPath,
    all_paths,
    find_path,
    root_of,
)
from backroom.engine.packs.type_info import (
    default_of,
    fields_of,
    inside,
    is_prose,
    is_single,
    sole_key,
)
from backroom.engine.packs.yaml_reader import as_entries, loose_key, read_snippet
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.engine.pictures import is_picture, is_stored, picture_label

_QUOTED = r"""(?:"[^"]*"|'[^']*'|“[^”]*”)"""
_RANGE = re.compile(r"(-?[0-9]{1,7})\s*\.\.\s*(-?[0-9]{1,7})")
_NOTHING = ("", "~", "null", "none")


class Setting(NamedTuple):
    """A path in the pack's own spelling, and its value as typed. A sweep has several."""

    path: str
    values: tuple[str, ...]


def read_setting(game: AnyGame, pack: Any, text: str) -> Setting:
    at, value = split_setting(game, pack, text)
    return Setting(at.text, _values(root_of(game, pack), at, value))


def split_setting(game: AnyGame, pack: Any, text: str) -> tuple[PackPath, str]:
    """Both a name and a value may hold `=`, so the path ends at the first one where it can."""
    ends = [n for n, x in enumerate(text[: LONGEST_PATH + 2]) if x == "="][:8]
    if not ends:
        at = find_path(game, pack, text)
        now = shown(None if at.value is None else as_written(at.value))
        raise PackError(f"Write PATH=VALUE. {at.text} is now {now}.")
    errors = []
    for end in ends:
        try:
            return find_path(game, pack, text[:end]), text[end + 1 :].strip()
        except PackError as error:
            errors.append(error)
    raise errors[-1]


def read_value(at: PackPath, value: Any) -> Any:
    """One new value for a path, as a file's reader would give it. None clears the key."""
    if fields_of(at.kind) and isinstance(at.place[-1], int):
        keys = ", ".join([*fields_of(at.kind), REMOVE])
        raise PackError(f"{at.text} is a whole entry. Add a dot and one of its keys: {keys}.")
    if isinstance(value, str):
        value = _from_text(at, value.strip())
    if value is None:
        if at.field and (at.field.required or (at.place[-1] == "name" and default_of(at.field))):
            raise PackError(f"{at.text} needs a value.")
        return None
    if is_picture(at.kind):
        raise PackError(f"{at.text} can only be cleared here. Name a picture in the pack’s file.")
    if at.place[-1] == REMOVE and at.field is None:
        try:
            value = read_values([Field("x", at.text, "flag")], {"x": value}, BackroomError)["x"]
        except BackroomError as error:
            raise PackError(str(error)) from None
    return as_written(value)


def shown(written: Any, width: int = 60) -> str:
    """A value as `as_written` gives it, on one short line."""
    if written is None:
        return "none"
    if is_stored(written):
        written = picture_label(written)
    text = written if isinstance(written, str) else write_yaml(written, one_line=True)
    text = "".join(x if x.isprintable() else " " for x in text[: 4 * width])
    short = shorten(text, width, placeholder="…")
    return text[: width - 1] + "…" if short == "…" else short


def _from_text(at: PackPath, text: str) -> Any:
    if re.fullmatch(_QUOTED, text) and is_single(at.kind):
        return text[1:-1].strip() or None
    if isinstance(at.kind, inspect.StrType) and not is_picture(at.kind):
        return None if text in ("", "~", "null") else text
    allowed = at.kind.values if isinstance(at.kind, inspect.LiteralType) else ()
    if text.lower() in _NOTHING and text.lower() not in allowed:
        return [] if isinstance(at.kind, inspect.VarTupleType) else None
    if is_single(at.kind):
        return text
    if not text.startswith(("[", "{")):
        item = inside(at.kind, 0)
        if is_prose(item) and not re.match(_QUOTED, text):
            return [text]
        if item is None or (fields_of(item) and ":" in text):
            text = as_entries(text, one_word=item is not None and bool(sole_key(item)))
        text = text if item is None else f"[{text}]"
    try:
        return read_snippet(text)
    except PackError as error:
        raise PackError(f"The value of {at.text} {error}") from None


def _values(root: PackPath, at: PackPath, text: str) -> tuple[str, ...]:
    if re.fullmatch(rf"{_QUOTED}(\s*,\s*{_QUOTED})*", text) and is_single(at.kind):
        values = re.findall(_QUOTED, text)
    elif not is_single(at.kind):
        values = _in_brackets(text)
    elif is_prose(at.kind) or at.place[-1] == "name" or _is_one_phrase(root, at, text):
        values = [text]
    else:
        values = [x for part in text.split(",") for x in _expanded(at, part.strip())]
        if len(values) > 1 and "" in values:
            raise PackError(f"{at.text} has a comma with no value beside it. `none` clears a key.")
        values = ["" if x.lower() == "none" and _is_optional_text(at) else x for x in values]
    if len(values) > limits.SWEEP_VALUES:
        raise PackError(f"A sweep can have up to {limits.SWEEP_VALUES} values. {at.text} has more.")
    return tuple(dict.fromkeys(values))


def _is_optional_text(at: PackPath) -> bool:
    return isinstance(at.kind, inspect.StrType) and bool(at.field and not at.field.required)


def _is_one_phrase(root: PackPath, at: PackPath, text: str) -> bool:
    """Whether text with a comma is an entry's name, or reads as words and not as several names."""
    if "," not in text or not isinstance(at.kind, inspect.StrType):
        return False
    names = {loose_key(x.value or "") for x in all_paths(root) if x.place[-1] == "name"}
    phrases = (x for x in text.split(",") if re.search(r"[^\W\d] +[^\W\d]", x))
    is_words = ", " in text and any(loose_key(x) not in names for x in phrases)
    return is_words or loose_key(text) in names


def _expanded(at: PackPath, text: str) -> list[str]:
    """`3..5` is `3,4,5`, or a choice's values in it. One too long is cut just past the limit."""
    if not (ends := _RANGE.fullmatch(text)):
        return [text]
    first, last = int(ends[1]), int(ends[2])
    step = 1 if first <= last else -1
    span = range(first, last + step, step)
    choices = at.kind.values if isinstance(at.kind, inspect.LiteralType) else ()
    within = sorted((x for x in choices if type(x) is int and x in span), key=span.index)
    return [str(n) for n in within or span[: limits.SWEEP_VALUES + 1]]


def _in_brackets(text: str) -> list[str]:
    """`[1, 3], [2, 4]` is two values, and `1, 3` is one."""
    values, depth, start = [], 0, 0
    for found in re.finditer(r'"[^"]*"|[\[\]{},]', text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if found[0] == "," and not depth:
            values.append(text[start : found.start()].strip())
            start = found.end()
    values.append(text[start:].strip())
    return values if all(x.startswith(("[", "{")) for x in values) else [text]
