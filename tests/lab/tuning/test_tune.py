"""Tuning games whose true win rates are known."""

import dataclasses
import json
import os
import signal

import pytest

from backroom import BackroomError
from backroom.engine.packs.changes import with_changes
from backroom.engine.packs.loader import load_pack
from backroom.lab import simulate, tune
from backroom.lab.tuning import check_request
from tests.lab.tuning.wager import chance, race, wager


def pack(**changes):
    return with_changes(wager, load_pack(wager, None), changes)


def tuned(vary, target=0.55, game=wager, **more):
    return tune(game, vary=vary, target=target, **{"seed": 1} | more)


def told(tuning):
    return " ".join(tuning.findings())


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.slow
def test_one_number_lands_within_five_points(seed):
    found = tuned({"odds": "0..60"}, "40%", seed=seed)
    assert found.outcome == "reached"
    assert abs(chance(found.pack) - 40) <= 5
    assert found.games <= 2400


@pytest.mark.slow
def test_the_answer_is_confirmed_on_seeds_that_the_search_never_played():
    found = tuned({"weather": "fog,sun,wind"})
    assert found.changes == {"weather": "sun"}
    assert found.first_fresh > max(each.games for each in found.tried)
    again = simulate(
        wager, pack=found.pack, seed=1, first=found.first_fresh, games=found.after.games
    )
    after, seat = found.as_json()["after"], again.seats["p1"]
    assert (after["rate"], after["low"], after["high"]) == (seat.rate, seat.low, seat.high)


def test_hopeless_candidates_get_few_games_and_all_share_their_seeds():
    found = tuned({"odds": [5, 20, 55, 100]})
    games = {each.values["odds"]: each.games for each in found.tried}
    assert max(games[5], games[100]) <= 40 < 200 <= games[55]
    for each in found.tried:
        again = simulate(wager, changes=each.values, seed=1, games=each.games)
        assert again.seats["p1"].rate == each.rate


def test_a_target_that_is_met_changes_nothing():
    found = tuned({"odds": "0..60"}, 0.21)
    assert (found.outcome, found.changes, found.met) == ("already", {}, True)
    assert found.findings()[0].startswith("No change is needed")


@pytest.mark.slow
def test_a_range_that_leaves_out_the_present_value_is_kept_to():
    found = tuned({"idle": "5..7"}, 0.2)
    assert (found.outcome, found.changes) == ("reached", {"idle": 5})
    assert "idle is 0 now, which is not among 5..7." in told(found)


@pytest.mark.slow
def test_of_several_numbers_only_the_one_that_matters_is_changed():
    found = tuned({"idle": "0..9", "odds": "0..65", "runners.Fox.speed": "9..11"})
    assert (found.outcome, list(found.changes)) == ("reached", ["odds"])


@pytest.mark.slow
def test_two_numbers_are_changed_where_neither_is_enough():
    found = tuned({"odds": "20..40", "each": "0..10"})
    assert (found.outcome, sorted(found.changes)) == ("reached", ["each", "odds"])
    assert abs(chance(found.pack) - 55) <= 5


@pytest.mark.slow
def test_a_peak_between_two_low_ends_is_found():
    assert tuned({"hill": "0..20"}).changes == {"hill": 6}


@pytest.mark.slow
def test_the_nearer_of_two_answers_is_chosen():
    assert tuned({"hill": "0..12"}, 0.44, pack=pack(hill=12)).changes == {"hill": 7}


@pytest.mark.parametrize(
    ("vary", "changes", "advice"),
    [
        ({"odds": [10, 20, 35]}, {"odds": 35}, "at an end of the range of odds"),
        ({"leaps": "0..2"}, {"leaps": 1}, "One step passes over the target: 0 gives about"),
        ({"idle": "0..5"}, {}, "made no clear difference"),
    ],
)
def test_a_target_out_of_reach_gives_the_nearest_and_says_why(vary, changes, advice):
    found = tuned(vary)
    assert (found.outcome, found.changes, found.met) == ("out_of_reach", changes, False)
    assert "out of reach" in found.findings()[0]
    assert advice in told(found)


def test_a_range_that_the_key_bounds_is_not_to_be_widened():
    found = tuned({"odds": [0, 10, 20]}, 0.05, pack=pack(each=15))
    assert found.changes == {"odds": 0}
    assert "Varying another value too" in told(found)


def test_a_change_that_was_chosen_is_not_said_to_make_no_difference():
    found = tuned({"odds": [10, 20, 35]})
    assert "no clear difference" not in told(dataclasses.replace(found, tried=found.tried[:1]))


@pytest.mark.slow
def test_a_mean_on_target_does_not_hide_tables_that_are_not():
    found = tuned({"odds": [0, 5, 10]}, pack=pack(each=20), players=[1, 4])
    small, large = found.after.rates
    assert abs(found.after.rate - 0.55) < 0.06
    assert (found.outcome, small.rate < 0.35, large.rate > 0.75) == ("out_of_reach", True, True)
    assert "with 1 player and" in told(found)
    assert "The sizes of table are" in told(found)


@pytest.mark.slow
def test_every_size_of_table_is_brought_to_the_target():
    found = tuned({"odds": [25, 40, 55], "each": [0, 6, 12]}, pack=pack(each=12), players=[1, 4])
    assert (found.outcome, found.changes) == ("reached", {"odds": 55, "each": 0})


def test_values_that_make_the_pack_invalid_are_skipped_with_the_reason():
    found = tuned({"odds": [60, 72, 75, 80]}, 0.78)
    assert found.changes == {"odds": 80}
    assert "2 candidates could not be used. With odds=72: " in told(found)
    assert "The seventies are unlucky." in told(found)


