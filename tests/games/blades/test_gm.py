"""A table with a GM: calls, dangers, corrections, clocks, secrets and the respite."""

import pytest

from backroom import IllegalMove, new_match
from backroom.games.blades.content.sheets import Harm
from tests.games.blades.table import CRITICAL, FOUR_FIVE, ONE_TO_THREE, SIX, Table, final


def test_the_story_of_a_failure_a_retry_a_resisted_danger_and_a_full_clock():
    table = Table()
    table.submit("GM", "tick", clock="c1", ticks=4)
    start = len(table.story)
    table.attempt(danger="A guard stirs").roll(ONE_TO_THREE)
    table.suffer()
    table.play("retry")
    table.submit("GM", "call", danger="A long fall!", kind="harm")
    table.submit("Bo", "backup")
    table.roll("612")
    table.roll(SIX)
    table.roll(FOUR_FIVE)
    table.play("pay")
    assert table.story[start:] == [
        "Ann tries to Prowl: Get in.",
        "The GM calls it: risky. The danger: A guard stirs.",
        "Ann rolls 3 1 for the action (Prowl 2): a 1–3.",
        "Risky, 1–3. Failure, and the danger strikes. "
        "Drop this approach, or make a desperate roll.",
        "The danger strikes Ann: A guard stirs.",
        "Ann rolls 1 1 to resist (Maneuver 2): a 1–3.",
        "It comes true: A guard stirs.",
        "Alarm: 2 of 8.",
        "Ann takes a bigger risk: a desperate roll.",
        "The GM calls it: desperate. The danger: A long fall!",
        "Bo backs up Ann.",
        "Bo takes 1 stress for helping: 1 of 9.",
        "Ann rolls 6 1 2 for the action (Prowl 2, Bo’s backup +1): a 6.",
        "Desperate, 6. Success, but the danger strikes.",
        "Ann rolls 6 2 for the effect (Maneuver 2): a 6.",
        "Ann’s effect is complete: 4 segments.",
        "Vault: 8 of 8. The clock is full.",
        "The danger strikes Ann: A long fall!",
        "Ann rolls 4 1 to resist (Maneuver 2): a 4/5.",
        "Ann avoids it: A long fall!",
        "Ann takes 2 stress for resisting: 2 of 9.",
    ]


# Calls


@pytest.mark.ruling("B25")
def test_the_player_declares_and_the_gm_calls_it_in_one_tap():
    table = Table()
    table.submit("Ann", "declare", goal="Reach the roof", action="prowl")
    assert table.prompt("GM") == (
        "Ann wants to roll Prowl: Reach the roof. Set the position and name the danger."
    )
    assert table.prompt("Ann") == "Waiting for the GM to set the position and the danger."
    assert "Only a question can be safe" in table.refusal("GM", "call safe")
    table.play("call desperate")
    assert (table.waiting, table.position, table.pool) == (["Ann"], "desperate", {"Prowl": 2})


def test_the_gm_may_say_that_no_roll_is_needed():
    table = Table()
    table.play("act prowl", "no-roll")
    assert (table.stage, table.story[-1]) == ("floor", "The GM says that Ann needs no roll.")


def test_a_changed_call_keeps_help_and_bargain_and_is_a_new_question():
    table = Table().attempt(tough=True)
    table.submit("GM", "bargain", price="A witness")
    table.play("bargain 1", "ask Bo", "help")
    asked = table.match.question("p1")
    table.submit("GM", "call", position="controlled")
    assert table.story[-1] == "The GM changes the call: controlled. The danger: Trouble."
    assert list(table.pool) == ["Prowl", "Devil’s Bargain", "Bo’s backup", "Tough opposition"]
    with pytest.raises(IllegalMove, match="no longer stands"):
        table.match.play("p1", "roll", asked)
    table.roll("611")
    assert "call" not in table.forms("GM")


@pytest.mark.ruling("S12")
def test_a_changed_call_keeps_the_group_the_pushes_and_the_trade():
    table = final().attempt()
    table.play("push die", "push effect", "trade position", "lead", "join push")
    table.submit("GM", "call", level="limited")
    assert table.position == "desperate"
    table.roll("612 44")
    assert (table.ticks(), table.stress("Ann"), table.stress("Bo")) == (3, 4, 2)


