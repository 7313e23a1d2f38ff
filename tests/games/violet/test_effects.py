"""What a pack can say with the grammar, and how the bots and the view take it."""

from pathlib import Path
from typing import get_args

import pytest

from backroom import PackError, new_bot, new_match
from backroom.engine import find_game
from backroom.engine.packs.loader import read_pack
from backroom.games.violet import game
from backroom.games.violet.content import effects as terms
from backroom.games.violet.effects import GRAMMAR, verbs
from backroom.games.violet.rules import triggers
from backroom.testing import CHECKS, STYLES, Trial, check_whole_game
from tests.games.violet.table import ASSEMBLING, BORDER, CAPER, PATRON, Table

HERE = Path(__file__).parent
EVERY_WORD = HERE / "every_word.yaml"
MANUAL = (HERE.parents[2] / "docs/games/violet-packs.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("## Effects and rules")[1].split("```yaml\n")[1].split("```")[0]
FORK = """
phases:
- name: Securing a Patron
  objectives: [{name: Extra, pips: [6], need: 2, optional: true}]
  crew_chooses: %s
  next:
  - {to: Border Crossing, if: [{count: met, named: Extra}], effects: [{do: house_dice, count: 3}]}
  - {to: Assembling the Heist, text: The long way.}
"""
PATRONAGE = "1x1 1x2 3x3 1x4 1x5"


@pytest.fixture
def pack(tmp_path):
    def written(text):
        path = tmp_path / "pack.yaml"
        path.write_text(
            text if "extends:" in text else f"extends: leaded-gasoline\n{text}", "utf-8"
        )
        return path

    return written


def on_phase(name, keys):
    return f"phases:\n- {{name: {name}, {keys}}}"


def story(table):
    return [each["text"] for each in table.match.events(None)]


def bots_choice(table):
    return new_bot("normal", 1).choose(table.match, table.match.waiting[0])


def test_the_terms_are_those_of_the_types_and_one_pack_uses_them_all():
    tables = ((terms.Event, GRAMMAR.events), (terms.Quantity, GRAMMAR.quantities))
    assert all(set(get_args(words)) == set(table) for words, table in tables)
    assert set(get_args(terms.Verb)) == {*GRAMMAR.verbs, "choose", "nothing", "by_hand"}
    text = EVERY_WORD.read_text(encoding="utf-8")
    for key, words in (("on", terms.Event), ("count", terms.Quantity), ("do", terms.Verb)):
        assert [word for word in get_args(words) if f"{key}: {word}" not in text] == []


@pytest.mark.parametrize("trait", ["Competitive", "Copy"])
def test_a_pack_can_write_one_of_the_books_traits(pack, trait):
    text = "character_traits: [{name: Copy, effects: [{do: dice, per: {count: widest_threat}}]}]"
    table = Table(trait=trait, threats="2x6 4x1", pack=pack(text))
    table.flash("Ann")
    assert table.told("more_dice") == [{"trait": trait, "dice": 4}]
    assert table.dice_due == 9


def test_a_name_that_ends_a_sentence_takes_no_further_stop():
    def line(trait):
        return find_game("violet").describe("flash", {"who": "Vi?.", "pool": 3, "trait": trait})

    assert line("Any Advance?") == "Flash! Vi?. burns down to 3: Any Advance?"
    assert (line("Help!")[-6:], line("M.D.")[-5:], line("Calm")[-6:]) == (
        " Help!",
        " M.D.",
        " Calm.",
    )


def test_a_new_trait_is_in_the_gallery_and_can_be_put_in_any_order(pack):
    match = new_match("violet", 3, pack=pack(EXAMPLE))
    match.play("p1", ["rogue fingers", "loadout calm light-fingered well-connected"])
    assert match.state.rogues["r1"].traits == ("Calm", "Light Fingered", "Well Connected")
    assert match.guide()["traits"]["Light Fingered"] == (
        "You may give the House 2 dice; if you do, roll 3 more dice."
    )


@pytest.mark.parametrize(("answer", "dice", "pool"), [("accept", 8, 2), ("decline", 5, 0)])
def test_a_rogue_of_your_own_can_have_a_new_trait(pack, answer, dice, pool):
    table = Table(pack=pack(EXAMPLE), trait="Light Fingered")
    table.flash("Ann")
    assert table.match.view("p1")["moment"] == "rule"
    table.play(answer)
    assert (table.dice_due, table.house_pool) == (dice, pool)


def test_a_flash_gives_the_house_two_dice_in_the_viewing_and_none_in_the_saleroom():
    table = Table({"Ann": "4x6", "Bo": "3x1"}, pack="going-going-gone", phase=0)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make()
    assert table.house_pool == 2
    table.use_up_actions()
    table.leave()
    table.play("threat 4x5", "route 1")  # for failing to Pass for Gentry
    before = table.house_pool
    table.flash("Bo", 1, 2, 3, 4, 5)
    table.make()
    assert table.house_pool == before


def test_several_shorthands_add_their_dice_as_one_event(pack):
    keys = "extra_dice: 2, dice_per_crime: 3, borrows_house_dice: true"
    written = pack(f"traits: [{{name: Lead to Gold, {keys}}}]")
    table = Table({"Ann": "1x1 " * 8}, pack=written, pools={"Ann": 4}, house_pool=5)
    table.flash("Ann")
    assert [data["dice"] for data in table.told("more_dice")] == [2 + 24 + 5]


def test_pressure_can_cost_dice_from_the_pool(pack):
    crimes = {"Ann": "2x2 3x3", "Bo": "4x2", "Cy": "4x4"}
    table = Table(crimes, pack=pack(EXAMPLE), threats="1x1>Ann")
    table.house_turn().house_rolls(1, 2, 3)
    table.play("pursue threat:1x1 Bo")
    assert [table.rogue(name).pool for name in crimes] == [5, 5, 6]
    assert table.crimes("Ann") == "3x3"


def test_pressure_can_cost_dice_from_an_action_and_the_button_says_so(pack):
    rule = "{on: action_begins, if: [{count: pressure}], effects: [{do: dice, count: -2}]}"
    table = Table({"Ann": "2x2"}, pack=pack(f"pressure: {{rules: [{rule}]}}"), threats="1x1>Ann")
    assert table.match.view("p1")["rogues"][0]["action_dice"] == 3
    assert table.match.label("p1", "act r1") == "Take an Action as Ann (3 dice)"
    table.play("act Ann")
    assert table.dice_due == 3


@pytest.mark.ruling("H13")
def test_a_reward_goes_to_whoever_has_the_best_crime_on_the_objective(pack):
    table = Table({"Ann": "1x1 1x2 1x4 1x5 1x6", "Bo": "3x3"}, phase=PATRON, pack=pack(EXAMPLE))
    table.leave()
    assert table.crimes("Bo") == "3x3 3x1"
    assert "Keep the Plan Secret: Bo gains Patron's Purse (three 1s)." in story(table)


@pytest.mark.ruling("H15")
def test_a_reward_and_a_penalty_can_change_the_next_phase(pack):
    reward = "[{do: gain_actions, count: 2}, {do: need, named: Cross the Border, count: -20}]"
    goals = f"""[{{name: Obtain Foreign Contacts, reward: {reward}}},
      {{name: Map the Escape Route, penalty: [{{do: lose_actions}}]}}]"""
    table = Table(
        {"Ann": "6x1"}, pack=pack(on_phase("Assembling the Heist", f"objectives: {goals}"))
    )
    table.use_up_actions()
    table.leave()
    assert (table.scene, table.actions_left) == ("Border Crossing", 1 + 2 - 1)
    assert table.objective("Cross the Border").need == 1


@pytest.mark.ruling("H17")
@pytest.mark.parametrize(("held", "width"), [("3x1 3x2 6x3", 3), ("2x1 4x2 3x3", 4)])
def test_an_objective_can_count_the_widest_set(pack, held, width):
    table = Table({"Ann": f"{held} 1x3 1x4 1x5 1x6"}, phase=PATRON, pack=pack(EXAMPLE))
    assert table.held("One Big Favour") == width
    table.leave()
    assert table.moves("threat") == (["threat 1x1", "threat 1x2"] if width < 4 else [])


def test_a_bot_rerolls_for_the_width_that_an_objective_needs(pack):
    def choice(count):
        goal = f"{{name: Cross the Border, pips: [2], need: 5, count: {count}}}"
        written = pack(on_phase("Border Crossing", f"objectives: [{goal}]"))
        table = Table({"Ann": "2x2"}, phase=BORDER, pack=written)
        table.act("Ann", 2, 2, 2, 6, 6, 6)
        return bots_choice(table)

    assert (choice("widest_set"), choice("dice").verb) == ("reroll 6", "crime")


def test_a_phase_can_begin_with_a_threat_house_dice_and_a_scene_settled_by_hand(pack):
    table = Table({"Ann": "6x1 6x2 6x3", "Bo": "6x4"}, pack=pack(EXAMPLE))
    table.leave()
    assert (table.threats, table.house_pool) == ("6x5 6x6 2x3", 2)
    assert "Whoever tells the best lie" in table.match.prompt("p2")
    values = {"do": "gain_crime", "count": 2, "face": 6, "target": "r2"}
    table.match.submit("p2", "apply_by_hand", values)
    assert (table.crimes("Bo"), bots_choice(table)) == ("6x4 2x6", "settled")
    table.play("settled")
    assert table.between_actions


def test_a_trait_can_be_settled_by_hand(pack):
    table = Table(pack=pack(EXAMPLE), trait="Well Connected")
    table.flash("Ann")
    values = {"do": "gain_crime", "count": 2}
    assert "needs `face`" in table.refused(table.match.submit, "p1", "apply_by_hand", values)
    table.match.submit("house", "apply_by_hand", {"do": "dice", "count": 2})
    table.play("settled")
    assert table.dice_due == 7


@pytest.mark.ruling("H16")
@pytest.mark.parametrize(
    ("sixes", "scene", "pool"), [("2x6", "Border Crossing", 3), ("", "Assembling the Heist", 0)]
)
def test_a_phase_branches_by_what_happened(pack, sixes, scene, pool):
    table = Table({"Ann": f"{PATRONAGE} {sixes}"}, phase=PATRON, pack=pack(FORK % "false"))
    table.leave()
    assert (table.scene, table.house_pool) == (scene, pool)
    assert (ASSEMBLING in table.state.skipped) == bool(sixes)


@pytest.mark.ruling("H16")
def test_the_crew_can_choose_its_way_and_any_seat_binds_the_rest(pack):
    table = Table({"Ann": f"{PATRONAGE} 2x6", "Bo": ""}, phase=PATRON, pack=pack(FORK % "true"))
    table.leave()
    match = table.match
    assert match.waiting == ("p1", "p2")
    assert all(map(game.binds_team, match.moves("p2")))
    assert [each["phase"] for each in match.view("p2")["routes"]] == [BORDER, ASSEMBLING]
    assert match.view("p2")["suggested"]["moves"] == [bots_choice(table)]
    match.play("p2", "route 2")
    assert (table.scene, "The long way." in story(table)) == ("Assembling the Heist", True)


@pytest.mark.ruling("H16")
def test_restless_does_not_reach_past_a_fork(pack):
    table = Table({"Ann": "6x1 6x2"}, phase=PATRON, pack=pack(FORK % "true"), trait="Restless")
    table.flash("Ann")
    assert table.completed == []


@pytest.mark.parametrize(("gift", "answer"), [(1, "accept"), (20, "decline")])
def test_a_bot_weighs_a_cost_by_trying_it_and_changes_nothing(pack, gift, answer):
    effect = f"{{do: dice, count: 3, cost: [{{do: house_dice, count: {gift}}}]}}"
    table = Table(
        pack=pack(f"character_traits: [{{name: Bold, effects: [{effect}]}}]"), trait="Bold"
    )
    table.flash("Ann")
    before = table.match.save()
    assert bots_choice(table) == answer
    assert table.match.view("p1")["suggested"]["moves"] == [answer]
    assert table.match.save() == before


@pytest.mark.ruling("H14")
def test_a_rule_waits_for_the_hand_to_be_spent_and_the_odds_foresee_it(pack):
    rule = "{on: crime_made, effects: [{do: house_dice, per: {count: set_dice}}]}"
    table, plain = Table(pack=pack(f"rules: [{rule}]")), Table(house_pool=6)
    for each in (table, plain):
        each.act("Ann", 2, 2, 2, 4, 4, 4)
    plan, expected = (each.match.view("p1")["hand"]["plans"][0] for each in (table, plain))
    assert plan["crimes"] == expected["crimes"]
    assert plan["effects"].count("Leaded Gasoline gives the House 3 dice") == 2
    table.play("crime 3x2", "crime 3x4")
    assert table.house_pool == 0
    table.play("done")
    assert table.house_pool == 6


@pytest.mark.ruling("H14")
def test_rules_that_feed_themselves_run_out(pack, monkeypatch):
    monkeypatch.setattr(triggers, "MOST_HAPPENINGS", 3)
    effects = "[{do: threat, face: 1}, {do: gain_crime, face: 1}, {do: gain_actions, count: 20}]"
    written = pack(f"rules: [{{on: threat_destroyed, effects: {effects}}}]")
    table = Table({"Ann": "1x1"}, phase=CAPER, pack=written, threats="1x1")
    before = table.actions_left
    for _ in range(4):
        table.play("sacrifice Ann:1x1 threat:1x1")
    assert (table.threats, table.actions_left - before) == ("", verbs.MOST_ACTIONS)


@pytest.mark.ruling("H14")
def test_a_scene_still_opens_with_its_effects_once_rules_have_run_out(pack, monkeypatch):
    monkeypatch.setattr(triggers, "MOST_HAPPENINGS", 0)
    written = pack(on_phase("'Life, Such As It Is'", "effects: [{do: house_dice, count: 7}]"))
    match, bot = new_match("violet", 3, pack=written), new_bot("normal", 1)
    while match.state.phase < 0:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    assert match.state.house_pool == 7


def test_your_own_deed_after_the_crews_says_you(pack):
    effects = "[{do: burn, who: crew, also: [{do: widen}]}]"
    written = pack(f"character_traits: [{{name: Bossy, effects: {effects}}}]")
    assert new_match("violet", 3, pack=written).guide()["traits"]["Bossy"] == (
        "Each Rogue burns 1 die for good and you widen each of your Crimes by 1 die."
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (on_phase("Border Crossing", "effects: [{do: dice}]"), "changes a coming roll"),
        (on_phase("Border Crossing", "effects: [{do: threat}]"), "needs `face`"),
        (on_phase("Border Crossing", "effects: [{do: weaken, count: -1}]"), "of 1 or more"),
        (on_phase("Border Crossing", "effects: [{do: payout, who: crew}]"), "takes no `who`"),
        (on_phase("Border Crossing", "effects: [{do: need, named: Engine Chek}]"), "Engine Check"),
        (on_phase("Border Crossing", "next: [{to: Securing a Patron}]"), "No later phase"),
        (on_phase("Border Crossing", "crew_chooses: true"), "two routes or more"),
        (on_phase("Border Crossing", "ends_job: true"), "No phase leads to The Job"),
        (
            on_phase("Border Crossing", "next: [{to: The Job, if: [{count: met}]}]"),
            "always be open",
        ),
        (
            "rules: [{on: turn_ends, effects: [{do: payout, per: {count: set_dice}}]}]",
            "needs a rule",
        ),
        (
            "rules: [{on: turn_ends, if: [{count: marks, named: X}], effects: [{do: calm}]}]",
            "gives X",
        ),
        ("character_traits: [{name: calm}]", "already a trait"),
        (
            "character_traits: [{name: A, rules: [{on: turn_ends, effects: [{do: calm}]}]}]",
            "its Flash",
        ),
        (
            on_phase(
                "Border Crossing", "objectives: [{name: Cross the Border, count: widest_set}]"
            ),
            "none is that wide",
        ),
    ],
)
def test_a_mistake_is_named(text, problem):
    with pytest.raises(PackError, match=problem):
        read_pack(game, f"extends: leaded-gasoline\n{text}".encode(), "pack.yaml")


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
def test_a_pack_of_every_word_keeps_the_engines_promises(check):
    check(Trial("violet", 2, seed=3, style="skilled", pack=EVERY_WORD))


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [1, 4])
def test_a_pack_of_every_word_ends(players, style):
    for seed in range(3):
        check_whole_game(Trial("violet", players, seed=seed, style=style, pack=EVERY_WORD))
