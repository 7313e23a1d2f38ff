"""A long save is checked in batches, as strictly as a short one, and however slow the machine."""

import json
import time

import msgspec
import pytest

from backroom import SaveError, game_names, load_match
from backroom.engine import find_game
from backroom.engine.log import Log, LogPage, Mark
from backroom.engine.saves import import_reader
from tests.engine.released_saves import KEPT, changed, checked, edited, resealed, vet
from tests.engine.test_long_matches import narrated

GAMES = {name: find_game(name) for name in game_names()}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(import_reader, "PAGE_BYTES", 300)


@pytest.mark.parametrize("name", KEPT)
def test_the_batches_add_up_to_the_log_even_after_an_editor(name):
    data = b"\xef\xbb\xbf" + json.dumps(json.loads(KEPT[name]), indent=1, sort_keys=True).encode()
    with checked(data, GAMES) as file:
        match, log = file.match(GAMES[file.game])[0], Log()
        pages = [msgspec.json.decode(each, type=LogPage) for each in file.earlier_pages()]
    for each in (*pages, match.log.page_since(Mark())):
        log.extend(each)
    whole = load_match(KEPT[name]).log
    assert len(pages) == file.pages > 1
    assert (log.page_since(Mark()), match.log.mark) == (whole.page_since(Mark()), whole.mark)


EARLY = {
    "an unknown event": (("log", "events", 1, 0), "zz", "damaged"),
    "a bare event": (("log", "events", 1), 5, "damaged"),
    "a control code": (("log", "events", 1, 1, "x"), "\x1b[2J", "control character"),
    "an empty input": (("log", "inputs", 1), [], "damaged"),
    "a huge input": (("log", "inputs", 1), ["chance", [10**12]], "number over"),
    "a stranger's secrets": (("log", "secrets", "zz"), [[1, {}]], "seat that is not there"),
}


@pytest.mark.parametrize("case", EARLY)
def test_damage_early_in_a_long_log_is_found(case):
    *change, reason = EARLY[case]
    with pytest.raises(SaveError, match=reason):
        vet(edited("shuffle-1", *change))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (KEPT["blades-1"][:-9], "not a save"),
        (b"[1]", "no format version"),
        (b"[" * 100_000, "not a save"),
        (resealed(json.loads(KEPT["blades-1"]) | {"version": 99}), "format 99"),
        (json.dumps(changed(json.loads(KEPT["blades-1"]), ("log", "inputs", 3), [])), "checksum"),
    ],
    ids=["cut short", "other JSON", "deep", "too new", "edited"],
)
def test_it_refuses_what_loading_does(data, reason):
    with pytest.raises(SaveError, match=reason):
        vet(data.encode() if isinstance(data, str) else data)


def test_a_machine_that_is_100_times_slower_gives_the_same_verdict(monkeypatch):
    def slower(clock):
        return lambda: 100 * clock()

    match = narrated(1_500)
    vet(save := match.save(seed=False))  # which loads the game's modules
    monkeypatch.setattr(time, "thread_time", slower(time.thread_time))
    assert vet(save).state == match.state


def test_a_bot_that_is_too_slow_ends_the_trial_and_is_no_verdict(monkeypatch):
    class Ponderous:
        def choose(self, m, seat, moves):
            clock.append(11)
            return moves[0]

    clock = [0]
    monkeypatch.setattr(time, "thread_time", lambda: sum(clock))
    monkeypatch.setattr(type(GAMES["violet"]), "player", lambda *_: Ponderous())
    assert vet(KEPT["violet-1"]).state == load_match(KEPT["violet-1"]).state
