"""The manual's tables of actions and observations. To rewrite them after a change:

python -m tests.learning.tables
"""

import re
from pathlib import Path

from backroom.learning.setup import setup_for
from backroom.openspiel.action_numbers import numbering_of

DOCS = Path(__file__).parents[2] / "docs"
GAMES = ("violet", "blades", "angels", "shuffle")
LISTED = 24  # keys of an axis


def default(name, **options):
    return setup_for(name, None, options, None)


def actions():
    yield "| With the default players, options and pack | Actions | OpenSpiel's own | Tensor |"
    yield "|---|---|---|---|"
    for name in GAMES:
        setup, whole = default(name), numbering_of(name)
        sizes = len(setup.actions.texts), len(whole.texts), setup.layout.size
        yield row(setup.game.title, *(f"{size:,}" for size in sizes))


def pieces():
    for name in GAMES:
        yield from section(default(name).game.title, default(name).layout)
        if name == "blades":
            series = default(name, campaign=True).layout
            yield from section("Blades' campaign, after those", series, default(name).layout.pieces)


def section(title, layout, leaving=()):
    yield from (f"## {title}", "", "| Piece | Shape | Bounds | Holds | Axes |", "|---" * 5 + "|")
    for name, piece in layout.pieces.items():
        if name not in leaving:
            shape = " × ".join(map(str, layout.shapes[name]))
            axes = " × ".join(map(axis, layout.keys[name]))
            yield row(f"`{name}`", shape, f"{piece.low} to {piece.high}", piece.text, axes)
    yield ""


def axis(keys):
    counts = all(re.fullmatch(r"[rp]?\d+", str(key)) for key in keys)
    if len(keys) > (2 if counts else LISTED):
        keys = (keys[0], "…", keys[-1])
    return f"({', '.join(map(str, keys))})"


def row(*cells):
    return f"| {' | '.join(cells)} |"


PAGES = {"learning.md": actions, "observations.md": pieces}


def rewritten(page):
    table = "\n".join(PAGES[page]())
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.sub(r"(?s)(<!-- \w+ -->\n).*?(<!-- end)", lambda x: f"{x[1]}{table}\n{x[2]}", text)


if __name__ == "__main__":
    for page in PAGES:
        (DOCS / page).write_text(rewritten(page), encoding="utf-8")
