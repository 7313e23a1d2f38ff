"""Paths: keys and entries' names, joined by dots, that lead to one value of a loaded pack."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.caches import SHARED_BUDGET
from backroom.engine.errors import PackError, Place, did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs import yaml_reader
from backroom.engine.packs.type_info import (
    LARGEST_NUMBER,
    bare,
    default_of,
    fields_of,
    is_named_list,
    is_prose,
    spelt_as,
    type_info_of,
)
from backroom.engine.packs.yaml_reader import as_key
from backroom.engine.packs.zero_copies import can_cut
from backroom.engine.words import listed

REMOVE = "remove"  # a key that every named entry can be given, as in a pack that extends another
LONGEST_PATH = 1_000
_WHICH = re.compile(r"(.*?)\s*[#\[(]\s*([0-9]{1,4})[\])]?")  # `The Job#2`, `The Job (2)`
_INDEX = re.compile(r"([^.\[]+)\[([0-9]{1,4})\]")  # `effects[1]`

# Cached, since each step of each path compares every name of a list.
loose_key = SHARED_BUDGET.cache(lambda key, text: 4 * (len(key) + len(text)))(yaml_reader.loose_key)


class PackPath(NamedTuple):
    """A value of a pack, and where it is. `text` is the path in the pack's own spelling."""

    text: str
    place: Place
    kind: inspect.Type
    value: Any  # its default if the pack leaves it out, and None if it has none
    field: inspect.Field | None = None  # unless it is an item of a list or a mapping
    names: tuple[str, ...] = ()  # of the entries that it is in, outermost first

    def under(
        self,
        part: str | int,
        label: str,
        kind: inspect.Type,
        value: Any,
        field: inspect.Field | None = None,
        name: str | None = None,
    ) -> "PackPath":
        text = f"{self.text}.{label}" if self.text else label
        names = self.names if name is None else (*self.names, name)
        return PackPath(text, (*self.place, part), bare(kind), value, field, names)


@dataclass(frozen=True)
class PackNumber:
    """A number of a pack, with the bounds of its type. The game's checks may allow less."""

    path: str
    value: int | str  # text where the key also takes a formula, such as `1+RR`
    low: int
    high: int
    choices: tuple[int, ...] = ()  # if only these are allowed
    is_default: bool = False


class _Unresolved(PackError):
    """`depth` is how many parts of the path were found."""

    def __init__(self, at: PackPath, problem: str) -> None:
        super().__init__(f"In {at.text}: {problem}" if at.text else problem)
        self.depth = len(at.place)


def root_of(game: AnyGame, pack: Any) -> PackPath:
    return PackPath("", (), type_info_of(game.pack_type), pack)


def find_path(game: AnyGame, pack: Any, path: str) -> PackPath:
    """What a path leads to, however it is typed. Raises `PackError`, saying what is there."""
    if not isinstance(path, str) or not path.strip():
        raise PackError("Give a path: keys and entries’ names, joined by dots.")
    if len(path) > LONGEST_PATH:
        raise PackError(f"A path can have up to {LONGEST_PATH:,} characters.")
    root = root_of(game, pack)
    try:
        return _follow(root, path.strip())
    except _Unresolved as error:
        if not error.depth and (whole := _completed(root, path)):
            raise PackError(f"No key {path.strip()[:80]!r}; did you mean {whole!r}?") from None
        raise PackError(str(error)) from None


def children(at: PackPath) -> list[PackPath]:
    """The keys or the entries directly under a path."""
    kind, value = at.kind, at.value
    if isinstance(kind, inspect.StructType):
        return [_key(at, field) for field in kind.fields]
    if isinstance(kind, inspect.DictType):
        return [at.under(key, key, kind.value_type, x) for key, x in (value or {}).items()]
    if not isinstance(kind, inspect.VarTupleType):
        return []
    entries = value or ()
    if not is_named_list(kind):
        return [at.under(n, str(n + 1), kind.item_type, x) for n, x in enumerate(entries)]
    total, seen, found = Counter(loose_key(x.name) for x in entries), Counter[str](), []
    for n, entry in enumerate(entries):
        seen[key := loose_key(entry.name)] += 1
        label = f"{entry.name}#{seen[key]}" if total[key] > 1 else entry.name
        found.append(at.under(n, label, kind.item_type, entry, name=entry.name))
    return found


def all_paths(at: PackPath) -> Iterator[PackPath]:
    """Every path under this one, in the pack's order, apart from those under an absent key."""
    for child in children(at):
        yield child
        if child.value is not None:
            yield from all_paths(child)


def numbers(game: AnyGame, pack: Any) -> list[PackNumber]:
    """Every number of a pack, in its order."""
    paths = list(all_paths(root_of(game, pack)))
    # Text such as Violet's `RR` counts if the same key holds a plain number somewhere.
    formulas = {x.place[-1] for x in paths if _is_short_text(x) and _is_whole(x.value)}
    return [
        number_at(x)
        for x in paths
        if type(x.value) is int or (_is_short_text(x) and x.place[-1] in formulas)
    ]


def number_at(at: PackPath) -> PackNumber:
    """A path's value as a number with bounds. Raises `PackError` if no number can go there."""
    kind, value = at.kind, at.value
    is_default = at.field is not None and not at.field.required and value == default_of(at.field)
    if isinstance(kind, inspect.IntType):
        low = 0 if can_cut(str(at.place[-1]), kind) else kind.ge or 0
        high = LARGEST_NUMBER if kind.le is None else kind.le
        return PackNumber(at.text, "" if value is None else value, low, high, (), is_default)
    if isinstance(kind, inspect.LiteralType) and all(type(x) is int for x in kind.values):
        choices = tuple(sorted(map(int, kind.values)))  # type: ignore[arg-type]
        return PackNumber(at.text, value, choices[0], choices[-1], choices, is_default)
    if _is_short_text(at):
        value = int(value) if _is_whole(value) else value
        return PackNumber(at.text, value, 0, LARGEST_NUMBER, (), is_default)
    under = [x.text for x in all_paths(at) if type(x.value) is int or _is_whole(x.value)]
    hint = f" The numbers in it include {listed(under[:4])}." if under else ""
    raise PackError(f"{at.text} is not a number.{hint}")


