"""Detects mistakes that are valid YAML, but do not mean what their writer intended."""

import re

import yaml

DASH_MISSING = "a dash is missing. Begin each entry of a list with `- `, in line with the others."
DASH_SPACE = "a space is missing after the dash. Write `- ` before an entry of a list."

_TAG = re.compile(r"!!(str|int|float|bool|null|timestamp|binary|merge|python/\S+)")
_NUMBER_OR_FLAG = re.compile(r"(?i)[+-]?\d+|true|false|yes|no")
_STRUCTURE = re.compile(r" *(- |[a-z_]+:( |$))")
_UNSPACED_DASH = re.compile(r"-[^\s\d-]")
_ENTRY = re.compile(r" *- [{\[]")
_NOT_SPACE = re.compile("[^ ]")
_WRAPS_AT = 72  # programs and people wrap text only once a line is about this long


class Wrapped(str):
    """Text that runs over several lines. In a name or a number, that means two were joined."""

    line: int
    advice: str
    only_in_a_list = False  # a mistake only in a list: as a single value, it is accepted
    # As an entry in a list of paragraphs, where wrapping may be intended:
    surely = False  # it is still a mistake
    perhaps = False  # it may be one, since the line before ends a sentence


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
    row = rows[first]
    if node.style:
        for n, other in enumerate(rows[first + 1 : last + 1], first + 1):
            if _begins_another(other, row, column, in_block=in_block, listed=listed):
                cause = f"the {node.style} that opens this text is not closed before line {n + 1}"
                advice = "Add one where the text ends, or indent that line further if it goes on."
                return first, f"{cause}. {advice}"
    elif row.startswith(("&", "!"), column):
        written = row[column : node.end_mark.column if first == last else None].strip()
        word = written.split()[0]
        if not (_is_anchor(word[1:], node, aliased) if word[0] == "&" else _TAG.fullmatch(word)):
            cause = f"text that begins with {word[0]} loses its first word, {word[:40]!r}"
            return first, f"{cause}. Delete that, or quote text like this: {quoted(written)}"
    return None


def _begins_another(other: str, row: str, column: int, *, in_block: bool, listed: bool) -> bool:
    """Whether `other` stands where the next key or entry would, after text that opens in `row`."""
    if not in_block:
        return bool(_ENTRY.match(other)) and _indent(other) <= _indent(row)
    if not (found := _STRUCTURE.match(other)):
        return False
    if column == _indent(row):  # its key or dash is on a line above, and further left
        return _indent(other) < column
    if listed:
        return _indent(other) <= _indent(row)
    key = len(row) - len(row.lstrip(" -"))
    return _indent(other) < key if found[1] == "- " else _indent(other) <= key


def _is_anchor(name: str, node: yaml.ScalarNode, aliased: set[str]) -> bool:
    """An unused anchor counts if on a number or if others are used, unless it is like `&Sons`."""
    if name in aliased:
        return True
    is_word = re.match("[A-Z][a-z]", name) or not node.value
    return not is_word and bool(aliased or _NUMBER_OR_FLAG.fullmatch(node.value))


def wrapped(text: str, node: yaml.ScalarNode, rows: list[str], *, listed: bool) -> str:
    """The text of an unquoted value outside brackets, marked if it may be two values joined."""
    first, column = node.start_mark.line, node.start_mark.column
    if first >= len(rows):
        return text
    alone, marked = column == _indent(rows[first]), Wrapped(text)
    if alone and _UNSPACED_DASH.match(text):
        marked.line, marked.advice = first, DASH_SPACE
        marked.surely = marked.only_in_a_list = True
        return marked
    below = range(first + 1, min(node.end_mark.line + 1, len(rows)))
    # A line that breaks off in mid-sentence shows that this text was wrapped on purpose.
    sentence = text[:1].isupper() and any(_continues_sentence(rows[n - 1], rows[n]) for n in below)
    for n in below:
        if not (words := rows[n].split()):
            continue
        marked.line, marked.perhaps = n, rows[n - 1].rstrip().endswith(tuple(".!?”"))
        outdented = listed and not alone and _indent(rows[n]) <= column
        goes_on = sentence and _continues_sentence(rows[n - 1], rows[n])
        if key := re.match(r"([a-z_]+):\S", words[0]):
            marked.advice = colon_space(key[1])
        elif words[0] == "-" and alone:
            marked.line, marked.advice = first, DASH_MISSING
            marked.surely = marked.only_in_a_list = True
        elif words[0] == "-":
            marked.advice = "this dash is indented more than the line above it. Line the two up."
            marked.surely = outdented and not goes_on
        elif words[0].startswith("-"):
            marked.advice = DASH_SPACE
        elif outdented and _indent(rows[n]) < column and not goes_on:
            marked.advice, marked.surely = DASH_MISSING, True
        elif (listed or alone) and not sentence and len(rows[n - 1] + words[0]) < _WRAPS_AT:
            marked.only_in_a_list = True
            marked.advice = (
                f"this line is joined to the one above, as {text[:60]!r}. "
                "Begin each entry of a list with `- `, or write a single one on one line."
            )
        else:
            continue
        return marked
    return text


def _continues_sentence(above: str, row: str) -> bool:
    return row.lstrip(" -")[:1].islower() and len(above.lstrip(" -").split(maxsplit=2)) > 2


def _indent(row: str) -> int:
    found = _NOT_SPACE.search(row)  # with no copy of the row, which may hold a whole file
    return found.start() if found else len(row)
