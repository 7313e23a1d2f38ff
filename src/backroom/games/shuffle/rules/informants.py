"""Informants lie face up, and each player always has one while any are left (C37)."""

from backroom.engine import Ask, Chance, Draw, Move, Outcome, move
from backroom.games.shuffle.rules.hands import NOTHING
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import ShuffleMatch, less, name_of, one_of, plus, tell


class NewInformant(Chance[ShuffleMatch], frozen=True, tag="new_informant"):
    """The replacement is drawn before `old` is discarded, unless there is no other to draw."""

    seat: str
    old: str = ""

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.informants or m.state.informant_discards))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s = m.state
        _restock(m)
        if s.informants:
            _hire(m, self.seat, s.informants[outcome[0]], self.old)
        elif self.old:
            s.informants = (self.old,)
            _hire(m, self.seat, self.old, "")


def _restock(m: ShuffleMatch) -> None:
    s = m.state
    if not s.informants and s.informant_discards:
        s.informants, s.informant_discards = s.informant_discards, ()
        m.tell("reshuffle", pile="Informant")


def _hire(m: ShuffleMatch, seat: str, key: str, old: str) -> None:
    s = m.state
    s.informants, s.players[seat].informant = less(s.informants, key), key
    if old:
        s.informant_discards = plus(s.informant_discards, old)
    tell(m, "informant", seat, name=m.pack.lasting[key].name)


def replace(m: ShuffleMatch, seat: str) -> None:
    player = m.state.players[seat]
    m.push(NewInformant(seat, player.informant))
    player.informant = ""


def steal(m: ShuffleMatch, thief: str, victim: str) -> None:
    """The thief keeps only the stolen one, and the victim draws another."""
    robber, robbed = m.state.players[thief], m.state.players[victim]
    m.push(NewInformant(victim, robber.informant))
    robber.informant, robbed.informant = robbed.informant, ""
    name = m.pack.lasting[robber.informant].name
    tell(m, "steal", thief, whom=name_of(m, victim), name=name)


def search(m: ShuffleMatch, seat: str) -> None:
    _restock(m)
    if m.state.informants:
        m.push(SearchInformants(seat))


class SearchInformants(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="search_informants"):
    seat: str

    asks = "Pick your new informant."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*[move("take", key) for key in m.state.informants], NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        for key in move.args:
            _hire(m, seat, key, m.state.players[seat].informant)
