"""Passes each question to the module that evaluates it. No choice depends on an earlier one."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move, grammar
from backroom.games.angels.bots import between_turns, rolls, trials, turn
from backroom.games.angels.bots.board_value import Evaluator
from backroom.games.angels.bots.surroundings import Skill
from backroom.games.angels.rules import (
    actions,
    aftermath,
    bag,
    decisions,
    muster,
    parts,
    track,
    turns,
)
from backroom.games.angels.state import AngelsMatch

SKILLS = {
    "easy": Skill(plans=False, wary=False, spends=False, noise=0.5),
    "normal": Skill(plans=True, wary=True, spends=True, noise=0.0),
}


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self._evaluator, self._rng = Evaluator(SKILLS[level]), rng

    def choose(self, m: AngelsMatch, seat: str, moves: Sequence[Move]) -> Move:
        evaluator, rng = self._evaluator, self._rng
        match m.step:
            case turns.Act():
                return turn.act(m, moves, evaluator, rng)
            case actions.Dice():
                return rolls.reroll(m, moves, evaluator)
            case actions.Assign():
                return rolls.assign(m, moves, evaluator)
            case actions.Commit(card=card):
                return turn.commit(m, card, moves, evaluator)
            case parts.Walk() as step:
                return turn.walk(m, step, moves, evaluator)
            case parts.Aim(index=index):
                return turn.aim(m, index, moves, evaluator)
            case parts.Lead() as step:
                return turn.lead(m, step, moves, evaluator)
            case bag.Luck() as step:
                return rolls.draw(m, step, moves, evaluator.skill)
            case track.PlaceWound():  # it leaves soonest, and leaves most room for the next
                return min(moves, key=lambda each: each.args[0])
            case turns.Who():
                return turn.who(m, moves, evaluator)
            case grammar.Question():
                return trials.answer(m, seat, moves)
            case muster.Muster():
                return between_turns.prepare(m, seat, moves)
            case decisions.Decide() as step:
                return between_turns.decide(m, step.decision(m), moves, rng)
            case aftermath.TakeScar():
                return between_turns.scar(m, moves)
            case aftermath.Regroup() if aftermath.REPEAT in moves:
                return aftermath.REPEAT
        return rng.choice(moves)  # any hero will do, and variety is welcome
