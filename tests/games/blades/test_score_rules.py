"""A score's own rules: its events, quantities and verbs, on the small job."""

import re
from pathlib import Path
from random import Random

import pytest

from backroom import PackError, new_bot, new_match
from backroom.engine import find_game
from backroom.engine.packs.loader import read_pack
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import GOAL
from backroom.testing import CHECKS, Trial
from tests.games.blades.campaign.table import Campaign
from tests.games.blades.table import Table

GAME = find_game("blades")
TEXT = Path(__file__).with_name("small-job.yaml").read_text("utf-8")
# Where each kind of owner takes its `rules`: the text that they follow, and their indent.
OWNERS = {
    "score": ("premise: A gate, a choice of two ways, and a safe.", "\nrules: "),
    "alarm": ("text: Every guard is awake.", ", rules: "),
    "dawn": ("text: The sun is up.", ", rules: "),
    "gate": ("scene: A gate bars the way.", "\n    rules: "),
    "roof": ("scene: Wet slates, and a skylight.", "\n    rules: "),
    "safe": ("scene: Three dials of brass.", "\n    rules: "),
    "climb": ("- name: Climb it", "\n        rules: "),
    "question": ("- name: Where is it weak?", "\n        rules: "),
    "bargain": ("name: You tip the watch., coin: 1", ", effects: "),
}


def written(**owners):
    text = TEXT
    for owner, entries in owners.items():
        after, key = OWNERS[owner]
        assert text.count(after) == 1
        text = text.replace(after, f"{after}{key}[{entries}]")
    return text


def job(**owners):
    return read_pack(GAME, written(**owners), "job.yaml")


def table_of(edition="srd", **owners):
    return Table(gm=False, pack=job(**owners), edition=edition)


def on(event, effects, more=""):
    return f"{{on: {event}, effects: [{effects}]{', ' * bool(more)}{more}}}"


def fill(table, clock=GOAL):
    bookkeeping.tick(table.match, clock, 99)
    table.match.stack.pop()  # the turn, so that the obstacle is reviewed
    table.match.advance(None, None)


def climb(table, dice="61"):
    table.play("act 1", by="Ann")
    table.roll(dice)


def obstacle(table):
    return table.view["score"]["obstacle"]


def test_the_verbs_change_what_they_name():
    table = table_of(
        gate=on(
            "begins",
            "{do: tick, named: Alarm, count: 3}, {do: clear, named: Alarm},"
            "{do: progress, count: 3},"
            "{do: progress, count: -1}, {do: stress, count: 3, who: crew}, {do: stress, count: -1}",
        ),
        score=on(
            "begins", "{do: coin, count: 2, who: crew}, {do: pay}, {do: harm, named: Cut, count: 2}"
        ),
    )
    assert (table.ticks("Alarm"), table.ticks("The gate")) == (2, 2)
    assert (table.stress("Ann"), table.stress("Bo")) == (2, 3)
    assert (table.sheet("Ann").coin, table.sheet("Bo").coin) == (2, 2)
    assert (table.harm("Ann"), table.harm("Bo")) == ([("Cut", 2)], [])


@pytest.mark.parametrize(
    ("danger", "effect"),
    [
        ("harm", "{do: harm, named: Cracked skull, count: 2, hinders: prowess}"),
        ("complication, clock: Alarm", "{do: tick, named: Alarm, count: 2}"),
        ("position", "{do: worsen}"),
        ("opportunity", "{do: close, named: Break it}"),
    ],
)
def test_a_danger_leaves_what_its_effect_does(danger, effect):
    def marks(table):
        s = table.match.state
        return s.sheets["p1"].harm, table.ticks("Alarm"), s.pressed, s.locks

    text = TEXT.replace("Cracked skull, kind: harm", f"Cracked skull, kind: {danger}")
    struck = Table(gm=False, pack=read_pack(GAME, text, "job.yaml"), edition="srd")
    before = marks(struck)
    struck.play("act 2", by="Ann")
    struck.roll("2")
    struck.play("accept")
    assert marks(struck) == marks(table_of(gate=on("begins", effect))) != before


