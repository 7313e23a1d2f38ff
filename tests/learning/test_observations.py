"""The tensors hold what a seat knows, and nothing that it does not."""

from random import Random

import numpy as np
import pytest

import backroom
from backroom import SetupError
from backroom.engine import Encoding, Piece, find_game
from backroom.games.angels.squares import read_square
from backroom.games.shuffle.encoding import tensor as shuffle_tensor
from backroom.learning.actions import Actions
from backroom.learning.observations import Layout
from backroom.learning.setup import setup_for
from backroom.pettingzoo import env
from backroom.testing import Trial, check_observations
from tests.engine.toy.game import Haggle
from tests.learning import tables
from tests.learning.setups import PACKS, legal, with_options
from tests.manual.pages import examples


@pytest.mark.parametrize("page", tables.PAGES)
def test_the_manuals_tables_are_those_of_the_code(page):
    written = (tables.DOCS / page).read_text(encoding="utf-8")
    assert written == tables.rewritten(page), "Run `python -m tests.learning.tables`."


@pytest.mark.parametrize("page", tables.PAGES)
def test_the_manuals_examples_run(page, capsys):
    for example in examples(f"docs/{page}", "python"):
        exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_every_pack_is_the_same_in_every_imagined_world(name, pack):
    check_observations(Trial(name, 2, seed=len(pack), pack=pack, longest=500))


@pytest.mark.slow
@with_options
def test_so_is_every_kind_of_option(name, players, options):
    check_observations(Trial(name, players, seed=5, options=options, longest=800))


def test_the_check_catches_a_rivals_hand(monkeypatch):
    def whole_hand(m, seat, holder):
        return m.state.players[holder].hand

    monkeypatch.setattr(shuffle_tensor, "resample", Leaky(shuffle_tensor.resample, whole_hand))
    with pytest.raises(AssertionError, match=r"cannot know. hands\[p\d, \w+\] is"):
        check_observations(Trial("shuffle", 2, seed=1))


class Leaky:
    def __init__(self, resample, known_in):
        self.unseen_cards, self.known_in = resample.unseen_cards, known_in


def positions(name, players, every, longest=300, **options):
    """The asked seat's view, and each piece as a dict of its cells that are not 0."""
    setup = setup_for(name, players, options, None)
    match, bot, layout = setup.new_match(2), backroom.new_bot("normal", 2), setup.layout
    while not match.result and match.moves_made < longest:
        seat = match.waiting[0]
        if match.moves_made % every == 0:
            pieces = layout.unflatten(layout.observe(match, seat))
            yield match.view(seat), {x: cells(pieces[x], layout.keys[x]) for x in pieces}
        match.play(seat, bot.choose(match, seat))


def cells(array, axes):
    found = zip(*np.nonzero(array), strict=True)
    return {tuple(axis[n] for axis, n in zip(axes, at, strict=True)): array[at] for at in found}


def test_the_big_shuffles_tensor_agrees_with_the_view():
    hands = 0
    for view, seen in positions("shuffle", 3, every=3):
        own = view["seat"]
        assert (seen["seat"], seen["question"]) == ({(own,): 1}, {(view["step"],): 1})
        held = [key for (x, key), n in seen["hands"].items() if x == own for _ in range(int(n))]
        assert sorted(held) == sorted(card["key"] for card in view["hand"])
        assert {x for x, _ in seen["agendas"]} == {
            x["seat"] for x in view["players"] if x["agenda"]
        }
        for column in view["city"]:
            for pile in column["levels"]:
                for depth, scene in enumerate(pile["seen"], 1):
                    assert seen["scenes"][scene["key"], pile["level"]] == depth
                    assert ((scene["key"], "wanted") in seen["scenes"]) == scene["wanted"]
        margins = [x["total"] - x["difficulty"] for x in view["prospects"].values()]
        assert sum(n for at, n in seen["prospects"].items() if at[-1] == "margin") == sum(margins)
        hands += bool(held)
    assert hands > 10


def test_rogue_angels_tensor_agrees_with_the_view():
    hidden = set()
    for view, seen in positions("angels", 2, every=2, mission=2):
        if not (mission := view["mission"]):
            continue
        for plane, figures in (("hero", view["heroes"]), ("enemy", mission["enemies"])):
            marked = {(x, y) for name, y, x in seen["map"] if name == plane}
            assert marked == {read_square(each["at"]) for each in figures}
        health = [n for (_, column), n in seen["figures"].items() if column == "health"]
        assert health == [x["health"] for x in mission["allies"] + mission["enemies"]]
        assert seen["progress"].get(("turns",), 0) == mission["turns"]
        if card := mission["behaviour"]:
            lines = card["next"]["lines"]
            assert len({row for row, _ in seen["behaviour"]}) == len(lines or ())
            hidden.add(lines is None)
    assert hidden == {True, False}


