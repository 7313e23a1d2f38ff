"""Reads a YAML (or JSON) file as people save it, keeping every scalar as text with its line."""

import codecs
import re
from typing import Any, NamedTuple

import yaml

from backroom.engine import limits
from backroom.engine.errors import PackError

Place = tuple[str | int, ...]

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Document(NamedTuple):
    source: str
    value: Any
    lines: dict[Place, int]

    def at(self, place: Place, problem: str) -> str:
        """The problem, after the file's name and the line of the nearest known place."""
        while place not in self.lines:
            place = place[:-1]
        return f"{self.source}, line {self.lines[place]}: {problem}"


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
    """Keys come out in lower case with `_` for spaces. An empty value is left out."""
    if len(data) > limits.PACK_BYTES:
        raise PackError(f"{source} is larger than the limit of {limits.PACK_BYTES // 10**6} MB.")
    text = decode(data).rstrip("\x1a")
    try:
        _check_depth(text, source)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        rows = text.splitlines()
        tabbed = line < len(rows) and re.match(r" *\t", rows[line])
        cause = "a tab is used as indentation. Use spaces" if tabbed else error.problem
        raise PackError(f"{source}, line {line + 1}: {cause}.") from None
    except yaml.YAMLError as error:
        raise PackError(f"{source} is not a text file: {str(error).splitlines()[0]}.") from None
    if root is None:
        raise PackError(f"{source} is empty.")
    lines: dict[Place, int] = {(): root.start_mark.line + 1}
    return Document(source, _value(root, (), lines, source), lines)


def _check_depth(text: str, source: str) -> None:
    """Before composing, which recurses in C and would crash on a deep enough file."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.PACK_DEPTH:
            raise PackError(f"{source} is nested more than {limits.PACK_DEPTH} deep.")


def _value(node: yaml.Node, place: Place, lines: dict[Place, int], source: str) -> Any:
    if len(lines) > limits.PACK_VALUES or len(place) > limits.PACK_DEPTH:
        raise PackError(f"{source} is too large once its aliases are expanded.")
    if isinstance(node, yaml.ScalarNode):
        return node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        items = []
        for index, item in enumerate(node.value):
            lines[(*place, index)] = item.start_mark.line + 1
            items.append(_value(item, (*place, index), lines, source))
        return items
    entries = {}
    for key_node, item in node.value:
        line = key_node.start_mark.line + 1
        if not isinstance(key_node, yaml.ScalarNode):
            raise PackError(f"{source}, line {line}: a key must be plain text.")
        key = re.sub(r"[\s-]+", "_", key_node.value.strip().lower())
        if first := lines.get((*place, key)):
            raise PackError(f"{source}, line {line}: {key!r} is already given on line {first}.")
        lines[(*place, key)] = line
        if (value := _value(item, (*place, key), lines, source)) != "":
            entries[key] = value
    return entries
