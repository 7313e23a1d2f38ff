"""Reads what may be varied: `2..8`, `RR..4+RR`, or a list of choices."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

from msgspec import inspect

from backroom.engine import SetupError, limits
from backroom.engine.errors import PackError
from backroom.engine.packs.paths import PackPath, find_path, number_at
from backroom.engine.packs.type_info import LARGEST_NUMBER
from backroom.engine.packs.typed_values import read_setting, read_value, shown
from backroom.engine.packs.yaml_writer import as_written
from backroom.engine.words import listed, plural
from backroom.lab.playout import Plan
from backroom.lab.tuning.candidates import Scale

MOST_VALUES = 1_000
_SPAN = re.compile(r"\s*([^.,\"']*?)\s*(?:\.\.\.?|…)\s*([^.,\"']*?)\s*")
_WHOLE = re.compile(r"-?[0-9]{1,9}")
_OTHER_LETTERS = 0.15  # how unlike two amounts are that differ only in their letters


@dataclass(frozen=True)
class Varied:
    """One value of the pack, and what it may become. `scale` has an entry for each of `values`."""

    path: str
    asked: str
    values: tuple[Any, ...]
    scale: Scale
    ordered: bool
    notes: tuple[str, ...] = ()
    bounds: tuple[int, ...] = ()  # the least and the most that a number's key allows

    @property
    def original(self) -> Any:
        return self.values[self.scale.original]


def said(value: Any) -> str:
    return shown(None if value is None else as_written(value))


def read_range(plans: Sequence[Plan], path: str, given: object) -> Varied:
    """`given` is text as the flag takes it, a `range`, or a list of values."""
    game, pack = plans[0].rules, plans[0].pack
    at, notes = find_path(game, pack, path), list[str]()
    if isinstance(given, range) and given.step == 1 and given:
        given = f"{given[0]}..{given[-1]}"
    if span := _SPAN.fullmatch(given) if isinstance(given, str) else None:
        asked, listing = span[0].strip(), _between(plans, at, span[1], span[2], notes)
    else:
        listing = _choices(plans[0], at, given)
        asked = ", ".join(map(said, listing))
    now = _plain(None if at.value is None else as_written(at.value))
    now_key, own = None if now is None else _key(at, now), _amounts(plans, now)
    by_key = {_key(at, x): _plain(x) for x in listing}
    if list(by_key) == [now_key]:
        raise SetupError(f"{at.text} is {said(now)} already. Give it other values to try.")
    if span and own and isinstance(now, str) and all(type(x) is int for x in by_key.values()):
        notes.append(_replaces_letters(plans, at.text, now, own))
    if now_key in by_key or (span and _inside(own, [_amounts(plans, x) for x in by_key.values()])):
        by_key[now_key] = now
    values = list(by_key.values())
    if ordered := all(_amounts(plans, x) for x in values):
        values.sort(key=lambda x: sum(_amounts(plans, x)))
    allowed = len(values)
    values += [] if now_key in by_key else [now]
    places = _in_order(plans, values, allowed) if ordered else _apart(len(values))
    scale = Scale(places, allowed, values.index(now))
    return Varied(at.text, asked, tuple(values), scale, ordered, tuple(notes), _bounds(at))


def _bounds(at: PackPath) -> tuple[int, ...]:
    try:
        number = number_at(at)
    except PackError:
        return ()
    return number.low, number.high


def _between(
    plans: Sequence[Plan], at: PackPath, low: str, high: str, notes: list[str]
) -> Sequence[Any]:
    number, census = number_at(at), plans[0].rules.census
    if isinstance(at.kind, inspect.StrType) and not _amounts(plans, _plain(at.value)):
        raise SetupError(f"{at.text} is {said(at.value)}, not a number. List its choices: A,B,C.")
    found: Sequence[Any]
    if not (_WHOLE.fullmatch(low) and _WHOLE.fullmatch(high)):
        found = census.amounts_between(low, high) if isinstance(at.kind, inspect.StrType) else []
        if not found:
            raise SetupError(_how_to_write(at, f"{low}..{high}"))
    else:
        first, last = sorted((int(low), int(high)))
        span = range(max(first, number.low), min(last, number.high) + 1)
        found = [x for x in number.choices if x in span] if number.choices else span
        bounds = f"from {number.low:,}" + f" to {number.high:,}" * (number.high < LARGEST_NUMBER)
        if not found:
            raise SetupError(f"{at.text} runs {bounds}, so it cannot be {first}..{last}.")
        if (found[0], found[-1]) != (first, last):
            notes.append(f"{at.text} runs {bounds}, so {found[0]}..{found[-1]} was searched.")
    if len(found) > MOST_VALUES:
        raise SetupError(f"A range can have up to {MOST_VALUES:,} values. {at.text} has more.")
    return found


def _choices(plan: Plan, at: PackPath, given: object) -> list[Any]:
    if isinstance(given, str):
        if not given.strip() or re.fullmatch(r"\s*[0-9.]+\s*(-|–|:|to|\.\.)\s*[0-9.]+\s*", given):
            raise SetupError(_how_to_write(at, given))
        return list(read_setting(plan.rules, plan.pack, f"{at.text}={given}").values)
    if isinstance(given, tuple) and len(given) == 2:
        raise SetupError(f"For {at.text}, give a range as 'LOW..HIGH', or choices as a list.")
    if not isinstance(given, Sequence) or not given:
        raise SetupError(_how_to_write(at, str(given)))
    if len(given) > (MOST_VALUES if isinstance(given, range) else limits.SWEEP_VALUES):
        raise SetupError(f"{at.text} has too many choices. Give a range, such as 2..8.")
    return list(given)


def _how_to_write(at: PackPath, given: str) -> str:
    return (
        f"Give {at.text} a range of whole numbers such as 2..8, or choices such as 2,4,6, "
        f"not {given[:80]!r}. It is {said(at.value)} now."
    )


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, str) and _WHOLE.fullmatch(value) else value


def _key(at: PackPath, value: Any) -> str | None:
    """The same for every way to type one value."""
    try:
        written = read_value(at, _plain(value))
    except PackError as error:
        raise SetupError(str(error)) from None
    if written is None:
        return None
    if isinstance(written, str):
        written = "+".join(sorted(written.casefold().replace(" ", "").split("+")))
        if isinstance(at.kind, inspect.BoolType):
            written = {"yes": "true", "no": "false"}.get(written, written)
    return repr(written)


def _amounts(plans: Sequence[Plan], value: Any) -> list[int]:
    """What a value comes to at each size of table. Nothing, if it is no number."""
    if type(value) is int:
        return [value] * len(plans)
    if not isinstance(value, str):
        return []
    found = [x.rules.census.amount(value, x.players, x.options) for x in plans]
    return [each for each in found if each is not None]


def _inside(own: Sequence[int], amounts: Sequence[Sequence[int]]) -> bool:
    """Whether the pack's value is within the range, at any size of table."""
    sizes = zip(*amounts, strict=True)
    return any(min(x) <= value <= max(x) for value, x in zip(own, sizes, strict=False))


