"""Specialist: a Crime with a die for each Rogue, besides the roll."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(("pool", "faces"), [(6, "456"), (5, "345"), (3, "123")])
def test_its_face_is_the_slots_number_or_one_beside_it(pool: int, faces: str) -> None:
    table = Table(trait="Specialist", pools={"Ann": pool})
    table.flash("Ann")
    assert table.moves() == [f"gain 2x{face}" for face in faces]


def test_it_is_at_most_six_wide_and_the_roll_follows() -> None:
    table = Table({f"R{n}": "" for n in range(8)}, trait="Specialist")
    table.flash("R0")
    table.play("gain 6x6")
    assert (table.crimes("R0"), table.dice_due, table.payout) == ("6x6", 5, None)
