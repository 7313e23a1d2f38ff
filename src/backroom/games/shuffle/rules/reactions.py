"""Reactions: asked for clockwise before a play resolves, one in all, with no reply (C34)."""

from typing import Any

from backroom.engine import Ask, Interrupt, Move, QuestionKind, grammar, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.cards import Occasion
from backroom.games.shuffle.rules import agendas, costs, effects, modifiers
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import ShuffleMatch, in_order, name_of

PASS = move("pass")
_MAY_WIN = ("move_scene", "big_shuffle", "extra_attempt", "new_agenda", "lock_scene", "by_hand")


def could_answer(m: ShuffleMatch, seat: str) -> bool:
    """Everyone who holds any card is asked, so that being asked betrays nothing (C16)."""
    player = m.state.players[seat]
    return bool(player.hand) and not player.passing


def window(m: ShuffleMatch, occasion: Occasion, card: str | None, target: str | None) -> None:
    if occasion not in m.pack.occasions[m.options.above_the_law]:
        return
    if not modifiers.has(m, "no_reactions", m.state.active):
        _ask_next(m, in_order(m), occasion, card, target)


def _ask_next(
    m: ShuffleMatch,
    queue: tuple[str, ...],
    occasion: Occasion,
    card: str | None,
    target: str | None,
) -> None:
    """The first in the queue has had their say."""
    for n in range(1, len(queue)):
        if could_answer(m, queue[n]):
            m.stack.append(React(queue[n:], occasion, card, target))
            return


class React(Question, Ask[ShuffleMatch], frozen=True, tag="react"):
    queue: tuple[str, ...]
    occasion: Occasion
    card: str | None
    target: str | None

    doing = "react or pass"

    small_kind = QuestionKind(
        "reactions",
        "Whether to play a Reaction",
        {"bot": "Let a bot answer", PASS: "Never react"},
        "bot",
    )

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return self.queue[:1]

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        pack, found = m.pack, [PASS]
        if held := pack.of_kind["reaction"].intersection(m.state.players[seat].hand):
            for key in sorted(held):
                if self.occasion in pack.card[key].against:
                    found.append(move("react", key))
        return costs.payable(m, seat, found) if pack.restricted else found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        if move == PASS:
            m.reveals += 1
            _ask_next(m, self.queue, self.occasion, self.card, self.target)
            return
        (key,) = move.args
        effects.announce(m, seat, key)
        m.push(effects.Spend(key), agendas.CHECK)  # once the window has closed (C29)
        effects.resolve(m, seat, key, m.pack.card[key].effects)
        if key in m.pack.eventful:
            costs.pay(m, seat, key)

    def interrupt(self, m: ShuffleMatch, seat: str) -> Interrupt:
        """Urgent if the play touches this seat or could win, which everyone can see (C54)."""
        if self.card is None or self.target == seat:
            return Interrupt(PASS, urgent=True)
        card, touching = m.pack.card[self.card], ["rivals", "everyone"]
        if card.kind != "patrol" and self.card not in m.pack.aimed["effects"]:
            touching.append("rival")  # who is yet to be named
        does = grammar.every_effect(card.effects)
        urgent = any(x.do in _MAY_WIN or x.whom in touching for x in does)
        return Interrupt(PASS, urgent)

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        deed = f"plays {m.pack.card[self.card].name}" if self.card else "declares an attempt"
        if self.target:
            deed += f" on {'you' if self.target == seat else name_of(m, self.target)}"
        if self.occasion == "patrol":
            landing: Any = m.stack[-2]  # the `turns.Land` that this may cancel
            deed += f" at {wording.place(landing.aim)}"
        able = len(m.moves(seat)) > 1  # this depends on the hand, so only this seat is told
        ask = "Do you react?" if able else "You hold no Reaction to this."
        return f"{name_of(m, m.state.active)} {deed}. {ask}"

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        return wording.with_text("React with", m.pack.card[move.args[0]]) if move.args else "Pass"

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        card = m.pack.card[key]
        if card.kind != "reaction":
            return None
        if self.occasion in card.against:
            return f"React with `react {key}`."
        return f"{card.name} does not answer this kind of play."


def cancelled(m: ShuffleMatch, card: str | None = None) -> bool:
    """Whether a Reaction has stopped what is about to resolve: this card, or else an attempt."""
    s = m.state
    stopped, s.cancelled = s.cancelled, False
    if stopped:
        m.tell("cancelled", who=name_of(m, s.active), name=card and m.pack.card[card].name)
    return stopped