@pytest.mark.ruling("S12")
@pytest.mark.parametrize(
    ("move", "call", "ticks"),
    [("trade position", {"position": "desperate"}, 2), ("push effect", {"level": "extreme"}, 5)],
)
def test_a_changed_call_drops_only_what_it_leaves_no_room_for(move, call, ticks):
    table = final().attempt()
    table.play("push die", move)
    table.submit("GM", "call", **call)
    table.roll("612")
    assert (table.ticks(), table.stress()) == (ticks, 2)


@pytest.mark.ruling("S12")
def test_a_table_may_have_a_changed_call_take_back_pushes_and_trades():
    table = final(call_clears=True).attempt()
    table.play("push die", "trade position")
    table.submit("GM", "call", level="limited")
    table.roll(SIX)
    assert (table.ticks(), table.stress()) == (1, 0)


def test_players_have_none_of_the_gms_forms():
    table = Table().attempt()
    table.submit("GM", "hidden-clock", name="Spy")
    assert set(table.forms("Bo")) == {
        "narrate",
        "backup",
        "bargain",
        "quick",
        "edit",
        "harm",
        "real_dice",
    }
    assert "Scoundrel" in table.refused_form("Bo", "edit", who="Ann", stress=8)


# Dangers from nowhere


def test_a_danger_may_cut_into_a_roll_which_then_goes_on():
    table = Table().attempt()
    table.play("ask Bo")
    table.inflict("Bo", kind="complication", danger_clock="c2", severity=1)
    assert {"result", "cancel"}.isdisjoint(table.forms("GM"))
    table.suffer()
    table.play("help")
    assert (table.ticks("Alarm"), table.pool) == (1, {"Prowl": 2, "Bo’s backup": 1})


@pytest.mark.ruling("B16")
def test_a_bargain_spent_on_a_danger_that_cuts_in_gives_no_second_die():
    table = Table().attempt()
    table.submit("GM", "bargain", price="A witness")
    table.play("bargain 1")
    table.inflict().play("bargain 1")
    table.roll("661")
    assert table.pool == {"Prowl": 2}


def test_a_bargain_offered_for_a_danger_goes_with_it():
    table = Table().inflict()
    table.submit("Bo", "bargain", price="A witness")
    table.roll(CRITICAL)
    assert table.view["bargains"] == []


# Corrections


def test_the_gm_amends_a_danger_as_it_is_faced():
    table = final().inflict(danger="Shot", severity=3)
    table.submit("GM", "amend", danger="Grazed", severity=1)
    assert table.story[-1] == "The GM changes the danger “Shot”: now “Grazed”, level 1 harm."
    table.suffer()
    assert table.harm() == [("Grazed", 1)]


@pytest.mark.parametrize("resisted", [False, True])
def test_the_gm_waives_a_danger_and_the_attempt_goes_on(resisted):
    table = Table().attempt()
    for _ in range(1 + resisted):
        table.roll(ONE_TO_THREE)
    table.submit("GM", "amend", waive=True)
    assert table.story[-1] == "The GM changes the danger “Trouble”: waived."
    assert (table.ticks("Alarm"), table.moves()) == (0, ["abandon approach", "retry"])


def test_the_gm_overrules_a_roll():
    table = Table().attempt()
    table.roll(ONE_TO_THREE)
    table.submit("GM", "result", result="six")
    assert table.story[-2] == "The GM changes the action roll: it counts as a 6."
    assert table.moves() == ["succeed", "overreach"]


@pytest.mark.ruling("B32")
def test_an_overruled_roll_marks_its_segments_once():
    table = Table().attempt()
    table.roll(FOUR_FIVE)
    table.roll(FOUR_FIVE)
    table.submit("GM", "result", result="critical")
    assert (table.stage, table.ticks(), table.ticks("Alarm")) == ("floor", 2, 0)


@pytest.mark.ruling("B32")
@pytest.mark.parametrize(
    ("values", "stage", "ticks"),
    [
        ({"result": "critical"}, "floor", 3),
        ({"result": "one_to_three"}, "face", 0),
        ({"result": "one_to_three", "unmark": False}, "face", 2),
    ],
)
def test_the_gm_overrules_a_roll_that_has_ended(values, stage, ticks):
    table = final().attempt()
    table.roll(SIX)
    assert (table.stage, table.ticks()) == ("floor", 2)
    table.submit("GM", "result", **values)
    assert (table.stage, table.ticks()) == (stage, ticks)


