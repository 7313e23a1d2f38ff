"""Looking back over a match: its positions, its review, and playing on from the middle."""

import re
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import backroom
from backroom.bots import review as reviewing
from backroom.bots.win_chance import WIDEST_MARGIN, narrowed
from backroom.engine import Scout, find_game
from backroom.engine.log import Mark
from backroom.engine.saves.history import ReplayError, branch, history
from tests.tables.raid import game as raid


def played_out(match, seed=1):
    bot, rng = backroom.new_bot("normal", seed), Random(seed)
    while not match.result:
        seat = rng.choice(match.waiting)
        match.play(seat, bot.choose(match, seat))
    return match


@cache
def finished(game):
    return played_out(backroom.new_match(game, players=2, seed=3))


def eventful_raid():
    """With a form, a correction, an undo, typed dice and a late arrival."""
    match = backroom.new_match(raid.raid, 1, 5, {"guard": False}, "endless")
    match.submit("p1", "say", {"text": "Here goes."})
    before = match.clone()
    match.play("p1", "dig")
    match = match.rewound(before)
    match.note("Undo: Ann took back a move.")
    match.submit("p1", "real_dice", {"on": True})
    match.play("p1", "dig")
    match.submit("p1", "dice", {"faces": "4"})
    match.play(match.add_seat(), "step")
    match.submit("p2", "fix", {"loot": 9})
    match.play("p2", "leave")
    return backroom.load_match(match.save(), raid.raid)


def story(*kinds, **data):
    return [{"n": n, "kind": x, "text": f"{x}.", "data": data} for n, x in enumerate(kinds, 1)]


@pytest.fixture
def few_lines(monkeypatch):
    monkeypatch.setattr(reviewing, "ROLLOUTS", 1)
    monkeypatch.setattr(reviewing, "NARROWING_MOVES", 0)
    monkeypatch.setattr(reviewing, "FEWEST_NARROWED", 0)


@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
@pytest.mark.usefixtures("few_lines")
def test_a_review_follows_the_chance_to_the_result(game):
    match = finished(game)
    review = backroom.review(match, "p1")
    positions, (*during, end) = history(match).positions, review.moments
    assert (during[0].position, end.position) == (0, review.last)
    assert (end.chance, end.margin) == ("p1" in match.result.winners, 0)
    assert end.text == match.result.summary
    assert len({each.chance for each in during}) > 3
    for before, moment in pairwise(during):
        assert moment.events == positions[moment.position].log.mark.events > before.events
        news = match.events("p1")[before.events : moment.events]
        assert any(re.split(r"[.!] ", event["text"])[0][:40] in moment.text for event in news)


@pytest.mark.usefixtures("few_lines")
def test_a_review_is_the_same_after_a_save():
    match = finished("shuffle")
    again = backroom.load_match(match.save(seed=False))
    assert backroom.review(match) == backroom.review(again)


@pytest.mark.usefixtures("few_lines")
def test_a_long_game_is_sampled_more_thinly(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_MOMENTS", 4)
    review = backroom.review(finished("shuffle"), "p1")
    assert (len(review.moments), review.moments[-1].position) == (4, review.last)


@pytest.mark.parametrize(
    ("curve", "turns"),
    [
        ([(0.5, 0.02), (0.5, 0.02), (0.8, 0.02), (0.8, 0.02)], [(1, 2)]),
        ([(0.5, 0.2), (0.75, 0.2), (0.5, 0.2)], []),  # all within the noise
        ([(0.1, 0.25), (0.9, 0.05)], []),  # from a figure too rough to show
        ([(0.5, 0.0), (0.55, 0.0), (0.5, 0.0)], []),  # sure, but too small to matter
        ([(0.5, 0.1), (0.6, 0.1), (0.7, 0.1)], [(0, 2)]),  # a slide
        ([(0.5, 0.02), (1.0, 0.0), (0.4, 0.02)], [(0, 1)]),  # a mission is won, and another begins
    ],
)
def test_a_turning_point_is_a_change_beyond_the_noise(curve, turns):
    moments = [reviewing.Moment(n, n, "Won.", *point) for n, point in enumerate(curve)]
    found = reviewing._turning_points(moments, reviewing._Summaries(story(*"abcd"), Scout(), "p1"))
    assert [(each.start, each.position) for each in found] == turns


@pytest.mark.parametrize(
    ("game", "seat", "kinds", "rise", "fall"),
    [
        (
            "angels",
            "p1",
            "move token token removed token wound enemy_attack",
            "removed.",
            "wound.",
        ),
        ("angels", "p1", "turn concentrate enemy_attack wound", "", "concentrate. wound."),
        ("angels", "p1", "turn token token enemy_attack", "", ""),
        ("violet", "p1", "roll crime objective_done killed roll", "objective_done.", "killed."),
        ("violet", "house", "roll crime objective_done killed roll", "killed.", "objective_done."),
        ("blades", "p1", "attempt stress effect trauma left backup", "left.", "trauma."),
        ("shuffle", "p1", "draw attempt reveal scene_moved pass", "scene_moved.", "scene_moved."),
    ],
)
def test_a_swing_is_captioned_with_its_cause(game, seat, kinds, rise, fall):
    rules, events = find_game(game), story(*kinds.split(), overcome=True)
    assert set(kinds.split()) <= rules.lines.keys()
    summaries = reviewing._Summaries(events, rules.scout, seat)
    assert [summaries.causes(0, len(events), rising=x) for x in (True, False)] == [rise, fall]


def test_a_swing_with_no_cause_is_left_out_and_only_a_result_is_called_a_loss():
    def turns(*kinds):
        curve = (0.8, 0.1), (0.0, 0.15), (0.0, 0.0)
        moments = [reviewing.Moment(n, n, "Time ran out.", *x) for n, x in enumerate(curve)]
        summaries = reviewing._Summaries(story(*kinds), find_game("angels").scout, "p1")
        return [(x.after, x.text) for x in reviewing._turning_points(moments, summaries)]

    assert turns("token", "mission_over") == [(0, "Time ran out.")]
    assert turns("down", "mission_over") == [(0.001, "down.")]


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5, 0.9])
def test_a_narrowed_margin_is_fit_to_show_and_holds_the_true_chance(chance):
    """From a first estimate that is wrong, and says so by its margin."""
    rng, held = Random(1), 0
    for _ in range(400):
        outcomes = (rng.random() < chance for _ in range(reviewing._MOST_GAMES))
        found, margin = narrowed(0.5, 0.55, outcomes)
        assert margin <= WIDEST_MARGIN
        held += abs(found - chance) <= margin
    assert held / 400 > 0.92


