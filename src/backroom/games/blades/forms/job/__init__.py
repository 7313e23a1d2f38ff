"""The forms of a score's plan and what follows it."""

from collections.abc import Iterator

from backroom.games.blades.forms.job import aftermath, plans, score
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    yield from plans.offers(m, seat)
    if m.options.gm:
        yield from score.offers(m, seat)
        yield from aftermath.offers(m, seat)