def test_a_rule_that_closes_the_last_approach_fails_the_obstacle():
    ways = ("Climb it", "Break it", "Bluff the porter")
    closing = [f"{{do: close, named: {name}}}" for name in ways]
    table = table_of(gate=on("begins", ", ".join(closing[:2])))
    assert [x for x in table.moves("Ann") if x.startswith("act")] == ["act 3"]
    table = table_of(gate=on("begins", ", ".join(closing)))
    assert table.match.state.route == (("The gate", False),)


@pytest.mark.parametrize(
    ("count", "number"),
    [
        ("ticks, named: Dawn", 1),
        ("progress", 0),
        ("stress", 1),
        ("stress, of: crew", 3),
        ("harm", 0),
        ("coin", 1),
        ("crew", 2),
        ("passed", 0),
        ("failed", 1),
        ("failed, named: The gate", 1),
        ("failed, named: The roof", 0),
        ("answered", 0),
    ],
)
def test_each_quantity_counts(count, number):
    gain = f"{{do: coin, count: 2, per: {{count: {count}}}}}"
    table = table_of(score=on("begins", gain, "every: 2"))
    table.set("Ann", stress=1)
    table.set("Bo", stress=2)
    table.play("give-up", by="Ann")
    assert table.sheet("Ann").coin == 1 + 2 * number


@pytest.mark.ruling("B40")
def test_an_attempts_rules_wait_for_its_end_and_go_by_its_result():
    table = table_of(
        climb=on("attempt", "{do: coin}", "results: [mixed]"),
        score=on("attempt", "{do: tick, named: Dawn}", "limit: 1"),
    )
    assert obstacle(table)["approaches"][0]["rules"] == [
        "After an attempt that ends on a 4/5: gain 1 coin."
    ]
    assert obstacle(table)["rules"] == [
        "At every obstacle, after each attempt (once a score): mark 1 tick on “Dawn”.",
        dawn := "If “Dawn” fills, the score ends.",
    ]
    climb(table, "41")
    assert (table.sheet("Ann").coin, table.ticks("Dawn")) == (1, 0)
    table.play("accept")
    assert (table.sheet("Ann").coin, table.ticks("Dawn")) == (2, 1)
    assert obstacle(table)["rules"] == [dawn]
    climb(table)
    assert (table.sheet("Ann").coin, table.ticks("Dawn")) == (2, 1)


@pytest.mark.ruling("B41")
def test_you_are_whoever_made_the_last_attempt():
    table = table_of(gate=on("passed", "{do: stress, count: 2}"))
    table.play("act 1", by="Bo")
    table.roll("6")
    fill(table)
    assert (table.stress("Ann"), table.stress("Bo"), table.stage) == (0, 2, "fork")


@pytest.mark.ruling("B44")
@pytest.mark.parametrize("edition", ["quickstart", "srd"])
def test_dice_are_in_the_odds_of_the_next_action_roll_and_of_no_other(edition):
    table = table_of(edition, gate=on("begins", "{do: dice, count: 2}, {do: dice, count: 2}"))
    seen = obstacle(table)["approaches"][0]["prospects"]["p1"]
    assert (seen["dice"], seen["success"]) == (5, 1 - 1 / 2**5)
    assert obstacle(table)["questions"][0]["prospects"]["p1"]["dice"] == 1
    table.play("act 1", by="Ann")
    assert table.pool == {"Prowl": 2, "The gate": 3}
    table.roll("61111")
    if edition == "quickstart":
        table.play("succeed")
        table.roll("11")
    assert obstacle(table)["approaches"][0]["prospects"]["p1"]["dice"] == 2


