"""Patrols: six places with one card each, no owner, and no end but being replaced (C20)."""

from backroom.engine import SHARED_BUDGET, Ask, Move, move
from backroom.games.shuffle.rules import hands
from backroom.games.shuffle.state import PLACES, ShuffleMatch, name_of


def _set(m: ShuffleMatch, place: str, key: str) -> str:
    """Gives the card that was there."""
    s, at = m.state, PLACES.index(place)
    old, s.patrols = s.patrols[at], (*s.patrols[:at], key, *s.patrols[at + 1 :])
    return old


def post(m: ShuffleMatch, seat: str, key: str, place: str, origin: str | None = None) -> None:
    """A newcomer discards the old one, also when it is moved there."""
    old = _set(m, place, key)
    if old:
        hands.discard(m, old)
    who, name, gone = name_of(m, seat), m.pack.card[key].name, old and m.pack.card[old].name
    m.tell("patrol", seat=seat, who=who, name=name, place=place, old=gone, origin=origin)


@SHARED_BUDGET.cache(lambda moves, _: 8 * len(moves))
def postings(key: str) -> tuple[Move, ...]:
    return tuple(move("patrol", key, place) for place in PLACES)


def from_hand(m: ShuffleMatch, seat: str) -> list[Move]:
    cards, hand = m.pack.card, dict.fromkeys(m.state.players[seat].hand)
    return [each for key in hand if cards[key].kind == "patrol" for each in postings(key)]


def _posted(m: ShuffleMatch) -> list[str]:
    return [place for place, key in zip(PLACES, m.state.patrols, strict=True) if key]


class Dispatch(Ask[ShuffleMatch], frozen=True, tag="dispatch"):
    """Play a Patrol from the hand, move one, or neither (C22). Anyone with a card is asked."""

    seat: str

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if m.state.players[self.seat].hand or _posted(m) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        moved = [move("reassign", old, new) for old in _posted(m) for new in PLACES if new != old]
        return [*from_hand(m, seat), *moved, hands.NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        if move.verb == "patrol":
            hands.show(m, seat, move.args[0])
            post(m, seat, *move.args)
        elif move.verb == "reassign":
            post(m, seat, _set(m, move.args[0], ""), move.args[1], origin=move.args[0])


class Recall(Ask[ShuffleMatch], frozen=True, tag="recall"):
    seat: str

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if _posted(m) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*[move("remove", place) for place in _posted(m)], hands.NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        for place in move.args:
            key = _set(m, place, "")
            hands.discard(m, key)
            m.tell("recall", seat=seat, who=name_of(m, seat), name=m.pack.card[key].name)
