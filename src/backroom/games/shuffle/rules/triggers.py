"""The events that cards' rules wait for (C56)."""

from backroom.engine import Auto, grammar
from backroom.engine.grammar import Held, Scope
from backroom.games.shuffle.rules import modifiers
from backroom.games.shuffle.state import Pile, ShuffleMatch, in_order


class Happen(Auto[ShuffleMatch], frozen=True, tag="happen"):
    """An event of `seat`'s. Push one only if it is in `CardSet.awaited`."""

    event: str
    seat: str
    cards: Pile | None = None  # the face-up cards that hold for the seat, if those are fixed
    thief: str | None = None
    kind: str | None = None  # of the card played

    def run(self, m: ShuffleMatch) -> None:
        if self.event == "turn_ends":
            m.state.plays = m.state.free_attempts = 0
        cards = modifiers.keys(m, self.seat) if self.cards is None else self.cards
        held = self._waiting(m, self.seat, cards, "you", self.thief)
        for rival in in_order(m):
            if rival != self.seat:
                held += self._waiting(m, rival, modifiers.keys(m, rival), "rival", self.seat)
        if held:
            grammar.fire(m, held)

    def _waiting(
        self, m: ShuffleMatch, seat: str, cards: Pile, whose: str, target: str | None
    ) -> list[Held]:
        return [
            Held(Scope(seat, key, target), number, rule)
            for key in cards
            for number, rule in enumerate(m.pack.rules[key])
            if rule.on == self.event and rule.whose == whose and rule.kind in (None, self.kind)
        ]
