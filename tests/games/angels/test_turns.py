"""Rounds, the two actions, the cooldown track, dice and boosts (docs/games/angels-rulings.md)."""

import pytest

from backroom.games.angels.content.cards import Boost, Modifiers, Part
from tests.games.angels.table import Table, trick

RANGE = "B A . r"


@pytest.mark.ruling("A59")
def test_heroes_go_in_any_order_and_one_may_act_last_and_then_first():
    table = Table("A B C", until="who")
    assert table.match.waiting == ("p1", "p2", "p3")
    table.wait("cy")
    assert table.match.waiting == ("p1", "p2")
    table.wait("ada")
    table.wait("bo")  # the only one left, so nobody is asked who goes
    table.wait("bo")
    assert table.told("turn", "hero") == ["cy", "ada", "bo", "bo"]
    assert len(table.told("round")) == 1


@pytest.mark.ruling("A36", "A57")
def test_a_turn_is_two_actions_a_free_rest_and_a_step_on_the_turn_track():
    table = Table(RANGE)
    table.use("cannon", "attack red-1")
    assert table.track() == "- - - cannon"
    assert table.options("play") == ["step", "hack", "shot", "volley", "steady", "trick"]
    assert [move for move in table.moves if " " not in move] == ["concentrate", "rest"]
    table.play("rest")
    assert table.track() == "- cannon - -"
    assert (table.hero().ready, table.state.turns, table.state.active) == (False, 19, "bo")


@pytest.mark.ruling("A35")
def test_rest_shifts_every_card_together_and_may_be_repeated():
    table = Table(RANGE)
    table.set("ada", track="shot limp volley cannon")
    assert table.moves == ["play step", "concentrate", "rest"]
    table.play("rest")
    assert table.track() == "limp volley cannon -"
    assert "shot" in table.options("play")
    table.play("rest")
    assert table.track() == "cannon - - -"
    assert "Ada shakes off Limp." in table.story


@pytest.mark.ruling("A35", "A38")
def test_concentrating_gains_two_focus_up_to_the_maximum():
    table = Table(RANGE)
    table.set("ada", focus=0, most_focus=3)
    table.play("concentrate")
    assert table.hero().focus == 2
    table.play("concentrate")
    assert table.hero().focus == 3


@pytest.mark.ruling("A33")
@pytest.mark.parametrize(
    ("before", "after"), [("- - - -", "shot - - -"), ("hack - - -", "hack shot - -")]
)
def test_a_card_takes_its_own_slot_or_the_next_free_one(before, after):
    table = Table(RANGE)
    table.set("ada", track=before)
    table.play("play shot")
    assert table.track() == after


@pytest.mark.ruling("A33")
def test_with_the_option_any_every_card_has_a_choice_of_slot():
    table = Table(RANGE, options={"card_slot": "any"})
    table.play("play volley")
    assert table.moves == ["slot 2", "slot 3", "slot 4"]


@pytest.mark.ruling("A33")
def test_an_effect_goes_in_any_free_slot_from_its_own_up():
    table = Table(RANGE)
    table.set("ada", track="- - shot -")
    table.play("play steady")
    assert table.moves == ["slot 2", "slot 4"]
    table.play("slot 4")
    assert table.track() == "- - shot steady"
    assert "cannon" not in table.options("play")


@pytest.mark.ruling("A1", "A34")
def test_cooldown_0_needs_no_slot_and_may_be_played_twice():
    table = Table("A . . . . . . B")
    table.set("ada", track="shot volley hack cannon")
    table.use("step", "move D1")
    table.use("step", "move G1")
    assert table.picture == ". . . . . . A B"


@pytest.mark.ruling("A2")
def test_there_are_four_kinds_of_card():
    cards = Table(RANGE).match.guide()["cards"]
    assert {key: (cards[key]["kind"], cards[key]["text"]) for key in list(cards)[:5]} == {
        "step": ("move", "Move [3]."),
        "hack": ("interact", "Draw [4] tokens for a door or object within 1."),
        "shot": ("attack", "Attack [2] at range 3."),
        "volley": ("attack", "Attack [1] at range 3."),
        "steady": ("effect", "While on the track: +1 to attacks."),
    }


@pytest.mark.ruling("A37")
def test_an_effect_lasts_while_it_is_on_the_track():
    table = Table(RANGE, drone={"health": 20})
    table.use("steady")
    table.use("shot", "attack red-1")
    table.wait("bo")
    table.play("go ada", "rest")
    table.use("shot", "attack red-1")
    assert table.told("hit", "hits") == [3, 2]


@pytest.mark.ruling("A37")
def test_an_effects_dice_count_only_as_it_is_played():
    table = Table(RANGE, card=trick(Part("shield"), cooldown=4, dice=1, ongoing=Modifiers(move=1)))
    table.set("ada", shields=0, most_shields=6)
    table.use("trick", "keep", dice="2")
    table.wait()
    table.wait("bo")
    table.play("go ada")
    assert (table.track(), table.hero().shields) == ("- - trick -", 3)


# Dice