def test_a_rule_opens_a_secret_approach_and_an_answer_is_remembered():
    table = table_of(gate=on("begins", "{do: reveal, named: Crawl up the drain}"))
    assert "act 4" in table.moves("Ann")
    known = "if: [{count: answered, named: 'Where is it weak?'}]"
    for face, ticks in (("6", 2), ("4", 0)):
        table = table_of(roof=on("begins", "{do: progress, count: 2}", known))
        table.play("gather 1", by="Ann")
        table.roll(face)
        fill(table)
        table.play("go 1", by="Ann")
        assert table.ticks("The roof") == ticks
        told = "The roof: the crew has fully answered “Where is it weak?”, so mark 2 segments"
        assert (told in table.match.recap(None)) == bool(ticks)


@pytest.mark.ruling("B42")
def test_a_clock_with_a_rule_for_filling_does_only_that_and_can_fill_again():
    table = table_of(alarm=on("fills", "{do: stress}, {do: clear, named: Alarm, count: 4}"))
    for stress in (1, 2):
        fill(table, "alarm")
        assert (table.stress(), table.ticks("Alarm")) == (stress, 0)
    assert not table.view["score"]["hardened"]


@pytest.mark.ruling("B42")
def test_a_clock_that_refills_itself_acts_once_between_attempts():
    again = "{do: coin}, {do: clear, named: Alarm}, {do: tick, named: Alarm}"
    table = table_of(alarm=on("fills", again))
    fill(table, "alarm")
    assert (table.sheet("Ann").coin, table.stage) == (2, "turn")


def test_a_clock_with_then_acts_before_the_crew_is_taken_away():
    table = table_of(dawn=on("fills", "{do: coin}"))
    fill(table, "dawn")
    assert (table.sheet("Ann").coin, table.view["score"]["ending"]["name"]) == (2, "Caught")


@pytest.mark.ruling("B43")
def test_go_is_free_once_the_obstacle_is_passed_and_a_setback_before():
    table = table_of(gate=on("passed", "{do: go, named: The safe}"))
    fill(table)
    assert (obstacle(table)["name"], obstacle(table)["setback"]) == ("The safe", None)
    table = table_of(climb=on("attempt", "{do: go, named: The safe}"))
    climb(table)
    assert (obstacle(table)["name"], table.match.state.clocks[GOAL].segments) == ("The safe", 10)


@pytest.mark.ruling("B43")
def test_go_never_leads_back_nor_undoes_the_last_success():
    table = table_of(score=on("begins", "{do: go, named: The roof}"))
    assert (obstacle(table)["name"], table.stage) == ("The roof", "turn")
    table = table_of(
        gate=on("passed", "{do: go, named: The safe}"),
        safe=on("attempt", "{do: progress, count: 9}, {do: go, named: Caught}"),
    )
    fill(table)
    climb(table)
    assert table.view["score"]["ending"]["name"] == "Rich"


def test_giving_up_names_what_the_rules_add_to_its_price():
    table = table_of(gate=on("failed", "{do: stress, who: crew}"))
    assert obstacle(table)["failing"].endswith("Also, on failing: have everyone take 1 stress.")
    table.play("give-up", by="Ann")
    assert (table.stress("Ann"), table.stress("Bo")) == (1, 1)


def test_a_bargains_effects_are_shown_and_paid_with_its_price():
    table = table_of(bargain="{do: dice, count: -1}")
    table.play("act 1", by="Ann")
    assert "(1 coin; take −1d on the crew’s next action roll)" in table.label("bargain 2")
    table.play("bargain 2")
    table.roll("611")
    assert table.sheet("Ann").coin == 0
    assert obstacle(table)["approaches"][0]["prospects"]["p1"]["dice"] == 1


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
@pytest.mark.parametrize(("stress", "breaks"), [(6, False), (7, True)])
def test_a_bargain_that_brings_trauma_says_so_and_no_bot_takes_it(edition, stress, breaks):
    table = table_of(edition, bargain="{do: stress, count: 2}, {do: progress, count: 4}")
    table.set("Ann", stress=stress)
    table.play("act 1", by="Ann")
    match = table.match
    assert ("that brings trauma" in table.label("bargain 2")) == breaks
    chosen = new_bot("normal", 1).choose(match, "p1")
    assert (chosen == "bargain 2") != breaks
    assert (match.view("p1")["suggested"] == "bargain 2") != breaks


