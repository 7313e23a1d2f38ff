"""Bots play the shipped campaign through, and what they earn or suffer survives a save."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from backroom import load_match, new_bot, new_match
from backroom.engine import load_pack
from backroom.engine.packs.names import as_key
from backroom.games.angels import game
from backroom.games.angels.rules.aftermath import Onward, Regroup
from backroom.games.angels.rules.muster import Muster
from backroom.testing import CHECKS, Trial, check_whole_game

HEROES = list(load_pack(game, None).hero)


def play_until(match, kinds, level="normal", seed=0):
    """Always at least one move, and then to a step of those kinds or to the end."""
    bot, rng = new_bot(level, seed), Random(seed)
    while True:
        seat = rng.choice(match.waiting)
        match.play(seat, bot.choose(match, seat))
        if match.result or isinstance(match.step, kinds):
            return match


def leave_the_muster(match):
    while isinstance(match.step, Muster):
        play_until(match, object)


@cache
def played(players):
    """The finished match, and the state as each attempt began. Every break is a save and a load."""
    match = new_match("angels", players, players, {"mission": "campaign", "bounded": False})
    starts = []
    for attempt in range(30):
        leave_the_muster(play_until(match, Muster))
        starts.append(match.state.copy())
        if play_until(match, Onward | Regroup, seed=attempt).result:
            return match, starts
        loaded = load_match(match.save())
        assert loaded.state == match.state
        match = loaded
    raise AssertionError("The campaign was not won.")


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bots_win_the_campaign_across_saves(players):
    match, _ = played(players)
    assert match.result.winners == list(match.seats)
    assert [number for number, won in match.state.results if won] in (
        [0, 1, 2, 3, 4, 6],
        [0, 1, 2, 3, 5, 6],
    )
    assert match.broken() == []


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_what_is_earned_carries_over(players):
    match, starts = played(players)
    for state in starts:
        story, heroes = state.story, state.heroes.values()
        won = sum(success for _, success in state.results)
        begun = state.story_before  # the fourth mission opens with a decision
        assert story.won == len(story.flags) == won
        assert story.flags == match.state.story.flags[:won]
        assert len(begun.marks) == won + (0, 1, 2, 2, 3, 3)[won] * len(heroes)
        assert len(begun.companions + begun.shared) == (0, 3, 5, 5, 6, 7)[won]
        assert set(story.companions) <= {key for hero in heroes for key in hero.cards}
        failures = sum(not success for _, success in state.results)
        assert sum(len(x.scars) for x in heroes) == min(failures, 5 * len(heroes))
        for hero in heroes:
            assert hero.tokens == tuple(sorted(x for key, x in begun.marks if key == hero.key))
            assert len(hero.tokens) >= (0, 1, 2, 2, 3, 3)[won]
            assert not set(map(as_key, match.pack.hero[hero.key].locked[won:])) & set(hero.cards)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_ending_tells_of_the_teams_own_decisions(players):
    match, _ = played(players)
    told = {event["text"] for event in match.events(None)}
    for scene in match.pack.missions[2].aftermath.won + match.pack.missions[-1].aftermath.won:
        fits = not scene.when or as_key(scene.when) in match.state.story.flags
        assert (scene.cutscene[0] in told) == fits


@pytest.mark.slow
def test_no_pair_of_heroes_stalls_and_both_branches_are_played():
    fifth = []
    for seed, pair in enumerate(combinations(HEROES, 2)):
        match = new_match("angels", 2, seed, {"mission": "campaign", "bounded": False})
        for seat, hero in zip(match.seats, pair, strict=True):
            match.play(seat, f"hero {hero}")
        while not play_until(match, Onward | Regroup, seed=match.moves_made).result:
            results = match.state.results
            assert results.count((match.state.mission, False)) < 8, pair
        assert match.result.winners
        fifth.append((4, True) in match.state.results)
    assert 0.25 <= sum(fifth) / len(fifth) <= 0.75


def test_a_failed_mission_is_repeated_with_a_scar_after_a_reload():
    match = new_match("angels", 2, 1, {"mission": "campaign", "bounded": False})
    match = load_match(play_until(match, Regroup, "random").save())
    state = play_until(match, Muster).state
    assert (state.results, state.mission, state.stage) == (((0, False),), 0, 0)
    assert sorted(len(hero.scars) for hero in state.heroes.values()) == [0, 1]


@pytest.mark.parametrize("check", CHECKS)
def test_a_skilled_campaign_keeps_the_engines_promises(check):
    check(Trial("angels", 2, 3, "skilled", {"mission": "campaign"}, longest=90))


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 4])
def test_a_skilled_campaign_stays_sound_to_its_end(players):
    trial = Trial("angels", players, 5, "skilled", {"mission": "campaign"})
    check_whole_game(trial)
