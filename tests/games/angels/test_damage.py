"""Shields, damage cards and unconscious heroes (docs/games/angels-rulings.md, A38 to A44)."""

import pytest

from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.cards import Damage, Modifiers, Part
from tests.games.angels.table import ATTACK, MOVE, Table, trick

DUEL = "B . A r"


@pytest.mark.ruling("A1", "A32", "A38")
def test_shields_go_first_and_at_0_each_point_draws_a_card():
    """Enemies roll no dice."""
    table = Table(DUEL, red=[ATTACK], drone={"damage": 4})
    table.wait(draws="limp bruise")
    assert (table.hero().shields, table.track()) == (0, "bruise limp - -")


@pytest.mark.ruling("A38")
@pytest.mark.parametrize("by", ["its kind", "its line"])
def test_unblockable_damage_leaves_shields_alone(by):
    line = Line("attack", unblockable=by == "its line")
    table = Table(DUEL, red=[line], drone={"unblockable": by == "its kind"})
    table.wait(draws="daze")
    assert (table.hero().shields, table.track()) == (2, "- - daze -")


@pytest.mark.ruling("A39")
def test_a_damage_card_whose_slot_is_taken_goes_in_the_higher_one_that_its_player_chooses():
    """Bo is hit in the enemies' turn after Ada's, which then goes on."""
    table = Table("A . B r r", red=[ATTACK], drone={"damage": 5, "range": 2})
    table.set("bo", ready=False)
    table.wait(draws="bruise bruise")
    assert (table.match.waiting, table.moves) == (("p2",), ["slot 2", "slot 3", "slot 4"])
    assert table.prompt == (
        "Bo draws Bruise (no drawback but the slot), with 1 more card to draw. "
        "Slot 1 is taken. Which higher slot does it go in?"
    )
    assert table.refusal("slot 1") == "Bruise goes in a free slot above 1."
    table.play("slot 4", draws="limp break")
    assert (table.track("bo"), table.hero("bo").down) == ("bruise limp - bruise", True)
    assert table.told("enemy_attack", "enemy") == ["red-1", "red-2"]


@pytest.mark.ruling("A39")
def test_nobody_is_asked_where_the_printed_slot_is_free_or_only_one_above_it_is():
    table = Table(DUEL, red=[ATTACK], drone={"damage": 4})
    table.set("ada", track="- - - shot")
    table.wait(draws="limp limp")
    assert (table.track(), table.step) == ("- limp shot limp", "act")


@pytest.mark.ruling("A39")
def test_with_the_option_lowest_nobody_is_ever_asked():
    table = Table(DUEL, red=[ATTACK], drone={"damage": 4}, options={"damage_slot": "lowest"})
    table.wait(draws="bruise bruise")
    assert (table.track(), table.step) == ("bruise bruise - -", "act")


@pytest.mark.ruling("A39", "A68")
def test_a_slot_is_chosen_in_the_middle_of_an_action_which_then_goes_on():
    table = Table("A b . B", card=trick(Part("attack"), Part("move")))
    table.set("ada", shields=1)
    table.use("trick", "attack barrel-1", draws="limp limp")
    assert (table.view["placing"], table.moves) == ("ada", ["slot 3", "slot 4"])
    table.play("slot 3")
    assert (table.track(), table.step) == ("trick limp limp -", "walk")


@pytest.mark.ruling("A84")
@pytest.mark.parametrize(
    ("armor", "draws", "sums"),
    [
        (1, "", "1 stopped by armour, 2 shields lost"),
        (4, "", "3 stopped by armour"),
        (-1, "limp daze", "1 more for a drawback, 2 shields lost, 2 damage cards"),
    ],
)
@pytest.mark.parametrize("by", ["Drone (red 1) attacks", "The blast catches"])
def test_the_story_accounts_for_every_point_of_a_hit(by, armor, draws, sums):
    card = trick(ongoing=Modifiers(armor=armor))
    table = Table("B . b A r", card=card, red=[ATTACK], drone={"damage": 3})
    table.set("ada", track="- - - trick" if by == "The blast catches" else "- trick - -")
    assert table.view["heroes"][0]["armor"] == armor
    if by == "The blast catches":
        table.use("shot", "attack barrel-1", draws=draws)
    else:
        table.wait(draws=draws)
    assert any(line.startswith(f"{by} Ada for 3: {sums}") for line in table.story), table.story


