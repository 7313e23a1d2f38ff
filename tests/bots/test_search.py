"""`hard` finds what the heuristic misses, keeps to its budget, and cannot cheat."""

from random import Random

import pytest

import backroom
from backroom import SetupError, new_bot
from backroom.bots import rollouts, search
from backroom.engine import find_game
from tests.engine.toy import after_rolling, haggle, start

GAMES = ("violet", "blades", "angels", "shuffle")


def positions(game, every, seed=1):
    """Now and then in a game between `normal` bots, a choice that `hard` would search."""
    match, bot, due = backroom.new_match(game, seed=seed), new_bot("normal", seed), every
    while match.result is None:
        seat = match.waiting[0]
        if match.moves_made >= due and len(search.alternatives(match, seat, match.moves(seat))) > 1:
            yield match.clone(), seat
            due = match.moves_made + every
        match.play(seat, bot.choose(match, seat))


@pytest.fixture
def played(monkeypatch):
    """The first move and the ending of every line that is played."""
    seen, play = [], rollouts.Rollouts.play

    def noted(self, start, first, seed, **keywords):
        seen.append((first, play(self, start, first, seed, **keywords)))
        return seen[-1][1]

    monkeypatch.setattr(rollouts.Rollouts, "play", noted)
    return seen


def last_sale(takings):
    """p1 has rolled 1, 1, 1 in the last round."""
    match = after_rolling(1, 1, 1, players=1)
    match.state.round, match.state.takings = match.pack.rounds - 1, takings
    match.state.cards["p1"] = 0
    return match


def test_it_overrules_the_heuristic_when_another_move_wins_more():
    match = last_sale(haggle_goal() - 4)  # selling as it is falls short
    assert new_bot("normal", 1).choose(match, "p1") == "sell"
    assert new_bot("hard", 1, iterations=80).choose(match, "p1").verb == "pick"


def test_it_keeps_to_the_heuristic_when_nothing_is_better(played):
    assert new_bot("hard", 1, iterations=800).choose(last_sale(90), "p1") == "sell"
    assert len(played) == search.FEWEST_ROUNDS * search.WIDTH  # and it soon sees that


def haggle_goal():
    return start().pack.goal


@pytest.mark.parametrize(("game", "every"), [*zip(GAMES, (200, 30, 15, 40), strict=True)])
def test_it_thinks_the_same_in_matches_that_differ_only_in_what_it_may_not_know(
    game, every, played
):
    compared = 0
    for match, seat in positions(game, every):
        other = match.imagine(seat, 99)  # other hands, other agendas and other dice to come
        assert other.key != match.key
        assert (match.redealt(seat, 99).state != match.state) == (game == "shuffle")
        thoughts = []
        for each in (match, other):
            thoughts.append((new_bot("hard", 5, iterations=40).choose(each, seat), played.copy()))
            played.clear()
        assert thoughts[0] == thoughts[1]
        compared += len(thoughts[0][1])
    assert compared >= 24


def test_its_lines_do_not_follow_the_true_dice(played):
    match = last_sale(haggle_goal() - 7)
    match.script = [(6,), (6,), (6,)]
    new_bot("hard", 1, iterations=80).choose(match, "p1")
    assert {ending.chance for first, ending in played if first == "pick 1"} == {0, 1}


@pytest.mark.parametrize("iterations", [1, 13, 22])
def test_it_plays_no_more_lines_than_its_iterations(iterations, played):
    new_bot("hard", 1, iterations=iterations).choose(last_sale(haggle_goal() - 6), "p1")
    assert iterations - search.WIDTH < len(played) <= iterations


def test_it_stops_when_its_time_is_up(played, monkeypatch):
    monkeypatch.setattr(search.time, "monotonic", lambda: len(played) / 100)
    new_bot("hard", 1, seconds=0.2).choose(last_sale(haggle_goal() - 6), "p1")
    assert 20 <= len(played) < 20 + search.WIDTH


def test_a_plain_choice_is_made_at_once(played):
    match = backroom.new_match("blades", seed=1)  # picking a scoundrel
    assert new_bot("hard", 1, seconds=60).choose(match, "p1") in match.moves("p1")
    assert played == []


def test_a_line_that_goes_round_for_ever_is_cut_off(monkeypatch):
    monkeypatch.setattr(haggle, "player", lambda level, rng: Dawdler())
    match = start(bounded=False)
    assert rollouts.Rollouts(match, "p1").play(match, None, 1).chance == 0.5


class Dawdler:
    def choose(self, m, seat, moves):
        return "dawdle"


@pytest.mark.parametrize("budget", [{"iterations": 0}, {"iterations": 2.5}, {"seconds": -1}])
def test_a_budget_that_makes_no_sense_is_refused(budget):
    with pytest.raises(SetupError, match="A search"):
        new_bot("hard", 1, **budget)


# On packs that a fit has not seen, as a share of p(1 - p).
WORST_ERROR = {"violet": 0.85, "angels": 0.55, "blades": 0.3, "shuffle": 0.3}


@pytest.mark.parametrize("name", GAMES)
def test_the_network_was_fitted_to_the_measures_of_today(name):
    scout, measured = find_game(name).scout, set()
    for seed in range(3):
        for match, seat in positions(name, 25, seed):
            measured |= set(rollouts.Rollouts(match, seat).play(match, None, seed).measures)
    assert measured <= set(scout.network.weights)
    assert 0 < scout.network.error < WORST_ERROR[name]


@pytest.mark.parametrize(
    ("name", "measure"),
    [
        ("violet", "required"),
        ("blades", "doom"),
        ("angels", "distance"),
        ("shuffle", "rivals' threat"),
    ],
)
def test_the_network_knows_bad_from_good(name, measure):
    scout, gaps = find_game(name).scout, []
    for match, _ in positions(name, 15):
        if measure in (
            seen := rollouts.Rollouts(match, "p1")
            .play(match, None, Random(1).getrandbits(9))
            .measures
        ):
            gaps.append(
                scout.chance(seen | {measure: seen[measure] + 0.3}, "p1") - scout.chance(seen, "p1")
            )
    assert sum(gaps) < 0
