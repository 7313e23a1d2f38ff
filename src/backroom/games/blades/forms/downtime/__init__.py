"""The forms of downtime activities."""

from collections.abc import Iterator

from backroom.games.blades.forms.downtime import assets, knowledge, projects, rolls, time
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if m.state.crew_sheet is None:
        return
    yield from rolls.offers(m, seat)
    yield from time.offers(m, seat)
    for topic in (assets, projects, knowledge) if m.options.gm else ():
        yield from topic.offers(m, seat)
