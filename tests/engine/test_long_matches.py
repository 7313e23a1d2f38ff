"""A long match saves, loads and replays, in memory that does not grow with its positions."""

import json
import os
from itertools import pairwise

import pytest

from backroom import SaveError, load_match, new_bot, new_match
from backroom.cli.terminal.save_file import SaveFile, read_log
from backroom.cli.terminal.session import Seating, Session
from backroom.engine import save_format
from backroom.engine.saves import history as histories
from backroom.engine.saves.history import history
from backroom.engine.saves.replay import replay
from tests.engine.released_saves import KEPT
from tests.engine.toy import Endless


def narrated(count):
    match = new_match("blades", 2, seed=1, options={"gm": True, "bounded": False})
    for number in range(count):
        match.submit("p1", "narrate", {"text": f"{number:05} " + "Rain on the canal. " * 104})
    return match


def played(game, moves):
    match, bot = new_match(game, seed=3), new_bot("random", seed=3)
    while not match.result and match.moves_made < moves:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match


@pytest.mark.slow
def test_a_save_of_any_length_loads(tmp_path):
    match = narrated(5_500)
    (path := tmp_path / "long.json").write_bytes(data := match.save())
    assert len(data) > 20_000_000
    assert load_match(data).events("gm") == match.events("gm")
    assert save_format.read_file(path) == save_format.read(data)


def test_a_huge_file_that_is_no_save_is_refused_unread(tmp_path):
    (path := tmp_path / "disk.iso").touch()
    os.truncate(path, 10**10)
    with pytest.raises(SaveError, match="not a save"):
        save_format.read_file(path)


@pytest.mark.parametrize("name", KEPT)
def test_a_save_written_in_pieces_is_the_document_that_was_kept(name, monkeypatch):
    monkeypatch.setattr(save_format, "_BATCH", 7)
    kept, written = json.loads(KEPT[name]), json.loads(load_match(KEPT[name]).save())
    assert (written["log"], written["version"]) == (kept["log"], save_format.FORMAT)
    assert written.pop("checksum") == save_format._checksum(written)


@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_a_history_with_few_keyframes_gives_every_position_in_any_order(game, monkeypatch):
    monkeypatch.setattr(histories, "KEYFRAMES", 4)
    match = played(game, 80)
    past, every = history(match), [*replay(match)]
    told = [b for a, b in pairwise(every) if b.log.mark.events > a.log.mark.events]
    assert (past.failure, len(past.positions._keyframes._kept) <= 4) == (None, True)
    for number, then in [*enumerate([every[0], *told])][::-1]:
        found = past.positions[number]
        assert (found.state, found.stack) == (then.state, then.stack)
        assert found.log.mark == then.log.mark
    assert past.positions[-1].state == match.state
    assert past.positions[-1].log.events is match.log.events


def test_a_log_with_a_move_that_never_ends_stops_replaying_there(monkeypatch):
    match = narrated(2)
    monkeypatch.setattr(type(match.game), "speaker", lambda _, m, seat: m.push(Endless()))
    past = history(match)
    assert (past.last, "never ended" in past.failure) == (0, True)


@pytest.mark.slow
def test_the_terminal_resumes_and_replays_a_save_of_any_length(tmp_path):
    match, file = narrated(5_500), SaveFile(tmp_path / "long.json")
    file.write(Session(match, Seating({})))
    assert SaveFile(file.path).read().match.log.mark == match.log.mark
    past = history(read_log(file.path)[0])
    assert (past.failure, past.last) == (None, 5_500)
    assert (
        past.positions[2_345].events(None, past.events_before(2_345))[0]["text"].count("02344") == 1
    )
