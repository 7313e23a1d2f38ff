"""The quick-start sheet's action roll: each line of its pool, and all twelve results."""

import pytest

from backroom.games.blades.content.sheets import Harm
from tests.games.blades.table import CRITICAL, FOUR_FIVE, ONE_TO_THREE, SIX, Table

# The pool


@pytest.mark.parametrize("dots", [1, 2, 3, 4])
def test_each_action_dot_is_a_die(dots):
    table = Table()
    table.set("Ann", actions={"prowl": dots})
    table.attempt()
    assert table.pool == {"Prowl": dots}
    table.roll("4" * dots)


@pytest.mark.ruling("B1", "B17")
@pytest.mark.parametrize(
    ("call", "line", "dice"),
    [
        ("background", {"Background": 1}, "444"),
        ("hindered", {"Lasting effect": -1}, "4"),
        ("tough", {"Tough opposition": -1}, "4"),
        ("item", {}, "44"),
        ("potent", {}, "44"),
    ],
)
def test_what_adds_a_die_and_what_takes_one(call, line, dice):
    """By B17, a fine item is for the effect roll, as is potency."""
    table = Table().attempt(**{call: True})
    assert table.pool == {"Prowl": 2} | line
    table.roll(dice)


def test_all_lines_add_up_together():
    table = Table().attempt(background=True, hindered=True, tough=True)
    table.submit("GM", "bargain", price="A witness")
    table.play("bargain 1", "ask Bo", "help")
    assert table.view["roll"]["dice"] == 2 + 1 + 1 + 1 - 1 - 1
    table.roll("123")


@pytest.mark.ruling("B2")
@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ("111", "1–3"),
        ("323", "1–3"),
        ("143", "4/5"),
        ("555", "4/5"),
        ("561", "6"),
        ("616", "Critical"),
        ("666", "Critical"),
    ],
)
def test_the_best_die_counts_and_two_sixes_are_a_critical(dice, result):
    table = Table().attempt(background=True)
    table.roll(dice)
    assert table.view["attempt"]["result"]["label"] == result


@pytest.mark.ruling("B2")
@pytest.mark.parametrize("tough", [False, True])
@pytest.mark.parametrize(("dice", "result"), [("66", "6"), ("64", "4/5"), ("36", "1–3")])
def test_no_dice_or_fewer_keep_the_worse_of_two(tough, dice, result):
    """It is never a critical."""
    table = Table().attempt(action="sway", tough=tough)
    assert table.label("roll") == "Roll 2 dice, and keep the worse"
    table.roll(dice)
    assert table.view["attempt"]["result"]["label"] == result


@pytest.mark.ruling("B2")
def test_a_bonus_first_pays_off_a_pool_below_zero():
    """0 − 1 + 1 is still no dice."""
    table = Table().attempt(action="sway", tough=True, background=True)
    table.roll("62")
    assert table.view["attempt"]["result"]["label"] == "1–3"


@pytest.mark.ruling("B3")
def test_two_lasting_effects_take_one_die():
    table = Table()
    table.set("Ann", harm=(Harm("Limp"), Harm("Fever", 2)))
    assert table.attempt().pool == {"Prowl": 2, "Lasting effect": -1}


@pytest.mark.ruling("B15", "B27")
def test_backup_costs_one_helper_one_stress_for_each_roll():
    """Nothing is paid until the dice are thrown."""
    table = Table("Ann Bo Cy").attempt()
    table.play("ask Bo")
    assert table.waiting == ["Bo"]
    table.play("help")
    assert table.pool == {"Prowl": 2, "Bo’s backup": 1}
    assert table.refusal("Ann", "ask Cy") == "Only one scoundrel can help with a roll."
    assert "backup" not in table.forms("Cy")
    assert table.stress("Bo") == 0
    table.roll("123")
    assert table.stress("Bo") == 1

    table.suffer()
    table.play("retry", "call desperate")
    assert table.pool == {"Prowl": 2}
    table.submit("Bo", "backup")
    table.roll("661")
    assert (table.stress("Ann"), table.stress("Bo")) == (0, 2)


