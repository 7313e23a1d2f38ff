"""A scenario's two traits, built from the effects that its pack lists."""

from backroom.engine import Chance, Outcome, Roll
from backroom.games.violet.content.scenario import ScenarioTrait
from backroom.games.violet.rules import bookkeeping, sacrifices
from backroom.games.violet.sets import WIDEST, plus
from backroom.games.violet.state import Attack, Hand, Heist, hand_of
from backroom.games.violet.traits.trait import Trait

MOST_EXPLODED = 30  # dice in the hand (house rule H2)


def borrowable(m: Heist) -> int:
    """How many of the House's dice a trait would borrow now (house rule H10)."""
    return min(m.state.house_pool, m.options.borrow_limit - m.state.lent)


class Written(Trait):
    def __init__(self, written: ScenarioTrait) -> None:
        self.written = written
        self.name, self.text = written.name, written.text
        self.free_rerolls, self.uses_every_die = written.free_rerolls, written.uses_every_die
        self.needs_keep = written.explodes is not None

    def answers(self, m: Heist, attack: Attack) -> bool:
        if attack.crime is None or m.state.bail:
            return False
        wider = m.state.crimes[attack.crime].set.width + self.written.widens_crimes
        return min(WIDEST, wider) > attack.set.width

    def trigger(self, m: Heist, hand: Hand) -> None:
        s, written = m.state, self.written
        own = s.crimes_of(hand.rogue)
        borrowed = borrowable(m) if written.borrows_house_dice else 0
        s.lent += borrowed
        self.add_dice(m, hand, written.extra_dice + written.dice_per_crime * len(own) + borrowed)
        for crime in own if written.widens_crimes else ():
            if crime.set.width < WIDEST:
                bookkeeping.resize_crime(
                    m, crime, min(WIDEST, crime.set.width + written.widens_crimes)
                )
                self.say(m, hand, "extend", crime=s.crimes[crime.id])
        for threat in list(s.threats.values()) if written.weakens_threats else ():
            sacrifices.weaken(m, threat, written.weakens_threats, s.rogues[hand.rogue])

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
