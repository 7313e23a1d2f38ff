"""The events that cards' rules wait for (C56)."""

from backroom.engine import Auto, grammar
from backroom.engine.grammar import Held, Scope
from backroom.games.shuffle.content.card_set import NumberedRules
from backroom.games.shuffle.rules import modifiers
from backroom.games.shuffle.state import Pile, ShuffleMatch, in_order, name_of


def happen(m: ShuffleMatch, event: str, seat: str, cards: Pile) -> None:
    """Push the event, unless no rule could be waiting for it. `cards` hold for the seat."""
    own, rivals = m.pack.waiting[event]
    if rivals or not own.keys().isdisjoint(cards):
        m.stack.append(Happen(event, seat, cards))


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
        own, rivals = m.pack.waiting[self.event]
        cards = modifiers.keys(m, self.seat) if self.cards is None else self.cards
        held = self._held(own, self.seat, cards, self.thief)
        for rival in in_order(m) if rivals else ():
            if rival != self.seat:
                held += self._held(rivals, rival, modifiers.keys(m, rival), self.seat)
        if held:
            grammar.fire(m, held)

    def _held(self, rules: NumberedRules, seat: str, cards: Pile, target: str | None) -> list[Held]:
        found = []
        for key in filter(rules.__contains__, cards):
            for number, rule in rules[key]:
                if rule.kind in (None, self.kind):
                    found.append(Held(Scope(seat, key, target), number, rule))
        return found


class Trigger(Auto[ShuffleMatch], frozen=True, tag="trigger"):
    """Tells that a card's rule is about to act. Its effects lie beneath."""

    card: str
    when: str = ""  # a stored game may name a shorthand, whose effects are yet to be pushed
    seat: str = ""

    def run(self, m: ShuffleMatch) -> None:
        card, seat = m.pack.lasting[self.card], self.seat or m.state.active
        m.tell("trigger", seat=seat, who=name_of(m, seat), card=self.card, name=card.name)
        if self.when:
            grammar.resolve(m, Scope(seat, self.card), getattr(card, self.when))
