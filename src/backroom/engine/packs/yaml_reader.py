"""Reads a YAML (or JSON) file as people save it, keeping every scalar as text with its line."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple

import yaml

from backroom.engine import decoding, limits
from backroom.engine.errors import PackError, Place
from backroom.engine.packs.yaml_errors import syntax_problem
from backroom.engine.packs.yaml_mistakes import DASH_SPACE, colon_space, misreading, wrapped

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_JSON_ESCAPE = re.compile(
    r"\\\\|\\u(?P<high>(?i:d[89ab][0-9a-f]{2}))\\u(?P<low>(?i:d[c-f][0-9a-f]{2}))"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_STRAIGHT_QUOTES = str.maketrans("“”", '""')  # a spreadsheet curls them as one types
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2018’\u201a\u02bc\u2032\xb4`", "'")
    | dict.fromkeys("“”„\u2033", '"')
    | dict.fromkeys("\u2010\u2011–\u2014", "-")
    | {"…": "..."}
)
_ENTRY = re.compile(r"""(?:"[^"]*+"|“[^“”]*+”|(?<=: )'(?:[^']|'')*+'|[^;\n])+""")
_COLON = re.compile(r"\s*:")
_UNSPACED_COMMENT = re.compile(
    r" #[^\s#]"
)  # `Room #5`, where a real comment has a space after its #


class Location(NamedTuple):
    """A line of a text file, or a row of a spreadsheet. With no `unit`, it is in no file."""

    source: str
    number: int
    unit: str = "line"

    def __str__(self) -> str:
        return f"{self.source}, {self.unit} {self.number}" if self.unit else self.source


Fault = tuple[Location, str]
UNREAD = object()  # replaces a value that could not be read, and whose fault is already recorded


class Document(NamedTuple):
    source: str
    value: Any
    lines: dict[Place, Location]
    faults: Sequence[Fault] = ()  # the non-fatal errors found so far
    warnings: Sequence[Fault] = ()  # where it may not read as its writer meant
    extends: str | None = None  # the base pack, which supplied every value that has no line
    notes: Sequence[Fault] = ()  # how it was interpreted, for a check's summary
    encodings: Sequence[tuple[str, str]] = ()  # each code page used, with its warning
    spellings: Mapping[str, str] = MappingProxyType({})  # keys as they were written, if otherwise

    def warning_lines(self, *, checking: bool) -> list[str]:
        """Windows-1252, the commonest code page, is mentioned only when `checking`."""
        said = (text for page, text in self.encodings if checking or page != decoding.WESTERN)
        return [
            *(_CONTROL.sub(" ", text) for text in dict.fromkeys(said)),
            *format_faults(self.warnings),
        ]

    def location(self, place: Place) -> Location:
        return self.lines[self._known(place)]

    def fault(self, place: Place, problem: str) -> Fault:
        """The problem at the nearest known line, with its path if the value is inherited."""
        known = self._known(place)
        trail = list(self._path_names(place))
        if self.extends and len(trail) > len(known):
            where = " > ".join(trail)
            return self.location(
                known or ("extends",)
            ), f"In {where}, from {self.extends}: {problem}"
        return self.lines[known], problem

    def at(self, place: Place, problem: str) -> str:
        """The problem, after the file's name and the line of the nearest known place."""
        return format_faults([self.fault(place, problem)])[0]

    def _known(self, place: Place) -> Place:
        while place not in self.lines:
            place = place[:-1]
        return place

    def _path_names(self, place: Place) -> Iterator[str]:
        value = self.value
        for part in place:
            if isinstance(value, dict) and part in value:
                value = value[part]
                yield str(part)
            elif isinstance(value, list) and isinstance(part, int) and part < len(value):
                value = value[part]
                yield str(value.get("name", part + 1) if isinstance(value, dict) else part + 1)
            else:
                return


def format_faults(faults: Iterable[Fault], most: int = limits.PROBLEMS_SHOWN) -> list[str]:
    """Each as one line, without the control codes that a file's text could bring along."""
    lines = (f"{location}: {text}" for location, text in islice(faults, most))
    return [_CONTROL.sub(" ", line) for line in lines]


def as_list(value: Any) -> list[Any]:
    """A list of one needs no brackets."""
    return value if isinstance(value, list) else [value]


def as_key(name: str) -> str:
    """A name as it is compared: in lower case, with `_` for spaces and hyphens."""
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def loose_key(name: str) -> str:
    """Like `as_key`, but ignoring styles of quote and dash, which editors change. Never stored."""
    return as_key(unicodedata.normalize("NFC", name).translate(_PLAIN_PUNCTUATION))


