"""Playing through the adapter is playing the game."""

import pickle
from random import Random

import pytest

import backroom
from backroom.engine.saves.replay import replay
from tests.openspiel.walks import decision, load, step, take, walk


@pytest.mark.parametrize("name", backroom.game_names())
def test_the_engine_plays_the_same_game_from_the_same_moves_and_chance(name):
    state = load(name, 3).new_initial_state()
    for _ in walk(state, seed=2):
        pass
    paused = state.position.match
    *_, ordinary = replay(paused)
    assert ordinary.draws == 0  # every roll and draw came from the adapter's nodes
    assert ordinary.state == paused.state
    assert ordinary.events("p1") == paused.events("p1")
    assert state.returns() == [ordinary.result.scores[seat] for seat in ordinary.seats]


def test_a_game_stops_at_its_cap(monkeypatch):
    state = load("blades", 1).new_initial_state()
    monkeypatch.setattr(state.position.match.game, "move_cap", 3)
    assert sum(each.is_player_node() for each in walk(state, seed=1)) == 3
    assert state.returns() == [0]


def test_dice_are_rolled_one_at_a_time():
    state = next(x for x in walk(load("violet", 1).new_initial_state(), 3) if x.is_chance_node())
    faces = [n % 6 + 1 for n in range(state.position.match.chance.dice)]
    assert len(faces) > 1
    for face in faces:
        assert state.chance_outcomes() == [(n, 1 / 6) for n in range(6)]
        take(state, f"face {face}")
    assert state.position.match.events(None)[-1]["data"]["faces"] == faces


def test_a_shared_question_goes_round_until_the_last_seat_must_answer():
    state = load("blades", 3).new_initial_state()
    for player in (0, 1):
        assert state.current_player() == player
        take(state, "(defer)")
    assert state.current_player() == 2
    with pytest.raises(backroom.IllegalMove):
        state.apply_action(0)
    state.apply_action(state.legal_actions()[0])
    assert list(state.position.match.state.sheets) == ["p3"]
    assert state.current_player() == 0


@pytest.mark.parametrize("name", ["shuffle", "blades"])
def test_an_illegal_action_changes_nothing(name):
    state = load(name, 2).new_initial_state()
    before = str(state)
    with pytest.raises(backroom.IllegalMove):
        state.apply_action(2)
    assert (str(state), state.history()) == (before, [])


def test_a_clone_is_independent():
    state = decision("shuffle", 2, 20)
    before = str(state), state.information_state_string()
    for twin in walk(state.clone(), seed=1):
        twin.information_state_string(0)
    assert (str(state), state.information_state_string()) == before


@pytest.mark.parametrize("name", ["shuffle", "violet"])
def test_a_resampled_state_survives_pickling(name):
    rng = Random(1)
    state = decision(name, 2, 8).resample_from_infostate(1, rng.random)
    for _ in range(6):
        step(state, rng)
    twin = pickle.loads(pickle.dumps(state))
    assert str(twin) == str(state)
    for player in range(state.num_players()):
        assert twin.information_state_string(player) == state.information_state_string(player)
