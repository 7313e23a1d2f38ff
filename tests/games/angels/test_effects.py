"""Effects and rules of a pack: hazards, statuses, allies, either-or goals and branches."""

import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from backroom import new_match
from backroom.engine import PackError, read_struct
from backroom.engine.packs.loader import read_pack
from backroom.games.angels import game, wording
from backroom.games.angels.content import effects
from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import (
    Answer,
    Decision,
    Goal,
    Happening,
    Place,
    Stage,
)
from backroom.games.angels.content.cards import Card, Part, Status
from backroom.games.angels.content.effects import Ally, Condition, Count, Effect, Rule, Spawn
from backroom.games.angels.content.entries import every
from tests.games.angels.table import ATTACK, MOVE, SURVIVE, Table

EVERY_WORD = Path(__file__).with_name("every-word.yaml")
PAGE = (Path(__file__).parents[3] / "docs/games/angels-packs.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", PAGE.split("## Effects and rules")[1])


def read(kind, text):
    return read_struct(kind, text, "test", lambda _: ())


def rules(*texts):
    return tuple(read(Rule, text) for text in texts)


def card(text):
    return read(Card, f"{{name: Trick, kind: attack, {text}}}")


def hazard(*texts, more=()):
    """The squares marked ~, in the first mission."""
    return [{"places": (Place("Fire", "~", rules(*texts)), *more)}]


BURNING = Status(
    "Burning",
    rules(
        "{on: turn_ends, effects: "
        "[{do: damage, unblockable: true}, {do: give, status: Burning, count: -1}]}"
    ),
)
SCORCH = "{on: enters, who: anyone, effects: [{do: damage}]}"
TORCH = card("parts: [{do: target, range: 3, effects: [{do: give, status: Burning, count: 2}]}]")


def escort(**keys):
    ally = Ally(**{"name": "Voss", "at": "v", "health": 2, "goes_to": "Exit", **keys})
    return {"start": [Happening(allies=(ally,))], "stage": {"goal": Goal("Go.", escort=("Voss",))}}


def ally_at(table):
    return [x["at"] for x in table.view["mission"]["allies"]]


def bot_move(table):
    m, seat = table.match, table.match.waiting[0]
    return game.player("normal", Random(0)).choose(m.for_player(seat, 0), seat, m.moves(seat))


def played_out(table):
    m, bot = table.match, game.player("normal", Random(0))
    while not m.result:
        seat = m.waiting[0]
        m.play(seat, bot.choose(m.for_player(seat, 0), seat, m.moves(seat)))
    return m


# Hazards, burning and pulling


@pytest.mark.ruling("A92")
def test_a_hazard_acts_once_on_a_hero_who_passes_through():
    table = Table("B A ~ ~ .", missions=hazard(SCORCH))
    assert table.preview("step")["risky_squares"] == ["C1", "D1", "E1"]
    table.use("step")
    assert table.label("move E1") == "Move to E1, entering Fire"
    table.play("move E1")
    assert (table.hero().shields, table.story[-1]) == (1, "Fire hits Ada for 1: 1 shield lost.")


@pytest.mark.ruling("A92")
def test_a_move_goes_round_a_hazard_only_if_its_steps_allow():
    table = Table(
        "A ~ . .\n. ~ . .\n. . . B",
        missions=hazard(SCORCH),
        card=card("parts: [{do: move, amount: 4}]"),
    )
    table.use("trick", "move C1")
    assert table.told("move", "route") == [["A1", "A2", "B3", "C2", "C1"]]
    assert table.hero().shields == 2
    table.use("step", "move A1")
    assert table.hero().shields == 1


@pytest.mark.ruling("A92")
def test_enemies_walk_through_hazards_and_can_die_there():
    table = Table("B A . ~ r", missions=hazard(SCORCH), red=[MOVE, ATTACK], drone={"health": 1})
    table.wait()
    assert (table.picture, table.told("enemy_attack")) == ("B A . . .", [])


