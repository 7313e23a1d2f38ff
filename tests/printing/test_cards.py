"""Cards: their size, their copies, their backs, and text that stays text and stays inside."""

from collections import Counter

import pytest

from backroom.engine import components as c
from backroom.printing import PrintError
from tests.printing.reading import HEIGHT, INCH, WIDTH, body, made, pages, squeezed

MARKUP = '#panic("x") $a^2$ *b* _c_ `d` <e> @f \\ // g /* h [i] {j} ~ -- "q" \'r\''


def card(title, text="", copies=1, **rest):
    return c.Card(c.Face(title, text=(c.Text(text),), **rest), copies)


def one_deck(*cards, **options):
    return made(options, decks=(c.Deck("Deck", cards),))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "size"), [("a4", (841.89, 595.28)), ("letter", (792, 612))])
def test_cut_marks_are_poker_sized_and_clear_of_a_printers_margin(paper, size):
    page, _ = pages(one_deck(card("One"), paper=paper), "cards")
    assert (page.width, page.height) == pytest.approx(size, abs=0.01)
    marks = [x for x in page.paths() if 12 < max(x[2:]) < 15 and min(x[2:]) < 1.5]
    upright = sorted({round(x, 1) for x, _, width, height in marks if width < height})
    level = sorted({round(y, 1) for _, y, width, height in marks if width > height})
    assert len(marks) == 16
    assert upright == pytest.approx([size[0] / 2 + n * WIDTH for n in range(-2, 3)], abs=0.1)
    assert level == pytest.approx([size[1] / 2 + n * HEIGHT for n in range(-1, 2)], abs=0.1)
    for x, y, width, height in marks:
        assert min(x, size[0] - x) - width / 2 > INCH / 4
        assert min(y, size[1] - y) - height / 2 > INCH / 4


@pytest.mark.slow
def test_each_back_lies_behind_its_own_card_and_a_decks_backs_are_alike():
    decks = (
        c.Deck("Alpha", (card("Apple", copies=3), card("Acorn", copies=2, colour="blue"))),
        c.Deck("Beta", (c.Card(c.Face("Heads"), 2, c.Face("Tails")), card("Bean", copies=4))),
    )
    printed = made(decks=decks)
    assert printed.sections[-1].first % 2 == 1
    assert printed.cards == 11
    sheets, pairs = pages(printed, "cards"), Counter()
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        for text, (left, bottom, right, top) in zip(front.cards(), front.card_boxes(), strict=True):
            pairs[text, back.within(back.width - right, bottom, back.width - left, top)] += 1
    assert pairs == {
        ("AppleA", "AlphaTrial"): 3,
        ("AcornA", "AlphaTrial"): 2,
        ("HeadsH", "TailsT"): 2,
        ("BeanB", "BetaTrial"): 4,
        ("", ""): 5,
    }


@pytest.mark.slow
def test_a_back_is_the_same_picture_wherever_it_is_printed():
    deck = card("Apple", copies=3), card("Acorn", copies=5, colour="blue")
    _, back = pages(one_deck(*deck, paper="letter"), "cards")
    image = back.page.render(scale=1).to_pil()
    boxes = [(a, back.height - d, c, back.height - b) for a, b, c, d in back.card_boxes()]
    assert len({image.crop(box).tobytes() for box in boxes}) == 1


@pytest.mark.slow
def test_without_backs_both_sides_of_a_two_sided_card_are_printed():
    printed = one_deck(c.Card(c.Face("Heads"), 2, c.Face("Tails")), card("Bean"), backs=False)
    (page,) = pages(printed, "cards")
    assert page.cards()[:6] == ["HeadsH", "TailsT", "HeadsH", "TailsT", "BeanB", ""]
    assert printed.cards == 5


@pytest.mark.slow
@pytest.mark.parametrize("lettering", ["serif", "sans", "mono"])
def test_markup_long_words_and_long_text_are_all_inside_their_cards(lettering):
    wordy = " ".join(f"word{n}" for n in range(65))
    stats = tuple(c.Stat("W" * 12, "W" * 5) for _ in range(5))
    faces = [
        c.Face(MARKUP, MARKUP, text=(c.Text(MARKUP, MARKUP),), flavour=MARKUP, footer=MARKUP),
        c.Face("W" * 80, "K" * 60, text=(c.Text("M" * 150, "L" * 40),), footer="F" * 80),
        c.Face("Wordy", text=(c.Text(wordy),), flavour="The end."),
        c.Face("Сыщик Ωμέγα", stats=stats, text=(c.Text("Tab\tand\x07bell"),)),
    ]
    deck = c.Deck("Deck", tuple(map(c.Card, faces)))
    printed = made({"backs": False}, decks=(deck,), look=c.Look(lettering=lettering))
    (page,) = pages(printed, "cards")
    marked, wide, long, foreign = page.cards()[:4]
    assert printed.continued == ()
    assert marked.count(squeezed(MARKUP)) == 6
    assert all(x in wide for x in ("W" * 80, "K" * 60, "M" * 150, "L" * 40, "F" * 80))
    assert squeezed(f"{wordy} The end.") in long
    assert "СыщикΩμέγα" in foreign
    assert "Tabandbell" in foreign
    assert foreign.count("W") == 5 * 17


@pytest.mark.slow
def test_text_too_long_for_a_card_goes_on_in_full_on_a_page():
    text = " ".join(f"word{n}" for n in range(1500))
    printed = one_deck(card("Saga", text), card("Tale", "Draw a card.", flavour=text))
    saga, tale = pages(printed, "cards")[0].cards()[:2]
    assert printed.continued == ("Saga", "Tale")
    assert "word0word1" in saga
    assert "Drawacard." in tale
    assert all("Longcards" in each for each in (saga, tale))
    assert body(pages(printed, "long cards")).count(squeezed(text)) == 2


@pytest.mark.slow
def test_a_name_that_cannot_fit_is_refused_by_name():
    with pytest.raises(PrintError, match=r"The text 'Endless Endless .* is too long to fit"):
        one_deck(card("Endless " * 200))
