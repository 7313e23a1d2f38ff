"""The bots: sensible choices, made from their own view alone, that win games."""

from itertools import islice
from random import Random

import pytest

from backroom import new_bot, new_match
from backroom.engine.start import begin
from backroom.games.shuffle import game
from backroom.games.shuffle.bots import Heuristic, beliefs
from backroom.games.shuffle.bots.beliefs import ClueReader
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.state import less, plus
from backroom.lab.playout import Plan, play_game, positions
from tests.games.shuffle.table import ALIBI, NEARLY, Table, card, does, trick
from tests.games.shuffle.test_any_pack import SMALLEST, random_pack

LEVELS = ("easy", "normal")
NORMAL_BOTS = dict.fromkeys(("p1", "p2", "p3"), "normal")
FETCH = "attempt who uptown down"  # which wins for Ada when the city is NEARLY hers
MOVER = trick(does("move_scene"))


def choice(t, level="normal"):
    return new_bot(level, 1).choose(t.match, t.asked)


def spying(t):
    """Bo has seen Ada's own agenda."""
    t.match.state.spied = (("p2", "p1"),)
    return t


@pytest.mark.parametrize("level", LEVELS)
def test_it_fetches_the_scene_that_wins(level):
    assert choice(Table("bruiser bruiser", **NEARLY), level) == FETCH


@pytest.mark.parametrize("level", LEVELS)
def test_it_digs_in_the_column_that_it_lacks(level):
    t = Table("thug", who="/ widow /", what="/ will /")
    assert choice(t, level).startswith("attempt where midtown")


def test_it_digs_the_easier_way():
    assert choice(Table("", who="/ widow /", what="/ will /")) == "attempt where midtown up"


def test_it_takes_off_the_last_title():
    assert choice(Table("", who="/ widow /", what="/ will /", where="title")).endswith("title")


def test_it_prefers_a_sure_move_to_an_attempt():
    t = Table("trick", cards=[MOVER], **NEARLY)
    assert choice(t) == "play trick"
    t.play("play trick")
    assert choice(t) == "move who uptown down"


def test_it_plays_first_what_helps_an_attempt_and_leaves_room_for_it():
    boost = trick(does("influence", 2), does("extra_play"))
    assert choice(Table("trick", cards=[boost], **NEARLY)) == "play trick"


def test_it_lays_loot_when_no_attempt_could_succeed():
    t = Table("knuckles", patrols={"midtown": "roadblock"}, texts={"cook": {"influence": -3}})
    assert choice(t) == "play knuckles"


def test_it_shuffles_only_a_city_that_is_not_going_its_way():
    cards, stuck = [trick(does("big_shuffle"))], {"cook": {"influence": -9}}
    assert choice(Table("trick", cards=cards, texts=stuck)) == "play trick"
    assert choice(Table("trick", cards=cards, texts=stuck, **NEARLY)) != "play trick"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("revealed", "expected"), [("one", "goon bruiser for"), ("three", "pass"), ("minus", "pass")]
)
def test_it_hires_a_goon_only_if_that_decides_the_attempt(level, revealed, expected):
    t = Table("bruiser", **NEARLY)
    t.play(FETCH, draws=revealed)
    assert choice(t, level) == expected


def test_it_hires_the_least_goon_that_will_do():
    t = Table("thug bruiser", **NEARLY)
    t.play(FETCH, draws="two")
    assert choice(t) == "goon thug for"


def test_it_pads_a_winning_attempt_while_rivals_could_answer():
    t = Table("bruiser", "dud", "dud", **NEARLY)
    t.play(FETCH, draws="three")
    assert choice(t) == "goon bruiser for"


@pytest.mark.parametrize(("level", "expected"), [("normal", "goon thug against"), ("easy", "pass")])
def test_only_normal_fights_an_attempt_that_would_win(level, expected):
    t = spying(Table("", "thug", "", **NEARLY))
    t.play(FETCH, draws="three")
    assert choice(t, level) == expected


@pytest.mark.parametrize("spied", [False, True])
def test_it_makes_no_forecast_of_a_remote_attempt_unless_it_has_seen_the_agenda(spied, monkeypatch):
    asked = []
    monkeypatch.setattr(Outlook, "stake", lambda _, attempt: asked.append(attempt) or 0.0)
    t = Table("", "bruiser bruiser bruiser", "", who="title", what="title", where="title")
    (spying(t) if spied else t).play("attempt who title", draws="two")
    assert choice(t) == "pass"
    assert bool(asked) == spied


def test_it_lets_a_harmless_attempt_go():
    t = spying(Table("", "thug", ""))
    t.play("attempt who midtown down", draws="three")
    assert choice(t) == "pass"


@pytest.mark.parametrize(("known", "spoils"), [("alpha", True), ("delta", False)])
def test_it_spoils_a_match_that_it_knows_the_next_player_to_have(known, spoils):
    """The butler is on the agenda that Cy shares with Ada, so moving him costs Cy too."""
    city = {"who": "/ cook butler /", "what": "/ will /", "where": "/ pier /"}
    t = Table("", "", "trick", cards=[trick(does("move_scene", column="who"))], **city)
    s = t.match.state
    s.active, s.spied = "p3", (("p3", "p1"),)
    s.players["p1"].agenda, s.agendas = known, less(plus(s.agendas, "alpha"), known)
    t.match.advance(None, None)
    t.play("play trick")
    assert (choice(t) != "nothing") == spoils


