"""Lines that won every game lose. The docs' figures come from `benchmarks/violet_tricks.py`."""

from random import Random

import pytest

from backroom.games.violet.options import FORMER
from benchmarks.violet_tricks import TRICKS, Trick, play, wins
from tests.games.violet.table import Table

HOARD = TRICKS["hoard, borrow, promote"]


@pytest.mark.ruling("H1", "H3", "H10")
def test_hoarding_borrowing_and_promoting_wins_only_without_the_house_rules() -> None:
    assert wins(HOARD, 4, options=FORMER) == 4
    assert wins(HOARD, 8) <= 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["the same, up to three Rogues", "endless in Actions too, with three"]
)
def test_a_trick_wins_no_more_than_honest_play(name: str) -> None:
    assert wins(TRICKS[name], 30) <= wins(Trick(3), 30)


@pytest.mark.slow
@pytest.mark.ruling("H12")
def test_recruiting_for_flashes_wins_only_if_the_house_never_answers() -> None:
    trick = TRICKS["Flash only, and recruit for more"]
    assert wins(trick, 16, options={"free_flashes": 9999, "extra_rogues": 8}) >= 12
    assert wins(trick, 16, options={"extra_rogues": 8}) <= 8


def test_the_hoard_is_really_fed_and_borrowed() -> None:
    def borrowed(**setup) -> int:
        events = play(HOARD, 0, **setup).events(None)
        return max(each["data"]["dice"] for each in events if each["kind"] == "more_dice")

    assert (borrowed(options=FORMER) >= 150, borrowed()) == (True, 18)


def _prepares(table: Table, level: str) -> list[str]:
    player, made = table.match.game.player(level, Random(0)), []
    while table.moves("fix"):
        made.append(player.choose(table.match, "house", table.match.moves("house")))
        table.move(made[-1])
    return made


@pytest.mark.ruling(20)
def test_with_no_crime_to_hit_the_normal_house_spends_a_hoard_on_a_hard_objective() -> None:
    table = Table(house_pool=150).house_turn()
    assert _prepares(table, "normal")[-1] == "bonus"
    table.rolls(5)
    bought = table.state.objectives[-1]
    assert (bought.need, bought.pips, table.house_pool) == (6, (6,), 150 - 25)


@pytest.mark.parametrize(("pool", "fixed"), [(21, 0), (22, 2), (150, 2)])
def test_the_easy_house_spends_only_a_hoard_and_fixes_a_die_for_each_rogue(
    pool: int, fixed: int
) -> None:
    table = Table({"Ann": "6x6", "Bo": ""}, house_pool=pool).house_turn()
    assert _prepares(table, "easy") == [*["fix 6"] * fixed, "roll"]