@pytest.mark.ruling("A93")
def test_burning_hurts_as_each_turn_ends_until_it_runs_out():
    table = Table("B A . r", card=TORCH, statuses=[BURNING], drone={"shields": 3})
    table.use("trick", "target red-1")
    (shown,) = table.view["mission"]["enemies"][0]["statuses"]
    assert shown["text"] == (
        "As its turn ends: it takes 1 unblockable damage, then it loses 1 Burning."
    )
    healths = []
    for hero in ("ada", "bo", "ada"):
        table.wait(hero)
        healths.append(table.health())
    assert healths == [4, 3, 3]


@pytest.mark.ruling("A97", "A92")
def test_a_pull_stops_beside_the_hero_and_drags_through_hazards():
    hook = card("parts: [{do: pull, amount: 9, range: 4}]")
    table = Table("B A . ~ . r", card=hook, missions=hazard(SCORCH))
    table.use("trick", "pull red-1")
    assert (table.picture, table.health()) == ("B A r . . .", 4)


@pytest.mark.ruling("A91")
def test_only_healing_touches_a_hero_who_is_down():
    both = "effects: [{do: damage, to: heroes, within: 1}, {do: heal, to: heroes, within: 1}]"
    table = Table("B A", card=card(both))
    table.set("bo", down=True)
    table.use("trick")
    assert (table.hero("bo").shields, table.hero("bo").down, table.hero().shields) == (2, False, 2)


# Allies


@pytest.mark.ruling("A95")
def test_an_ally_walks_past_heroes_while_one_is_near():
    table = Table("v A B . . . . . *", **escort(steps=3))
    table.wait("ada")
    assert ally_at(table) == ["D1"]
    table.wait("bo")
    table.wait("bo")
    assert ally_at(table) == ["G1"]
    table.wait("ada")
    assert (ally_at(table), table.match.result) == (["G1"], None)


@pytest.mark.ruling("A95")
def test_an_ally_waits_short_of_a_closed_door():
    table = Table("+-+-+-+-+-+-+\n|A v B . .D*|\n+-+-+-+-+-+-+", **escort(steps=5))
    table.wait()
    assert ally_at(table) == ["D1"]


@pytest.mark.ruling("A95")
def test_an_ally_goes_round_a_closed_door_if_it_can():
    table = Table("+-+-+-+-+\n|A B vD*|\n+ + + + +\n|. . . .|\n+-+-+-+-+", **escort(steps=3))
    table.wait()
    assert table.told("advances", "route") == [["C1", "C2", "D2", "D1"]]


def test_the_mission_is_won_when_the_ally_arrives():
    table = Table("A B v . *", **escort())
    table.wait()
    assert table.match.result.winners == ["p1", "p2"]


@pytest.mark.ruling("A94")
@pytest.mark.parametrize(("among", "victim"), [("anyone", "Ada"), ("allies", "Voss")])
def test_an_ally_loses_ties_unless_the_line_goes_for_allies(among, victim):
    table = Table("B A r v . *", **escort(goes_to=None), red=[Line("attack", among=among)])
    table.wait()
    assert table.told("enemy_attack", "who") + table.told("ally_hit", "who") == [victim]


def test_the_mission_fails_as_a_vital_ally_falls():
    table = Table("B A . r v . *", **escort(health=1), red=[ATTACK])
    table.wait()
    assert table.match.result.summary == "Mission failed: One. Voss has fallen."


# Goals, stages and missions

EITHER = Goal(
    "One or the other.",
    any_of=(Goal("Leave.", reach="Exit", flag="left"), Goal("Fight.", clear=True, flag="fought")),
)


@pytest.mark.ruling("A98")
@pytest.mark.parametrize(("leave", "flags"), [(False, ("fought",)), (True, ("left",))])
def test_either_goal_passes_the_stage_and_the_first_listed_counts(leave, flags):
    table = Table("B A * r", stage={"goal": EITHER}, drone={"health": 2})
    assert table.view["mission"]["goal"]["either"] == ["Leave.", "Fight."]
    table.use("shot", "attack red-1")
    table.use("step", "move C1" if leave else "stay")
    assert (table.state.story.flags, bool(table.match.result.winners)) == (flags, True)