def read_document(data: bytes | str, source: str, *, literal: bool = False) -> Document:
    """Keys come out in lower case with `_` for spaces. An empty or null value is left out.

    With `literal`, text is what YAML makes of it, even where that looks like a mistake.
    """
    saved = data.encode(errors="replace") if isinstance(data, str) else data
    if len(saved) > limits.PACK_BYTES:
        raise PackError(f"{source} is larger than the limit of {limits.PACK_BYTES // 10**6} MB.")
    text, page = (saved.decode(), None) if isinstance(data, str) else decoding.decode(data, source)
    text = _tidy(decoding.plain_text(text))
    try:
        aliased = _check_size(text, source)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        problem = f"{source}, {syntax_problem(error, text, _Loader)}"
        raise PackError(_CONTROL.sub(" ", problem)) from None
    except yaml.YAMLError:
        raise PackError(_unprintable(text, source)) from None
    if root is None:
        raise PackError(f"{source} is empty.")
    lines: dict[Place, Location] = {(): Location(source, root.start_mark.line + 1)}
    reader = _Reader(text, source, lines, aliased, literal=literal)
    value = reader.value(root, ())
    document = Document(source, value, reader.lines, list(reader.faults), list(reader.warnings))
    document = document._replace(spellings=reader.spellings)
    return document._replace(encodings=[encoding_of(source, page, value)]) if page else document


def encoding_of(source: str, code_page: str, value: Any) -> tuple[str, str]:
    """One of `Document.encodings`, with samples from what was read."""
    texts = list(_texts(value, ""))
    names = (text for key, text in texts if key == "name")
    return code_page, f"{source}: {decoding.how_read(code_page, names, (x for _, x in texts))}"


def _texts(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _texts(each, inner)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, key)
    elif isinstance(value, str):
        yield key, value


def as_entries(text: str, *, one_word: bool) -> str:
    """`a: 1; a: 2` with each entry in braces. With `one_word`, an entry can be a word alone.

    Not beside a `text`, though, since there it may be the end of a sentence.
    """
    bare = one_word and "text:" not in text.lower()
    parts = filter(str.strip, _ENTRY.findall(text))
    return ", ".join(x if bare and ":" not in x else f"{{{x}}}" for x in parts)


def read_snippet(text: str) -> Any:
    """A list or keys in brackets, from a spreadsheet's cell. Errors complete "The cell ..."."""
    text = text.translate(_STRAIGHT_QUOTES)
    try:
        _check_size(text, "A cell")
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, _Loader)):
            raise PackError("An alias could make each of many cells very large.")
        document = read_document(text, "A cell")
    except (PackError, yaml.YAMLError):
        raise PackError("cannot be read. Write `key: value, key: value`, or a list.") from None
    if document.faults:
        raise PackError(f"cannot be read: {document.faults[0][1]}")
    return document.value


def _tidy(text: str) -> str:
    """Undo what editors, chats and web pages do to a file, keeping every line's number."""
    if text.lstrip().startswith("{"):
        text = _JSON_ESCAPE.sub(_as_yaml_escape, text)
    text = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text)
    return re.sub(r"(?<=[:-])\xa0", " ", text)  # a no-break space where YAML needs a plain one