@pytest.mark.ruling("A3")
@pytest.mark.parametrize(
    ("face", "choice", "hits", "shields", "steps"),
    [
        ("1", [], 2, 0, 0),
        ("2", [], 3, 0, 0),
        ("3", [], 1, 1, 0),
        ("4", [], 1, 0, 2),
        ("5", ["use shield"], 1, 1, 0),
        ("5", ["use plus 1"], 2, 0, 0),
        ("6", ["use move"], 1, 0, 1),
        ("6", ["use plus 1"], 2, 0, 0),
    ],
)
def test_the_six_faces(face, choice, hits, shields, steps):
    table = Table("B r A . . . .", card=trick(Part("attack"), dice=1))
    table.set("ada", shields=0)
    table.use("trick", "keep", *choice, "attack red-1", dice=face)
    assert table.told("hit", "hits") == [hits]
    assert table.hero().shields == shields
    assert len(table.options("move")) == steps


@pytest.mark.ruling("A53")
def test_an_action_goes_slot_and_boost_roll_rerolls_choices_target():
    table = Table(RANGE)
    table.set("ada", tokens=("red",))
    steps = []
    for move, dice in [
        ("play volley", ""),
        ("slot 2 boost", "35"),
        ("reroll 3", "1"),
        ("keep", ""),
        ("use plus 1", ""),
    ]:
        table.play(move, dice=dice)
        steps.append(table.step)
    assert steps == ["commit", "dice", "dice", "assign", "aim"]
    table.play("attack red-1")
    assert table.told("hit", "hits") == [1 + 2 + 1 + 1]


@pytest.mark.ruling("A53")
def test_any_die_may_go_unused():
    table = Table(RANGE)
    table.use("volley", "drop 2", "keep", "attack red-1", dice="12")
    assert table.told("hit", "hits") == [2]


@pytest.mark.ruling("A3", "A54")
def test_each_reroll_costs_a_focus_and_the_same_die_may_go_again():
    table = Table(RANGE)
    table.use("volley", dice="14")
    assert table.options("reroll") == ["1", "4"]
    table.play("reroll 4", "reroll 3", dice="3 2")
    assert (table.hero().focus, table.state.action.faces) == (0, (1, 2))
    assert table.options("reroll") == []


@pytest.mark.ruling("A55", "A72")
def test_movement_from_dice_may_be_split_around_the_effect_and_is_then_lost():
    table = Table("B A . . . r")
    table.use("volley", "keep", dice="44")
    assert table.options("attack") == []
    table.play("move C1", "attack red-1")
    assert table.prompt == "Ada may move up to 3. Where to?"
    table.play("move B1")
    assert (table.step, table.health()) == ("act", 4)
    table.use("shot")
    assert table.state.active == "bo"  # no target, and no movement left to find one


@pytest.mark.ruling("A72")
def test_a_cards_own_steps_are_spent_first_and_those_left_are_lost():
    table = Table("B A . . . r", card=trick(Part("move", 3), Part("attack", 1, 4), dice=1))
    table.use("trick", "keep", "move C1", "attack red-1", dice="4")
    assert table.prompt == "Ada may move up to 2. Where to?"


@pytest.mark.ruling("A56")
def test_each_die_goes_to_one_bracket():
    parts = Part("move", 1), Part("attack", 1), Part("focus", brackets=False)
    table = Table("B A . . r", card=trick(*parts, dice=2))
    table.use("trick", "keep", dice="12")
    assert table.moves == ["use plus 1", "use plus 2"]
    table.play("use plus 1", "use plus 2", "move D1", "attack red-1")
    assert table.told("hit", "hits") == [3]


@pytest.mark.ruling("A56")
def test_a_card_may_be_played_with_no_target():
    table = Table(RANGE)
    table.use("hack")  # nothing is in reach
    table.use("cannon", "skip")
    assert (table.track(), table.health()) == ("- - cannon -", 5)


@pytest.mark.ruling("A81")
def test_no_card_rolls_more_than_four_dice():
    table = Table(RANGE, card=trick(Part("attack", 1, 2), dice=3, boost=Boost("blue", dice=3)))
    table.set("ada", tokens=("blue",))
    table.play("play trick", "slot 1 boost", dice="1111")
    assert table.state.action.faces == (1, 1, 1, 1)


# Boosts


@pytest.mark.ruling("A60")
def test_a_boost_costs_one_token_of_its_colour_which_does_not_come_back():
    table = Table(RANGE)
    assert table.hero().tokens == ()
    table.set("ada", tokens=("blue", "red", "red"))
    table.play("play volley", "slot 2 boost", dice="33")
    assert table.hero().tokens == ("blue", "red")
    table.play("keep", "attack red-1")
    table.wait()
    table.wait("bo")
    assert (table.health(), table.hero().tokens) == (2, ("blue", "red"))


@pytest.mark.ruling("A60")
def test_a_token_of_another_colour_gives_no_boost():
    table = Table(RANGE)
    table.set("ada", tokens=("blue",))
    table.play("play volley", dice="11")
    assert (table.view["action"]["boosted"], table.hero().tokens) == (False, ("blue",))


def test_a_boost_can_add_range_and_make_an_attack_unblockable():
    card = trick(Part("attack", 2), boost=Boost("red", range=1, unblockable=True))
    table = Table(RANGE, card=card, drone={"shields": 2})
    table.set("ada", tokens=("red",))
    table.play("play trick", "slot 1 boost", "attack red-1")
    assert table.health() == 3


def test_a_boost_reaches_another_hero_only_in_sight():
    card = trick(Part("focus"), boost=Boost("green", also=Part("shield", 1, 5)))
    table = Table(
        """
        +-+-+-+-+
        |B|A . C|
        +-+-+-+-+""",
        card=card,
    )
    table.set("ada", tokens=("green",))
    table.play("play trick", "slot 1 boost")
    assert table.options("shield") == ["ada", "cy"]
