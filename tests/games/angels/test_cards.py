"""Each verb of a card, each modifier, and barrels (docs/games/angels-rulings.md)."""

import pytest
from msgspec.structs import replace

from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import Happening
from backroom.games.angels.content.cards import Damage, Modifiers, Part
from tests.games.angels.table import ATTACK, MOVE, Table, trick


def test_a_move_goes_up_to_its_number_in_all_eight_directions():
    table = Table(
        """
        . . . . B
        . A . . .
        . . . . .""",
        card=trick(Part("move", 1)),
    )
    table.use("trick")
    assert table.options("move") == ["A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"]
    table.play("stay")
    assert table.told("move") == []


def test_an_attack_needs_range_and_sight():
    table = Table("""
        +-+-+-+-+-+-+
        |y|A B . r o|
        +-+-+-+-+-+-+""")
    table.use("shot")
    assert table.options("attack") == ["red-1"]


@pytest.mark.ruling("A32")
def test_an_enemys_shields_come_off_every_attack_and_are_never_used_up():
    table = Table("A r B", drone={"shields": 3})
    table.use("shot", "attack red-1")
    assert table.health() == 5
    table.use("cannon", "attack red-1")
    table.use("cannon", "attack red-1")
    assert table.health() == 3


def test_an_unblockable_attack_ignores_shields_and_an_enemy_without_health_is_removed():
    table = Table("A r B", card=trick(Part("attack", 5, unblockable=True)), drone={"shields": 3})
    table.use("trick", "attack red-1")
    assert table.picture == "A . B"


@pytest.mark.ruling("A86")
def test_a_blast_hits_the_enemies_beside_its_target_and_nothing_else():
    table = Table(
        """
        A B r y o
        . . b . .""",
        card=trick(Part("attack", 2, 3, blast=True)),
    )
    table.use("trick")
    assert table.label("attack red-1").endswith("2 damage; also hits Drone (yellow 1)")
    table.play("attack red-1")
    assert [table.health(key) for key in ("red-1", "yellow-1", "orange-1")] == [3, 3, 5]
    assert (table.hero("bo").shields, len(table.state.things)) == (2, 1)


@pytest.mark.ruling("A38", "A86")
@pytest.mark.parametrize(("verb", "stat"), [("shield", "shields"), ("focus", "focus")])
def test_shields_and_focus_go_to_a_conscious_hero_in_range_up_to_the_maximum(verb, stat):
    table = Table("C A B E", card=trick(Part(verb, 5, 1)))
    table.set("bo", **{stat: 0})
    table.set("cy", down=True)
    table.use("trick")
    assert table.options(verb) == ["ada", "bo"]
    table.play(f"{verb} bo")
    assert getattr(table.hero("bo"), stat) == 2


@pytest.mark.ruling("A43", "A71")
def test_healing_takes_the_highest_damage_card_and_gets_a_hero_up():
    table = Table("A B", card=trick(Part("heal", 1, 1)))
    table.set("bo", track="bruise shot daze cannon", down=True)
    table.use("trick", "heal bo")
    assert table.track("bo") == "bruise shot - cannon"
    table.wait()
    assert (table.state.active, table.state.actions) == ("bo", 2)


def test_a_card_can_give_rests():
    table = Table("A B", card=trick(Part("rest", 2, 1)))
    table.set("bo", track="bruise - shot cannon")
    table.use("trick", "refresh bo")
    assert table.track("bo") == "shot cannon - -"


@pytest.mark.ruling("A86")
def test_a_hero_who_is_led_moves_where_their_own_player_says():
    table = Table("A B . . .", card=trick(Part("lead", 2)))
    table.use("trick", "lead bo")
    assert (table.match.waiting, table.options("move")) == (("p2",), ["C1", "D1"])
    table.play("move D1")
    assert (table.picture, table.state.active) == ("A . . B .", "ada")


