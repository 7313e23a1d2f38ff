from random import Random

import pytest
from msgspec.structs import replace

import backroom
from backroom import IllegalMove, advise
from backroom.bots.reasons import reason
from backroom.bots.win_chance import Z_95, pooled
from backroom.engine.hooks.scout import Network
from backroom.games.blades.state import GOAL
from tests.bots.test_search import GAMES, haggle_goal, last_sale, positions
from tests.engine.toy import start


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


@pytest.mark.parametrize(
    ("game", "aim"),
    [("angels", "getting through this stage"), ("blades", "getting past this obstacle")],
)
def test_a_milestone_is_hopeless_or_sure_when_the_goal_in_view_is(game, aim):
    match, seat = next(positions(game, 8))
    near, far = match.clone(), match.clone()
    if game == "angels":
        near.state.enemies, far.state.turns = {}, 1
        for enemy in far.state.enemies.values():
            enemy.health = 99
    else:
        for each, left in ((near, 1), (far, 999)):
            goal = each.state.clocks[GOAL]
            each.state.clocks[GOAL] = replace(goal, segments=goal.ticks + left)
    sure, hopeless = (advise(each, seat, 1, iterations=36).milestone for each in (near, far))
    assert sure.aim == hopeless.aim == aim
    assert hopeless.chance < 0.1 < 0.9 < sure.chance


def test_waves_that_are_yet_to_be_shown_leave_no_milestone():
    match = backroom.new_match("angels", 1, 1, {"mission": "2"})
    while not match.state.map:
        match.play("p1", match.moves("p1")[0])
    scout, match.state.stage = match.game.scout, 1  # hold the transmitter, against one trigger
    assert not scout.milestone(match)
    match.state.fired = (0,)
    assert scout.milestone(match)


def test_a_game_with_no_script_has_no_milestone():
    assert advise(*next(positions("shuffle", 8)), 1, iterations=6).milestone is None


def test_a_story_with_no_winners_has_no_chances():
    match = backroom.new_match("blades", 1, 1, {"gm": True})
    [tip] = advise(match, match.waiting[0], 1).tips
    assert (tip.chance, tip.margin) == (None, None)


def test_only_a_seat_that_is_asked_gets_advice():
    with pytest.raises(IllegalMove, match="not your turn"):
        advise(start(), "bank")


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5, 0.9])
def test_a_margin_holds_the_true_chance_though_the_network_is_wrong(chance):
    rng, network, held = Random(1), Network({}, [], [], error=0.3), 0
    for _ in range(400):
        found, variance = pooled(network, 0.5, [rng.random() < chance for _ in range(40)])
        assert Z_95 * variance**0.5 < 0.15
        held += abs(found - chance) <= Z_95 * variance**0.5
    assert held / 400 > 0.92


def test_no_number_of_play_outs_narrows_the_doubt_about_a_script():
    network = Network({}, [], [], error=0.2, script_error=0.04)
    chance, variance = pooled(network, 0.5, [0.4, 0.6] * 5_000)
    assert (chance, variance**0.5) == pytest.approx((0.5, 0.1), abs=0.001)


def test_whole_games_correct_a_network_that_is_wrong(monkeypatch):
    match, seat = next(positions("shuffle", 30))
    scout = match.game.scout
    monkeypatch.setattr(type(scout), "chance", lambda self, measures, seat: 0.98)
    monkeypatch.setattr(scout, "network", replace(scout.network, error=0.5))
    glance, look = (advise(match, seat, 1, iterations=n).tips[0] for n in (4, 100))
    assert look.chance < 0.7 < 0.9 < glance.chance
