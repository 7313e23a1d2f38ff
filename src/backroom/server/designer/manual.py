"""Reads the manual's pages about packs, so that the reference explains a key in the same words."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = (_PACKAGE / "manual", _PACKAGE.parents[1] / "docs")  # in a wheel, and in a checkout
_CODE = re.compile(r"`([^`]+)`")
_RULINGS = re.compile(r" \([A-Z]\d+(, [A-Z]?\d+)*\)| \(\d\d\)| See [A-Z]\d+\.")
_PLAIN_HEADINGS = (
    "Meaning",
    "Holds",
    "Effect",
    "Does",
    "Is",
    "Counts",
    "Changes",
    "What is counted",
)
_SHARE = 0.6  # of a table's words, which must be those asked about


class _Table(NamedTuple):
    heading: str  # of its first column
    meanings: dict[str, str]


class Manual:
    """Its text keeps the backticks around code. A game with no page has no meanings."""

    def __init__(self, game: str) -> None:
        from markdown_it import MarkdownIt  # only a worker process needs it
        from markdown_it.tree import SyntaxTreeNode

        self._tables: list[_Table] = []
        self._paragraphs: list[str] = []
        for page in _pages(f"games/{game}-packs.md", "effects.md"):
            for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(page)).children:
                if node.type == "paragraph":
                    self._paragraphs.append(_text(node))
                elif node.type == "table":
                    self._add(
                        [
                            [_text(x) for x in row.children]
                            for part in node.children
                            for row in part.children
                        ]
                    )

    def _add(self, rows: list[list[str]]) -> None:
        first, *headings = rows[0]
        meanings: dict[str, str] = {}
        for words, *cells in rows[1:]:
            meaning = " ".join(_cell(*each) for each in zip(headings, cells, strict=True)).strip()
            named = [each.partition(":")[0] for each in _CODE.findall(words)]
            shared = f"{', '.join(f'`{x}`' for x in named)}: " if named[1:] else ""
            meanings |= dict.fromkeys(named, shared + re.sub(" +", " ", meaning))
        self._tables.append(_Table(first, meanings))

    def of_keys(self, keys: Collection[str]) -> dict[str, str]:
        """The meanings of one kind of entry's keys."""
        return _meanings((x for x in self._tables if "key" in x.heading.lower()), keys)

    def of_choices(self, key: str, choices: Collection[str]) -> dict[str, str]:
        """The meanings of the words that a key takes."""
        return _meanings((x for x in self._tables if x.heading.startswith(f"`{key}`")), choices)

    def about(self, keys: Collection[str]) -> str:
        """The paragraph about a kind of entry that has no table: it names most of its keys."""

        def fit(paragraph: str) -> float:
            named = set(_CODE.findall(paragraph))
            shared = len(named.intersection(keys))
            return shared / len(named.union(keys)) if shared >= max(3, _SHARE * len(keys)) else 0

        best = max(self._paragraphs, key=fit, default="")
        return best if fit(best) else ""

    def defining(self, key: str) -> str:
        """The sentence that begins by saying what this key is."""
        sentences = (x for each in self._paragraphs for x in re.split(r"(?<=\.) ", each))
        return next((x for x in sentences if re.match(rf"`{key}` (is|takes) ", x)), "")


def _pages(*names: str) -> Iterator[str]:
    for name in names:
        if path := next((x / name for x in _FOLDERS if (x / name).is_file()), None):
            yield path.read_text(encoding="utf-8")


def _meanings(tables: Iterable[_Table], words: Collection[str]) -> dict[str, str]:
    """Several tables can explain a `name`. The one that has the most of `words` wins."""
    found: dict[str, str] = {}
    for table in sorted(tables, key=lambda x: len(x.meanings.keys() & words)):
        shared = {word: text for word, text in table.meanings.items() if word in words}
        if len(shared) >= max(2, _SHARE * len(table.meanings)):
            found |= shared
    return found


def _text(node: "SyntaxTreeNode") -> str:
    pieces = {"text": "{}", "code_inline": "`{}`", "softbreak": " "}
    text = "".join(pieces[x.type].format(x.content) for x in node.walk() if x.type in pieces)
    return _RULINGS.sub("", text)


def _cell(heading: str, text: str) -> str:
    """As a sentence. Defaults are left out, since the types have them."""
    if not text or heading == "Default":
        return ""
    text += "." * (text[-1] != ".")
    return text if heading in _PLAIN_HEADINGS else f"{heading}: {text}"