@pytest.mark.ruling("A69")
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("B A r . . .", "B A . . r ."),
        ("B A r . c .", "B A . r c ."),
        ("B A r # . .", "B A r # . ."),
        ("B A . r / . . . .", "B A . r / . . . ."),
        ("A B . . / . . r . / . . . .", "A B . . / . . . . / . . . r"),
        ("A B . . . / . . . r . / . . . . .", "A B . . . / . . . . r / . . . . ."),
        (". . . / . r . / B . A", "r . . / . . . / B . A"),
    ],
)
def test_a_push_goes_straight_away_until_something_stops_it(before, after):
    table = Table(before.replace(" / ", "\n"), card=trick(Part("push", 2, 3)))
    table.use("trick", "push red-1")
    assert table.picture == after
    assert table.health() == 5


@pytest.mark.ruling("A70")
def test_a_stunned_enemy_misses_its_own_next_activation():
    table = Table("A y . r B", card=trick(Part("stun")), yellow=[ATTACK])
    table.use("trick", "stun yellow-1")
    table.wait()  # red acts, and the stun waits
    table.wait("bo")
    assert table.told("enemy_attack") == []
    table.wait("ada")
    table.wait("bo")
    assert table.told("enemy_attack", "hero") == ["ada"]


# Modifiers


def under(changes: Modifiers, board: str, **more) -> Table:
    """Ada's turn, with an effect on her track."""
    table = Table(board, card=trick(ongoing=changes), **more)
    table.set("ada", track="- - - trick")
    return table


@pytest.mark.ruling("A84")
@pytest.mark.parametrize(
    ("changes", "card", "amount", "reach"),
    [
        (Modifiers(move=-1), "step", 2, 0),
        (Modifiers(attack=2), "shot", 4, 3),
        (Modifiers(attack=-6), "shot", 0, 3),
        (Modifiers(interact=1), "hack", 5, 1),
        (Modifiers(range=1), "shot", 2, 4),
        (Modifiers(range=1), "hack", 4, 2),
        (Modifiers(range=-6), "shot", 2, 1),
    ],
)
def test_a_modifier_changes_a_cards_numbers(changes, card, amount, reach):
    seen = under(changes, "A B").preview(card)
    assert (seen["amount"], seen["range"]) == (amount, reach)


def test_the_prompt_gives_the_range_that_is_in_play():
    table = under(Modifiers(range=1, attack=1), "A B . . r")
    table.use("shot")
    assert table.prompt == "Attack 3 at range 4. Pick a target."
    table.play("attack red-1")
    assert table.health() == 2


@pytest.mark.ruling("A81")
@pytest.mark.parametrize(("change", "dice"), [(1, "111"), (-1, "1"), (-3, "")])
def test_a_modifier_changes_the_dice_only_of_a_card_that_rolls_some(change, dice):
    table = under(Modifiers(dice=change), "A B r")
    table.use("shot", "skip")
    table.use("volley", dice=dice)
    assert len(table.state.action.faces) == len(dice)


@pytest.mark.ruling("A84")
@pytest.mark.parametrize(
    ("line", "shields", "draws"),
    [(ATTACK, 1, ""), (Line("attack", unblockable=True), 2, "daze " * 2)],
)
def test_armor_comes_off_what_shields_could_block(line, shields, draws):
    table = Table("B A r", card=trick(ongoing=Modifiers(armor=1)), red=[line], drone={"damage": 2})
    table.set("ada", track="- trick - -")
    table.wait(draws=draws)
    assert table.hero().shields == shields


def test_shields_and_focus_can_change_as_each_turn_begins():
    table = Table("A B", card=trick(ongoing=Modifiers(shields=1, focus=-1)), until="who")
    table.set("ada", track="- - - trick", shields=0)
    table.play("go ada")
    assert table.story[-1] == "Ada gains 1 shield and loses 1 focus."
    assert (table.hero().shields, table.hero().focus) == (1, 1)


def test_drawbacks_can_forbid_rerolls_boosts_and_shields():
    table = under(Modifiers(no_rerolls=True, no_boosts=True, no_shields=True), "A B")
    table.match.options = replace(table.match.options, card_slot="any")  # so that a slot is asked
    table.set("ada", shields=0, tokens=("red",))
    table.play("play volley")
    assert table.refusal("slot 2 boost") == "A drawback forbids boosts."
    table.play("slot 2", dice="33")
    assert table.refusal("reroll 3") == "A drawback forbids rerolls."
    table.play("keep")
    assert table.hero().shields == 0


