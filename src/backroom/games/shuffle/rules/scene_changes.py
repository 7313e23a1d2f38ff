"""The Scene Change deck. It is a bag, but for the cards that somebody has seen on top (C61)."""

from backroom.engine import Auto, Chance, Draw, Outcome
from backroom.games.shuffle.state import Pile, ShuffleMatch, State, less, one_of, plus, tell


def seen(s: State, seat: str | None) -> Pile:
    """The top cards that this seat knows, the next one first."""
    return s.upcoming[: dict(s.peeks).get(seat or "", 0)]


def beneath(s: State, top: Pile) -> Pile:
    """The deck without these cards."""
    rest = s.changes
    for key in top:
        rest = less(rest, key)
    return rest


def possible(s: State, seat: str | None) -> Pile:
    """The cards that the next could be, as far as the seat can tell."""
    return seen(s, seat)[:1] or s.changes or s.change_discards


def restock(m: ShuffleMatch) -> None:
    s = m.state
    if not s.changes and s.change_discards:
        s.changes, s.change_discards = s.change_discards, ()
        m.tell("reshuffle", pile="Scene Change")


def take_upcoming(s: State) -> str:
    key, s.upcoming = s.upcoming[0], s.upcoming[1:]
    s.peeks = tuple([(seat, cards - 1) for seat, cards in s.peeks if cards > 1])
    return key


def _fix_top(m: ShuffleMatch, cards: int, then: Auto[ShuffleMatch]) -> None:
    restock(m)
    if cards := min(cards, len(m.state.changes)):
        m.push(*[FixChange()] * (cards - len(m.state.upcoming)), then)


def look(m: ShuffleMatch, seat: str, cards: int) -> None:
    _fix_top(m, cards, LookAtChanges(seat, cards))


def discard_top(m: ShuffleMatch, seat: str) -> None:
    _fix_top(m, 1, DiscardChange(seat))


class FixChange(Chance[ShuffleMatch], frozen=True, tag="fix_change"):
    """Decides which card lies next beneath those already seen."""

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.changes) - len(m.state.upcoming))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s = m.state
        s.upcoming += (beneath(s, s.upcoming)[outcome[0]],)


class LookAtChanges(Auto[ShuffleMatch], frozen=True, tag="look_at_changes"):
    seat: str
    cards: int

    def run(self, m: ShuffleMatch) -> None:
        s, top = m.state, m.state.upcoming[: self.cards]
        known = max(len(top), len(seen(s, self.seat)))
        s.peeks = tuple((dict(s.peeks) | {self.seat: known}).items())
        m.reveal()
        tell(m, "see_changes", self.seat, count=len(top))
        m.confide(self.seat, names=[m.pack.change[key].name for key in top])


class DiscardChange(Auto[ShuffleMatch], frozen=True, tag="discard_change"):
    seat: str

    def run(self, m: ShuffleMatch) -> None:
        s = m.state
        key = take_upcoming(s)
        s.changes, s.change_discards = less(s.changes, key), plus(s.change_discards, key)
        m.reveal()
        tell(m, "discard_change", self.seat, name=m.pack.change[key].name)
