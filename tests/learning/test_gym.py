"""The Gymnasium environment for one seat, and a policy as a bot."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import backroom
from backroom import IllegalMove, SetupError
from backroom.lab import simulate
from backroom.pettingzoo import PolicyBot, env, gym_env
from tests.bots.own_bots import Faulty, First
from tests.learning.setups import GAMES, legal, play_seat


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("name", GAMES)
def test_a_game_passes_gymnasiums_checker(name):
    seat = gymnasium.make(f"backroom.pettingzoo:backroom/{name}-v0", players=2).unwrapped
    seat.action_space.seed(1)
    check_env(seat)


@pytest.mark.parametrize(
    ("name", "own"),
    [("violet", "house"), ("violet", "p2"), ("blades", "p2"), ("angels", "p1"), ("shuffle", "p2")],
)
def test_a_seat_plays_to_the_end_among_bots(name, own):
    seat = gym_env(name, 2, seat=own, bots="random" if name == "violet" else "normal", strict=True)
    observation, info = seat.reset(seed=1)
    assert info["action_mask"].tolist() == seat.action_masks().tolist()
    assert not seat.action_masks()[0]
    observation, reward, terminated, truncated, info = play_seat(seat, 1)
    result = seat.match.result
    assert (reward, terminated, truncated) == (result.scores[own], True, False)
    assert info["won"] == (own in result.winners)
    assert observation in seat.observation_space
    assert not seat.action_masks().any()
    with pytest.raises(ResetNeeded):
        seat.step(1)


def test_both_environments_give_a_seat_the_same_numbers():
    seat, table = gym_env("angels", 1), env("angels", 1)
    seat.reset(seed=1), table.reset(seed=1)
    for _ in range(5):  # before any dice are rolled
        action = legal(seat.action_masks())[-1]
        observation, *_, info = seat.step(action)
        table.step(action)
        seen = table.observe("p1")
        assert np.array_equal(observation, seen["observation"])
        assert np.array_equal(info["action_mask"], seen["action_mask"])


def test_a_seed_settles_the_bots_too():
    def story(seed):
        seat = gym_env("shuffle", 3, bots="easy")
        seat.reset(seed=seed)
        play_seat(seat, 1, steps=15)
        return seat.match.save()

    assert story(1) == story(1) != story(2)


def test_max_moves_truncates():
    seat = gym_env("shuffle", 2, max_moves=20)
    seat.reset(seed=1)
    assert play_seat(seat, 1)[1:4] == (0, False, True)
    assert seat.match.moves_made == 20


def test_an_illegal_action_ends_the_episode_below_any_score():
    seat = gym_env("blades", 1)
    seat.reset(seed=1)
    _, reward, terminated, truncated, info = seat.step(5)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert "Action 5 (roll) is not legal" in info["illegal"]
    seat.reset()
    assert seat.action_masks().any()
    with pytest.raises(IllegalMove, match="from 0 to"):
        seat.step(10**6)


def test_with_strict_an_illegal_action_is_refused():
    seat = gym_env("blades", 1, strict=True)
    with pytest.raises(ResetNeeded):
        seat.step(5)
    seat.reset(seed=1)
    with pytest.raises(IllegalMove, match="not legal"):
        seat.step(5)
    assert play_seat(seat, 1)[2]


def test_a_bot_of_ones_own_plays_its_seat_and_is_not_shown_the_learners_hand():
    hands = []

    class Peeker:
        def choose(self, match, own):
            assert own == "p3"
            hands.append((match.state.players["p1"].hand, seat.match.state.players["p1"].hand))
            return match.moves(own)[0]

    seat = gym_env("shuffle", 3, bots={"p3": lambda seed: Peeker()})
    seat.reset(seed=1)
    play_seat(seat, 1, steps=15)
    assert sum(shown != real for shown, real in hands) > len(hands) / 2


@pytest.mark.parametrize("bot", [First, "tests.bots.own_bots:First", backroom.OwnBot(First)])
def test_a_bot_of_ones_own_is_given_in_any_of_its_forms(bot):
    seats = [pickle.loads(pickle.dumps(gym_env("blades", 3, bots=x))) for x in (bot, First())]
    for seat in seats:
        seat.reset(seed=1)
        play_seat(seat, 1, steps=5)
    assert seats[0].match.save() == seats[1].match.save()


def test_a_bot_that_gives_no_move_is_blamed_and_not_the_learner():
    seat = gym_env("violet", 1, seat="house", bots=Faulty("forgets"))
    with pytest.raises(IllegalMove, match="The bot in p1 chose None"):
        seat.reset(seed=1)


@pytest.mark.parametrize("make", [env, gym_env])
def test_a_games_options_are_not_silently_ignored_by_reset(make):
    with pytest.raises(SetupError, match="Give `edition` when you make the environment"):
        make("blades", 1).reset(seed=1, options={"edition": "srd"})


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"seat": "p9"}, "No seat 'p9'"),
        ({"bots": "norml"}, "did you mean 'normal'"),
        ({"bots": {"p1": "easy"}}, "the learner's seat"),
        ({"bots": {"house": "easy"}}, "No seat 'house'"),
        ({"bots": 3}, "or a factory of one, not int"),
        ({"bots": lambda match, seat: None}, "takes a seed and gives an object"),
        ({"bots": "tests.bots.own_bots:Frist"}, "did you mean 'First'"),
    ],
)
def test_a_bad_seating_is_refused_at_once(keywords, message):
    with pytest.raises(SetupError, match=message):
        gym_env("shuffle", **keywords)


def test_a_seat_that_is_never_asked_is_an_error():
    with pytest.raises(SetupError, match="ended before house was asked"):
        gym_env("violet", seat="house", max_moves=1).reset(seed=1)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_made_in_play_has_the_same_future(name, duplicate):
    seat = gym_env(name, 2)
    seat.reset(seed=1)
    play_seat(seat, 1, steps=5)
    twin = duplicate(seat)
    play_seat(twin, 2, steps=10), play_seat(seat, 2, steps=10)
    assert twin.match.save() == seat.match.save()


def test_it_runs_in_a_vector_environment():
    seats = gymnasium.make_vec("backroom/blades-v0", 3, "sync", players=1)
    observations, info = seats.reset(seed=1)
    observations, *_ = seats.step(info["action_mask"].argmax(axis=1))
    assert (
        seats.envs[0].unwrapped.pieces(observations)["characters"].sum((1, 2)).tolist() == [1] * 3
    )


@pytest.mark.parametrize("bounded", [True, False])
@pytest.mark.parametrize("name", GAMES)
def test_a_policy_plays_as_a_bot_from_an_imagined_match(name, bounded):
    rng, shown = np.random.default_rng(1), []

    def policy(observation, mask):
        shown.append(observation)
        return rng.choice(legal(mask))

    bot = PolicyBot(policy, seat_env := gym_env(name, 2))
    match = backroom.new_match(name, 2, seed=1, options={"bounded": bounded})
    while not match.result and match.moves_made < 30:
        seat, asked = match.waiting[-1], len(shown)
        move = bot.choose(match.imagine(seat, 1), seat)
        assert np.array_equal(shown[asked], seat_env._setup.layout.observe(match, seat))
        match.play(seat, move)


def test_a_policy_says_when_it_is_for_another_table():
    bot = PolicyBot(lambda _, mask: mask.argmax(), env("shuffle", 2))
    with pytest.raises(SetupError, match="players=2, not The Big Shuffle with players=3"):
        bot.choose(backroom.new_match("shuffle", 3, seed=1), "p1")
    other = backroom.new_match("shuffle", 2, seed=1, pack="mirage-county")
    with pytest.raises(SetupError, match="another pack"):
        bot.choose(other, other.waiting[0])
    with pytest.raises(SetupError, match="Give an environment"):
        PolicyBot(max, "shuffle")


def last_action(observation, mask):
    return legal(mask)[-1]


def test_a_policy_can_play_the_other_seats():
    seat = gym_env("shuffle", 2, bots=PolicyBot(last_action, env("shuffle", 2)), max_moves=30)
    seat.reset(seed=1)
    play_seat(seat, 1)
    assert seat.match.state.players["p2"].character


@pytest.mark.slow
def test_a_policy_plays_in_the_lab():
    bot = PolicyBot(lambda _, mask: mask.nonzero()[0][-1], gym_env("angels", 1))
    report = simulate("angels", players=1, games=2, seed=1, bots=bot, workers=1)
    assert (report.games, report.unfinished) == (2, 0)
