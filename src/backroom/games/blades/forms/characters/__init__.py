"""The forms of a scoundrel's life between rolls."""

from collections.abc import Iterator

from backroom.games.blades.forms.characters import belongings, careers, creation, entries
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.rules.characters.careers import whole_sheets
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    for topic in (creation, belongings, careers, entries) if whole_sheets(m.options) else ():
        yield from topic.offers(m, seat)
