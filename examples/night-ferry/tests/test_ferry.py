from night_ferry import game

from backroom import new_match
from backroom.testing import check_game


def test_it_keeps_the_engines_promises():
    check_game(game)


def test_the_tide_on_the_skippers_left_decides_the_crossing():
    for tide, score in ((3, 12), (2, 0)):
        match = new_match(game, players=2, seed=1)
        match.state.crates, match.state.tides = (6, 6), {"p1": 6, "p2": tide}
        match.play("p1", "sail")
        assert match.state.scores["p1"] == score
