"""Coin, stash and lifestyle."""

from fractions import Fraction
from itertools import product

import pytest

from backroom.games.blades.rules.characters import money
from tests.games.blades.characters.table import Careers


def purse(table, name="Ann"):
    return table.sheet(name).coin, table.sheet(name).stash


@pytest.mark.ruling("PC10")
@pytest.mark.parametrize(
    ("before", "after"), [((4, 0), (4, 0)), ((7, 5), (4, 8)), ((7, 39), (4, 40))]
)
def test_coin_over_four_goes_to_the_stash_as_a_score_begins(before, after):
    table = Careers()
    table.set("Ann", coin=before[0], stash=before[1])
    table.set_out()
    assert purse(table) == after
    assert table.told("spent", "coin") == [2] * (before[1] == 39)


@pytest.mark.ruling("PC19")
def test_coin_goes_into_the_stash_at_par_and_comes_out_at_two_for_one():
    table = Careers()
    table.set("Ann", coin=4, stash=1)
    table.submit("Ann", "coin", use="stash", coin=4)
    table.submit("Ann", "coin", use="withdraw", coin=2)
    assert purse(table) == (2, 1)
    table.set("Ann", stash=3)
    refusal = table.refused_form("Ann", "coin", use="withdraw", coin=2)
    assert refusal == "2 coin costs 4 stash, and Ann has 3."


@pytest.mark.ruling("PC19")
def test_the_stash_is_out_of_reach_during_a_score():
    table = Careers()
    table.set("Ann", stash=10)
    table.set_out()
    assert "withdraw" in table.refused_form("Ann", "coin", use="withdraw")
    table.submit("Ann", "coin", use="spend", on="a doorman")
    assert (purse(table), table.story[-1]) == ((0, 10), "Ann spends 1 coin on a doorman.")


def test_a_stash_stops_at_forty():
    table = Careers()
    table.set("Ann", coin=3, stash=38)
    assert "room for 2 more" in table.refused_form("Ann", "coin", use="stash", coin=3)
    table.do(money.add_stash, "Ann", 5, "from profits")
    assert table.story[-1] == "Ann adds 2 to their stash from profits: 40 of 40."


def test_coin_is_given_to_a_teammate_or_to_the_crew():
    table = Careers()
    table.found_crew(coin=0)
    table.set("Ann", coin=4)
    table.submit("Ann", "coin", use="p2", coin=1)
    table.submit("Ann", "coin", use="crew", coin=2)
    assert (purse(table), purse(table, "Bo"), table.state.crew_sheet.coin) == ((1, 0), (1, 0), 2)
    assert "only 1 coin" in table.refused_form("Ann", "coin", use="p2", coin=2)


def test_the_odds_of_a_lifestyle_roll_are_those_of_every_throw():
    for dice, lifestyle in enumerate(Careers().match.guide()["creation"]["lifestyles"]):
        throws = [*product(range(1, 7), repeat=dice or 2)]
        counts = [0] * 4
        for faces in throws:
            face = max(faces) if dice else min(faces)
            counts[3 if dice and faces.count(6) > 1 else (face > 3) + (face > 5)] += 1
        exact = [Fraction(text) for _, _, text in lifestyle["odds"]]
        assert (lifestyle["stash"], exact) == (
            10 * dice,
            [Fraction(n, len(throws)) for n in counts],
        )