@pytest.mark.slow
@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_a_review_has_enough_figures_that_are_fit_to_show(game):
    review = backroom.review(finished(game), "p1")
    shown = {each.position for each in review.moments if each.margin <= WIDEST_MARGIN}
    assert len(shown) >= min(7, len(review.moments))
    assert {x for turn in review.turning_points for x in (turn.start, turn.position)} | {0} <= shown


def test_forms_undos_typed_dice_and_new_seats_all_replay():
    match = eventful_raid()
    past = history(match)
    assert past.failure is None
    assert [each.state.loot for each in past.positions] == [0, 0, 0, 0, 4, 4, 9, 9]
    assert past.positions[-1].events("p2") == match.events("p2")


def test_a_seat_has_no_chance_before_it_arrives(monkeypatch):
    monkeypatch.setattr(reviewing, "win_chance", lambda *_: (0.5, 0.1))
    chances = [each.chance for each in backroom.review(eventful_raid(), "p2").moments]
    assert chances == [None] * 5 + [0.5, 0.5, 0]


def test_only_a_finished_match_and_a_real_seat_are_reviewed():
    with pytest.raises(backroom.IllegalMove, match="once it is over"):
        backroom.review(backroom.new_match("blades"))
    with pytest.raises(backroom.SetupError, match="No seat 'p9'"):
        backroom.review(finished("blades"), "p9")


@pytest.mark.parametrize(
    ("where", "name", "rule", "step"),
    [
        (raid.Plan, "moves", lambda *_: [raid.move("dig")], 4),  # a move is no longer legal
        (raid.Dig, "resolve", lambda _, m, __: m.tell("dig", face=0), 3),  # an event differs
        (raid, "finish", lambda m: m.finish(raid.Result(["p1"], {}, "")), 7),  # so do the winners
    ],
)
def test_a_changed_rule_gives_a_clear_error(monkeypatch, where, name, rule, step):
    match = eventful_raid()
    monkeypatch.setattr(where, name, rule)
    with pytest.raises(ReplayError, match=f"does not replay beyond step {step} under today’s"):
        backroom.review(match)


@pytest.mark.parametrize("seat", ["p1", None])
def test_a_branch_and_an_estimate_hold_nothing_that_the_seat_did_not_know(seat):
    differed = 0
    for then in history(finished("shuffle")).positions[:-1:7]:
        twin = then.imagine(seat, 99)
        differed += twin.view("p2") != then.view("p2")
        one, other = (branch(each, seat, "Again.", seed=1) for each in (then, twin))
        assert (one.log.page_since(Mark()), one.state) == (
            other.log.page_since(Mark()),
            other.state,
        )
        assert (one.view(seat), one.broken()) == (then.view(seat), [])
        assert one.events("p2") == one.events(None)
        assert reviewing.estimate(then, seat, "p1", 2) == reviewing.estimate(twin, seat, "p1", 2)
    assert differed > 3


@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_a_branch_replays_from_where_it_began(game):
    past = history(finished(game))
    start = branch(past.positions[past.last - 10], "p1", "Again.", seed=2)
    match = backroom.load_match(played_out(start.clone()).save())
    again = history(match)
    assert again.failure is None
    assert again.positions[0].events("p1") == start.events("p1")
    assert again.positions[0].view("p1") == start.view("p1")
    assert again.positions[-1].view("p2") == match.view("p2")
