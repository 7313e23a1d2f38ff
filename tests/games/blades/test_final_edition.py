"""The final edition, against the System Reference Document and its worked examples."""

import pytest

from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.dice import POSITIONS
from tests.games.blades.table import CRITICAL, FOUR_FIVE, ONE_TO_THREE, SIX, Table, final


def rolled(position, dice, **call):
    table = final().attempt(position, **call)
    table.roll(dice)
    return table


def outcome(table):
    assert table.stage == "floor"
    return table.ticks("Vault"), table.ticks("Alarm")


def stakes(table):
    return table.position, table.view["roll"]["level"]


def hurt(*levels, hinders=None):
    return tuple(Harm(f"Wound {n}", level, hinders) for n, level in enumerate(levels, 1))


# Results


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize(("dice", "ticks"), [(CRITICAL, 3), (SIX, 2)])
def test_a_six_is_clean_and_a_critical_adds_a_level_from_any_position(position, dice, ticks):
    assert outcome(rolled(position, dice)) == (ticks, 0)


@pytest.mark.parametrize(
    ("level", "dice", "ticks"),
    [
        ("zero", SIX, 0),
        ("limited", SIX, 1),
        ("standard", SIX, 2),
        ("great", SIX, 3),
        ("great", CRITICAL, 5),
        ("extreme", CRITICAL, 5),
    ],
)
def test_each_effect_level_has_its_ticks(level, dice, ticks):
    assert outcome(rolled("risky", dice, level=level)) == (ticks, 0)


@pytest.mark.ruling("S2")
@pytest.mark.parametrize(("position", "trouble"), [("risky", 2), ("desperate", 3)])
@pytest.mark.parametrize(("dice", "ticks"), [(FOUR_FIVE, 2), (ONE_TO_THREE, 0)])
def test_a_four_five_succeeds_at_a_cost_and_a_one_to_three_only_costs(
    position, trouble, dice, ticks
):
    table = rolled(position, dice)
    table.suffer()
    assert outcome(table) == (ticks, trouble)
    assert table.view["locks"] == []


@pytest.mark.ruling("S2")
def test_controlled_four_five_may_go_on_with_a_minor_consequence():
    table = rolled("controlled", FOUR_FIVE)
    assert table.moves() == ["press-on", "abandon approach"]
    table.play("press-on")
    table.suffer()
    assert outcome(table) == (2, 1)


@pytest.mark.ruling("B11")
@pytest.mark.parametrize("dice", [FOUR_FIVE, ONE_TO_THREE])
def test_a_controlled_roll_may_withdraw_and_must_then_try_another_way(dice):
    table = rolled("controlled", dice)
    table.play("abandon approach")
    assert outcome(table) == (0, 0)
    assert table.view["locks"] == ["Prowl will no longer work on Vault."]


@pytest.mark.ruling("S1")
def test_controlled_one_to_three_may_seize_a_risky_chance():
    """The trade cannot be reversed."""
    table = rolled("controlled", ONE_TO_THREE)
    table.play("retry", "call risky")
    assert "cannot be traded back" in table.refusal("Ann", "trade effect")
    table.roll(FOUR_FIVE)
    table.suffer()
    assert outcome(table) == (2, 2)


# Consequences


@pytest.mark.ruling("S2")
@pytest.mark.parametrize(("position", "level"), [("controlled", 1), ("risky", 2), ("desperate", 3)])
def test_harm_goes_by_position(position, level):
    table = rolled(position, FOUR_FIVE, kind="harm", danger="Cut")
    table.play(*["press-on"] * (position == "controlled"), "accept")
    assert table.harm() == [("Cut", level)]


@pytest.mark.ruling("S3")
@pytest.mark.parametrize(
    ("position", "kind"),
    [("risky", "reduced"), ("risky", "opportunity"), ("desperate", "position")],
)
@pytest.mark.parametrize(("dice", "ticks", "lost"), [(FOUR_FIVE, 1, 0), (ONE_TO_THREE, 0, 1)])
def test_a_success_has_reduced_effect_where_a_failure_loses_the_opportunity(
    position, kind, dice, ticks, lost
):
    table = rolled(position, dice, kind=kind)
    table.suffer()
    assert (table.ticks(), len(table.view["locks"])) == (ticks, lost)
    assert not table.view["crew"][0]["pressed"]


