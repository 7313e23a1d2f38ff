"""The forms of the crew's sheet."""

from collections.abc import Iterator

from backroom.games.blades.forms.crew import answers, corrections, play
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if not (m.options.gm or m.options.campaign) or m.state.attempt:
        return
    yield from answers.offers(m, seat)
    if (crew := m.state.crew_sheet) and crew.history is None:
        yield from play.offers(m, seat)
        yield from corrections.offers(m, seat)
