"""Passing ahead, reasons for refused moves, and what counts as a reveal."""

import pytest

from backroom import IllegalMove
from tests.games.shuffle.table import ALIBI, Table, card, does, trick

TWICE = {"ada": {"ability": (does("extra_attempt"), does("extra_play"))}}


def busy():
    """Ada has two plays and a free attempt, and Bo and Cy hold cards."""
    table = Table("", "thug alibi", "dud", cards=[ALIBI], texts=TWICE, ability=True)
    table.play("ability ada", draws="dud")
    return table


def form(table, seat):
    return next(each for each in table.match.forms(seat) if each.name == "pass-ahead")


@pytest.mark.ruling("C51")
def test_passing_for_the_turn_skips_reactions_and_goons_until_it_ends():
    table = busy()
    table.submit("p2", "pass-ahead", span="turn")
    table.play("play dud")
    assert table.question == "p3 react"
    table.play("pass", "attempt who midtown up", "pass", draws="thug zero")
    assert table.question == "p3 hire"
    table.play("pass", "pass", "skip", "attempt who midtown up", draws="dud zero")
    assert table.question == "p2 hire"


@pytest.mark.ruling("C51")
def test_passing_for_an_attempt_ends_with_it():
    table = busy()
    table.play("attempt who midtown up", draws="zero")
    table.submit("p2", "pass-ahead", span="attempt")
    table.play("pass")
    assert table.question == "p3 hire"
    table.play("pass", "attempt who midtown up", "pass", draws="zero")
    assert table.question == "p2 hire"


@pytest.mark.ruling("C51")
def test_nobody_is_told_and_it_can_be_taken_back():
    table = busy()
    table.play("attempt who midtown up", draws="zero")

    def seen():
        return [
            (table.match.view(x), table.log(x)) for x in ("p1", "p3", None)
        ], table.match.question("p1")

    before = seen()
    assert form(table, "p2").private
    table.submit("p2", "pass-ahead", span="turn")
    assert (seen(), table.match.view("p2")["passing"]) == (before, "turn")
    table.submit("p2", "pass-ahead", span="no")
    table.play("pass")
    assert table.question == "p2 hire"


@pytest.mark.ruling("C51")
def test_passing_ahead_while_asked_is_also_the_answer():
    table = busy()
    table.play("play dud")
    assert not form(table, "p2").private
    with pytest.raises(IllegalMove, match="being asked now"):
        table.submit("p2", "pass-ahead", span="no")
    table.submit("p2", "pass-ahead", span="turn")
    assert table.question == "p3 react"


def test_the_last_pass_of_an_attempt_made_ahead_does_not_outlast_it():
    table = busy()
    table.play("attempt who midtown up", "pass", "pass", draws="zero")
    table.submit("p3", "pass-ahead", span="attempt")
    assert (table.question, table.match.view("p3")["passing"]) == ("p1 play", "")


@pytest.mark.ruling("C51")
def test_passing_ahead_skips_no_other_choice():
    table = Table("trick", "dud", cards=[trick(does("discard", who="rivals"))])
    table.submit("p2", "pass-ahead", span="turn")
    table.play("play trick")
    assert table.question == "p2 discard"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play bruiser", "You hold no such card."),  # Cy does
        ("play nonsense", "You hold no such card."),
        ("play thug", "A goon is hired during an attempt, and is never the turn’s play."),
        ("react alibi", "A Reaction answers another player’s play."),
        ("play dud p2", "Dud is aimed at nobody: `play dud`."),
        ("play trick p2", "Trick can be aimed at Cy (`play trick p3`)."),
        ("play escort", "Post it with `patrol escort` and a place: who, what, where, uptown, "),
        ("ability ada", "You can use one ability a turn, before you draw."),
        ("attempt", "Name a column: who, what or where."),
        ("attempt what midtown up", "That column’s title must be removed first: `attempt what"),
        ("attempt who title", "That column’s title is gone."),
        ("attempt who downtown up", "No scene of the Who lies Downtown."),
        ("attempt who uptown up", "The top scene of a stack moves one level: down from Uptown"),
    ],
)
def test_a_refused_play_names_the_rule(move, reason):
    cards = [ALIBI, trick(does("steal_card"))]
    hands = "thug alibi dud trick escort", "", "bruiser"
    table = Table(*hands, cards=cards, who="widow / cook /", what="title")
    assert table.refusal(move).startswith(reason)


def test_a_refusal_fits_the_question():
    veto = card("Veto", "reaction", does("cancel"), against=("loot",))
    table = Table("dud", "thug alibi veto", cards=[ALIBI, veto], texts=TWICE, ability=True)
    assert table.refusal("play dud").startswith("First use an ability or `skip` it.")
    assert table.refusal("ability bo").endswith("You can use `ability ada`.")
    table.play("ability ada", "play dud", draws="dud")
    assert table.refusal("react veto") == "Veto does not answer this kind of play."
    assert table.refusal("play alibi") == "React with `react alibi`."
    assert table.refusal("pass", "p1") == "It is not your turn. Waiting for Bo to react or pass."
    table.play("react alibi", "attempt who midtown up", "pass", draws="zero")
    assert table.refusal("goon thug") == "Hire it with `goon thug for` or `goon thug against`."
    assert table.refusal("attempt who midtown up") == "A Scene Change is tried as your turn’s play."


@pytest.mark.parametrize("verb", ["see_hand", "see_agenda", "search_deck"])
def test_a_look_at_hidden_cards_is_a_reveal(verb):
    """No quiet undo crosses one."""
    table = Table(
        "",
        "dud",
        texts={"ada": {"ability": (does(verb), does("discard", who="rival"))}},
        ability=True,
    )
    before = table.match.reveals
    table.play("ability ada")
    assert table.match.reveals > before


def test_learning_that_a_rival_has_not_won_is_a_reveal():
    """By ending a turn, or by moving a scene on theirs."""
    table = Table()
    before = table.match.reveals
    table.play("pass")
    assert table.match.reveals > before
    move = does("move_scene", 2, who="rival")
    table = Table("trick", cards=[trick(move)], who="widow / cook /")
    table.play("play trick p2")
    before = table.match.reveals
    table.play("move who uptown down")
    assert table.match.reveals > before