@pytest.mark.ruling("A39", "A41")
def test_with_no_slot_the_hero_falls_and_lower_slots_do_not_help():
    """The third and fourth cards are never drawn."""
    table = Table(DUEL, red=[ATTACK], drone={"damage": 6})
    table.wait(draws="break break")
    assert (table.hero().down, table.track()) == (True, "- - - break")
    assert table.state.discards == (0, 0, 0, 1)


@pytest.mark.ruling("A40")
def test_discards_are_reshuffled_when_the_deck_runs_out():
    damage = Damage("Bruise", 1), Damage("Limp", 2)
    table = Table(DUEL, red=[ATTACK], drone={"damage": 4}, damage=damage)
    table.set("ada", track="bruise - - -")
    table.wait(draws="limp bruise")
    assert table.track() == "bruise limp - -"


@pytest.mark.ruling("A73")
def test_with_no_damage_card_left_a_hit_does_nothing():
    everyone = Line("attack", "all", unblockable=True)
    table = Table("A r B", red=[everyone], drone={"damage": 3}, damage=(Damage("Break", 4),))
    table.wait(draws="break")
    assert [hero.down for hero in table.state.heroes.values()] == [False, False]
    assert "No damage card is left to draw, so the rest does no harm." in table.story


@pytest.mark.ruling("A41", "A64")
def test_once_a_hero_falls_that_enemy_attacks_no_more_but_still_moves():
    """The next enemy attacks as usual."""
    table = Table("A r . B r", red=[ATTACK, MOVE, ATTACK], drone={"damage": 2})
    table.set("ada", shields=0)
    table.set("bo", shields=6, most_shields=6)
    table.wait(draws="break break")
    assert table.picture == "A . r B r"
    assert table.told("enemy_attack", "enemy") == ["red-1", "red-2", "red-2"]


@pytest.mark.ruling("A64")
def test_an_attack_on_everyone_still_lands_on_the_others():
    table = Table("A r B", red=[Line("attack", "all")], drone={"damage": 3})
    table.set("ada", shields=0)
    table.wait(draws="break break limp")
    assert (table.hero().down, table.track("bo")) == (True, "- limp - -")


@pytest.mark.ruling("A42")
def test_an_unconscious_hero_blocks_the_way_keeps_their_cards_and_is_left_alone():
    table = Table("A . B r", red=[MOVE, ATTACK])
    table.set("bo", down=True, ready=False, track="shot - - -")
    table.wait()
    assert (table.picture, table.track("bo")) == ("A . B r", "shot - - -")
    assert table.told("enemy_attack") == []


@pytest.mark.ruling("A43")
def test_recovery_takes_a_turn_of_three_rests_while_the_clock_and_the_enemies_go_on():
    table = Table("A . r B", red=[ATTACK], until="who")
    table.set("bo", down=True, track="bruise limp daze break")
    table.play("go bo")
    assert (table.hero("bo").down, table.track("bo")) == (False, "break - - -")
    assert (table.state.turns, table.hero("bo").shields) == (19, 1)
    assert "Bo spends the turn getting up." in table.story


@pytest.mark.ruling("A44")
def test_the_mission_fails_as_the_last_hero_falls():
    """The second Drone never acts."""
    table = Table("B r A r", red=[ATTACK], drone={"damage": 4})
    table.set("bo", down=True)
    table.wait(draws="break break")
    assert table.told("enemy_attack", "enemy") == ["red-1"]
    assert table.story[-2:] == ["The team fails its mission: every hero is down.", "Too bad."]
    assert table.match.result.winners == []
