"""The PettingZoo environments."""

import copy
import importlib
import pickle
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import backroom
from backroom import IllegalMove, PackError, SetupError
from backroom.engine import find_game
from backroom.engine.packs.loader import starter
from backroom.pettingzoo import env
from tests.engine.toy.game import haggle
from tests.learning.setups import GAMES, PACKS, generated, legal, play, with_options

# The agents keep the seats' names, a mask needs a dict, and a finished agent has no action.
pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:We recommend agents to be named",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


def conforms(*args, cycles=30, **keywords):
    table = env(*args, **keywords)
    for n, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(n)
    api_test(table, num_cycles=cycles)
    seed_test(lambda: env(*args, **keywords), num_cycles=cycles // 3)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_passes_pettingzoos_own_tests(name):
    conforms(name, cycles=60)


@pytest.mark.slow
@with_options
def test_it_passes_them_with_options(name, players, options):
    conforms(name, players, options)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_it_plays_every_shipped_pack(name, pack):
    table = env(name, 2, pack=pack, max_moves=40)
    table.reset(seed=1)
    assert table.match.pack == backroom.new_match(name, pack=pack).pack
    assert set(play(table, 1)) == set(table.possible_agents)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_a_users_own_file(name, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(starter(find_game(name)), "utf-8")
    conforms(name, 2, pack=path)


@pytest.mark.slow
def test_generated_missions_share_their_spaces():
    first, *others = (env("angels", 2, pack=generated(seed)) for seed in (1, 2, 3, 4))
    assert len({x.unwrapped._setup.pack.missions[0].map for x in others}) == 3
    for other in others:
        assert (other.action_names, other.piece_keys) == (first.action_names, first.piece_keys)
    conforms("angels", 2, pack=generated(1))


def test_a_game_with_no_hooks_passes_them():
    conforms(haggle, 3)


def test_a_seed_deals_the_game_that_new_match_does_and_settles_the_next():
    one, other = env("shuffle"), env("shuffle")
    one.reset(seed=7), other.reset(seed=np.int64(7))
    assert one.match.save() == backroom.new_match("shuffle", seed=7).save()
    one.reset(), other.reset()
    assert one.match.save() == other.match.save() != backroom.new_match("shuffle", seed=7).save()


def test_the_reward_is_the_score_and_comes_at_the_end():
    table = env("violet", 2)
    table.reset(seed=1)
    told, result = play(table, 1), table.match.result
    assert len(set(result.scores.values())) > 1
    assert told == {
        seat: (score, True, False, {"won": seat in result.winners})
        for seat, score in result.scores.items()
    }


def test_max_moves_truncates():
    table = env("shuffle", 2, max_moves=5)
    table.reset(seed=1)
    assert play(table, 1) == dict.fromkeys(("p1", "p2"), (0, False, True, {}))
    assert table.match.moves_made == 5


def test_a_game_that_stops_with_no_result_is_truncated(monkeypatch):
    monkeypatch.setattr(find_game("blades"), "move_cap", 3)
    table = env("blades", 1)
    table.reset(seed=1)
    assert play(table, 1) == {"p1": (0, False, True, {"won": False})}


def test_a_shared_question_goes_round_until_the_last_seat_must_answer():
    table = env("blades", 3)
    table.reset(seed=1)
    for agent in ("p1", "p2"):
        assert table.agent_selection == agent
        assert not table.observe("p3")["action_mask"].any()
        table.step(table.action_names.index("(defer)"))
    first, *_ = legal(table.observe("p3")["action_mask"])
    assert table.action_names[first].startswith("be ")
    table.step(first)
    assert (list(table.match.state.sheets), table.agent_selection) == (["p3"], "p1")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (5, r"Action 5 \(roll\) is not legal for p1 now. Its mask allows \d+ \(be "),
        (0, r"Action 0 \(\(defer\)\) is not legal"),
        *((each, "from 0 to") for each in (-1, 10**6, 1.0, None, "roll", np.array([1, 2]))),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, message):
    table = env("blades", 1)
    table.reset(seed=1)
    before = table.match.save()
    with pytest.raises(IllegalMove, match=message):
        table.step(action)
    assert table.match.save() == before
    assert play(table, 1)


def test_pettingzoos_wrapper_makes_an_illegal_action_a_loss():
    table = TerminateIllegalWrapper(env("blades", 1), illegal_reward=-1)
    table.reset(seed=1)
    table.last()
    table.step(5)
    assert table.last()[1:3] == (-1, True)


@pytest.mark.parametrize(
    ("arguments", "keywords", "error", "message"),
    [
        (("blades",), {"options": {"gm": True}}, SetupError, "Leave `gm` off"),
        (("blades",), {"options": {"gm": True, "campaign": True}}, SetupError, "Leave `gm` off"),
        (("angels",), {"options": {"bounded": False}}, SetupError, "may never end"),
        (("shufle",), {}, SetupError, "did you mean 'shuffle'"),
        (("shuffle", 6), {}, SetupError, "takes 2 to 5 players"),
        (("angels",), {"options": {"mision": 2}}, SetupError, "did you mean 'mission'"),
        (("shuffle",), {"pack": "rain-cty"}, PackError, "did you mean 'rain-city'"),
        (("shuffle",), {"render_mode": "ansii"}, SetupError, "did you mean 'ansi'"),
        (("shuffle",), {"max_moves": 0}, SetupError, "from 1"),
    ],
)
def test_a_bad_set_up_is_refused_at_once(arguments, keywords, error, message):
    with pytest.raises(error, match=message):
        env(*arguments, **keywords)


def test_an_unknown_agent_is_named():
    with pytest.raises(SetupError, match="No agent 'player_0'"):
        env("shuffle").action_space("player_0")


def test_it_renders_what_a_spectator_sees(capsys):
    table, printing = (env("shuffle", render_mode=mode) for mode in ("ansi", "human"))
    table.reset(seed=1), printing.reset(seed=1)
    assert table.render() == table.match.game.view_text(table.match.view(None))
    assert capsys.readouterr().out == table.render() + "\n"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_made_in_play_has_the_same_future(duplicate):
    table = env("violet", 2, {"reading": "example"}, "high-water")
    table.reset(seed=1)
    play(table, 1, steps=25)
    twin = duplicate(table)
    assert play(twin, 2) == play(table, 2) != {}
    assert twin.match.save() == table.match.save()


def test_without_pettingzoo_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "backroom.pettingzoo")
    with pytest.raises(ImportError, match='-m pip install "pettingzoo"'):
        importlib.import_module("backroom.pettingzoo")
