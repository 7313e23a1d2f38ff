"""What the lab counts in a game of The Big Shuffle."""

from collections.abc import Iterable

from backroom.engine import Census, Data, Record, Told
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import ShuffleMatch, clockwise, name_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_COUNTED = frozenset(("turn", "play", "goon", "patrol"))  # kinds of event


class CityCensus(Census[ShuffleMatch]):
    unit = "rounds"

    def cards(self, options: Options, pack: CardSet) -> Iterable[str]:
        return (pack.card[key].name for key in pack.piles[options.above_the_law]["noir"])

    def record(self, m: ShuffleMatch, events: Told) -> Record:
        order, winners = clockwise(m.seats, m.state.first), m.result.winners if m.result else []
        played: dict[str, list[str]] = {seat: [] for seat in m.seats}
        decider = announced = None
        for kind, data in events:
            if kind not in _COUNTED:
                continue
            if kind == "turn":
                decider = announced = None
            elif kind == "patrol" and not data["origin"] and announced == _laid(data):
                announced = None  # the turn's play, which was counted then
            elif kind in ("play", "goon") or (kind == "patrol" and not data["origin"]):
                if data.get("what") == "patrol":
                    announced = _laid(data)
                played[data["seat"]].append(data["name"])
                decider = data["name"] if data["seat"] in winners else decider
        cast = {
            seat: {"character": [name_of(m, seat)], "turn order": [f"Going {ordinal}"]}
            for seat, ordinal in zip(order, _ORDINALS, strict=False)
        }
        return Record(agendas.round_of(m), cast, played, decider=decider)

    def held(self, m: ShuffleMatch) -> dict[str, list[str]]:
        cards, agenda = m.pack.lasting, m.pack.agenda
        return {
            seat: [x.name for x in (cards.get(each.informant), agenda.get(each.agenda)) if x]
            for seat, each in m.state.players.items()
        }


def _laid(data: Data) -> tuple[str, str]:
    return data["seat"], data["name"]
