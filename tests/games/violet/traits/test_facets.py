"""Facets: dice showing the number of the trait's slot are wild."""

import pytest

from tests.games.violet.table import Table


def test_each_wild_die_joins_another_rolled_face_or_stays() -> None:
    table = Table(trait="Facets")
    table.flash("Ann", 5, 5, 5, 6, 1)
    assert {move.split()[1] for move in table.moves("wild")} == {"1", "6"}
    table.play("wild 6 1", "wild 1 1")
    table.make("2x6 2x1 1x5")
    assert table.crimes("Ann") == "2x6 2x1 1x5"


@pytest.mark.parametrize(("pool", "faces"), [(5, (4, 6, 6, 6)), (3, (2, 6))])
def test_the_wild_face_follows_the_slot(pool: int, faces: tuple[int, ...]) -> None:
    table = Table(trait="Facets", pools={"Ann": pool})
    table.flash("Ann", *faces)
    assert table.moves("wild") == ["wild 6 1"]
