"""The odds, against a count of every case."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from backroom.engine.packs.names import as_key
from backroom.games.shuffle import odds
from tests.games.shuffle.table import CHANGES, DULL_DEAL, Table, does, trick

DECK = [card for card in CHANGES for _ in range(card.copies)]


@pytest.mark.parametrize(("needed", "enough"), [(-1, 7), (0, 6), (1, 4), (2, 3), (3, 1), (4, 0)])
def test_the_reveal(needed, enough):
    """The deck is −1, 0, 0, 1, 2, 2, 3 and a Big Shuffle."""
    assert odds.reveal(DECK, needed) == {
        "enough": Fraction(enough, 8),
        "short": Fraction(7 - enough, 8),
        "shuffle": Fraction(1, 8),
    }


def test_a_missing_card_counts_nothing():
    assert (odds.reveal([], 0)["enough"], odds.reveal([], 1)["short"]) == (1, 1)


def every_total(pool, bonuses):
    """For each deal of one card to each of these bonuses, the strength of its goons."""
    return [
        sum(max(0, x + bonus) for x, bonus in zip(deal, bonuses, strict=True) if x is not None)
        for deal in permutations(pool, len(bonuses))
    ]


@pytest.mark.parametrize("pool", [[], [None] * 2, [None, None, 0, 1, 1, 2, 3], [1, 1, 1, 4]])
@pytest.mark.parametrize("bonuses", [[0] * 7, [1, 0, 0, 1, 0], [-2, 1, 0, -2, 3]])
def test_goons_in_unseen_hands(pool, bonuses):
    for cards in range(min(len(pool), len(bonuses)) + 1):
        totals = every_total(pool, bonuses[:cards])
        for needed in range(-1, 14):
            counted = Fraction(sum(total >= needed for total in totals), len(totals))
            assert odds.goons_hold(pool, Counter(bonuses[:cards]), needed) == counted


@pytest.mark.parametrize("direction", ["up", "down"])
def test_the_views_odds_are_what_comes_of_playing_out_every_card(direction):
    def table():
        return Table(
            "thug thug",
            who="/ widow cook /",
            loot={"p1": "knuckles"},
            patrols={"who": "roadblock"},
            texts={"ada": {"influence": 1}},
        )

    move, won = f"attempt who midtown {direction}", Counter()
    for card in DECK:
        for name, goons in (("success", ["pass"]), ("with_goons", ["goon thug for"] * 2)):
            trial = table()
            if card.shuffles:
                trial.play(move, draws=f"shuffle {DULL_DEAL}")
            else:
                trial.play(move, *goons, draws=as_key(card.name))
                won[name] += trial.tally[1]
    shown = table().match.view("p1")["prospects"][move]["odds"]
    assert (shown["success"], shown["with_goons"]) == (won["success"] / 8, won["with_goons"] / 8)
    assert shown["shuffle"] == 1 / 8


def test_the_odds_leave_out_the_scene_change_cards_already_turned():
    table = Table("trick", cards=[trick(does("extra_attempt", 2))], who="/ widow cook /")
    table.play("play trick")
    table.attempt("who midtown up", "two")
    assert table.match.view("p1")["prospects"]["attempt who midtown up"]["odds"]["success"] == 2 / 7


def test_the_chance_that_rivals_hold_enough_goons_uses_what_the_seat_has_seen():
    cards = [trick(does("see_hand"), does("extra_attempt"))]
    table = Table("trick bruiser", "thug", "dud dud", cards=cards, deck="thug bruiser sarge safe")
    table.play("play trick p2", "attempt who midtown up", draws="three")
    hands = list(combinations([0, 0, 1, 2, 3, 0], 2))  # Cy's two, from those and the deck
    counted = sum(1 + sum(hand) >= 2 for hand in hands) / len(hands)  # with Bo's Thug
    goons = table.match.view("p1")["attempt"]["goons"]
    assert (goons["swing"], goons["could_turn"]) == (2, pytest.approx(counted))


@pytest.mark.parametrize(("bo", "cy"), [(1, 0), (0, 2), (-1, 1), (2, -2), (1, 1)])
@pytest.mark.parametrize("peeking", [False, True])
def test_that_chance_counts_what_a_rivals_own_cards_add_to_their_goons(bo, cy, peeking):
    table = Table(
        "trick",
        "thug",
        "dud dud",
        cards=[trick(does("see_hand"), does("extra_attempt"))],
        deck="thug bruiser sarge safe",
        texts={"ada": {"influence": 2, "goons": 3}, "bo": {"goons": bo}, "cy": {"goons": cy}},
    )
    table.play(*["play trick p2"] * peeking, "attempt who midtown up", draws="three")
    unseen = [None, None, None, 1, 2, 3]
    if peeking:
        totals = [max(0, 1 + bo) + x for x in every_total(unseen, [cy, cy])]
    else:
        totals = every_total([*unseen, 1], [bo, cy, cy])
    counted = sum(total >= 4 for total in totals) / len(totals)
    goons = table.match.view("p1")["attempt"]["goons"]
    assert (goons["swing"], goons["could_turn"]) == (4, pytest.approx(counted))
