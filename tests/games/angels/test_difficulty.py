"""The option `difficulty`, in a pack that knows nothing of it."""

import pytest
from msgspec.structs import replace

from backroom import SetupError, load_match
from backroom.engine import load_pack
from backroom.engine.start import begin
from backroom.games.angels import game
from backroom.games.angels.content.campaign import Goal, Happening
from backroom.games.angels.content.effects import Ally
from backroom.games.angels.content.run import Run
from backroom.games.angels.options import Options
from tests.games.angels.table import EXIT, SURVIVE, Table

BOARD = "A B T T . *"


def table(difficulty, **stage):
    return Table(BOARD, options={"difficulty": difficulty}, stage=stage)


@pytest.mark.parametrize(("difficulty", "shields"), [("easy", 4), ("normal", 2), ("hard", 1)])
def test_it_changes_every_heros_shields(difficulty, shields):
    heroes = table(difficulty).state.heroes.values()
    assert {(hero.shields, hero.most_shields) for hero in heroes} == {(shields, shields)}


@pytest.mark.parametrize(
    ("written", "easy", "hard"), [(1, 3, 1), (5, 7, 4), (10, 12, 9), (11, 15, 9), (21, 27, 18)]
)
def test_it_changes_the_turn_track_by_sevenths(written, easy, hard):
    turns = [table(x, turns=written).state.turns for x in ("easy", "normal", "hard")]
    assert turns == [easy, written, hard]


@pytest.mark.parametrize("goal", [SURVIVE, Goal("Either.", any_of=(EXIT, SURVIVE))])
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_track_that_must_be_outlasted_stays_as_written(difficulty, goal):
    assert table(difficulty, goal=goal, turns=9).state.turns == 9


@pytest.mark.parametrize(("difficulty", "health"), [("easy", 18), ("normal", 14), ("hard", 12)])
def test_it_changes_an_allys_health_by_sevenths(difficulty, health):
    start = [Happening(allies=(Ally(name="Voss", at="E1", health=14),))]
    (ally,) = Table(BOARD, options={"difficulty": difficulty}, start=start).state.allies.values()
    assert (ally.health, ally.most_health) == (health, health)


def test_the_view_says_which_difficulty_is_played():
    assert Table("A B T T", options={"difficulty": "hard"}).view["difficulty"] == "hard"


def test_it_survives_a_save():
    assert load_match(table("hard").match.save()).options.difficulty == "hard"


def test_it_does_not_stack_with_a_generated_missions_own():
    pack = load_pack(game, None)
    pack = replace(pack, missions=pack.missions[:1], run=Run(1, "hard"))
    assert begin(game, 2, Options(), pack, 0).waiting
    with pytest.raises(SetupError, match="was tuned to hard when it was generated"):
        begin(game, 2, Options(difficulty="easy"), pack, 0)
