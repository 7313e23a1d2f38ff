"""How the bots play. The win rates in the docs come from longer runs of `backroom simulate`."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import pack_names
from backroom.engine.packs.names import as_key
from backroom.games.blades.content.sheets import Harm
from tests.games.blades.table import SEATS, Table, final

EDITIONS = ("quickstart", "srd")
PACKS = pack_names(find_game("blades"))


@cache
def played(level, edition, seed, players=3, bounded=True):
    options = {"edition": edition, "bounded": bounded}
    match = backroom.new_match("blades", players, seed, options, pack=PACKS[seed % len(PACKS)])
    rng, bot = Random(seed), backroom.new_bot(level, seed)
    for _ in range(2_000):
        if match.result:
            return match
        seat = rng.choice(match.waiting)
        match.play(seat, bot.choose(match, seat))
    raise AssertionError(f"The crew never finished: {match!r}")


def normal_games(edition):
    return [played("normal", edition, seed) for seed in range(15)]


def choice(table, name="Ann", among=None):
    seat = SEATS[name]
    moves = [each for each in table.match.moves(seat) if among is None or each in among]
    return backroom.new_bot("normal", 1).choose(table.match, seat, moves)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_normal_crew_beats_a_random_one(edition):
    normal = sum(bool(match.result.winners) for match in normal_games(edition))
    random = sum(bool(played("random", edition, seed).result.winners) for seed in range(15))
    assert normal >= random + 4


@pytest.mark.parametrize(
    ("edition", "kinds"),
    [
        ("quickstart", {"hired", "coin", "discovery", "backup", "bargain"}),
        ("srd", {"set_up", "joined", "protect", "discovery", "backup", "bargain"}),
    ],
)
def test_a_normal_crew_uses_what_the_edition_offers(edition, kinds):
    assert kinds <= {x["kind"] for match in normal_games(edition) for x in match.events(None)}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_finish_at_an_unbounded_table(level, edition):
    for seed, players in enumerate((1, 2, 6)):
        assert played(level, edition, seed, players, bounded=False).broken() == []


def test_it_picks_a_scoundrel_who_fills_the_crews_gaps():
    match = backroom.new_match("blades", 2, 1)
    match.play("p1", "be brannoch_hale")
    picks = {backroom.new_bot("normal", seed).choose(match, "p2") for seed in range(10)}
    assert picks <= {"be odile_marchetty", "be doctor_isk", "be wren_tallow"}


def test_the_best_placed_scoundrel_asks_a_safe_question_first():
    table = Table(gm=False)
    assert (choice(table, "Ann"), choice(table, "Bo")) == ("gather 1", "wait")


@pytest.mark.parametrize(("face", "move"), [("4", "coin"), ("1", "listen"), ("6", "listen")])
def test_it_spends_a_coin_only_to_complete_an_answer(face, move):
    table = Table(gm=False)
    table.play("gather 1", by="Ann")
    table.roll(face)
    assert choice(table) == move


@pytest.mark.parametrize(("stress", "move"), [(0, "help"), (8, "refuse")])
def test_it_helps_unless_that_brings_trauma(stress, move):
    table = Table(gm=False)
    table.set("Bo", stress=stress)
    table.play("act 1", "ask Bo", by="Ann")
    assert choice(table, "Bo") == move


def test_it_does_not_push_itself_into_trauma():
    table = final(gm=False)
    table.set("Ann", stress=7)
    table.play("act 1", by="Ann")
    assert choice(table, among=["roll", "push die", "push effect"]) == "roll"


def test_it_does_not_go_desperate_for_a_roll_that_cannot_finish_the_job():
    assert choice(final().attempt(), among=["roll", "trade position"]) == "roll"


def test_it_does_not_trade_away_all_its_effect():
    table = final().attempt("desperate", level="limited")
    assert choice(table, among=["roll", "trade effect"]) == "roll"


def test_it_does_not_retry_for_ever_at_the_price_of_one_lasting_effect():
    table = Table(gm=False)
    table.set("Ann", harm=(Harm("Cracked skull", 3, "prowess"),), stress=7)
    table.play("act 2", "roll", "roll", dice="1 66")
    assert choice(table) == "abandon approach"


def test_a_helper_gives_the_die_to_a_leader_who_cannot_act_without_it():
    table = final("Ann Bo Cy").attempt()
    table.set("Ann", harm=(Harm("Broken leg", 3),))
    table.play("ask Bo", "help", "lead", "join")
    assert choice(table, "Bo") == "help p1"


def test_it_marks_armor_before_it_pays_stress():
    table = final(gm=False)
    table.play("act 2", by="Bo")
    table.roll("11")
    assert choice(table, "Bo") == "armor"


def test_it_refuses_a_bargain_that_loses_the_score():
    table = Table(gm=False)
    table.play("act 1", by="Ann")
    assert choice(table, among=["roll", "bargain 4"]) == "roll"


@pytest.mark.parametrize(("prowl", "move"), [(3, "join"), (0, "refuse")])
def test_it_joins_a_group_only_if_it_would_be_of_use(prowl, move):
    table = final(gm=False)
    table.set("Bo", actions={"prowl": prowl})
    table.play("act 1", "lead", by="Ann")
    assert choice(table, "Bo") == move


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_reads_neither_secret_approaches_nor_obstacles_ahead(edition):
    """It chooses the same in a copy of the match from which all of those are gone."""
    match = backroom.new_match("blades", 2, 4, {"edition": edition})
    for turn in range(60):
        seat, blind = match.waiting[0], match.clone()
        shown = match.view(None)["score"]["obstacle"] or {"approaches": []}
        found = any(each["secret"] for each in shown["approaches"])
        obstacles = tuple(
            replace(x, approaches=tuple(a for a in x.approaches if found or not a.secret))
            if as_key(x.name) == match.state.place
            else replace(x, approaches=(), questions=())
            for x in match.pack.obstacles
        )
        blind.pack = replace(match.pack, obstacles=obstacles)
        move = backroom.new_bot("normal", turn).choose(match, seat)
        assert backroom.new_bot("normal", turn).choose(blind, seat) == move
        match.play(seat, move)
        if match.result:
            break