@pytest.mark.ruling("B32")
def test_a_failure_that_has_ended_can_become_a_success():
    table = Table().attempt("controlled")
    table.roll(ONE_TO_THREE)
    table.play("abandon approach")
    table.submit("GM", "result", result="six")
    table.roll(SIX)
    assert (table.stage, table.ticks()) == ("floor", 4)


@pytest.mark.ruling("B32")
@pytest.mark.parametrize("reveal", [False, True])
def test_overruling_takes_from_a_hidden_clock_only_what_the_roll_added(reveal):
    table = final()
    table.submit("GM", "hidden-clock", name="Spy")
    table.submit("GM", "hidden-tick", clock="h1", ticks=3)
    table.attempt(clock="h1").roll(SIX)
    if reveal:
        table.submit("GM", "reveal", clock="h1")
    table.submit("GM", "result", result="one_to_three")
    assert table.ticks("Spy") == 3
    assert ("Spy" in table.shown_to("Ann")) == reveal


@pytest.mark.ruling("B32")
@pytest.mark.parametrize("moves", [["new-scene"], ["end-score"], ["act prowl", "no-roll"]])
def test_a_roll_can_be_overruled_until_play_moves_on(moves):
    table = final().attempt()
    table.roll(SIX)
    assert ("result" in table.forms("GM"), "result" in table.forms("Ann")) == (True, False)
    table.play(*moves)
    assert "result" not in table.forms("GM")


@pytest.mark.parametrize("made", [False, True])
def test_a_player_who_joins_between_scores_is_asked_for_a_scoundrel(made):
    table = Table()
    table.play("end-score")
    table.match.add_seat()
    assert (table.waiting, table.moves("Cy")) == (["Cy", "GM"], ["be cy"])
    assert table.prompt("Cy").startswith("Pick a scoundrel, make your own")
    table.submit("Cy", "scoundrel", name="Cy") if made else table.play("be cy")
    assert (table.stage, table.waiting, table.status("Cy")) == ("respite", ["GM"], "active")


def test_overruling_a_roll_takes_back_the_bigger_risk_that_followed_it():
    table = Table().attempt("desperate")
    table.roll(FOUR_FIVE)
    table.roll(CRITICAL)
    table.play("retry")
    table.submit("GM", "result", result="six")
    table.roll(SIX)
    table.suffer()
    assert (table.ticks(), table.ticks("Alarm")) == (4, 3)


def test_the_gm_calls_an_attempt_off():
    table = Table().attempt(purpose="gather")
    table.roll(ONE_TO_THREE)
    table.submit("GM", "cancel")
    assert (table.stage, table.story[-1]) == ("floor", "The GM changes the attempt: called off.")


def test_no_correction_skips_a_trauma():
    table = Table().attempt()
    table.set("Bo", stress=8)
    table.play("ask Bo", "help", "roll")
    assert table.stage == "trauma"
    assert {"result", "cancel"}.isdisjoint(table.forms("GM"))


def test_the_gm_opens_what_was_abandoned():
    table = Table().attempt("controlled")
    table.roll(ONE_TO_THREE)
    table.play("abandon approach")
    assert table.refused_form("GM", "scene") == "Choose something to correct."
    table.submit("GM", "scene", locks=True)
    assert table.story[-1] == "The GM changes the scene: what was abandoned is open again."
    assert table.attempt().position == "risky"


def test_a_correction_of_the_scene_reaches_the_roll_being_prepared():
    table = Table().inflict(kind="position")
    table.suffer()
    table.attempt().submit("Bo", "bargain", price="Nothing at all")
    table.play("bargain 1")
    assert table.position == "desperate"
    table.submit("GM", "scene", pressed=True, bargains=True)
    assert (table.position, table.pool) == ("risky", {"Prowl": 2})


def test_the_gm_ends_a_follow_up_that_is_already_declared():
    table = Table().attempt("controlled")
    table.roll(CRITICAL)
    table.roll(SIX)
    table.play("follow-up", "act wreck")
    assert "It is a follow-up, so it is controlled." in table.prompt("GM")
    table.submit("GM", "scene", opening=True)
    assert "call desperate" in table.moves("GM")


