"""Who wins, and the reasons that the result and the story give."""

import pytest
from msgspec.structs import replace

from tests.games.violet.table import PATRON, Table


def _to_the_end(table: Table) -> Table:
    table.match.real_dice = frozenset()
    while not table.match.result:
        seat = table.match.waiting[0]
        table.match.play(seat, table.match.moves(seat)[0])
    return table


def _escape(crew: int, payout: str, bail: str = "glory", **options: str) -> Table:
    crimes = {f"R{n}": "1x1" * (n == 0) for n in range(crew)}
    table = Table(crimes, bail=bail, payout=payout, pools=dict.fromkeys(crimes, 1), **options)
    table.act("R0", 6)
    table.play("burn R0:1x1")
    return _to_the_end(table)


@pytest.mark.ruling(67, 71)
@pytest.mark.parametrize(
    ("crew", "payout", "tier"),
    [
        (3, "4x1", "better"),
        (3, "3x6", "same"),
        (3, "2x6", "worse"),
        (5, "6x1", "better"),
        (6, "6x1", "better"),
        (8, "6x1", "better"),
        (8, "5x6", "same"),
        (8, "4x6", "worse"),
    ],
)
def test_only_the_best_epilogue_is_a_win_and_any_crew_can_reach_it(
    crew: int, payout: str, tier: str
) -> None:
    table = _escape(crew, payout)
    assert table.state.ending.tier == tier
    assert ("p1" in table.match.result.winners) is (tier == "better")


@pytest.mark.ruling(71)
@pytest.mark.parametrize(
    ("success", "bail", "payout", "won"),
    [
        ("job_and_payout", "bust", "6x6", False),
        ("payout", "bust", "5x6", True),
        ("payout", "bust", "4x6", False),
        ("job", "glory", "1x1", True),
        ("job", "bust", "6x6", False),
    ],
)
def test_the_other_measures_of_success(success: str, bail: str, payout: str, won: bool) -> None:
    result = _escape(3, payout, bail, success=success).match.result
    assert ("p1" in result.winners, result.summary.startswith("The Crew wins")) == (won, won)


@pytest.mark.ruling(71)
def test_a_scenario_that_never_tracks_the_payout_is_won_without_one() -> None:
    pack = Table().match.pack
    untracked = replace(pack, phases=tuple(replace(each, payout=False) for each in pack.phases))
    table = Table({"Ann": "1x1"}, bail="glory", pools={"Ann": 1})
    table.match.pack = untracked
    table.act("Ann", 6)
    table.play("burn Ann:1x1")
    assert _to_the_end(table).match.result.winners == ["p1"]


def test_too_small_a_payout_is_given_as_the_reason() -> None:
    assert _escape(3, "3x6").match.result.summary == (
        "The House wins: the Crew did the job and got away, but with too little. "
        "The take is 3 dice, and a Crew of 3 needs 4 to come out ahead."
    )


def test_a_payout_that_shrinks_says_why() -> None:
    table = Table({"Ann": "", "Bo": "6x6"}, bail="bust", payout="6x6", pools={"Ann": 1, "Bo": 1})
    table.house_turn().house_rolls(1, 2)
    table.attack("compromise 1x1 Ann")
    assert table.match.prompt("p1").endswith("Buy it off with a die of the Payout?")
    table.play("pay payout")
    assert "Ann buys their way out with a die of the Payout. It is down to 5 dice." in table.story
    table.act("Bo", 6)
    table.play("burn Bo:6x6")
    why = (
        "Buying off attacks took 1 die from the Payout. A failed job repays as many dice as the "
        "largest pool, which took 1 of the Payout's 5. The take is 4 dice, enough for a Crew of 2."
    )
    assert _to_the_end(table).match.result.summary.endswith(why)
    assert any(line.startswith(why) for line in table.story)


def test_a_bail_that_fails_with_actions_left_says_what_stopped_them() -> None:
    table = Table({"Ann": "1x2"}, bail="glory", pools={"Ann": 1}, threats="3x6>Ann")
    why = (
        "With 1 Crime and 1 Threat still in play, nobody had a Flash left, "
        "and Pressure left Ann no dice for the last 3 Actions."
    )
    assert why in table.story
    assert _to_the_end(table).match.result.summary.endswith(why)


def test_a_failed_job_names_the_objective_and_the_shortfall() -> None:
    table = Table({"Ann": "3x1 1x2 1x4"}, phase=PATRON)
    table.use_up_actions()
    table.leave()
    table.play("concede")
    assert _to_the_end(table).state.ending.why == (
        "The Crew left “Securing a Patron” 2 faces short of Secure Patronage.",
        "The Crew gave up the getaway with 3 Crimes still in play.",
    )
    assert table.story[-1] == table.match.result.summary
