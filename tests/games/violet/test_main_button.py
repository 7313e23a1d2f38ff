"""The main button is a sound choice, and what the view says of a move or a Crime is true."""

from collections import Counter
from random import Random
from typing import Any

import pytest

from backroom import new_bot, new_match
from benchmarks.violet_main_button import BUTTON, play, press
from tests.games.violet.table import CAPER, PATRON, Table
from tests.games.violet.test_answers import aimed_at_a_pair


def suggested(table: Table, seat: str = "p1") -> Any:
    return table.match.view(seat)["suggested"]


def pressed(table: Table, seat: str = "p1") -> list[str]:
    return press(table.match, seat, Random(0))


def warning(table: Table, move: str) -> Any:
    return next(x.get("warning") for x in table.match.view("p1")["choices"] if x["move"] == move)


def tags(table: Table) -> dict[str, str | None]:
    """The Objective that each Crime, or each set in hand, is said to count for."""
    view = table.match.view("p1")
    names = {each["id"]: each["name"] for each in view["objectives"]}
    crimes = [crime for rogue in view["rogues"] for crime in rogue["crimes"]]
    shown = view["hand"]["sets"] if view["hand"] else crimes
    return {"{}x{}".format(*each["set"]): names.get(each["counts_for"]) for each in shown}


def out_of_actions(bo_pool: int) -> Table:
    """Ann has no Flash, and her one Crime meets Keep the Plan Secret. Patronage is unmet."""
    pools = {"Ann": 1, "Bo": bo_pool}
    table = Table({"Ann": "3x3", "Bo": "1x5"}, phase=PATRON, threats="3x2", pools=pools)
    table.use_up_actions()
    return table


def last_flash() -> Table:
    table = Table({"Ann": "3x1", "Bo": ""}, phase=PATRON, pools={"Bo": 1})
    table.use_up_actions()
    table.flash("Ann", 6, 6, 5, 4, 2)
    return table


def test_out_of_actions_it_leaves_the_way_to_a_crewmate_who_can_flash() -> None:
    table = out_of_actions(bo_pool=6)
    assert table.moves("sacrifice")
    assert suggested(table) == {
        "moves": ["wait"],
        "label": "Let someone else go",
        "effects": ["Bo can Flash"],
    }
    assert "Bo can still Flash as the phase ends. Unless that saves it" in warning(table, "leave")


def test_with_no_flash_left_it_ends_the_phase_and_says_what_follows() -> None:
    table = out_of_actions(bo_pool=1)
    assert suggested(table)["moves"] == ["leave"]
    assert "Nobody has a Flash left, so the job will be off" in warning(table, "leave")
    table.leave()
    assert table.state.bail == "bust"


def test_it_does_not_give_up_a_met_objective_though_the_bot_would() -> None:
    pools = {"Ann": 1, "Bo": 1}
    table = Table({"Ann": "2x3 1x1", "Bo": ""}, phase=PATRON, threats="1x1>Bo", pools=pools)
    table.use_up_actions()
    assert table.held("Keep the Plan Secret") == 3
    assert new_bot("normal", seed=0).choose(table.match, "p1").startswith("sacrifice")
    assert suggested(table)["moves"] == ["leave"]


def test_a_last_flash_keeps_the_faces_that_meet_the_objective() -> None:
    table = last_flash()
    assert suggested(table)["effects"] == ["Secure Patronage up to 4 of 4"]
    plans = table.match.view("p1")["hand"]["plans"]
    assert plans[0]["effects"] == ["Secure Patronage up to 1 of 4"]
    pressed(table)
    assert table.held("Secure Patronage") == 4


def test_a_reroll_says_what_it_may_bring_and_what_it_costs() -> None:
    table = Table({"Ann": "2x1", "Bo": "1x2 1x4 1x5 1x6"}, phase=PATRON, house_pool=12)
    table.act("Ann", 5, 5, 5, 5, 5, 2)
    assert suggested(table) == {
        "moves": ["reroll 2", "roll"],
        "label": "Reroll one 2",
        "effects": ["33% for a 1 or 3, which Keep the Plan Secret needs", "The House gains 1"],
    }


