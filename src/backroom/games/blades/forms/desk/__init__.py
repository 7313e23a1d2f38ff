"""The forms of the GM's desk."""

from collections.abc import Iterator

from backroom.engine import Values
from backroom.games.blades.forms.desk import faction_turns, factions, notes, sessions
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.rules.desk.notes import kept
from backroom.games.blades.state import BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    for topic in (factions, faction_turns, notes, sessions) if kept(m) else ():
        yield from topic.offers(m, seat)


def normalize(m: BladesMatch, name: str, values: Values) -> Values:
    if name == "hidden-roll":
        return faction_turns.with_faces(m, values)
    return notes.normalize(m, name, values)
