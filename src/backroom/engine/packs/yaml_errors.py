"""Turns a YAML syntax error into a line number and plain advice.

A parser often fails a line or more after the real mistake. So the repair for each common mistake
is tried on the nearby lines, and the one that lets the parser read furthest gives the line and
the advice.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from backroom.engine import limits
from backroom.engine.packs.yaml_mistakes import DASH_MISSING, DASH_SPACE, colon_space, quoted
from backroom.engine.words import plural

_LOOK_AHEAD = 12  # lines after the error that a repair must get through to be taken at once
_BUDGET = 600_000  # characters parsed while repairs are tried

_KEY = r"\w[\w -]{0,40}?"
_ROW = re.compile(rf"( *(?:- +)*)(?:({_KEY}) ?: +)?(.*)")
_FLOW_VALUE = re.compile(rf"(?:(?<=: )|(?<=\[)|(?<=, )(?!{_KEY}: ))[^\s{{\[][^,{{}}\[\]]*")
_STRUCTURE = re.compile(r" *(-|[\w-]+:)")


class _Repair(NamedTuple):
    line: int
    row: str
    advice: str


def syntax_problem(error: yaml.MarkedYAMLError, text: str, loader: Any) -> str:
    """`line N: what to do`."""
    rows = text.split("\n")
    line = min(error.problem_mark.line if error.problem_mark else 0, len(rows) - 1)
    cause = error.problem or ""
    if "nesting depth" in cause:  # some parsers look ahead and meet a limit of their own first
        advice = f"this is nested more than {limits.PACK_DEPTH} deep."
    elif "another document" in cause:
        advice = "a second document begins here, and a pack is one. Delete the `---`."
    elif "anchor" in (error.context or "") and "occurrence" in cause:
        advice = "this `&name` is used twice. If it is text, put quotes around it all."
    elif "undefined alias" in cause:
        advice = "a * repeats what an & marks above, and nothing is so marked. Quote the text."
    elif "escape" in cause or "hexdecimal" in cause or "hexadecimal" in cause:
        advice = "a \\ between double quotes begins a code. Write \\\\, or use single quotes."
    elif re.match(r" *\t", rows[line]):
        advice = "a tab is used as indentation. Use spaces."
    elif comment := next((n for n in range(line + 1) if re.match(r"\s*/[/*]", rows[n])), 0):
        line, advice = comment, "this comment begins with / and not with #. Change it."
    elif repair := _best_repair(rows, line, error, loader):
        line, advice = repair.line, repair.advice
    else:
        line, advice = _without_repair(rows, line, error)
    return f"line {line + 1}: {advice}"


def _without_repair(rows: list[str], line: int, error: yaml.MarkedYAMLError) -> tuple[int, str]:
    context = error.context or ""
    start = error.context_mark.line if error.context_mark else line
    if "quoted scalar" in context:
        return start, "a quote opens here and is never closed. Add one where the text ends."
    if "flow" in context:
        if "node" in context:
            return (
                line,
                "a value is missing here. Check the commas and brackets, or quote the text.",
            )
        opening, closing = "[]" if "sequence" in context else "{}"
        return line, (
            f"the {opening} that begins on line {start + 1} is still open here. End it with "
            f"{closing}, put commas between its parts, and quote text that holds : , [ ] {{ or }}."
        )
    if "simple key" in context:
        return start, (
            "this line has no `key: ` and no dash. Add one, "
            "or indent the line further if it goes on from the one above."
        )
    return line, (
        "this line does not fit with those above it. Line up the keys of an entry, "
        "begin each entry of a list with `- `, and quote text that holds a colon."
    )


def _best_repair(
    rows: list[str], line: int, error: yaml.MarkedYAMLError, loader: Any
) -> _Repair | None:
    start = min(line, error.context_mark.line if error.context_mark else line)
    goal = line + _LOOK_AHEAD
    # A key at the margin begins a part that can be parsed without what comes before it.
    top = next((n for n in range(start - 2, 0, -1) if re.match(r"\w+:( |$)", rows[n])), 0)
    rows = [""] * top + rows[top:]
    tries = _BUDGET // (sum(map(len, rows[: goal + 1])) + goal)
    if not tries:
        return None
    _, suspects = _parse(rows, goal, loader, None)
    above = [n for n in range(top, line) if rows[n].strip()[:1] not in ("", "#")][-2:]
    lines = [n for n in dict.fromkeys([line, *above[::-1], start, *suspects]) if rows[n].strip()]
    best, furthest = None, line
    for _, repair in zip(range(tries), _repairs(rows, lines), strict=False):
        repaired = [*rows[: repair.line], repair.row, *rows[repair.line + 1 :]]
        reached, _ = _parse(repaired, goal, loader, repair.line)
        if reached > goal:
            return repair
        if reached > furthest:
            best, furthest = repair, reached
    return best if furthest > line + 1 else None


def _parse(rows: list[str], goal: int, loader: Any, repaired: int | None) -> tuple[int, list[int]]:
    """The line at which parsing fails, and the lines on which the last values read began."""
    stack: list[tuple[int, list[Any] | None]] = []  # a collection's line, and a mapping's parts
    starts: list[int] = []
    event: Any
    try:
        for event in yaml.parse("\n".join(rows), loader):
            first, last = event.start_mark.line, event.end_mark.line
            if first > goal or len(stack) > limits.PACK_DEPTH:
                break
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop()
            elif isinstance(event, yaml.NodeEvent):
                text = getattr(event, "value", None)
                if stack and (parts := stack[-1][1]) is not None:
                    if repaired is not None and len(parts) % 2 == 0 and text in parts[-60::2]:
                        return first, starts  # a key twice
                    parts.append(text)
                if isinstance(event, yaml.CollectionStartEvent):
                    stack.append((first, [] if isinstance(event, yaml.MappingStartEvent) else None))
                elif isinstance(event, yaml.ScalarEvent):
                    starts = [first, *(n for n, _ in reversed(stack))]
                    joined = event.style not in ("|", ">") and rows[first + 1 : last + 1]
                    if (
                        repaired is not None
                        and joined
                        and (first < repaired <= last or any(map(_STRUCTURE.match, joined)))
                    ):
                        return first, starts  # it has only hidden lines inside a text
    except yaml.MarkedYAMLError as error:
        open_ended = re.search("quoted|simple key", error.context or "")
        stop: Any = error.context_mark if open_ended else error.problem_mark
        return stop.line, [n for n in starts if n < len(rows)]
    except yaml.YAMLError:
        return 0, []
    return goal + 1, [n for n in starts if n < len(rows)]


def _repairs(rows: list[str], lines: list[int]) -> Iterator[_Repair]:
    """Candidate repairs, likeliest first."""
    for repairs in (_punctuation, _quotes):
        yield from (_Repair(n, *repair) for n in lines for repair in repairs(rows[n]))
    yield from _indentation(rows, lines, (1,))
    yield from (_Repair(n, *repair) for n in lines for repair in _dashes(rows[n]))
    yield from _indentation(rows, lines, (2, 3, 4))


def _punctuation(row: str) -> Iterator[tuple[str, str]]:
    if "\t" in row:
        yield row.replace("\t", " "), "a tab stands where a space belongs. Use spaces."
    if found := re.match(r"( *)-(?=[^\s-])", row):
        yield f"{found[1]}- {row[found.end() :]}", DASH_SPACE
    if found := re.match(r"( *)([*•·–\u2014−]) ?", row):
        advice = f"an entry of a list begins with a plain dash and a space, not with {found[2]}."
        yield f"{found[1]}- {row[found.end() :]}", advice
    if found := re.match(r" */[/*]", row):
        yield "", "this comment begins with / and not with #. Change it."
    for found in list(re.finditer(rf"(?:^ *(?:- +)?|[{{,] *)({_KEY}):(?=\S)", row))[:8]:
        yield f"{row[: found.end()]} {row[found.end() :]}", colon_space(found[1])
    if found := re.match(r"( *(?:- +)?)(\w+) *([=;\uff1a]) *", row):
        advice = f"write `{found[2]}: ` with a plain colon and a space, not with {found[3]}."
        yield f"{found[1]}{found[2]}: {row[found.end() :]}", advice
    elif found := re.match(r"( *(?:- +)?)([a-z_]+)(?= [^:#]*(#|$)| [{\[]|$)", row):
        advice = (
            f"a colon is missing. Write `{found[2]}: `, "
            "or indent the line further if it goes on from the one above."
        )
        yield f"{found[0]}:{row[found.end() :]}", advice


def _quotes(row: str) -> Iterator[tuple[str, str]]:
    parts = _ROW.fullmatch(row)
    assert parts  # every part of the pattern is optional
    spans = [parts.span(3)]
    if parts[3].startswith(("{", "[")):
        inner = [each.span() for each in _FLOW_VALUE.finditer(row, parts.start(3))][:20]
        spans = inner if re.search(r"[,:]", parts[3]) else inner + spans
    for start, end in spans:
        value = row[start:end].rstrip()
        if advice := _why_quote(value, keyed=bool(parts[2]) or start > parts.start(3)):
            yield f"{row[:start]}x{row[end:]}", advice


def _why_quote(value: str, *, keyed: bool) -> str | None:
    fix = f"Quote text like this: {quoted(value)}"
    if value.startswith(("'", '"')):
        if value.count(value[0]) == 1:
            return f"the {value[0]} that opens this text is never closed. Add one where it ends."
        if not re.fullmatch(r"""("([^"\\]|\\.)*"|'([^']|'')*')( +#.*)?""", value):
            if value.endswith(value[0]):
                return f"a {value[0]} inside this text ends it early. {_requoted(value)}"
            return f"this text goes on after its closing {value[0]}. {fix}"
    elif re.match(r"[@`%*&!,\]}]|[-?] |[|>][+-]? *[^\s#+-]|\[.*\] *[^\s#]|\{.*\} *[^\s#]", value):
        return f"text cannot begin with {value[0]} unless it is in quotes. {fix}"
    elif keyed and re.search(r":( |$)", value) and not value.startswith(("{", "[")):
        return f"this text holds a colon. {fix}"
    return None


