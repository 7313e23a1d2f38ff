"""Reactions: asked for clockwise before a play resolves, one in all, with no reply (C34)."""

from backroom.engine import Ask, Move, move
from backroom.games.shuffle.cards import Occasion
from backroom.games.shuffle.rules import agendas, effects, standing
from backroom.games.shuffle.state import Game, in_order

PASS = move("pass")


def could_answer(m: Game, seat: str) -> bool:
    """Everyone who holds any card is asked, so that being asked betrays nothing (C16)."""
    player = m.state.players[seat]
    return bool(player.hand) and not player.passing


def window(m: Game, occasion: Occasion, card: str | None, target: str | None) -> None:
    if occasion not in m.pack.occasions[m.options.above_the_law]:
        return
    for each in standing.cards(m, m.state.active):
        if each.no_reactions:
            return
    _ask_from(m, React(in_order(m)[1:], occasion, card, target))


def _ask_from(m: Game, step: "React") -> None:
    for n, seat in enumerate(step.queue):
        if could_answer(m, seat):
            m.push(React(step.queue[n:], step.occasion, step.card, step.target))
            return


class React(Ask[Game], frozen=True, tag="react"):
    queue: tuple[str, ...]
    occasion: Occasion
    card: str | None
    target: str | None

    def seats(self, m: Game) -> tuple[str, ...]:
        return self.queue[:1]

    def moves(self, m: Game, seat: str) -> list[Move]:
        cards, found = m.pack.card, [PASS]
        for key in dict.fromkeys(m.state.players[seat].hand):
            if cards[key].kind == "reaction" and self.occasion in cards[key].against:
                found.append(move("react", key))
        return found

    def play(self, m: Game, seat: str, move: Move) -> None:
        if move == PASS:
            m.reveal()
            _ask_from(m, React(self.queue[1:], self.occasion, self.card, self.target))
            return
        (key,) = move.args
        effects.announce(m, seat, key)
        m.push(effects.Spend(key), agendas.CHECK)  # once the window has closed (C29)
        effects.resolve(m, seat, key, m.pack.card[key].effects, checked=False)


def cancelled(m: Game) -> bool:
    """Whether a Reaction has stopped the play that is about to resolve."""
    s = m.state
    stopped, s.cancelled = s.cancelled, False
    if stopped:
        m.tell("cancelled")
    return stopped
