"""Information states keep secrets and memories, and resampling keeps information states."""

from itertools import islice
from random import Random

import pytest

import backroom
from tests.openspiel.walks import decision, load, walk


def dealt(first_card):
    """Two-player Shuffle at its first turn. Only the first card dealt to player 0 varies."""
    state = load("shuffle", 2).new_initial_state()
    for _ in range(3):  # the first player, and two characters
        state.apply_action(state.legal_actions()[0])
    state.apply_action(first_card)
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[-1])
    return state


def test_a_dealt_card_shows_to_its_holder_alone():
    one, other = dealt(0), dealt(30)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.observation_string(0) != other.observation_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.observation_string(1) == other.observation_string(1)


def test_a_resampled_world_depends_on_no_secret():
    one, other = (dealt(n).resample_from_infostate(1, lambda: 0.5) for n in (0, 30))
    assert str(one) == str(other)
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.serialize() == other.serialize()


def test_resampling_changes_only_what_the_player_does_not_know():
    rng, game = Random(1), load("shuffle", 3)
    decisions = (x for x in walk(game.new_initial_state(), 1) if x.is_player_node())
    for state in islice(decisions, 10, 200, 19):
        for player in range(3):
            world = state.resample_from_infostate(player, rng.random)
            again = world.resample_from_infostate((player + 1) % 3, rng.random)
            assert str(world) != str(state)
            assert world.information_state_string(player) == state.information_state_string(player)
            assert world.observation_string(player) == state.observation_string(player)
            assert world.legal_actions(player) == state.legal_actions(player)
            known = world.information_state_string((player + 1) % 3)
            assert again.information_state_string((player + 1) % 3) == known


def test_a_rival_can_tell_its_resampled_hands_apart():
    state, rng = dealt(0), Random(1)
    worlds = [state.resample_from_infostate(0, rng.random) for _ in range(5)]
    assert len({world.information_state_string(1) for world in worlds}) == 5


def test_a_player_never_chooses_twice_in_one_information_state():
    game = load("shuffle", 2)
    seen = [
        x.information_state_string()
        for x in walk(game.new_initial_state(), 1)
        if x.is_player_node()
    ]
    assert len(set(seen)) == len(seen) > 50


def test_an_information_state_does_not_depend_on_when_it_was_read():
    state = load("shuffle", 2).new_initial_state()
    for each in walk(state, 1):
        each.information_state_string(0)
    twin = state.get_game().new_initial_state()
    for action in state.history():
        twin.apply_action(action)
    assert twin.information_state_string(0) == state.information_state_string(0)


def test_with_perfect_information_others_remember_a_move_that_has_no_event():
    start = load("violet", 2).new_initial_state()
    one, other = (start.child(action) for action in start.legal_actions()[1:3])
    assert one.position.match.events(None) == other.position.match.events(None)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_with_perfect_information_resampling_changes_nothing():
    state = decision("angels", 2, 10)
    world = state.resample_from_infostate(0, lambda: 0.5)
    assert (str(world), world.history()) == (str(state), state.history())


def test_a_deal_cannot_be_resampled_halfway():
    with pytest.raises(backroom.SetupError, match="middle"):
        load("shuffle", 2).new_initial_state().resample_from_infostate(0, lambda: 0.5)