def _replaces_letters(plans: Sequence[Plan], path: str, now: str, own: Sequence[int]) -> str:
    each = [f"{n} with {plural(x.players, 'player')}" for n, x in zip(own, plans, strict=True)]
    letters = _letters(now)
    return (
        f"{path} is {now}, which comes to {listed(each)}. The plain numbers that were tried are "
        f"the same at every size of table. To keep it growing with the table, give a range such "
        f"as {letters[:-1] or letters}..4+{letters}."
    )


def _letters(value: Any) -> str:
    return re.sub(r"[^A-Z]", "", value.upper()) if isinstance(value, str) else ""


def _in_order(plans: Sequence[Plan], values: Sequence[Any], allowed: int) -> list[list[float]]:
    """A coordinate for each size of table, and one for each letter that some values lack."""
    amounts, sizes = [_amounts(plans, x) for x in values], len(plans)
    inside = [x for each in amounts[:allowed] for x in each]
    low, width = min(inside), max(1, max(inside) - min(inside)) * sqrt(sizes)
    letters = sorted({letter for value in values for letter in _letters(value)})
    return [
        [(x - low) / width for x in amount or [low] * sizes]
        + [_OTHER_LETTERS * (letter in _letters(value)) for letter in letters]
        + [float(not amount)]
        for value, amount in zip(values, amounts, strict=True)
    ]


def _apart(count: int) -> list[list[float]]:
    """Choices in no order are all equally far from each other."""
    return [[(row == column) / sqrt(2) for column in range(count)] for row in range(count)]
