"""What players write in: Rogues, names, narration, recruits, epilogues and real dice."""

import pytest

from backroom import IllegalMove, new_match
from backroom.engine.real_dice import TypeDice
from tests.games.violet.table import BORDER, Table

ZED = {"name": "Zed", "first": "Calm", "second": "laid-back", "fourth": "Witty"}


def test_a_rogue_of_your_own_starts_the_heist() -> None:
    match = new_match("violet", 1, seed=0)
    match.submit("p1", "own_rogue", ZED)
    assert [slot["trait"] for slot in match.view("p1")["rogues"][0]["loadout"]] == [
        "Calm",
        "Laid-Back",
        "Lead to Gold",
        "Witty",
        "Getaway Drive",
    ]
    assert "act r1" in match.moves("p1")
    assert "own_rogue" not in [form.name for form in match.forms("p1")]


def test_your_own_rogue_replaces_one_picked_from_the_gallery() -> None:
    match = new_match("violet", 2, seed=0, options={"smallest_crew": 2})
    match.play("p1", "rogue lorna")
    assert "rogue lorna" not in match.moves("p2")
    match.submit("p1", "own_rogue", ZED)
    assert "rogue lorna" in match.moves("p2")
    match.submit("p2", "own_rogue", ZED)
    assert [rogue.name for rogue in match.state.living()] == ["Zed", "Zed 2"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"second": "Calm"}, "three different traits"),
        ({"first": "Lead to Gold"}, "No choice 'Lead to Gold'"),
        ({"name": " "}, "Name is missing"),
    ],
)
def test_a_bad_rogue_is_refused(change: dict[str, str], reason: str) -> None:
    match = new_match("violet", 1, seed=0)
    before = match.save()
    with pytest.raises(IllegalMove, match=reason):
        match.submit("p1", "own_rogue", ZED | change)
    assert match.save() == before


def test_crimes_and_threats_are_named_from_the_themes() -> None:
    table = Table({"Ann": "1x4 1x4"})
    table.leave()
    themes = table.match.pack.themes
    names = [crime.name for crime in table.state.crimes.values()]
    assert len(set(names)) == 2
    assert set(names) <= set(themes[3].crimes)
    threats = list(table.state.threats.values())
    assert len(threats) == 6
    assert all(threat.name in themes[threat.set.pips - 1].threats for threat in threats)


def test_renaming_and_narrating_leave_the_question_standing() -> None:
    table = Table({"Ann": "1x1"}, threats="2x2").house_turn()
    table.house_rolls(6)
    table.play("destroy 1x6 Ann:1x1")
    match, question = table.match, table.match.question("p1")
    match.submit("p1", "rename", {"id": table.id_of("Ann:1x1"), "name": "Fake {ID}"})
    match.submit("house", "rename", {"id": table.id_of("threat:2x2"), "name": "Jeff"})
    match.submit("house", "narrate", {"text": "A phone rings."})
    assert match.question("p1") == question
    assert "Ann's Fake {ID}" in match.prompt("p1")
    assert match.view(None)["threats"][0]["name"] == "Jeff"
    assert match.events(None)[-1]["text"] == "The House: A phone rings."


@pytest.mark.ruling("H3")
@pytest.mark.parametrize(("rule", "left", "held"), [(None, "3x5", 5), ("leaves_play", "", 2)])
def test_promoting_a_crime_to_a_rogue_does_not_shed_it(rule: str, left: str, held: int) -> None:
    table = Table({"Ann": "3x5", "Bo": "2x2"}, phase=BORDER, promotion=rule)
    with pytest.raises(IllegalMove, match="No choice"):
        table.match.submit("p1", "recruit_own", ZED | {"crime": table.id_of("Bo:2x2")})
    table.match.submit("p1", "recruit_own", ZED | {"crime": table.id_of("Ann:3x5")})
    assert (table.crimes("Ann"), table.held("Cross the Border")) == (left, held)
    assert table.objective("Cross the Border").need == 12
    assert "act r3" in table.match.moves("p1")


def test_a_refused_recruit_keeps_the_crime() -> None:
    table = Table({"Ann": "3x5"})
    values = ZED | {"second": "Calm", "crime": table.id_of("Ann:3x5")}
    with pytest.raises(IllegalMove, match="three different traits"):
        table.match.submit("p1", "recruit_own", values)
    assert table.crimes("Ann") == "3x5"