@pytest.mark.ruling("S3")
@pytest.mark.parametrize("purpose", ["act", "setup"])
@pytest.mark.parametrize("kind", ["position", "opportunity", "reduced", "harm", "complication"])
@pytest.mark.parametrize("position", POSITIONS)
def test_the_danger_shown_before_a_roll_is_the_one_that_comes(position, kind, purpose):
    comes = []
    for dice in [FOUR_FIVE] if position == "controlled" else [FOUR_FIVE, ONE_TO_THREE]:
        table = final().attempt(position, kind=kind, purpose=purpose)
        shown = table.view["roll"]["danger"]["text"]
        table.roll(dice)
        if position == "controlled":
            table.play("press-on")
        comes.append(table.view["blow"]["text"])
    assert shown == " on a 4/5; on a 1–3, ".join(dict.fromkeys(comes))


def test_a_danger_that_is_a_sentence_is_quoted_in_prompts():
    table = final().inflict(danger="The floor gives way")
    assert table.prompt("Ann").startswith("Ann faces “The floor gives way”: ")
    table.play("ask Bo")
    assert table.prompt("Bo") == "Will Bo face “The floor gives way” in Ann’s place?"


@pytest.mark.ruling("S3")
def test_a_worse_position_is_for_that_scoundrels_next_attempt():
    table = rolled("risky", FOUR_FIVE, kind="position")
    table.suffer()
    assert table.attempt(who="Bo").position == "risky"
    table.roll("6")
    assert table.attempt().position == "desperate"
    table.play("withdraw")
    assert table.attempt().position == "desperate"
    table.roll(SIX)
    assert table.attempt().position == "risky"


@pytest.mark.ruling("S3")
def test_a_worse_position_ends_with_the_scene():
    table = final().inflict(kind="position")
    table.play("accept", "new-scene")
    assert table.attempt().position == "risky"


# Bonus dice, pushing and trading


def test_an_assist_and_a_push_are_two_dice():
    table = final().attempt()
    table.play("ask Bo", "help", "push die")
    assert table.pool == {"Prowl": 2, "Bo’s help": 1, "Pushing": 1}
    table.roll("6111")
    assert (table.stress("Ann"), table.stress("Bo")) == (2, 1)


@pytest.mark.parametrize(
    ("first", "second"), [("push die", "bargain 1"), ("bargain 1", "push die")]
)
def test_a_push_and_a_bargain_never_both_give_a_die(first, second):
    table = final().attempt()
    table.submit("Bo", "bargain", price="You are recognised")
    table.play(first)
    assert "never both" in table.refusal("Ann", second)
    table.play("push effect")
    table.roll("611")
    assert table.ticks() == 3


def test_each_push_costs_two_stress_and_is_made_once():
    table = final().attempt()
    table.play("push die", "push effect")
    assert table.refusal("Ann", "push effect") == "Each kind of push can be made once."
    assert "Only level 3 harm" in table.refusal("Ann", "push on")
    table.roll("611")
    assert (table.ticks(), table.stress()) == (3, 4)


@pytest.mark.ruling("S1")
@pytest.mark.parametrize(
    ("given", "after", "ticks"),
    [("position", ("desperate", "great"), (3, 3)), ("effect", ("controlled", "limited"), (1, 1))],
)
def test_risky_and_standard_trade_one_step_either_way_once(given, after, ticks):
    table = final().attempt()
    table.play(f"trade {given}")
    assert stakes(table) == after
    assert "by one step, once" in table.refusal("Ann", f"trade {given}")
    table.roll(FOUR_FIVE)
    table.play(*["press-on"] * (given == "effect"), "accept")
    assert outcome(table) == ticks


@pytest.mark.ruling("S1")
@pytest.mark.parametrize(
    ("position", "level", "given"),
    [
        ("desperate", "standard", "position"),
        ("risky", "extreme", "position"),
        ("controlled", "standard", "effect"),
        ("risky", "zero", "effect"),
    ],
)
def test_no_trade_passes_the_end_of_a_scale(position, level, given):
    table = final().attempt(position, level=level)
    assert "neither can pass its end" in table.refusal("Ann", f"trade {given}")


