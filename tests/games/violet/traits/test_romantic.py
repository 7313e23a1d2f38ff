"""Romantic: Flash along with a crew mate, and build sets from both rolls."""

from tests.games.violet.table import Table


def _together(trait: str | None, *lent: int, **setup: object) -> Table:
    table = Table(trait=trait, traits={"Bo": "Romantic"}, **setup)
    table.play("flash Ann", "join Bo")
    table.rolls(*lent)
    return table


def test_both_burn_and_each_crime_goes_to_either() -> None:
    table = _together(None, 4, 4, 2, 2, 1)
    table.play("keep")
    table.rolls(4, 4, 4, 2, 6)
    table.play("combine", "crime 5x4", "crime 3x2 Bo", "done")
    assert (table.crimes("Ann"), table.crimes("Bo")) == ("5x4", "3x2")
    assert (table.rogue("Ann").pool, table.rogue("Bo").pool) == (5, 5)


def test_the_partners_free_rerolls_do_not_cover_the_romantics_dice() -> None:
    table = _together("Meticulous", 4, 4, 2, 2, 1)
    table.reroll(1, gets=(4,))
    table.play("keep")
    table.rolls(1, 1, 1, 1, 1)
    table.reroll(1, 1, gets=(4, 4))
    assert table.house_pool == 1


def test_the_partners_trait_shapes_only_the_partners_dice() -> None:
    table = _together("Determined", 6, 2, 2, 1, 1)
    table.play("keep")
    table.rolls(1, 2, 3, 4, 6)
    table.play("cash 6", "combine")
    table.make("6x6 2x2 2x1")
    assert table.crimes("Ann") == "6x6 2x2 2x1"


def test_the_partners_trait_leaves_the_romantics_own_sets_alone() -> None:
    table = _together("Planner", 6, 6, 2, 2, 2)
    table.play("keep")
    table.rolls(2, 3, 3, 3, 3)
    table.play("combine")
    assert table.moves("crime") == ["crime 2x6", "crime 2x6 Bo"]


def test_the_romantic_may_stay_out() -> None:
    table = Table(traits={"Bo": "Romantic"})
    table.play("flash Ann")
    assert (table.match.waiting, table.moves()) == (("p2",), ["pass", "join Bo"])
    table.rolls(1, 2, 3, 4, 5)
    assert (table.rogue("Bo").pool, table.moves("combine")) == (6, [])


def test_it_is_offered_only_when_it_is_the_next_trait() -> None:
    table = Table(traits={"Bo": "Romantic"}, pools={"Bo": 5})
    table.rogue("Bo").pool = 6
    table.play("flash Ann")
    assert table.moves("join") == []


def test_alone_it_is_a_plain_flash() -> None:
    table = Table(trait="Romantic")
    table.flash("Ann", 4, 4, 2, 2, 1)
    table.make("2x4")
    assert (table.crimes("Ann"), table.between_actions) == ("2x4", True)
