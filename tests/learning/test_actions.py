"""The compact actions make every listed move, and no other."""

from random import Random

import pytest

import backroom
from backroom.engine import Move, move
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Crime, Rogue, Threat
from backroom.learning.setup import setup_for
from tests.engine.toy.game import haggle
from tests.learning.setups import GAMES, PACKS, with_options


def ways(actions, match, moves, chosen=(), taken=()):
    """Each move that an agent can come to, with the texts of the actions that it takes."""
    for action, made in actions.menu(match, moves, chosen).items():
        texts = (*taken, actions.texts[action])
        if isinstance(made, Move):
            yield made, texts
        else:
            yield from ways(actions, match, moves, made, texts)


def unnamed_share(setup, longest):
    """Checks every question of a game between bots that sometimes stray."""
    match, rng, bot = setup.new_match(1), Random(1), backroom.new_bot("normal", 1)
    listed = unnamed = 0
    while not match.result and match.moves_made < longest:
        moves = match.moves(seat := rng.choice(match.waiting))
        found = list(ways(setup.actions, match, moves))
        assert sorted(made for made, _ in found) == sorted(moves)
        listed += len(moves)
        unnamed += sum(texts[-1].startswith("other#") for _, texts in found)
        going_on = [x for x in moves if not match.game.binds_team(x)] or moves
        match.play(seat, bot.choose(match, seat) if rng.random() < 0.85 else rng.choice(going_on))
    return unnamed / listed


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_every_move_of_a_shipped_pack_has_actions_of_its_own(name, pack):
    assert unnamed_share(setup_for(name, None, None, pack), 400) == 0


@pytest.mark.slow
@with_options
def test_options_add_the_actions_that_they_need(name, players, options):
    most = 0.02 if options.get("campaign") else 0
    assert unnamed_share(setup_for(name, players, options, None), 3_000) <= most


@pytest.mark.parametrize("name", GAMES)
def test_there_are_few(name):
    assert len(setup_for(name, None, None, None).actions.texts) < 600


def heist():
    setup = setup_for("violet", 2, None, None)
    match = setup.new_match(1)
    match.state.rogues = {x: Rogue(x, "p1", x, ()) for x in ("r1", "r2")}
    return setup.actions, match


def test_a_crime_is_picked_by_only_as_much_as_tells_it_apart():
    actions, match = heist()
    held = [("r1", 2, 4), ("r1", 3, 4), ("r2", 3, 4), ("r2", 3, 4)]
    match.state.crimes = {
        f"c{n}": Crime(f"c{n}", owner, "", DiceSet(*dice)) for n, (owner, *dice) in enumerate(held)
    }
    moves = [move("destroy", DiceSet(3, 5), key) for key in match.state.crimes]
    assert [texts for _, texts in ways(actions, match, moves)] == [
        ("destroy", ":crime 2x4"),
        ("destroy", ":crime 3x4", ": r1"),
        ("destroy", ":crime 3x4", ": r2", ":alike#1"),
        ("destroy", ":crime 3x4", ": r2", ":alike#2"),
    ]


def test_no_number_of_crimes_or_threats_is_too_many():
    actions, match = heist()
    s, dice = match.state, DiceSet(2, 4)
    s.crimes = {f"c{n}": Crime(f"c{n}", "r1", "", dice) for n in range(300)}
    s.threats = {f"t{n}": Threat(f"t{n}", "", dice, 2) for n in range(50)}
    moves = [move("burn", key) for key in s.crimes] + [move("weaken", "c7", x) for x in s.threats]
    found = dict(ways(actions, match, moves))
    assert sorted(found) == sorted(moves)
    assert found["weaken c7 t17"] == ("weaken", "(more)", ":threat#2")
    assert not any(text.startswith("other") for texts in found.values() for text in texts)


def test_a_door_is_told_from_the_figure_on_its_square():
    setup = setup_for("angels", 1, None, None)
    match = setup.new_match(1)
    while not match.state.map:
        match.play("p1", match.moves("p1")[0])
    door, hero = match.state.things["door-1"], next(iter(match.state.heroes.values()))
    hero.at = door.at
    found = dict(ways(setup.actions, match, [move("interact", door.id), move("heal", hero.key)]))
    side = ": east door" if door.beyond == door.at + 1 else ": south door"
    assert [texts[1:] for texts in found.values()] == [(side,), (": piece",)]


def test_with_no_vocabulary_a_move_is_picked_by_its_place():
    setup = setup_for(haggle, 2, None, None)
    moves = [move("bid", n) for n in range(40)]
    found = dict(ways(setup.actions, setup.new_match(1), moves))
    assert list(found) == moves
    assert (found["bid 0"], found["bid 39"]) == (("other#1",), ("(more)", "(more)", "other#8"))
