"""Creative: the odd dice may be one set, and the even dice another."""

from tests.games.violet.table import Table


def test_each_set_takes_a_face_that_appears_in_it() -> None:
    table = Table(trait="Creative")
    table.flash("Ann", 1, 1, 3, 2, 6)
    assert table.moves("odds", "evens") == ["odds 1", "odds 3", "evens 2", "evens 6"]
    table.play("odds 3", "evens 6")
    assert sorted(table.moves("crime")) == ["crime 2x6", "crime 3x3"]
    assert table.moves("reroll") == []


def test_the_other_dice_may_stay_ordinary_sets() -> None:
    table = Table(trait="Creative")
    table.flash("Ann", 1, 5, 2, 4, 4)
    table.play("odds 5")
    table.make("2x5 1x2 2x4")
    assert table.crimes("Ann") == "2x5 1x2 2x4"


def test_a_set_is_at_most_six_wide() -> None:
    table = Table(trait="Creative", traits={"Bo": "Romantic"})
    table.play("flash Ann", "join Bo")
    table.rolls(5, 5, 5, 5, 5)
    table.play("keep")
    table.rolls(1, 3, 5, 1, 3)
    table.play("odds 5", "combine")
    assert table.moves("crime") == ["crime 6x5", "crime 6x5 Bo"]
