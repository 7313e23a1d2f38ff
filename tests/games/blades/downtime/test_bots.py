"""What a bot, and so the page's main button, makes of downtime."""

from random import Random

import pytest

from tests.games.blades.downtime.table import Downtime, gift, harm


def choice(t):
    m = t.match
    return m.game.player("normal", Random(0)).choose(m, "p1", m.moves("p1"))


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({"ann": {"stress": 7}, "heat": 3}, "begin vice"),
        ({"ann": {"harm": harm(3, 2), "stress": 3}}, "begin recover"),
        ({"heat": 8}, "begin heat"),
        ({"claims": gift("income")}, "begin income"),
        ({"upgrades": gift("training", track="resolve")}, "begin train resolve"),
    ],
)
def test_it_sees_to_the_greatest_need(table, expected):
    assert choice(Downtime(gm=False, **table)).startswith(expected)


@pytest.mark.parametrize(("stress", "buys"), [(8, True), (0, False)])
def test_it_pays_for_a_third_activity_only_in_need(stress, buys):
    t = Downtime(gm=False, coin=2, ann={"stress": stress})
    t.do("train insight")
    t.do("train prowess")
    assert choice(t) == ("begin vice" if buys else "done")


@pytest.mark.parametrize(("own", "expected"), [(0, "done"), (2, "begin vice")])
def test_with_a_gm_it_spends_only_the_scoundrels_own_coin(own, expected):
    t = Downtime(coin=4, ann={"stress": 8, "coin": own})
    t.do("train insight")
    t.do("train prowess")
    assert choice(t) == expected


def test_it_does_not_risk_overindulging_for_one_stress():
    t = Downtime(gm=False, ann={"stress": 1})
    assert "begin vice" in t.moves("Ann")
    assert choice(t) != "begin vice"


def test_it_spends_a_coin_to_heal_and_not_for_one_heat():
    t = Downtime(gm=False, coin=4, heat=2, ann={"harm": harm(2), "healing": 2})
    t.do("recover alone", dice="11")
    assert choice(t) == "buy 1"
    t.play("buy 1")
    t.do("heat", dice="11")
    assert choice(t) == "keep"


def test_with_a_gm_the_main_button_is_the_roll():
    t = Downtime(heat=5)
    t.play("begin heat", by="Ann")
    assert t.match.view("p1")["suggested"] == "roll"


@pytest.mark.parametrize("gm", [True, False])
def test_it_goes_back_when_a_teammate_clears_the_heat_first(gm):
    t = Downtime(gm=gm, heat=1)
    t.play("begin heat", by="Ann")
    t.play("begin heat", by="Bo")
    t.play("roll", by="Bo", dice="11")
    assert "roll" not in t.moves("Ann")
    assert choice(t) == "back"
