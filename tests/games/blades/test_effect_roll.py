"""The quick-start sheet's effect roll: its pool, segments, stress, scale, answers and coin."""

import pytest

from backroom.games.blades.content.sheets import Harm
from tests.games.blades.table import CRITICAL, FOUR_FIVE, ONE_TO_THREE, SIX, Table


def succeeded(table=None, dice=SIX, **call):
    table = (table or Table()).attempt("controlled", **call)
    table.roll(dice)
    return table


# The pool


@pytest.mark.parametrize("diamonds", [1, 2, 3, 4])
def test_each_diamond_of_the_effect_called_is_a_die(diamonds):
    table = Table()
    table.set("Ann", effects={"will": diamonds})
    assert succeeded(table, effect="will").pool == {"Will": diamonds}
    table.roll("4" * diamonds)
    assert table.ticks() == 2


@pytest.mark.ruling("B1", "B16", "B17")
@pytest.mark.parametrize(
    ("call", "action_dice", "line"),
    [
        ("item", "61", {"Fine item": 1}),
        ("background", "611", {"Background": 1}),
        ("potent", "61", {"Potent opposition": -1}),
        ("tough", "6", {}),
        ("hindered", "6", {}),
    ],
)
def test_what_adds_a_die_to_an_effect_and_what_takes_one(call, action_dice, line):
    assert succeeded(dice=action_dice, **{call: True}).pool == {"Maneuver": 2} | line


@pytest.mark.ruling("B1", "B16", "B17")
@pytest.mark.parametrize(
    ("danger", "line"),
    [
        ("resist_item", {"Fine item": 1}),
        ("background", {"Background": 1}),
        ("resist_potent", {"Potent opposition": -1}),
    ],
)
def test_the_same_lines_count_when_resisting(danger, line):
    assert Table().inflict(**{danger: True}).pool == {"Maneuver": 2} | line


@pytest.mark.parametrize("start", [succeeded, lambda: Table().inflict()])
def test_a_bargain_and_backup_add_to_an_effect_or_a_resistance(start):
    table = start()
    table.submit("GM", "bargain", price="You drop your hat")
    table.play("bargain 1", "ask Bo", "help")
    assert table.pool == {"Maneuver": 2, "Devil’s Bargain": 1, "Bo’s backup": 1}
    table.roll("1166")
    assert (table.stage, table.stress("Bo")) == ("floor", 1)


@pytest.mark.ruling("B15", "B16")
def test_dice_bought_for_the_action_do_not_carry_over():
    table = Table().attempt("controlled")
    table.submit("GM", "bargain", price="You drop your hat")
    table.play("bargain 1", "ask Bo", "help")
    table.roll("6111")
    assert table.pool == {"Maneuver": 2}
    assert "No such bargain" in table.refusal("Ann", "bargain 1")


# Segments and stress


@pytest.mark.ruling("B4")
@pytest.mark.parametrize(
    ("dice", "level", "segments"),
    [
        (CRITICAL, "extreme", 6),
        (SIX, "complete", 4),
        (FOUR_FIVE, "diminished", 2),
        (ONE_TO_THREE, "weak", 1),
    ],
)
def test_acting_earns_segments_and_costs_no_stress(dice, level, segments):
    table = succeeded()
    table.roll(dice)
    assert (table.told("effect")[0]["level"], table.ticks(), table.stress()) == (level, segments, 0)


@pytest.mark.ruling("B4", "B5", "B6")
@pytest.mark.parametrize(("dice", "stress"), [(SIX, 1), (FOUR_FIVE, 2), (ONE_TO_THREE, 4)])
def test_resisting_shows_its_price_and_paying_avoids_the_danger_wholly(dice, stress):
    table = Table().attempt(kind="harm", danger="Broken arm", severity=4)
    assert "The danger: Broken arm." in table.story[-1]
    table.roll(ONE_TO_THREE)
    table.roll(dice)
    assert (table.view["price"], table.stress(), table.moves()) == (stress, 0, ["pay", "accept"])
    table.play("pay")
    assert (table.stress(), table.harm(), table.ticks()) == (stress, [], 0)


@pytest.mark.ruling("B5")
def test_a_critical_resistance_is_free():
    table = Table().inflict()
    table.roll(CRITICAL)
    assert (table.stage, table.stress(), table.harm()) == ("floor", 0, [])


@pytest.mark.ruling("B6", "B24")
@pytest.mark.parametrize(("severity", "segments"), [(1, 4), (2, 4), (3, 6), (4, 8)])
def test_a_danger_that_is_suffered_costs_no_stress_and_has_its_own_clock(severity, segments):
    table = Table().inflict(danger="Burned", severity=severity)
    table.suffer()
    (harm,) = table.view["crew"][0]["harm"]
    assert (harm["name"], harm["clock"]) == ("Burned", {"ticks": 0, "segments": segments})
    assert (table.stress(), table.status()) == (0, "active")


