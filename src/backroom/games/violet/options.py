"""The three readings of the rulebook, and the options that they set (docs/games/violet.md)."""

from typing import Literal

from backroom import engine
from backroom.engine import Choice, Field, Values

REROLL_LIMIT = 200  # dice in one roll (house rule H1)


class Options(engine.Options, frozen=True, kw_only=True):
    reading: Literal["main", "example", "condensed"] = "main"
    weakened_threat: Literal["original", "current"] = "original"
    bail_dice: Literal["own", "any"] = "own"
    pressure_blocks: Literal["everyone", "victim"] = "everyone"
    stake_timing: Literal["after_house", "at_once"] = "after_house"
    weakening: Literal["per_crime", "per_die"] = "per_crime"
    sneaky: Literal["one", "all"] = "one"
    last_crime: Literal["safe", "fatal"] = "safe"
    remainder: Literal["attack", "threats_only"] = "attack"
    reroll_limit: int = REROLL_LIMIT


READINGS: dict[str, Values] = {
    "main": {},
    "example": {
        "weakened_threat": "current",
        "bail_dice": "any",
        "pressure_blocks": "victim",
        "stake_timing": "at_once",
    },
    "condensed": {
        "weakening": "per_die",
        "sneaky": "all",
        "last_crime": "fatal",
        "remainder": "threats_only",
    },
}


def resolve(values: Values) -> Options:
    """An option that is set alone wins over its reading."""
    chosen = {name: value for name, value in values.items() if value is not None}
    return Options(**READINGS[values["reading"]] | chosen)


def _either(name: str, label: str, **choices: str) -> Field:
    listed = tuple(Choice(value, text) for value, text in choices.items())
    return Field(name, label, "choice", choices=listed, optional=True)


FIELDS = (
    Field(
        "reading",
        "Reading of the rulebook",
        "choice",
        help="The rulebook disagrees with itself. A reading settles the options that you leave.",
        choices=(
            Choice("main", "Main text"),
            Choice("example", "Example of Play", "Kinder to the Crew."),
            Choice(
                "condensed", "Condensed Rules", "Threats are deadlier, and easier to wear down."
            ),
        ),
        default="main",
    ),
    _either(
        "weakened_threat",
        "To destroy a weakened Threat",
        original="Match the set it began with",
        current="Match what is left of it",
    ),
    _either("bail_dice", "In the Bail, 6s and 1s work on", own="Your own Crimes", any="Any Crime"),
    _either(
        "pressure_blocks",
        "Pressure stops staking by",
        everyone="The whole Crew",
        victim="The Pressured Rogue",
    ),
    _either(
        "stake_timing",
        "A new Crime is staked",
        after_house="After the House's turn",
        at_once="At once",
    ),
    _either(
        "weakening",
        "Weakening a Threat by one costs",
        per_crime="A whole Crime",
        per_die="One die of a Crime",
    ),
    _either("sneaky", "Sneaky weakens", one="One Threat of the same face", all="Every Threat"),
    _either(
        "last_crime",
        "When a Threat takes your last Crime",
        safe="It needs another set to kill you",
        fatal="You die at once",
    ),
    _either(
        "remainder",
        "The House uses leftover dice",
        attack="For anything",
        threats_only="Only to make Threats",
    ),
    Field(
        "reroll_limit",
        "Rerolled dice in one roll",
        "number",
        help="6 makes a good house rule.",
        high=REROLL_LIMIT,
        default=REROLL_LIMIT,
    ),
)
