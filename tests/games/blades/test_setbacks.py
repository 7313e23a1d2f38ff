"""What failing costs, how a score grows with its crew, and why it ended. See `small-job.yaml`."""

import pytest
from msgspec.structs import replace

from backroom.games.blades.content.score import CrewScale
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.rules import setbacks
from tests.games.blades.table import SIX, Table, small_job


def job(crew="Ann", changes=None, **options):
    """`changes` gives new keys for obstacles, by name."""
    pack = options.pop("pack", small_job())
    obstacles = tuple(replace(x, **(changes or {}).get(x.name, {})) for x in pack.obstacles)
    return Table(crew, gm=False, pack=replace(pack, obstacles=obstacles), **options)


def short_cut(**options):
    """Failing at the gate leads straight to the safe, past an obstacle of 4 segments."""
    return job(changes={"The gate": {"otherwise": "The safe"}}, **options)


def goal(table):
    return next(x["segments"] for x in table.view["clocks"] if not x["danger"])


def trouble(table):
    return table.ticks("Alarm"), table.ticks("Dawn")


def succeed(table):
    """Ann rolls a 6, and marks 4 segments."""
    table.play("act 1", by="Ann")
    table.roll("62"[: table.view["roll"]["dice"]])
    table.play("succeed", "roll", dice=SIX)


@pytest.mark.ruling("B36")
@pytest.mark.parametrize("moves", [["give-up"], ["act 3", "roll", "roll", "abandon goal"]])
def test_giving_up_and_failing_cost_the_same(moves):
    table = job()
    table.set("Ann", effects={"will": 4})
    table.submit("Ann", "tick", clock="the goal", ticks=1)
    assert setbacks.cost(table.match) == (
        "It marks 1 tick on Alarm and 1 tick on Dawn. The next obstacle is harder: "
        "its clock has 3 more segments and the opposition is tough."
    )
    if moves[1:]:
        table.play(*moves[:-1], "pay", moves[-1], dice="11 6511")
    else:
        table.play(*moves)
    assert (goal(table), trouble(table)) == (4 + 3, (1, 1))
    table.play("act 1")
    assert table.pool == {"Prowl": 2, "Tough opposition": -1}


@pytest.mark.ruling("B36")
def test_a_setback_ends_with_the_obstacle_that_bore_it():
    table = job()
    table.play("give-up")
    succeed(table)
    succeed(table)
    table.play("act 1")
    assert (goal(table), table.pool) == (4, {"Prowl": 2})


@pytest.mark.ruling("B36")
def test_a_setback_never_marks_a_trouble_clocks_last_segment():
    table = short_cut()
    table.submit("Ann", "tick", clock="dawn", ticks=2)
    table.play("give-up")
    assert trouble(table) == (2, 3)


@pytest.mark.ruling("B36")
@pytest.mark.parametrize(("dice", "ticks"), [("1", 3), ("5", 3), ("6", 2)])
def test_a_shorter_route_carries_the_skipped_work_and_leaves_the_crew_behind(dice, ticks):
    table = short_cut()
    table.play("give-up")
    assert (goal(table), trouble(table)) == (4 + 4 + 4, (2, 2))
    table.play("act 1", "roll", dice=dice)
    assert trouble(table) == (ticks, ticks)


@pytest.mark.ruling("B36")
@pytest.mark.parametrize(("table", "level"), [(job, "standard"), (short_cut, "limited")])
def test_a_setback_in_the_final_edition_costs_position_and_then_effect(table, level):
    table = table(edition="srd")
    table.play("give-up", "act 1")
    assert (table.position, table.view["roll"]["level"]) == ("desperate", level)


@pytest.mark.ruling("B36")
def test_a_trouble_clock_is_no_short_cut_either():
    alarm, dawn = small_job().clocks
    table = job(pack=replace(small_job(), clocks=(alarm, replace(dawn, then="The safe"))))
    table.submit("Ann", "tick", clock="dawn", ticks=4)
    assert goal(table) == 4 + 4 + 4


@pytest.mark.ruling("B36")
def test_a_table_may_play_without_setbacks():
    table = short_cut(setbacks=False)
    table.play("give-up", "act 1")
    assert (goal(table), trouble(table), table.pool) == (4, (0, 0), {"Prowl": 2})


@pytest.mark.ruling("B36")
@pytest.mark.parametrize(
    ("skips", "gives_up", "ending"),
    [(False, False, "Rich"), (False, True, "Empty-handed"), (True, False, "Empty-handed")],
)
def test_a_won_ending_that_follows_a_failure_must_be_earned(skips, gives_up, ending):
    table = job(changes={"The gate": {"next": ("The roof",)}, "The safe": {"otherwise": "Rich"}})
    for _ in range(2):
        table.play("give-up") if skips else succeed(table)
    if gives_up:
        table.play("give-up")
    else:
        table.play("act 1", "roll", "roll", "abandon approach", dice=f"{'1' * (2 - skips)} 66")
    assert table.view["score"]["ending"]["name"] == ending
    assert bool(table.match.result.winners) == (ending == "Rich")


