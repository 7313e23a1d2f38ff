"""A trait that a pack writes: one of the scenario's two, or a character trait."""

from backroom.engine import Chance, Outcome, Roll, grammar
from backroom.games.violet.content.scenario import ScenarioTrait
from backroom.games.violet.effects import scopes, wording
from backroom.games.violet.sets import WIDEST, plus
from backroom.games.violet.state import Attack, Hand, Heist, hand_of
from backroom.games.violet.traits.trait import Trait

MOST_EXPLODED = 30  # dice in the hand (house rule H2)


class Written(Trait):
    def __init__(self, written: ScenarioTrait, text: str = "") -> None:
        self.written, self.rules = written, written.rules
        self.name, self.text = written.name, text or wording.trait(written)
        self.free_rerolls, self.uses_every_die = written.free_rerolls, written.uses_every_die
        self.needs_keep = written.explodes is not None
        widening = (x for x in written.on_firing if x.do == "widen" and x.plain)
        self._widens = sum(x.count for x in widening if x.pick in (None, "each"))

    def answers(self, m: Heist, attack: Attack) -> bool:
        if attack.crime is None or m.state.bail:
            return False
        return min(WIDEST, m.state.crimes[attack.crime].set.width + self._widens) > attack.set.width

    def trigger(self, m: Heist, hand: Hand) -> None:
        grammar.resolve(m, scopes.scope(m, "trait", self.name, hand.rogue), self.written.on_firing)

    def after_rerolls(self, m: Heist, hand: Hand) -> None:
        assert self.written.explodes
        _explode(m, self.written.explodes, hand.dice[self.written.explodes])


def _explode(m: Heist, face: int, dice: int) -> None:
    if (dice := min(dice, MOST_EXPLODED - sum(hand_of(m).dice))) > 0:
        m.push(Explode(face, dice))


class Explode(Chance[Heist], frozen=True, tag="explode"):
    """Each die showing `face` adds one, which can do the same. Added dice are final."""

    face: int
    dice: int

    def question(self, m: Heist) -> Roll:
        return Roll(self.dice, m.state.rogues[hand_of(m).rogue].seat)

    def purpose(self, m: Heist) -> str:
        return f"for the exploding {self.face}s"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        hand = hand_of(m)
        hand.dice = plus(hand.dice, outcome)
        m.tell("explode", face=self.face, faces=outcome)
        _explode(m, self.face, outcome.count(self.face))
