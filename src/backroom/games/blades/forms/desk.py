"""The forms of the GM's desk."""

from collections.abc import Iterator

from backroom.engine import Values
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    yield from ()


def normalize(m: BladesMatch, name: str, values: Values) -> Values:
    return values