@pytest.mark.parametrize("move", ["push die", "trade position", "lead"])
def test_the_quick_start_sheet_has_none_of_these(move):
    assert "belongs to the final edition" in Table().attempt().refusal("Ann", move)


def test_the_final_edition_hires_no_gang():
    assert "belongs to the quick-start sheet" in final().refusal("Ann", "hire")


# Resistance and armor


def test_an_attribute_is_a_die_for_each_of_its_actions_with_a_dot():
    assert final().view["crew"][0]["attributes"] == {"insight": 1, "prowess": 3, "resolve": 0}


@pytest.mark.parametrize(
    ("dice", "change"),
    [("111", 5), ("211", 4), ("132", 3), ("441", 2), ("153", 1), ("611", 0), ("616", -1)],
)
def test_resisting_costs_six_less_the_best_die_and_a_critical_clears_one(dice, change):
    """In the SRD's examples a 2 costs 4 stress, and a 5 costs 1: level 3 harm becomes level 2."""
    table = final()
    table.set("Ann", stress=2)
    table.inflict(danger="Stabbed", severity=3).play("resist", dice=dice)
    assert (table.stress() - 2, table.harm(), table.stage) == (change, [("Stabbed", 2)], "floor")


@pytest.mark.ruling("B2")
@pytest.mark.parametrize(("dice", "stress"), [("66", 0), ("62", 4)])
def test_resisting_with_no_dice_keeps_the_worse_and_clears_nothing(dice, stress):
    table = final()
    table.set("Ann", stress=1)
    table.inflict(resist="resolve").play("resist", dice=dice)
    assert table.stress() == 1 + stress


@pytest.mark.ruling("S4")
@pytest.mark.parametrize(
    ("kind", "resisting", "harm", "ticks"),
    [
        ("harm", "usual", [("Trouble", 2)], 0),
        ("harm", "avoids", [], 0),
        ("complication", "usual", [], 2),
        ("complication", "avoids", [], 0),
        ("complication", "reduces", [], 2),
    ],
)
def test_the_gm_says_whether_resisting_reduces_or_avoids(kind, resisting, harm, ticks):
    """The SRD's three ticks on a clock become two."""
    table = rolled("desperate", ONE_TO_THREE, kind=kind, resisting=resisting)
    table.play("resist", dice="611")
    assert (table.harm(), table.ticks("Alarm")) == (harm, ticks)


@pytest.mark.ruling("S4")
@pytest.mark.parametrize("gm", [True, False])
@pytest.mark.parametrize(
    ("options", "gain", "ticks"),
    [({}, "to make it 1 tick on Alarm", 1), ({"resisting": "avoids"}, "to avoid it", 0)],
)
def test_resisting_reduces_a_complication_unless_the_table_prefers_to_avoid(
    gm, options, gain, ticks
):
    table = final(gm=gm, **options)
    table.attempt() if gm else table.play("act 1")
    table.roll(ONE_TO_THREE)
    assert table.label("resist") == f"Resist with Prowess {gain}"
    table.play("resist", dice="611")
    assert table.ticks("Alarm") == ticks


@pytest.mark.ruling("S4")
def test_resisting_reduced_effect_restores_the_full_effect():
    table = rolled("risky", FOUR_FIVE, kind="reduced")
    table.play("resist", dice="611")
    assert outcome(table) == (2, 0)


@pytest.mark.ruling("S5")
@pytest.mark.parametrize(("boxes", "harm"), [(1, [("Cut", 1)]), (2, [])])
def test_each_box_of_armor_is_one_level_less(boxes, harm):
    """The SRD's example, with level 2 harm."""
    table = final().inflict("Bo", danger="Cut", severity=2)
    table.play(*["armor"] * boxes, *["accept"] * len(harm))
    assert (table.harm("Bo"), table.sheet("Bo").armor_used, table.stress("Bo")) == (harm, boxes, 0)