def test_a_teammate_who_says_no_pays_nothing_and_may_still_offer():
    table = Table().attempt()
    table.play("ask Bo", "refuse")
    assert table.pool == {"Prowl": 2}
    assert "only once" in table.refusal("Ann", "ask Bo")
    table.submit("Bo", "backup")
    assert table.pool == {"Prowl": 2, "Bo’s backup": 1}


@pytest.mark.ruling("B16")
@pytest.mark.parametrize("dice", ["111", "661"])
def test_a_bargain_buys_one_die_on_one_roll_and_is_owed_whatever_happens(dice):
    table = Table().attempt("controlled")
    table.submit("GM", "bargain", price="The dogs bark", clock="c2", ticks=3)
    table.submit("Bo", "bargain", price="You owe me")
    table.play("bargain 1")
    assert table.pool == {"Prowl": 2, "Devil’s Bargain": 1}
    assert table.refusal("Ann", "bargain 2") == "A roll takes one bargain at most."
    table.roll(dice)
    assert table.ticks("Alarm") == 3
    assert table.view["blow"] is None
    assert [x["name"] for x in table.view["bargains"]] == ["You owe me"]


@pytest.mark.ruling("B16")
def test_nobody_offers_a_bargain_to_themselves():
    table = Table().attempt()
    assert ["bargain" in table.forms(x) for x in ("Ann", "Bo", "GM")] == [False, True, True]


@pytest.mark.ruling("B27")
def test_thinking_again_costs_nothing():
    table = Table().attempt()
    table.submit("GM", "bargain", price="The dogs bark", clock="c2")
    table.play("bargain 1", "clear")
    assert table.pool == {"Prowl": 2}
    table.play("bargain 1", "ask Bo", "help", "withdraw")
    assert (table.stage, table.stress("Bo"), table.ticks("Alarm")) == ("floor", 0, 0)


# The results. A 4/5 on the effect roll marks 2 segments: 4 at one level more, and 1 at one less.


def rolled(position, dice, **call):
    table = Table().attempt(position, **call)
    table.roll(dice)
    return table


def outcome(table):
    """The segments earned and the trouble suffered, with the attempt over."""
    assert table.stage == "floor"
    return table.ticks("Vault"), table.ticks("Alarm")


@pytest.mark.ruling("B9")
def test_desperate_critical_succeeds_cleanly_with_no_more_effect():
    table = rolled("desperate", CRITICAL)
    table.roll(FOUR_FIVE)
    assert outcome(table) == (2, 0)


@pytest.mark.ruling("B31")
def test_desperate_six_succeeds_and_suffers_the_danger():
    """Three ticks from desperate."""
    table = rolled("desperate", SIX)
    table.roll(FOUR_FIVE)
    table.suffer()
    assert outcome(table) == (2, 3)


@pytest.mark.ruling("B9")
def test_desperate_four_five_fails_and_may_abandon_the_approach():
    table = rolled("desperate", FOUR_FIVE)
    assert table.view["roll"]["shifts"] == []
    table.suffer()
    assert table.moves() == ["abandon approach", "retry"]
    table.play("abandon approach")
    assert outcome(table) == (0, 3)
    assert table.view["locks"] == ["Prowl will no longer work on Vault."]


@pytest.mark.ruling("B7")
def test_desperate_one_to_three_is_harder_to_resist_and_may_abandon_the_goal():
    """A 6 is complete, for 1 stress, but counts as diminished, for 2."""
    table = rolled("desperate", ONE_TO_THREE)
    table.roll(SIX)
    table.play("pay")
    assert table.stress() == 2
    assert table.moves() == ["abandon goal", "retry"]
    table.play("abandon goal")
    assert outcome(table) == (0, 0)
    assert table.view["locks"] == ["The crew has abandoned Vault."]


