"""Implements `extends`: merges a pack's changes into its base pack (docs/packs.md)."""

from dataclasses import dataclass
from difflib import get_close_matches
from textwrap import shorten
from typing import Any

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.errors import BackroomError, Place, did_you_mean
from backroom.engine.forms import Field, read_values
from backroom.engine.packs.type_info import fields_of, inside, is_named_list, spelt_as
from backroom.engine.packs.yaml_reader import UNREAD, Document, Location, as_key, as_list, loose_key
from backroom.engine.pictures import is_stored, picture_label

KEY_WORDS = ("replace", "without")  # beside any keys
ENTRY_WORDS = ("remove", "rename", "before", "which", "new")  # in an entry of a named list
_TYPO_CUTOFF = 0.85  # names this similar are more often a typo than two entries


@dataclass(eq=False)
class _Entry:
    """An entry of a merged list: its inherited value, and the pack's override and its place."""

    inherited: dict[str, Any] | None
    own: Any = None
    at: Place | None = None
    removed: bool = False
    was: Place = ()  # its place in the base pack

    @property
    def name(self) -> str:
        own = self.own if isinstance(self.own, dict) else {}
        return str(own.get("name") or (self.inherited or {}).get("name", ""))


def extend(base: Document, document: Document, kind: inspect.Type) -> Document:
    """The merged document. What it inherits keeps its line in `base`. A shipped pack has none."""
    merger = _Merger(document, base)
    value = merger.merge(base.value, document.value, kind, (), (), ())
    merger.lines["extends",] = document.lines["extends",]
    return document._replace(
        value=value,
        lines=merger.lines,
        faults=merger.faults,
        warnings=[*merger.warnings, *base.warnings],
        notes=[*merger.notes, *base.notes],
        encodings=[*document.encodings, *base.encodings],
        extends=base.extends if base.lines else base.source,
    )


