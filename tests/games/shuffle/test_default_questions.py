"""Which goons and Reactions a person is asked about by default, and the highlighted answer."""

import pytest

from backroom import new_bot, new_match
from benchmarks import shuffle_clicks
from tests.games.shuffle.table import ALIBI, NEARLY, Table, card, does, trick

FETCH = "attempt who uptown down"  # at difficulty 3. It wins for Ada when the city is NEARLY hers


def is_asked(table):
    window = table.match.interrupt(table.asked)
    return window is None or window.urgent


def main_move(table):
    return table.match.view(table.asked)["main_move"]


@pytest.mark.ruling("C54")
@pytest.mark.parametrize("hand", ["thug", "dud"])
@pytest.mark.parametrize(
    ("city", "move", "revealed", "own", "rival"),
    [
        (NEARLY, FETCH, "three", True, True),
        (NEARLY, "attempt what midtown up", "zero", True, False),  # which Ada has given up
        ({**NEARLY, "what": "title"}, FETCH, "zero", True, False),
        ({"who": "title", "what": "title"}, "attempt who title", "one", False, False),
        ({"who": "title", "what": "title"}, "attempt who title", "zero", True, False),
        ({"who": "title"}, "attempt who title", "one", True, True),  # the last could win
        ({"who": "title"}, "attempt what midtown up", "two", True, True),
    ],
)
def test_who_is_asked_about_goons(hand, city, move, revealed, own, rival):
    table = Table(hand, hand, **city)
    table.play(move, draws=revealed)
    assert (table.question, is_asked(table)) == ("p1 hire", own)
    table.play("pass")
    assert (table.question, is_asked(table)) == ("p2 hire", rival)


@pytest.mark.ruling("C54")
@pytest.mark.parametrize("hand", ["thug", "dud"])
def test_only_the_next_player_is_asked_to_rescue_an_attempt_that_could_win_for_them(hand):
    table = Table(hand, hand, hand, **NEARLY)
    table.play(FETCH, "pass", draws="zero")
    assert (table.question, is_asked(table)) == ("p2 hire", True)
    table.play("pass")
    assert (table.question, is_asked(table)) == ("p3 hire", False)


@pytest.mark.ruling("C54")
def test_a_success_that_nobody_can_oppose_needs_no_answer():
    table = Table("thug", "", **NEARLY)
    table.play(FETCH, draws="three")
    assert not is_asked(table)


@pytest.mark.ruling("C54")
def test_no_setting_passes_on_a_players_own_failing_attempt():
    table = Table("thug", "", **NEARLY)
    table.play(FETCH, draws="zero")
    assert table.match.interrupt("p1") is None


@pytest.mark.ruling("C54")
@pytest.mark.parametrize("hand", ["alibi", "dud"])
@pytest.mark.parametrize(
    ("effect", "move", "asked"),
    [
        (does("draw"), "play trick", False),
        (does("steal_card"), "play trick p3", False),
        (does("steal_card"), "play trick p2", True),
        (does("discard", who="rivals"), "play trick", True),
        *[(does(x), "play trick", True) for x in ("move_scene", "big_shuffle", "extra_attempt")],
        (does("new_agenda"), "play trick", True),
    ],
)
def test_who_is_asked_about_a_reaction(hand, effect, move, asked):
    table = Table("trick", hand, "dud", cards=[ALIBI, trick(effect)])
    table.play(move)
    assert (table.question, is_asked(table)) == ("p2 react", asked)


@pytest.mark.ruling("C54")
@pytest.mark.parametrize("players", [2, 4])
def test_being_asked_goes_by_nothing_that_a_spectator_cannot_see(players):
    m, bot, seen = new_match("shuffle", players, 3), new_bot("normal", 3), set()
    while m.waiting and m.moves_made < 250:
        (seat,) = m.waiting
        if window := m.interrupt(seat):
            seen.add(window.urgent)
        assert m.imagine(None, m.moves_made).interrupt(seat) == window
        m.play(seat, bot.choose(m, seat))
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("hand", "revealed", "main"),
    [
        ("thug bruiser", "two", "goon thug for"),
        ("thug bruiser", "one", "goon bruiser for"),
        ("thug bruiser", "zero", "goon bruiser for"),
        ("thug bruiser", "minus", "pass"),  # both together fall short
        ("dud", "two", "pass"),
    ],
)
@pytest.mark.parametrize("city", [NEARLY, {"who": "cook / widow /"}], ids=["wins", "a bluff"])
def test_the_main_button_saves_a_players_own_attempt(hand, revealed, main, city):
    table = Table(hand, **city)
    table.play(FETCH, draws=revealed)
    assert main_move(table) == main


def test_the_main_button_never_wrecks_a_players_own_attempt():
    table = Table("thug", who="cook / widow /", what="/ will /")
    table.play(FETCH, draws="three")
    assert main_move(table) == "pass"


@pytest.mark.parametrize(
    ("move", "draws", "main"),
    [(FETCH, "three", "goon thug against"), ("play trick", "", "react alibi")],
)
def test_the_main_button_stops_a_win_that_the_seat_can_see_coming(move, draws, main):
    table = Table("trick", "thug alibi", "", cards=[ALIBI, trick(does("move_scene"))], **NEARLY)
    table.match.state.spied = (("p2", "p1"),)
    table.play(move, *["pass"] * bool(draws), draws=draws)
    assert main_move(table) == main
    assert [table.match.view(x)["main_move"] for x in ("p1", "p3", None)] == [None] * 3


def test_the_main_button_robs_the_rival_with_the_better_loot():
    texts = {"ada": {"ability": (does("steal_loot"),)}}
    loot, cards = {"p2": "knuckles", "p3": "pistol"}, [card("Pistol", "loot", influence=3)]
    table = Table("", "", "", cards=cards, loot=loot, texts=texts, ability=True)
    assert main_move(table) is None
    table.play("ability ada")
    assert main_move(table) == "target p3"


def test_only_an_attempt_that_brings_a_wanted_scene_nearer_is_highlighted():
    plans = Table(**NEARLY).match.view("p1")["prospects"]
    assert plans[FETCH]["helps"]
    assert plans[FETCH]["stakes"] == "If it succeeds, Widow counts for you."
    assert not plans["attempt what midtown up"]["helps"]
    assert "Will stops counting" in plans["attempt what midtown up"]["stakes"]


@pytest.mark.slow
def test_always_pressing_the_main_button_does_as_well_as_the_easy_bot():
    assert shuffle_clicks.main_button_wins(4, 120) >= 120 / 4


@pytest.mark.slow
def test_the_default_spares_a_table_of_four_two_passes_in_five_or_more():
    always, default = (shuffle_clicks.count_clicks(4, 30, always=x) for x in (True, False))
    for kind in ("pass", "forced"):
        assert default[kind] / default["turns"] < 0.6 * always[kind] / always["turns"]
