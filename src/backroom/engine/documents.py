"""Reads a YAML (or JSON) file as people save it, keeping every scalar as text with its line."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import yaml

from backroom.engine import limits
from backroom.engine.errors import PackError

Place = tuple[str | int, ...]

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_JSON_ESCAPE = re.compile(
    r"\\\\|\\u(?P<high>(?i:d[89ab][0-9a-f]{2}))\\u(?P<low>(?i:d[c-f][0-9a-f]{2}))"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_STRAIGHT_QUOTES = str.maketrans("“”", '""')  # a spreadsheet curls them as one types
_COLON = re.compile(r"\s*:")
_GLUED_COMMENT = re.compile(r" #[^\s#]")  # `Room #5`, where a real comment has a space after its #


class Spot(NamedTuple):
    """A line of a text file, or a row of a spreadsheet."""

    source: str
    number: int
    unit: str = "line"

    def __str__(self) -> str:
        return f"{self.source}, {self.unit} {self.number}"


Fault = tuple[Spot, str]
UNREAD = object()  # in place of a value whose fault has been noted, and that could hold anything


class Document(NamedTuple):
    source: str
    value: Any
    lines: dict[Place, Spot]
    faults: Sequence[Fault] = ()  # found so far, and none so bad that reading had to stop
    doubts: Sequence[Fault] = ()  # where it may not read as its writer meant
    lost: Sequence[Any] = ()  # the values that were dropped because of a fault
    extends: str | None = None  # the pack from which it has whatever has no line

    def spot(self, place: Place) -> Spot:
        return self.lines[self._known(place)]

    def fault(self, place: Place, problem: str) -> Fault:
        """The problem at the nearest known line, and in words where it lies if it is inherited."""
        known = self._known(place)
        trail = list(self._trail(place))
        if self.extends and len(trail) > len(known):
            where = " > ".join(trail)
            return self.spot(known or ("extends",)), f"In {where}, from {self.extends}: {problem}"
        return self.lines[known], problem

    def at(self, place: Place, problem: str) -> str:
        """The problem, after the file's name and the line of the nearest known place."""
        return told([self.fault(place, problem)])[0]

    def _known(self, place: Place) -> Place:
        while place not in self.lines:
            place = place[:-1]
        return place

    def _trail(self, place: Place) -> Iterator[str]:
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


def told(faults: Iterable[Fault]) -> list[str]:
    """Each as one line, without the control codes that a file's text could bring along."""
    lines = (f"{spot}: {text}" for spot, text in islice(faults, limits.PROBLEMS_SHOWN))
    return [_CONTROL.sub(" ", line) for line in lines]


def as_list(value: Any) -> list[Any]:
    """A list of one needs no brackets."""
    return value if isinstance(value, list) else [value]


def as_key(name: str) -> str:
    """A name as it is compared: in lower case, with `_` for spaces and hyphens."""
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data[:4]:  # UTF-16 with no mark
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_document(data: bytes, source: str) -> Document:
    """Keys come out in lower case with `_` for spaces. An empty or null value is left out."""
    if len(data) > limits.PACK_BYTES:
        raise PackError(f"{source} is larger than the limit of {limits.PACK_BYTES // 10**6} MB.")
    text = _tidy(text_of(data))
    try:
        _check_size(text, source)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise PackError(f"{source}, {_syntax_problem(error, text)}.") from None
    except yaml.YAMLError as error:
        raise PackError(f"{source} is not a text file: {str(error).splitlines()[0]}.") from None
    if root is None:
        raise PackError(f"{source} is empty.")
    reader = _Reader(text, source, {(): Spot(source, root.start_mark.line + 1)})
    value = reader.value(root, ())
    return Document(
        source, value, reader.lines, list(reader.faults), list(reader.doubts), reader.lost
    )


def read_snippet(text: str) -> Any:
    """A list or keys in brackets, from a spreadsheet's cell. An error's text follows a subject."""
    text = text.translate(_STRAIGHT_QUOTES)
    try:
        _check_size(text, "A cell")
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, _Loader)):
            raise PackError("An alias could make each of many cells very large.")
        document = read_document(text.encode(), "A cell")
    except (PackError, yaml.YAMLError):
        raise PackError("cannot be read. Write `key: value, key: value`, or a list.") from None
    if document.faults:
        raise PackError(f"cannot be read: {document.faults[0][1]}")
    return document.value