@pytest.mark.ruling("B10", "B7")
@pytest.mark.parametrize("dice", [FOUR_FIVE, ONE_TO_THREE])
def test_a_desperate_failure_may_take_a_still_bigger_risk(dice):
    """The first danger is settled, and the next is worse. B7 lowers no later roll."""
    table = rolled("desperate", dice)
    table.suffer()
    table.play("retry")
    assert (table.ticks("Alarm"), table.moves("GM")) == (3, ["call desperate"])
    table.play("call desperate")
    table.roll(SIX)
    table.roll(FOUR_FIVE)
    assert table.view["roll"]["shifts"] == []
    table.suffer()
    assert outcome(table) == (2, 3 + 4)


def test_risky_critical_has_one_more_level():
    table = rolled("risky", CRITICAL)
    table.roll(FOUR_FIVE)
    assert outcome(table) == (4, 0)


def test_risky_six_may_avoid_the_danger():
    table = rolled("risky", SIX)
    assert table.moves() == ["succeed", "overreach"]
    table.play("succeed")
    table.roll(FOUR_FIVE)
    assert outcome(table) == (2, 0)


@pytest.mark.ruling("B12")
def test_risky_six_may_overreach():
    """Chosen before the effect roll."""
    table = rolled("risky", SIX)
    assert table.told("effect_roll") == []
    table.play("overreach")
    table.roll(FOUR_FIVE)
    table.suffer()
    assert outcome(table) == (4, 2)


def test_risky_four_five_succeeds_and_suffers_the_danger():
    table = rolled("risky", FOUR_FIVE)
    table.roll(FOUR_FIVE)
    table.suffer()
    assert outcome(table) == (2, 2)


def test_risky_one_to_three_suffers_and_may_abandon_the_approach():
    table = rolled("risky", ONE_TO_THREE)
    assert table.view["roll"]["shifts"] == []
    table.suffer()
    assert table.moves() == ["abandon approach", "retry"]
    table.play("abandon approach")
    assert outcome(table) == (0, 2)


def test_risky_one_to_three_may_try_again_from_desperate():
    table = rolled("risky", ONE_TO_THREE)
    table.suffer()
    table.play("retry")
    assert table.refusal("GM", "call risky") == "The rules make this roll desperate."
    assert "must be rolled" in table.refusal("GM", "no-roll")
    table.play("call desperate")
    assert "too late" in table.refusal("Ann", "withdraw")
    table.roll(SIX)
    table.roll(FOUR_FIVE)
    table.suffer()
    assert outcome(table) == (2, 2 + 3)


@pytest.mark.ruling("B14")
def test_controlled_critical_has_one_more_level_and_may_follow_up():
    table = rolled("controlled", CRITICAL)
    table.roll(FOUR_FIVE)
    assert table.moves() == ["follow-up", "pass"]
    table.play("follow-up")
    assert outcome(table) == (4, 0)
    assert table.waiting == ["Ann", "GM"]
    table.play("act wreck")
    assert table.moves("GM") == ["call controlled", "no-roll"]
    table.play("call controlled")
    table.roll("1")
    table.play("abandon approach")
    assert table.waiting == ["Ann", "Bo", "GM"]


@pytest.mark.ruling("B14")
@pytest.mark.parametrize(
    "moves", [["pass"], ["follow-up", "pass"], ["follow-up", "act wreck", "no-roll"]]
)
def test_a_follow_up_is_optional_and_comes_once(moves):
    table = rolled("controlled", CRITICAL)
    table.roll(FOUR_FIVE)
    table.play(*moves)
    assert (table.waiting, table.view["opening"]) == (["Ann", "Bo", "GM"], None)


def test_controlled_six_has_full_effect():
    table = rolled("controlled", SIX)
    table.roll(FOUR_FIVE)
    assert outcome(table) == (2, 0)


def test_controlled_four_five_may_settle_for_one_level_less():
    table = rolled("controlled", FOUR_FIVE)
    assert table.moves() == ["settle", "retry"]
    table.play("settle")
    table.roll(FOUR_FIVE)
    assert outcome(table) == (1, 0)


@pytest.mark.parametrize("dice", [FOUR_FIVE, ONE_TO_THREE])
def test_a_controlled_roll_may_go_on_to_a_risky_one_for_full_effect(dice):
    table = rolled("controlled", dice)
    table.play("retry", "call risky")
    table.roll(SIX)
    table.play("succeed")
    table.roll(FOUR_FIVE)
    assert outcome(table) == (2, 0)


