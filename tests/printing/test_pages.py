"""Sheets, maps and tokens, read back from the PDF."""

from itertools import pairwise

import pytest

from backroom.engine import components as c
from backroom.games.angels.squares import square_name
from backroom.printing.map_tiles import tiled
from tests.printing.reading import INCH, body, made, pages, squeezed


@pytest.mark.parametrize("size", [(1, 1), (7, 9), (9, 7), (13, 8), (15, 20), (64, 64)])
def test_tiles_hold_each_square_once_and_fit_both_papers(size):
    laid = tiled(c.Map("Map", *size))
    squares = [
        (tile["x"] + x, tile["y"] + y)
        for tile in laid["tiles"]
        for x in range(tile["width"])
        for y in range(tile["height"])
    ]
    assert sorted(squares) == [(x, y) for x in range(size[0]) for y in range(size[1])]
    across, down = (9, 7) if laid["landscape"] else (7, 9)
    assert all(tile["width"] <= across and tile["height"] <= down for tile in laid["tiles"])
    for number, tile in enumerate(laid["tiles"], 1):
        for side, opposite in (("right", "left"), ("bottom", "top")):
            if other := tile["neighbours"].get(side):
                assert laid["tiles"][other - 1]["neighbours"][opposite] == number


def test_a_wall_on_a_seam_is_on_both_tiles():
    tiles = tiled(c.Map("Map", 14, 9, edges=(c.Edge(7, 2, "left"), c.Edge(7, 2, "top"))))["tiles"]
    assert [[x["side"] for x in tile["edges"]] for tile in tiles] == [["left"], ["left", "top"]]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [(14, 9), (18, 7)])
def test_a_maps_squares_are_one_inch_and_named(paper, size):
    overview, *tiles = pages(made({"paper": paper}, maps=(c.Map("Cellar", *size),)), "maps")
    assert all(f"Tile{n}" in overview.text for n in (1, 2))
    for number, page in enumerate(tiles, 1):
        lines = [x for x in page.paths() if max(x[2:]) > 6 * INCH]
        xs = sorted(x for x, _, width, _ in lines if width < 1)
        ys = sorted(y for _, y, _, height in lines if height < 1)
        assert (len(xs) - 1, len(ys) - 1) == (size[0] // 2, size[1])
        steps = [b - a for a, b in (*pairwise(xs), *pairwise(ys))]
        assert steps == pytest.approx([INCH] * len(steps), abs=0.01)
        assert min(xs[0], ys[0], page.width - xs[-1], page.height - ys[-1]) > INCH / 2
        last = page.within(xs[-2], ys[0], xs[-1], ys[1])
        assert last == square_name((number * size[0] // 2 - 1, size[1] - 1))
        assert f"jointotile{3 - number}" in page.text


@pytest.mark.slow
def test_tokens_have_their_copies_and_say_their_colour():
    tokens = c.Token("Drone", "1", 11, "red"), c.Token("W" * 80, "2", 2, "yellow")
    (page,) = pages(made(tokens=(c.TokenSet("Foes", tokens),)), "tokens")
    assert page.text.count("Drone▲RED") == 11
    assert page.text.count("W" * 80 + "●YELLOW") == 2


@pytest.mark.slow
def test_long_text_runs_on_in_every_kind_of_block_and_stays_on_the_paper():
    def text(letter):
        return f"{letter * 300} " + f"{letter * 6} " * 1300

    blocks = (
        c.Text(text("Q"), style="story"),
        c.Items((c.Text(text("J")),), "boxes"),
        c.Table(("Pool", "Trait"), (("1", text("Z")), ("2", "X\n" * 120))),
        c.Tracks((c.Track("Rep", 12, note=text("V")), c.Track("Heat", 9))),
    )
    printed = made(sheets=(c.Sheet("Long", blocks, text("K")),))
    sheets = pages(printed, "sheets")
    seen = body(sheets)
    assert [seen.count(x) for x in "QJZVKX"] == [8100] * 5 + [120]
    assert all(0.5 * INCH < box[0] < x.width - 0.5 * INCH for x in sheets for _, box in x.letters)


@pytest.mark.slow
def test_secrets_have_pages_of_their_own_and_can_be_left_out():
    secret = c.Sheet("Script", (c.Text("The butler. " * 900),), secret=True)
    parts = {"scenario": (secret, c.Sheet("Brief", (c.Text("Who did it?"),), copies=2))}
    printed = made(**parts)
    for page in pages(printed):
        assert ("butler" in page.text) == ("SECRET" in page.text)
    assert len(pages(printed, "secrets")) > 1
    assert body(pages(printed, "scenario")) == squeezed("Brief Who did it?") * 2
    assert "butler" not in body(pages(made({"parts": ["scenario"]}, **parts)))
