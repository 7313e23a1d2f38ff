"""What a follower's own abilities are worth, and special armor that spares a teammate."""

from backroom.engine import Move
from backroom.games.blades.bots import costs, rolls
from backroom.games.blades.rules import danger, prepare, teamwork, uses
from backroom.games.blades.state import BladesMatch


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    match m.step:
        case teamwork.Rally() as step if move != teamwork.REFUSE:
            return _following_worth(m, step, seat, move)
        case danger.Shield() as step if move.verb == "special":
            if costs.needs_judging(m, step.armor(m, move)):
                return rolls.NEVER
            return (
                costs.expected_cost(m, prepare.beneath(m, danger.Face).blow) - costs.SPECIAL_ARMOR
            )
    return None


def _following_worth(m: BladesMatch, step: teamwork.Rally, seat: str, move: Move) -> float:
    """Against staying out. To choose an ability is worth what joining with it would be."""
    before, after = prepare.beneath(m, prepare.Prepare), step.after(m, seat, move)
    if move.verb == "drop" or costs.needs_judging(
        m, uses.find(m, seat, before.extras, move.args[-1])
    ):
        return rolls.NEVER
    if move.verb == "use":
        after = after.having(group=(*after.extras.group, seat))
    roll = rolls.RollValue(m, before)
    return roll.changing(seat, after.extras) - roll.rolled(before.extras)
