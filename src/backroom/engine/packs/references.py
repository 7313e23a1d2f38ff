"""Makes a reference match its name, whichever way the quotes and dashes in each were typed.

The rules compare names by `as_key`, and saves hold those keys, so the keys cannot change. Instead
the reference is given the name's spelling as the file is read.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import inspect

from backroom.engine import limits
from backroom.engine.packs.type_info import inside, is_prose
from backroom.engine.packs.yaml_reader import Document, as_key, loose_key


def with_names_matched(document: Document, kind: inspect.Type, outside: Iterable[str]) -> Document:
    """`outside` holds names from another file that this one may refer to."""
    names, references = list(outside), list[str]()

    def gather(text: str, is_name: bool) -> str:
        (names if is_name else references).append(text)
        return text

    _visit(document.value, kind, gather, is_name=False)
    exact = {as_key(name) for name in names}
    # What no entry defines, such as a flag or a fine item, is spelt as it first appears.
    spelling = {loose_key(text): text for text in reversed(dict.fromkeys(names + references))}

    def match(text: str, is_name: bool) -> str:
        name = spelling[loose_key(text)]
        return text if is_name or as_key(text) in exact or as_key(text) == as_key(name) else name

    return document._replace(value=_visit(document.value, kind, match, is_name=False))


def _visit(
    value: Any, kind: inspect.Type | None, each: Callable[[str, bool], str], *, is_name: bool
) -> Any:
    """A copy, with `each` applied to the one-line texts and to the keys that are names."""
    if isinstance(value, list):
        entry = inside(kind, 0)
        return [_visit(item, entry, each, is_name=False) for item in value]
    if isinstance(value, dict) and isinstance(kind, inspect.DictType):
        keyed = {as_key(each(key, False)): item for key, item in value.items()}
        return keyed if len(keyed) == len(value) else value
    if isinstance(value, dict):
        return {k: _visit(v, inside(kind, k), each, is_name=k == "name") for k, v in value.items()}
    if isinstance(value, str) and isinstance(kind, inspect.StrType) and not is_prose(kind):
        return each(value, is_name) if len(value) <= limits.NAME_LENGTH else value
    return value