@pytest.mark.ruling("S5")
def test_armor_goes_before_or_after_the_one_roll_to_resist():
    table = final().inflict("Bo", severity=4)
    table.play("armor", "resist", dice="5")
    assert table.refusal("Bo", "resist") == "A consequence can be resisted only once."
    table.play("armor")
    assert table.harm("Bo") == [("Trouble", 1)]
    assert "not yet marked" in table.inflict("Bo").refusal("Bo", "armor")


@pytest.mark.ruling("S5")
@pytest.mark.parametrize("danger", [{"resist": "resolve"}, {"kind": "complication"}])
def test_armor_is_only_for_harm_to_the_body(danger):
    assert "only harm to the body" in final().inflict("Bo", **danger).refusal("Bo", "armor")


# Harm


@pytest.mark.parametrize(
    ("levels", "dice", "level"),
    [((1,), 2, "limited"), ((1, 1), 2, "limited"), ((2, 2), 1, "standard"), ((1, 2), 1, "limited")],
)
def test_each_row_of_harm_has_its_penalty_once(levels, dice, level):
    table = final()
    table.set("Ann", harm=hurt(*levels))
    roll = table.attempt().view["roll"]
    assert (roll["dice"], roll["level"]) == (dice, level)


@pytest.mark.ruling("B25", "B28")
@pytest.mark.parametrize(
    ("hinders", "call"), [("insight", {}), (None, {"harm_1": False, "harm_2": False})]
)
def test_harm_that_does_not_apply_costs_nothing(hinders, call):
    table = final()
    table.set("Ann", harm=hurt(1, 2, hinders=hinders))
    assert (table.attempt(**call).pool, stakes(table)) == ({"Prowl": 2}, ("risky", "standard"))


@pytest.mark.parametrize(
    ("moves", "dice", "stress"), [(["push on"], "61", (2, 0)), (["ask Bo", "help"], "611", (0, 1))]
)
def test_level_three_harm_needs_a_push_or_help(moves, dice, stress):
    table = final()
    table.set("Ann", harm=hurt(3))
    assert "only with help, or by pushing" in table.attempt().refusal("Ann", "roll")
    table.play(*moves)
    table.roll(dice)
    assert (table.ticks(), (table.stress("Ann"), table.stress("Bo"))) == (2, stress)


@pytest.mark.parametrize(
    ("marked", "level", "becomes"),
    [((1,), 1, 1), ((3, 1, 1), 1, 2), ((2, 2), 2, 3), ((1, 1, 2, 2), 1, 3)],
)
def test_harm_moves_up_past_each_full_row(marked, level, becomes):
    table = final()
    table.set("Ann", harm=hurt(*marked))
    table.inflict(severity=level).suffer()
    assert table.harm()[-1] == ("Trouble", becomes)


@pytest.mark.ruling("S2")
@pytest.mark.parametrize(("marked", "level"), [((), 4), ((3, 1, 1), 3), ((1,) * 8, 4)])
def test_level_four_is_death(marked, level):
    """A sheet from a quick-start table may come with more harm than the rows hold."""
    table = final()
    table.set("Ann", harm=hurt(*marked))
    table.inflict(severity=level)
    assert table.label("accept") == "Suffer it: fatal harm"
    table.suffer()
    assert table.status() == "dead"


def test_resisting_fatal_harm_makes_it_severe():
    table = final().inflict(severity=4)
    table.play("resist", dice="611")
    assert (table.status(), table.harm()) == ("active", [("Trouble", 3)])


@pytest.mark.ruling("S11")
def test_a_full_healing_clock_lowers_all_harm_and_further_ticks_roll_over():
    """The SRD's Cross, who marks five segments."""
    table = final()
    table.set("Ann", harm=(Harm("Leg", 3), Harm("Battered", 1)))
    table.play("end-score", *["recover"] * 3)
    assert table.harm() == [("Leg", 3), ("Battered", 1)]
    table.play("recover", "recover")
    assert (table.harm(), table.sheet("Ann").healing) == ([("Leg", 2)], 1)


@pytest.mark.ruling("S11")
def test_new_harm_clears_the_healing_clock():
    table = final()
    table.set("Ann", harm=hurt(2), healing=3)
    table.inflict(severity=1).suffer()
    assert table.sheet("Ann").healing == 0


# Teamwork


def group(**call):
    table = final("Ann Bo Cy").attempt(**call)
    table.play("lead", "join", "join")
    return table