@pytest.mark.ruling("A99")
def test_stages_and_missions_are_skipped_unless_their_flags_allow_them():
    later = [Stage("Mop up", SURVIVE, 5, when="fought"), Stage("Rest", SURVIVE, 1, when="left")]
    table = Table(
        "B A * r",
        stage={"goal": EITHER},
        later=later,
        missions=[{}, {"unless": "left"}, {"when": "left"}],
        options={"mission": "campaign"},
    )
    table.use("step", "move C1")
    table.wait()
    table.wait()
    table.play("onward")
    assert table.told("stage", "name") == ["First", "Rest", "First"]
    assert table.told("mission", "name") == ["One", "Three"]


@pytest.mark.ruling("A99")
@pytest.mark.parametrize(("answer", "step"), [(1, "onward"), (2, "over")])
def test_a_decision_after_a_mission_can_go_on_or_end_the_campaign(answer, step):
    decision = Decision("On?", (Answer("Yes", "Good.", flag="on"), Answer("No", "Well.")))
    table = Table(
        "A B",
        stage={"turns": 1},
        aftermath={"decisions": (decision,)},
        missions=[{}, {"when": "on"}],
        options={"mission": "campaign"},
    )
    table.wait()
    table.play(f"decide {answer} ada")
    assert table.step == step


def test_starting_on_a_branch_takes_the_goal_that_leads_there():
    missions = [{}, {"when": "left"}, {"when": "fought"}]
    table = Table("B A * r", stage={"goal": EITHER}, missions=missions, options={"mission": "3"})
    assert (table.state.story.flags, table.state.story.won) == (("fought",), 1)


def test_enemies_can_act_first_as_a_mission_opens():
    table = Table("B A r", red=[ATTACK], missions=[{"enemies_first": True}], until="who")
    assert (table.step, table.hero().shields, table.state.turns) == ("who", 1, 20)


# Enemies


def test_a_line_can_be_for_one_kind_of_enemy():
    boss = Happening(enemies=(Spawn("Drone", "red", "A1", name="Boss"),))
    table = Table(". A B r", start=[boss], red=[Line("attack", only=("Boss",))])
    table.wait()
    assert table.told("enemy_attack", "name") == ["Boss"]
    assert table.view["mission"]["behaviour"]["next"]["lines"] == [
        "Boss only: Attack the nearest hero."
    ]


def test_an_enemy_with_lines_of_its_own_heals_and_ignores_the_card():
    heal = read(Line, "{do: act, effects: [{do: heal, count: 3, to: enemies, within: 1}]}")
    table = Table("B A r y", drone={"lines": (heal,)}, red=[ATTACK])
    table.set("yellow-1", health=1)
    table.set("red-1", health=1)
    table.wait()
    assert (table.health("yellow-1"), table.health(), table.hero().shields) == (4, 1, 2)


@pytest.mark.ruling("A96")
def test_summoned_enemies_wait_a_phase_and_stop_at_sixteen():
    breed = rules("{on: turn_ends, effects: [{do: summon, named: Drone}]}")
    table = Table("A B r" + " ." * 20, drone={"rules": breed})
    counts = []
    for hero in ("ada", "bo", "ada", "bo", "ada"):
        table.wait(hero)
        counts.append(len(table.state.enemies))
    assert counts == [2, 4, 8, 16, 16]


@pytest.mark.ruling("A96")
def test_enemies_that_place_enemies_stop_at_sixteen_too():
    copy = "{do: place, enemies: [{kind: Drone, colour: red, at: W1}]}"
    breed = rules(f"{{on: turn_ends, effects: [{', '.join([copy] * 6)}]}}")
    table = Table("A B r" + " ." * 20, drone={"rules": breed})
    table.wait("ada")
    table.wait("bo")
    assert len(table.state.enemies) == 16


@pytest.mark.ruling("A96")
def test_enemies_that_activate_each_other_run_out_in_each_turn():
    frenzy = rules(f"{{on: turn_ends, effects: [{', '.join(['activate'] * 6)}]}}")
    table = Table("A B . r r r r r r", drone={"rules": frenzy, "lines": (Line("move"),)})
    table.wait("ada")
    first = len(table.told("enemy_move", "enemy"))
    table.wait("bo")
    assert (first, len(table.told("enemy_move", "enemy"))) == (6 + 96, 2 * (6 + 96))


