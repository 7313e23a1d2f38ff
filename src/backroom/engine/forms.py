"""Forms: typed fields for input that cannot be listed as moves. Options use the same fields."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

from backroom.engine import limits, words
from backroom.engine.decoding import decode
from backroom.engine.errors import BackroomError, did_you_mean

Values = dict[str, Any]

# Control codes (except tabs and line breaks), lone surrogates, and bidirectional overrides.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:\.0{1,2})?")  # spreadsheets write 2 as 2.0
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


class Choice(msgspec.Struct, frozen=True):
    value: str
    label: str
    help: str = ""


class Field(msgspec.Struct, frozen=True):
    """One value to fill in.

    A `name` is one line of text and a `note` a paragraph, whose usual limit `high` can raise.
    A `number` lies from `low` to `high`. `dice` are `count` faces from 1 to `high`. A `file` is a
    small file's text, given as it is or as `{"base64": its bytes}`. A field left empty takes its
    `default`; with no default it is refused, unless it is `optional` and so becomes None.
    """

    name: str
    label: str
    kind: Literal["name", "note", "number", "choice", "flag", "dice", "file"]
    help: str = ""
    choices: tuple[Choice, ...] = ()
    low: int = 0
    high: int = 0
    count: int = 0
    default: str | int | bool | None = None
    optional: bool = False


class Form(msgspec.Struct, frozen=True):
    """Fields to fill in together.

    With `overrules`, the form sets the rules aside, so the people at a table must agree. A
    `private` one changes only what its own seat sees, so it stays out of everyone's undo. A `kept`
    one tells no event, and is filled in again after an undo that reaches back past it. One that
    `narrates` only tells events of the kind `narration`, so it is no part of play. A `version`
    names the text that the form replaces, so that a table can refuse to write over a newer one.
    One that `needs_agreement` is put to the table too, though it is no correction.
    """

    name: str
    title: str
    fields: tuple[Field, ...]
    help: str = ""
    overrules: bool = False
    private: bool = False
    kept: bool = False
    narrates: bool = False
    version: str = ""
    needs_agreement: bool = False


NARRATION = "narration"  # the kind of event that holds a person's own words
NARRATE = Form(
    "narrate", "Add to the story", (Field("text", "What happens", "note"),), narrates=True
)


def read_values(
    fields: Sequence[Field], values: object, error: type[BackroomError], kind: str = "field"
) -> Values:
    """Check `values` against `fields`. Numbers, flags and dice may come as typed text."""
    if not isinstance(values, Mapping):
        raise error(f"Give each {kind} by name, with its value.")
    names = [field.name for field in fields]
    for name in values:
        if name not in names:
            raise error(did_you_mean(kind, name, names))
    try:
        return {field.name: _read(field, values.get(field.name)) for field in fields}
    except BackroomError as problem:
        raise error(str(problem)) from None


def _read(field: Field, value: object) -> Any:
    if value is None or (isinstance(value, str) and not value.strip()):
        if field.default is None and not field.optional:
            raise BackroomError(f"{field.label} is missing.")
        return field.default
    match field.kind:
        case "name":
            return read_text(field.label, value, limits.NAME_LENGTH, one_line=True)
        case "note":
            limit = max(field.high, limits.NOTE_LENGTH)
            return read_text(field.label, value, limit, one_line=False)
        case "number":
            if type(field.default) is int and str(value) == str(field.default):
                return field.default  # even out of range: it is logged, and a replay reads it again
            return _number(field.label, value, field.low, field.high)
        case "flag":
            if (flag := _FLAGS.get(str(value).strip().lower())) is None:
                raise BackroomError(f"{field.label} must be true or false.")
            return flag
        case "choice":
            return _choice(field, value)
        case "dice":
            return _dice(field, value)
        case "file":
            return _file(field.label, value)


def read_text(label: str, value: object, limit: int, *, one_line: bool) -> str:
    """A user's text, trimmed. Control codes are refused, since they could drive a terminal."""
    if not isinstance(value, str):
        raise BackroomError(f"{label} must be text.")
    text = value.strip().replace("\r\n", "\n")
    if len(text) > limit:
        raise BackroomError(f"{label} is too long: {len(text):,} characters, of {limit:,} at most.")
    if CONTROL.search(text):
        raise BackroomError(f"{label} holds a control character. Use plain text.")
    return " ".join(text.split()) if one_line else text


def _number(label: str, value: object, low: int, high: int) -> int:
    if isinstance(value, str) and (typed := _WHOLE.fullmatch(value.strip().replace("−", "-"))):
        value = int(typed[1])
    if type(value) is not int or not low <= value <= high:
        raise BackroomError(f"{label} must be a whole number from {low} to {high}.")
    return value


def _choice(field: Field, value: object) -> str:
    typed = str(value).strip().lower()
    by_text = {choice.label.lower(): choice.value for choice in field.choices}
    by_text |= {choice.value.lower(): choice.value for choice in field.choices}
    if typed not in by_text:
        known = (choice.value for choice in field.choices)
        raise BackroomError(f"{field.label}: {did_you_mean('choice', value, known)}")
    return by_text[typed]


def _dice(field: Field, value: object) -> tuple[int, ...]:
    if type(value) is int:
        value = str(value)
    if isinstance(value, str):  # "6 6 1", "6,6,1" and, for small dice, "661"
        value = re.findall(r"[^\s,;]" if field.high < 10 else r"[^\s,;]+", value)
    if not isinstance(value, list | tuple):
        raise BackroomError(f"{field.label} must be a list of faces, like 6 6 1.")
    if len(value) != field.count:
        raise BackroomError(f"This roll is {words.plural_dice(field.count)}, not {len(value)}.")
    return tuple(_number("Each die", face, 1, field.high) for face in value)


def _file(label: str, value: object) -> str:
    if isinstance(value, Mapping):
        try:
            value = base64.b64decode(value["base64"], validate=True)
        except (KeyError, TypeError, ValueError):
            value = None
    data = value.encode(errors="replace") if isinstance(value, str) else value
    if not isinstance(data, bytes):
        raise BackroomError(f'{label} must be text, or {{"base64": the bytes of a file}}.')
    if len(data) > limits.FORM_FILE_BYTES:
        raise BackroomError(f"{label} is larger than {limits.FORM_FILE_BYTES // 1000} kB.")
    text = data.decode("utf-8-sig") if isinstance(value, str) else decode(data, label)[0]
    if not text.strip():
        raise BackroomError(f"{label} is empty.")
    return text