@pytest.mark.ruling("B30")
def test_a_bounded_match_allows_more_attempts_at_a_longer_clock():
    pack = replace(small_job(), crew_scale=CrewScale(srd=(250,) * 6))
    table = job(pack=pack, edition="srd", bounded=True, resisting="avoids")
    for _ in range(30):
        assert goal(table) == 10
        table.play("act 1", "roll", "resist", dice="11 611")
    assert goal(table) == 20


@pytest.mark.ruling("B37")
@pytest.mark.parametrize(
    ("crew", "edition", "segments"),
    [("Ann", "quickstart", 2), ("Ann Bo", "quickstart", 5), ("Ann Bo", "srd", 8)],
)
def test_an_obstacles_clock_grows_with_the_crew(crew, edition, segments):
    pack = replace(small_job(), crew_scale=CrewScale((25, 115, *[400] * 4), (200,) * 6))
    assert goal(job(crew, pack=pack, edition=edition)) == segments


@pytest.mark.ruling("B39")
@pytest.mark.parametrize(
    ("segments", "keys", "options", "eased"),
    [
        (8, {}, {}, True),
        (6, {}, {}, False),  # a route of 18
        (8, {"crew_scale": CrewScale()}, {}, False),
        (8, {"clocks": tuple(replace(x, then=None) for x in small_job().clocks)}, {}, False),
        (8, {}, {"setbacks": False}, False),
    ],
)
def test_only_a_long_race_with_no_scale_of_its_own_is_eased(segments, keys, options, eased):
    changes = {x.name: {"segments": segments} for x in small_job().obstacles}
    table = job(changes=changes, pack=replace(small_job(), **keys), edition="srd", **options)
    table.play("act 1")
    assert (goal(table), table.pool.get("Small crew")) == ((4, 2) if eased else (segments, None))


@pytest.mark.ruling("B33")
@pytest.mark.parametrize(("dice", "stress"), [("11", 2), ("41", 0)])
def test_failing_against_a_full_clock_is_not_free_in_the_final_edition(dice, stress):
    table = job(edition="srd")
    table.submit("Ann", "tick", clock="alarm", ticks=4)
    table.play("act 1")
    assert "on a 1–3, 2 stress" in str(table.view["roll"]["danger"])
    table.play("roll", "accept", dice=dice)
    assert table.stress() == stress


@pytest.mark.ruling("B33")
def test_nor_is_a_worse_position_that_the_scoundrel_was_in_already():
    climb = small_job().obstacles[0].approaches[0]
    danger = replace(climb.danger, kind="position", clock=None)
    ways = (replace(climb, position="controlled", danger=danger),)
    table = job(changes={"The gate": {"approaches": ways}}, edition="srd")
    table.play("act 1", "roll", "retry", "roll", "accept", dice="11 11")
    assert table.stress() == 0
    table.play("act 1", "roll", "accept", dice="11")
    assert table.stress() == 2


@pytest.mark.ruling("B33")
def test_desperate_retries_are_not_free_once_their_lasting_effect_is_at_its_worst():
    table = job()
    table.play("act 1", "roll", "roll", "accept", dice="11 11")
    stress = []
    for dice in ("11", "1", "1", "1"):
        table.play("retry", "roll", "roll", "accept", dice=f"{dice} 11")
        stress.append(table.stress())
    assert (stress, table.sheet("Ann").harm) == ([0, 0, 2, 4], (Harm("A long fall", 3, "prowess"),))


@pytest.mark.ruling("B33")
@pytest.mark.parametrize("kind", ["complication", "position", "opportunity"])
def test_no_other_danger_makes_a_desperate_retry_free(kind):
    climb = small_job().obstacles[0].approaches[0]
    danger = replace(climb.danger, kind=kind, clock="Alarm" if kind == "complication" else None)
    table = job(changes={"The gate": {"approaches": (replace(climb, danger=danger, worse=None),)}})
    table.submit("Ann", "tick", clock="alarm", ticks=2)
    table.play("act 1", "roll", "roll", "accept", "retry", "roll", "roll", dice="11 11 11 11")
    assert table.label("accept") == "Suffer it: 2 stress, since this can get no worse"
    table.play("accept")
    assert table.stress() == 2


def win(table):
    succeed(table)
    table.play("go 1")
    succeed(table)
    succeed(table)


def break_down(table):
    table.set("Ann", stress=8)
    table.play("act 1", "roll", "roll", "pay", "trauma cold", dice="11 11")


def abandon(table):
    table.play("act 3", "roll", "roll", "accept", "abandon goal", dice="11 11")


@pytest.mark.parametrize(
    ("play", "options", "why"),
    [
        (win, {"crew": "Ann Bo"}, "Rich. Ann and Bo got past “The safe”."),
        (lambda table: table.play("give-up"), {}, "Caught. The crew gave up on “The gate”."),
        (break_down, {}, "Caught. Nobody was left standing at “The gate”."),
        (break_down, {"traumas": 1}, "crew. The last scoundrel was lost at “The gate”."),
        (abandon, {}, "Caught. The crew ran out of approaches to “The gate”."),
        (
            lambda table: table.submit("Ann", "tick", clock="dawn", ticks=4),
            {},
            "Caught. The clock “Dawn” filled while the crew was at “The gate”.",
        ),
    ],
)
def test_every_ending_says_why(play, options, why):
    table = job(changes={"The gate": {"otherwise": "Caught"}}, **options)
    play(table)
    assert table.match.result.summary.endswith(why)
