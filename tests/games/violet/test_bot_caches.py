"""What the bots keep to save time changes neither a choice nor the match that they are shown."""

import pickle
from itertools import chain
from random import Random

import pytest

import backroom
from backroom.engine import move
from backroom.games.violet.bots.needs import Needs
from backroom.games.violet.bots.rerolls import HandWorths
from backroom.games.violet.rules import objectives, rolling
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Crime, Objective, Threat
from backroom.games.violet.traits import trait_of


def positions(seed, most, **setup):
    """A heist with one move in five made at random, and the one player that has seen all of it."""
    match, rng = backroom.new_match("violet", seed=seed, **setup), Random(seed)
    player = match.game.player("normal", Random(0))
    while not match.result and match.moves_made < most:
        seat = rng.choice(match.waiting)
        moves = [each for each in match.moves(seat) if each not in ("bail", "concede")]
        moves = moves or match.moves(seat)
        chosen = player.choose(match, seat, moves)
        yield match, seat, moves, chosen
        match.play(seat, rng.choice(moves) if rng.random() < 0.2 else chosen)


def first_roll():
    return next(each[0] for each in positions(1, 50) if isinstance(each[0].step, rolling.Reroll))


@pytest.mark.parametrize("pack", ["leaded-gasoline", "bring-the-house-down"])
def test_a_bot_plays_a_hand_as_one_would_that_has_just_sat_down(pack):
    hands = 0
    for match, seat, moves, chosen in chain(*(positions(n, 600, pack=pack) for n in (3, 4))):
        if match.state.hand:
            assert match.game.player("normal", Random(0)).choose(match, seat, moves) == chosen
            hands += 1
    assert hands > 100


def test_choosing_changes_nothing_though_a_bot_is_given_no_copy():
    bot = backroom.new_bot("normal", 1)
    for match, seat, _, _ in positions(4, 600):
        before = match.clone()
        bot.choose(match, seat)
        assert (match.state, match.stack) == (before.state, before.stack)
        assert (match.log.mark, match.draws) == (before.log.mark, before.draws)


@pytest.mark.parametrize(
    "change",
    [
        lambda s: s.crimes.update(c9=Crime("c9", "r1", "Arson", DiceSet(3, 1))),
        lambda s: s.threats.update(t9=Threat("t9", "Police", DiceSet(2, 2), 2)),
        lambda s: setattr(s.rogues["r2"], "actions", 7),
        lambda s: setattr(s, "payout", DiceSet(6, 6)),
        lambda s: setattr(s.hand, "flash", True),
        lambda s: setattr(s.hand, "picked", (1,)),
    ],
)
def test_a_hands_worths_last_through_a_reroll_and_no_other_change(change):
    match = first_roll()
    hand, seat = match.state.hand, match.waiting[0]
    worths = HandWorths(match, hand, trait := trait_of(match, hand))
    match.play(seat, [next(x for x in match.moves(seat) if x.verb == "reroll"), move("roll")])
    assert worths.hold_for(match, match.state.hand, trait)
    change(match.state)
    assert not worths.hold_for(match, match.state.hand, trait)


def test_sets_that_meet_a_count_of_faces_are_not_counted_for_the_next_objective():
    match = first_roll()
    s = match.state
    s.phase, s.hand = len(match.pack.phases) - 1, None
    faces, ones = Objective("a", "Faces", (1, 2), 2, True, True), Objective("b", "", (1,), 3, True)
    s.crimes = {
        key: Crime(key, "r1", "", DiceSet(width, pips))
        for key, width, pips in (("c1", 1, 1), ("c2", 2, 1), ("c3", 1, 2))
    }

    def one_more_1(*in_view):
        s.objectives = in_view
        return Needs(match).of(DiceSet(1, 1))

    assert one_more_1(ones) == one_more_1(faces) == one_more_1()
    assert one_more_1(faces, ones) == pytest.approx(one_more_1() + 0.9)


def test_equal_packs_share_their_objectives():
    pack = backroom.new_match("violet").pack
    copy = pickle.loads(pickle.dumps(pack))
    objectives.written(pack, 1, 3, ())  # in case this one fills the budget
    assert objectives.written(pack, 1, 3, ()) is objectives.written(copy, 1, 3, ())
