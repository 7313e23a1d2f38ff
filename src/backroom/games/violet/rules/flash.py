"""The Flash: burn a die for good, fire a trait, and roll, as a rule with no answer."""

from copy import copy

from backroom.engine import Ask, Auto, Interrupt, Move, move, plural_dice
from backroom.games.violet import words
from backroom.games.violet.rules import (
    bookkeeping,
    hands,
    house,
    objectives,
    orders,
    rolling,
    spending,
    windows,
)
from backroom.games.violet.state import HOUSE, Attack, Hand, Heist, Recent, Rogue, hand_of
from backroom.games.violet.traits import trait_at, trait_of

PASS = move("pass")


def start(m: Heist, rogue: Rogue, attack: Attack | None = None) -> None:
    s = m.state
    if s.hand:
        m.tell("set_aside", who=s.rogues[s.hand.rogue].name)
        m.push(Resume(s.hand))
        s.hand = None
    _burn(m, rogue)
    if answered := one_too_many(m, attack):
        m.tell("noticed")
    s.flashes += 1
    m.stack.append(Trigger(rogue.id, attack, answered))
    for mate in s.rogues.values():
        if "Romantic" in mate.traits:
            m.stack.append(Join(rogue.id))
            break


def one_too_many(m: Heist, attack: Attack | None) -> bool:
    """Whether the House would answer a Flash now. It spares a Crew in trouble (H12)."""
    s = m.state
    if s.flashes < m.options.free_flashes or s.bail or s.pressured():
        return False
    if attack and attack.source != HOUSE and not attack.crime:
        return False
    return objectives.mandatory_met(s) or any(map(s.can_act, s.living()))


class Resume(Auto[Heist], frozen=True, tag="resume"):
    """Holds the dice of an Action while a Flash cuts into it (ruling 56)."""

    hand: Hand

    def run(self, m: Heist) -> None:
        m.state.hand = copy(self.hand)  # copies of the match share this step


def set_aside(m: Heist) -> Hand | None:
    return next((step.hand for step in m.stack if isinstance(step, Resume)), None)


def _burn(m: Heist, rogue: Rogue) -> None:
    """Burn, trigger, then roll the new pool (ruling 55)."""
    rogue.pool, rogue.owed, rogue.borrowed, rogue.started = rogue.next_slot, 0, 0, True
    m.tell("flash", who=rogue.name, pool=rogue.pool, trait=trait_at(m, rogue, rogue.pool).name)


class Join(words.Worded, Ask[Heist], frozen=True, tag="join"):
    """A Romantic may Flash along. Their dice are rolled first, and then lent."""

    flasher: str
    passed: tuple[str, ...] = ()

    labels = {"pass": "Stay out of it", "join": "Flash along as {0}"}

    small_kind = orders.ROMANTIC

    def _romantics(self, m: Heist) -> list[Rogue]:
        return [
            rogue
            for rogue in m.state.rogues.values()
            if "Romantic" in rogue.traits
            and rogue.alive
            and rogue.id != self.flasher
            and trait_at(m, rogue, rogue.next_slot).joins
        ]

    def seats(self, m: Heist) -> tuple[str, ...]:
        return tuple({r.seat: None for r in self._romantics(m) if r.seat not in self.passed})

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [PASS, *(move("join", r.id) for r in self._romantics(m) if r.seat == seat)]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move == PASS:
            m.push(Join(self.flasher, (*self.passed, seat)))
            return
        rogue = m.state.rogues[move.args[0]]
        _burn(m, rogue)
        m.state.hand = Hand(rogue.id, rogue.pool, flash=True, slot=rogue.pool, lending=True)
        m.push(rolling.RollDice())

    def continues(self, earlier: object) -> bool:
        return isinstance(earlier, Join)

    def interrupt(self, m: Heist, seat: str) -> Interrupt:
        return Interrupt(PASS, urgent=True)

    def prompt(self, m: Heist, seat: str) -> str:
        return f"{words.name_of(m, self.flasher)} Flashes. Will you Flash along, as a Romantic?"

    def waiting_prompt(self, m: Heist) -> str:
        return f"{words.asked(m)} may Flash along with {words.name_of(m, self.flasher)}."


