"""What the search has found in heists: the release's sure win, and habits that our bots lacked."""

import pytest

from backroom import load_match
from backroom.games.violet.options import FORMER
from backroom.lab.loopholes.restricted_play import RestrictedGame
from backroom.lab.loopholes.strategies import HONEST, Restriction
from backroom.lab.plans import plans

pytestmark = pytest.mark.slow

PROMOTE = Restriction("promote a Crime that no Objective needs to a Rogue", "always")
FLASH_EARLY = Restriction("cut in with a Flash", "always", 3)
FLASH_WHILE_UNMET = Restriction("Flash between Actions while an Objective is unmet", "always")


def wins(plan, strategy, games):
    outcomes = [RestrictedGame(strategy)(plan, number) for number in range(games)]
    assert not any(each.error for each in outcomes)
    assert not strategy or any(each.used for each in outcomes)
    return sum(each.won for each in outcomes)


def heist(players, pack=None, **options):
    return plans("violet", players, 7, "normal", None, {"bounded": False, **options}, pack, None)[0]


def test_the_strategy_found_under_the_first_rules_wins_by_borrowing_a_hoard():
    plan = heist(1, **FORMER)
    events = load_match(RestrictedGame((PROMOTE,)).save(plan, 2)).events(None)
    assert max(x["data"]["dice"] for x in events if x["kind"] == "more_dice") >= 150
    assert wins(plan, (PROMOTE,), 8) == 8
    assert wins(plan, (Restriction("Flash for Getaway Drive", "never"), PROMOTE), 8) <= 2


@pytest.mark.parametrize(
    ("pack", "players", "strategy"),
    [
        (
            "leaded-gasoline",
            3,
            (
                Restriction("make a Rogue who has Treacherous", "always"),
                Restriction("keep a Crime in an Action", "always"),
            ),
        ),
        ("leaded-gasoline", 7, (FLASH_WHILE_UNMET,)),
        ("bring-the-house-down", 3, (Restriction("keep a Crime", "always", 0, "while scheming"),)),
        ("going-going-gone", 3, (FLASH_EARLY,)),
        ("going-going-gone", 1, (FLASH_EARLY,)),
    ],
)
def test_a_strategy_that_once_beat_our_bots_gains_less_than_a_loophole(pack, players, strategy):
    plan, games = heist(players, pack), 40
    assert wins(plan, strategy, games) - wins(plan, HONEST, games) < 0.15 * games
