"""Flashbacks: a player asks, the GM names the price, and the player pays it or lets it go."""

from typing import Literal

import msgspec

from backroom.engine import Ask, Auto, Move, move
from backroom.games.blades import words
from backroom.games.blades.rules import attempts, bookkeeping
from backroom.games.blades.rules.downtime import activities
from backroom.games.blades.rules.quick import QuickRoll
from backroom.games.blades.state import GM, Attempt, BladesMatch, name_of

Then = Literal["action", "fortune", "nothing", "activity"]

RULE_OUT, DROP = move("rule-out"), move("drop")
ACCEPT, ACTIVITY = move("accept"), move("price", 0, "activity")
USUAL_STRESS = (0, 1, 2)
THEN: dict[Then, str] = {
    "action": "an action roll",
    "fortune": "a fortune roll",
    "nothing": "no roll",
    "activity": "a downtime activity",
}


class Terms(msgspec.Struct, frozen=True, gc=False):
    """A downtime activity costs a coin or a rep, and no stress."""

    stress: int
    then: Then
    dice: int = 1  # of a fortune roll

    @property
    def text(self) -> str:
        if self.then == "activity":
            return "1 coin or 1 rep, for a downtime activity"
        dice = f" with {words.dice(self.dice)}" * (self.then == "fortune")
        return f"{self.stress or 'no'} stress, and {THEN[self.then]}{dice}"


def ask(m: BladesMatch, seat: str, what: str) -> None:
    m.state.beats += 1
    m.tell("flashback", seat=seat, who=name_of(m, seat), what=what)
    m.push(Price(seat, what))


def in_the_past(m: BladesMatch) -> bool:
    return any(isinstance(step, Return) for step in m.stack)


def name_price(m: BladesMatch, asked: "Price", terms: Terms) -> None:
    m.tell("flashback_price", terms=terms.text)
    m.push(Pay(asked.seat, asked.what, terms))


class Price(Ask[BladesMatch], frozen=True, tag="flashback_price"):
    seat: str
    what: str

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,) if m.state.able(self.seat) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        found = [move("price", n, x) for n in USUAL_STRESS for x in THEN if x != "activity"]
        return [*found, *[ACTIVITY] * bool(m.state.crew_sheet), RULE_OUT]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == RULE_OUT:
            m.tell("flashback_refused")
        else:
            name_price(m, self, Terms(*move.args))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        wish = f"{name_of(m, self.seat)} calls for a flashback" + f": {self.what}" * bool(self.what)
        return f"{words.sentence(wish)} What does it cost?"

    waiting_prompt = words.waiting_to("price the flashback")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return "Rule it out" if move == RULE_OUT else Terms(*move.args).text.capitalize()

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return "Only a crew has downtime activities." if text == ACTIVITY else None


class Pay(Ask[BladesMatch], frozen=True, tag="flashback_pay"):
    """The GM may drop it for a player who does not answer."""

    seat: str
    what: str
    terms: Terms

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.seat, GM) if m.state.able(self.seat) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [DROP]
        if self.terms.then == "action":
            return [*(move("act", key) for key in m.pack.action_by_key), DROP]
        if self.terms.then == "activity" and not activities.can_flash_back(m, seat):
            return [DROP]
        return [ACCEPT, DROP]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == DROP:
            m.tell("flashback_dropped", who=name_of(m, seat))
            return
        m.tell("flashback_taken", who=name_of(m, seat))
        m.push(Return())
        if move.verb == "act":
            attempts.begin(m, Attempt(seat, "act", move.args[0], self.what))
        elif self.terms.then == "activity":
            m.push(*activities.flashback_steps(m, seat))
        elif self.terms.then == "fortune":
            m.push(QuickRoll(seat, (("Dice", self.terms.dice),), self.what or "the flashback"))
        bookkeeping.mark_stress(m, seat, self.terms.stress, "flashback")

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return self.waiting_prompt(m)
        how = "Choose the action, or drop it." if self.terms.then == "action" else "Do you take it?"
        return f"The flashback costs {self.terms.text}. {how}"

    waiting_prompt = words.waiting_to("take the flashback or drop it")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == DROP:
            return "Drop the flashback"
        if self.terms.then == "activity":
            return "Choose the activity"
        price = words.stress(m, seat, self.terms.stress) if self.terms.stress else "no stress"
        if move == ACCEPT:
            return f"Take it, for {price}"
        dots = m.state.sheets[seat].actions.get(move.args[0], 0)
        return f"{m.pack.action_by_key[move.args[0]].name} {dots}, for {price}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text == ACCEPT and self.terms.then == "activity":
            return "That takes 1 coin or 1 rep, which you must have."
        return None


class Return(Auto[BladesMatch], frozen=True, tag="flashback_return"):
    """Lies beneath a flashback's roll, and so marks it as no action of the present."""

    def run(self, m: BladesMatch) -> None:
        pass
