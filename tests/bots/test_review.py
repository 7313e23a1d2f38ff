"""Looking back over a match: its positions, its review, and playing on from the middle."""

import re
from functools import cache
from itertools import pairwise
from math import exp
from random import Random

import pytest

import backroom
from backroom.bots import review as reviewing
from backroom.bots.rollouts import Rollouts
from backroom.bots.smoothing import Evidence, smoothed
from backroom.bots.win_chance import WIDEST_MARGIN
from backroom.engine import Scout, find_game
from backroom.engine.chance import seed_key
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
    monkeypatch.setattr(reviewing, "_FIRST_GAMES", range(1, 2))
    monkeypatch.setattr(reviewing, "_MOST_GAMES", 1)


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


def test_a_swing_with_no_cause_says_so_and_only_a_result_is_called_a_loss():
    def turns(*kinds):
        curve = (0.8, 0.1), (0.0, 0.15), (0.0, 0.0)
        moments = [reviewing.Moment(n, n, "Time ran out.", *x) for n, x in enumerate(curve)]
        summaries = reviewing._Summaries(story(*kinds), find_game("angels").scout, "p1")
        return [(x.after, x.text) for x in reviewing._turning_points(moments, summaries)]

    assert turns("token", "mission_over") == [(0.001, reviewing.NO_CAUSE)]
    assert turns("down", "mission_over") == [(0.001, "down.")]


def test_smoothed_margins_hold_the_true_chances_and_are_narrower_for_the_neighbours():
    """The network says 50% throughout, and its error drifts as the model has it."""
    rng, held, shared, alone = Random(1), 0, 0, 0
    for _ in range(30):
        errors = [rng.gauss(0, 1.2)]
        while len(errors) < 30:
            errors.append(0.85 * errors[-1] + rng.gauss(0, 1.2) * (1 - 0.85**2) ** 0.5)
        truths = [1 / (1 + exp(-each)) for each in errors]
        series = [Evidence(0.5, sum(rng.random() < x for _ in range(8)), 8, 0.85) for x in truths]
        found = smoothed(series, 1.2**2)
        held += sum(abs(chance - x) <= margin for (chance, margin), x in zip(found, truths))  # noqa: B905
        shared += sum(margin for _, margin in found)
        alone += sum(x[1] for x in smoothed([x._replace(kept=0) for x in series], 1.2**2))
    assert 0.92 < held / 900 < 0.98
    assert shared < 0.85 * alone


def test_play_outs_overrule_the_network_and_find_a_jump_that_it_misses():
    series = [Evidence(0.98, won, 40, 0.85) for won in (4, 4, 4, 36, 36, 36)]
    for (chance, margin), each in zip(smoothed(series, 1.5), series, strict=True):
        assert abs(chance - each.won / 40) < 0.2
        assert margin < 0.15


def won_from(state, games=30):
    rollouts = Rollouts(state, "p1", informed=True)
    worlds = ((rollouts.imagine(state, n), n) for n in range(games))
    return sum(rollouts.play(world, None, n, whole=True).chance for world, n in worlds) / games


def swinging(game):
    """p1 has the best of many rolls and draws until it is far ahead, and from then on the worst."""
    match = backroom.new_match(game, players=2, seed=3)
    scout, bot, lucky, tried = match.game.scout, backroom.new_bot("normal", 1), True, 0

    def to_a_lull(seed):
        world, rng = match.clone(), Random(seed)
        world.key = seed_key(seed)
        while not world.result and (
            world.moves_made == match.moves_made or not scout.lull(world, match)
        ):
            seat = rng.choice(world.waiting)
            level = "normal" if lucky or seed % 2 or game in ("violet", "shuffle") else "random"
            world.play(
                seat,
                bot.choose(world, seat) if level == "normal" else rng.choice(world.moves(seat)),
            )
        return world

    def chance(world):
        if world.result:
            return float("p1" in world.result.winners)
        verdict = scout.verdict(world, "p1")
        return scout.chance(scout.measures(world, "p1"), "p1") if verdict is None else verdict

    while not match.result:
        worlds = [to_a_lull(tried := tried + 1) for _ in range(8)]
        going_on = [x for x in worlds if not x.result] or worlds
        match = (max if lucky else min)(going_on, key=chance)
        lucky = lucky and chance(match) < 0.7
    return match


@pytest.mark.slow
@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_a_review_of_a_swinging_game_finds_real_turning_points(game, monkeypatch):
    monkeypatch.setattr(reviewing, "MOVES", 30_000)
    match = swinging(game)
    review, past = backroom.review(match, "p1"), history(match)
    shown = {each.position for each in review.moments if each.margin <= WIDEST_MARGIN}
    assert len(shown) >= min(7, len(review.moments))
    assert {x for turn in review.turning_points for x in (turn.start, turn.position)} | {0} <= shown
    falls = [x for x in review.turning_points if 0 < x.after < x.before]  # short of the loss itself
    fall = max(falls, key=lambda x: x.before - x.after)
    before, after = (won_from(past.lulls[n]) for n in (fall.start, fall.position))
    assert before - after > 0.1
    assert (fall.before, fall.after) == pytest.approx((before, after), abs=0.3)


def test_forms_undos_typed_dice_and_new_seats_all_replay():
    match = eventful_raid()
    past = history(match)
    assert past.failure is None
    assert [each.state.loot for each in past.positions] == [0, 0, 0, 0, 4, 4, 9, 9]
    assert past.positions[-1].events("p2") == match.events("p2")


def test_a_seat_has_no_chance_before_it_arrives(monkeypatch):
    monkeypatch.setattr(reviewing, "play_out", lambda *_: reviewing.Sample(0.5, 50, 100, 1))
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
        assert len({reviewing.play_out(x, seat, "p1", 0, 1) for x in (then, twin)}) == 1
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
