"""A Rogue's roll and rerolls. Each rerolled die gives the House one (ruling 5)."""

from functools import lru_cache
from itertools import compress

from backroom.engine import Ask, Chance, Move, Outcome, Roll, move, plural_dice
from backroom.games.violet import words
from backroom.games.violet.rules import hands, orders, sacrifices, spending, windows
from backroom.games.violet.sets import FACES, NO_DICE, plus, without
from backroom.games.violet.state import Hand, Heist, hand_of
from backroom.games.violet.traits import trait_of

KEEP, ROLL = move("keep"), move("roll")
PICKS = [move("reroll", face) for face in (0, *FACES)]  # lined up with a hand's counts


def _roll(m: Heist, dice: int) -> Roll:
    return Roll(dice, m.state.rogues[hand_of(m).rogue].seat)


def _pay_for_rerolls(m: Heist, hand: Hand, dice: int) -> int:
    cost = 0 if trait_of(m, hand).free_rerolls else dice
    hand.rerolls += dice
    m.state.house_pool += cost
    return cost


def _roll_label(m: Heist) -> str:
    hand = hand_of(m)
    cost = "free" if trait_of(m, hand).free_rerolls else f"the House gains {len(hand.picked)}"
    return f"Reroll {plural_dice(len(hand.picked))} ({cost})"


class RollDice(Chance[Heist], frozen=True, tag="roll_dice"):
    def question(self, m: Heist) -> Roll:
        return _roll(m, hand_of(m).count)

    def purpose(self, m: Heist) -> str:
        return f"for {m.state.rogues[hand_of(m).rogue].name}"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        hand = hand_of(m)
        hand.dice = plus(NO_DICE, outcome)
        m.tell("roll", who=m.state.rogues[hand.rogue].name, faces=outcome)
        m.stack.append(Reroll())


class Reroll(words.Worded, Ask[Heist], frozen=True, tag="reroll"):
    """Pick dice and roll them again, or start to spend, which ends the rerolls."""

    labels = {
        "reroll": "Pick a {0} to reroll",
        "roll": _roll_label,
        "until": "Reroll it until it shows {0}",
        "keep": "Keep this roll",
    }

    small_kind = orders.DEFENCE
    follows_up = True

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (m.state.rogues[hand_of(m).rogue].seat,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        hand = hand_of(m)
        more = hands.rerolls_left(m, hand) > 0
        picks = compress(PICKS, hand.dice) if more else ()
        if hand.picked:
            chases = _chases(hand.picked[0]) if len(hand.picked) == 1 else ()
            return [ROLL, *picks, *chases]
        trait = trait_of(m, hand)
        if hand.lending or trait.needs_keep:
            return [KEEP, *picks]
        found = spending.moves(m, seat, hand, trait, True)
        found += picks
        return found

    def play(self, m: Heist, seat: str, move: Move) -> None:
        hand = hand_of(m)
        match move.verb:
            case "reroll":
                hand.dice = without(hand.dice, move.args[0], 1)
                hand.picked += move.args
                m.stack.append(self)
            case "roll":
                m.stack.append(RollAgain())
            case "until":
                m.stack.append(Chase(move.args[0]))
            case "keep":
                if not hand.lending:
                    m.push(spending.Spend())
                    trait_of(m, hand).after_rerolls(m, hand)
            case "flash" | "finish":
                m.push(self)
                windows.play_free(m, seat, move)
            case verb if hand.flash and verb in sacrifices.VERBS:
                spending.sacrifice(m, hand, move)
                spending.take_stock(m, hand, trait_of(m, hand))
                m.push(self)
            case _:
                spending.play(m, hand, move, True)

    def is_routine(self, m: Heist, seat: str, move: Move) -> bool:
        return move == "finish"

    def prompt(self, m: Heist, seat: str) -> str:
        hand = hand_of(m)
        more = hands.rerolls_left(m, hand) > 0
        if hand.picked:
            return f"Roll the dice that you picked{', or pick more' * more}."
        if hand.lending or trait_of(m, hand).needs_keep:
            return "Pick dice to reroll, or keep this roll." if more else "No rerolls are left."
        return spending.prompt(m, rerolling=more)

    def label(self, m: Heist, seat: str, move: Move) -> str:
        return spending.label(m, move, self.labels)

    def why_not(self, m: Heist, seat: str, text: str) -> str | None:
        hand, tried = hand_of(m), words.read(m, text)
        if tried.verb == "reroll":
            if hands.rerolls_left(m, hand) <= 0:
                limit, roll = hands.reroll_limit(m, hand), "Flash" if hand.flash else "roll"
                return f"This table allows {limit} rerolled dice in one {roll}."
            return "No loose die shows that face."
        if hand.picked:
            return "The dice that you picked must be rolled first."
        if (trait := trait_of(m, hand)).needs_keep and tried.verb != "roll":
            return f"With {trait.name}, keep the roll before you spend it."
        return spending.refusal(m, tried)


@lru_cache
def _chases(picked: int) -> tuple[Move, ...]:
    return tuple(move("until", face) for face in FACES if face != picked)


class RollAgain(Chance[Heist], frozen=True, tag="roll_again"):
    def question(self, m: Heist) -> Roll:
        return _roll(m, len(hand_of(m).picked))

    def purpose(self, m: Heist) -> str:
        return "for the reroll"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        hand = hand_of(m)
        cost = _pay_for_rerolls(m, hand, len(outcome))
        who = m.state.rogues[hand.rogue].name
        m.tell("reroll", who=who, picked=hand.picked, faces=outcome, cost=cost)
        hand.dice, hand.picked = plus(hand.dice, outcome), ()
        m.stack.append(Reroll())


class Chase(Chance[Heist], frozen=True, tag="chase"):
    """Reroll the picked die until it shows `face`, or the limit is reached (H1)."""

    face: int
    tries: int = 1

    def question(self, m: Heist) -> Roll:
        return _roll(m, 1)

    def purpose(self, m: Heist) -> str:
        return f"for a {self.face}"

    def resolve(self, m: Heist, outcome: Outcome) -> None:
        hand = hand_of(m)
        if outcome[0] != self.face and hand.rerolls + self.tries < hands.reroll_limit(m, hand):
            m.stack.append(Chase(self.face, self.tries + 1))
            return
        cost = _pay_for_rerolls(m, hand, self.tries)
        who = m.state.rogues[hand.rogue].name
        m.tell("chase", who=who, picked=hand.picked, faces=outcome, tries=self.tries, cost=cost)
        hand.dice, hand.picked = plus(hand.dice, outcome), ()
        m.stack.append(Reroll())
