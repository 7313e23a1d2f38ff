"""A refused move changes nothing, and its reason names the rule."""

import pytest

from tests.games.violet.table import BORDER, JOB, PATRON, Table


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        ("p1", "act Bo", "Bo is not your Rogue"),
        ("p2", "act Bo", "Pressure leaves Bo no dice"),
        ("p2", "flash Bo", "no die left to burn"),
        ("p1", "forfeit Ann", "no dice to roll may forfeit"),
        ("p1", "leave", "required Objective is not met"),
        ("p1", "sacrifice Bo:5x5 threat:3x3", "Only its owner"),
        ("p1", "sacrifice Ann:4x1 threat:3x3", "at least as many dice, and at least as high"),
        ("p1", "weaken Ann:4x1 threat:3x3", "Only 3s weaken"),
        ("p1", "stake Ann:4x1 Secure_Patronage", "Pressure stops"),
        ("house", "roll", "not your turn"),
        ("p1", "", "not a move now"),
    ],
)
def test_between_actions(seat: str, move: str, reason: str) -> None:
    table = Table({"Ann": "4x1", "Bo": "5x5"}, phase=PATRON, pools={"Bo": 1}, threats="3x3>Bo")
    assert reason in table.refusal(seat, move)


def test_leaving_acting_and_staking() -> None:
    assert "when its Actions have been played" in Table(phase=JOB).refusal("p1", "leave")
    table = Table({"Ann": "2x2"}, phase=PATRON)
    assert "does not accept 2s" in table.refusal("p1", "stake Ann:2x2 Keep_the_Plan_Secret")
    table.use_up_actions()
    assert "no Action left" in table.refusal("p1", "act Ann")


@pytest.mark.parametrize(
    ("first", "move", "reason"),
    [
        ([], "crime 2x5", "takes every die of its face"),
        ([], "reroll 6", "No loose die"),
        ([], "roll", "Pick the dice"),
        ([], "finish", "once its last Objective is met"),
        ([], "act Ann", "must wait"),
        ([], "bail", "between Actions"),
        ([], "burn Ann:1x1", "only in the Bail"),
        ([], "chip threat:2x4", "Only 4s weaken"),
        (["reroll 1"], "crime 3x5", "must be rolled first"),
        (["crime 3x5"], "reroll 1", "Rerolls end"),
        (["crime 3x5", "done"], "stake Ann:3x5 Cross_the_Border", "must survive the House"),
    ],
)
def test_in_an_action(first: list[str], move: str, reason: str) -> None:
    table = Table({"Ann": "1x1"}, phase=BORDER, threats="2x4")
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.play(*first)
    assert reason in table.refusal("p1", move)


@pytest.mark.parametrize(
    ("setup", "faces", "move", "reason"),
    [
        ({"trait": "Planner"}, (1, 1, 1, 1, 1), "crime 5x1", "Planner makes no new Crimes"),
        ({"pools": {"Ann": 4}}, (6, 6, 6), "crime 3x6", "With Lead to Gold, keep"),
        ({"pools": {"Ann": 2}}, (3,), "done", "With Getaway Drive, every die"),
        ({"reroll_limit": 0}, (1, 1, 1, 1, 1), "reroll 1", "allows 0 rerolled dice"),
        ({}, (1, 1, 1, 1, 1), "flash Ann", "until this is settled"),
        ({"flash_rerolls": 0}, (1, 1, 1, 1, 1), "reroll 1", "0 rerolled dice in one Flash"),
        ({"bail": "bust"}, (6, 6, 6, 6, 6), "burn Bo:2x2", "only on your own Crimes"),
        ({"bail": "bust"}, (6, 6, 6, 6, 6), "protect Ann:1x1", "a 1 to protect"),
    ],
)
def test_in_a_flash(
    setup: dict[str, object], faces: tuple[int, ...], move: str, reason: str
) -> None:
    table = Table({"Ann": "1x1", "Bo": "2x2"}, **setup)
    table.flash("Ann", *faces)
    assert reason in table.refusal("p1", move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("destroy 2x2 Ann:3x2", "Two 2s cannot destroy"),
        ("destroy 1x2 Ann:1x1", "no unused set of one 2"),
        ("threat 2x2", "one Threat for each Crime"),
        ("compromise 2x2 Ann", "safe while holding a Crime"),
        ("compromise 2x2 Bo", "only once in a turn"),
        ("kill 2x2 Bo", "only a Threat kills"),
        ("compromise 2x2 Cy", "safe until their own first roll"),
        ("fix 6", "only before it rolls"),
    ],
)
def test_in_the_houses_turn(move: str, reason: str) -> None:
    table = Table({"Ann": "3x2 1x1", "Bo": "", "Cy": ""}, phase=JOB)
    table.rogue("Bo").started = True
    table.house_turn().house_rolls(2, 2, 1)
    table.attack("compromise 1x1 Bo")
    assert reason in table.refusal("house", move)


def test_a_bonus_objective_has_its_price() -> None:
    assert "a pool of 16" in Table(house_pool=15).house_turn().refusal("house", "bonus")


def test_threats_are_not_fought_in_the_houses_turn() -> None:
    table = Table({"Ann": "3x3"}, threats="1x1").house_turn()
    table.house_rolls(1)
    assert "only be fought in a Flash" in table.refusal("p1", "sacrifice Ann:3x3 threat:1x1")


def test_in_the_bail() -> None:
    table = Table({"Ann": "1x1 1x2"}, bail="bust", pools={"Ann": 1})
    assert "already bailing" in table.refusal("p1", "bail")
    assert "no Crime and no Threat" in table.refusal("p1", "leave")
    table.act("Ann", 1)
    table.play("protect Ann:1x1", "done")
    table.house_rolls(6)
    assert "is protected" in table.refusal("house", "destroy 1x6 Ann:1x1")
    assert "must destroy" in table.refusal("house", "done")