@pytest.mark.parametrize(("who", "health"), [("heroes", 5), ("anyone", 4)])
def test_a_place_that_acts_each_round_spares_those_outside_it(who, health):
    fumes = f"{{on: round_begins, who: {who}, effects: [damage]}}"
    table = Table("B A ~ ~ r", missions=hazard(fumes))
    table.set("red-1", at=3)
    table.use("step", "move C1")
    table.wait("ada")
    table.wait("bo")
    assert (table.hero("ada").shields, table.hero("bo").shields, table.health()) == (1, 2, health)


@pytest.mark.ruling("A89")
def test_a_stunned_enemy_burns_but_does_not_summon():
    breed = rules("{on: turn_ends, effects: [{do: summon, named: Drone}]}")
    table = Table("A B r .", drone={"rules": breed}, statuses=[BURNING])
    table.set("red-1", stunned=True, statuses=("burning",))
    table.wait()
    assert (table.picture, table.health()) == ("A B r .", 4)


def test_a_defeated_enemy_acts_from_where_it_stood():
    burst = rules("{on: defeated, effects: [{do: damage, count: 2, to: everyone, within: 1}]}")
    table = Table("B A r y", drone={"rules": burst, "health": 2})
    table.use("shot", "attack red-1")
    assert (table.picture, table.hero().shields, table.hero("bo").shields) == ("B A . .", 0, 2)


# Triggers


def test_a_hidden_rule_waits_for_a_place_to_be_entered():
    alarm = "{on: enters, limit: 1, hidden: true, effects: [{do: summon, named: Drone, at: E1}]}"
    table = Table("B A ~ . .", missions=hazard(alarm))
    assert table.view["mission"]["places"][0]["rules"] == []
    table.use("step", "move D1")
    table.use("step", "move C1")
    assert table.picture == "B . A . r"


def test_a_rule_can_act_every_few_turns():
    toll = rules("{on: turn_ends, every: 3, effects: [{do: turns, count: -1}]}")
    table = Table("A B", stage={"rules": toll})
    for hero in ("ada", "bo") * 3:
        table.wait(hero)
    assert table.told("turns", "left") == [16, 12]
    assert table.view["mission"]["rules"] == [
        "As a hero’s turn ends (every third time): the team loses 1 turn."
    ]


def test_no_rule_keeps_a_stage_going_for_ever():
    more = rules("{on: turn_ends, effects: [{do: turns, count: 20}]}")
    table = Table("A B", stage={"rules": more})
    for hero in ("ada", "bo") * 3:
        table.wait(hero)
    assert table.state.turns == 20 + 99 - 6


# Questions


@pytest.mark.ruling("A90")
def test_an_enemys_question_goes_to_the_hero_whom_it_attacks():
    toll = "{do: nothing, cost: [{do: spend_focus, count: 2}], otherwise: [{do: damage}]}"
    table = Table("A B r", red=[read(Line, f"{{do: attack, effects: [{toll}]}}")])
    table.wait()
    assert (table.step, table.match.waiting, table.view["main"]) == (
        "offer_effect",
        ("p2",),
        ["accept"],
    )
    table.play("accept")
    assert (table.hero("bo").focus, table.hero("bo").shields) == (0, 1)


def test_a_lone_players_answer_is_told_as_one_heros():
    table = Table("A B", players=1, card=card("effects: [{do: rest, may: true}]"))
    table.use("trick", "decline")
    assert table.story[-1] == "Trick: Ada declines."


def test_a_card_is_settled_by_hand_in_the_open():
    table = Table("A B r", card=card("effects: [{do: by_hand, text: Smite one.}]"))
    table.use("trick")
    assert "Smite one." in table.match.prompt("p2")
    table.correct("apply_by_hand", do="damage", count=3, target="red-1")
    assert "takes a `count` of 1 or more" in table.refused_form(
        "apply_by_hand", do="damage", count=-3, target="red-1"
    )
    table.play("settled")
    assert (table.health(), table.step) == (2, "act")


