"""What a range means, for plain numbers and for Violet Tangerine's counts."""

import pytest

from backroom import BackroomError, SetupError
from backroom.lab.plans import plans
from backroom.lab.tuning.ranges import read_range
from backroom.lab.tuning.targets import read_target

BORDER = "phases.Border Crossing.objectives.Cross the Border.need"  # RRRR
SECRET = "phases.Securing a Patron.objectives.Keep the Plan Secret.need"  # 3


def varied(path, given, players=3, game="violet"):
    return read_range(plans(game, players, 1, "normal", None, None, None, None), path, given)


def allowed(*arguments, **keywords):
    found = varied(*arguments, **keywords)
    return list(found.values[: found.scale.allowed])


@pytest.mark.parametrize("given", ["2..4", " 4 .. 2 ", "2,3,4", "4,2..3", range(2, 5), [4, "3", 2]])
def test_each_way_to_write_a_range_gives_its_values_in_order(given):
    found = varied(SECRET, given)
    assert (found.values, found.original) == ((2, 3, 4), 3)


def test_a_plain_range_on_a_count_tries_plain_numbers_beside_it_and_says_so():
    found = varied(BORDER, "10..13", players=[3, 5])
    assert found.values == (10, 11, 12, 13, "RRRR")
    assert found.scale.allowed == 5
    assert "is RRRR, which comes to 12 with 3 players and 20 with 5 players" in found.notes[0]


def test_the_smallest_change_from_a_count_is_to_what_it_comes_to():
    found = varied(BORDER, "9..14", players=1)  # who plays three Rogues
    by_change = sorted(range(len(found.values)), key=found.scale.change)
    assert [found.values[n] for n in by_change[:2]] == ["RRRR", 12]


def test_a_range_of_counts_runs_over_the_number_and_the_letters():
    assert allowed(BORDER, "RRR..1+rrrr") == ["RRR", "1+RRR", "RRRR", "1+RRRR"]
    assert allowed(BORDER, "RRRR + 1, rrrr, 2") == [2, "RRRR", "RRRR + 1"]


def test_a_range_is_cut_to_what_the_key_allows():
    found = varied("pressure.dice_lost", "0..50")
    assert found.values[found.scale.allowed - 1] < 50
    assert "was searched" in found.notes[0]


def test_a_range_may_be_negative_where_the_key_may():
    assert allowed("scenes.The Bagman.draws", "-2..0", game="shuffle") == [-2, -1, 0]


@pytest.mark.parametrize(("path", "given"), [(BORDER, "R..X"), ("bail.scene", "1..3")])
def test_a_range_needs_numbers_or_counts(path, given):
    with pytest.raises(BackroomError, match=r"such as 2\.\.8|not a number") as raised:
        varied(path, given)
    assert path in str(raised.value)


@pytest.mark.parametrize("given", [0.55, "0.55", "55%", " 55 % ", 55, "0,55"])
def test_each_way_to_write_a_target(given):
    assert read_target(given) == 0.55


def test_even_is_a_target_and_a_negative_rate_is_none():
    assert read_target(" Even ") == "even"
    with pytest.raises(SetupError):
        read_target("-5%")
