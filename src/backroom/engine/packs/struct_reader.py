"""Reads a game's other YAML files, such as character sheets, with the same checks as a pack."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from backroom.engine.errors import PackError, Place
from backroom.engine.game import Problem
from backroom.engine.packs.loader import checked, read_as
from backroom.engine.packs.yaml_reader import Document, read_document

T = TypeVar("T")
# From the value and its keys' spellings: the new value, and the old place of whatever has moved.
Rewrite = Callable[
    [dict[str, Any], Mapping[str, str]], tuple[dict[str, Any], Mapping[Place, Place]]
]


def read_struct(
    kind: type[T],
    data: bytes | str,
    source: str,
    check: Callable[[T], Iterable[Problem]],
    *,
    names: Iterable[str] = (),
    check_raw: Callable[[Any], Problem | None] = lambda _: None,
    rewrite: Rewrite | None = None,
    literal: bool = False,
) -> T:
    """The file as a struct that passes `check`. Raises `PackError`, with each problem's line.

    The file may refer to `names`. `check_raw` can refuse the parsed YAML before its types are
    checked, and `rewrite` turns a game's own shorthands into plain keys. With `literal`, no typing
    mistake is corrected or warned of, so that text in a log always replays the same.
    """
    document = read_document(data, source, literal=literal)
    if problem := check_raw(document.value):
        raise PackError(document.at(*problem))
    if literal:
        return checked(kind, document._replace(warnings=()), check)
    if rewrite and isinstance(document.value, dict):
        document = _rewritten(document, rewrite)
    return read_as(kind, document, check, names)


def _rewritten(document: Document, rewrite: Rewrite) -> Document:
    """Whatever is moved keeps its line, for problems to name."""
    value, moved = rewrite(document.value, document.spellings)
    lines = dict(document.lines)
    for at, line in document.lines.items():
        for new, old in moved.items():
            if at[: len(old)] == old:
                lines[*new, *at[len(old) :]] = line
    return document._replace(value=value, lines=lines)