def test_a_reroll_is_not_said_to_seek_a_face_that_it_gives_up() -> None:
    table = Table({"Ann": "4x3", "Bo": "4x1"}, house_pool=12)  # the nearest take 1s and 3s
    table.act("Ann", 6, 6, 6, 5, 3, 1)
    assert suggested(table)["moves"] == ["reroll 1", "reroll 3", "roll"]
    assert suggested(table)["effects"][0] == "31% for a 6, which Map the Escape Route needs"


def test_a_reroll_that_no_objective_waits_for_is_said_to_widen_a_set() -> None:
    table = Table(phase=PATRON, house_pool=12)
    table.act("Ann", 6, 6, 5, 3, 1, 1)
    assert suggested(table)["effects"] == ["42% to widen two 1s", "The House gains 3"]


def test_a_flash_that_cut_in_stops_the_attack() -> None:
    table = aimed_at_a_pair()
    table.flash("Ann", 5, 5, 2, 2, 3)
    assert suggested(table)["effects"][0] == "Stops the attack"
    pressed(table)
    assert table.match.view("p1")["attack"] is None


def test_finishing_the_job_warns_of_a_payout_too_small_to_win() -> None:
    def at_the_last_objective(payout: str) -> Table:
        return Table({"Ann": "4x5 4x1 4x3", "Bo": "4x2 4x4 4x6"}, phase=CAPER, payout=payout)

    table = at_the_last_objective("2x6")
    assert table.match.view(None)["payout_needed"] == 3
    assert warning(table, "leave").startswith("The Payout has 2 dice, and the Crew needs 3 to win.")
    table = at_the_last_objective("3x1")
    assert suggested(table)["label"] == "Finish the job and Bail"
    assert warning(table, "leave") is None


def test_a_crime_counts_only_for_an_objective_to_which_it_adds() -> None:
    table = Table({"Ann": "2x5 1x5 1x6", "Bo": "3x3"}, phase=PATRON)
    assert len(table.state.stakes) == 4
    patronage, secret = "Secure Patronage", "Keep the Plan Secret"
    assert tags(table) == {"2x5": patronage, "1x5": None, "1x6": patronage, "3x3": secret}


def test_a_set_in_hand_counts_only_for_an_objective_to_which_it_would_add() -> None:
    table = Table({"Ann": "2x5", "Bo": ""}, phase=PATRON)
    table.act("Ann", 5, 5, 5, 6, 6, 6)
    assert tags(table) == {"3x5": None, "3x6": "Secure Patronage"}


def test_nothing_counts_under_pressure() -> None:
    table = Table({"Ann": "2x5", "Bo": ""}, phase=PATRON, threats="1x6>Ann")
    assert tags(table) == {"2x5": None}
    table.act("Ann", 4, 4, 4, 4, 4)
    assert tags(table) == {"5x4": None}


@pytest.mark.slow
@pytest.mark.parametrize(("players", "bounded"), [(1, False), (2, True)])
def test_pressing_it_in_every_seat_ends_the_heist_whatever_dice_are_to_come(
    players: int, bounded: bool
) -> None:
    match, rng = new_match("violet", players, seed=players, options={"bounded": bounded}), Random(0)
    while not match.result:
        seat = match.waiting[0]
        view = match.view(seat)
        assert view["suggested"] or view["moment"] == "casting"
        assert match.imagine(seat, 7).view(seat)["suggested"] == view["suggested"]
        press(match, seat, rng)
        assert match.moves_made < 5000


@pytest.mark.slow
def test_pressing_it_wins_at_least_as_often_as_the_easy_bot() -> None:
    """A lone player makes every decision of the Crew, so no bot can make up for the button."""
    button, easy = (
        sum(play(player, 1, "easy", seed, Counter()) for seed in range(30))
        for player in (BUTTON, "easy")
    )
    assert button >= easy
    assert button >= 8  # the `easy` bot seldom wins alone, so matching it shows too little
