"""The deal, the options and the turn (docs/games/shuffle-rulings.md)."""

import pytest
from msgspec.structs import replace

from backroom import new_match
from backroom.engine import SetupError
from tests.games.shuffle.table import AGENDAS, ALIBI, NOIR, Sitting, Table, card, does, pack

PLENTY = pack(noir=tuple(replace(each, copies=12) for each in NOIR))
DEAL = "dud " * 5 + "thug " * 5 + "safe " * 5 + "barber cabbie fence cold0 cold1 cold2 "


def dealt(**options):
    table = Sitting(PLENTY, 3, **options)
    table.play("be ada", "be bo", "be cy", draws=DEAL + "alpha beta gamma")
    return table


def shared(table, seat):
    return [x["agenda"] and x["agenda"]["key"] for x in table.match.view(seat)["shared"]]


def test_each_player_gets_five_cards_an_informant_and_agendas():
    table = dealt()
    assert [table.hand(x) for x in table.match.seats] == [
        " ".join([key] * 5) for key in ("dud", "thug", "safe")
    ]
    assert [table.informant(x) for x in table.match.seats] == ["barber", "cabbie", "fence"]
    assert [x["agenda"] and x["agenda"]["key"] for x in table.match.view("p2")["players"]] == [
        None,
        "cold1",
        None,
    ]
    assert table.question == "p1 ability"


@pytest.mark.ruling("C3")
def test_every_scene_starts_in_midtown_under_its_title():
    for column in dealt().match.view(None)["city"]:
        assert column["title"]
        assert [(x["size"], x["seen"]) for x in column["levels"]] == [(0, []), (5, []), (0, [])]


@pytest.mark.ruling("C2")
@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(SetupError, match="2 to 5 players"):
        new_match("shuffle", players)


@pytest.mark.ruling("C2")
def test_a_table_needs_a_character_and_two_agendas_for_each_player():
    with pytest.raises(SetupError, match="3 players need 6 agendas, and Test City has 5"):
        Sitting(pack(agendas=AGENDAS[:5]), 3)
    with pytest.raises(SetupError, match="3 players need 3 characters"):
        Sitting(pack(characters=PLENTY.characters[:2]), 3)


@pytest.mark.ruling("C38")
def test_characters_are_picked_clockwise_from_a_random_first_player():
    table = Sitting(PLENTY, 3, draws="p3", first="random")
    assert table.asked == "p3"
    table.play("be eve")
    assert (table.asked, table.moves) == ("p1", {"be ada", "be bo", "be cy", "be di"})


@pytest.mark.ruling("C38")
def test_the_host_may_name_the_first_player_and_have_characters_dealt():
    draws = f"eve di cy {DEAL} alpha beta gamma"
    table = Sitting(PLENTY, 3, draws, first="p2", deal_characters=True)
    assert [x["name"] for x in table.match.view(None)["players"]] == ["Cy", "Eve", "Di"]
    assert table.question == "p2 ability"
    with pytest.raises(SetupError, match="p4, and there are 3 players"):
        Sitting(PLENTY, 3, first="p4")


@pytest.mark.ruling("C28")
def test_a_shared_agenda_is_seen_by_its_two_neighbours():
    table = dealt()
    assert shared(table, "p1") == ["alpha", None, "gamma"]
    assert shared(table, "p2") == ["alpha", "beta", None]
    assert shared(table, None) == [None, None, None]
    assert shared(Table("", ""), "p2") == ["beta", "gamma"]


@pytest.mark.ruling("C28")
def test_the_easier_game_shows_shared_agendas_and_no_personal_one():
    table = dealt(open_agendas=True)
    assert shared(table, None) == ["alpha", "beta", "gamma"]
    assert not any(x["agenda"] for x in table.match.view(None)["players"])


def test_the_base_game_leaves_out_the_expansions_cards():
    base, full = Sitting(PLENTY, 2, above_the_law=False).match, Sitting(PLENTY, 2).match
    expansion = {"sarge", "roadblock", "escort"}
    assert set(full.state.deck) - set(base.state.deck) == expansion
    assert set(full.guide()["cards"]) - set(base.guide()["cards"]) == expansion


@pytest.mark.ruling("C12")
def test_a_turn_is_an_ability_a_draw_and_one_play():
    """The ability may be skipped and the draw may not, however full the hand."""
    table = Table("dud " * 9, "", "", ability=True)
    assert table.moves == {"ability ada", "skip"}
    table.play("skip", draws="knuckles")
    assert len(table.hand("p1").split()) == 10
    table.play("play knuckles")
    assert table.question == "p2 ability"
    table.play("skip", "pass", draws="dud")
    assert table.log()[-2:] == ["Bo lies low.", "Cy’s turn."]


@pytest.mark.ruling("C12")
def test_an_attempt_takes_the_place_of_the_play():
    table = Table("knuckles")
    table.attempt("who midtown up", "zero")
    assert table.question == "p2 ability"


@pytest.mark.ruling("C1", "C15")
def test_a_patrol_is_a_play_and_goons_and_reactions_are_not():
    table = Table("roadblock thug alibi", cards=[ALIBI])
    assert {x.split()[0] for x in table.moves} == {"attempt", "patrol", "pass"}
    table.play("patrol roadblock uptown")
    assert table.question == "p2 ability"


@pytest.mark.ruling("C13")
def test_an_ability_on_loot_replaces_the_characters():
    book = card("Book", "loot", ability=(does("draw", 2),))
    table = Table(cards=[book], loot={"p1": "book book"}, ability=True)
    assert table.moves == {"ability ada", "ability book", "skip"}
    table.play("ability book", draws="dud dud thug")
    assert table.question == "p1 play"
    assert table.text("book") == "Ability: draw 2 cards."


@pytest.mark.ruling("C39", "C46")
@pytest.mark.parametrize("bounded", [True, False])
def test_only_a_bounded_match_stops_after_forty_rounds(bounded):
    table = Table(deck="", bounded=bounded)
    table.play("pass", *["skip", "pass"] * 78)
    assert table.match.view(None)["round"] == 40
    table.play("skip", "pass")
    assert bool(table.match.result) == bounded
    if bounded:
        assert (table.winners, table.match.result.finished) == ([], False)
