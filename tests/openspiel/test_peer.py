"""OpenSpiel's ISMCTS, as the benchmark seats it."""

from random import Random

import pytest

import backroom
from backroom.openspiel import wrap
from benchmarks.ismcts_peer import IsmctsBot, QuickRandom, QuickRollouts


@pytest.fixture
def match():
    """At a choice among several moves, once the cards have been dealt."""
    match, bot = backroom.new_match("shuffle", 2, seed=1), backroom.new_bot("random", 1)
    while match.moves_made < 6 or len(match.moves(match.waiting[0])) < 3:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match


def test_with_no_time_it_tries_every_move_once_and_ignores_secrets(match):
    seat, before, bot = match.waiting[0], match.save(), IsmctsBot(1)
    chosen = bot.choose(match, seat, 0)
    assert chosen in match.moves(seat)
    assert bot.simulations == len(match.moves(seat)) + 1
    assert match.save() == before
    assert IsmctsBot(1).choose(match.imagine(seat, 5), seat, 0) == chosen


def test_it_searches_until_its_time_is_up(match, monkeypatch):
    ticks = iter(range(100))
    monkeypatch.setattr("benchmarks.ismcts_peer.process_time", lambda: next(ticks))
    bot = IsmctsBot(1)
    bot.choose(match, match.waiting[0], 6)
    assert bot.simulations == len(match.moves(match.waiting[0])) + 1 + 5
    assert bot.cpu_seconds == 7


def test_rollouts_from_one_state_end_differently_and_leave_it_alone(match):
    state, rollouts = wrap(match), QuickRollouts(QuickRandom(Random(1)))
    before = str(state)
    first = list(rollouts.evaluate(state))
    assert any(list(rollouts.evaluate(state)) != first for _ in range(40))
    assert str(state) == before
