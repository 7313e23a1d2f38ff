"""Gathering information: the answer is always true, and its level says how full it is."""

from backroom.engine import Ask, Move, as_key, move
from backroom.games.blades import words
from backroom.games.blades.dice import CRITICAL, LEVELS, SIX
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import BladesMatch, attempt_of, name_of, obstacle_of

REVEALING = SIX  # a complete answer opens an obstacle's secret approaches


def learn(m: BladesMatch, level: int, *, fixed: bool = False) -> None:
    attempt = attempt_of(m)
    attempt.answered = True
    coin = m.state.sheets[attempt.seat].coin
    if coin and level < CRITICAL and not fixed and not m.options.srd:
        m.push(Bribe(level))
    else:
        _answer(m, level)


class Bribe(Ask[BladesMatch], frozen=True, tag="bribe"):
    """One coin buys one level, once, after the roll (B22)."""

    level: int

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (attempt_of(m).seat,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("listen"), move("coin")] if m.state.sheets[seat].coin else [move("listen")]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == "coin":
            bookkeeping.spend_coin(m, seat, 1)
            m.tell("coin", who=name_of(m, seat))
        _answer(m, self.level + (move == "coin"))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        plain, bought = LEVELS[self.level : self.level + 2]
        return f"The answer will be {plain}. A coin would make it {bought}."

    waiting_prompt = words.waiting_to("choose")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == "coin":
            return f"Spend 1 coin to make it {LEVELS[self.level + 1]}"
        return f"Take the {LEVELS[self.level]} answer"


def _answer(m: BladesMatch, level: int) -> None:
    s, attempt = m.state, attempt_of(m)
    who = name_of(m, attempt.seat)
    if m.options.gm:
        m.tell("answer", who=who, level=level, text=None, srd=m.options.srd)
        return
    obstacle, knew = obstacle_of(m), knows_secrets(m)
    s.answers += ((attempt.number, level),)
    m.reveal()
    text = answer_text(m, attempt.number, level)
    m.tell("answer", who=who, level=level, text=text, srd=m.options.srd)
    if level >= REVEALING and not knew:
        for approach in obstacle.approaches:
            if approach.secret and as_key(approach.name) not in s.memory.revealed:
                m.tell("discovery", name=approach.name)


def answer_text(m: BladesMatch, number: int, level: int) -> str:
    text: str = getattr(obstacle_of(m).questions[number - 1].answers, LEVELS[level])
    return text


def knows_secrets(m: BladesMatch) -> bool:
    for _, level in m.state.answers:  # noqa: SIM110 - `any` takes three times as long
        if level >= REVEALING:
            return True
    return False
