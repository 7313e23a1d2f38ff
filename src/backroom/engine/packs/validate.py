"""Validates a document in two stages: against the pack's types, then with the game's own checks.

The game's checks need a complete, well-typed pack, so they run only if the first stage passes.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from itertools import chain, islice
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import BackroomError, PackError, Place, did_you_mean
from backroom.engine.forms import Choice, Field, read_text, read_values
from backroom.engine.game import Problem
from backroom.engine.packs.pictures import too_many_pictures
from backroom.engine.packs.type_info import LARGEST_NUMBER, bare, fields_of, type_info_of
from backroom.engine.packs.yaml_mistakes import colon_space
from backroom.engine.packs.yaml_reader import UNREAD, Document, Fault, as_list
from backroom.engine.pictures import is_picture

T = TypeVar("T")

_SCIENTIFIC = re.compile(r"-?[0-9](\.[0-9]{1,15})?[eE]\+0[0-9]")  # a spreadsheet's 1.20E+01


def validate_document(
    kind: type[T], document: Document, check: Callable[[T], Iterable[Problem]]
) -> tuple[T | None, list[Fault]]:
    """The document as a struct that passes `check`, or else its problems in the order of lines."""
    validator = _Validator()
    value = validator.convert(document.value, type_info_of(kind), ())
    found, made = validator.problems, None
    if not found and not document.faults:
        made = msgspec.convert(value, kind)
        found = list(islice(chain(too_many_pictures(made), check(made)), limits.PROBLEMS_SHOWN))
    faults = dict.fromkeys([*document.faults, *(document.fault(*problem) for problem in found)])
    ordered = sorted(faults, key=lambda fault: (fault[0].source != document.source, fault[0]))
    return None if faults else made, ordered[: limits.PROBLEMS_SHOWN]


def structure_faults(kind: type[Any], document: Document) -> list[Fault]:
    """The first stage's problems in a file that another extends, and so may complete."""
    validator = _Validator(whole=False)
    validator.convert(document.value, type_info_of(kind), ())
    found = (document.fault(*problem) for problem in validator.problems)
    return sorted({*document.faults, *found})[: limits.PROBLEMS_SHOWN]


class _Validator:
    """Converts text to the declared types, collecting every problem. msgspec stops at the first."""

    def __init__(self, *, whole: bool = True) -> None:
        self.problems: list[Problem] = []
        self._whole = whole

    def convert(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        """The result is usable only if no problem was found."""
        kind = bare(kind)
        if value is UNREAD or len(self.problems) >= limits.PROBLEMS_SHOWN:
            return None
        label = repr(next((part for part in reversed(place) if isinstance(part, str)), "pack"))
        if isinstance(kind, inspect.VarTupleType):
            return self._list(as_list(value), kind, place, label)
        if isinstance(kind, inspect.StructType | inspect.DictType):
            if not isinstance(value, dict):
                problem = _not_keys(value, label)
            elif isinstance(kind, inspect.DictType):
                return {k: self.convert(v, kind.value_type, (*place, k)) for k, v in value.items()}
            else:
                return dict(self._fields(value, kind, place))
        elif isinstance(value, str):
            try:
                return _scalar(value, kind, label)
            except BackroomError as error:
                problem = str(error)
        else:
            problem = _not_text(value, label)
        self.problems.append((place, problem))
        return None

    def _list(self, items: list[Any], kind: inspect.VarTupleType, place: Place, label: str) -> Any:
        least, most = kind.min_length or 0, kind.max_length or len(items)
        if self._whole and len(items) < least and UNREAD not in items:
            self.problems.append((place, f"{label} needs at least {least}, not {len(items)}."))
        if len(items) > most:
            self.problems.append((place, f"{label} takes at most {most}, not {len(items)}."))
        if isinstance(bare(kind.item_type), inspect.IntType) and any(map(_is_spaced, items)):
            self.problems.append((place, f"{label} needs commas between its numbers."))
            return None
        return [self.convert(item, kind.item_type, (*place, n)) for n, item in enumerate(items)]

    def _fields(
        self, value: dict[str, Any], kind: inspect.StructType, place: Place
    ) -> Iterator[tuple[str, Any]]:
        fields, suggested = fields_of(kind), []
        for key, item in value.items():
            if key in fields:
                yield key, self.convert(item, fields[key].type, (*place, key))
            elif len(self.problems) < limits.PROBLEMS_SHOWN:  # finding the nearest name is slow
                self.problems.append(((*place, key), did_you_mean("key", key, fields)))
                suggested += get_close_matches(key[:80], fields, n=1)
        for key, field in fields.items():
            if self._whole and field.required and key not in value and key not in suggested:
                self.problems.append((place, f"{key!r} is missing."))


def _is_spaced(item: Any) -> bool:
    return isinstance(item, str) and bool(re.fullmatch(r"\d+( +\d+)+", item))


def _not_keys(value: Any, label: str) -> str:
    if isinstance(value, str) and (unspaced := re.match(r"([A-Za-z_]+):\S", value)):
        return colon_space(unspaced[1])
    advice = " Take away the dashes." if isinstance(value, list) else ""
    return f"{label} must hold lines of the form `key: value`.{advice}"


def _not_text(value: Any, label: str) -> str:
    if isinstance(value, list):
        return (
            f"{label} must be a single value, not a list. Quote text that begins with [ or a dash."
        )
    return (
        f"{label} must be a single value. Quote text that holds a colon or begins with {{, "
        "and check that the next line is not indented too far."
    )


def _scalar(text: str, kind: inspect.Type, label: str) -> Any:
    if is_picture(kind):
        return text  # read from its file when the document was normalized
    if isinstance(kind, inspect.StrType):
        return _text(text, kind, label)
    text = unicodedata.normalize("NFKC", text)  # some keyboards type full-width digits
    if isinstance(kind, inspect.IntType):
        high = LARGEST_NUMBER if kind.le is None else kind.le
        if _SCIENTIFIC.fullmatch(text):
            text = f"{float(text):.15g}"
        return _read(Field("value", label, "number", low=kind.ge or 0, high=high), text)
    if isinstance(kind, inspect.BoolType):
        return _read(Field("value", label, "flag"), text)
    if isinstance(kind, inspect.LiteralType):
        values = {str(each): each for each in kind.values}
        choices = tuple(Choice(each, each) for each in values)
        field = Field("value", label, "choice", choices=choices)
        text = re.sub(r"^(\d+)\.0$", r"\1", text)  # as a spreadsheet writes it
        joined = re.sub(r"(?<=\D)[\s-]+", "_", text)  # words, but not `-1` or `4-8`
        return values[_read(field, text if text in values else joined)]
    raise TypeError(f"A pack cannot hold {kind}.")


def _text(text: str, kind: inspect.StrType, label: str) -> str:
    limit = kind.max_length or limits.NOTE_LENGTH
    text = read_text(label, text, limit, one_line=limit <= limits.NAME_LENGTH)
    if not text:
        raise BackroomError(f"{label} has an empty entry.")
    if len(text) < (kind.min_length or 0):
        raise BackroomError(f"{label} needs at least {kind.min_length} characters.")
    if kind.pattern and not re.search(kind.pattern, text):
        raise BackroomError(f"{label} must match the pattern {kind.pattern}.")
    return text


def _read(field: Field, text: str) -> Any:
    return read_values([field], {field.name: text}, PackError)[field.name]
