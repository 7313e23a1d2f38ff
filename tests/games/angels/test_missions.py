"""The turn track, triggers, goals and updates (docs/games/angels-rulings.md)."""

import pytest

from backroom import new_match
from backroom.games.angels import game
from backroom.games.angels.content.campaign import Goal, Happening, Object, Spawn, Stage, Trigger
from tests.games.angels.table import ATTACK, SURVIVE, Table


def ending(table: Table) -> list[str]:
    return table.told("mission_over", "how")


@pytest.mark.ruling("A30")
@pytest.mark.parametrize(("board", "turns"), [("A B", 6), ("A B C", 8), ("A B C E", 10)])
def test_a_larger_team_has_more_turns(board, turns):
    assert Table(board, stage={"turns": 6, "turns_per_hero": 2}).state.turns == turns


@pytest.mark.ruling("A57")
def test_the_mission_fails_at_0_before_the_enemies_act():
    table = Table("A B r *", stage={"turns": 2})
    table.wait()
    assert ending(table) == []
    table.wait()
    assert (ending(table), len(table.told("enemy_phase"))) == (["time"], 1)
    assert (
        "The team fails its mission: time ran out while no hero was standing at Exit."
        in table.story
    )


@pytest.mark.ruling("A58")
def test_the_last_turn_is_played_in_full_and_success_comes_first():
    table = Table("B A *", stage={"turns": 1})
    table.use("step", "move C1")
    assert (ending(table), table.state.actions) == ([], 1)
    table.wait()
    assert (
        table.match.result.summary
        == "Mission accomplished: One. The last goal was met on the last turn: Get out."
    )
    assert table.match.result.winners == ["p1", "p2"]


@pytest.mark.ruling("A57")
def test_a_trigger_fires_once_at_the_check_and_the_enemies_follow():
    """It puts the track back above its own place."""
    ambush = Trigger(at=19, turns=1, behaviour="Fury", enemies=(Spawn("Drone", "red", "C1"),))
    table = Table("A B . .", stage={"triggers": (ambush,)})
    assert table.view["mission"]["triggers"] == [19]
    table.wait()
    assert (table.state.turns, table.hero("bo").shields) == (20, 1)
    table.wait()
    assert (table.picture, table.view["mission"]["triggers"]) == ("A B r .", [])


@pytest.mark.ruling("A83")
def test_triggers_that_the_track_has_jumped_fire_in_the_order_of_the_track():
    triggers = tuple(
        Trigger(at=at, turns=turns, cutscene=(str(at),))
        for at, turns in ((15, 0), (17, 0), (19, -4))
    )
    table = Table("A B", stage={"triggers": triggers})
    table.wait()
    assert table.told("cutscene", "text") == ["19", "17", "15"]


@pytest.mark.ruling("A83")
@pytest.mark.parametrize(
    ("goal", "trigger"),
    [(SURVIVE, Trigger(at=2, turns=-2)), (Goal("", clear=True), Trigger(at=2, damage_enemies=5))],
)
def test_a_goal_that_a_trigger_meets_is_met_at_once(goal, trigger):
    table = Table("A B r", stage={"goal": goal, "turns": 3, "triggers": (trigger,)})
    table.wait()
    assert (ending(table), table.told("enemy_phase")) == (["won"], [])


@pytest.mark.ruling("A29", "A59")
def test_an_update_changes_the_map_and_the_track_and_not_the_heroes_or_the_round():
    update = Happening(remove=("Crate",), objects=(Object("console", "A1"),), behaviour="Fury")
    table = Table("c A * . B r", later=[Stage("Second", SURVIVE, 7, start=(update,))])
    table.set("ada", shields=1)
    table.use("cannon")
    table.use("step", "move C1")
    assert (table.picture, table.state.turns) == ("k . A . B r", 7)
    assert (table.track(), table.hero().shields, table.hero().ready) == ("- - cannon -", 1, False)
    assert (table.hero("bo").shields, table.state.active) == (1, "bo")