# Bots


def test_a_bot_walks_round_a_hazard():
    board = "A . ~ . . *\nB . ~ . . .\n. . ~ . . .\n. . . . . ."
    missions = hazard("{on: enters, effects: [{do: damage, count: 3}]}", more=[Place("Exit", "*")])
    m = played_out(Table(board, missions=missions))
    assert (bool(m.result.winners), list(m.latest_events(["harmed"]))) == (True, [])


def test_bots_open_the_door_for_an_ally_and_bring_it_home():
    rim = "+" + "-+" * 12
    board = f"{rim}\n|A v . . . .|. . . . . .|\n+\n|B . . . . .D. . . . . *|\n{rim}"
    assert played_out(Table(board, **escort())).result.winners


def test_a_bot_shoots_the_enemy_that_could_reach_the_ally():
    table = Table("y . A . r v *\nB . . . . . .", **escort(goes_to=None), drone={"steps": 1})
    table.use("shot")
    assert bot_move(table) == "attack red-1"


@pytest.mark.parametrize(
    ("board", "flag"), [("* A B" + " ." * 9 + " r", "left"), ("r A B" + " ." * 16 + " *", "fought")]
)
def test_bots_take_the_nearer_of_two_goals(board, flag):
    assert played_out(Table(board, stage={"goal": EITHER})).state.story.flags == (flag,)


@pytest.mark.parametrize(("to", "played"), [("enemies", True), ("heroes", False)])
def test_a_bot_judges_a_new_card_by_trying_it(to, played):
    nova = card(f"effects: [{{do: damage, count: 5, to: {to}, within: 1}}]")
    table = Table("r A y\n. B .", card=nova)
    before = table.match.save()
    assert (bot_move(table) == "play trick") == played
    assert table.match.save() == before


def test_a_bot_counts_the_damage_that_burning_will_do():
    blaze = card(
        "parts: [{do: target, range: 3, effects: [{do: give, status: Burning, count: 3}]}]"
    )
    table = Table("B A r", card=blaze, statuses=[BURNING], drone={"shields": 9, "health": 3})
    assert bot_move(table) == "play trick"


@pytest.mark.parametrize(("fixed", "at"), [(False, "D1"), (True, "C1")])
def test_a_fixed_ally_is_not_pulled(fixed, at):
    hook = Line("attack", range=3, among="allies", effects=(Effect(do="pull"),))
    table = Table("A B v . . r", red=[hook], **escort(goes_to=None, fixed=fixed))
    table.wait()
    assert ally_at(table) == [at]
    assert (wording.FIXED in table.view["mission"]["allies"][0]["rules"]) == fixed


def test_a_rules_text_names_squares_and_places_but_never_a_mark():
    few = "if: [{count: enemies, named: Drone, at_most: 3}]"
    rule = f"{{on: turn_ends, {few}, effects: [{{do: summon, named: Drone, at: %s}}]}}"
    table = Table("A B v v *", stage={"rules": rules(rule % "v", rule % "'*'")})
    first, second = table.view["mission"]["rules"]
    assert "at most 3 enemies named Drone are on the map" in first
    assert first.endswith("summon 1 Drone at C1 and D1.")
    assert second.endswith("summon 1 Drone at Exit.")


# The verbs behind a card's parts


def test_an_effect_gives_a_move_even_outside_the_heros_turn():
    dodge = card("cooldown: 3, rules: [{on: attacked, effects: [{do: move, count: 2, to: you}]}]")
    table = Table("B . . A r", card=dodge, red=[ATTACK])
    table.use("trick")
    table.play("concentrate")
    assert (table.step, table.options("move"), table.state.active) == ("lead", ["B1", "C1"], None)
    assert table.match.prompt("p2") == "Ada may move."
    assert bot_move(table) in table.moves
    table.play("move B1")
    assert table.picture == "B A . . r"