@pytest.mark.ruling(52)
def test_only_the_crew_recruits_between_actions_and_before_the_bail() -> None:
    table = Table({"Ann": "1x1"})
    assert ("recruit" in table.forms("p1"), "recruit" in table.forms("house")) == (True, False)
    table.play("act Ann")
    assert "recruit" not in table.forms("p1")
    assert "recruit" not in Table({"Ann": "1x1"}, bail="bust").forms("p1")


@pytest.mark.ruling("H3")
@pytest.mark.parametrize(("crew", "needed"), [(2, 4), (4, 6), (7, 6)])
def test_recruiting_warns_of_the_payout_that_the_crew_would_need(crew: int, needed: int) -> None:
    forms = Table({f"R{n}": "" for n in range(crew)}).match.forms("p1")
    form = next(form for form in forms if form.name == "recruit")
    assert f"the Payout must then have {needed} dice" in form.help


def test_a_seat_added_in_play_recruits_at_the_next_free_window() -> None:
    table = Table({"Ann": "6x6"}).house_turn()
    assert table.match.add_seat() == "p2"
    assert table.match.waiting == ("house",)
    table.house_rolls(1)
    table.end_turn()
    assert table.match.moves("p2") == ["recruit", "wait"]
    table.match.play("p2", "recruit")
    assert "act r2" in table.match.moves("p2")
    assert table.actions_left == 4


def test_a_seat_added_before_play_chooses_its_rogue() -> None:
    match = new_match("violet", 1, seed=0)
    seat = match.add_seat()
    assert "rogue lorna" in match.moves(seat)


def test_no_seat_is_added_to_a_full_or_bailing_crew() -> None:
    with pytest.raises(IllegalMove, match="full"):
        new_match("violet", 8).add_seat()
    with pytest.raises(IllegalMove, match="bailing"):
        Table({"Ann": "1x1"}, bail="bust").match.add_seat()


def test_each_player_and_then_the_house_tells_the_ending() -> None:
    table = Table({"Ann": "2x2", "Bo": ""}, bail="glory", threats="1x1", payout="3x3")
    match = table.match
    assert "epilogue" not in table.forms("p1")
    table.play("sacrifice Ann:2x2 threat:1x1")
    assert match.prompt("p1") == match.pack.epilogue.better
    question = match.question("p1")
    match.submit("p2", "epilogue", {"text": "I buy the plant."})
    assert (match.waiting, match.question("p1")) == (("p1",), question)

    table.play("continue")
    table.rolls(4)
    table.rolls(5, 5, 1)
    match.submit("house", "epilogue", {"text": "The gold is lead."})
    assert table.told("narration") == [
        {"who": "Bo", "text": "I buy the plant."},
        {"who": "The House", "text": "The gold is lead."},
    ]
    assert match.result.winners == ["p1", "p2"]


def test_one_seat_rolls_real_dice_and_the_table_rolls_the_rest() -> None:
    match = new_match("violet", 1, seed=0)
    match.submit("p1", "own_rogue", ZED)
    match.submit("p1", "real_dice", {"on": True})
    match.play("p1", "act r1")
    assert match.prompt("p1") == "Roll 6 dice for Zed, and type in the result."
    with pytest.raises(IllegalMove, match="6 dice, not 5"):
        match.submit("p1", "dice", {"faces": "66666"})

    match.submit("p1", "dice", {"faces": "666666"})
    match.script = [(3,)]
    match.play("p1", ["crime 6x6", "done", "pass"])
    assert match.script == []
    assert match.view("p1")["turn"]["dice"] == [3]


@pytest.mark.parametrize("seed", range(4))
def test_typed_dice_play_the_same_game_as_the_tables(seed: int) -> None:
    """The other tests type their dice in, so this ties them to an ordinary game."""
    rolled, typed = (new_match("violet", 3, seed=seed) for _ in range(2))
    typed.real_dice = frozenset(typed.seats)
    while rolled.result is None:
        seat = rolled.waiting[0]
        moves = [move for move in rolled.moves(seat) if move != "bail"] or ["bail"]
        move = moves[rolled.moves_made * 7 % len(moves)]
        rolled.play(seat, move)
        typed.play(seat, move)
        while isinstance(typed.step, TypeDice):
            typed.play(typed.step.seat, "roll")
        assert typed.state == rolled.state
    assert typed.result == rolled.result