class Trigger(Auto[Heist], frozen=True, tag="trigger"):
    rogue: str
    attack: Attack | None
    answered: bool = False

    def run(self, m: Heist) -> None:
        s = m.state
        pool, lender = s.rogues[self.rogue].pool, s.hand
        s.hand = hand = Hand(self.rogue, pool, flash=True, slot=pool, attack=self.attack)
        hand.answered, hand.readying = self.answered, True
        if lender:
            hand.partner, hand.lent = lender.rogue, lender.dice
        m.stack.append(ReadyFlash())
        trait_of(m, hand).trigger(m, hand)
        bookkeeping.note(m, "flash_begins", self.rogue)


class ReadyFlash(Auto[Heist], frozen=True, tag="ready_flash"):
    """The trait has fired, and any effects of the pack are over."""

    def run(self, m: Heist) -> None:
        hand = hand_of(m)
        hands.tell_dice(m)
        m.state.recent, hand.readying = Recent(), False
        spending.take_stock(m, hand, trait_of(m, hand))
        m.push(Prime(), Throw(), EndFlash())


class Prime(words.Worded, Ask[Heist], frozen=True, tag="prime"):
    """What a trait asks before the roll."""

    small_kind = orders.DEFENCE
    follows_up = True

    def seats(self, m: Heist) -> tuple[str, ...]:
        seat = m.state.rogues[hand_of(m).rogue].seat
        return (seat,) if self.moves(m, seat) else ()

    def moves(self, m: Heist, seat: str) -> list[Move]:
        hand = hand_of(m)
        return trait_of(m, hand).offers(m, hand)

    def play(self, m: Heist, seat: str, move: Move) -> None:
        hand = hand_of(m)
        trait = trait_of(m, hand)
        if move.verb != "roll" and trait.take(m, hand, move):
            m.push(self)
        spending.take_stock(m, hand, trait)

    def prompt(self, m: Heist, seat: str) -> str:
        trait = trait_of(m, hand_of(m))
        return f"{trait.name}: {trait.text}"

    def label(self, m: Heist, seat: str, move: Move) -> str:
        if move.verb == "roll":
            return f"Roll {plural_dice(hand_of(m).count)}"
        return words.label(m, trait_of(m, hand_of(m)).labels, move)


class Throw(Auto[Heist], frozen=True, tag="throw"):
    def run(self, m: Heist) -> None:
        hand = hand_of(m)
        if instead := trait_of(m, hand).instead_of_rolling(m, hand):
            m.push(instead, spending.Spend())
        else:
            m.stack.append(rolling.RollDice() if hand.count else spending.Spend())


class EndFlash(Auto[Heist], frozen=True, tag="end_flash"):
    def run(self, m: Heist) -> None:
        s, hand = m.state, hand_of(m)
        trait, rogue = trait_of(m, hand), s.rogues[hand.rogue]
        if hand.slot:
            bookkeeping.note(m, "flash_ends", rogue.id)
        s.hand = None
        if follow_up := trait.finish(m, hand):  # burns nothing and has no trait (H9)
            s.hand = Hand(rogue.id, follow_up, flash=True, answered=hand.answered)
            s.recent = Recent()
            m.tell("follow_up", who=rogue.name, dice=follow_up)
            m.push(rolling.RollDice(), self)
            return
        objectives.settle(m)
        underneath = m.step
        if spending.house_answers(m, hand):
            house.answer_flash(m, hand)
        if s.threats and (s.turn or underneath == windows.Window("closing")):
            m.push(windows.Window("flash_over", (rogue.seat,)))
