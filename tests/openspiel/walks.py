"""Random play through OpenSpiel's interface."""

from random import Random

import pyspiel

import backroom.openspiel  # noqa: F401


def load(name, players):
    return pyspiel.load_game(f"backroom_{name}", {"players": players})


def step(state, rng):
    if state.is_chance_node():
        actions, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(actions, chances)[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def walk(state, seed):
    """The same state, at each node up to the last."""
    rng = Random(seed)
    while not state.is_terminal():
        yield state
        step(state, rng)


def decision(name, players, number, seed=1):
    """A state at that decision of a random game, counted from 0."""
    asked = (x for x in walk(load(name, players).new_initial_state(), seed) if x.is_player_node())
    return next(state for n, state in enumerate(asked) if n == number)


def take(state, text):
    state.apply_action(state.string_to_action(text))
