"""What the moves of the crew's sheet are worth to a bot."""

from math import fsum

from backroom.engine import Move
from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.dice import total
from backroom.games.blades.rules.crew import advances, bonuses, errands, history, prison, treasury
from backroom.games.blades.rules.crew.decisions import LATER, SKIP, Decision
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.rules.crew.upgrades import MarkBoxes
from backroom.games.blades.state import BladesMatch

# Gifts that help a scoundrel through the next score. Any other is worth 0.5.
_GIFTS = {"action-dot": 3, "stress-boxes": 2, "dice": 1.5, "load": 1, "heat": 1, "training": 1}


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else."""
    step = m.step
    if isinstance(step, errands.Send):
        rolls = move.verb == "send" and move != errands.STAY
        return 5 + total(step.pool(m, move)) + (move == "send 1") / 2 if rolls else 0
    if isinstance(step, prison.Serve):
        return 1 if move == prison.SERVE else 0 if move.verb == bonuses.USE else -1
    if not isinstance(step, Decision):
        return None
    if move in (SKIP, LATER):
        return -1
    match step:
        case advances.Review(answers=answers):
            derived = dict(enumerate(advances.derived_answers(m)))
            return -abs(int(move.args[0]) - derived.get(len(answers), 0)) / 4
        case history.NameFaction(role="grounds"):
            return move.args[0] in history.local(m)
        case history.Terms(role=role):  # a coin goes where it keeps a faction from ill will
            return move.args[0] == (role != "helped")
        case history.Intensity():
            return move.args[0] == 1
        case treasury.Surplus():
            return move == treasury.PURSES
    if move.verb == "crew-own":
        return -0.5
    option = next(each for each in step.options(m) if each.move == move)
    found = _ability_worth(option.ability) if option.ability else 0.0
    if isinstance(step, MarkBoxes) and move.verb == "crew-upgrade":
        started = any(each == option.ability for each, _ in crew_of(m).part_paid)
        return found + 1 if started else found / getattr(option.ability, "boxes", 1)
    return found


def _ability_worth(ability: Ability) -> float:
    return fsum(map(_grant_worth, ability.grants))


def _grant_worth(grant: Grant) -> float:
    """One that hangs on someone's word, or on a cohort or a prison, seldom comes up."""
    seldom = grant.when or grant.to in (("cohort",), ("incarceration",))
    return 0.25 if seldom else _GIFTS.get(grant.gives, 0.5)
