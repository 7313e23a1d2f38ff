"""Reads a PDF back, as a printer would see it."""

import pypdfium2
from pypdfium2 import raw

from backroom.engine import find_game
from backroom.engine.hooks.components import Components
from backroom.printing import print_pack

INCH = 72
WIDTH, HEIGHT = 2.5 * INCH, 3.5 * INCH


def squeezed(text):
    """Without spaces, which line breaks change, or the unseen breaks in a long word."""
    return "".join(text.replace("\u200b", "").replace("\ufffe", "-").replace("\x02", "-").split())


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = page.get_size()
        text = page.get_textpage()
        letters = (chr(raw.FPDFText_GetUnicode(text, n)) for n in range(text.count_chars()))
        self.letters = [(x, text.get_charbox(n)) for n, x in enumerate(letters) if squeezed(x)]
        self.text = squeezed("".join(x for x, _ in self.letters))

    def within(self, left, bottom, right, top):
        held = (
            x
            for x, box in self.letters
            if left <= box[0] and bottom <= box[1] and box[2] <= right and box[3] <= top
        )
        return squeezed("".join(held))

    def card_boxes(self):
        left, top = self.width / 2 - 2 * WIDTH, self.height / 2 + HEIGHT
        corners = [(left + x * WIDTH, top - y * HEIGHT) for y in range(2) for x in range(4)]
        return [(x, y - HEIGHT, x + WIDTH, y) for x, y in corners]

    def cards(self):
        """The text that lies wholly inside each card's frame, in reading order."""
        edge = 0.11 * INCH
        boxes = self.card_boxes()
        return [self.within(a + edge, b + edge, c - edge, d - edge) for a, b, c, d in boxes]

    def paths(self):
        """The centre, width and height of each drawn line or shape."""
        for each in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            left, bottom, right, top = each.get_bounds()
            yield (left + right) / 2, (bottom + top) / 2, right - left, top - bottom


def pages(printed, part=None):
    document = pypdfium2.PdfDocument(printed.pdf)
    assert len(document) == printed.pages
    if part is None:
        return [Page(page) for page in document]
    (section,) = (x for x in printed.sections if x.part == part)
    return [Page(document[n - 1]) for n in range(section.first, section.last + 1)]


def body(several):
    """The pages' text, without the banner and the foot that interrupt it."""
    return "".join(x.within(0, 0.5 * INCH, x.width, x.height - 0.5 * INCH) for x in several)


def game_of(**parts):
    """A game whose every pack has these components."""

    class Made(type(find_game("shuffle"))):
        def components(self, pack):
            return Components(**{"title": "Trial"} | parts)

    return Made()


def made(options=None, **parts):
    return print_pack(game_of(**parts), object(), **options or {})