@pytest.mark.ruling("B13")
def test_going_for_full_effect_gives_up_the_success_in_hand():
    table = rolled("controlled", FOUR_FIVE)
    table.play("retry", "call risky")
    table.roll(ONE_TO_THREE)
    table.suffer()
    table.play("abandon approach")
    assert outcome(table) == (0, 2)


@pytest.mark.ruling("B13")
def test_controlled_one_to_three_may_back_out_unharmed():
    table = rolled("controlled", ONE_TO_THREE)
    assert table.moves() == ["abandon approach", "retry"]
    table.play("abandon approach")
    assert outcome(table) == (0, 0)
    assert table.view["locks"] == ["Prowl will no longer work on Vault."]


def test_a_choice_from_another_result_is_refused_with_the_rule():
    table = rolled("controlled", FOUR_FIVE)
    assert table.refusal("Ann", "overreach").startswith(
        "That is no choice on a 4/5 from a controlled position."
    )


# Bigger risks, and what is abandoned


@pytest.mark.ruling("B10")
@pytest.mark.parametrize(
    ("position", "severity", "then"),
    [("desperate", 1, 2), ("desperate", 4, 4), ("risky", 1, 3), ("risky", 4, 4)],
)
def test_a_retry_builds_on_the_severity_that_the_gm_set(position, severity, then):
    table = rolled(position, ONE_TO_THREE, severity=severity)
    table.suffer()
    table.play("retry", "call desperate")
    assert table.view["roll"]["danger"]["text"] == f"{then} ticks on Alarm"


def test_a_retry_is_hindered_by_the_lasting_effect_just_suffered():
    table = rolled("risky", ONE_TO_THREE, kind="harm")
    table.suffer()
    table.play("retry", "call desperate")
    assert table.pool == {"Prowl": 2, "Lasting effect": -1}


@pytest.mark.ruling("B25")
def test_a_retry_keeps_the_gms_word_that_an_old_wound_does_not_matter():
    table = Table()
    table.set("Ann", harm=(Harm("Hoarse"),))
    table.attempt("controlled", hindered=False).roll(ONE_TO_THREE)
    table.play("retry", "call risky")
    assert table.pool == {"Prowl": 2}


@pytest.mark.ruling("B10")
@pytest.mark.parametrize(("bounded", "may"), [(True, False), (False, True)])
def test_only_a_bounded_match_stops_at_two_bigger_risks(bounded, may):
    table = Table(bounded=bounded).attempt("desperate")
    for _ in range(2):
        table.roll(FOUR_FIVE)
        table.suffer()
        table.play("retry", "call desperate")
    table.roll(FOUR_FIVE)
    table.suffer()
    assert ("retry" in table.moves()) == may
    assert may or "allows 2 bigger risks" in table.refusal("Ann", "retry")


@pytest.mark.ruling("B11")
def test_an_abandoned_approach_is_locked_for_the_crew_until_the_next_scene():
    """By its clock, and by the words of its goal."""
    table = rolled("controlled", ONE_TO_THREE)
    table.play("abandon approach")
    locked = "Prowl will no longer work on Vault. It opens again with the next scene."
    assert table.refused_form("Bo", "declare", goal="get in", action="prowl") == locked
    table.play("act prowl", by="Bo")
    assert table.refused_form("GM", "call", clock="c1") == locked
    table.play("no-roll")

    assert table.attempt(action="wreck").pool == {"Wreck": 1}
    table.play("withdraw", "new-scene")
    assert table.attempt().pool == {"Prowl": 2}


@pytest.mark.ruling("B11")
def test_an_abandoned_goal_is_locked_for_every_action():
    """For a goal with no clock."""
    table = rolled("desperate", ONE_TO_THREE, clock="none")
    table.suffer()
    table.play("abandon goal")
    refusal = table.refused_form("Bo", "declare", goal="Get in", action="sway")
    assert refusal.startswith("The crew has abandoned “get in”.")
    assert table.attempt(goal="Get out", clock="none").pool == {"Prowl": 2}
