"""Tournaments: who sits where, what a rate means, and whether the intervals are honest."""

import json
from collections import Counter
from random import Random

import pytest
from scipy.stats import binomtest

from backroom import OwnBot, SetupError
from backroom.lab import simulate, tournament
from backroom.lab.plans import plans
from backroom.lab.statistics import paired_rates
from backroom.lab.tournaments.rotation import lineups
from backroom.lab.tournaments.scores import Sums
from tests.bots.own_bots import Faulty, First
from tests.engine.toy import haggle

pytestmark = pytest.mark.filterwarnings("ignore:Game .* The run goes on")


class Last:
    """As a trader it folds at once."""

    def choose(self, match, seat):
        return match.moves(seat)[-1]


def here(bot):
    return OwnBot(bot, in_process=True)


def sums_of(values):
    sums = Sums()
    for value in values:
        sums.add(value)
    return sums


@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
@pytest.mark.parametrize("names", ["ab", "abc", "abcdefg"])
def test_on_each_seed_every_bot_has_every_seat_once_and_a_team_has_one_bot(game, names):
    [plan] = plans(game, 3, 1, "normal", None, None, None, None)
    games = lineups(plan, names, 1)
    assert all(sorted(each[seat] for each in games) == list(names) for seat in plan.levels)
    teams = set(map(plan.rules.team, plan.levels))
    for each in games:
        assert len({(plan.rules.team(seat), bot) for seat, bot in each.items()}) == len(teams)
        assert len(set(each.values())) == min(len(names), len(teams))
    assert lineups(plan, names[::-1], 1) == games


def test_every_bot_meets_every_other_about_as_often():
    [plan] = plans("violet", 3, 1, "normal", None, None, None, None)
    met = Counter((x["house"], x["p1"]) for n in range(600) for x in lineups(plan, "abcd", n))
    assert (len(met), min(met.values()) > 160, max(met.values()) < 240) == (12, True, True)


def test_with_two_sides_a_rate_is_the_mean_of_what_simulate_finds_on_each():
    result = tournament(haggle, ["random", "normal"], games=60, seed=1)
    best = next(each for each in result.ranking if each.bot == "normal")
    bank = simulate(haggle, games=60, seed=1, bots="random", bot={"bank": "normal"}).seats["bank"]
    team = simulate(haggle, games=60, seed=1, bot={"bank": "random"}).seats["p1"]
    assert [each.wins for each in best.sides.values()] == [bank.wins, team.wins]
    assert best.rate == pytest.approx((bank.rate + team.rate) / 2)
    assert (result.seeds, result.games, sum(x.rate for x in result.ranking)) == (60, 120, 1)


def test_a_better_bot_is_found_better_and_a_bot_is_no_better_than_itself():
    result = tournament(haggle, [here(Last), here(First)], games=60, seed=1)
    [lead] = result.leads
    assert (lead.bot, lead.over, lead.real, lead.low > 0) == ("First", "Last", True, True)
    assert result.findings()[0].startswith("First is better than Last")
    twins = tournament(haggle, ["normal", "normal"], games=20, seed=1, players=[1, 3])
    assert [(x.rank, x.bot, x.rate) for x in twins.ranking] == [
        (1, "normal", 0.5),
        (1, "normal (2)", 0.5),
    ]
    assert "could be equal" in twins.findings()[0]


def test_a_real_gap_is_told_though_it_is_not_between_neighbours():
    bots = {"a": here(First), "b": here(First), "last": here(Last)}
    result = tournament(haggle, bots, games=60, seed=1)
    one, other, _ = (each.bot for each in result.ranking)
    assert [line.partition(":")[0] for line in result.findings()] == [
        f"{one} and {other} could be equal",
        f"{one} is better than last",
        f"{other} is better than last",
    ]