def test_a_value_that_is_invalid_by_itself_is_not_checked_in_every_combination():
    request = check_request(wager, vary={"odds": [60, 72], "idle": "0..99"}, target=0.5)
    assert not any(request.plans_of((1, idle)) for idle in range(100))
    assert (len(request.invalid) <= 3, bool(request.plans_of((0, 50)))) == (True, True)


def test_games_that_never_end_are_no_way_to_lower_a_win_rate():
    found = tuned({"stall": [0, 45]}, pack=pack(odds=100))
    assert (found.outcome, found.changes) == ("out_of_reach", {})
    assert "With stall=45: " in told(found)


def test_unfinished_games_count_as_lost_and_are_told_of():
    found = tuned({"odds": [55, 100]}, pack=pack(stall=45))
    assert (found.outcome, found.changes) == ("reached", {"odds": 100})
    assert "did not finish, and are counted as lost" in told(found)


@pytest.mark.slow
@pytest.mark.parametrize("game", [race, wager])
def test_even_brings_a_strong_character_back_among_the_others(game):
    uneven = pack(**{"runners.Hare.speed": 40, "odds": 40})
    found = tuned({"runners.Hare.speed": [2, 10, 25, 40]}, "even", game, pack=uneven)
    assert "Hare wins" in told(found)
    if game is race:
        assert (found.outcome, found.changes) == ("reached", {"runners.Hare.speed": 10})
        assert {each.kind for each in found.after.rates} == {"seat", "character"}
    else:  # a slower Hare would also lower the team's win rate, which `even` holds
        assert not found.met


@pytest.mark.slow
def test_a_team_is_evened_out_with_its_win_rate_kept():
    uneven = pack(**{"runners.Hare.speed": 40, "odds": 40})
    vary = {"runners.Hare.speed": [10, 40], "odds": [0, 40, 60, 100]}
    found = tuned(vary, "even", pack=uneven)
    assert (found.outcome, found.changes) == ("reached", {"runners.Hare.speed": 10, "odds": 60})


@pytest.mark.slow
def test_the_same_seed_gives_the_same_answer_with_any_number_of_workers():
    one, two = (tuned({"odds": "0..60"}, players=[2, 3], workers=n).as_json() for n in (1, 2))
    assert json.dumps(one) == json.dumps(two)


@pytest.mark.parametrize("after", [1, 150, 700])
def test_ctrl_c_gives_what_is_known_so_far(after):
    def press(progress):
        assert progress.most == 2400
        if progress.played == after:
            os.kill(os.getpid(), signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # it may be ignored
    try:
        found = tuned({"odds": [20, 55, 100]}, progress=press)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert (found.outcome, found.games, found.met) == ("interrupted", after, False)
    assert found.as_json()["findings"][0].startswith("Stopped early")
    assert (found.changes == {"odds": 55}) is (after > 1)


def test_too_few_games_confirm_nothing():
    found = tuned({"odds": [20, 55]}, games=200)
    assert (found.outcome, found.changes) == ("unconfirmed", {"odds": 55})
    assert "out of reach" not in told(found)


def test_no_more_games_are_played_than_were_allowed():
    assert tuned({"odds": "0..100", "each": "0..9"}, games=400, players=[2, 3]).games <= 400


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"target": "most"}, "The target is a win rate"),
        ({"target": 1.5}, "The target is a win rate"),
        ({"target": "nan"}, "The target is a win rate"),
        ({"tolerance": "90%"}, "The tolerance is from 2% to 25%"),
        ({"game": race}, "the players are rivals"),
        ({"vary": {}}, "Name from 1 to 6 values"),
        ({"vary": {"ods": "1..2"}}, "did you mean 'odds'"),
        ({"vary": {"odds": "2-8"}}, "such as 2..8"),
        ({"vary": {"odds": "0.1..0.9"}}, "whole numbers"),
        ({"vary": {"odds": "a..b"}}, "such as 2..8"),
        ({"vary": {"odds": (2, 8)}}, "give a range as 'LOW..HIGH'"),
        ({"vary": {"odds": "20..20"}}, "odds is 20 already"),
        ({"vary": {"odds": "200..300"}}, "odds runs from 0 to 100"),
        ({"vary": {"idle": "0..999999"}}, "up to 1,000 values"),
        ({"vary": {"runners": "1..2"}}, "runners is not a number"),
        ({"vary": {"odds": "1..2", "Odds": "3..4"}}, "odds is varied twice"),
        ({"vary": {"odds": "70..79"}}, "None of those values gives a valid pack.*unlucky"),
        ({"games": 50}, "at least 200 games"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(arguments, message):
    with pytest.raises(BackroomError, match=message):
        tuned(**{"vary": {"odds": "1..9"}, "progress": pytest.fail} | arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"options": {"story": True}}, "no winner or loser"),
        ({"target": "even", "players": 3}, "nothing to even out"),
    ],
)
def test_games_with_nothing_to_tune_are_refused_after_the_first_few(arguments, message):
    played = []
    with pytest.raises(BackroomError, match=message):
        tuned({"odds": "1..9"}, progress=played.append, **arguments)
    assert len(played) <= 60


@pytest.mark.slow
def test_the_report_has_the_verdict_and_plots_and_keeps_names_as_text():
    page = tuned({"odds": [20, 55]}, pack=pack(name="<b>Bold</b>"), players=[2, 3]).html()
    assert "The target is reached" in page
    assert page.count("<svg") == 3
    assert "<b>Bold" not in page
