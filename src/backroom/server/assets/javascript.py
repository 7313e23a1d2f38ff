"""Reads ES modules with Tree-sitter: what they import, and their text without comments."""

import re
from collections.abc import Iterator
from functools import lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_LANGUAGE = Language(tree_sitter_javascript.language())
_LITERALS = {"string", "template_string", "regex"}  # copied whole, with any code inside them
# Tokens that need no space on either side.
_PUNCTUATION = {b"(", b")", b"[", b"]", b"{", b"}", b",", b";", b":", b"=", b"=>", b"...", b"?"}
_PUNCTUATION |= {b"&&", b"||", b"??", b"===", b"!=="}
# A line break after or before these never ends a statement that would otherwise go on.
_OPENING = _PUNCTUATION - {b")", b"]", b"}"}
_CLOSING = {b")", b"]", b"}", b":", b"?"}
_LINE_BREAK = re.compile(rb"[\r\n]|\xe2\x80[\xa8\xa9]")
_COMMENT = re.compile(r" \(comment\)")


@lru_cache(maxsize=2048)
def imports(source: bytes) -> tuple[str, ...]:
    """The specifiers of a module's static imports."""
    statements = _parse(source).children
    sources = (each.child_by_field_name("source") for each in statements)
    return tuple(
        source[each.start_byte + 1 : each.end_byte - 1].decode(errors="replace")
        for each in sources
        if each
    )


def minify(source: bytes) -> bytes:
    """Drops comments and spacing. Unless the result parses to the same tree, nothing is changed."""
    tree = _parse(source)
    if tree.has_error:
        return source
    parts, previous, end = list[bytes](), b";", 0
    for token in _tokens(tree):
        text, gap = source[token.start_byte : token.end_byte], source[end : token.start_byte]
        if _LINE_BREAK.search(gap) and previous not in _OPENING and text not in _CLOSING:
            parts.append(b"\n")
        elif gap and previous not in _PUNCTUATION and text not in _PUNCTUATION:
            parts.append(b" ")
        parts.append(text)
        previous, end = text, token.end_byte
    small = b"".join(parts)
    return small if _shape(_parse(small)) == _shape(tree) else source


def _parse(source: bytes) -> Node:
    return Parser(_LANGUAGE).parse(source).root_node


def _shape(tree: Node) -> str:
    return _COMMENT.sub("", str(tree))


def _tokens(tree: Node) -> Iterator[Node]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node.child_count and node.type not in _LITERALS:
            waiting += reversed(node.children)
        elif node.type not in ("comment", "program"):
            yield node
