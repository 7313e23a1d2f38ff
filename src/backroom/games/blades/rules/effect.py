"""A success has its effect: segments on a clock, an answer, or a set-up for the others."""

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Move, Outcome, Roll, move
from backroom.games.blades import words
from backroom.games.blades.dice import (
    EFFECT_LEVELS,
    LEVELS,
    SEGMENTS,
    TICKS,
    Part,
    clamp,
    result_of,
    shifted,
    to_roll,
)
from backroom.games.blades.rules import attempts, bookkeeping, information, pools, prepare
from backroom.games.blades.state import BladesMatch, attempt_of, call_of, name_of


class Succeed(Auto[BladesMatch], frozen=True, tag="succeed"):
    shifts: tuple[Part, ...] = ()

    def run(self, m: BladesMatch) -> None:
        attempt = attempt_of(m)
        if attempt.marked:  # before the GM overruled the roll
            return
        if not m.options.srd:
            roll(m, self.shifts)
            return
        level = clamp(attempt.level + pools.total(self.shifts), 0, len(TICKS) - 1)
        if attempt.purpose == "setup":
            m.push(SetUp())
        elif attempt.purpose == "gather":
            information.learn(m, min(level, len(LEVELS) - 1))
        else:
            _mark(m, EFFECT_LEVELS[level], TICKS[level])


def roll(m: BladesMatch, shifts: tuple[Part, ...], revision: int = 0) -> None:
    """The quick-start effect roll, unless scale leaves nothing to roll for (B19)."""
    attempt, edge = attempt_of(m), call_of(m).edge
    if (level := pools.outclassed(m, edge)) is None:
        shifts += tuple(pools.scale_shifts(m, edge))
        m.push(prepare.Prepare(attempt.seat, "effect", shifts, revision=revision))
    else:
        attempts.commit(m)
        m.tell("outclassed", who=name_of(m, attempt.seat), level=level)
        _take_effect(m, level, fixed=True)


class EffectRoll(Chance[BladesMatch], frozen=True, tag="effect_roll"):
    """Also the final edition's fortune roll for information, which reads the same way."""

    pool: tuple[Part, ...]
    shifts: tuple[Part, ...]

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.pool)), attempt_of(m).seat)

    def purpose(self, m: BladesMatch) -> str:
        return "for fortune" if m.options.srd else "for the effect"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        seat, result = attempt_of(m).seat, result_of(outcome, pools.total(self.pool))
        m.tell(
            "fortune_roll" if m.options.srd else "effect_roll",
            seat=seat,
            who=name_of(m, seat),
            pool=self.pool,
            faces=outcome,
            result=result,
            shifts=self.shifts,
        )
        _take_effect(m, shifted(result, pools.total(self.shifts)))


def _take_effect(m: BladesMatch, level: int, *, fixed: bool = False) -> None:
    """Acting earns segments, and costs no stress (B4)."""
    if attempt_of(m).purpose == "gather":
        information.learn(m, level, fixed=fixed)
    else:
        _mark(m, LEVELS[level], SEGMENTS[level])


def _mark(m: BladesMatch, level: str, segments: int) -> None:
    s, attempt = m.state, attempt_of(m)
    m.tell("effect", who=name_of(m, attempt.seat), level=level, segments=segments)
    attempt.marked, attempt.ticks = True, bookkeeping.tick(m, call_of(m).clock, segments)
    if s.secrets.goal:
        hidden = bookkeeping.tick_hidden(m, s.secrets.goal, segments)
        s.secrets = replace(s.secrets, ticks=hidden)


def unmark(m: BladesMatch) -> None:
    """Take back the segments of a roll that the GM overrules, so that it can mark anew (B32)."""
    s, attempt = m.state, attempt_of(m)
    bookkeeping.tick(m, call_of(m).clock, -attempt.ticks)
    bookkeeping.tick_hidden(m, s.secrets.goal, -s.secrets.ticks)
    attempt.marked, attempt.ticks, s.secrets = False, 0, replace(s.secrets, ticks=0)


class SetUp(Ask[BladesMatch], frozen=True, tag="set_up"):
    """Whoever set it up chooses what those who follow through get (S7)."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (attempt_of(m).seat,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("give", "effect"), move("give", "position")]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        m.state.setup = move.args[0]
        m.tell("set_up", who=name_of(m, seat), benefit=move.args[0])

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "The set-up works. What do those who follow through get?"

    waiting_prompt = words.waiting_to("choose")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return "+1 effect level" if move == "give effect" else "A better position"
