"""What cannot be listed as moves: goals in words, the GM's calls, sheets, clocks, corrections."""

from collections.abc import Iterator

from backroom.engine import NARRATE, Form, Values
from backroom.games.blades.forms import (
    abilities,
    calls,
    characters,
    clocks,
    corrections,
    crew,
    desk,
    downtime,
    job,
    play,
    scoundrels,
)
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.rules import prepare
from backroom.games.blades.rules.scores import Turn
from backroom.games.blades.state import BladesMatch

_FINAL_EDITION = (abilities, characters, crew, job, downtime, desk)


def _offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if m.result is None:
        for topic in (calls, play, scoundrels, clocks, corrections):
            yield from topic.offers(m, seat)
        for topic in _FINAL_EDITION if m.options.srd else ():
            yield from topic.offers(m, seat)


def forms(m: BladesMatch, seat: str) -> list[Form]:
    return [NARRATE, *(form for form, _ in _offers(m, seat))]


def normalize(m: BladesMatch, name: str, values: Values) -> Values:
    if name == "scoundrel":
        return scoundrels.completed(m, values)
    if name == "import":
        return scoundrels.checked_import(m, values)
    return desk.normalize(m, name, values)


def submit(m: BladesMatch, seat: str, name: str, values: Values) -> None:
    form, apply = next(offer for offer in _offers(m, seat) if offer[0].name == name)
    apply(m, seat, values)
    prepare.recount(m)
    if form.overrules and isinstance(m.step, Turn):
        m.stack.pop()  # so that the score is reviewed: a clock may now be full
