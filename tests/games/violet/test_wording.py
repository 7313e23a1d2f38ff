"""What the table says to someone who has never seen the rules."""

import pytest

from backroom import new_match
from backroom.games.violet.traits import CHARACTER_TRAITS
from tests.games.violet.table import JOB, PATRON, Table


def shown(match, seat: str = "p1") -> str:
    return match.game.view_text(match.view(seat))


def test_traits_are_explained_while_they_are_put_in_order() -> None:
    match = new_match("violet", 2, seed=0)
    match.play("p1", "rogue coco")
    for trait in match.view("p1")["rogues"][0]["loadout"]:
        assert match.guide()["terms"][trait["trait"]] in shown(match)
    assert "Lead to Gold (fixed)" in shown(match)
    assert "  Coco: Thrill-Seeker, Optimist and Restless" in shown(match, "p2")


def test_a_trait_is_explained_only_while_a_flash_could_fire_it() -> None:
    table = Table(trait="Calm")
    assert f"A Flash fires Calm: {CHARACTER_TRAITS['Calm'].text}" in shown(table.match)
    table.flash("Ann", 1, 2, 3, 4, 5)
    assert "A Flash fires" not in shown(table.match)


def test_every_gallery_rogue_fits_eighty_columns() -> None:
    for rogue in new_match("violet", 1, seed=0).moves("p1"):
        match = new_match("violet", 1, seed=0)
        match.play("p1", rogue)
        match.play("p1", match.moves("p1")[0])
        assert max(map(len, shown(match, "house").splitlines())) <= 80


@pytest.mark.parametrize(("pool", "rises"), [(0, False), (4, True)])
def test_a_reroll_tells_of_more_risk_only_when_there_is_some(pool: int, rises: bool) -> None:
    table = Table(phase=JOB, house_pool=pool)
    table.act("Ann", 6, 6, 4, 4, 3, 2)
    assert "Rerolling 1 die gives the House 1: 17% to widen two 6s." in shown(table.match)
    assert ("On a miss, the risk to two 6s rises from" in shown(table.match)) is rises


def test_objectives_say_what_they_need_and_why_crimes_do_not_count() -> None:
    table = Table({"Ann": "2x2 2x4", "Bo": "2x5"}, phase=PATRON)
    assert "Secure Patronage needs Crimes of 4 different faces; has 3" in shown(table.match)
    assert table.match.view("p1")["cannot_stake"] is None
    table.add_threats("1x1>Ann")
    assert "different faces; has 1" in shown(table.match)
    assert "Pressure on Ann: their Crimes do not count" in shown(table.match)


def test_the_oppositions_dice_are_named_for_their_owner() -> None:
    table = Table({"Ann": "2x2", "Bo": "2x2"}).house_turn()
    table.house_rolls(5, 5)
    assert "The House has yet to use: 5 5" in shown(table.match, "house")


def test_an_empty_hand_says_so() -> None:
    table = Table()
    table.act("Ann", 2, 2, 2, 5, 5, 5)
    table.play("crime 3x2", "crime 3x5")
    assert table.match.prompt("p1").startswith("Every die is used.")


@pytest.mark.parametrize("move", ["crime 9x9", "crime", "crime fives", "crime 0x3"])
def test_a_set_that_cannot_exist_is_refused_with_how_to_write_one(move: str) -> None:
    table = Table()
    assert "no dice in hand" in table.refusal("p1", move)
    table.act("Ann", 2, 2, 2, 5, 5, 5)
    assert "3x5 is three 5s" in table.refusal("p1", move)


def test_pressure_that_a_flash_has_lifted_is_not_about_to_strike() -> None:
    table = Table({"Ann": "3x6", "Bo": "3x6"}, threats="1x1>Ann").house_turn()
    table.house_rolls(1, 2)
    while table.match.view("p1")["window"] != "pressure":
        seat = table.match.waiting[0]
        table.match.play(seat, "done" if seat == "house" else "pass")
    assert table.match.prompt("p1") == "Hot Pursuit is about to strike. Cut in?"
    table.flash("Ann", 2, 2, 2, 2, 2)
    table.play("strike 5x2 threat:1x1", "done")
    assert table.match.view("p1")["window"] == "pressure"
    assert table.match.prompt("p1").startswith("Hot Pursuit is shaken off")


def test_the_bail_names_only_the_ways_out_that_are_open() -> None:
    table = Table({"Ann": "2x2"}, bail="bust")
    table.use_up_actions()
    assert table.match.prompt("p1").endswith("You can Flash.")
    table.add_threats("1x1")
    assert table.match.prompt("p1").endswith("You can Flash or sacrifice a Crime.")


@pytest.mark.parametrize("pool", [1, 2])
def test_a_failing_phase_suggests_a_flash_only_to_one_who_has_it(pool: int) -> None:
    table = Table(phase=PATRON, pools={"Ann": pool})
    table.use_up_actions()
    assert ("You can still Flash." in table.match.prompt("p1")) is (pool > 1)
    assert table.match.prompt("p1").endswith("Bo can still Flash.")


def test_a_rogue_with_nothing_left_in_the_bail_is_told_how_to_end_it() -> None:
    table = Table({"Ann": "2x2", "Bo": ""}, bail="bust", pools={"Ann": 1})
    table.use_up_actions()
    assert table.match.prompt("p1").endswith("or give up to see how it ends.")
