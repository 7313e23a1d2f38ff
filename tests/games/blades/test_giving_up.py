"""No number of give-ups beats honest play (B36).

`released/` holds the three scores as the first release shipped them. They stand for the scores
that users wrote for it, which have no `crew_scale`, and whose routes after a failure are shorter.
"""

import gzip
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack, pack_names
from backroom.engine.start import begin
from backroom.games.blades.options import FORMER, Options

GAME = find_game("blades")
SCORES = ("an-island-for-sale", "the-drowned-ledger", "the-last-tram")
EDITIONS = ("quickstart", "srd")

# Whether to give up, from how many obstacles lie behind, and whether failing ends the score.
# Honest play meets five, so `last k` begins after 5 - k.
STRATEGIES = {
    **{f"first {k}": lambda behind, _, k=k: behind < k for k in (1, 2, 3, 4)},
    **{f"last {k}": lambda behind, _, k=k: behind >= 5 - k for k in (1, 2, 3)},
    "odd ones": lambda behind, last: behind % 2 == 0 and not last,
    "even ones": lambda behind, last: behind % 2 == 1 and not last,
    "the third": lambda behind, _: behind == 2,
    "all but the last": lambda _, last: not last,
}


def honest(behind, last):
    return False


@cache
def released(name):
    packed = Path(__file__).with_name("released") / f"{name}.yaml.gz"
    with TemporaryDirectory() as folder:
        path = Path(folder, packed.stem)
        path.write_bytes(gzip.decompress(packed.read_bytes()))
        return load_pack(GAME, path)


def results(pack, gives_up, games, players=3, **options):
    """Whether a crew of `normal` bots wins each game, when a script makes them give up."""
    for seed in range(games):
        match, rng = begin(GAME, players, Options(**options), pack, seed), Random(seed)
        bot = backroom.new_bot("normal", seed)
        while not match.result:
            seat, s = rng.choice(match.waiting), match.state
            if "give-up" in match.moves(seat):
                last = match.label(seat, "give-up").endswith("end the score")
                if gives_up(len(s.route), last):
                    match.play(seat, "give-up")
                    continue
            match.play(seat, bot.choose(match, seat))
        yield bool(match.result.winners)


def wins(*arguments, **options):
    return sum(results(*arguments, **options))


@pytest.mark.ruling("B36")
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", SCORES)
def test_giving_up_the_first_three_obstacles_wins_only_without_setbacks(name, edition):
    trick, old = STRATEGIES["first 3"], released(name)
    assert wins(old, trick, 4, edition=edition, **FORMER) == 4
    assert wins(old, trick, 4, edition=edition) == 0
    assert wins(load_pack(GAME, name), trick, 4, edition=edition) == 0


@pytest.mark.slow
@pytest.mark.ruling("B36")
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", [x for x in pack_names(GAME) if x not in SCORES])
def test_giving_up_the_first_three_obstacles_wins_a_later_score_less_often(name, edition):
    pack, trick = load_pack(GAME, name), STRATEGIES["first 3"]
    assert wins(pack, trick, 24, edition=edition) < wins(pack, honest, 24, edition=edition)


@pytest.mark.slow
@pytest.mark.ruling("B39")
@pytest.mark.parametrize("players", [1, 2, 3])
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_small_crew_can_win_a_score_that_was_written_for_the_release(edition, players):
    won = sum(wins(released(name), honest, 12, players, edition=edition) for name in SCORES)
    assert won >= 36 / 4


def all_results(gives_up, edition, shipped):
    """Of 72 games. The 24 of one score cannot tell a loss of 15 points from luck."""
    packs = [load_pack(GAME, name) if shipped else released(name) for name in SCORES]
    return (won for pack in packs for won in results(pack, gives_up, 24, edition=edition))


@cache
def honest_losses(edition, shipped):
    return sum(not won for won in all_results(honest, edition, shipped))


@pytest.mark.slow
@pytest.mark.ruling("B36")
@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("shipped", [True, False])
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_way_of_giving_up_wins_less_than_honest_play(edition, shipped, strategy):
    """Play stops at the first loss beyond all those of honest play."""
    losses = accumulate(not won for won in all_results(STRATEGIES[strategy], edition, shipped))
    assert honest_losses(edition, shipped) + 1 in losses