def test_a_push_counts_the_stress_of_the_bargain_that_was_taken():
    table = table_of(bargain="{do: stress, count: 2}")
    table.set("Ann", stress=5)
    table.play("act 1", by="Ann")
    assert "trauma" not in table.label("push effect")
    table.play("bargain 2")
    assert "brings trauma" in table.label("push effect")


def test_words_that_are_settled_by_hand_keep_their_own_stop():
    table = table_of(score=on("failed", "{do: by_hand, text: The dog barks.}"))
    assert obstacle(table)["rules"][0].endswith("“The dog barks.”")
    assert ".”." not in str(table.view)


@pytest.mark.parametrize(
    ("effect", "best"),
    [
        ("{do: progress, count: 3, cost: [{do: pay}]}", "accept"),
        ("{do: coin, cost: [{do: harm, named: Cut}]}", "decline"),
        ("{do: go, named: Caught, may: true}", "decline"),
        ("{do: coin, may: true, also: [{do: worsen}]}", "decline"),
        ("{do: coin, may: true, also: [{do: close, named: Climb it}]}", "decline"),
        ("{do: choose, options: [{do: stress}, {do: dice}, {do: nothing}]}", "option 2"),
    ],
)
def test_bots_and_the_main_button_try_each_answer(effect, best):
    table = table_of(gate=on("begins", effect))
    before = table.match.save()
    assert new_bot("normal", 1).choose(table.match, "p1") == best
    assert table.match.view("p1")["suggested"] == best
    assert table.match.save() == before


def test_a_bot_weighs_an_approachs_own_rules():
    def choice(effects):
        match = Table("Ann", gm=False, pack=job(climb=on("attempt", effects)), edition="srd").match
        return GAME.player("normal", Random(0)).choose(match, "p1", match.moves("p1")[:3])

    assert choice("{do: progress}") == "act 1"
    assert choice("{do: tick, named: Dawn, count: 4}") != "act 1"


def test_a_rule_can_be_settled_by_hand():
    table = table_of(gate=on("begins", "{do: by_hand, text: The dog barks.}"))
    table.submit("Ann", "apply_by_hand", do="tick", count=2, named="Alarm")
    assert "No clock 'Dog'" in table.refused_form("Ann", "apply_by_hand", do="tick", named="Dog")
    table.play("settled")
    assert (table.ticks("Alarm"), table.stage) == (2, "turn")


def test_heat_counts_in_a_campaign_and_nothing_is_remembered_after_the_score():
    pack = job(gate=on("begins", "{do: heat, count: 2}, {do: dice}"))
    table = Campaign(pack=pack).engage().until("turn")
    assert table.told("heat")[-1]["amount"] == 2
    assert table.lose().match.state.memory.dice == ()


def test_a_gms_table_plays_none_of_them():
    table = Table(pack=job(score=on("attempt", "{do: stress}")), edition="srd").attempt()
    table.roll("61")
    assert table.stress() == 0


