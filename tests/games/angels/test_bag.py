"""The bag (docs/games/angels-rulings.md, A45 to A52). Counts are red, blue, purple and white."""

import pytest

from backroom.games.angels.content.campaign import Happening, NamedDoor, Stage
from backroom.games.angels.content.cards import Boost, Part
from tests.games.angels.table import SURVIVE, Table, trick

CRATE = "A c B"


def work(table: Table, draws: str, *then: str, on: str = "crate-1", card: str = "hack") -> None:
    table.use(card, f"interact {on}", *["draw"] * (len(draws.split()) - 1), *then, draws=draws)


def beside(table: Table, key: str = "crate-1") -> tuple[int, ...]:
    return table.state.things[key].tokens


@pytest.mark.ruling("A45")
def test_the_bag_holds_ten_of_each_colour_and_six_whites_unless_set_otherwise():
    assert Table(CRATE).state.bag == (10, 10, 10, 6)
    assert Table(CRATE, options={"bag_colours": 4, "bag_whites": 0}).state.bag == (4, 4, 4, 0)


@pytest.mark.ruling("A46")
def test_draws_are_the_bracket_with_dice_and_boost_and_running_out_is_stopping():
    table = Table(CRATE, card=trick(Part("interact", 1), dice=1, boost=Boost("blue", amount=1)))
    table.set("ada", tokens=("blue",))
    table.play("play trick", "slot 1 boost", "keep", dice="1")
    table.play("interact crate-1", "draw", "draw", draws="red blue red")
    assert table.moves == ["stop red", "stop blue"]
    table.play("stop red")
    assert (beside(table), table.state.bag) == ((2, 0, 0, 0), (8, 10, 10, 6))


@pytest.mark.ruling("A46")
def test_a_last_draw_with_one_colour_asks_nothing():
    table = Table(CRATE, card=trick(Part("interact", 2)))
    work(table, "white blue", card="trick")
    assert (beside(table), table.step) == ((0, 1, 0, 1), "act")


@pytest.mark.ruling("A47")
@pytest.mark.parametrize(
    ("token", "stop", "kept"), [("red", "stop red", (1, 0, 0, 0)), ("white", "stop", (0, 0, 0, 1))]
)
def test_a_hero_may_stop_at_any_time(token, stop, kept):
    table = Table(CRATE)
    work(table, token, stop)
    assert beside(table) == kept


@pytest.mark.ruling("A48")
def test_a_second_white_fails_even_if_it_would_make_the_set():
    table = Table(CRATE)
    work(table, "red white white")
    assert (table.picture, beside(table), table.state.bag) == (CRATE, (0,) * 4, (10, 10, 10, 6))


@pytest.mark.ruling("A49")
def test_a_bust_loses_only_this_actions_draws():
    table = Table(CRATE, card=trick(Part("interact", 4)))
    work(table, "red", "stop red")
    work(table, "white blue white", card="trick")
    assert (beside(table), len(table.told("bust"))) == ((1, 0, 0, 0), 1)


@pytest.mark.ruling("A49", "A50")
def test_a_white_from_before_is_wild_and_no_part_of_a_bust():
    """Bo finishes what Ada began."""
    table = Table(CRATE)
    work(table, "white", "stop")
    table.wait()
    work(table, "white purple")
    assert (table.picture, table.state.spent) == ("A . B", (0, 0, 1, 2))


@pytest.mark.ruling("A50")
def test_changing_colour_sends_the_old_one_back():
    table = Table(CRATE, card=trick(Part("interact", 4)))
    work(table, "red", "stop red")
    work(table, "blue white", card="trick")
    assert table.label("stop blue") == "Stop, and keep 1 blue and 1 white"
    assert table.label("stop red") == "Stop, and keep 1 red and 1 white"
    table.play("stop blue")
    assert (beside(table), table.state.bag) == ((0, 1, 0, 1), (10, 9, 10, 5))


@pytest.mark.ruling("A51")
def test_success_is_automatic_and_takes_exactly_three_from_the_bag():
    table = Table(CRATE, card=trick(Part("interact", 9)))
    work(table, "red blue purple red white", card="trick")
    assert (table.picture, table.step) == ("A . B", "act")
    assert (table.state.bag, table.state.spent) == ((8, 10, 10, 5), (2, 0, 0, 1))
    assert table.story[-1] == "Three of a kind: Ada opens the crate."


@pytest.mark.ruling("A52")
def test_spent_tokens_return_when_no_set_can_be_made():
    table = Table("c A c\nc B c", options={"bag_colours": 3, "bag_whites": 0})
    for number, colour in enumerate(("red", "blue", "purple", "red"), 1):
        if table.step == "who":
            table.play("go ada")
        work(table, f"{colour} " * 3, on=f"crate-{number}")
        assert len(table.told("refilled")) == (number == 4)
        table.wait()
    assert table.state.bag == (0, 3, 3, 0)


@pytest.mark.ruling("A74")
def test_if_that_is_not_enough_tokens_beside_other_things_return_too():
    table = Table("c A c\nc B c", options={"bag_colours": 3, "bag_whites": 0})
    for number, colour in enumerate(("red", "blue", "purple", "red"), 1):
        if table.step == "who":
            table.play("go ada")
        work(table, colour, f"stop {colour}", on=f"crate-{number}")
        table.wait()
    assert [sum(x.tokens) for x in table.state.things.values()] == [0, 0, 0, 1]


@pytest.mark.ruling("A46")
def test_the_last_token_of_a_thin_bag_can_make_the_set():
    table = Table("A c B", card=trick(Part("interact", 9)), options={"bag_whites": 1})
    table.state.bag, table.state.spent = (2, 1, 0, 1), (8, 9, 10, 0)
    work(table, "red blue red white", card="trick")
    assert (table.picture, table.state.bag) == ("A . B", (0, 1, 0, 0))


@pytest.mark.ruling("A52")
def test_tokens_beside_an_object_that_an_update_removes_go_back():
    second = Stage("Second", SURVIVE, 5, start=(Happening(remove=("Crate",)),))
    table = Table(CRATE, stage={"turns": 1}, later=[second])
    work(table, "red red", "stop red")
    table.wait()
    assert (table.picture, table.state.bag) == ("A . B", (10, 10, 10, 6))


@pytest.mark.ruling("A75")
def test_what_an_object_does_comes_at_once():
    board = """
        +-+-+-+-+
        |B k AD.|
        +-+-+-+-+"""
    gate = NamedDoor("Gate", ("C1", "D1"), sealed=True)
    table = Table(board, doors=[gate], then=[Happening(open=("Gate",))])
    table.use("hack")
    assert table.refusal("interact door-1") == "Gate is sealed. Something else must open it."
    table.play("interact console-1", "draw", "draw", draws="blue blue blue")
    table.use("step", "move D1")
    assert table.picture == "B . . A"
