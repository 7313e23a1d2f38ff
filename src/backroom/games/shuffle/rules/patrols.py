"""Patrols: six places with one card each, no owner, and no end but being replaced (C20)."""

from backroom.engine import SHARED_BUDGET, Ask, Move, listed, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.rules import costs, hands
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import PLACES, ShuffleMatch, name_of, tell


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


_REASSIGNMENTS: dict[str, tuple[Move, ...]] = {
    old: tuple(move("reassign", old, new) for new in PLACES if new != old) for old in PLACES
}


def from_hand(m: ShuffleMatch, seat: str) -> list[Move]:
    found: list[Move] = []
    for key in sorted(m.pack.of_kind["patrol"].intersection(m.state.players[seat].hand)):
        found += postings(key)
    return found


def _posted(m: ShuffleMatch) -> list[str]:
    return [place for place, key in zip(PLACES, m.state.patrols, strict=True) if key]


def _name_at(m: ShuffleMatch, place: str) -> str:
    return m.pack.card[m.state.patrols[PLACES.index(place)]].name


def posting_label(m: ShuffleMatch, chosen: Move) -> str:
    return f"Post {m.pack.card[chosen.args[0]].name} at {wording.place(chosen.args[1])}"


def how_to_post(key: str) -> str:
    return f"Post it with `patrol {key}` and a place: {listed(PLACES, 'or')}."


def heading(move: Move) -> str | None:
    """A menu groups the places to which one Patrol can go."""
    if move.verb == "reassign":
        return f"Move the Patrol at {wording.place(move.args[0])}"
    if move.verb == "patrol":
        return f"Post the Patrol {move.args[0].replace('_', ' ').title()}"
    return None


class Dispatch(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="dispatch"):
    """Play a Patrol from the hand, move one, or neither (C22). Anyone with a card is asked."""

    seat: str

    asks = "You may post a Patrol from your hand, or move one."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if m.state.players[self.seat].hand or _posted(m) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        found = from_hand(m, seat)
        for place in _posted(m):
            found += _REASSIGNMENTS[place]
        found.append(hands.NOTHING)
        return costs.payable(m, seat, found) if m.pack.restricted else found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        if move.verb == "patrol":
            hands.show(m, seat, move.args[0])
            post(m, seat, *move.args)
            if move.args[0] in m.pack.eventful:
                costs.pay(m, seat, move.args[0])
        elif move.verb == "reassign":
            post(m, seat, _set(m, move.args[0], ""), move.args[1], origin=move.args[0])

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if move.verb == "reassign":
            return f"Move {_name_at(m, move.args[0])} to {wording.place(move.args[1])}"
        return posting_label(m, move) if move.args else wording.LEAVE_IT

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        return how_to_post(key) if key in m.pack.of_kind["patrol"] else None


class Recall(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="recall"):
    seat: str

    asks = "Which Patrol is taken off the street?"

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if _posted(m) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*[move("remove", place) for place in _posted(m)], hands.NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        for place in move.args:
            key = _set(m, place, "")
            hands.discard(m, key)
            tell(m, "recall", seat, name=m.pack.card[key].name)

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if not move.args:
            return wording.LEAVE_IT
        return f"Discard {_name_at(m, move.args[0])} from {wording.place(move.args[0])}"
