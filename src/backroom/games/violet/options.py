"""The three readings of the rulebook, and the options that they set (docs/games/violet.md)."""

from typing import Literal

from backroom import engine
from backroom.engine import Choice, Field, PackError, SetupError, Values
from backroom.games.violet.content import careers

REROLL_LIMIT = 200  # dice in one roll (house rule H1)
FLASH_REROLLS = 12  # the same in a Flash. The Example of Play's most is 5
BORROW_LIMIT = 18  # what Getaway Drive borrows in the Example of Play (house rule H10)
FREE_FLASHES = 2  # the most that the Example of Play takes in a row (house rule H12)
NO_LIMIT = 9999
SMALLEST_CREW = 3  # house rule H11
EXTRA_ROGUES, ANY_ROGUES = 2, 8  # house rule H20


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
    house_gain: Literal["own_miss", "all_miss"] = "own_miss"
    pressure_strikes: Literal["same_turn", "next_turn"] = "same_turn"
    payout_from: Literal["all_sets", "kept_sets"] = "all_sets"
    success: Literal["job_and_payout", "payout", "job"] = "job_and_payout"
    last_objective: Literal["chosen", "automatic"] = "chosen"
    promotion: Literal["stays", "leaves_play"] = "stays"
    flash_rerolls: int = FLASH_REROLLS
    borrow_limit: int = BORROW_LIMIT
    smallest_crew: int = SMALLEST_CREW
    free_flashes: int = FREE_FLASHES
    extra_rogues: int = EXTRA_ROGUES
    careers: str | None = None  # the text of a file of Rogues from earlier heists


# How a stored game that lacks these options was played.
FORMER: Values = {
    "house_gain": "all_miss",
    "pressure_strikes": "next_turn",
    "payout_from": "kept_sets",
    "success": "job",
    "last_objective": "automatic",
    "promotion": "leaves_play",
    "flash_rerolls": REROLL_LIMIT,
    "borrow_limit": NO_LIMIT,
    "smallest_crew": 1,
    "free_flashes": NO_LIMIT,
    "extra_rogues": ANY_ROGUES,
}

READINGS: dict[str, Values] = {
    "main": {},
    "example": {
        "weakened_threat": "current",
        "bail_dice": "any",
        "pressure_blocks": "victim",
        "stake_timing": "at_once",
        "house_gain": "all_miss",
        "pressure_strikes": "next_turn",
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
    if "careers" in chosen:
        try:
            chosen["careers"] = careers.as_text(careers.read(chosen["careers"]).rogues)
        except PackError as error:
            raise SetupError(str(error)) from None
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
    _either(
        "house_gain",
        "The House gains dice",
        own_miss="When it can destroy no Crime",
        all_miss="Only if its Threats destroy none either",
    ),
    _either(
        "pressure_strikes",
        "New Pressure first strikes",
        same_turn="In the turn that it lands",
        next_turn="In the turn after",
    ),
    _either(
        "payout_from",
        "The Payout is raised by",
        all_sets="Crimes, and every set of the House and its Threats",
        kept_sets="Only Crimes and new Threats",
    ),
    _either(
        "success",
        "To win, get away with",
        job_and_payout="The job done, and a Payout wider than the Crew",
        payout="A Payout wider than the Crew",
        job="The job done",
    ),
    _either(
        "last_objective",
        "Once the last Objective is met, the Bail begins",
        chosen="When the Crew chooses",
        automatic="At once",
    ),
    _either(
        "promotion",
        "A Crime that becomes a Rogue",
        stays="Stays with its owner",
        leaves_play="Leaves play",
    ),
    Field(
        "smallest_crew",
        "Smallest Crew",
        "number",
        help="With fewer players than this, each plays several Rogues.",
        low=1,
        high=8,
        default=SMALLEST_CREW,
    ),
    Field(
        "extra_rogues",
        "Extra Rogues that the Crew may recruit",
        "number",
        help="The book sets no limit, which lets a small Crew grow to eight when it suits.",
        high=ANY_ROGUES,
        default=EXTRA_ROGUES,
    ),
    Field(
        "flash_rerolls",
        "Rerolled dice in one Flash",
        "number",
        help="The book sets no limit, which lets a Flash choose its dice.",
        high=REROLL_LIMIT,
        default=FLASH_REROLLS,
    ),
    Field(
        "free_flashes",
        "Flashes in a row before the House answers one",
        "number",
        help="The book sets no limit, which lets a large Crew keep the House from ever rolling.",
        high=NO_LIMIT,
        default=FREE_FLASHES,
    ),
    Field(
        "borrow_limit",
        "Dice that may be borrowed from the House between its turns",
        "number",
        help="The book sets no limit, which lets one Flash do the whole job.",
        high=NO_LIMIT,
        default=BORROW_LIMIT,
    ),
    Field(
        "reroll_limit",
        "Rerolled dice in one roll",
        "number",
        high=REROLL_LIMIT,
        default=REROLL_LIMIT,
    ),
    Field(
        "careers",
        "Rogues from an earlier heist",
        "file",
        help="A career's file. Each player can also bring their own, when they choose a Rogue.",
        optional=True,
    ),
)
