"""Who wins, and when (docs/games/shuffle-rulings.md, C26 to C30)."""

import pytest

from backroom.games.shuffle.content.cards import Change
from tests.games.shuffle.table import DULL_DEAL, LUCKY_DEAL, NEARLY, Table, card, does, trick

MOVE, NEW = does("move_scene"), does("new_agenda")


@pytest.mark.ruling("C26")
def test_an_agenda_is_a_who_a_what_and_a_where_in_midtown():
    table = Table("", "", "", **NEARLY)
    assert table.match.view("p1")["players"][0]["agenda"]["text"] == "Widow, Will, Pier."
    table.attempt("who uptown down", "three")
    assert table.winners == ["p1"]
    assert table.match.result.scores == {"p1": 1, "p2": 0, "p3": 0}


def test_the_end_shows_every_agenda():
    table = Table("", "", "", **NEARLY)
    table.attempt("who uptown down", "three")
    view = table.match.view(None)
    assert all(x["agenda"] for x in view["players"] + view["shared"])
    assert table.log()[-1] == "Cy’s agendas were Cold1, Gamma and Cold2."


@pytest.mark.ruling("C27")
@pytest.mark.parametrize(("single", "winners"), [(False, ["p1"]), (True, [])])
def test_each_column_may_match_a_different_agenda_unless_the_game_is_hard(single, winners):
    city = {"who": "widow / cook /", "what": "/ ring /", "where": "/ morgue /"}
    table = Table("", "", "", single_agenda=single, **city)
    table.attempt("who uptown down", "three")
    assert table.winners == winners


@pytest.mark.ruling("C27")
def test_the_hard_game_is_won_on_a_shared_agenda_too():
    table = Table(who="judge / cook /", what="/ ring /", where="/ club /", single_agenda=True)
    table.attempt("who uptown down", "three")
    assert table.winners == ["p1"]  # and not Bo, who shares it (C30)


@pytest.mark.ruling("C4")
def test_nobody_wins_while_a_title_is_out():
    table = Table(**NEARLY | {"who": "title"})
    table.play("pass", "skip", "pass", "skip", draws="dud dud")
    assert table.winners == []
    table.attempt("who title", "three widow")
    table.all_pass()
    assert table.winners == ["p1"]


@pytest.mark.ruling("C29", "C30")
def test_a_match_made_on_anothers_turn_must_last_until_your_own():
    """It is then found before the ability."""
    table = Table("", "", "", **NEARLY)
    table.play("pass", "skip", draws="dud")
    table.attempt("who uptown down", "three")
    assert (table.winners, table.question) == ([], "p3 ability")
    table.play("skip", "pass", draws="dud")
    assert table.winners == ["p1"]


@pytest.mark.ruling("C30")
def test_a_lucky_shuffle_wins():
    table = Table()
    table.attempt("who midtown up", f"shuffle {LUCKY_DEAL}")
    assert (table.winners, table.match.state.lucky) == (["p1"], True)


@pytest.mark.ruling("C29")
def test_a_moved_scene_is_checked_before_triggers():
    table = Table(texts={"ada": {"after_success": (does("big_shuffle"),)}}, **NEARLY)
    table.attempt("who uptown down", "three")
    assert (table.winners, table.match.state.lucky) == (["p1"], False)


@pytest.mark.ruling("C24")
def test_an_emptied_midtown_is_shuffled_before_the_check():
    table = Table(**NEARLY | {"who": "judge butler / cook / nobody widow"})
    table.attempt("who midtown up", f"two {DULL_DEAL}")
    assert table.winners == []


@pytest.mark.ruling("C29")
def test_a_card_is_checked_after_each_of_its_effects():
    table = Table("trick", cards=[trick(MOVE, does("big_shuffle"))], **NEARLY)
    table.play("play trick", "move who uptown down")
    assert table.winners == ["p1"]


@pytest.mark.ruling("C29")
def test_an_effect_on_everyone_is_checked_after_each_of_them():
    table = Table("trick", cards=[trick(does("move_scene", who="everyone"))], **NEARLY)
    table.play("play trick", "move who uptown down")
    assert table.winners == ["p1"]


@pytest.mark.parametrize(("effect", "draws"), [(NEW, "delta"), (does("big_shuffle"), LUCKY_DEAL)])
def test_a_new_agenda_or_a_played_shuffle_can_win(effect, draws):
    table = Table("trick", cards=[trick(effect)])
    table.play("play trick", draws=draws)
    assert table.winners == ["p1"]


@pytest.mark.ruling("C29")
def test_a_patrol_or_the_revealed_card_can_win_it_before_any_goon():
    table = Table("thug", cards=[card("Cop", "patrol", NEW)], patrols={"who": "cop"})
    table.play("attempt who midtown up", draws="delta")
    assert table.winners == ["p1"]
    table = Table("thug", changes=[Change(name="Twist", modifier=5, effects=(NEW,))])
    table.play("attempt who midtown up", draws="twist delta")
    assert (table.winners, table.match.view(None)["attempt"]) == (["p1"], None)


@pytest.mark.ruling("C29")
def test_nobody_wins_inside_a_round_of_goons():
    table = Table("lou", "dud", cards=[card("Lou", "goon", NEW, strength=1)])
    table.play("attempt who midtown up", "goon lou against", draws="zero delta")
    assert table.question == "p2 hire"
    table.play("pass")
    assert table.winners == ["p1"]


@pytest.mark.ruling("C29")
def test_nobody_wins_inside_a_reaction_even_by_loot_that_it_plays():
    cards = [card("Twist", "reaction", does("play_loot"), MOVE), card("Car", "loot", MOVE)]
    table = Table("dud", "twist car", cards=cards, **NEARLY)
    table.play("play dud", "react twist", "play car", "move who uptown down")
    assert table.winners == []
    table.play("nothing")
    assert table.winners == ["p1"]


@pytest.mark.ruling("C29")
def test_a_match_made_by_a_reaction_that_cancels_an_attempt_is_not_missed():
    effects = does("new_agenda", who="active"), does("cancel")
    table = Table("", "twist", cards=[card("Twist", "reaction", *effects, against=("attempt",))])
    table.play("attempt who midtown up", "react twist", draws="delta")
    assert table.winners == ["p1"]


def test_a_scene_moved_by_hand_is_checked_too():
    table = Table(**NEARLY)
    table.submit("p2", "scene", move="move who uptown down")
    assert table.winners == ["p1"]


def test_the_result_says_why_the_winner_won():
    scenes = "Midtown showed Widow, Will and Pier"
    fetched, dealt = Table(**NEARLY), Table()
    fetched.attempt("who uptown down", "three")
    assert fetched.match.result.summary == (
        f"Ada cracks the case: on their turn, {scenes}, and all three are on their agendas."
    )
    dealt.attempt("who midtown up", f"shuffle {LUCKY_DEAL}")
    assert f"on their turn, {scenes} after a Big Shuffle, and" in dealt.match.result.summary
    waiting = Table(who="/ nobody /", what="/ nothing /", where="/ nowhere /")
    waiting.play("pass")
    assert waiting.match.result.summary.startswith("Bo cracks the case: as their turn began, ")
