import pytest
from msgspec.structs import replace

import backroom
from backroom import IllegalMove, advise
from backroom.bots.reasons import reason
from backroom.bots.win_chance import win_chance
from tests.bots.test_search import GAMES, haggle_goal, last_sale, positions
from tests.engine.toy import play_out, start


def test_the_best_move_comes_first_and_its_margin_holds_the_true_chance():
    # After the bank's tax the sale must be 6 or more: 1, 1 and a die that shows 4 or more.
    advice = advise(last_sale(haggle_goal() - 5), "p1", 1, iterations=1600)
    assert [tip.move.split()[0] for tip in advice.tips] == ["pick"] * 3
    for tip in advice.tips:
        assert abs(tip.chance - 1 / 2) < tip.margin < 0.1
        assert tip.label.startswith("Pick die")


def test_a_few_wins_in_a_row_are_not_given_as_certain():
    tips = advise(last_sale(90), "p1", 1, iterations=24).tips
    assert [(tip.chance, tip.margin > 0.2) for tip in tips] == [(1, False), (1, True), (1, True)]


@pytest.mark.parametrize(("game", "every"), [*zip(GAMES, (300, 50, 50, 70), strict=True)])
def test_advice_is_in_the_players_words_and_tells_nothing_hidden(game, every):
    for match, seat in positions(game, every):
        before, advice = match.save(), advise(match, seat, 1, iterations=12)
        assert advice == advise(match.imagine(seat, 7), seat, 1, iterations=12)
        assert match.save() == before
        reasons = {move: reason(match, seat, move) for move in match.moves(seat)}
        for tip in advice.tips:
            assert tip.label == match.label(seat, tip.move)
            assert 0 <= tip.chance <= 1
            assert tip.margin > 0 or tip.chance in (0, 1)
            assert tip.reason == reasons[tip.move]


def test_a_story_with_no_winners_has_no_chances():
    match = backroom.new_match("blades", 1, 1, {"gm": True})
    [tip] = advise(match, match.waiting[0], 1).tips
    assert (tip.chance, tip.margin) == (None, None)


def test_only_a_seat_that_is_asked_gets_advice():
    with pytest.raises(IllegalMove, match="not your turn"):
        advise(start(), "bank")


def test_the_outlook_of_a_finished_match_is_its_result():
    match = play_out(start())
    assert {win_chance(match, seat) for seat in match.result.winners} == {(1, 0)}


def test_whole_games_correct_a_network_that_is_wrong(monkeypatch):
    match, seat = next(positions("blades", 60))
    scout = match.game.scout
    monkeypatch.setattr(type(scout), "chance", lambda self, measures, seat: 0.02)
    monkeypatch.setattr(scout, "network", replace(scout.network, error=0.5))
    glance, look = (advise(match, seat, 1, iterations=n).tips[0] for n in (12, 160))
    assert glance.chance < 0.1 < 0.3 < look.chance
