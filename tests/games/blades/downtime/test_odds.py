"""The odds that the page shows, against every roll of the dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.games.blades.downtime.table import Downtime, harm

POOLS = [0, 1, 2, 4]


def enumerated(dice, outcome):
    """`outcome` is given the die that counts, and the result from 0 to 3."""
    rolls = list(product(range(1, 7), repeat=dice or 2))
    found = Counter()
    for roll in rolls:
        die = max(roll) if dice else min(roll)
        result = 3 if dice and roll.count(6) > 1 else (0, 0, 0, 1, 1, 2)[die - 1]
        found[outcome(die, result)] += Fraction(1, len(rolls))
    return dict(found)


def shown(t, dice):
    """With the pool brought to this size by hand."""
    while gap := dice - sum(amount for _, amount in t.ahead().pool):
        t.submit("Ann", "activity-bonus", change="die" if gap > 0 else "less-die", reason="Test")
    rows = t.view["downtime"]["scoundrels"][0]["activity"]["outcomes"]
    return {row["text"]: Fraction(row["exact"]) for row in rows}


@pytest.mark.parametrize("dice", POOLS)
@pytest.mark.parametrize("stress", [1, 4, 6])
def test_a_vice(dice, stress):
    t = Downtime(ann={"stress": stress})
    t.play("begin vice", by="Ann")
    true = enumerated(dice, lambda die, _: "Overindulge" if die > stress else f"Clear {die} stress")
    assert shown(t, dice) == true
    assert t.ahead().stake == ("to overindulge", true.get("Overindulge", 0))


@pytest.mark.parametrize("dice", POOLS)
def test_a_vice_with_a_result_level_less(dice):
    t = Downtime(ann={"stress": 8})
    t.play("begin vice", by="Ann")
    t.submit("Ann", "activity-bonus", change="less-level", reason="Test")
    true = enumerated(dice, lambda die, result: f"Clear {(die, 3, 5, 6)[result]} stress")
    assert shown(t, dice) == true


@pytest.mark.parametrize("dice", POOLS)
def test_heat(dice):
    t = Downtime(heat=4)
    t.play("begin heat", by="Ann")
    assert shown(t, dice) == enumerated(dice, lambda _, x: f"Clear {(1, 2, 3, 4)[x]} heat")


@pytest.mark.parametrize("dice", POOLS)
def test_an_asset_with_a_result_level_more(dice):
    t = Downtime(tier=2)
    t.submit("Ann", "acquire", name="A boat")
    t.submit("Ann", "activity-bonus", change="level", reason="Test")
    assert shown(t, dice) == enumerated(dice, lambda _, x: f"Quality {(2, 3, 4, 4)[x]}")


@pytest.mark.parametrize("dice", POOLS)
def test_a_healing_clock(dice):
    t = Downtime(ann={"harm": harm(1), "healing": 2})
    t.play("begin recover alone", by="Ann")
    true = enumerated(dice, lambda _, x: "All harm heals" if x else "1 segment")
    assert shown(t, dice) == true
    assert t.ahead().stake == ("to fill the healing clock", true["All harm heals"])


def test_they_stand_beside_each_choice_and_each_die_that_can_be_added():
    t = Downtime(ann={"stress": 4})
    assert t.label("begin vice") == "Indulge a vice. 1 die: 33% to overindulge."
    t.play("begin vice", by="Ann")
    assert t.label("add friend").endswith("(then 56% to overindulge)")
    assert "Overindulge (33%)" in t.match.game.view_text(t.match.view("p1"))
