"""Options, packs, tensors and compact actions in OpenSpiel, and copies of its games and states."""

import copy
import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import starter
from backroom.openspiel import wrap
from backroom.openspiel.action_numbers import numbering_of
from backroom.pettingzoo import env
from tests.learning.setups import GAMES, PACKS, generated, legal, with_options
from tests.openspiel.walks import walk

COPIES = [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]


def load(name, **parameters):
    return pyspiel.load_game(f"backroom_{name}", parameters)


def after(game, nodes):
    return [state.clone() for state in islice(walk(game.new_initial_state(), 1), nodes)][-1]


def known(state):
    players = range(state.num_players())
    seen = [(state.observation_tensor(n), state.information_state_string(n)) for n in players]
    return str(state), state.history(), state.legal_actions(), seen


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_runs_in_the_rl_environment(name, compact):
    table, rng = (
        rl_environment.Environment(f"backroom_{name}", players=2, compact=compact),
        Random(1),
    )
    table.seed(1)
    step, size = table.reset(), table.observation_spec()["info_state"][0]
    for _ in range(60):
        player = step.current_player()
        assert len(step.observations["info_state"][player]) == size
        step = table.step([rng.choice(step.observations["legal_actions"][player])])
        if step.last():
            assert step.rewards == table.get_state.returns()
            break


@pytest.mark.parametrize("name", GAMES)
def test_openspiel_and_pettingzoo_give_the_same_numbers(name):
    table, rng = env(name, 2), Random(1)
    table.reset(seed=1)
    state = wrap(table.match, compact=True)
    watcher = observation.make_observation(state.get_game())
    for _ in range(40):
        seen = table.observe(agent := table.agent_selection)
        assert state.current_player() == table.possible_agents.index(agent)
        assert state.legal_actions() == legal(seen["action_mask"])
        assert state.observation_tensor() == seen["observation"].tolist()
        watcher.set_from(state, state.current_player())
        for piece, array in table.pieces(seen["observation"]).items():
            assert np.array_equal(watcher.dict[piece], array)
        state.apply_action(action := rng.choice(state.legal_actions()))
        table.step(action)
        if table.match.result:
            break
        if state.is_chance_node():
            state = wrap(table.match, compact=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["violet", "angels"])
def test_compact_actions_pass_openspiels_own_test(name):
    game = load(name, players=1, compact=True)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@with_options
def test_options_reach_the_match_and_survive_the_games_string(name, players, options):
    game = load(name, players=players, options=options)
    again = pyspiel.load_game(str(game))
    assert again == game
    wanted = backroom.new_match(name, players, options=options).options
    assert again.new_initial_state().position.match.options == wanted


@pytest.mark.slow
@with_options
def test_a_game_with_options_plays_to_its_end(name, players, options):
    state = load(name, players=players, options=options).new_initial_state()
    assert sum(1 for _ in walk(state, 1)) > 10
    assert state.position.match.result


def test_options_keep_the_usual_numbers():
    usual, state = numbering_of("blades").texts, load("blades", options={"edition": "srd"})
    texts = state.new_initial_state().position.numbering.texts
    assert texts[: len(usual)] == usual
    assert "push die" in texts


def test_the_default_games_string_is_as_it_was():
    assert str(pyspiel.load_game("backroom_violet")) == "backroom_violet(players=3)"


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_every_shipped_pack_loads(name, pack):
    state = after(load(name, pack=pack), 30)
    assert state.position.match.pack == backroom.new_match(name, pack=pack).pack


def test_options_that_cannot_work_are_refused():
    with pytest.raises(backroom.SetupError, match="Leave `gm` off"):
        load("blades", options={"gm": True})
    with pytest.raises(backroom.SetupError, match="may never end"):
        wrap(backroom.new_match("angels", options={"bounded": False}))
    with pytest.raises(backroom.SetupError, match="did you mean 'edition'"):
        load("blades", options={"editon": "srd"})
    with pytest.raises(backroom.PackError, match="did you mean 'rain-city'"):
        load("shuffle", pack="rain-cty")


@pytest.mark.parametrize("duplicate", COPIES)
@pytest.mark.parametrize("name", GAMES)
def test_a_game_and_a_state_can_be_copied(name, duplicate):
    game = load(name, players=2, compact=True)
    state = after(game, 25)
    twin, before = duplicate(state), known(state)
    assert duplicate(game) == twin.get_game() == game
    assert known(after(duplicate(game), 25)) == known(twin) == before
    twin.apply_action(twin.legal_actions()[-1])
    assert known(state) == before


def test_a_state_can_be_pickled_halfway_through_a_move():
    states = walk(load("violet", compact=True).new_initial_state(), 1)
    state = next(x for x in states if x.position.turn.chosen)
    assert known(pickle.loads(pickle.dumps(state))) == known(state)
    assert '"chosen":[' in state.observation_string()


def test_a_resampled_state_keeps_its_tensor():
    rng = Random(1)
    for state in islice(walk(load("shuffle", players=3).new_initial_state(), 1), 40, 200, 9):
        for player in range(3) if state.is_player_node() else ():
            world = state.resample_from_infostate(player, rng.random)
            assert world.observation_tensor(player) == state.observation_tensor(player)


@pytest.fixture
def own_file(tmp_path):
    (path := tmp_path / "my cards (v=2, 100%).yaml").write_text(
        starter(find_game("shuffle")), "utf-8"
    )
    return path


def test_a_file_is_found_again_from_another_folder(own_file, monkeypatch):
    monkeypatch.chdir(own_file.parent)
    state = after(game := load("shuffle", pack=own_file.name), 30)
    monkeypatch.chdir(own_file.parents[1])
    _, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert known(twin) == known(state)
    assert twin.position.match.pack == backroom.new_match("shuffle", pack=own_file).pack


@pytest.mark.slow
def test_a_pickle_opens_in_a_new_process_without_the_file(own_file):
    game = load("shuffle", players=2, pack=str(own_file), options={"open_agendas": True})
    state = after(game, 40)
    own_file.unlink()
    program = (
        "import pickle, sys; game, state = pickle.load(sys.stdin.buffer);"
        "m = game.new_initial_state().position.match;"
        "pickle.dump((m.pack.name, m.options.open_agendas, state.child(int(sys.argv[1]))),"
        " sys.stdout.buffer)"
    )
    action = state.legal_actions()[-1]
    command = [sys.executable, "-c", program, str(action)]
    done = subprocess.run(
        command, input=pickle.dumps((game, state)), capture_output=True, check=True
    )
    name, is_open, child = pickle.loads(done.stdout)
    assert (name, is_open) == (state.position.match.pack.name, True)
    assert name != backroom.new_match("shuffle").pack.name
    assert known(child) == known(state.child(action))


@pytest.mark.slow
def test_a_match_of_a_generated_mission_can_be_wrapped_and_serialized():
    match = backroom.new_match("angels", 2, seed=1, options={"preview": True}, pack=generated(1))
    state = wrap(match)
    for _ in islice(walk(state, 1), 20):
        pass
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    game, twin = pyspiel.deserialize_game_and_state(text)
    assert known(twin) == known(state)
    fresh = game.new_initial_state().position.match
    assert (fresh.pack, fresh.options) == (match.pack, match.options)
