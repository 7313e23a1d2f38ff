"""The book's traits that the grammar can say. They are written, and act, as a pack's are."""

from backroom.games.violet.content.effects import MOST, Count, Effect, Quantity
from backroom.games.violet.content.scenario import ScenarioTrait


def _a_die_for_each(name: str, per: Quantity, text: str) -> ScenarioTrait:
    return ScenarioTrait(name, text, effects=(Effect(do="dice", per=Count(count=per), most=MOST),))


TRAITS = (
    _a_die_for_each(
        "Competitive", "widest_threat", "Roll extra dice: as many as the strongest Threat has."
    ),
    _a_die_for_each(
        "Greedy",
        "payout_gain",
        "If the latest Action widened the Payout, roll a die more for each die it gained.",
    ),
    ScenarioTrait("Meticulous", "Rerolls in this Flash give the House nothing.", free_rerolls=True),
    _a_die_for_each(
        "Optimist",
        "destroyed_threat",
        "Flash straight after a Threat is destroyed, and roll its dice too.",
    ),
    _a_die_for_each(
        "Pessimist",
        "striking_threat",
        "Flash after a Threat has destroyed a Crime, and roll that Threat's dice too.",
    ),
    _a_die_for_each(
        "Thrill-Seeker",
        "wider_threats",
        "Roll a die more for each Threat that has more dice than your pool.",
    ),
)
