"""Saves of the real games, which every later version must open."""

import pytest

from backroom import load_match, new_bot
from backroom.engine import save_format
from tests.engine.released_saves import KEPT, vet


def test_there_is_one_of_each_game_for_each_format():
    kinds = ["angels", "blades", "blades-gm", "shuffle", "violet"]
    assert set(KEPT) == {f"{kind}-{n + 1}" for kind in kinds for n in range(save_format.FORMAT)}


@pytest.mark.parametrize("name", KEPT)
def test_it_opens_imports_and_plays_to_its_end(name):
    match, bot = load_match(KEPT[name]), new_bot("normal", 1)
    assert (match.result, match.moves_made > 10) == (None, True)
    assert vet(KEPT[name]).state == match.state
    story = match.events("p1")
    while not match.result:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    assert match.result.finished
    assert match.events("p1")[: len(story)] == story


def test_the_gms_secrets_are_still_the_gms():
    match = load_match(KEPT["blades-gm-1"])
    for secret in ("The butler is a ghost.", "The ghost wakes"):
        assert [secret in str(match.view(seat)) for seat in ("gm", "p1")] == [True, False]
