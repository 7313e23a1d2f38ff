"""Fits a document's text to a pack's types, and gathers every problem that can be told for sure.

Where a value is wrong or missing there is a gap. The game's own checks need a whole pack, so they
run several times with different stand-ins in the gaps. Only what they say every time is reported.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import BackroomError, PackError, Place, unknown
from backroom.engine.forms import Choice, Field, read_text, read_values
from backroom.engine.game import Problem
from backroom.engine.packs.type_info import LARGEST_NUMBER, bare, fields_of, inside, shape_of
from backroom.engine.packs.yaml_mistakes import colon_space
from backroom.engine.packs.yaml_reader import UNREAD, Document, Fault, as_key, as_list

T = TypeVar("T")

_TRIALS = 6
_SCIENTIFIC = re.compile(r"-?[0-9](\.[0-9]{1,15})?[eE]\+0[0-9]")  # a spreadsheet's 1.20E+01
_QUOTED = re.compile(r"""(?<!\w)(['"])(.+?)\1(?!\w)""")


class _Gap(NamedTuple):
    kind: inspect.Type


def validate_document(
    kind: type[T], document: Document, check: Callable[[T], Iterable[Problem]]
) -> tuple[T | None, list[Fault]]:
    """The document as a struct that passes `check`, or else its problems in the order of lines."""
    validator = _Validator(document)
    value, made = validator.fit(document.value, shape_of(kind), ()), None
    if validator.problems or document.faults:
        found = validator.problems + validator.sure_problems(value, kind, check)
    else:
        made = msgspec.convert(value, kind)
        found = list(islice(check(made), limits.PROBLEMS_SHOWN))
    faults = dict.fromkeys([*document.faults, *(document.fault(*problem) for problem in found)])
    ordered = sorted(faults, key=lambda fault: (fault[0].source != document.source, fault[0]))
    return None if faults else made, ordered[: limits.PROBLEMS_SHOWN]


class _Validator:
    """Turns text into what the type wants. msgspec alone would stop at the first problem."""

    def __init__(self, document: Document) -> None:
        self.problems: list[Problem] = []
        self._gaps: list[Place] = []
        self._lost = list(document.lost)  # what other parts of the pack may refer to

    def fit(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        kind = bare(kind)
        if value is UNREAD or len(self.problems) >= limits.PROBLEMS_SHOWN:
            return self._gap(UNREAD, kind, place)
        label = repr(next((part for part in reversed(place) if isinstance(part, str)), "pack"))
        if isinstance(kind, inspect.VarTupleType):
            return self._list(as_list(value), kind, place, label)
        if isinstance(kind, inspect.StructType | inspect.DictType):
            if not isinstance(value, dict):
                problem = _not_keys(value, label)
            elif isinstance(kind, inspect.DictType):
                return {k: self.fit(v, kind.value_type, (*place, k)) for k, v in value.items()}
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
        return self._gap(value, kind, place)

    def _gap(self, value: Any, kind: inspect.Type, place: Place) -> _Gap:
        self._gaps.append(place)
        # Entries that were not read at all could hold anything that the rest refers to.
        entries = isinstance(bare(kind), inspect.VarTupleType) and fields_of(inside(bare(kind), 0))
        entry = fields_of(bare(kind)) and place and isinstance(place[-1], int)
        self._lost.append(UNREAD if entries or entry else value)
        return _Gap(kind)

    def _list(self, items: list[Any], kind: inspect.VarTupleType, place: Place, label: str) -> Any:
        least, most = kind.min_length or 0, kind.max_length or len(items)
        if len(items) < least and UNREAD not in items:
            self.problems.append((place, f"{label} needs at least {least}, not {len(items)}."))
        if len(items) > most:
            self.problems.append((place, f"{label} takes at most {most}, not {len(items)}."))
            self._gap(items[most:], kind, (*place, most))
        fitted = [self.fit(item, kind.item_type, (*place, n)) for n, item in enumerate(items)]
        if any(isinstance(x, dict) and isinstance(x.get("name"), _Gap) for x in fitted):
            # A reference to the nameless one would be taken for a misspelling of another.
            self._lost += [x.get("name") for x in items if isinstance(x, dict)]
        lacking = range(len(items), least)
        return fitted[:most] + [self._gap(None, kind.item_type, (*place, n)) for n in lacking]

    def _fields(
        self, value: dict[str, Any], kind: inspect.StructType, place: Place
    ) -> Iterator[tuple[str, Any]]:
        fields, suggested = fields_of(kind), []
        for key, item in value.items():
            if key in fields:
                yield key, self.fit(item, fields[key].type, (*place, key))
            elif len(self.problems) < limits.PROBLEMS_SHOWN:  # finding the nearest name is slow
                self.problems.append(((*place, key), unknown("key", key, fields)))
                self._gap(item, kind, (*place, key))
                self._gaps += [(*place, other) for other in fields if place and other in value]
                suggested += get_close_matches(key[:80], fields, n=1)
        for key, field in fields.items():
            if field.required and key not in value:
                if key not in suggested:
                    self.problems.append((place, f"{key!r} is missing."))
                yield key, self._gap(None, field.type, (*place, key))

    def sure_problems(
        self, value: Any, kind: type[T], check: Callable[[T], Iterable[Problem]]
    ) -> list[Problem]:
        """What `check` finds that does not follow from a gap."""
        lost = set(_texts(self._lost))
        if UNREAD in lost or len(self.problems) >= limits.PROBLEMS_SHOWN:
            return []
        trials = []
        for trial in range(_TRIALS if self._gaps else 1):
            try:
                made = msgspec.convert(_filled(value, trial), kind)
                trials.append(list(islice(check(made), 4 * limits.PROBLEMS_SHOWN)))
            except Exception:  # no game's checks were written with stand-ins in mind
                return []
        return [
            (place, text)
            for place, text in trials[0]
            if all((place, text) in found for found in trials)
            and not any(
                place == gap[: len(place)] or gap == place[: len(gap)] for gap in self._gaps
            )
            and not any(as_key(quoted) in lost for _, quoted in _QUOTED.findall(text))
        ]


def _not_keys(value: Any, label: str) -> str:
    if isinstance(value, str) and (glued := re.match(r"([A-Za-z_]+):\S", value)):
        return colon_space(glued[1])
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


def _texts(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    else:
        yield as_key(value) if isinstance(value, str) else value


def _filled(value: Any, trial: int) -> Any:
    if isinstance(value, _Gap):
        return _stand_in(bare(value.kind), trial)
    if isinstance(value, dict):
        return {key: _filled(each, trial) for key, each in value.items()}
    return [_filled(each, trial) for each in value] if isinstance(value, list) else value


def _stand_in(kind: inspect.Type, trial: int) -> Any:
    match kind:
        case inspect.StructType():
            needed = (field for field in kind.fields if field.required)
            return {field.encode_name: _stand_in(bare(field.type), trial) for field in needed}
        case inspect.DictType():
            return {}
        case inspect.VarTupleType():
            count = max(kind.min_length or 1, (kind.max_length or 0) if trial == 1 else 0)
            return [_stand_in(bare(kind.item_type), trial + n) for n in range(count)]
        case inspect.LiteralType():
            return kind.values[trial % len(kind.values)]
        case inspect.BoolType():
            return trial % 2 == 0
        case inspect.IntType():
            low = kind.ge or 0
            high = LARGEST_NUMBER if kind.le is None else kind.le
            return high if trial == _TRIALS - 1 else low + trial % (high - low + 1)
    return f"?{trial}"


def _scalar(text: str, kind: inspect.Type, label: str) -> Any:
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
        return values[_read(field, text if text in values else re.sub(r"[\s-]+", "_", text))]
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