@pytest.mark.ruling("S6")
@pytest.mark.parametrize(
    ("dice", "ticks", "stress"), [("21 6 3", 2, 2), ("61 6 6", 2, 0), ("66 1 4", 3, 1)]
)
def test_a_group_counts_its_best_result_and_the_leader_pays_for_each_bad_one(dice, ticks, stress):
    """Sixes in different hands are no critical."""
    table = group()
    table.roll(dice)
    assert outcome(table) == (ticks, 0)
    assert [table.stress(x) for x in ("Ann", "Bo", "Cy")] == [stress, 0, 0]


@pytest.mark.ruling("S6")
def test_harm_falls_on_all_of_a_group_and_a_complication_once():
    table = group(kind="harm")
    table.roll("41 4 4")
    table.play("accept", "accept", "accept")
    assert [table.harm(x) for x in ("Ann", "Bo", "Cy")] == [[("Trouble", 2)]] * 3

    table = group()
    table.roll("41 4 4")
    table.play("accept")
    assert outcome(table) == (2, 2)


@pytest.mark.ruling("S6")
def test_a_follower_rolls_with_their_own_harm_and_their_own_push():
    table = final("Ann Bo Cy")
    table.set("Cy", harm=hurt(2))
    table.attempt().play("lead", "join push", "join")
    assert [x["dice"] for x in table.view["roll"]["group"]] == [2, 0]
    table.roll("41 61 61")
    assert [table.stress(x) for x in ("Ann", "Bo", "Cy")] == [1, 2, 0]


@pytest.mark.ruling("S6")
def test_a_helper_stays_out_of_the_group():
    table = final("Ann Bo Cy").attempt()
    table.play("lead", "join", "refuse")
    assert [x for x in table.moves() if x.startswith("ask")] == ["ask p3"]
    assert "called once" in table.refusal("Ann", "lead")

    table = final("Ann Bo Cy").attempt()
    table.play("ask Bo", "help", "lead")
    assert table.waiting == ["Cy"]


def helped_group(*moves, **options):
    """Ann leads Cy, and Bo helps."""
    table = final("Ann Bo Cy", **options).attempt()
    table.play(*moves or ("ask Bo", "help", "lead", "join"))
    return table


@pytest.mark.ruling("S6")
@pytest.mark.parametrize(("whom", "dice"), [("Ann", "611 4"), ("Cy", "61 44")])
@pytest.mark.parametrize(
    "moves", [("ask Bo", "help", "lead", "join"), ("lead", "refuse", "join", "ask Bo", "help")]
)
def test_the_helper_chooses_who_in_a_group_gets_the_die(moves, whom, dice):
    table = helped_group(*moves)
    assert (table.waiting, table.moves()) == (["Bo"], ["help p1", "help p3"])
    assert table.label("help Cy") == "Help Cy, who then rolls 2 dice"
    table.play(f"help {whom}")
    table.roll(dice)
    assert table.stress("Bo") == 1


@pytest.mark.ruling("S6")
def test_a_helper_who_offers_unasked_chooses_too():
    table = helped_group("lead", "refuse", "join")
    table.submit("Bo", "backup")
    assert table.stage == "whom_to_help"


@pytest.mark.ruling("S6")
def test_a_table_may_give_the_helpers_die_to_the_leader():
    assert helped_group(helper_chooses=False).pool == {"Prowl": 2, "Bo’s help": 1}


@pytest.mark.ruling("S6")
def test_the_die_returns_to_the_leader_if_its_follower_drops_out():
    table = helped_group()
    table.play("help Cy")
    table.submit("GM", "edit", who="Cy", status="out")
    assert table.pool == {"Prowl": 2, "Bo’s help": 1}


@pytest.mark.ruling("S6")
def test_help_for_a_follower_does_not_let_a_badly_hurt_leader_act():
    table = helped_group()
    table.set("Ann", harm=(Harm("Broken leg", 3),))
    table.play("help Cy")
    assert "only with help, or by pushing" in table.refusal("Ann", "roll")


