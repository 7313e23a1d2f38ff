"""Saves and packs of the real games, changed at random: each is refused, or is sound."""

import json
import time
import warnings

import msgspec
import pytest
from hypothesis import given, note
from hypothesis import strategies as st

from backroom import PackError, SaveError, load_match, new_match
from backroom.engine import find_game
from backroom.engine.errors import PackWarning
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.engine.saves.history import branch
from tests.engine.released_saves import KEPT, changed, edited, resealed, tamper, tampered_saves, vet
from tests.fuzzing import examples

STATE = ("snapshot", "state")


@examples(60)
@given(tampered_saves())
def test_a_save_is_refused_or_keeps_its_invariants(case):
    try:
        match = load_match(case[1])
    except SaveError:
        return
    assert load_match(match.save()).broken() == []


@pytest.mark.parametrize("name", ["violet", "blades", "angels", "shuffle"])
@examples(5)
@given(data=st.data())
def test_a_pack_is_read_or_refused_with_its_file_named(name, data):
    game = find_game(name)
    document = msgspec.json.decode(msgspec.json.encode(load_pack(game, None)))
    document = _without_blanks(document)
    note(tamper(data.draw, document))
    with warnings.catch_warnings(action="ignore", category=PackWarning):
        try:
            outcome = read_pack(game, json.dumps(document).encode(), "my.yaml")
        except PackError as error:
            outcome = str(error)
    assert isinstance(outcome, game.pack_type) or outcome.startswith("my.yaml")


def _without_blanks(value):
    """A pack leaves out what a save writes as null or empty."""
    if isinstance(value, dict):
        return {k: _without_blanks(v) for k, v in value.items() if v not in (None, "")}
    return [_without_blanks(each) for each in value] if isinstance(value, list) else value


UNFIT = {
    "a huge count": ("violet-1", (*STATE, "rogues", "r1", "borrowed"), 10**12, "number over"),
    "a huge counter": ("shuffle-1", ("snapshot", "questions", "p1"), 2**63, "number over"),
    "a crowd": ("violet-1", ("setup", "players"), 10**6, "this many players"),
    "an option": ("blades-1", ("setup", "options", "stress_boxes"), 5000, "whole number from"),
    "a strange seat": ("violet-1", ("snapshot", "seats", 0), "zz", "its seats"),
    "a seat twice": ("blades-1", ("snapshot", "seats"), ["p1", "p2", "p2"], "its seats"),
    "fails later": ("violet-1", (*STATE, "crimes", "c1", "id"), "zz", "damaged"),
    "another's hero": ("angels-1", (*STATE, "heroes", "tam", "seat"), "zz", "damaged"),
    "another's key": ("angels-1", (*STATE, "heroes", "tam", "key"), "brakka", "their own key"),
    "nobody's turn": ("shuffle-1", (*STATE, "active"), "zz", "damaged"),
    "deep": ("violet-1", ("log", "events", 0, 1, "x"), json.loads("[" * 70 + "]" * 70), "nested"),
}


@pytest.mark.parametrize("case", UNFIT)
def test_an_imported_save_must_be_playable(case):
    *change, reason = UNFIT[case]
    with pytest.raises(SaveError, match=reason):
        vet(edited(*change))


def test_the_origin_of_an_imported_branch_must_be_playable():
    document = json.loads(branch(load_match(KEPT["violet-1"]), "p1", "Again.").save())
    vet(resealed(document))
    changed(document, ("log", "inputs", 0, 1, "state", "crimes", "c1", "id"), "zz")
    with pytest.raises(SaveError, match="damaged"):
        vet(resealed(document))


def test_a_save_with_a_slow_step_is_refused(monkeypatch):
    clock = [0]
    monkeypatch.setattr(time, "thread_time", lambda: sum(clock))
    monkeypatch.setattr(type(find_game("violet")), "guide", lambda *_: clock.append(11))
    with pytest.raises(SaveError, match="more than 10 CPU seconds over one step"):
        vet(KEPT["violet-1"])


def test_a_seat_that_was_added_in_play_is_no_tampering():
    for match in (new_match("violet", 1), new_match("blades", 1, options={"gm": True})):
        match.add_seat()
        assert vet(match.save()).seats[-1] == "p2"
