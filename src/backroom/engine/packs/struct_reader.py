"""Reads a game's other YAML files, such as character sheets, with the same checks as a pack."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from backroom.engine.errors import PackError
from backroom.engine.game import Problem
from backroom.engine.packs.loader import checked, read_as
from backroom.engine.packs.yaml_reader import read_document

T = TypeVar("T")


def read_struct(
    kind: type[T],
    data: bytes | str,
    source: str,
    check: Callable[[T], Iterable[Problem]],
    *,
    names: Iterable[str] = (),
    check_raw: Callable[[Any], Problem | None] = lambda _: None,
    literal: bool = False,
) -> T:
    """The file as a struct that passes `check`. Raises `PackError`, with each problem's line.

    The file may refer to `names`. `check_raw` can refuse the parsed YAML before its types are
    checked. With `literal`, no typing mistake is corrected or warned of, so that text in a log
    always replays the same.
    """
    document = read_document(data, source, literal=literal)
    if problem := check_raw(document.value):
        raise PackError(document.at(*problem))
    if literal:
        return checked(kind, document._replace(warnings=()), check)
    return read_as(kind, document, check, names)
