"""How a Rogue's bot answers a pack's own questions: it tries each answer on a copy."""

from collections.abc import Sequence
from math import fsum

from backroom.engine import Move, grammar
from backroom.games.violet.bots import needs
from backroom.games.violet.content.scenario import count
from backroom.games.violet.rules import epilogue, objectives, triggers
from backroom.games.violet.state import Heist, Objective

# Worth is counted as in `needs`: in dice that a required Objective lacks.
_ROLLED_DIE, _POOL_DIE, _HOUSE_DIE, _ACTION, _PAYOUT_DIE = 0.6, 1.5, 0.25, 3.0, 2.0
_OPTIONAL, _LATER = 0.6, 0.7
_OVER = 1000.0


def answer(m: Heist, seat: str, moves: Sequence[Move]) -> Move:
    return grammar.best_answer(m, seat, moves, position, answer)


def route(m: Heist, seat: str, moves: Sequence[Move]) -> Move:
    """The way on which the Crew stands best once the next phase has begun. It rolls no dice."""

    def after(chosen: Move) -> float:
        trial = m.clone()
        trial.play(seat, chosen)
        while isinstance(trial.step, grammar.Question):
            asked = trial.waiting[0]
            trial.play(asked, answer(trial, asked, trial.moves(asked)))
        s = trial.state
        change = sum(triggers.action_dice(trial, x) - s.action_dice(x) for x in s.living())
        actions_each = needs.actions_left(trial) / max(1, len(s.living()))
        return position(trial) + _ROLLED_DIE * change * actions_each

    return max(moves, key=after)


def position(m: Heist) -> float:
    """How well the Crew stands. Only differences mean anything, and a mark counts for nothing."""
    s = m.state
    if s.ending:
        return _OVER if s.ending.escaped else -_OVER
    held = s.payout.width if s.payout else 0
    parts = [
        _ROLLED_DIE * s.hand.count if s.hand else 0.0,
        _ACTION * (needs.actions_left(m) + s.actions_ahead),
        -_HOUSE_DIE * s.house_pool,
        -_PAYOUT_DIE * max(0, epilogue.payout_needed(m) - held) + 0.1 * held,
        *(_POOL_DIE * x.pool + 0.2 * len(x.bonuses) for x in s.living()),
        *(-1.0 - 0.6 * s.pressure_on(x) for x in s.pressured()),
        *(-0.5 - (1.0 if s.bail else 0.5) * x.set.width for x in s.threats.values()),
    ]
    return fsum([*parts, -float(len(s.crimes))] if s.bail else [*parts, *_job(m)])


def _job(m: Heist) -> list[float]:
    s, living = m.state, m.state.living()
    sets = [crime.set for crime in s.crimes.values()]

    def lack(each: Objective) -> float:
        short = 0 if each.id in s.done else max(0, each.need - objectives.worth(each, sets))
        return short * (_OPTIONAL if each.optional else 1.0)

    parts = [0.35 * dice.width - 0.5 for dice in sets]
    parts += [-1.0 for rogue in living if not s.crimes_of(rogue.id)]
    parts += [] if s.between_phases else [-lack(each) for each in s.objectives]
    for phase in m.pack.usual_path[s.phase]:
        parts += [-_LATER * lack(x) for x in objectives.of_phase(m, phase, len(living))]
        parts.append(_LATER * _ACTION * count(m.pack.phases[phase].actions).total(len(living)))
    return parts