def test_a_quick_roll_marks_nothing_and_leaves_the_question_standing():
    table = Table().attempt()
    before, asked = table.match.state.copy(), table.match.question("p1")
    table.quick_roll("Bo", 3, "251", about="2d6 + luck")
    assert table.story[-1] == "Bo rolls 2 5 1 for “2d6 + luck”: a 4/5. A mixed result."
    assert (table.match.state, table.match.question("p1")) == (before, asked)


# Clocks and secrets


@pytest.mark.ruling("B24")
def test_clocks_are_drawn_changed_and_removed_in_the_log():
    table = Table()
    assert "Segments" in table.refused_form("GM", "clock", name="Odd", segments="5")
    table.submit("GM", "clock", name="Lock", segments="6")
    assert "has 6 segments" in table.refused_form("GM", "tick", clock="c3", ticks=7)
    table.submit("GM", "tick", clock="c3", ticks=6)
    table.submit("GM", "tick", clock="c3", ticks=5)
    table.submit("GM", "tick", clock="c3", name="Latch", segments="4")
    table.submit("GM", "tick", clock="c3", remove=True)
    assert table.story[-5:] == [
        "A clock goes on the table: Lock, 0 of 6.",
        "Lock: 6 of 6. The clock is full.",
        "The GM changes the clock Lock: from 6 to 5 of 6.",
        "The GM changes the clock Lock: renamed Latch, from 5 to 4 of 4, and full.",
        "The GM changes the clock Latch: removed.",
    ]


def test_an_attempt_outlives_the_clocks_that_it_was_to_tick():
    table = final().attempt()
    for clock in ("c1", "c2"):
        table.submit("GM", "tick", clock=clock, remove=True)
    table.roll(FOUR_FIVE)
    table.suffer()
    assert (table.stage, table.view["clocks"]) == ("floor", [])


def with_secrets(table):
    table.submit("GM", "hidden-clock", name="Ward", segments="6")
    table.submit("GM", "hidden-clock", name="Spy", segments="6", danger=True)
    table.submit("GM", "notes", text="The butler is a ghost")
    return table


def test_hidden_clocks_tick_while_players_see_just_what_they_would_without_them():
    secret = with_secrets(Table()).attempt(clock="h1", danger_clock="h2")
    plain = Table().attempt(clock="none", danger_clock="none")
    for move, dice in [("roll", FOUR_FIVE), ("roll", SIX), ("roll", SIX), ("accept", "")]:
        assert secret.shown_to("Ann") == plain.shown_to("Ann")
        for table in (secret, plain):
            table.play(move, dice=dice)
    assert secret.shown_to("Ann") == plain.shown_to("Ann")
    assert (secret.ticks("Ward"), secret.ticks("Spy")) == (4, 2)


def test_notes_are_kept_until_they_are_erased():
    table = with_secrets(Table())
    assert table.match.view("gm")["secrets"]["notes"] == "The butler is a ghost"
    table.submit("GM", "notes", text="-")
    assert table.match.view("gm")["secrets"]["notes"] == ""


@pytest.mark.parametrize("rolls", range(4))
def test_a_clock_shown_at_any_point_of_an_attempt_still_gets_its_ticks(rolls):
    table = with_secrets(Table()).attempt(clock="h1", danger_clock="h2")
    for _ in range(rolls):
        table.roll(FOUR_FIVE)
    for clock in ("h2", "h1"):
        table.submit("GM", "reveal", clock=clock)
    for _ in range(3 - rolls):
        table.roll(FOUR_FIVE)
    table.play("accept")
    shown = [(x["id"], x["name"], x["ticks"]) for x in table.view["clocks"][2:]]
    assert shown == [("c3", "Spy", 2), ("c4", "Ward", 2)]


@pytest.mark.parametrize(
    ("change", "ticks"), [({"severity": 1}, (0, 1)), ({"danger_clock": "c2"}, (2, 0))]
)
def test_an_amended_danger_ticks_the_one_clock_that_it_names(change, ticks):
    table = with_secrets(final()).attempt(danger_clock="h2")
    table.roll(ONE_TO_THREE)
    table.submit("GM", "amend", **change)
    table.suffer()
    assert (table.ticks("Alarm"), table.ticks("Spy")) == ticks


