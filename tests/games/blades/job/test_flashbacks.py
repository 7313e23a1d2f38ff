"""Flashbacks."""

import pytest

from tests.games.blades.job.table import JobTable
from tests.games.blades.table import final

pytestmark = pytest.mark.ruling("SC5")


def asked(table=None):
    table = table or JobTable()
    table.submit("Ann", "flashback", what="I bribed the porter")
    return table


def test_nothing_is_paid_until_the_player_takes_the_price():
    table = asked()
    assert table.waiting == ["GM"]
    assert "I bribed the porter" in table.prompt("GM")
    table.submit("GM", "flashback-price", stress=4, then="nothing")
    assert table.stress() == 0
    table.play("accept")
    assert (table.stress(), table.stage) == (4, "floor")


@pytest.mark.parametrize("who", ["Ann", "GM"])
def test_it_can_be_dropped_for_nothing(who):
    table = asked()
    table.play("price 2 action")
    table.play("drop", by=who)
    assert (table.stress(), table.stage) == (0, "floor")


def test_the_gm_can_rule_it_out():
    table = asked()
    table.play("rule-out")
    assert table.story[-1] == "The GM rules the flashback out."


def test_its_roll_neither_takes_nor_ends_the_first_position():
    table = JobTable().plan()
    table.play("engage", dice="1")
    asked(table).play("price 0 action", "act prowl")
    assert table.offered("GM", "call")["position"] == "risky"
    table.submit("GM", "call")
    table.roll("61")
    table.play("act prowl", by="Ann")
    assert table.offered("GM", "call")["position"] == "desperate"


def test_a_price_that_brings_trauma_says_so_and_leaves_no_roll():
    table = asked()
    table.set("Ann", stress=8)
    table.play("price 1 action")
    assert "trauma" in table.label("act prowl")
    table.play("act prowl")
    table.play(table.moves()[0])
    assert (table.stage, table.state.attempt, table.status()) == ("floor", None, "out")


def test_an_activity_costs_a_coin_and_no_stress():
    table = asked()
    table.play("price 0 activity", "accept")
    assert table.stage == "activities"
    table.play("begin train insight")
    while table.stage == "activities":
        table.play(table.moves("Ann")[0], by="Ann")
    assert table.sheet("Ann").xp.insight == 1
    assert (table.stress(), table.sheet("Ann").coin + table.crew.coin) == (0, 2)
    assert table.stage == "floor"


def test_an_activity_needs_a_crew_and_the_means():
    assert "Only a crew" in asked(final()).refusal("GM", "price 0 activity")
    table = asked(JobTable(coin=0))
    table.set("Ann", coin=0)
    table.play("price 0 activity")
    assert "1 coin or 1 rep" in table.refusal("Ann", "accept")
