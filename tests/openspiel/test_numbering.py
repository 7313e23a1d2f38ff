"""One move has one number, and no move goes without."""

from copy import copy
from random import Random
from zlib import crc32

import pytest

import backroom
from backroom.engine import Draw, find_game, move
from backroom.games.blades.vocabulary import Moves
from backroom.openspiel import VocabularyError, wrap
from backroom.openspiel.action_numbers import Numbering, numbering_of

TABLES = [(name, n) for name in backroom.game_names() for n in find_game(name).player_counts]
# How many moves a game had, if it has gained any
RELEASED = {"violet": 60_633, "angels": 1_317, "shuffle": 302}


@pytest.mark.parametrize(
    ("name", "number", "text", "checksum"),
    [
        ("violet", 20442, "destroy 2x6 c#2", 745065050),
        ("blades", 42, "act 1", 2381042422),
        ("angels", 2, "rest", 420432061),
        ("shuffle", 16, "attempt who title", 4281486023),
    ],
)
def test_numbers_never_change(name, number, text, checksum):
    """Policies are stored by number. To add moves, put them last and check only those before."""
    texts = numbering_of(name).texts[: RELEASED.get(name)]
    assert texts[number] == text
    assert crc32("\n".join(texts).encode()) == checksum


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_listed_move_has_a_number_of_its_own(name, players):
    """About half the games pass over the moves that would end them early."""
    numbering, rng, played = numbering_of(name), Random(players), 0
    while played < 1500:
        match, patient = backroom.new_match(name, players, rng.getrandbits(32)), rng.random() < 0.5
        while match.result is None:
            seat = rng.choice(match.waiting)
            moves = match.moves(seat)
            assert set(numbering.moves(match, seat).values()) == set(moves)
            going_on = [x for x in moves if not (patient and match.game.binds_team(x))]
            match.play(seat, rng.choice(going_on or moves))
        played += match.moves_made


def test_crimes_and_threats_are_named_by_their_places():
    match = backroom.new_match("violet", 1, seed=1)
    match.state.crimes, match.state.threats = dict.fromkeys(["c7", "c900"]), {"t12": None}
    moves = [move("sacrifice", "c900", "t12"), move("burn", "c7"), move("act", "r1")]
    spelled = numbering_of("violet").vocabulary.spell(match, moves)
    assert spelled == ["sacrifice c#2 t#1", "burn c#1", "act r1"]


def blades_with(**methods):
    game = copy(find_game("blades"))
    game.vocabulary = type("Faulty", (Moves,), methods)()
    return Numbering(game)


def test_a_move_outside_the_vocabulary_is_an_error():
    with pytest.raises(VocabularyError, match="lacks 'be "):
        blades_with(moves=lambda *_: ["pass"]).moves(backroom.new_match("blades"), "p1")


def test_a_repeated_move_is_an_error():
    with pytest.raises(VocabularyError, match="repeats 'pass'"):
        blades_with(moves=lambda *_: ["roll", "pass", "pass"])


def test_two_moves_spelled_alike_are_an_error():
    numbering = blades_with(spell=lambda _, m, moves: ["pass"] * len(moves))
    with pytest.raises(VocabularyError, match="alike"):
        numbering.moves(backroom.new_match("blades"), "p1")


def test_a_draw_goes_by_the_counts_in_the_bag():
    numbering = numbering_of("angels")
    assert numbering.chances(Draw((1, 0, 3))) == ((0, 0.25), (2, 0.75))
    with pytest.raises(VocabularyError, match="chance outcomes"):
        numbering.chances(Draw((1,) * 50))


def test_an_action_gives_back_the_move():
    match = backroom.new_match("shuffle", 2, seed=1)
    state = wrap(match)
    assert sorted(map(state.move, state.legal_actions())) == sorted(match.moves(match.waiting[0]))