@pytest.mark.parametrize(
    ("owner", "entry", "message"),
    [
        ("gate", on("begins", "{do: tick, named: Alarum}"), "did you mean 'Alarm'"),
        ("gate", on("begins", "{do: tick}"), "needs the clock"),
        ("gate", on("begins", "{do: dice, named: Alarm}"), "takes no `named`"),
        ("gate", on("begins", "{do: dice, count: -4}"), "up to 3 dice"),
        (
            "gate",
            on("begins", "{do: coin}", "if: {count: passed, named: The roof, at_least: 2}"),
            "0 or 1",
        ),
        ("gate", on("begins", "{do: dice, who: crew}"), "takes no `who`"),
        ("gate", on("begins", "{do: coin, count: -1}"), "above 0"),
        ("gate", on("begins", "{do: harm, named: Cut, count: 4}"), "from 1 to 3"),
        ("gate", on("begins", "{do: reveal, named: Climb it}"), "No secret approach"),
        ("gate", on("begins", "{do: coin}", "if: [{count: ticks}]"), "needs the clock"),
        ("gate", on("begins", "{do: coin}", "results: [six]"), "need `on: attempt`"),
        ("gate", on("fills", "{do: coin}"), "of the clock that fills"),
        ("gate", on("failed", "{do: go, named: Rich}"), "`otherwise`"),
        ("gate", on("passed", "{do: progress}"), "over by then"),
        ("gate", on("failed", "{do: worsen}"), "only for one obstacle"),
        ("gate", on("begins", "{do: close, named: Climb}"), "did you mean 'Climb it'"),
        ("gate", on("begins", "{do: close}"), "needs the approach"),
        ("gate", on("begins", "{do: stress, hinders: resolve}"), "is for `harm`"),
        ("safe", on("passed", "{do: go, named: The roof}"), "cannot lead back"),
        ("dawn", on("fills", "{do: go, named: Rich}"), "both `then` and `go`"),
        ("climb", on("passed", "{do: coin}"), "take `on: attempt`"),
        ("question", on("attempt", "{do: coin}", "results: [six]"), "no action roll"),
        ("bargain", "{do: go, named: Home}", "No obstacle or ending 'Home'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(owner, entry, message):
    text = written(**{owner: entry})
    line = text[: text.index(entry)].count("\n") + 1
    with pytest.raises(PackError, match=rf"line {line}: .*{re.escape(message)}"):
        read_pack(GAME, text, "job.yaml")


def test_the_manuals_rules_read_as_it_says():
    page = (Path(__file__).parents[3] / "docs/games/blades-packs.md").read_text("utf-8")
    section = page.split("## Rules of your own")[1]
    pack = read_pack(GAME, re.findall(r"(?s)```yaml\n(.*?)```", section)[0], "mine.yaml")
    match = new_match("blades", 1, 1, pack=pack)
    match.play("p1", match.moves("p1")[0])
    *lines, tide = match.view("p1")["score"]["obstacle"]["rules"]
    assert tide == "If “The tide” fills, the score ends."
    assert len(lines) == 3
    assert all(line in section for line in lines)


EVERY_WORD = {
    "score": on(
        "attempt",
        "{do: choose, options: [{do: dice, cost: [{do: stress}]}, {do: heat},"
        "{do: coin, who: crew},"
        "{do: clear, named: Dawn, cost: [{do: pay}]}, {do: by_hand, text: Hum.}]}",
        "every: 2",
    ),
    "alarm": on("fills", "{do: clear, named: Alarm, count: 3}, {do: stress, count: 4, who: crew}"),
    "dawn": on("failed", "{do: stress, count: -1, per: {count: failed}}"),
    "gate": on("begins", "{do: reveal, named: Crawl up the drain, cost: [{do: harm, named: Cut}]}"),
    "climb": on("attempt", "{do: go, named: The safe, may: true}", "results: [low, critical]"),
    "question": on("attempt", "{do: worsen, who: crew}, {do: close, named: Break it, may: true}"),
    "roof": on("passed", "{do: go, named: Rich, if_any: [{count: answered}, {count: harm}]}"),
    "safe": on("begins", "{do: progress, per: {count: passed}}", "if: [{count: crew}]"),
    "bargain": "{do: tick, named: Alarm, per: {count: progress}, most: 2}, {do: stress, count: 5}",
}


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("options", [{}, {"edition": "srd"}, {"campaign": True}], ids=str)
def test_a_score_with_every_word_keeps_the_engines_promises(check, options, tmp_path):
    (path := tmp_path / "job.yaml").write_text(written(**EVERY_WORD), "utf-8")
    check(Trial("blades", 2, 1, "random", options, str(path), longest=150))