@pytest.mark.ruling("A85")
def test_a_goal_holds_only_when_all_that_it_names_does():
    goal = Goal("", defeat=("Drone",), open=("Crate",))
    table = Table("c A r B", stage={"goal": goal}, drone={"health": 2})
    assert table.view["mission"]["goal"]["ids"] == ["crate-1", "red-1"]
    table.use("hack", "interact crate-1", "draw", "draw", draws="red red red")
    table.wait()
    assert ending(table) == []
    table.use("shot", "attack red-1")
    table.wait()
    assert ending(table) == ["won"]


@pytest.mark.ruling("A85")
def test_a_goal_passed_through_between_checks_does_not_count():
    table = Table("B A * .")
    table.use("step", "move C1")
    table.use("step", "move D1")
    assert ending(table) == []


@pytest.mark.ruling("A85")
def test_everyone_must_be_there_and_conscious():
    table = Table("* * A B", stage={"goal": Goal("", reach="Exit", everyone=True)})
    table.set("bo", at=0, down=True)
    table.use("step", "move B1")
    assert ending(table) == []
    table.wait()
    assert (table.told("turn", "hero"), ending(table)) == (["ada", "bo"], ["won"])


def test_a_happening_can_give_every_hero_shields_and_focus():
    table = Table("A B", stage={"triggers": (Trigger(at=19, shields=1, focus=5),)})
    table.set("bo", shields=0, focus=0)
    table.wait()
    assert (table.hero("bo").shields, table.hero("bo").focus) == (1, 2)


def test_a_flag_decides_what_happens_and_who_appears():
    spawns = (
        Spawn("Drone", "red", "C1", when="alarm"),
        Spawn("Drone", "yellow", "D1", unless="alarm"),
    )
    start = [
        Happening(cutscene=("Too soon.",), when="alarm"),
        Happening(flag="Alarm"),
        Happening(cutscene=("All is quiet.",), unless="alarm"),
        Happening(enemies=spawns),
    ]
    table = Table("A B . .", start=start, red=[ATTACK])
    assert (table.picture, table.told("cutscene")) == ("A B r .", [])


@pytest.mark.ruling("A85")
@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ({"clear": True}, "time ran out while Drone (×2) were still standing"),
        (
            {"defeat": ("Drone",), "open": ("Console", "Barrel")},
            "time ran out while Drone (×2) were still standing, and the console was still locked, "
            "and the barrel was still intact",
        ),
        (
            {"reach": "Exit", "everyone": True},
            "time ran out while Ada was not at Exit, and Bo was down there, which does not count",
        ),
        (
            {"reach": "Exit", "survive": True},
            "the heroes held out, but no hero was standing at Exit, "
            "and Bo was down there, which does not count",
        ),
    ],
)
def test_a_failure_names_what_was_left_undone(goal, cause):
    table = Table("A B r r k b *", stage={"turns": 1, "goal": Goal("Do it.", **goal)})
    table.set("bo", at=6, down=True)
    table.wait()
    assert table.story[-2] == f"The team fails its mission: {cause}."
    assert table.match.result.summary == (f"Mission failed: One. {cause[0].upper()}{cause[1:]}.")


def test_a_failure_stored_without_its_cause_is_still_told():
    told = game.describe("mission_over", {"name": "One", "how": "time"})
    assert told == "The team fails its mission: time ran out."


@pytest.mark.ruling("A88")
def test_no_update_of_the_shipped_campaign_changes_a_heros_board():
    missions = new_match("angels").pack.missions
    stages = [stage for mission in missions for stage in mission.stages]
    answers = [x for stage in stages if stage.decision for x in stage.decision.answers]
    updates = [x for stage in stages for x in (*stage.start, *stage.triggers)]
    updates += [x for answer in answers for x in answer.then]
    assert len(updates) >= len(stages)
    assert [x for x in updates if x.shields or x.focus] == []
