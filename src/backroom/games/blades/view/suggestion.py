"""The move that the page highlights, and whether the page may make it without asking.

Moves are weighed as the `normal` bot weighs them, from what is on the table and nothing else.
"""

from random import Random

from backroom.engine import Move, awaits_real_dice
from backroom.games.blades.bots import heuristic, job
from backroom.games.blades.rules import (
    action,
    bookkeeping,
    casting,
    danger,
    effect,
    gm,
    prepare,
    scores,
    setbacks,
    teamwork,
)
from backroom.games.blades.rules.information import Bribe
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.view import rolls

# What a move must gain, in segments of a clock, to be put before the plain one.
_TO_ADD, _TO_STAND_BACK = 0.25, 1.5
# These are a matter of taste or of the story, or turn on what the crew cannot know.
_OPEN = (bookkeeping.Trauma, scores.Fork, gm.Floor)
# The steps of an attempt, and those between attempts. A GM answers them by the story.
_OF_PLAY = (
    *(scores.Turn, gm.Judge, gm.Respite, casting.Cast, prepare.Prepare, action.Choose),
    *(teamwork.Favour, teamwork.Rally, teamwork.WhomToHelp, effect.SetUp, Bribe),
    *(danger.Price, danger.Face, danger.Shield),
)


def suggested(m: BladesMatch, seat: str) -> Move | None:
    step = m.step
    if seat == GM and isinstance(step, gm.Floor) and m.options.srd and not gm.spent(m):
        return job.floor_suggestion(m)
    if seat not in m.waiting or isinstance(step, _OPEN) or awaits_real_dice(m):
        return None
    if not isinstance(step, _OF_PLAY):
        return _best_of_any_step(m, seat)
    if seat == GM:
        return None
    if isinstance(step, casting.Cast | gm.Respite) and casting.uncast(m, seat):
        return None
    moves = m.moves(seat)
    if isinstance(step, prepare.Prepare):
        if step.needs_help(m):
            moves = [each for each in moves if each.verb == "ask" or each == "push on"]
        elif m.options.gm:  # what a die or a bargain is worth lies in the story
            return prepare.ROLL
    if isinstance(step, danger.Price) and _ends_the_score(m, seat, step.stress):
        return danger.ACCEPT
    best = heuristic.Heuristic("normal", Random(0)).choose
    chosen = best(m, seat, moves)
    if chosen == scores.WAIT:  # a person would sooner act than watch
        plain, margin = best(m, seat, [x for x in moves if x != chosen]), _TO_STAND_BACK
    elif chosen != prepare.ROLL and prepare.ROLL in moves:
        plain, margin = prepare.ROLL, _TO_ADD
    else:
        return chosen
    better, usual = heuristic.worths(m, seat, [chosen, plain])
    return chosen if better - usual >= margin else plain


def _best_of_any_step(m: BladesMatch, seat: str) -> Move | None:
    """None where every move is worth the same, or the step has the class variable `of_taste`."""
    moves = m.moves(seat)
    if len(moves) == 1:
        return moves[0]
    if getattr(m.step, "of_taste", False):
        return None
    worths = heuristic.worths(m, seat, moves)
    return moves[worths.index(max(worths))] if max(worths) > min(worths) else None


def _ends_the_score(m: BladesMatch, seat: str, stress: int) -> bool:
    return (
        bookkeeping.breaks(m, seat, stress)
        and rolls.holds_the_obstacle(m, seat)
        and setbacks.last_chance(m)
    )


def routine(m: BladesMatch, seat: str, suggestion: Move | None) -> bool:
    """Whether the suggestion is the only sensible answer.

    That is the only move, or a roll other than the action roll to which nothing is worth adding. A
    GM may always have something to say first, and real dice must be picked up anyway.
    """
    step = m.step
    if suggestion is None or m.options.gm or seat in m.real_dice:
        return False
    if isinstance(step, prepare.Prepare) and step.roll != "action":
        return suggestion == prepare.ROLL and step.extras == prepare.NOTHING
    in_a_roll = isinstance(step, prepare.Prepare | action.Choose | danger.Price | Bribe)
    return in_a_roll and len(m.moves(seat)) == 1
