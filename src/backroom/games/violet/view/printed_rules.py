"""The rules for a real table, where no program keeps the order of play."""

from backroom.engine import components as c
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.options import Options
from backroom.games.violet.view.guide import HOW_TO_PLAY, guide

_SETTING_UP = (
    "One of you is the House, whose pool starts at 0. The rest are the Crew: at least "
    "{crew} Rogues, so one or two players take several each.",
    "Take a Rogue card, or make a Rogue from any three Trait cards. Write the traits on your sheet "
    "at pools 5, 4 and 2, in the order that you like.",
    "Read the first phase aloud, lay out its Objectives, and deal its Actions.",
)
_TURN = (
    "Any Rogue may stake, sacrifice or Flash. Then one pays an Action, their own before a shared "
    "one, and rolls their pool less Pressure. Each die rerolled adds 1 to the House’s pool.",
    "The Rogue turns sets into Crimes, or sends them at Threats. A Crime takes every unspent die "
    "of its face. What is left is the remainder.",
    "The House rolls its pool, but at least a die for each Rogue and at most 11, and adds the "
    "remainder as it lies.",
    "Each House set may do one thing: destroy a Crime that it beats, compromise a Rogue who has "
    "no Crimes, or become a Threat, one for each Crime destroyed.",
    "Each Threat that Pressures nobody rolls its own dice, new ones too. Its sets destroy Crimes, "
    "which puts their owners under Pressure, or kill a Rogue who has none.",
    "If anyone is under Pressure, apply {pressure}.",
    "The House pays the dice of each new Threat, and 1 for each other Crime that its own sets "
    "destroyed. If they could destroy none, it gains a die for each Rogue.",
)
_ENDING = (
    c.Text(
        "Leave it once its required Objectives are met, or nobody can act. Judge them then. "
        "Crimes and Threats stay. Unused Actions are lost, except on the way into the Bail.",
        "A phase",
    ),
    c.Text(
        "It follows the last phase, or a failed required Objective, or the Crew’s choice. In it "
        "the House must destroy a Crime when it can, and a Rogue may buy off a compromise or a "
        "death with a die of the Payout. It fails if the Crew has nothing left to try.",
        "The Bail",
    ),
    c.Text(
        "If the job failed, first take as many dice off the Payout as the largest living pool. "
        "Compare its dice with the number of living Rogues, and read out that ending.",
        "The epilogue",
    ),
)
_FINE_POINTS = (
    "The best, highest or lowest set goes by its number of dice, and then by its face.",
    "In an opening phase, nobody is compromised or killed before their own first roll.",
    "There is no Flash at a pool of 1. A Flash’s sets do not raise the Payout.",
)
# What only the program does is left out of a term.
_ON_SCREEN = " The table stakes"


def sheets(pack: Scenario) -> tuple[c.Sheet, ...]:
    options = Options()
    told = guide(options, pack)

    def steps(lines: tuple[str, ...]) -> c.Items:
        named = {"crew": options.smallest_crew, "pressure": pack.pressure.name}
        return c.Items(tuple(c.Text(line.format_map(named)) for line in lines), "numbers")

    rules = (
        c.Heading("The idea"),
        c.Items(tuple(map(c.Text, HOW_TO_PLAY))),
        c.Heading("Setting up"),
        steps(_SETTING_UP),
        c.Heading("A turn"),
        steps(_TURN),
        c.Text(told.terms[pack.pressure.name], pack.pressure.name),
        c.Heading("How things end"),
        *_ENDING,
        c.Heading("Fine points"),
        c.Items(tuple(map(c.Text, _FINE_POINTS))),
    )
    elsewhere = {*told.traits, *told.scenario_traits, pack.pressure.name}
    terms = tuple(
        c.Text(text.partition(_ON_SCREEN)[0], term)
        for term, text in told.terms.items()
        if term not in elsewhere
    )
    return c.Sheet("How to play", rules, columns=2), c.Sheet("Terms", terms, columns=2)
