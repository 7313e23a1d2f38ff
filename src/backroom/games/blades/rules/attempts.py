"""An attempt's life: begun, called by the GM or the score, perhaps abandoned, and finished."""

from msgspec.structs import replace

from backroom.engine import Auto
from backroom.games.blades.dice import ONE_TO_THREE
from backroom.games.blades.rules import (
    approaches,
    effect,
    gm,
    information,
    planning,
    prepare,
    scores,
    triggers,
)
from backroom.games.blades.state import Attempt, BladesMatch, Call, Lock, attempt_of, name_of
from backroom.games.blades.state.campaign import score_of


def take_up(m: BladesMatch, attempt: Attempt) -> None:
    s = m.state
    s.attempt = attempt
    attempt.pressed = attempt.seat in s.pressed
    if s.opening == attempt.seat:
        attempt.fixed = "controlled"


def begin(m: BladesMatch, attempt: Attempt) -> None:
    clear(m)
    if m.options.gm:
        m.state.secrets = replace(m.state.secrets, goal=None, danger=None, ticks=0)
    take_up(m, attempt)
    m.state.beats += 1
    m.tell(
        "attempt",
        seat=attempt.seat,
        who=name_of(m, attempt.seat),
        purpose=attempt.purpose,
        action=m.pack.action_by_key[attempt.action].name,
        goal=attempt.goal,
    )
    m.push(Finish())
    call(m)


def call(m: BladesMatch) -> None:
    """Get position and danger, for a first roll or a retry (B25)."""
    if m.options.gm:
        m.push(gm.Judge())
    else:
        proceed(m, approaches.call_for(m, attempt_of(m)))


def proceed(m: BladesMatch, called: Call, revision: int = 0) -> None:
    """With no danger there is no action roll, only the roll for information (B21)."""
    attempt = attempt_of(m)
    attempt.call, attempt.result = called, None
    if called.danger:
        m.push(prepare.Prepare(attempt.seat, "action", revision=revision))
    elif m.options.srd:
        m.push(prepare.Prepare(attempt.seat, "fortune", revision=revision))
    else:
        effect.roll(m, (), revision)


def commit(m: BladesMatch) -> None:
    """The first dice are thrown, which uses up an opening and a worse position."""
    s, attempt = m.state, attempt_of(m)
    if not attempt.rolled:
        if s.job:
            planning.note_action(m, attempt)
        attempt.rolled, s.opening = True, None
        if attempt.pressed and attempt.call and attempt.call.danger:
            s.pressed = tuple(seat for seat in s.pressed if seat != attempt.seat)


def obstacle_key(attempt: Attempt, clock: str | None) -> str | None:
    """What a lock is on: the goal's clock, or its words, or nothing that can be told apart."""
    return clock or (f"“{attempt.goal.lower()}”" if attempt.goal else None)


def abandon(m: BladesMatch, *, goal: bool) -> None:
    """An approach locks that action against that obstacle, and a goal the obstacle (B11)."""
    attempt = attempt_of(m)
    if key := obstacle_key(attempt, attempt.call.clock if attempt.call else None):
        words = obstacle_key(attempt, None) if m.options.gm else None
        add_lock(m, Lock(key, None if goal else attempt.action, words))


def add_lock(m: BladesMatch, lock: Lock) -> None:
    if lock not in m.state.locks:
        m.state.locks += (lock,)


def overtaken(m: BladesMatch) -> bool:
    """Whether a full clock or a rule is about to take the crew away from this obstacle."""
    return not m.options.gm and bool(m.state.memory.bound or scores.springing(m))


class Finish(Auto[BladesMatch], frozen=True, tag="finish"):
    def run(self, m: BladesMatch) -> None:
        attempt = attempt_of(m)
        if attempt.purpose == "gather" and attempt.rolled and not attempt.answered:
            m.push(self)
            information.learn(m, ONE_TO_THREE)  # even a failure gets a true answer (B21)
        else:
            clear(m)
            if m.options.gm and attempt.result is not None:
                m.state.ended = attempt
            elif score_of(m).every_rule and attempt.rolled and not m.options.gm:
                triggers.attempted(m, attempt)


def clear(m: BladesMatch) -> None:
    s = m.state
    s.attempt = s.ended = None
    if m.options.gm:
        s.bargains = ()


def reopen(m: BladesMatch, attempt: Attempt) -> None:
    """Put the attempt that has just ended in progress again, without the follow-up that it won."""
    s = m.state
    s.attempt, s.ended, s.opening = replace(attempt), None, None
    m.push(Finish())
