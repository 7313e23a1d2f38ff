"""Makes one stylesheet of a file and those that it imports, without comments or indentation."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import urljoin

import tinycss2
from tinycss2 import ast
from tinycss2.serializer import serialize_string_value

_BLOCKS = ("{} block", "() block", "[] block")
_SEPARATORS = (";", ",")


def bundle(path: str, sources: Mapping[str, bytes], url_of: Callable[[str], str]) -> bytes:
    """`sources` holds files by their paths. `url_of` gives the URL to use for a path."""

    def rules(path: str, importers: tuple[str, ...]) -> Iterator[Any]:
        def relocate(url: str) -> str:
            return url if url.startswith("#") or not url else url_of(urljoin(path, url))

        sheet, _ = tinycss2.parse_stylesheet_bytes(sources[path], None, None, True, True)
        found = {id(each): _import_of(each, path) for each in sheet if _is_import(each)}
        # An import that must stay has to come before every rule, so then they all stay.
        inline = all(each in sources for each in found.values())
        for rule in sheet:
            if rule.type == "error":
                raise ValueError(rule.message)
            if id(rule) in found and inline:
                if (other := found[id(rule)]) not in (path, *importers):
                    yield from rules(other, (path, *importers))
                continue
            if _is_import(rule):
                if importers:
                    raise ValueError("An imported stylesheet keeps an import of its own.")
                first = _significant(rule.prelude)[0]
                if first.type == "string":
                    _set_string(first, relocate(first.value))
            rule.prelude = _tidy(rule.prelude, relocate, trim=rule.type != "at-rule")
            if rule.content is not None:
                rule.content = _tidy(rule.content, relocate)
            yield rule

    try:
        text: str = tinycss2.serialize(list(rules(path, ())))
    except (ValueError, TypeError, IndexError):  # the browser makes of it what it can
        return sources[path]
    return text.encode()


def _is_import(rule: Any) -> bool:
    return bool(rule.type == "at-rule" and rule.lower_at_keyword == "import")


def _import_of(rule: Any, path: str) -> str:
    """The path that it imports, or "" if it has a condition or a layer."""
    first, *conditions = _significant(rule.prelude)
    if first.type == "function":
        first = _significant(first.arguments)[0]
    return "" if conditions or first.type not in ("string", "url") else urljoin(path, first.value)


def _significant(tokens: list[Any]) -> list[Any]:
    return [each for each in tokens if each.type != "whitespace"]


def _set_string(token: Any, value: str) -> None:
    token.value, token.representation = value, f'"{serialize_string_value(value)}"'


def _tidy(tokens: list[Any], relocate: Callable[[str], str], trim: bool = True) -> list[Any]:
    kept: list[Any] = []
    for token in tokens:
        if token.type == "whitespace":
            if (kept and not _separates(kept[-1])) or (not kept and not trim):
                kept.append(ast.WhitespaceToken(0, 0, " "))
            continue
        if token.type == "url":
            token = ast.FunctionBlock(0, 0, "url", [ast.StringToken(0, 0, token.value, "")])
        if token.type == "function":
            token.arguments = _tidy(token.arguments, relocate)
            # In `image-set`, a bare string is a URL too.
            if token.lower_name in ("url", "image-set", "-webkit-image-set"):
                for each in token.arguments:
                    if each.type == "string":
                        _set_string(each, relocate(each.value))
        elif token.type in _BLOCKS:
            token.content = _tidy(token.content, relocate)
        kept.append(token)
    return kept[:-1] if kept and kept[-1].type == "whitespace" else kept


def _separates(token: Any) -> bool:
    return token.type in ("whitespace", "{} block") or token in _SEPARATORS
