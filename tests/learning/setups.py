"""Set-ups that reach every part of each game, and ways to play through an environment."""

import json
from random import Random

import numpy as np
import pytest

from backroom.engine import Specification, find_game, pack_names
from tests.games.angels.test_generation import pack_of

GAMES = ("violet", "blades", "angels", "shuffle")
CAREERS = json.dumps(
    {"rogues": [{"name": "Ann (50%), a=b", "traits": ["Witty", "Calm", "Expert"]}]}
)
OPTIONS = [
    ("violet", 1, {"reading": "condensed", "careers": CAREERS}),
    ("violet", 8, {"reading": "example", "bail_dice": "own"}),
    ("blades", 3, {"edition": "srd"}),
    ("blades", 2, {"campaign": True}),
    ("angels", 4, {"mission": 5, "draft": True, "preview": True}),
    ("angels", 2, {"mission": "campaign", "difficulty": "easy"}),
    ("shuffle", 5, {"open_agendas": True, "deal_characters": True, "first": "p2"}),
    ("shuffle", 2, {"above_the_law": False, "single_agenda": True}),
]
PACKS = [(name, pack) for name in GAMES for pack in pack_names(find_game(name))]

with_options = pytest.mark.parametrize(
    ("name", "players", "options"), OPTIONS, ids=[f"{x[0]}-{next(iter(x[2]))}" for x in OPTIONS]
)


def generated(seed, players=2):
    return pack_of(Specification(seed, players, "normal"))


def legal(mask):
    return np.flatnonzero(mask).tolist()


def play(table, seed, steps=10**9):
    """An AEC environment at random. Gives what each agent was last told, if it ended."""
    rng, told = Random(seed), {}
    for agent in table.agent_iter(steps):
        seen, *rest = table.last()
        if rest[1] or rest[2]:
            told[agent] = tuple(rest)
        table.step(None if agent in told else rng.choice(legal(seen["action_mask"])))
    return told


def play_seat(seat, seed, steps=10**9):
    """A Gymnasium environment at random. Gives its last step."""
    rng = Random(seed)
    for _ in range(steps):
        step = seat.step(rng.choice(legal(seat.action_masks())))
        if step[2] or step[3]:
            break
    return step
