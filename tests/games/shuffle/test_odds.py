"""The odds, against a count of every case."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from backroom.games.shuffle import odds
from backroom.games.shuffle.cards import Effect, as_key
from tests.games.shuffle.table import CHANGES, DULL_DEAL, Table, trick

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


@pytest.mark.parametrize("pool", [[], [0, 0], [0, 0, 0, 1, 1, 2, 2, 3], [1, 1, 1, 4]])
def test_goons_in_unseen_hands(pool):
    for cards in range(len(pool) + 1):
        hands = list(combinations(pool, cards))
        for needed in range(-1, 11):
            counted = Fraction(sum(sum(hand) >= needed for hand in hands), len(hands))
            assert odds.goons_hold(pool, cards, needed) == counted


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
    shown = table().m.view("p1")["prospects"][move]["odds"]
    assert (shown["success"], shown["with_goons"]) == (won["success"] / 8, won["with_goons"] / 8)
    assert shown["shuffle"] == 1 / 8


def test_the_odds_leave_out_the_scene_change_cards_already_turned():
    table = Table("trick", cards=[trick(Effect("extra_attempt", 2))], who="/ widow cook /")
    table.play("play trick")
    table.attempt("who midtown up", "two")
    assert table.m.view("p1")["prospects"]["attempt who midtown up"]["odds"]["success"] == 2 / 7


def test_the_chance_that_rivals_hold_enough_goons_uses_what_the_seat_has_seen():
    cards = [trick(Effect("see_hand"), Effect("extra_attempt"))]
    table = Table("trick bruiser", "thug", "dud dud", cards=cards, deck="thug bruiser sarge safe")
    table.play("play trick p2", "attempt who midtown up", draws="three")
    hands = list(combinations([0, 0, 1, 2, 3, 0], 2))  # Cy's two, from those and the deck
    counted = sum(1 + sum(hand) >= 2 for hand in hands) / len(hands)  # with Bo's Thug
    goons = table.m.view("p1")["attempt"]["goons"]
    assert (goons["swing"], goons["could_turn"]) == (2, pytest.approx(counted))
