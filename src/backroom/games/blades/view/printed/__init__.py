"""A pack as it is printed, for either edition: rules, sheets, clocks and the GM's script."""

from backroom.engine import components as c
from backroom.games.blades.content.score import Score
from backroom.games.blades.view.printed import rules, scores, sheets

_LOOK = c.Look("#152026", "#1f5560", "serif", "diamonds")
_CREDIT = (
    "This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product "
    "of One Seven Design, developed and authored by John Harper, and licensed for our use under "
    "the Creative Commons Attribution 3.0 Unported license "
    "(http://creativecommons.org/licenses/by/3.0/). It is unofficial. Please buy the game."
)
_NEEDS = ("1 to 6 scoundrels, and someone to run the score", "6 six-sided dice", "Pencils")


def components(pack: Score) -> c.Components:
    every = (pack, *map(pack.with_score, pack.other_scores))
    return c.Components(
        title=pack.name,
        premise=pack.premise,
        look=_LOOK,
        needs=_NEEDS,
        credit=_CREDIT,
        rules=rules.sheets(pack),
        scenario=(
            *map(scores.job_sheet, every),
            *map(scores.script, every),
            *scores.campaign(pack),
            *scores.city(pack),
        ),
        sheets=(
            *(sheets.scoundrel(pack, each) for each in pack.characters),
            *(sheets.playbook(pack, each) for each in pack.playbooks or (None,)),
            *map(sheets.crew, pack.crew_types),
            *sheets.any_crew(pack),
        ),
        decks=tuple(scores.deck(x, x.name if pack.other_scores else "Obstacles") for x in every),
    )
