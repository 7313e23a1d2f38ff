"""Turning a generator's dial: on curves whose truth is known, and on real missions."""

from random import Random

import pytest

from backroom import SetupError, lab
from backroom.engine import Specification, find_game
from backroom.engine.generating import new_spec
from backroom.lab.generating import api, search
from backroom.lab.generating.curve import RATES, Curve
from backroom.lab.generating.search import DialSearch

ANGELS = find_game("angels")


def searched(rates, target, seed, guess=None):
    def play(step, numbers):
        return sum(Random(f"{seed}/{step}/{n}").random() < rates[step] for n in numbers)

    dial = DialSearch(len(rates), len(rates) // 2 if guess is None else guess, target / 100, play)
    return dial.run(lambda: api.MOST_GAMES - dial.played), dial.played


SMOOTH = [1 / (1 + 1.25 ** (step - 17)) for step in range(45)]


@pytest.mark.slow
@pytest.mark.parametrize("target", [85, 65, 40])
def test_the_step_found_is_near_the_target_in_truth(target):
    results = [searched(SMOOTH, target, seed) for seed in range(15)]
    assert all(played <= api.MOST_GAMES for _, played in results)
    assert all(abs(100 * SMOOTH[found.step] - target) < 15 for found, _ in results)
    assert sum(found.on_target for found, _ in results) >= 13


@pytest.mark.parametrize("guess", [-3, 0, 44, 99])
def test_a_bad_first_guess_is_overruled(guess):
    found, _ = searched(SMOOTH, 65, 1, guess)
    assert found.on_target
    assert abs(SMOOTH[found.step] - 0.65) < 0.1


@pytest.mark.parametrize("rates", [[0.97] * 20 + [0.2] * 20, [0.1] * 40, [0.98] * 40, [0.1]])
def test_a_dial_that_cannot_reach_the_target_is_given_up_early(rates):
    found, played = searched(rates, 65, 1)
    assert found.left_early
    assert not found.on_target
    assert played < 200


@pytest.mark.parametrize("seed", range(5))
def test_many_steps_that_are_all_a_little_off_do_not_use_up_the_budget(seed):
    found, played = searched([0.7] * 20 + [0.29] * 8 + [0.1] * 12, 40, seed)
    assert found.left_early
    assert played <= api.MOST_GAMES / 2


def test_no_game_is_played_twice():
    numbers = []

    def play(step, more):
        numbers.extend(more)
        return round(len(more) * SMOOTH[step])

    DialSearch(len(SMOOTH), 30, 0.4, play).run(lambda: 200 - len(numbers))
    assert numbers == [*range(1, len(numbers) + 1)]


def test_the_curve_learns_of_a_step_from_its_neighbours():
    curve = Curve(20, 10)
    curve.add(8, 160, 40)
    curve.add(12, 80, 120)
    means = curve.expected(curve.chances(), RATES)
    assert means == sorted(means, reverse=True)
    assert means[8:13:2] == pytest.approx([0.8, 0.6, 0.4], abs=0.03)


def test_the_curve_has_the_same_bits_on_every_machine():
    curve = Curve(30, 11)
    curve.add(9, 21, 11)
    curve.add(14, 2, 4)
    assert curve.expected(curve.chances(), RATES)[12].hex() == "0x1.efe780e71a75fp-2"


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


def test_an_aim_between_two_steps_is_reached_by_other_changes_to_the_same_layout(monkeypatch):
    dials = []

    def wins(trials, layout, made, step, numbers):
        dials.extend([layout] * (layout not in dials))
        trials.played += len(numbers)
        beyond = step - layout.guess
        rate = (0.75 if beyond <= 0 else 0.25) if layout is dials[0] else 0.75 - beyond / 8
        return round(len(numbers) * min(1, max(0, rate + 0.1 * (beyond < 0))))

    monkeypatch.setattr(api._Trials, "wins", wins)
    made = lab.generate("angels", seed=1)
    assert (len(dials), made.layouts, made.rate, made.on_target) == (2, 1, 0.625, True)


@pytest.mark.slow
def test_a_search_that_never_succeeds_ends_within_its_budget_and_says_so(monkeypatch):
    def wins(trials, layout, made, step, numbers):
        trials.played += len(numbers)
        return 0

    monkeypatch.setattr(api._Trials, "wins", wins)
    monkeypatch.setattr(api, "MOST_GAMES", 240)
    made = lab.generate("angels", seed=1)
    assert made.layouts > 1
    assert made.played <= api.MOST_GAMES
    assert not made.on_target
    assert "the nearest that the search came" in made.text


@pytest.mark.slow
@pytest.mark.parametrize(("moves", "cost"), [(400, 500), (200, 500), (400, 250)])
def test_long_games_and_costly_moves_leave_room_for_fewer(monkeypatch, moves, cost):
    monkeypatch.setattr(search, "SURE", 2)  # so that only the budget stops it
    monkeypatch.setattr(api, "_outcome", lambda plan, number: (number % 3 > 0, moves))
    monkeypatch.setattr(type(ANGELS.generator), "move_cost", lambda self, layout: cost)
    assert 0.75 < lab.generate("angels", seed=1).played * moves * cost / api.MOST_WORK <= 1


@pytest.mark.slow
def test_a_code_gives_the_same_mission_on_any_number_of_workers(monkeypatch):
    monkeypatch.setattr(api, "MOST_WORK", 2_500_000)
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
