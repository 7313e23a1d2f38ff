"""A small Crew starves the House of dice, and the House makes that as hard as it can."""

from random import Random

import pytest

from backroom.engine import Move
from tests.games.violet.table import ASSEMBLING, BORDER, CAPER, Table

THREE = {"Ann": "3x6", "Bo": "3x6", "Cy": "3x6"}


def chosen(table: Table, seat: str = "p1", level: str = "normal") -> Move:
    match = table.match
    return match.game.player(level, Random(0)).choose(match, seat, match.moves(seat))


def hand_played(table: Table, level: str = "normal") -> list[str]:
    """The first Rogue's moves, up to a reroll or the end of the Action."""
    made = [chosen(table, level=level)]
    while made[-1].verb not in ("reroll", "done"):
        table.match.play("p1", made[-1])
        made.append(chosen(table, level=level))
    return sorted(made)


def test_a_small_crew_keeps_every_set_and_rerolls_nothing() -> None:
    table = Table(THREE)
    table.act("Ann", 5, 5, 4, 3, 2, 1)
    assert hand_played(table) == [*(f"crime 1x{n}" for n in (1, 2, 3, 4)), "crime 2x5", "done"]


@pytest.mark.parametrize(
    ("crew", "pool", "level"),
    [(THREE, 12, "normal"), (THREE | {"Di": "", "Ed": ""}, 0, "normal"), (THREE, 0, "easy")],
    ids=["the House is fed", "a large Crew", "an easy Rogue"],
)
def test_otherwise_it_rerolls_for_wide_sets(crew: dict[str, str], pool: int, level: str) -> None:
    table = Table(crew, house_pool=pool)
    table.act("Ann", 5, 5, 4, 3, 2, 1)
    assert chosen(table, level=level).verb == "reroll"


@pytest.mark.parametrize(
    ("rogues", "phase", "verb"),
    [(5, ASSEMBLING, "flash"), (4, ASSEMBLING, "act"), (5, BORDER, "act")],
)
def test_a_large_crew_spends_flashes_on_optional_work(rogues: int, phase: int, verb: str) -> None:
    table = Table(dict.fromkeys(("Ann", "Bo", "Cy", "Di", "Ed")[:rogues], ""), phase=phase)
    assert chosen(table).verb == verb


@pytest.mark.parametrize(("phase", "verbs"), [(ASSEMBLING, {"fix", "roll"}), (BORDER, {"roll"})])
def test_the_easy_house_often_plays_hard_against_that(phase: int, verbs: set[str]) -> None:
    crew = dict.fromkeys(("Ann", "Bo", "Cy", "Di", "Ed"), "3x6")
    match = Table(crew, phase=phase, house_pool=15).house_turn().match
    bots = (match.game.player("easy", Random(seed)) for seed in range(10))
    assert {bot.choose(match, "house", match.moves("house")).verb for bot in bots} == verbs


def test_treacherous_takes_all_six_dice() -> None:
    table = Table(THREE, trait="Treacherous")
    table.flash("Ann")
    assert chosen(table) == "bribe 6"


@pytest.mark.parametrize(("pool", "answer"), [(0, "flash r2"), (12, "pass")])
def test_a_rogue_flashes_rather_than_give_a_starved_house_six_dice(pool: int, answer: str) -> None:
    table = Table({"Ann": "6x6", "Bo": ""}, house_pool=pool).house_turn()
    table.house_rolls(*([1, 2] if pool == 0 else [1] * 5 + [2] * 5 + [3]))
    table.play(f"compromise {'5x1' if pool else '1x1'} Bo")
    assert chosen(table, "p2") == answer


def test_a_threat_destroys_even_a_single_die_for_the_pressure() -> None:
    table = Table({"Ann": "1x1 1x1 3x6", "Bo": "3x6 3x6"}, threats="1x3").house_turn()
    table.house_rolls(1, 1)
    table.threat_rolls(4)
    table.pass_windows()
    assert chosen(table, "house").verb == "destroy"


def test_a_house_that_is_short_of_dice_compromises_before_it_destroys() -> None:
    table = Table({"Ann": "1x1 1x2", "Bo": ""}).house_turn()
    table.house_rolls(3, 4)
    table.pass_windows()
    assert chosen(table, "house") == "compromise 1x3 r2"


def test_in_the_bail_the_house_clears_as_few_crimes_for_the_crew_as_it_can() -> None:
    crimes = {"Ann": "1x2 1x2 1x3 1x3 1x4", "Bo": "1x2 1x5"}
    table = Table(crimes, phase=CAPER, bail="glory", house_pool=13).house_turn()
    assert chosen(table, "house") == "fix 1"
    table.house_rolls(*[6] * 11)
    table.pass_windows()
    assert table.state.crimes[chosen(table, "house").args[1]].owner == "r2"


@pytest.mark.parametrize(("held", "verb"), [(3, "roll"), (4, "fix")])
def test_the_easy_house_plays_hard_against_a_crew_that_is_far_ahead(held: int, verb: str) -> None:
    table = Table(dict.fromkeys(("Ann", "Bo"), "1x2 " * held), house_pool=15).house_turn()
    assert chosen(table, "house", "easy").verb == verb