def test_an_effects_attack_is_an_attack_and_its_blast_destroys_nobody_twice():
    sweep = card("effects: [{do: attack, count: 5, to: enemies, within: 2, blast: true}]")
    thorns = rules("{on: attacked, effects: [{do: focus, count: -1}]}")
    table = Table("B A r y .", card=sweep, drone={"rules": thorns, "health": 6})
    table.use("trick")
    assert (table.state.enemies, table.hero().focus) == ({}, 0)
    table = Table("B A r y .", card=sweep)
    table.use("trick")
    assert [x["kind"] for x in table.match.events(None)].count("hit") == 2
    assert wording.card(sweep) == (
        "Attack each enemy within 2 for 5, also hitting enemies beside it."
    )


def test_an_effect_draws_for_the_nearest_object_and_only_in_the_heros_own_turn():
    draw = "[{do: interact, count: 3, within: 3}]"
    table = Table("B k . A . . c", card=card(f"effects: {draw}"))
    table.use("trick", "draw", "draw", draws="red red red")
    assert table.picture == "B . . A . . c"
    table = Table("B k A", card=card(f"cooldown: 3, rules: [{{on: turn_ends, effects: {draw}}}]"))
    table.use("trick")
    table.play("concentrate")
    assert (table.step, table.picture) == ("act", "B k A")


def test_a_bot_takes_a_move_that_an_effect_offers():
    table = Table("B A . . *", card=card("effects: [{do: move, count: 2, may: true}]"))
    table.use("trick")
    assert bot_move(table) == "accept"


@pytest.mark.parametrize("verb", ["attack", "interact"])
def test_a_stage_can_neither_attack_nor_draw(verb):
    rule = f"{{on: turn_ends, effects: {{do: {verb}}}}}"
    text = f"extends: cinder-reach\nmissions: {{name: The Write-Off, rules: {rule}}}"
    with pytest.raises(PackError, match=f"There is no figure here to {verb}"):
        read_pack(game, text, "a.yaml")


# Packs


@pytest.mark.parametrize("text", EXAMPLES)
@pytest.mark.filterwarnings("error")
def test_the_documented_examples_load_and_can_be_printed(text):
    assert game.components(read_pack(game, text, "example.yaml")).decks


def test_the_shared_suites_pack_uses_every_word():
    pack = new_match("angels", pack=EVERY_WORD).pack
    assert {x.on for x in every(Rule, pack)} == set(get_args(effects.Event))
    assert {x.do for x in every(Effect, pack)} >= set(get_args(effects.Doing))
    counts = {x.count for x in every(Count, pack) + every(Condition, pack)}
    assert counts == set(get_args(effects.Quantity))
    assert {"pull", "target"} <= {x.do for x in every(Part, pack)}
    assert wording.card(pack.card["test_torch"]) == (
        "Attack [1] at range 4. Then the target gains 2 Burning."
    )


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("status: Burning, count: 2", "status: Burnin, count: 2", "did you mean 'Burning'"),
        ("to: enemies, within: 3", "within: 3", "`within` narrows a group"),
        ("named: Hound, at: J3", "named: Hound, at: Nowhere", "No place 'Nowhere'"),
        ("effects: [{do: pull}]", "effects: [{do: activate}]", "A line cannot `activate`"),
        ("only: [Hound]", "only: [Hund]", "did you mean 'Hound'"),
        (", goes_to: The lift", "", "has nowhere to be escorted to"),
        ("when: voss saved", "when: vos saved", "No flag 'vos saved'"),
        ("{on: turn_ends, every: 4", "{on: enters, every: 4", "Say which place is entered"),
        ("{do: say, lines: [An alarm.]}", "{do: heal, to: you}", "There is no `you` here"),
        (
            "+ + + + + + + + + + +\n      |. . . . . . . . X X|",
            "+ + + + + + + + +-+-+\n      |. . . . . . . .|X X|",
            "'The lift' is behind a wall",
        ),
        (
            "V V F|\n      + + + + + + + + + + +",
            "V V|F|\n      + + + + + + + + + +-+",
            "'Furnace' is behind a wall",
        ),
    ],
)
def test_a_mistake_is_named(old, new, problem):
    (text,) = [each for each in EXAMPLES if "The Foundry" in each]
    assert old in text
    with pytest.raises(PackError, match=re.escape(problem)):
        read_pack(game, text.replace(old, new), "foundry.yaml")