@pytest.mark.ruling("B28")
def test_a_lasting_effect_hinders_the_actions_of_what_resists_it():
    table = Table().inflict(resist="insight")
    table.suffer()
    assert table.attempt(action="survey").pool == {"Survey": 1, "Lasting effect": -1}
    table.play("withdraw")
    assert table.attempt(action="prowl").pool == {"Prowl": 2}


@pytest.mark.ruling("B33")
@pytest.mark.parametrize(("level", "severity", "segments"), [(1, 2, 6), (2, 2, 8), (1, 4, 8)])
def test_a_repeated_lasting_effect_worsens_the_one_that_is_there(level, severity, segments):
    table = Table()
    table.set("Ann", harm=(Harm("Burned", level, "prowess", recovery=3),))
    table.inflict(danger="burned", severity=severity)
    assert table.view["blow"]["text"].endswith(f"again, with a new recovery clock of {segments}")
    table.suffer()
    (harm,) = table.view["crew"][0]["harm"]
    assert (harm["name"], harm["clock"]) == ("Burned", {"ticks": 0, "segments": segments})
    assert f"starts over at 0 of {segments}: Burned." in table.story[-1]
    assert table.stress() == 0


@pytest.mark.ruling("B33")
@pytest.mark.parametrize(("setbacks", "stress"), [(True, 2), (False, 0)])
def test_a_repeated_lasting_effect_costs_stress_once_its_clock_is_at_8(setbacks, stress):
    table = Table(setbacks=setbacks)
    table.set("Ann", harm=(Harm("Burned", 3, "prowess", recovery=3),))
    table.inflict(danger="burned")
    assert (table.view["blow"]["text"] == "2 stress, since this can get no worse") == setbacks
    table.suffer()
    assert (table.sheet("Ann").harm, table.stress()) == ((Harm("Burned", 3, "prowess"),), stress)


@pytest.mark.ruling("B33")
def test_a_lasting_effect_that_hinders_other_actions_is_no_repeat():
    table = Table()
    table.set("Ann", harm=(Harm("Shaken", 1, "resolve"),))
    table.inflict(danger="Shaken")
    assert table.view["blow"]["text"].startswith("a lasting −1d on Prowess actions")
    table.suffer()
    assert table.harm() == [("Shaken", 1)] * 2


@pytest.mark.ruling("B33")
def test_a_repeat_bears_on_the_retry_though_the_gm_had_set_the_first_aside():
    table = Table()
    table.set("Ann", harm=(Harm("Burned", 1, "prowess"),))
    table.attempt(kind="harm", danger="Burned", hindered=False).roll(ONE_TO_THREE)
    table.suffer()
    table.play("retry", "call desperate")
    assert table.pool == {"Prowl": 2, "Lasting effect": -1}


def test_a_danger_that_is_a_sentence_is_quoted_in_prompts():
    table = Table().inflict(danger="The chain rattles.")
    assert table.prompt("Ann").startswith("Roll to resist “The chain rattles”. You")
    table.roll(FOUR_FIVE)
    assert table.prompt("Ann") == "Take 2 stress to avoid “The chain rattles”, or suffer it?"


def test_a_full_sheet_says_that_it_takes_no_more():
    table = Table()
    table.set("Ann", harm=(Harm("Bruise"),) * 8)
    table.inflict(danger="Cut").suffer()
    assert table.story[-2:] == [
        "Ann’s sheet is too full to take any more: Cut.",
        "Ann takes 2 stress from the strain: 2 of 9.",
    ]


@pytest.mark.ruling("B24")
def test_surplus_segments_are_lost():
    table = succeeded()
    table.roll(CRITICAL)
    succeeded(table).roll(CRITICAL)
    assert table.story[-1] == "Vault: 8 of 8. The clock is full."


@pytest.mark.ruling("B8")
@pytest.mark.parametrize(
    ("action", "size", "dice", "segments"),
    [
        (CRITICAL, "+2", ONE_TO_THREE, 4),
        (CRITICAL, "+2", SIX, 6),
        (CRITICAL, "-2", CRITICAL, 6),
        (CRITICAL, "-2", ONE_TO_THREE, 1),
    ],
)
def test_shifts_are_summed_and_then_clamped_once(action, size, dice, segments):
    table = succeeded(dice=action, size=size)
    table.roll(dice)
    assert table.ticks() == segments


@pytest.mark.ruling("B8")
def test_a_shift_reaches_extreme_from_no_dice():
    table = succeeded(dice=CRITICAL, effect="will")
    table.roll("66")
    assert (table.told("effect_roll")[0]["result"], table.ticks()) == (2, 6)


# Scale


def sides(gap):
    """The size and the flag for which this gap favours the scoundrel, and then the opposition."""
    return [
        (f"+{gap}", False, 1),
        (f"-{gap}", True, 1),
        (f"-{gap}", False, -1),
        (f"+{gap}", True, -1),
    ]


@pytest.mark.ruling("B18")
@pytest.mark.parametrize(("size", "hinders", "favour"), sides(1))
def test_a_mismatch_is_a_die(size, hinders, favour):
    """On the effect and the resistance, and not on the action."""
    table = Table().attempt(size=size, size_hinders=hinders)
    table.roll(FOUR_FIVE)
    for _ in ("effect", "resistance"):
        assert table.pool == {"Maneuver": 2, "Scale: a mismatch": favour}
        table.roll("4" * (2 + favour))
    assert (table.ticks(), table.view["price"]) == (2, 2)


