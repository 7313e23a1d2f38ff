"""Parses JavaScript with Tree-sitter, and prints it without comments or needless spacing."""

import re
from collections.abc import Callable

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

LANGUAGE = Language(tree_sitter_javascript.language())
# Tokens that need no space on either side.
_PUNCTUATION = {b"(", b")", b"[", b"]", b"{", b"}", b",", b";", b":", b"=", b"=>", b"...", b"?"}
_PUNCTUATION |= {b"&&", b"||", b"??", b"===", b"!==", b"${"}
# A line break after or before these never ends a statement that would otherwise go on.
_OPENING = _PUNCTUATION - {b")", b"]", b"}"}
_CLOSING = {b")", b"]", b"}", b":", b"?"}
_LINE_BREAK = re.compile(rb"[\r\n]|\xe2\x80[\xa8\xa9]")

# Gives the text to print in place of a node, or None to print the node.
Edit = Callable[[Node], bytes | None]


def parse(source: bytes) -> Node:
    return Parser(LANGUAGE).parse(source).root_node


def minify(source: bytes) -> bytes:
    """Unless the result parses to the same tree, the source is left as it is."""
    tree = parse(source)
    if tree.has_error:
        return source
    small = printed(source, tree, lambda _: None)
    return small if _shape(parse(small)) == _shape(tree) else source


def _shape(tree: Node) -> str:
    return str(tree).replace(" (comment)", "")


def printed(source: bytes, tree: Node, edit: Edit) -> bytes:
    parts, previous, end, waiting = list[bytes](), b";", tree.start_byte, tree.children[::-1]
    while waiting:
        node = waiting.pop()
        if (kind := node.type) == "comment":
            continue
        if (text := edit(node)) is None:
            if kind == "template_string":
                text = _template(source, node, edit)
            elif node.child_count and kind not in ("string", "regex"):
                waiting += reversed(node.children)
                continue
            else:
                text = source[node.start_byte : node.end_byte]
        if gap := source[end : node.start_byte]:
            if previous not in _OPENING and text not in _CLOSING and _LINE_BREAK.search(gap):
                parts.append(b"\n")
            elif previous not in _PUNCTUATION and text not in _PUNCTUATION:
                parts.append(b" ")
        parts.append(text)
        previous, end = text, node.end_byte
    return b"".join(parts)


def _template(source: bytes, template: Node, edit: Edit) -> bytes:
    parts, end = [], template.start_byte
    for node in template.children:
        if node.type == "template_substitution":
            parts += [source[end : node.start_byte], printed(source, node, edit)]
            end = node.end_byte
    return b"".join(parts) + source[end : template.end_byte]
