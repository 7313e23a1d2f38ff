from collections import Counter

import pytest

from backroom import IllegalMove, SetupError, new_bot
from backroom.bots import LEVELS
from tests.engine.toy import after_rolling, haggle, start


def test_a_level_is_the_games_own_player():
    assert new_bot("easy", 1).choose(start(), "p1") == "fold"
    assert new_bot("normal", 1).choose(start(), "p1") == "lead"


def test_the_random_bot_is_even_handed_and_follows_its_seed():
    match = after_rolling(1, 2, 3)

    def choices(seed):
        bot = new_bot("random", seed)
        return [bot.choose(match, "p1") for _ in range(2_000)]

    counts = Counter(choices(1))
    assert set(counts) == set(match.moves("p1"))
    assert all(420 < count < 580 for count in counts.values())
    assert choices(1) == choices(1) != choices(2)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_to_the_moves_that_it_is_allowed(level):
    match = start(bounded=False)
    bot, allowed = new_bot(level, 1), match.moves("p1")[:2]
    assert {bot.choose(match, "p1", allowed) for _ in range(20)} <= {"lead", "dawdle"}


def test_a_player_sees_an_imagined_world_and_cannot_touch_the_real_one(monkeypatch):
    seen = []

    class Cheat:
        def choose(self, m, seat, moves):
            seen.append((m.key, m.state.cards["p1"], m.state.cards["p2"]))
            m.play(seat, "fold")
            return moves[0]

    monkeypatch.setattr(haggle, "player", lambda level, rng: Cheat())
    match, bot = start(), new_bot("normal", 1)
    before = match.save()
    for _ in range(40):
        bot.choose(match, "p1")
    keys, own_cards, other_cards = map(set, zip(*seen, strict=True))
    assert match.save() == before
    assert match.key not in keys
    assert own_cards == {match.state.cards["p1"]}
    assert len(other_cards) == 5


def test_a_seat_that_is_not_asked_has_nothing_to_choose():
    with pytest.raises(IllegalMove, match="bank is not being asked"):
        new_bot("random", 1).choose(start(), "bank")


def test_an_unknown_level_is_refused():
    with pytest.raises(SetupError, match="did you mean 'normal'"):
        new_bot("nromal", 1)