class _Merger:
    """`at` is a place in the pack, `was` the one in its base, and `to` the one in the result."""

    def __init__(self, document: Document, base: Document) -> None:
        self.lines: dict[Place, Location] = {}
        self.faults, self.warnings = list(document.faults), list(document.warnings)
        self.notes = list(document.notes)
        self._document, self._base = document, base

    def merge(
        self, base: Any, own: Any, kind: inspect.Type | None, at: Place, to: Place, was: Place = ()
    ) -> Any:
        self.lines[to] = self._document.location(at)
        if isinstance(own, dict) and isinstance(base, dict):
            return self._keys(base, own, kind, at, to, was)
        if isinstance(own, list) and own and base is not None and is_named_list(kind):
            entries = self._entries(as_list(base), own, inside(kind, 0), at, was)
            return [self._entry(x, inside(kind, 0), (*to, n)) for n, x in enumerate(entries)]
        if isinstance(own, dict):
            return self._keys({}, own, kind, at, to, was)
        if isinstance(own, list):
            item = inside(kind, 0)
            return [self.merge(None, x, item, (*at, n), (*to, n)) for n, x in enumerate(own)]
        return own

    def _keys(
        self,
        base: dict[str, Any],
        own: dict[str, Any],
        kind: inspect.Type | None,
        at: Place,
        to: Place,
        was: Place,
    ) -> dict[str, Any]:
        merged, own, fields = dict(base), dict(own), fields_of(kind)
        for word in KEY_WORDS:
            for name in as_list(own.pop(word, [])) if word not in fields else ():
                key = spelt_as(as_key(str(name)), fields)
                if len(self.faults) >= limits.PROBLEMS_SHOWN:
                    break
                if key not in (fields or base):
                    self._fault((*at, word), did_you_mean("key", name, fields or base))
                elif word == "without" and key in fields and fields[key].required:
                    self._fault((*at, word), f"{key!r} is needed, so it cannot be left out.")
                else:
                    merged.pop(key, None)
        for key, inherited in merged.items():
            if key not in own and (*at, key) in self._document.lines and isinstance(inherited, str):
                self._fault((*at, key), _empty(key, inherited, fields.get(key)))
            if key not in own:
                self._keep_lines(inherited, (*was, key), (*to, key))
        for key, item in own.items():
            under = inside(kind, key)
            inherited = merged.get(key, [] if base and is_named_list(under) else None)
            merged[key] = self.merge(inherited, item, under, (*at, key), (*to, key), (*was, key))
        return merged

    def _keep_lines(self, value: Any, was: Place, to: Place) -> None:
        if was not in self._base.lines:
            return
        self.lines[to] = self._base.lines[was]
        if isinstance(value, dict | list):
            for part, item in value.items() if isinstance(value, dict) else enumerate(value):
                self._keep_lines(item, (*was, part), (*to, part))

    def _entry(self, entry: _Entry, kind: inspect.Type | None, to: Place) -> Any:
        if entry.at is None:
            self._keep_lines(entry.inherited, entry.was, to)
            return entry.inherited
        first = len(self.notes)  # an entry's note goes before those of the entries inside it
        merged = self.merge(entry.inherited, entry.own, kind, entry.at, to, entry.was)
        if entry.inherited is not None:
            kept = [_brief(key, value) for key, value in merged.items() if key not in entry.own]
            note = (
                f"{entry.inherited['name']!r} is not added but changed: {self._base.source} has it "
                f"in {entry.at[-2]}. It inherits {'; '.join(kept) or 'nothing else'}."
            )
            self.notes.insert(first, (self._document.location(entry.at), note))
        return merged

    def _entries(
        self, base: list[Any], own: list[Any], kind: inspect.Type | None, at: Place, was: Place
    ) -> list[_Entry]:
        inherited = [_Entry(each, was=(*was, n)) for n, each in enumerate(base)]
        entries, moves = list(inherited), []
        by_name: dict[str, list[_Entry]] = {}
        for entry in inherited:
            by_name.setdefault(loose_key(entry.name), []).append(entry)
        given = {loose_key(str(each.get("name"))) for each in own if isinstance(each, dict)}
        unmentioned = {key: each[0] for key, each in by_name.items() if key not in given}
        for n, item in enumerate(own):
            if len(self.faults) >= limits.PROBLEMS_SHOWN:
                entries.append(_Entry(None, UNREAD, (*at, n)))
                break
            if not (isinstance(item, dict) and isinstance(item.get("name"), str)):
                entries.append(_Entry(None, item, (*at, n)))  # validation will report it
                continue
            item = dict(item)
            words = {x: item.pop(x) for x in ENTRY_WORDS if x in item and x not in fields_of(kind)}
            try:
                if not _flag(words, "new") and (same_name := by_name.get(loose_key(item["name"]))):
                    entry = self._change(same_name, item, words, (*at, n))
                else:
                    self._check_new(item, words, kind, unmentioned, (*at, n))
                    entries.append(entry := _Entry(None, item, (*at, n)))
            except BackroomError as error:
                self._fault((*at, n, "name"), str(error))
                continue
            if "before" in words:
                moves.append((entry, str(words["before"]), (*at, n, "before")))
        entries = [entry for entry in entries if not entry.removed]
        for move in moves[: limits.LIST_ENTRIES]:
            self._move(entries, *move)
        return entries

    def _change(
        self, same_name: list[_Entry], item: dict[str, Any], words: dict[str, Any], at: Place
    ) -> _Entry:
        count = len(same_name)
        if count > 1 and "which" not in words:
            raise BackroomError(
                f"{count} entries are called {item['name']!r}. "
                f"Add `which: 1` for the first, or `which: {count}` for the last."
            )
        which = Field("which", "'which'", "number", low=1, high=count, default=1)
        entry = same_name[int(_read(which, words)) - 1]
        if entry.at is not None:
            location = self._document.location(entry.at)
            raise BackroomError(f"{item['name']!r} is already changed in {location}.")
        entry.own = item | {"name": words.get("rename", entry.name)}
        entry.at, entry.removed = at, _flag(words, "remove")
        return entry

    def _check_new(
        self,
        item: dict[str, Any],
        words: dict[str, Any],
        kind: inspect.Type | None,
        others: dict[str, _Entry],
        at: Place,
    ) -> None:
        """Refuse an entry that looks like a change to one whose name it misspells."""
        name, label = item["name"], f"entry in {at[-2]!r} called"
        names = [entry.name for entry in others.values()]
        if _flag(words, "remove") or "rename" in words or "which" in words:
            raise BackroomError(did_you_mean(label, name, names))
        if _flag(words, "new") or not others or int(at[-1]) >= limits.LIST_ENTRIES:
            return
        lacks = [key for key, x in fields_of(kind).items() if x.required and key not in item]
        near = get_close_matches(
            loose_key(name)[:80], others, n=1, cutoff=0.6 if lacks else _TYPO_CUTOFF
        )
        if lacks:
            needs = f"A new one needs {', '.join(map(repr, lacks))}."
            if near:
                raise BackroomError(f"{did_you_mean(label, name, [others[near[0]].name])} {needs}")
        elif near:
            like = others[near[0]]
            warning = (
                f"{did_you_mean(label, name, [like.name])} If it is a new one, add `new: true`."
            )
            if set(like.inherited or ()) - set(item):
                raise BackroomError(warning)
            self.warnings.append((self._document.location(at), warning))

    def _move(self, entries: list[_Entry], entry: _Entry, before: str, at: Place) -> None:
        others, wanted = [each for each in entries if each is not entry], loose_key(before)
        mark = next((each for each in others if loose_key(each.name) == wanted), None)
        if mark is None:
            self._fault(at, did_you_mean("entry called", before, (each.name for each in others)))
        elif not entry.removed:
            entries.remove(entry)
            entries.insert(entries.index(mark), entry)

    def _fault(self, at: Place, problem: str) -> None:
        self.faults.append((self._document.location(at), problem))


def _brief(key: str, value: Any) -> str:
    return f"{key}: {shorten(_flow(value), 60, placeholder='…')}"


def _flow(value: Any) -> str:
    """In YAML's brackets, with just the names of entries that have one."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{key}: {_flow(each)}" for key, each in value.items())
        return str(value.get("name") or f"{{{pairs}}}")
    if is_stored(value):
        return picture_label(value)
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else str(value)


def _empty(key: str, inherited: str, field: inspect.Field | None) -> str:
    kept = _flow(inherited)[:40]
    problem = f"{key!r} is empty. Fill it in, or delete the line to keep {kept!r}."
    return problem if field and field.required else f"{problem} `without: {key}` clears it."


def _flag(words: dict[str, Any], word: str) -> bool:
    return word in words and bool(_read(Field(word, repr(word), "flag"), words))


def _read(field: Field, words: dict[str, Any]) -> Any:
    return read_values([field], {field.name: words.get(field.name)}, BackroomError)[field.name]