def _as_yaml_escape(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML refuses, and YAML as one."""
    if not escape["high"]:
        return escape[0]
    pair = bytes.fromhex(escape["high"] + escape["low"]).decode("utf-16-be")
    return f"\\U{ord(pair):08x}"


def _check_size(text: str, source: str) -> set[str]:
    """Check the limits before `yaml.compose`, which loads every node and crashes on deep nesting.

    Returns the anchors that an alias uses, since the nodes do not keep them.
    """
    depth = values = 0
    aliased = set()
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            aliased.add(str(event.anchor))
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        values += isinstance(event, yaml.NodeEvent)
        if values > limits.PACK_VALUES:
            raise PackError(f"{source} holds more than {limits.PACK_VALUES:,} keys and values.")
        if depth > limits.PACK_DEPTH:
            raise PackError(f"{source} is nested more than {limits.PACK_DEPTH} deep.")
    return aliased


def _unprintable(text: str, source: str) -> str:
    found = yaml.reader.Reader.NON_PRINTABLE.search(text)
    line = text.count("\n", 0, found.start() if found else 0) + 1
    return f"{source}, line {line}: this line holds an invisible control character. Type it again."


class _Reader:
    """Turns nodes into plain values, within a budget, since an alias can repeat any of them."""

    def __init__(
        self,
        text: str,
        source: str,
        lines: dict[Place, Location],
        aliased: set[str],
        *,
        literal: bool,
    ) -> None:
        self.lines = lines
        self.faults: dict[Fault, None] = {}  # each once, however often an alias repeats it
        self.warnings: dict[Fault, None] = {}
        self.spellings: dict[str, str] = {}
        self._source, self._aliased, self._literal = source, aliased, literal
        self._rows = text.split("\n")
        self._texts: dict[yaml.Node, str] = {}
        self._values = self._characters = 0

    def value(self, node: yaml.Node, place: Place, parent: yaml.Node | None = None) -> Any:
        self._spend(node, len(place))
        if isinstance(node, yaml.ScalarNode):
            if node not in self._texts:  # an alias gives the same node again
                self._texts[node] = self._text(node, parent)
            return self._texts[node]
        if isinstance(node, yaml.SequenceNode):
            items = []
            for index, item in enumerate(node.value):
                self.lines[(*place, index)] = Location(self._source, item.start_mark.line + 1)
                items.append(self.value(item, (*place, index), node))
            return items
        entries = {}
        for key, (line, item) in self._entries(node, len(place)).items():
            self.lines[(*place, key)] = Location(self._source, line)
            if (value := self.value(item, (*place, key), node)) != "":
                entries[key] = value
        return entries

    def _entries(self, node: yaml.Node, depth: int) -> dict[str, tuple[int, yaml.Node]]:
        """Each key's line and value. Those given here win over those merged in with `<<`."""
        own: dict[str, tuple[int, yaml.Node]] = {}
        for key_node, item in node.value:
            self._spend(key_node, depth)
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise self._error(
                    line, "a key must be plain text. Quote text that begins with [ or {."
                )
            if (key := as_key(key_node.value)) != key_node.value:
                self.spellings[key] = key_node.value.strip()
            if re.match(r"-[^\s\d-]", key_node.value) and not getattr(node, "flow_style", False):
                raise self._error(line, DASH_SPACE)
            if key in own:
                again = f"{key[:80]!r} is already given on line {own[key][0]}. Keep one of the two"
                if depth and key == next(iter(own)) and line > own[key][0]:
                    raise self._error(line, f"{again}, or put `- ` before each entry of a list.")
                self.faults[Location(self._source, line), f"{again}."] = None
            elif self._lacks_colon(node, key_node, item):
                advice = "Write `key: value`, and quote text that holds a comma."
                stray = f"{key_node.value[:80]!r} stands alone between commas. {advice}"
                if unspaced := re.match(r"([A-Za-z_]+):\S", key_node.value):
                    raise self._error(line, colon_space(unspaced[1]))
                self.faults[Location(self._source, line), stray] = None
            else:
                own[key] = line, item
        if "<<" in own:
            line, merged = own.pop("<<")
            for each in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
                if not isinstance(each, yaml.MappingNode):
                    raise self._error(line, "`<<` must name lines of the form `key: value`.")
                self._spend(each, depth)
                own = self._entries(each, depth + 1) | own
        return own

    def _lacks_colon(self, node: yaml.Node, key: yaml.Node, item: yaml.Node) -> bool:
        """In `{text: Run, now}`, YAML ends the text at the comma and takes `now` for a key."""
        if not getattr(node, "flow_style", False) or item.value != "":
            return False
        line, column = key.end_mark.line, key.end_mark.column
        return line < len(self._rows) and not _COLON.match(self._rows[line], column)

    def _text(self, node: yaml.ScalarNode, parent: yaml.Node | None) -> str:
        text: str = node.value.strip()
        if self._literal:
            return "" if not node.style and text in ("~", "null") else text
        in_block = not getattr(parent, "flow_style", False)
        listed = in_block and isinstance(parent, yaml.SequenceNode)
        if mistake := misreading(node, self._rows, self._aliased, in_block=in_block, listed=listed):
            raise self._error(mistake[0] + 1, mistake[1])
        if node.style:  # quoted, or a block
            return text
        if in_block:
            text = wrapped(text, node, self._rows, listed=listed)
        line, column = node.end_mark.line, node.end_mark.column
        if line < len(self._rows) and _UNSPACED_COMMENT.match(self._rows[line], column):
            warning = (
                f"the # begins a comment, so this reads as {text[:80]!r}. "
                "To keep the rest, put quotes around it all."
            )
            self.warnings[Location(self._source, line + 1), warning] = None
        return "" if text in ("~", "null") else text

    def _spend(self, node: yaml.Node, depth: int) -> None:
        self._values += 1
        self._characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if (
            self._values > limits.PACK_VALUES
            or self._characters > limits.PACK_CHARACTERS
            or depth > limits.PACK_DEPTH
        ):
            raise PackError(f"{self._source} is too large once its aliases are expanded.")

    def _error(self, line: int, problem: str) -> PackError:
        return PackError(f"{self._source}, line {line}: {problem}")
