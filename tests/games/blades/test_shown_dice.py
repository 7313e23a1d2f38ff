"""What the view promises of a roll is what the dice then bring, whoever throws them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from backroom import IllegalMove
from tests.games.blades.table import CRITICAL, ONE_TO_THREE, SIX, Table, final


def every_throw(table, move, *pools):
    """The match after this move, for each way that pools of these sizes can fall."""
    for faces in product(*(product(range(1, 7), repeat=dice) for dice in pools)):
        world = table.match.clone()
        world.script = list(faces)[::-1]
        world.play("p1", move)
        assert (world.script, world.draws) == ([], 0)
        yield world


def shares(results):
    counts = Counter(results)
    return {key: Fraction(n, counts.total()) for key, n in counts.items()}


def promised(rows, key=lambda row: row["label"]):
    return {key(row): Fraction(row["exact"]) for row in rows if row["chance"]}


@pytest.mark.parametrize(
    ("call", "dice"), [({"action": "sway"}, 2), ({"tough": True}, 1), ({"background": True}, 3)]
)
def test_the_odds_of_an_action(call, dice):
    table = Table().attempt(**call)
    results = (x.view(None)["attempt"]["result"]["label"] for x in every_throw(table, "roll", dice))
    assert shares(results) == promised(table.view["roll"]["odds"])


def test_the_odds_of_a_group_action():
    table = final().attempt()
    table.play("lead", "join")
    ticked = (x.state.clocks["c1"].ticks for x in every_throw(table, "roll", 2, 1))
    seen, shown = shares(ticked), promised(table.view["roll"]["odds"])
    assert (seen[3], seen[2]) == (shown["Critical"], shown["6"])


def test_the_odds_of_a_shifted_effect():
    table = Table().attempt()
    table.roll(CRITICAL)
    ticked = (x.state.clocks["c1"].ticks for x in every_throw(table, "roll", 2))
    assert shares(ticked) == promised(table.view["roll"]["odds"], lambda row: int(row["text"][0]))


def test_the_odds_of_resisting_a_greater_danger():
    table = Table().attempt("desperate")
    table.roll(ONE_TO_THREE)
    prices = (x.view(None)["price"] for x in every_throw(table, "roll", 2))
    assert shares(prices) == promised(table.view["roll"]["odds"], lambda row: int(row["text"][0]))


def test_the_odds_that_resisting_brings_trauma():
    table = final()
    table.set("Ann", stress=6)
    table.inflict()
    stages = shares(x.view(None)["stage"] for x in every_throw(table, "resist", 3))
    assert stages["trauma"] == table.view["blow"]["resistance"]["trauma"] == Fraction(1, 8)


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(("who", "seat"), [("Ann", "p1"), ("Bo", "p2")])
def test_an_approach_is_rolled_as_it_looked(edition, number, who, seat):
    table = Table(gm=False, edition=edition)
    looked = table.view["score"]["obstacle"]["approaches"][number - 1]["prospects"][seat]
    table.play(f"act {number}", by=who)
    assert looked == {key: table.view["roll"].get(key) for key in looked}


def test_the_effect_roll_is_the_one_shown_before_the_action():
    table = Table().attempt("controlled", item=True, size="+2")
    ahead = table.view["roll"]["effect"]
    table.roll(SIX)
    assert [table.view["roll"][key] for key in ("pool", "shifts")] == [
        ahead["pool"],
        ahead["shifts"],
    ]


# Real dice


def typed(table, seat, faces):
    table.match.submit(seat, "dice", {"faces": faces})


def test_real_dice_are_typed_in_for_the_action_the_effect_and_the_resistance():
    table = Table()
    table.submit("Ann", "real_dice", on=True)
    table.attempt().play("roll")
    assert table.prompt("Ann") == "Roll 2 dice for the action, and type in the result."
    with pytest.raises(IllegalMove, match="2 dice, not 3"):
        typed(table, "p1", "4 1 1")
    typed(table, "p1", "4 1")
    for faces in ("6 6", "5 2"):
        table.play("roll")
        typed(table, "p1", faces)
    assert (table.ticks(), table.view["price"]) == (6, 2)


def test_in_a_group_only_those_with_real_dice_type_them_and_no_dice_are_two():
    table = final()
    table.submit("Bo", "real_dice", on=True)
    table.attempt(action="wreck").play("lead", "join", "roll", dice="2")
    assert table.waiting == ["Bo"]
    typed(table, "p2", "66")
    assert (table.ticks(), table.stress("Ann")) == (2, 1)


def test_nothing_cuts_in_while_dice_are_in_the_air():
    table = Table().attempt()
    table.submit("Ann", "real_dice", on=True)
    table.play("roll")
    assert {"danger", "quick", "call", "bargain"}.isdisjoint(table.forms("GM"))
