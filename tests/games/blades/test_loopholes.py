"""What `backroom loopholes` found in the shipped scores stays mended."""

from random import Random

import pytest
from msgspec.structs import replace

from backroom import new_bot, new_match
from backroom.engine import find_game
from backroom.games.blades.bots.costs import expected_cost
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.danger import Face, Price
from backroom.games.blades.rules.scores import Turn
from backroom.games.blades.state import Danger, Edge
from backroom.lab.playout import Plan, play_game

GAME = find_game("blades")
GAMES = 120


class Casting:
    """Plays as its bot does, but for the scoundrel that it takes."""

    def __init__(self, bot, key):
        self.bot, self.move = bot, f"be {key}"

    def choose(self, match, seat):
        return self.move if self.move in match.moves(seat) else self.bot.choose(match, seat)


def win_rate(match, chooser):
    plan = Plan(GAME, 1, match.options, match.pack, {"p1": "normal"}, 5, None, chooser)
    return sum(bool(play_game(plan, n).result.winners) for n in range(GAMES)) / GAMES


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "edition", "key"),
    [
        ("the-last-tram", "quickstart", "doctor_isk"),
        ("the-last-tram", "srd", "odile_marchetty"),
        ("the-wedding-spoons", "quickstart", "pell_ninefingers"),
        ("the-wedding-spoons", "quickstart", "sergeant_avery_coll"),
        (GAME.folder / "starter.yaml", "srd", "pell_ninefingers"),
    ],
)
def test_no_lone_scoundrel_is_far_better_than_one_taken_at_random(pack, edition, key):
    match = new_match("blades", 1, 1, {"edition": edition}, pack)
    usual = win_rate(match, None)
    assert 0.4 < usual < 0.8
    assert win_rate(match, lambda _, bot: Casting(bot, key)) < usual + min(0.15, (1 - usual) / 2)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"campaign": True}], ids=str)
def test_a_report_quotes_no_move_as_it_is_typed(options):
    match, rng, quoted = new_match("blades", 2, 1, options), Random(1), 0
    while not match.result and match.moves_made < 150:
        moves = match.moves(seat := match.waiting[0])
        for move in moves:
            for name in GAME.move_kinds.names(match, seat, move):
                assert f"“{move}”" not in name
                quoted += "“" in name
        match.play(seat, rng.choice([x for x in moves if x not in ("give-up", "walk-away")]))
    assert quoted


def test_a_large_crew_passes_a_blow_to_whoever_resists_it_best():
    match, bot, asked = new_match("blades", 6, 1, {"edition": "srd"}), new_bot("normal", 1), 0
    while not match.result:
        seat, step = match.waiting[0], match.step
        move = bot.choose(match, seat)
        if isinstance(step, Face) and move.verb == "ask":
            theirs = replace(step.blow, seat=move.args[0])
            asked += 0 < expected_cost(match, step.blow) - expected_cost(match, theirs) < 1
        match.play(seat, move)
    assert asked


@pytest.mark.parametrize(
    ("players", "traumas", "move"),
    [(3, 0, "accept"), (4, 0, "pay"), (6, 0, "pay"), (6, 3, "accept")],
)
def test_a_large_crew_avoids_harm_by_a_trauma_that_retires_nobody(players, traumas, move):
    match, bot = new_match("blades", players, 1), new_bot("normal", 1)
    while not isinstance(match.step, Turn):
        match.play(seat := match.waiting[0], bot.choose(match, seat))
    bookkeeping.amend(match, "p1", stress=8, traumas=match.pack.traumas[:traumas])
    match.push(Price(Blow("p1", Danger("Cut", "harm", Edge("force"), "prowess", 2)), 2))
    match.advance(None, None)
    assert bot.choose(match, "p1") == move
