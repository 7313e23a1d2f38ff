"""Turning a generator's dial: on curves whose truth is known, and on real missions."""

from fractions import Fraction
from random import Random

import pytest

from backroom import SetupError, lab
from backroom.engine import Specification, find_game
from backroom.engine.generating import new_spec
from backroom.lab.generating import api, search
from backroom.lab.generating.search import DialSearch, Tally, fitted

ANGELS = find_game("angels")


def searched(rates, target, seed):
    def play(step, numbers):
        return sum(Random(f"{seed}/{step}/{n}").random() < rates[step] for n in numbers)

    dial = DialSearch(len(rates), Fraction(target, 100), play)
    return dial.run(api.LAYOUT_GAMES, lambda: api.MOST_GAMES - dial.played), dial.played


@pytest.mark.parametrize("target", [85, 65, 40])
def test_the_step_found_is_near_the_target_in_truth(target):
    rates = [1 / (1 + 1.25 ** (step - 17)) for step in range(45)]
    results = [searched(rates, target, seed) for seed in range(15)]
    assert all(played <= api.MOST_GAMES for _, played in results)
    accepted = [found for found, _ in results if found.on_target]
    assert len(accepted) >= 10  # the rest try another layout
    assert all(abs(100 * rates[found.step] - target) < 15 for found in accepted)


@pytest.mark.parametrize("rates", [[0.97] * 20 + [0.2] * 20, [0.1] * 40, [0.98] * 40, [0.1]])
def test_a_dial_that_cannot_reach_the_target_is_given_up_early(rates):
    found, played = searched(rates, 65, 1)
    assert not found.on_target
    assert played < 200


def test_the_fitted_curve_never_rises():
    tallies = {1: Tally(10, 9), 2: Tally(10, 4), 5: Tally(30, 20), 7: Tally(10, 1)}
    assert fitted(tallies) == {n: Fraction(x, 10) for n, x in {1: 9, 2: 6, 5: 6, 7: 1}.items()}


def test_a_layout_that_cannot_be_tuned_gives_way_to_the_seeds_next(monkeypatch):
    layouts = []

    def wins(trials, layout, made, step, numbers):
        layouts.extend([layout] * (layout not in layouts))
        trials.played += len(numbers)
        return 0 if len(layouts) == 1 else 2 * len(numbers) // 3

    monkeypatch.setattr(api._Trials, "wins", wins)
    made = lab.generate("angels", seed=1)
    assert (made.layouts, made.on_target) == (2, True)
    assert made.pack.missions[0].map.strip() == layouts[1].pack(0)["missions"][0]["map"].strip()


def test_a_search_that_never_succeeds_ends_within_its_budget_and_says_so(monkeypatch):
    def wins(trials, layout, made, step, numbers):
        trials.played += len(numbers)
        return 0

    monkeypatch.setattr(api._Trials, "wins", wins)
    made = lab.generate("angels", seed=1)
    assert made.played <= api.MOST_GAMES
    assert not made.on_target
    assert "the nearest that the search came" in made.text


def test_long_games_leave_room_for_fewer(monkeypatch):
    monkeypatch.setattr(api, "_outcome", lambda plan, number: (True, api.MOST_MOVES // 200))
    assert lab.generate("angels", seed=1).played <= 200


@pytest.mark.slow
def test_a_code_gives_the_same_mission_on_any_number_of_workers(monkeypatch):
    monkeypatch.setattr(search, "ENOUGH", 24)
    monkeypatch.setattr(search, "MARGIN", 1)
    told = []
    one = lab.generate("angels", seed=3, players=2, difficulty="easy", progress=told.append)
    assert one.code == "E2-3"
    assert lab.generate("angels", code=" e2-3", workers=2).text == one.text
    assert [x.played for x in told] == [*range(1, one.played + 1)]
    assert [x.fraction for x in told] == sorted(x.fraction for x in told)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"difficulty": "hrad"}, "did you mean 'hard'"),
        ({"players": 5}, "takes 1 to 4 players"),
        ({"seed": -1}, "from 0 to 999,999,999"),
        ({"code": "4821"}, "One looks like N2-4821"),
        ({"code": "N9-1"}, "takes 1 to 4 players"),
        ({"code": "N2-1", "seed": 1}, "Give it alone"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(asked, reason):
    with pytest.raises(SetupError, match=reason):
        lab.generate("angels", **asked)


def test_a_code_holds_the_whole_specification():
    assert new_spec(ANGELS, code=Specification(0, 4, "hard").code) == Specification(0, 4, "hard")
    with pytest.raises(SetupError, match="has no generator"):
        lab.generate("shuffle")