@pytest.mark.parametrize(("played", "expected"), [("trick", "react alibi"), ("dud", "pass")])
def test_it_keeps_a_reaction_for_a_play_that_hurts(played, expected):
    t = spying(Table("trick dud", "alibi", "", cards=[MOVER, ALIBI], **NEARLY))
    t.play(f"play {played}")
    assert choice(t) == expected


@pytest.mark.parametrize(
    ("patrol", "places"), [("escort", ("who",)), ("roadblock", ("what", "where"))]
)
def test_it_posts_help_where_it_has_work_and_hindrance_where_it_has_none(patrol, places):
    t = Table(patrol, texts={"ada": {"ability": (does("patrol"),)}}, ability=True, **NEARLY)
    t.play("ability ada")
    assert choice(t) in [f"patrol {patrol} {place}" for place in places]


def test_it_picks_the_better_ability():
    texts = {"barber": {"ability": (does("move_scene"),)}}
    assert choice(Table("", texts=texts, ability=True, **NEARLY)) == "ability barber"


def test_it_skips_an_ability_that_only_costs():
    texts = {"ada": {"ability": (does("discard"),)}}
    assert choice(Table("bruiser", texts=texts, ability=True)) == "skip"


def test_it_discards_its_worst_card_and_takes_the_best():
    swap = trick(does("discard"), does("search_discards"))
    t = Table("trick thug bruiser", cards=[swap], discards="sarge dud")
    t.play("play trick")
    assert choice(t) == "discard thug"
    t.play("discard thug")
    assert choice(t) == "take sarge"


def test_it_robs_the_rival_with_the_better_loot():
    cards = [trick(does("steal_loot")), card("Pistol", "loot", influence=3)]
    t = Table("trick", "", "", cards=cards, loot={"p2": "knuckles", "p3": "pistol"})
    assert choice(t) == "play trick p3"


def test_it_believes_that_a_scene_pushed_into_midtown_is_wanted():
    t = Table("", "", "", who="widow / cook /")
    before = ClueReader().wants(t.match, "p2")["p1"]
    t.attempt("who uptown down", "zero")
    after = ClueReader().wants(t.match, "p2")["p1"]
    assert after["widow"] > 2 * before["widow"]
    assert after["pier"] > 2 * before["pier"]  # on the same agenda
    assert after["judge"] == 1  # on the one that they share


def test_it_picks_any_character():
    m = new_match("shuffle", 4, 1)
    picked = {new_bot("normal", seed).choose(m, m.waiting[0]) for seed in range(50)}
    assert picked == set(m.moves(m.waiting[0]))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("players", "options"), [(4, {}), (2, {"above_the_law": False}), (3, {"single_agenda": True})]
)
def test_neither_hidden_cards_nor_what_it_remembers_change_a_choice(level, players, options):
    """One player sees the true match throughout. Each other sees one moment, imagined or masked."""
    m, rng = new_match("shuffle", players, 5, options), Random()
    veteran = Heuristic(level, rng)
    while m.waiting and m.moves_made < 300:
        seat, n = m.waiting[0], m.moves_made
        rng.seed(n)
        chosen = veteran.choose(m, seat, m.moves(seat))
        for world in (m.imagine(seat, n), m.for_player(seat, n)):
            beliefs._LATEST[0] = None, {}
            assert Heuristic(level, Random(n)).choose(world, seat, m.moves(seat)) == chosen
        m.play(seat, chosen)


def test_a_heuristic_is_given_no_secret_and_cannot_change_the_match():
    m, bot = new_match("shuffle", 4, 5), new_bot("normal", 1)
    while m.waiting and m.moves_made < 150:
        (seat,) = m.waiting
        world, other = (each.for_player(seat, 1) for each in (m, m.imagine(seat, m.moves_made)))
        assert (world.state, world.log, world.key) == (other.state, other.log, other.key)
        assert world.state.players[seat] == m.state.players[seat]
        before = m.game.copy(m.state), [*m.stack]
        for player in world.state.players.values():
            player.hand = ()
        if world.state.attempt:
            world.state.attempt.difficulty = 99
        world.stack.clear()
        assert (m.state, m.stack) == before
        m.play(seat, bot.choose(m, seat))


def test_tables_that_take_turns_do_not_mix_their_clues():
    def games(seeds):
        plan = Plan("shuffle", 3, Options(), new_match("shuffle").pack, NORMAL_BOTS, 1)
        *_, matches = zip(*(islice(positions(plan, n), 80) for n in seeds), strict=True)
        return [each.save() for each in matches]

    assert games([1, 2]) == games([1]) + games([2])


@pytest.mark.parametrize("seed", range(6))
def test_both_levels_play_any_pack(seed):
    m = begin(game, 2 + seed % 4, Options(), random_pack(seed) if seed else SMALLEST, seed)
    bots = [new_bot(level, seed) for level in LEVELS]
    while m.waiting and m.moves_made < 150:
        (seat,) = m.waiting
        m.play(seat, bots[seat != "p2"].choose(m, seat))
    assert not m.broken()


@pytest.mark.slow
@pytest.mark.parametrize(("level", "least"), [("normal", 15), ("easy", 10)])
def test_it_beats_three_random_players(level, least):
    m = new_match("shuffle", 4, 1)
    levels = dict.fromkeys(m.seats, "random") | {"p1": level}
    plan = Plan("shuffle", 4, m.options, m.pack, levels, 1)
    assert sum("p1" in play_game(plan, n).result.winners for n in range(25)) >= least
