"""Slips that are good YAML, but of another meaning than their writer had in mind."""

import re

import yaml

DASH_MISSING = "a dash is missing. Begin each entry of a list with `- `, in line with the others."
DASH_SPACE = "a space is missing after the dash. Write `- ` before an entry of a list."

_STANDARD_TAG = re.compile(r"!!(str|int|float|bool|null|timestamp|binary|merge|python/\S+)")
_NUMBER_OR_FLAG = re.compile(r"(?i)[+-]?\d+|true|false|yes|no")
_STRUCTURE = re.compile(r" *(- |[a-z_]+:( |$))")
_ENTRY = re.compile(r" *- [{\[]")
_NOT_SPACE = re.compile("[^ ]")
_WRAPS_AT = 72  # programs and people wrap text only once a line is about this long


class Wrapped(str):
    """Text that runs over several lines. As a name or a number, it is two run together."""

    line: int
    advice: str
    # As an entry in a list of paragraphs, where it may well be meant:
    surely = False  # it is a slip there too
    perhaps = False  # the line before ends a sentence


def colon_space(key: str) -> str:
    return f"a space is missing after the colon. Write `{key}: ` and then its value."


def quoted(text: str) -> str:
    """As it must be written in YAML, cut short if it is long."""
    text = text if len(text) <= 60 else f"{text[:57]}..."
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def misreading(
    node: yaml.ScalarNode, rows: list[str], aliased: set[str], *, in_block: bool, listed: bool
) -> tuple[int, str] | None:
    """The line, counted from 0, and the problem. `aliased` are the anchors that are used."""
    first, last, column = node.start_mark.line, node.end_mark.line, node.start_mark.column
    if first >= len(rows) or node.style in ("|", ">"):
        return None
    row, below = rows[first], enumerate(rows[first + 1 : last + 1], first + 1)
    if node.style:
        for n, other in below:
            if (_STRUCTURE if in_block else _ENTRY).match(other) and _indent(other) <= (
                len(row) - len(row.lstrip(" -")) if in_block and not listed else _indent(row)
            ):
                cause = f"the {node.style} that opens this text is not closed before line {n + 1}"
                return first, f"{cause}. Add one where the text ends."
        return None
    if row.startswith(("&", "!"), column):
        written = row[column : node.end_mark.column if first == last else None].strip()
        word = written.split()[0]
        on_purpose = word[1:] in aliased or _NUMBER_OR_FLAG.fullmatch(node.value)
        if not (on_purpose if word[0] == "&" else _STANDARD_TAG.fullmatch(word)):
            cause = f"text that begins with {word[0]} loses its first word, {word[:40]!r}"
            return first, f"{cause}. Quote text like this: {quoted(written)}"
    if re.match(r"-[^\s\d-]", node.value) and column == _indent(row):
        return first, DASH_SPACE
    for n, other in below if listed else ():
        dash = len(row[:column].rstrip()) - 1
        if other.lstrip().startswith("-") and 0 < _indent(other) - dash <= 2:
            return n, "this dash is indented more than the one above it. Line the two up."
    return None


def wrapped(text: str, node: yaml.ScalarNode, rows: list[str], *, listed: bool) -> str:
    """The text of an unquoted value outside brackets, marked if it may be two run together."""
    for n in range(node.start_mark.line + 1, min(node.end_mark.line + 1, len(rows))):
        if not (words := rows[n].split()):
            continue
        alone = node.start_mark.column == _indent(rows[node.start_mark.line])
        marked = Wrapped(text)
        marked.line, marked.perhaps = n, rows[n - 1].rstrip().endswith(tuple(".!?”"))
        if key := re.match(r"([a-z_]+):\S", words[0]):
            marked.advice = colon_space(key[1])
        elif words[0] == "-" and alone:
            marked.line, marked.surely = node.start_mark.line, True
            marked.advice = DASH_MISSING
        elif words[0] == "-":
            marked.advice = "this dash is indented more than the line above it. Line the two up."
        elif words[0].startswith("-"):
            marked.advice = DASH_SPACE
        elif listed and _indent(rows[n]) < node.start_mark.column and not alone:
            marked.advice, marked.surely = DASH_MISSING, True
        elif (listed or alone) and len(rows[n - 1]) + len(words[0]) < _WRAPS_AT:
            marked.advice = (
                f"this line is joined to the one above, as {text[:60]!r}. "
                "Begin each entry of a list with `- `, or write a single one on one line."
            )
        else:
            continue
        return marked
    return text


def _indent(row: str) -> int:
    found = _NOT_SPACE.search(row)  # with no copy of the row, which may hold a whole file
    return found.start() if found else len(row)
