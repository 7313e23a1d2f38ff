"""Bots, estimates and the lab in a campaign."""

import pytest

import backroom
from backroom.bots.advice import advise
from backroom.bots.review import review
from backroom.games.blades.bots.scout import LATER_SCORE
from backroom.testing import CHECKS, STYLES, Trial, check_whole_game
from tests.games.blades.campaign.table import Campaign


@pytest.mark.slow
@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize(("players", "style"), [*enumerate(STYLES, 1)][::-1])
def test_a_campaign_ends_sound_however_it_is_played(players, style, gm):
    check_whole_game(Trial("blades", 7 - players, 1, style, {"campaign": True, "gm": gm}))


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
def test_a_campaign_keeps_the_engines_promises(check):
    check(Trial("blades", 2, 3, "random", {"campaign": True}, longest=150))


def test_the_estimate_is_of_the_campaign_and_not_of_one_score():
    table = Campaign().lose().until("turn")
    scout = table.match.game.scout
    measures = scout.measures(table.match, "p1")
    this_score = scout.chance(measures | {"wins needed": 1, "scores after": 0}, "p1")
    assert scout.network.chance(measures) < this_score < 1
    assert scout.chance(measures, "p1") == pytest.approx(this_score * LATER_SCORE)


@pytest.mark.parametrize(("how", "chance"), [("win", 1.0), ("lose", 0.0)])
def test_a_campaign_that_is_decided_has_no_doubt(how, chance):
    table = Campaign()
    getattr(getattr(table, how)(), how)().until("turn")
    assert table.match.game.scout.verdict(table.match, "p1") == chance
    assert advise(table.match, table.match.waiting[0], 0, iterations=2).tips[0].chance == chance


@pytest.mark.slow
def test_hard_plays_it_and_advice_and_the_review_speak_of_the_campaign():
    table = Campaign("Ann", bounded=True).until("job_plan")
    match, bot = table.match, backroom.new_bot("hard", 1, iterations=6)
    advice = advise(match, "p1", 0, iterations=16)
    assert (advice.aim, advice.tips[0].move.split()[0]) == ("winning the campaign", "plan")
    while not match.result:
        match.play("p1", bot.choose(match, "p1"))
    looked = review(match)
    assert (looked.aim, looked.moments[-1].chance) == (advice.aim, bool(match.result.winners))


def record_of(table):
    events = [(each["kind"], each["data"]) for each in table.match.events(None)]
    return table.match.game.census.record(table.match, events)


@pytest.mark.slow
def test_the_lab_counts_where_the_campaign_was_lost_and_every_scores_approaches():
    table = Campaign().lose().engage()
    table.play("give-up")
    table.lose().win().until("over")
    record = record_of(table)
    assert (record.lost_at, record.cast["p2"]) == ("The kennels", {"character": ["Bo"]})
    assert record_of(Campaign().lose().win().win().until("over")).lost_at is None
    match = backroom.new_match("blades")
    options = match.game.options({"edition": None, "campaign": True})
    tram = backroom.new_match("blades", pack="the-last-tram").pack
    assert tram.obstacles[0].approaches[0].name in match.game.census.cards(options, match.pack)