def _is_short_text(at: PackPath) -> bool:
    is_text = isinstance(at.kind, inspect.StrType) and not is_prose(at.kind)
    return is_text and at.field is not None and at.place[-1] != "name" and at.value is not None


def _is_whole(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"0|[1-9][0-9]{0,5}", value))


def _key(at: PackPath, field: inspect.Field) -> PackPath:
    value = default_of(field) if at.value is None else getattr(at.value, field.name)
    return at.under(field.encode_name, field.encode_name, field.type, value, field)


def _follow(at: PackPath, rest: str | None) -> PackPath:
    if rest is None:
        return at
    if isinstance(at.kind, inspect.VarTupleType):
        return _follow_entry(at, rest)
    if indexed := _INDEX.match(rest):
        rest = f"{indexed[1]}.{indexed[2]}{rest[indexed.end() :]}"
    head, dot, tail = rest.partition(".")
    if isinstance(at.kind, inspect.DictType):
        known = {loose_key(str(x.place[-1])): x for x in children(at)}
        key = as_key(rest)
        if not key or len(key) > limits.NAME_LENGTH:
            raise _Unresolved(at, did_you_mean("key", rest, known))
        return known.get(loose_key(rest)) or at.under(key, key, at.kind.value_type, None)
    if not (fields := fields_of(at.kind)):
        raise _Unresolved(at, f"This is a single value, so it has no {head.strip()[:80]!r}.")
    if (key := spelt_as(as_key(head), fields)) in fields:
        return _follow(_key(at, fields[key]), tail if dot else None)
    if key == REMOVE and not dot and at.place and isinstance(at.place[-1], int):
        return at.under(REMOVE, REMOVE, inspect.BoolType(), False)
    raise _Unresolved(at, did_you_mean("key", head.strip(), fields))


def _follow_entry(at: PackPath, rest: str) -> PackPath:
    """A name may hold dots, so each dot is tried as its end, the longest name first."""
    entries, errors = children(at), list[_Unresolved]()
    for end in [len(rest), *(n for n in reversed(range(len(rest))) if rest[n] == ".")]:
        matches, found = _called(at, entries, rest[:end].strip()), []
        for entry in matches:
            try:
                found.append(_follow(entry, rest[end + 1 :] if end < len(rest) else None))
            except _Unresolved as error:
                errors.append(error)
        if len(found) == 1:
            return found[0]
        if found:
            choices = " or ".join(repr(_label(at, x)) for x in matches[:6])
            problem = f"{len(matches)} entries are called {rest[:end].strip()!r}. Write {choices}."
            raise _Unresolved(at, problem)
    if errors:
        raise max(errors, key=lambda error: error.depth)
    head = rest.partition(".")[0].strip()
    if not entries:
        raise _Unresolved(at, f"This list is empty, so it has no {head[:80]!r}.")
    if is_named_list(at.kind):
        raise _Unresolved(at, did_you_mean("entry called", head, (_label(at, x) for x in entries)))
    if len(entries) == 1 and spelt_as(as_key(head), keys := fields_of(entries[0].kind)) in keys:
        return _follow(entries[0], rest)  # a list of one needs no number
    each = (f"{_label(at, x)} ({next(_tags(x), '…')})" for x in entries[:12])
    raise _Unresolved(at, f"No entry {head[:80]!r}. Choose by number: {', '.join(each)}.")


def _called(at: PackPath, entries: Sequence[PackPath], typed: str) -> list[PackPath]:
    """The entries with this name, or the one that a number picks of them or of the whole list."""
    named = is_named_list(at.kind)

    def having(name: str) -> list[PackPath]:
        key = loose_key(name)
        if named:
            return [x for x in entries if loose_key(x.value.name) == key]
        return [x for x in entries if fields_of(x.kind) and key in map(loose_key, _tags(x))]

    is_number = bool(re.fullmatch(r"[0-9]{1,4}", typed))
    if (named or not is_number) and (found := having(typed) or having(typed.strip("\"'“”"))):
        return found
    if is_number:
        return list(entries[int(typed) - 1 : int(typed)]) if int(typed) else []
    if (which := _WHICH.fullmatch(typed)) and (number := int(which[2])):
        return (having(which[1]) if which[1] else list(entries))[number - 1 : number]
    return []


def _tags(entry: PackPath) -> Iterator[str]:
    """What an entry of a list without names can be called: an effect's verb, an enemy's kind."""
    if not (fields := fields_of(entry.kind)):
        yield str(entry.value)[:40]
    first = next((x for x in fields.values() if x.required), None)
    for field in filter(None, (fields.get("name"), first)):
        if isinstance(value := getattr(entry.value, field.name), str):
            yield value[: limits.NAME_LENGTH]


def _label(at: PackPath, entry: PackPath) -> str:
    return entry.text[len(at.text) + 1 :]


def _completed(root: PackPath, typed: str) -> str | None:
    """The whole path, for one that begins with an entry's name and leaves out its list."""
    for each in all_paths(root):
        if is_named_list(each.kind) and not typed.strip()[:1].isdigit():
            try:
                return _follow_entry(each, typed.strip()).text
            except _Unresolved:
                continue
    return None
