"""Made-up games whose truth is known: a real effect is found, and noise is not."""

from random import Random

import pytest

from backroom.engine.hooks.census import Record
from backroom.lab import Variant, compare
from backroom.lab.playout import Row
from backroom.lab.standings import standings
from backroom.lab.tally import Tally
from tests.engine.toy import haggle

NAMES = [f"T{n}" for n in range(30)]


def crews(rng, games, chance, sizes=(3,)):
    """One side a game, with two traits for each player."""
    tally = Tally()
    for number in range(games):
        players = sizes[number % len(sizes)]
        seats, traits = tuple(f"p{n}" for n in range(players)), rng.sample(NAMES, 2 * players)
        won = rng.random() < chance(traits)
        record = Record(1, {"p0": {"trait": traits}})
        row = Row(number, players, seats, "finished", "", seats * won, None, record)
        tally.add(row, lambda seat: "crew")
    return tally


def rivals(rng, games, favourite=None):
    tally, seats = Tally(), ("p1", "p2", "p3", "p4")
    for number in range(games):
        dealt = dict(zip(seats, rng.sample(NAMES[:8], 4), strict=True))
        [winner] = rng.choices(seats, [1 + 2 * (dealt[seat] == favourite) for seat in seats])
        record = Record(1, {seat: {"character": [name]} for seat, name in dealt.items()})
        tally.add(Row(number, 4, seats, "finished", "", (winner,), None, record), str)
    return tally


def found(tally):
    return [each.name for each in standings(tally) if each.real]


@pytest.mark.parametrize(
    "fair", [lambda rng: crews(rng, 150, lambda _: 0.4), lambda rng: rivals(rng, 100)]
)
def test_a_fair_game_has_a_finding_in_one_run_of_twenty_at_most(fair):
    runs = [standings(fair(Random(seed))) for seed in range(60)]
    naive = sum(any(each.p is not None and each.p < 0.05 for each in run) for run in runs)
    assert sum(any(each.real for each in run) for run in runs) <= 3 < naive / 2


def test_a_strong_trait_and_a_strong_character_are_found():
    assert found(crews(Random(1), 1000, lambda traits: 0.4 + 0.25 * ("T7" in traits))) == ["T7"]
    assert found(rivals(Random(1), 400, "T3"))[0] == "T3"


def test_larger_tables_that_win_more_do_not_flatter_the_traits_that_they_hold_more_of():
    tally = crews(Random(1), 1000, lambda traits: len(traits) / 14, sizes=(1, 6))
    assert found(tally) == []
    assert all(each.par > 0.65 for each in standings(tally))


def test_traits_that_always_come_together_are_one_finding():
    tally = Tally()
    for number, traits in enumerate([["Calm", "Sly"], ["Proud"]] * 5):
        record = Record(1, {"p1": {"trait": traits}})
        tally.add(Row(number, 1, ("p1",), "finished", "", (), None, record), str)
    assert [each.name for each in standings(tally)] == ["Calm + Sly", "Proud"]


def head_starts(*values, games):
    variants = [Variant(f"v{n}", None, {"head_start": value}) for n, value in enumerate(values)]
    return compare(haggle, variants, games=games, seed=1)


def test_shared_seeds_show_a_small_change_that_separate_runs_would_miss():
    comparison = head_starts(0, 2, games=120)
    wins = comparison.differences[0]
    before, after = (report.seats["p1"] for report in comparison.reports.values())
    assert after.low < before.high  # by themselves, the two intervals overlap
    assert (wins.before, wins.after, wins.real) == (before.rate, after.rate, True)
    assert 0 < wins.low < wins.after - wins.before < wins.high
    assert "That is a real difference." in comparison.findings()[0]


def test_no_change_is_no_difference_and_still_has_an_interval():
    comparison = head_starts(0, 0, games=30)
    wins = comparison.differences[0]
    assert not any(each.real for each in comparison.differences)
    assert wins.low < 0 == wins.after - wins.before < wins.high
    assert comparison.findings() == ["From v0 to v1, nothing that was measured changed."]


def test_winners_playing_more_cards_makes_no_card_a_winner_and_no_staple_a_loser():
    tally, seats, rng = Tally(), ("p1", "p2"), Random(1)
    for number in range(600):
        winner = rng.choice(seats)
        played = {seat: rng.sample(NAMES[:10], 6 if seat == winner else 3) for seat in seats}
        played = {seat: [*cards, "Staple"] for seat, cards in played.items()}
        played[winner] += ["Ace"] * (number % 4 == 0)
        tally.add(
            Row(number, 2, seats, "finished", "", (winner,), None, Record(1, {}, played)), str
        )
    assert found(tally) == ["Ace"]
