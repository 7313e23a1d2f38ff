"""Users' text as Markdown that shows exactly that text."""

import re

_INLINE = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=\bwww)\.", re.IGNORECASE)
_LINE_START = re.compile(r"^([0-9]*)([-+=.):])")


def escape(text: str) -> str:
    """On one line, wherever it is put."""
    escaped = _INLINE.sub(r"\\\g<0>", " ".join(text.split()))
    return _LINE_START.sub(r"\1\\\2", escaped)


def block(text: str, indent: str = "") -> str:
    """With its line breaks and its paragraphs. Each line after the first has the `indent`."""
    paragraphs = (
        f"\\\n{indent}".join(escape(line) for line in each.split("\n") if line.strip())
        for each in re.split(r"\n\s*\n", text.strip())
    )
    return f"\n\n{indent}".join(paragraphs)


def item(text: str) -> str:
    return f"- {block(text, '  ')}"
