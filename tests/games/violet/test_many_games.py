"""Many whole games, with every invariant checked after every move.

The long run: `BACKROOM_GAMES=10000 pytest tests/games/violet/test_many_games.py`.
"""

import os
from random import Random

import pytest

import backroom
from backroom.games.violet.traits import CHARACTER_TRAITS

GAMES = int(os.environ.get("BACKROOM_GAMES", "48"))
READINGS = ("main", "example", "condensed")
SLIPS = 0.2


def play(seed):
    """Even games are random. In odd ones `normal` bots make one move in five at random."""
    rng, bot = Random(seed), backroom.new_bot("normal", seed)
    players, reading = 1 + seed // 2 % 8, READINGS[seed % 3]
    match = backroom.new_match("violet", players, seed, {"reading": reading})
    while match.result is None:
        seat = rng.choice(match.waiting)
        if seed % 2 and rng.random() >= SLIPS:
            match.play(seat, bot.choose(match, seat))
        else:  # most games that may `bail` at random do so in their first phase
            moves = match.moves(seat)
            keen = [each for each in moves if each != "bail" or seed % 10 == 0]
            match.play(seat, rng.choice(keen or moves))
        assert match.broken() == [], f"game {seed}, move {match.moves_made}"
    assert match.result.finished, f"game {seed}"
    return match


@pytest.mark.slow
def test_games_end_sound_and_together_reach_every_phase_and_fire_every_trait():
    phases, traits = set(), set()
    for seed in range(GAMES):
        match = play(seed)
        for event in match.events(None):
            if event["kind"] == "phase":
                phases.add(event["data"]["name"])
            elif event["kind"] == "flash":
                traits.add(event["data"]["trait"])
    pack = match.pack
    assert phases == {each.name for each in (*pack.phases, pack.bail, pack.failed_bail)}
    assert traits == {*CHARACTER_TRAITS, *(each.name for each in pack.traits)}
    assert len(traits) == 35