def text_of(data: bytes) -> str:
    """With plain line ends, no Markdown fence, and each accent joined to its letter."""
    text = re.sub(r"\r\n?", "\n", decode(data).rstrip("\x1a"))
    return unicodedata.normalize("NFC", re.sub(r"(?m)^```\w* *$", "", text))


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


def _check_size(text: str, source: str) -> None:
    """Before composing, which holds every value at once, and would crash on a deep enough file."""
    depth = values = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        values += isinstance(event, yaml.NodeEvent)
        if values > limits.PACK_VALUES:
            raise PackError(f"{source} holds more than {limits.PACK_VALUES:,} keys and values.")
        if depth > limits.PACK_DEPTH:
            raise PackError(f"{source} is nested more than {limits.PACK_DEPTH} deep.")


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> str:
    """Where the parser stopped and why, with the usual slip named if it is one."""
    line = error.problem_mark.line if error.problem_mark else 0
    row = "".join(text.split("\n")[line : line + 1])
    cause = error.problem or ""
    if re.match(r" *\t", row):
        cause = "a tab is used as indentation. Use spaces"
    elif re.search(r"(?m)^\s*(//|/\*)", "\n".join(text.split("\n")[: line + 1])):
        cause = "a comment here or above begins with / and not with #"
    elif "mapping values are not allowed" in cause:
        cause = "a colon is out of place. Quote text that holds one, or check the indentation"
    elif "nesting depth" in cause:  # some parsers look ahead and meet a limit of their own first
        cause = f"this is nested more than {limits.PACK_DEPTH} deep"
    elif "another document" in cause:
        cause = "a second document begins here, and a pack is one"
    elif error.context and error.context_mark and error.context_mark.line != line:
        cause += f" ({error.context} that begins on line {error.context_mark.line + 1})"
    return f"line {line + 1}: {cause}"


class _Reader:
    """Turns nodes into plain values, within a budget, since an alias can repeat any of them."""

    def __init__(self, text: str, source: str, lines: dict[Place, Spot]) -> None:
        self.lines = lines
        self.faults: dict[Fault, None] = {}  # each once, however often an alias repeats it
        self.doubts: dict[Fault, None] = {}
        self.lost: list[Any] = []
        self._source = source
        self._rows = text.split("\n")
        self._values = self._characters = 0

    def value(self, node: yaml.Node, place: Place) -> Any:
        self._spend(node, len(place))
        if isinstance(node, yaml.ScalarNode):
            return self._text(node)
        if isinstance(node, yaml.SequenceNode):
            items = []
            for index, item in enumerate(node.value):
                self.lines[(*place, index)] = Spot(self._source, item.start_mark.line + 1)
                items.append(self.value(item, (*place, index)))
            return items
        entries = {}
        for key, (line, item) in self._entries(node, len(place)).items():
            self.lines[(*place, key)] = Spot(self._source, line)
            if (value := self.value(item, (*place, key))) != "":
                entries[key] = value
        return entries

    def _entries(self, node: yaml.Node, depth: int) -> dict[str, tuple[int, yaml.Node]]:
        """Each key's line and value. Those given here win over those merged in with `<<`."""
        own: dict[str, tuple[int, yaml.Node]] = {}
        for key_node, item in node.value:
            self._spend(key_node, depth)
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise self._error(line, "a key must be plain text.")
            key = as_key(key_node.value)
            if key in own:
                again = f"{key[:80]!r} is already given on line {own[key][0]}. Keep one of the two."
                self.faults[Spot(self._source, line), again] = None
                self.lost.append(item.value if isinstance(item, yaml.ScalarNode) else UNREAD)
            elif self._lacks_colon(node, key_node, item):
                advice = "Write `key: value`, and quote text that holds a comma."
                stray = f"{key_node.value[:80]!r} stands alone between commas. {advice}"
                self.faults[Spot(self._source, line), stray] = None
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

    def _text(self, node: yaml.ScalarNode) -> str:
        text: str = node.value.strip()
        if node.style:  # quoted, or a block
            return text
        line, column = node.end_mark.line, node.end_mark.column
        if line < len(self._rows) and _GLUED_COMMENT.match(self._rows[line], column):
            doubt = (
                f"the # begins a comment, so this reads as {text[:80]!r}. "
                "To keep the rest, put quotes around it all."
            )
            self.doubts[Spot(self._source, line + 1), doubt] = None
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
