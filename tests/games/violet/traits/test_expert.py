"""Expert: name a face and roll six more dice, of which only that face counts."""

from tests.games.violet.table import Table


def _rolled(*faces: int, **setup: object) -> Table:
    table = Table({"Ann": "1x2"}, trait="Expert", **setup)
    table.flash("Ann")
    table.play("name 4")
    table.rolls(*faces)
    return table


def test_only_the_named_face_is_usable() -> None:
    table = _rolled(4, 4, 1, 1, 1, 6, 6, 6, 6, 6, 2, bail="bust", threats="6x1")
    table.reroll(2, gets=(4,))
    table.play("keep")
    assert table.moves() == ["crime 3x4", "done", "split 1", "split 2"]
    assert table.house_pool == 1


def test_the_dice_divide_into_any_number_of_sets() -> None:
    table = _rolled(*[4] * 7, 1, 1, 1, 1)
    table.play("keep", "split 2", "split 2")
    table.make("2x4 2x4 3x4")
    assert table.crimes("Ann") == "1x2 2x4 2x4 3x4"


def test_seven_alike_keep_their_face_and_their_surplus() -> None:
    table = _rolled(*[4] * 11)
    table.play("keep")
    assert table.moves("crime") == ["crime 6x4"]
    table.make("6x4 5x4")
    assert table.crimes("Ann") == "1x2 6x4 5x4"