@pytest.mark.ruling("S4")
def test_a_protector_suffers_the_consequence_and_resists_it_as_usual():
    table = final("Ann Bo Cy").inflict(severity=3)
    table.play("ask Bo", "protect")
    assert table.moves("Bo") == ["resist", "armor", "accept"]
    table.play("resist", "accept", dice="4")
    assert (table.harm("Bo"), table.stress("Bo")) == ([("Trouble", 2)], 2)
    assert (table.harm("Ann"), table.stress("Ann")) == ([], 0)


@pytest.mark.ruling("S4")
def test_a_teammate_may_protect_unasked_but_not_once_it_is_resisted():
    table = final().inflict()
    table.submit("Bo", "protect")
    assert table.waiting == ["Bo"]

    table = final().inflict("Bo")
    table.play("resist", dice="6")
    assert "protect" not in table.forms("Ann")
    assert "before you resist" in table.refusal("Bo", "ask Ann")


@pytest.mark.ruling("S8")
@pytest.mark.parametrize("unfit", ["out", "hurt"])
def test_whoever_is_out_or_badly_hurt_cannot_help_follow_or_protect(unfit):
    table = final()
    if unfit == "out":
        table.break_down("Bo")
    else:
        table.set("Bo", harm=hurt(3))
    table.attempt()
    assert {"ask p2", "lead"}.isdisjoint(table.moves())
    assert "backup" not in table.forms("Bo")
    table.roll(FOUR_FIVE)
    assert table.moves() == ["resist", "accept"]
    assert "protect" not in table.forms("Bo")


def set_up(table, benefit):
    table.attempt(purpose="setup").roll(SIX)
    table.play(f"give {benefit}")


@pytest.mark.ruling("S7")
def test_a_set_up_takes_zero_effect_to_limited_for_all_who_follow_in_the_scene():
    """The SRD's armored carriage."""
    table = final()
    set_up(table, "effect")
    assert table.ticks() == 0
    for _ in range(2):
        table.attempt(who="Bo", level="zero").roll("6")
    assert table.ticks() == 2
    table.play("new-scene")
    assert stakes(table.attempt(level="zero")) == ("risky", "zero")


@pytest.mark.ruling("S7")
def test_a_set_up_may_improve_position_and_replaces_the_last():
    table = final()
    set_up(table, "effect")
    set_up(table, "position")
    assert stakes(table.attempt(who="Bo")) == ("controlled", "standard")


@pytest.mark.ruling("S7")
def test_a_failed_set_up_gives_nothing():
    table = rolled("risky", ONE_TO_THREE, purpose="setup")
    table.suffer()
    assert (table.stage, table.view["setup"]) == ("floor", None)


# Fortune and information


@pytest.mark.parametrize(
    ("pool", "dice", "reading"),
    [
        (2, CRITICAL, "An exceptional result."),
        (2, SIX, "A good result."),
        (2, FOUR_FIVE, "A mixed result."),
        (2, ONE_TO_THREE, "A bad result."),
        (0, "66", "A good result."),
    ],
)
def test_a_fortune_roll(pool, dice, reading):
    table = final()
    table.quick_roll("GM", pool, dice)
    assert table.story[-1].endswith(reading)


@pytest.mark.ruling("S9")
@pytest.mark.parametrize(
    ("dice", "answer"),
    [(CRITICAL, "great"), (SIX, "standard"), (FOUR_FIVE, "limited"), (ONE_TO_THREE, "poor")],
)
def test_a_safe_question_is_a_fortune_roll_with_the_actions_dots(dice, answer):
    """Coin buys nothing."""
    table = final()
    table.play("gather prowl", "call safe")
    table.roll(dice)
    assert table.story[-1].startswith(f"Ann gets a {answer} answer")
    assert table.stage == "floor"


@pytest.mark.ruling("S9")
@pytest.mark.parametrize("level", ["limited", "standard", "great"])
def test_a_dangerous_question_is_answered_by_its_effect(level):
    table = rolled("risky", SIX, purpose="gather", level=level)
    assert table.story[-1].startswith(f"Ann gets a {level} answer")


@pytest.mark.ruling("S9")
def test_a_failed_question_gets_one_true_detail():
    table = rolled("risky", ONE_TO_THREE, purpose="gather")
    table.suffer()
    assert table.story[-1].startswith("Ann gets a poor answer")