@pytest.mark.ruling("A42", "A84")
@pytest.mark.parametrize(
    ("team", "down", "hits"), [(False, False, 2), (True, False, 3), (True, True, 2)]
)
def test_a_team_effect_holds_for_everyone_while_its_hero_is_conscious(team, down, hits):
    table = Table("A B r", card=trick(ongoing=Modifiers(attack=1, team=team)))
    table.set("bo", track="- - - trick", down=down)
    table.use("shot", "attack red-1")
    assert table.told("hit", "hits") == [hits]


@pytest.mark.ruling("A84")
def test_drawbacks_add_up_while_their_cards_are_on_the_track():
    table = Table("A . . . B")
    table.set("ada", track="limp limp - -")
    assert table.preview("step")["squares"] == ["B1"]
    table.play("rest")
    assert table.preview("step")["squares"] == ["B1", "C1"]


# Barrels


@pytest.mark.ruling("A62", "A68")
def test_a_barrel_does_three_damage_to_every_figure_beside_it():
    """The wall shelters the yellow Drone."""
    table = Table(
        """
        +-+-+-+-+
        |A . B .|
        + + + + +
        |. r b|y|
        +-+-+-+-+""",
        drone={"shields": 1},
    )
    table.use("shot")
    assert table.label("attack barrel-1") == "Blow up the barrel at C2, which also hits Bo"
    table.play("attack barrel-1", draws="bruise")
    assert (table.health(), table.health("yellow-1")) == (3, 5)
    assert (table.hero("bo").shields, table.track("bo")) == (0, "bruise - - -")
    assert table.picture == "A . B . / . r . y"


@pytest.mark.ruling("A68")
def test_barrels_go_off_in_a_chain_each_once():
    table = Table(
        """
        A . b b b . b
        B . . r . . .""",
        drone={"health": 20},
        then=[Happening(turns=-1)],
    )
    table.use("shot", "attack barrel-1")
    assert table.picture == "A . . . . . b / B . . r . . ."
    assert (table.health(), table.state.turns) == (11, 17)


def test_a_chain_may_be_as_long_as_the_map_allows():
    rows = ["A . " + " ".join("b" * 38), "B . " + " ".join("b" * 38)]
    table = Table("\n".join(rows + [". . . . . " + " ".join("b" * 35)] * 28), until="who")
    table.match.play("p1", ["go ada", "play cannon", "attack barrel-1"])
    assert table.state.things == {}


@pytest.mark.ruling("A41", "A68")
def test_nothing_more_is_drawn_for_a_hero_whom_the_first_blast_fells():
    table = Table("""
        A . b b
        . . B C""")
    table.set("bo", shields=0, track="- - - cannon")
    table.set("cy", shields=5, most_shields=5)
    table.use("shot", "attack barrel-1", draws="break limp")
    assert (table.hero("bo").down, table.track("cy")) == (True, "- limp - -")


@pytest.mark.ruling("A68")
def test_a_hero_who_falls_in_their_own_turn_loses_the_rest_of_it():
    table = Table(". A b . B", card=trick(Part("attack"), Part("move", 2), cooldown=4, dice=1))
    table.use("trick", "keep", "attack barrel-1", dice="4", draws="break")
    assert (table.hero().down, table.track()) == (True, "- - trick -")
    assert (table.state.active, table.state.turns, table.state.action) == ("bo", 19, None)


@pytest.mark.ruling("A44")
def test_a_barrel_that_fells_the_whole_team_fails_the_mission():
    table = Table("A b B", damage=(Damage("Break", 4, 9),))
    table.set("bo", shields=0)
    table.use("cannon", "attack barrel-1", draws="break break break")
    assert table.match.result.summary == "Mission failed: One. Every hero is down."


@pytest.mark.ruling("A68")
def test_enemies_never_fire_on_barrels_and_the_bag_does_not_open_them():
    table = Table("B A b r", red=[MOVE, ATTACK])
    table.use("hack")
    table.wait()
    assert table.picture == "B A b r"
    assert table.told("enemy_attack") + table.told("interact") == []