@pytest.mark.ruling("B18")
@pytest.mark.parametrize(("size", "hinders", "favour"), sides(2))
def test_overwhelming_is_a_level_and_no_die(size, hinders, favour):
    table = Table().attempt(size=size, size_hinders=hinders)
    for _ in ("action", "effect", "resistance"):
        table.roll(FOUR_FIVE)
    assert (table.ticks(), table.view["price"]) == {1: (4, 1), -1: (1, 4)}[favour]


@pytest.mark.ruling("B19")
@pytest.mark.parametrize(("size", "hinders", "favour"), sides(3))
def test_outclassing_fixes_effect_and_resistance_after_the_action_roll(size, hinders, favour):
    """Overreach adds nothing."""
    table = Table().attempt(size=size, size_hinders=hinders)
    table.roll(SIX)
    table.play("overreach")
    assert (table.ticks(), table.view["price"]) == {1: (6, None), -1: (1, 4)}[favour]
    assert table.ticks("Alarm") == 0


@pytest.mark.ruling("B20")
@pytest.mark.parametrize(
    ("size", "hinders", "line"),
    [
        ("0", False, 1),
        ("-1", False, None),
        ("-2", False, -1),
        ("0", True, -1),
        ("none", False, None),
    ],
)
def test_a_hired_gang_is_one_size_more(size, hinders, line):
    table = Table()
    table.play("hire", by="Ann")
    assert succeeded(table, size=size, size_hinders=hinders).pool.get("Scale: a mismatch") == line


@pytest.mark.ruling("B20")
def test_a_gang_costs_a_coin_is_hired_once_and_goes_home_with_the_score():
    table = Table()
    table.set("Ann", coin=3)
    assert table.refusal("Bo", "hire") == "A gang costs 1 coin, and you have none."
    table.play("hire", "new-scene")
    assert (table.sheet("Ann").coin, table.view["hired"]) == (2, True)
    assert "only one size" in table.refusal("Ann", "hire")
    table.play("end-score")
    assert not table.view["hired"]


# Gathering information


@pytest.mark.ruling("B21")
@pytest.mark.parametrize(
    ("dice", "answer"),
    [
        (CRITICAL, "an extreme answer, and the GM must be honest. The full answer and more, with"),
        (SIX, "a complete answer, and the GM must be honest. The full answer, in detail."),
        (FOUR_FIVE, "a diminished answer, and the GM must be honest. A plain answer that leaves"),
        (ONE_TO_THREE, "a weak answer, and the GM must be honest. One true detail"),
    ],
)
def test_a_safe_question_is_an_effect_roll_alone(dice, answer):
    table = Table()
    table.set("Ann", coin=0)
    table.play("gather prowl", "call safe")
    table.roll(dice)
    assert table.story[-1].startswith(f"Ann gets {answer}")
    assert (table.stage, table.told("action_roll"), table.told("effect")) == ("floor", [], [])


@pytest.mark.ruling("B21")
def test_a_dangerous_question_has_an_action_roll_first():
    table = Table().attempt(purpose="gather")
    table.roll(FOUR_FIVE)
    table.roll(SIX)
    table.play("listen")
    table.suffer()
    assert ([x["level"] for x in table.told("answer")], table.ticks("Alarm")) == ([2], 2)


@pytest.mark.ruling("B21")
def test_a_failed_question_still_gets_a_weak_answer():
    table = Table().attempt(who="Bo", purpose="gather")
    table.roll("2")
    table.suffer()
    table.play("abandon approach")
    assert table.story[-1].startswith("Bo gets a weak answer")


@pytest.mark.ruling("B22")
@pytest.mark.parametrize(
    ("dice", "answer"),
    [(ONE_TO_THREE, "a diminished"), (FOUR_FIVE, "a complete"), (SIX, "an extreme")],
)
def test_one_coin_raises_an_answer_one_level_after_the_roll(dice, answer):
    table = Table()
    table.set("Ann", coin=3)
    table.attempt("safe", purpose="gather")
    assert "right after the roll" in table.refusal("Ann", "coin")
    table.roll(dice)
    table.play("coin")
    assert table.story[-1].startswith(f"Ann gets {answer} answer")
    assert (table.stage, table.sheet("Ann").coin) == ("floor", 2)


@pytest.mark.ruling("B22", "B19")
def test_coin_is_not_offered_at_extreme_nor_for_segments_nor_when_outclassed():
    table = Table()
    table.attempt("safe", purpose="gather").roll(CRITICAL)
    assert table.stage == "floor"
    succeeded(table).roll(ONE_TO_THREE)
    assert table.stage == "floor"
    table.attempt("safe", purpose="gather", size="-3")
    assert (table.stage, table.told("answer")[-1]["level"]) == ("floor", 0)
    assert table.sheet("Ann").coin == 1