def test_a_bot_that_fails_forfeits_and_its_rivals_play_on(tmp_path):
    bots = {"first": here(First), "bad": here(Faulty("raises")), "last": here(Last)}
    result = tournament(haggle, bots, games=10, seed=1, saves=tmp_path, csv=tmp_path / "rows")
    bad = result.ranking[-1]
    assert (bad.bot, bad.failed) == ("bad", result.failed)
    assert (bad.sides["The players"].wins, result.failed >= 10) == (0, True)
    assert {each.bot for each in result.failures} == {"bad"}
    first = next(each for each in result.ranking if each.bot == "first")
    assert (first.failed, [each.games for each in first.sides.values()]) == (0, [10, 10])
    assert first.rate > 0.5
    assert (tmp_path / "rows").read_text("utf-8-sig").count(",failed,") == result.failed
    assert len(list(tmp_path.glob("game-*.json"))) == result.failed


def test_ctrl_c_keeps_the_seeds_that_are_complete(tmp_path):
    def interrupt(seeds):
        if seeds == 7:
            raise KeyboardInterrupt

    bots, path = ["easy", "random"], tmp_path / "games.jsonl"
    cut = tournament(haggle, bots, games=10**9, seed=1, progress=interrupt, jsonl=path)
    assert (cut.interrupted, cut.seeds) == (True, 7)
    assert cut.ranking == tournament(haggle, bots, games=7, seed=1).ranking
    lines = [json.loads(line)["host"]["lab"] for line in path.read_bytes().splitlines()]
    assert Counter(each["bots"]["bank"] for each in lines) == {"easy": 7, "random": 7}


@pytest.mark.parametrize(
    ("game", "bots", "options", "said"),
    [
        ("violet", ["normal"], None, "two or more bots"),
        ("violet", "normal", None, "two or more bots"),
        ("violet", ["easy"] * 33, None, "up to 32"),
        ("violet", ["easy", "hrad"], None, "did you mean 'hard'"),
        ("blades", ["easy", "normal"], {"gm": True}, "nobody wins or loses"),
    ],
)
def test_what_cannot_be_ranked_is_refused(game, bots, options, said):
    with pytest.raises(SetupError, match=said):
        tournament(game, bots, games=10**9, options=options)


def test_for_wins_and_losses_the_intervals_are_the_known_ones():
    for wins in (0, 7, 30):
        rate = sums_of([1] * wins + [0] * (30 - wins))
        assert rate.rate_interval() == pytest.approx(binomtest(wins, 30).proportion_ci())
    sums = sums_of([1] * 9 + [-1] * 3 + [0] * 18)
    assert sums.difference_interval() == pytest.approx(paired_rates(9, 3, 30))


@pytest.mark.parametrize(("seeds", "sides", "shared"), [(5, 2, 0.8), (40, 2, 0.8), (20, 4, 0)])
@pytest.mark.parametrize("chance", [0.03, 0.5, 0.9])
def test_the_intervals_cover_the_truth_though_a_seeds_games_go_together(
    seeds, sides, shared, chance
):
    rng, covered, paired, false = Random(1), 0, 0, 0

    def share(luck):
        """Each side may follow the luck of the seed."""
        lucks = (luck if rng.random() < shared else rng.random() for _ in range(sides))
        return sum(each < chance for each in lucks) / sides

    for _ in range(400):
        pairs = [(share(luck := rng.random()), share(luck)) for _ in range(seeds)]
        low, high = sums_of(x for x, _ in pairs).rate_interval()
        covered += low <= chance <= high
        gaps = sums_of(x - y for x, y in pairs)
        low, high = gaps.difference_interval()
        paired += low <= 0 <= high
        false += gaps.p_value() < 0.05
    assert (covered >= 372, paired >= 372, false <= 20) == (True, True, True)


@pytest.mark.slow
def test_the_workers_change_nothing_and_the_report_has_plots():
    bots = {"<b>": lambda seed: Faulty("raises", seed, 5), "easy": "easy"}
    result = tournament(haggle, bots, games=20, seed=1)
    assert result.failed
    assert result.as_json() == tournament(haggle, bots, games=20, seed=1, workers=2).as_json()
    page = result.html()
    assert (page.count("<svg"), "<b>" in page, "&lt;b&gt;" in page) == (4, False, True)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["blades", "angels"])
def test_in_a_co_operative_game_a_rate_is_that_of_a_team_of_that_bot(game):
    result = tournament(game, ["easy", "normal"], games=4, seed=1)
    for each in result.ranking:
        assert each.rate == simulate(game, games=4, seed=1, bots=each.bot).seats["p1"].rate
