"""The shipped set's balance, on samples that are small enough for a test."""

from collections import Counter

import pytest

from backroom import new_bot, new_match
from benchmarks.shuffle_clicks import play

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("players", [4, 5])
def test_few_games_at_a_large_table_are_over_by_round_two(players):
    games, early, bot = 400, 0, new_bot("normal", 1)
    for seed in range(games):
        m = new_match("shuffle", players, seed)
        while m.waiting and m.state.turn <= 2 * players:
            m.play(m.waiting[0], bot.choose(m, m.waiting[0]))
        early += m.state.turn <= 2 * players
    assert early / games < 0.03


def test_no_character_is_far_ahead_or_behind_with_two_players():
    """Each plays about 130 games, which is good to 9 points. The benchmark has the close figure."""
    played, won, bot = Counter(), Counter(), new_bot("normal", 1)
    for seed in range(450):
        m = play(2, seed, bot.choose)
        played.update(each.character for each in m.state.players.values())
        won.update(m.state.players[seat].character for seat in m.result.winners)
    assert len(played) == 7
    assert all(0.38 < won[key] / played[key] < 0.62 for key in played), (won, played)