def test_blades_tensor_agrees_with_the_view():
    pools = 0
    for view, seen in positions("blades", 1, every=1, edition="srd"):
        for each in view["crew"]:
            assert seen["scoundrels"].get(("p1", "stress"), 0) == each["sheet"]["stress"]
        if obstacle := view["score"]["obstacle"]:
            known = [row + 1 for row, column in seen["approaches"] if column == "known"]
            assert known == [each["number"] for each in obstacle["approaches"]]
            for each in obstacle["approaches"]:
                if each["prospects"] and not each["locked"]:
                    prospect, row = each["prospects"]["p1"], each["number"] - 1
                    assert seen["approaches"].get((row, "dice"), 0) == prospect["dice"]
                    assert seen["approaches"][row, prospect["position"]] == 1
                    pools += 1
        assert seen["roll"].get(("dice",), 0) == (view["roll"]["dice"] if view["roll"] else 0)
    assert pools > 10


def test_violet_tangerines_tensor_has_each_crime_and_the_parts_chosen_so_far():
    table, rng, begun = env("violet", 3), Random(1), 0
    table.reset(seed=1)
    while begun < 10:
        agent, s, moves = table.agent_selection, table.match.state, table.match.moves_made
        seen = table.observe(agent)
        crimes = cells(table.pieces(seen["observation"])["crimes"], table.piece_keys["crimes"])
        listed = [(x.owner, *x.set) for x in s.crimes.values()]
        assert crimes == {each: listed.count(each) for each in listed}
        actions = [x for x in legal(seen["action_mask"]) if x]
        going_on = [x for x in actions if not table.match.game.binds_team(table.action_names[x])]
        table.step(action := rng.choice(going_on or actions))
        for each in table.possible_agents:
            chosen = table.pieces(table.observe(each)["observation"])["chosen"]
            under_way = each == agent and table.match.moves_made == moves
            assert chosen[action] == chosen.any() == under_way
            begun += under_way
        if table.match.result:
            table.reset()


def layout_of(*pieces, write):
    game = Haggle()
    methods = {"pieces": lambda *_: pieces, "write": lambda _, m, seat, out: write(out)}
    game.encoding = type("Own", (Encoding,), methods)()
    m = backroom.new_match(game, 2, seed=1)
    actions = Actions(game, m.options, m.pack, compact=True, others=True)
    layout = Layout(game, m.seats, m.options, m.pack, actions)
    return layout.unflatten(layout.observe(m, "p1"))


def test_what_is_written_is_clipped_and_a_row_too_many_is_left_out():
    def write(out):
        out.put("rows", 0, a=9, b=-9)
        out.count("rows", 1, ["b", "b", None, ""])
        out.add("rows", 2, "a")
        out.count("empty", [])

    seen = layout_of(Piece("rows", [2, "a b"], "", 3, -1), Piece("empty", [[]], ""), write=write)
    assert seen["rows"].tolist() == [[3, -1], [0, 2]]
    assert "empty" not in seen


@pytest.mark.parametrize(
    ("name", "write", "message"),
    [
        ("rows", lambda out: out.add("rows", 0, "c"), "no place for 'c'"),
        ("rows", lambda out: out.add("rows", "a"), "each of its 2 axes"),
        ("seat", None, "two pieces called 'seat'"),
    ],
)
def test_a_mistake_in_an_encoding_is_named(name, write, message):
    with pytest.raises(SetupError, match=message):
        layout_of(Piece(name, [2, "a b"], ""), write=write)


def test_the_default_tells_apart_the_views_that_differ():
    setup = setup_for(Haggle(), 3, None, None)
    matches = [setup.new_match(seed) for seed in range(30)]
    pairs = {(str(m.view("p1")), setup.layout.observe(m, "p1").tobytes()) for m in matches}
    assert len(pairs) == len(dict(pairs)) == len({tensor for _, tensor in pairs}) > 3


@pytest.mark.parametrize("name", tables.GAMES)
def test_each_shipped_game_has_a_tensor_of_its_own(name):
    assert type(find_game(name).encoding) is not Encoding
