"""A seat's name shows, and is not another's."""

import pytest

from backroom.engine import SetupError
from backroom.tables.commands import seating
from tests.tables.driver import TableDriver


@pytest.mark.parametrize(
    "name",
    [
        "\u200b",
        "\u3164",
        "\uffa0",
        "\u2800 \u2060",
        "\u00ad\ufeff",
        "\ufe0f",
        "\u0301",
        "\U000e0041",
    ],
    ids=ascii,
)
def test_an_invisible_name_is_refused(store, name):
    table = TableDriver(store, p1="empty")
    with pytest.raises(SetupError, match="invisible"):
        table.do(seating.sit, "p1", name, "hash")


@pytest.mark.parametrize(
    "name", ["Ann", "ANN", "An\u200bn", "Ann\u3164", "\uff21nn", "A n n", "Player 1"], ids=ascii
)
def test_a_name_that_looks_like_another_seats_gets_a_number(store, name):
    table = TableDriver(store, p1="person", p2="empty", p3="empty")
    for seat in ("p2", "p3"):
        table.do(seating.sit, seat, name, seat)
    people = [seat.person for seat in table[None].table.seats]
    assert people == ["Ann", f"{name} (2)", f"{name} (3)"]


@pytest.mark.parametrize(
    "name", ["Änn", "Anna", "Player 2", "李", "❤️", "👩‍🚀", "मीरा", "?"], ids=ascii
)
def test_other_names_stay_as_typed(store, name):
    table = TableDriver(store, p1="person", p2="empty")
    table.do(seating.sit, "p2", name, "hash")
    assert table[None].table.seats[1].person == name


def test_a_numbered_name_keeps_within_the_limit(store):
    table = TableDriver(store, p1="empty", p2="empty")
    for seat in ("p1", "p2"):
        table.do(seating.sit, seat, "x" * 80, seat)
    assert table[None].table.seats[1].person == "x" * 76 + " (2)"
