"""The reference on the designer's page: a pack's keys, and the words of its game's grammar.

Nothing is listed here. Keys come from the pack's types, words and their sentences from the
grammar, examples from the shipped packs, and meanings from the manual.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct, inspect

from backroom.engine import grammar
from backroom.engine.game import AnyGame
from backroom.engine.grammar.types import Condition, Count, Effect, Rule
from backroom.engine.packs import json_schema
from backroom.engine.packs.loader import load_pack, pack_names
from backroom.engine.packs.type_info import bare, default_of, fields_of, inside, type_info_of
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.engine.pictures import is_picture
from backroom.engine.words import as_sentence
from backroom.server.designer.manual import Manual

_LONGEST_EXAMPLE = 110
_VERBS, _EVENTS, _COUNTS = "Verbs", "Events", "Things to count"
_TITLES = {Condition: "A condition", Count: "A count", Effect: "An effect", Rule: "A rule"}


class ReferenceTerm(Struct):
    """A key or a word. In `holds` and `meaning`, code stands between backticks."""

    name: str
    holds: str = ""  # its type, range and default, in words
    required: bool = False
    meaning: str = ""
    example: str = ""  # YAML
    reads: str = ""  # the rules text that is made from the example
    topic: str | None = None  # the title of the topic that lists what goes under it


class ReferenceTopic(Struct):
    title: str
    about: str
    terms: list[ReferenceTerm]


class Reference(Struct):
    keys: list[ReferenceTopic]
    grammar: list[ReferenceTopic]


def reference(game: AnyGame) -> Reference:
    writer = _Writer(game)
    own = [x for x in writer.titles if not _is_grammar(x)]
    shared = [x for x in writer.titles if x not in own]
    return Reference(
        [*map(writer.keys, own), writer.extending()], [*writer.words(), *map(writer.keys, shared)]
    )


class _Writer:
    def __init__(self, game: AnyGame) -> None:
        self._game, self._manual = game, Manual(game.name)
        self.titles = _titles(game.pack_type)
        self._parents: dict[type, str] = {}  # the meaning of the key that an entry stands under
        self._shipped: dict[type, list[Any]] = defaultdict(list)
        for name in dict.fromkeys([game.default_pack, *pack_names(game)]):
            for entry in _entries(load_pack(game, name)):
                self._shipped[type(entry)].append(entry)
        self._lists = {  # the topic of each key that takes one of the grammar's words
            (kind, key): title
            for base, key, title in (
                (Effect, "do", _VERBS),
                (Rule, "on", _EVENTS),
                (Count, "count", _COUNTS),
            )
            for kind in self.titles
            if issubclass(kind, base) and game.grammar
        }

    def keys(self, kind: type) -> ReferenceTopic:
        fields = fields_of(type_info_of(kind))
        meanings = self._manual.of_keys(fields)
        if issubclass(kind, Effect):
            meanings = {key: self._manual.defining(key) for key in fields} | meanings
        terms = [self._key(kind, key, x, meanings.get(key, "")) for key, x in fields.items()]
        about = self._parents.get(kind, "")
        if not meanings:
            about = "\n".join(filter(None, [about, self._manual.about(fields)]))
        return ReferenceTopic(self.titles[kind], about, terms)

    def _key(self, owner: type, key: str, field: inspect.Field, meaning: str) -> ReferenceTerm:
        kind = bare(field.type)
        if listed := self._lists.get((owner, key)):
            return ReferenceTerm(key, "One word.", field.required, meaning, topic=listed)
        if isinstance(kind, inspect.LiteralType) and not _is_grammar(owner):
            choices = self._manual.of_choices(key, [str(x) for x in kind.values])
            meaning = "\n".join(
                filter(None, [meaning, *(f"`{x}`: {y}" for x, y in choices.items())])
            )
        holds, default = as_sentence(_holds(kind)), default_of(field)
        if isinstance(default, str | int) and default != "":
            holds += f" Left out, it is `{as_written(default)}`."
        values = (getattr(x, field.name) for x in self._shipped[owner])
        written = (_yaml(x) for x in values if x is not None and x != default)
        usual = Counter(x for x in written if len(x) <= _LONGEST_EXAMPLE).most_common(1)
        example = f"{key}: {usual[0][0]}" if usual else ""
        if (under := _struct_in(kind)) and self.titles[under].rpartition(" / ")[2] == key:
            self._parents[under] = self._parents.get(under) or meaning
        return ReferenceTerm(
            key,
            holds,
            field.required,
            meaning,
            example,
            topic=self.titles[under] if under else None,
        )

    def extending(self) -> ReferenceTopic:
        """The keys that only the schema has, which say what is inherited."""
        schema = json_schema.schema(self._game)
        terms: dict[str, ReferenceTerm] = {}
        for entry in (schema, *schema["definitions"].values()):
            for key, value in entry["properties"].items():
                if "description" in value:
                    terms.setdefault(key, ReferenceTerm(key, meaning=value["description"]))
        bases = schema["properties"]["extends"]["anyOf"][0]["enum"]
        terms["extends"].holds = as_sentence(f"{_one_of(bases)}, or a file’s name")
        about = "An entry with the name of an inherited one changes it. Any other is added."
        return ReferenceTopic("Changing another pack", about, list(terms.values()))

    def words(self) -> Iterator[ReferenceTopic]:
        if (terms := self._game.grammar) is None:
            return
        about = "Under `do`, in an effect. The table writes a card’s text from these."
        verbs = self._words(Effect, "do", lambda x: grammar.effects_text(terms, [x]))
        for each in verbs:
            if each.name in terms.verbs and terms.verbs[each.name].can_pay:
                each.holds = "It can be a `cost`."
        yield ReferenceTopic(_VERBS, about, verbs)
        events = self._words(Rule, "on", lambda x: grammar.rule_text(terms, x))
        yield ReferenceTopic(_EVENTS, "Under `on`, in a rule.", events)
        counts = self._words(
            Condition, "count", lambda x: "if " + grammar.conditions_text(terms, _If((x,)))
        )
        yield ReferenceTopic(_COUNTS, "Under `count`, in `if`, `if_any` or `per`.", counts)

    def _words(self, base: type, key: str, read: Callable[[Any], str]) -> list[ReferenceTerm]:
        """Each with its shortest use in a shipped pack, or else by itself if that is sound."""
        if not (kind := next((x for x in self.titles if issubclass(x, base)), None)):
            return []
        choices = inside(type_info_of(kind), key)
        words = [str(x) for x in choices.values] if isinstance(choices, inspect.LiteralType) else []
        meanings, terms = self._manual.of_choices(key, words), []
        for word in words:
            uses = [x for x in self._shipped[kind] if getattr(x, key) == word]
            use = min(
                uses or self._made_up(kind, key, word), key=lambda x: len(_yaml(x)), default=None
            )
            shown = (_yaml(use), as_sentence(read(use))) if use else ("", "")
            terms.append(ReferenceTerm(word, "", False, meanings.get(word, ""), *shown))
        return terms

    def _made_up(self, kind: type, key: str, word: str) -> list[Any]:
        terms, pack = self._game.grammar, load_pack(self._game, None)
        assert terms
        keys: dict[str, Any] = {key: word}
        if word == "by_hand":
            keys["text"] = "The card’s own words."
        if issubclass(kind, Rule):
            keys["effects"] = [{"do": "by_hand", "text": "The card’s own words."}]
        try:
            use: Any = msgspec.convert(keys, kind)
        except msgspec.ValidationError:
            return []
        if isinstance(use, Effect):
            problems = grammar.effect_problems(terms, pack, [use], ())
        elif isinstance(use, Rule):
            problems = grammar.rule_problems(terms, pack, [use], ())
        else:
            problems = grammar.condition_problems(terms, pack, _If((use,)), (), secrets=True)
        return [] if any(problems) else [use]


class _If(Struct):
    if_: Sequence[Condition]
    if_any: Sequence[Condition] = ()


def _titles(pack_type: type) -> dict[type, str]:
    """Each kind of entry, in the order of a file, under the shortest path that leads to it."""
    paths: dict[type, list[tuple[int, str]]] = {pack_type: []}
    queue = [pack_type]
    while queue:
        queue.remove(kind := min(queue, key=_is_grammar))  # an effect can hold almost anything
        for n, (key, field) in enumerate(fields_of(type_info_of(kind)).items()):
            if (under := _struct_in(bare(field.type))) and under not in paths:
                paths[under] = [*paths[kind], (n, key)]
                queue.append(under)
    titles: dict[type, str] = {}
    for kind in sorted(paths, key=paths.__getitem__):
        path = " / ".join(key for _, key in paths[kind]) or "The top of the file"
        usual = next((x for base, x in _TITLES.items() if issubclass(kind, base)), path)
        titles[kind] = path if usual in titles.values() else usual
    return titles


def _is_grammar(kind: type) -> bool:
    return issubclass(kind, tuple(_TITLES))


def _struct_in(kind: inspect.Type | None) -> type | None:
    if isinstance(kind, inspect.StructType):
        return kind.cls
    return _struct_in(inside(kind, 0) or inside(kind, "")) if kind else None


def _entries(value: Any) -> Iterator[Struct]:
    inner: Iterable[Any] = value if isinstance(value, tuple) else ()
    if isinstance(value, Struct):
        yield value
        inner = msgspec.structs.astuple(value)
    for each in value.values() if isinstance(value, dict) else inner:
        yield from _entries(each)


def _yaml(value: Any) -> str:
    return write_yaml(as_written(value), one_line=True).replace('"on":', "on:")


def _holds(kind: inspect.Type | None) -> str:
    match kind:
        case inspect.VarTupleType():
            least, most = kind.min_length, kind.max_length
            size = f"{least} to {most}" if least else f"up to {most}"
            size = f" of {most if least == most else size}" if most else ""
            item = bare(kind.item_type)
            return f"a list{size}" + ("" if _struct_in(item) else f", each {_holds(item)}")
        case inspect.DictType():
            return f"names, each with {_holds(bare(kind.value_type))}"
        case inspect.StructType():
            return "keys of its own"
        case inspect.LiteralType():
            return _one_of(kind.values)
        case inspect.IntType():
            return f"a number from {kind.ge or 0}" + (f" to {kind.le}" if kind.le else "")
        case inspect.StrType():
            return "the name of a picture’s file" if is_picture(kind) else "text"
    return "`true` or `false`"


def _one_of(words: Iterable[object]) -> str:
    return "one of " + ", ".join(f"`{each}`" for each in words)
