"""How the bots play. The win rates in the docs come from longer runs of `backroom simulate`."""

from collections import Counter
from random import Random

import pytest

import backroom


def heist(seed, crew, house):
    """Plays a game, giving the match, the seat and its move before each is made."""
    match, rng = backroom.new_match("violet", players=3, seed=seed), Random(seed)
    bots = {
        seat: backroom.new_bot(house if seat == "house" else crew, seed) for seat in match.seats
    }
    while match.result is None:
        seat = rng.choice(match.waiting)
        move = bots[seat].choose(match, seat)
        yield match, seat, move
        match.play(seat, move)


def crew_wins(crew, house, games=40):
    ends = [list(heist(seed, crew, house))[-1][0].result for seed in range(games)]
    return sum("p1" in end.winners for end in ends)


def test_the_easy_house_destroys_a_crime_in_most_turns_in_which_it_can():
    could, did = set(), set()
    for seed in range(3):
        turns = 0
        for match, seat, move in heist(seed, "normal", "easy"):
            turns += move.verb == "act"
            if seat == "house" and any(each.verb == "destroy" for each in match.moves(seat)):
                could.add((seed, turns))
                if move.verb == "destroy":
                    did.add((seed, turns))
    assert len(could) > 30
    assert len(did) > 0.9 * len(could)


def test_the_normal_house_fixes_more_dice_and_alone_kills():
    easy, normal = (
        Counter(move.verb for seed in range(3) for _, _, move in heist(seed, "easy", house))
        for house in ("easy", "normal")
    )
    assert easy["kill"] == 0
    assert normal["fix"] > easy["fix"]
    assert normal["kill"] > 0


@pytest.mark.slow
def test_skill_tells_on_both_sides():
    against_easy = crew_wins("normal", "easy")
    assert against_easy >= 20
    assert against_easy > crew_wins("normal", "normal") >= 4
    assert crew_wins("random", "easy") == 0


@pytest.mark.parametrize("crew", ["easy", "normal"])
def test_a_crew_of_bots_gets_past_the_opening(crew):
    match = list(heist(1, crew, "easy"))[-1][0]
    assert len([event for event in match.events(None) if event["kind"] == "phase"]) > 3
