"""Aggressive, whose dice are bullets and never make sets.

`hand.ids` holds the Threat that each bullet is aimed at, until that Threat is gone.
"""

from backroom.engine import Ask, Chance, Move, Outcome, Roll, Step, move
from backroom.games.violet import words
from backroom.games.violet.rules import bookkeeping, hands, orders
from backroom.games.violet.state import Hand, Heist, hand_of
from backroom.games.violet.traits.trait import Trait

KEEP = move("keep")


class Aggressive(Trait):
    name = "Aggressive"
    text = "Your dice are bullets. Share them among the Threats: a 6 destroys its target outright."
    labels = {"aim": "Aim a die at {0}"}

    def trigger(self, m: Heist, hand: Hand) -> None:
        if len(m.state.threats) == 1:
            hand.ids = tuple(m.state.threats) * hand.count

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        return [move("aim", key) for key in m.state.threats if len(hand.ids) < hand.count]

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        hand.ids += chosen.args
        return True

    def instead_of_rolling(self, m: Heist, hand: Hand) -> Step[Heist] | None:
        hand.ids = tuple(key for key in hand.ids if key in m.state.threats)
        return Fire(hand.ids) if hand.ids else None


class Fire(Chance[Heist], frozen=True, tag="fire"):
    targets: tuple[str, ...]

    def question(self, m: Heist) -> Roll:
        return Roll(len(self.targets), m.state.rogues[hand_of(m).rogue].seat)

    def purpose(self, m: Heist) -> str:
        return "at, in order: " + ", ".join(m.state.threats[key].name for key in self.targets)

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        s, hand = m.state, hand_of(m)
        rogue = s.rogues[hand.rogue]
        for key in dict.fromkeys(self.targets):
            faces = [face for at, face in zip(self.targets, outcome, strict=True) if at == key]
            m.tell("fire", who=rogue.name, threat=s.threats[key], faces=faces)
            if 6 in faces:
                bookkeeping.end_threat(m, s.threats[key], rogue)
        hand.ids = tuple(key for key in hand.ids if key in s.threats)
        m.push(Reload())


class Reload(words.Worded, Ask[Heist], frozen=True, tag="reload"):
    """A bullet that missed may be rerolled at the usual price, at the same Threat."""

    labels = {"fire": "Fire again at {0}", "keep": "Stop firing"}
    question = "Fire again at a Threat that you missed, for one die to the House, or stop."

    small_kind = orders.DEFENCE
    follows_up = True

    def seats(self, m: Heist) -> tuple[str, ...]:
        hand = hand_of(m)
        more = hand.ids and hands.rerolls_left(m, hand) > 0
        return (m.state.rogues[hand.rogue].seat,) if more else ()

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [KEEP, *(move("fire", key) for key in dict.fromkeys(hand_of(m).ids))]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move != KEEP:
            hand_of(m).rerolls += 1
            m.state.house_pool += 1
            m.push(Fire(move.args))