def _requoted(value: str) -> str:
    inner = value[1:-1]
    whole = inner if re.search(rf"\w{value[0]}\w| {value[0]}\w.*{value[0]}", inner) else value
    return f"Quote text like this: {quoted(whole)}"


def _indentation(rows: list[str], lines: list[int], steps: tuple[int, ...]) -> list[_Repair]:
    """Indentation repairs, starting with those that match the most other lines."""
    shapes = Counter(_shape(row) for row in rows[: max(lines, default=0) + 200] if row.strip())
    moves = []
    for n in lines:
        indent, dash = _shape(rows[n])
        for wanted in (indent + sign * step for step in steps for sign in (-1, 1)):
            if wanted >= 0:
                spaces = plural(abs(wanted - indent), "space")
                verb, fault = ("Remove", "many") if wanted < indent else ("Add", "few")
                advice = f"this line begins with {spaces} too {fault}. {verb} {spaces}."
                rank = indent % 2 == 0, shapes[indent, dash] - shapes[wanted, dash]
                moves.append((rank, _Repair(n, " " * wanted + rows[n][indent:], advice)))
    return [repair for _, repair in sorted(moves, key=lambda move: move[0])]


def _shape(row: str) -> tuple[int, bool]:
    body = row.lstrip(" ")
    return len(row) - len(body), body.startswith("- ")


def _dashes(row: str) -> Iterator[tuple[str, str]]:
    indent, dash = _shape(row)
    if not dash:
        for at in range(indent, max(indent - 3, -1), -1):
            yield f"{' ' * at}- {row[indent:]}", DASH_MISSING
    elif found := re.match(r" *-  +", row):
        yield f"{' ' * indent}- {row[found.end() :]}", "leave just one space after the dash."
