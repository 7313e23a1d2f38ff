"""A user's bot can read no secret from what it is handed, and changing that changes nothing."""

import json
import pickle
import sys
from contextlib import suppress

import msgspec
import pytest

from backroom import Match, OwnBot, new_bot, new_match
from backroom.bots.own.player import OwnPlayer
from backroom.bots.own.shared import close_shared
from backroom.bots.own.specs import specs_of
from backroom.engine.chance import seed_key
from backroom.engine.log import START

GAMES = ("violet", "blades", "angels", "shuffle")
NOTES = "The butler is a ghost"


def everything_in(match):
    fields = {name: getattr(match, name) for name in match.__struct_fields__}
    return repr(fields | {"game": None, "log": match.log.page_since(type(match.log.mark)())})


class Nosy:
    """It keeps all that it is handed."""

    def __init__(self):
        self.worlds = []

    def choose(self, match, seat):
        self.worlds.append(match)
        return match.moves(seat)[0]


def handed(match, seat):
    [spec] = specs_of(match.game.name, [OwnBot(nosy := Nosy(), in_process=True)])
    OwnPlayer(spec, 5).choose(match, seat)
    return nosy.worlds[0]


@pytest.fixture(autouse=True)
def _no_process_is_left():
    yield
    close_shared()


def some_way_in(game, moves=30, options=None):
    match, bot = new_match(game, 3, 1, options), new_bot("easy", 1)
    for _ in range(moves):
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match, match.waiting[0]


def with_a_gms_secrets():
    match, _ = some_way_in("blades", 12, {"gm": True})
    match.submit("gm", "notes", {"text": NOTES})
    match.submit("gm", "hidden-clock", {"name": NOTES, "segments": "4"})
    assert NOTES in everything_in(match)
    return match, next(seat for seat in match.waiting if seat != "gm")


@pytest.mark.parametrize("game", [*GAMES, "with a GM"])
def test_matches_that_differ_only_in_secrets_are_handed_over_alike(game):
    match, seat = with_a_gms_secrets() if game == "with a GM" else some_way_in(game)
    twin = match.clone()
    twin.key, twin.draws = seed_key(99), 7
    match.game.redraw(twin, seat, 99)
    twin.log.inputs = START
    twin.log.secrets = {x: link for x, link in twin.log.secrets.items() if x == seat}
    assert (twin.state != match.state) == (game in ("shuffle", "with a GM"))
    world = handed(match, seat)
    assert everything_in(world) == everything_in(handed(twin, seat))
    assert world.key not in (match.key, twin.key)
    assert NOTES not in everything_in(world)
    assert (world.view(seat), world.events(seat)) == (match.view(seat), match.events(seat))
    assert world.moves(seat) == match.moves(seat)


def test_a_rivals_hand_and_private_events_are_not_the_true_ones():
    match, seat = some_way_in("shuffle")
    world, rivals = handed(match, seat), [each for each in match.seats if each != seat]
    for rival in rivals:
        assert world.view(rival)["hand"] != match.view(rival)["hand"]
        assert world.events(rival) == match.events(None) != match.events(rival)


@pytest.mark.parametrize("game", GAMES)
def test_the_pack_is_that_of_an_imagined_world(game):
    match, seat = some_way_in(game, 10)
    assert handed(match, seat).pack == match.imagine(seat, 1).pack


@pytest.mark.parametrize("game", ["blades", "angels"])
def test_what_a_script_has_yet_to_show_is_not_there(game):
    match, seat = some_way_in(game, 10)
    pack = match.pack
    unseen = pack.obstacles[-1].name if game == "blades" else pack.missions[-1].stages[-1].name
    assert repr(unseen) in everything_in(match)
    assert repr(unseen) not in everything_in(handed(match, seat))


def test_the_log_stays_right_from_move_to_move_and_across_an_undo():
    match, seat = some_way_in("shuffle", 10)
    [spec] = specs_of("shuffle", [OwnBot(nosy := Nosy(), in_process=True)])
    player, earlier, others = OwnPlayer(spec, 5), match.clone(), new_bot("easy", 2)
    for game in (match, earlier):
        for _ in range(25):
            asked = game.waiting[0]
            move = (player if asked == seat else others).choose(game, asked)
            assert asked != seat or nosy.worlds[-1].events(seat) == game.events(seat)
            game.play(asked, move)
    assert len(nosy.worlds) > 6


class Vandal:
    def choose(self, match, seat):
        move = str(match.moves(seat)[0])
        for _, _, data in match.latest_events():
            data.clear()
        for thing in (match.state, match.pack, match.options, *match.stack):
            for name in thing.__struct_fields__:
                with suppress(AttributeError):
                    getattr(thing, name).clear()
                msgspec.structs.force_setattr(thing, name, None)
        match.questions.clear()
        match.stack.clear()
        return move


@pytest.mark.parametrize("game", GAMES)
def test_changing_what_it_is_handed_changes_nothing(game):
    match, seat = some_way_in(game, 10)
    before, [spec] = match.save(), specs_of(game, [OwnBot(Vandal(), in_process=True)])
    for _ in range(2):  # and the next game's bot is not handed the wreck
        assert OwnPlayer(spec, 5).choose(match, seat) == match.moves(seat)[0]
    assert match.save() == before
    assert new_match(game, 3, 1).pack == match.pack


class Burglar:
    """It writes down whatever any frame of its process holds."""

    def __init__(self, path):
        self.path = path

    def choose(self, match, seat):
        found, matches = [], set()
        for frame in sys._current_frames().values():
            while frame:
                for value in frame.f_locals.values():
                    matches |= {id(value)} if isinstance(value, Match) else set()
                    with suppress(Exception):
                        found.append(pickle.dumps(value).hex())
                frame = frame.f_back
        self.path.write_text(json.dumps({"matches": len(matches), "found": " ".join(found)}))
        return match.moves(seat)[0]


@pytest.mark.slow
def test_its_process_holds_only_the_imagined_world(tmp_path):
    match, seat = with_a_gms_secrets()
    [spec] = specs_of("blades", [Burglar(tmp_path / "loot")])
    OwnPlayer(spec, 5).choose(match, seat)
    loot = json.loads((tmp_path / "loot").read_text())
    assert loot["matches"] == 1
    assert match.pack.name.encode().hex() in loot["found"]
    assert NOTES.encode().hex() not in loot["found"]
    assert match.key.hex() not in loot["found"]
