"""The highlighted button, which the view names in `main`, is a sound choice."""

from random import Random

import pytest

from backroom import new_match
from backroom.games.angels.content.campaign import Goal
from backroom.games.angels.content.cards import Modifiers, Part
from benchmarks.angels_main_button import wins
from tests.games.angels.table import Table, trick

CLEAR = {"goal": Goal("Clear it.", clear=True)}
CRACK = {"goal": Goal("Crack it.", open=("Console",))}


def test_the_last_draw_keeps_the_colour_that_is_nearest_to_a_set():
    table = Table("A k B", stage=CRACK, card=trick(Part("interact", 3)))
    table.use("trick", "interact console-1", "draw", "draw", draws="red blue blue")
    assert (table.moves, table.view["main"]) == (["stop red", "stop blue"], ["stop blue"])


@pytest.mark.parametrize(("whites", "main"), [(6, "draw"), (30, "stop red")])
def test_drawing_on_is_highlighted_only_at_good_odds(whites, main):
    table = Table("A k B", stage=CRACK, options={"bag_whites": whites})
    table.use("hack", "interact console-1", "draw", draws="red white")
    assert table.view["main"] == [main]


@pytest.mark.parametrize(("health", "use"), [(5, "use plus 1"), (3, "use shield")])
def test_a_die_raises_an_attack_until_that_is_wasted(health, use):
    table = Table("A r B", stage=CLEAR, drone={"health": health})
    table.set("ada", shields=0)
    table.use("volley", dice="25")
    assert table.view["main"] == ["keep", use, "attack red-1"]


def test_a_barrel_beside_a_friend_is_not_highlighted_nor_is_passing_it_up():
    table = Table("A . . b B . . . r", stage=CLEAR)
    table.use("shot")
    assert (table.moves, table.view["main"]) == (["attack barrel-1", "skip"], [])


def test_a_hero_who_is_down_is_not_sent_first():
    table = Table("A B . r", until="who", stage=CLEAR)
    table.set("ada", down=True)
    assert table.view["main"] == ["go bo"]


def test_the_hand_proposes_a_slot_and_marks_a_card_with_nothing_to_aim_at():
    table = Table("A . . . . r B", card=trick(Part("attack"), ongoing=Modifiers(attack=1)))
    hand = {x["key"]: (x["slot"], x["preview"]["idle"]) for x in table.view["heroes"][0]["hand"]}
    assert (hand["shot"], hand["step"], hand["trick"]) == ((1, True), (0, False), (4, False))


def test_the_muster_suggests_the_square_nearest_to_the_goal_and_then_nothing():
    table = Table("A B T . *", until="muster")
    setup = table.view["setups"]["p1"]
    assert setup == {"moves": ["place ada C1", "ready"], "changes": ["Start Ada on C1"]}
    table.match.play("p1", setup["moves"])
    assert table.view["setups"] == {"p2": {"moves": ["ready"], "changes": []}}


def test_the_musters_suggestion_ends_even_if_its_changes_have_no_effect(monkeypatch):
    table, played = Table("A B T . *", until="muster"), []

    def play(step, m, seat, move):
        played.append(move)
        assert len(played) < 1_000
        m.push(step)

    monkeypatch.setattr(type(table.match.step), "play", play)
    assert table.view["setups"]["p1"]["moves"][-2:] == ["place ada C1", "ready"]


def test_it_can_always_be_played_and_showing_it_changes_nothing():
    match, rng, pressed = new_match("angels", 2, 1, {"mission": "3"}), Random(1), 0
    while not match.result:
        before, main = match.save(), match.view(None)["main"]
        assert match.save() == before
        if main:
            match.play(next(x for x in match.waiting if main[0] in match.moves(x)), main)
            pressed += 1
        else:
            match.play(seat := match.waiting[0], rng.choice(match.moves(seat)))
    assert pressed > 5


@pytest.mark.slow
def test_always_pressing_it_wins_as_often_as_the_easy_bot():
    games = [(1 + seed % 4, 1 + seed % 3, seed) for seed in range(120)]
    pressing, easy = (sum(wins(*x, presses=each) for x in games) for each in (True, False))
    assert pressing >= easy > 0
