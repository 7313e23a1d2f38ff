"""Judging a score's own effects by trying them on a copy, and counting the change in segments."""

from collections.abc import Hashable, Sequence
from math import fsum

from backroom.engine import Move, grammar
from backroom.engine.grammar import Scope
from backroom.games.blades.bots import costs
from backroom.games.blades.content.rule_types import Effects
from backroom.games.blades.content.score import RESULT_NUMBERS
from backroom.games.blades.dice import total
from backroom.games.blades.rules import approaches, bookkeeping, terms, triggers
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.state import GOAL, Attempt, BladesMatch
from backroom.games.blades.state.campaign import score_of

DIE = 0.7  # one more on an action roll
OPENING = 1.5  # a secret approach that is known
CLOSED = 1.0  # an action that is lost at this obstacle


def value(m: BladesMatch) -> float:
    """What the position is worth to the crew. Only differences mean anything."""
    s, goal = m.state, m.state.clocks[GOAL]
    parts = [goal.ticks + goal.full, DIE * total(s.memory.dice), OPENING * len(s.memory.revealed)]
    parts += [-costs.marked_cost(m, key) for key in score_of(m).clock_by_key]
    parts += [-_wear(m, seat) for seat in s.sheets]
    if s.pressed or s.locks:
        stuck = not goal.full and not approaches.open_approaches(m)
        parts += [-DIE * len(s.pressed), -CLOSED * len(s.locks), -costs.DOOM * stuck]
    if crew := s.crew_sheet:
        parts.append(-costs.HEAT_POINT * (crew.heat + standing.MOST_HEAT * crew.wanted))
    # Where a `go` leads is part of the script. To be forced from an obstacle is usually bad.
    return fsum([*parts, -costs.DOOM * (s.memory.bound is not None and not goal.full)])


def _wear(m: BladesMatch, seat: str) -> float:
    sheet, boxes = m.state.sheets[seat], bookkeeping.stress_boxes(m, seat)
    if not sheet.active:
        return 2 * costs.DEATH
    trauma = costs.TRAUMA + costs.boxes_cost(0, boxes, boxes)  # it also clears the track
    harm = 2 * costs.HARM * sum(each.level for each in sheet.harm)
    stress = costs.boxes_cost(0, sheet.stress, boxes)
    return stress + trauma * len(sheet.traumas) + harm - costs.COIN * sheet.coin


def answer(m: BladesMatch, seat: str, moves: Sequence[Move]) -> Move:
    """To a question of the grammar. Any other that it leads to is the naming of a trauma."""
    if not isinstance(m.step, grammar.Question):
        return moves[0]
    return grammar.best_answer(m, seat, moves, value, answer)


def worth(m: BladesMatch, seat: str, effects: Effects) -> float:
    return value(grammar.try_effects(m, Scope(seat, ""), effects, answer)) - value(m)


class Aftermath:
    """What the rules add to one scoundrel's attempts, for as long as the match does not change."""

    def __init__(self, m: BladesMatch, seat: str) -> None:
        self._m, self._seat = m, seat
        self._worths: dict[int, float] = {}

    def worth(self, attempt: Attempt, chances: Sequence[float]) -> float:
        m, found = self._m, []
        for each in triggers.after(m, attempt):
            rule = each.rule
            if each.number not in self._worths:
                due = (terms.GRAMMAR.times(m, str(each.number)) + 1) % rule.every == 0
                due = due and grammar.holds(m, Scope(self._seat, ""), rule)
                self._worths[each.number] = worth(m, self._seat, rule.effects) if due else 0
            results = [chances[n] for name, n in RESULT_NUMBERS.items() if name in rule.results]
            rolls = bool(attempt.call and attempt.call.danger)
            found.append(self._worths[each.number] * (fsum(results) * rolls if results else 1))
        return fsum(found)


def position(m: BladesMatch) -> Hashable:
    """All that a rule can read or change, beside the clocks."""
    s, crew = m.state, m.state.crew_sheet
    sheets = [
        (x.stress, bookkeeping.stress_boxes(m, seat), x.coin, x.harm, x.traumas, x.fate)
        for seat, x in s.sheets.items()
    ]
    heat = crew and (crew.heat, crew.wanted)
    return s.memory, s.route, s.out, s.pressed, s.setback, heat, *sheets