# Between scores, and the end


def test_the_respite_clears_stress_and_restores_armor_for_whoever_asks():
    table = final()
    table.set("Ann", stress=5)
    table.set("Bo", stress=3, armor_used=2)
    table.play("end-score")
    table.play("clear-stress", by="Ann")
    table.play("restore-armor", "ready", by="Bo")
    assert table.prompt("Bo") == "Waiting for the GM to begin the next score."
    table.play("next-score")
    assert (table.stress("Ann"), table.stress("Bo"), table.sheet("Bo").armor_used) == (0, 3, 0)
    assert table.story[-1] == "Score 2 begins."


@pytest.mark.ruling("B24")
def test_a_lasting_effect_goes_when_its_own_clock_fills_or_it_is_healed():
    table = Table()
    table.set("Ann", harm=(Harm("Fever", 2), Harm("Limp", 1)))
    table.play("end-score", "recover 1", *["recover 2"] * 3)
    assert [x.recovery for x in table.sheet("Ann").harm] == [1, 3]
    table.play("recover 2")
    assert table.harm() == [("Fever", 2)]
    table.play("heal 1")
    assert table.harm() == []


def test_the_next_score_begins_with_everyone_in_the_scene():
    table = Table()
    table.play("end-score")
    table.break_down("Ann")
    table.play("next-score")
    assert table.waiting == ["Ann", "Bo", "GM"]


@pytest.mark.parametrize("move", ["end", "end-score", "new-scene"])
def test_only_the_gm_moves_the_story_on(move):
    assert Table().refusal("Ann", move) == "Only the GM can do that."


def test_the_match_outlasts_the_crew_and_ends_when_the_gm_says():
    table = final("Ann").inflict(severity=4)
    table.suffer()
    assert table.match.result is None
    table.play("end")
    assert table.match.result.winners == []


@pytest.mark.ruling("B34")
@pytest.mark.parametrize("before", [(), ("end-score",)])
def test_a_player_may_ask_the_table_to_end_the_match(before):
    table = Table()
    table.play(*before)
    assert [form.overrules for form in table.match.forms("p1") if form.name == "close"] == [True]
    assert "close" not in table.forms("GM")
    table.submit("GM", "notes", text="The butler informs.")
    table.submit("Ann", "close")
    assert ["butler" in table.shown_to(name) for name in ("GM", "Ann")] == [True, False]
    assert table.story[-1] == "The table closes the book."
    result = table.match.result
    assert (result.winners, result.summary) == ([], "The table has brought the story to its end.")


@pytest.mark.ruling("B34")
def test_no_player_ends_the_match_during_an_attempt_or_in_an_authored_score():
    table = Table()
    table.play("act prowl")
    assert "close" not in table.forms("Bo")
    score = new_match("blades", 1, 0)
    score.play("p1", score.moves("p1")[0])
    assert "close" not in [form.name for form in score.forms("p1")]


@pytest.mark.ruling("B30")
def test_a_bounded_match_has_forty_turns():
    table = Table("Ann", bounded=True)
    table.play(*["new-scene"] * 39)
    assert table.waiting == ["Ann", "GM"]
    table.play("act prowl", "no-roll")
    assert (table.waiting, table.moves()) == (["GM"], ["end"])
    assert "40 turns" in table.prompt("GM")
    assert "40 turns" in table.refusal("GM", "new-scene")


def test_a_latecomer_takes_a_seat_in_the_middle_of_a_roll():
    table = final().attempt()
    assert table.match.add_seat() == "p3"
    table.roll(SIX)
    assert table.moves("Cy") == ["be cy"]
    table.play("be cy")
    assert table.attempt(who="Cy").pool == {"Prowl": 1}


def test_a_table_seats_six_players():
    table = Table()
    for _ in range(4):
        table.match.add_seat()
    with pytest.raises(IllegalMove, match="full, with 6 players"):
        table.match.add_seat()


def test_a_retired_scoundrel_is_replaced_within_the_scene():
    table = Table(traumas=1)
    table.break_down("Ann")
    assert table.moves("Ann") == ["be cy"]
    table.play("be cy")
    assert (table.sheet("Ann").name, table.status(), table.sheet("Ann").traumas) == (
        "Cy",
        "active",
        (),
    )
