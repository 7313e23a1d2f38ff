import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backroom import IllegalMove, load_match
from backroom.engine import Choice, Field
from backroom.engine.forms import read_values
from tests.engine.toy import haggle, start

NAME = Field("x", "Name", "name")
NOTE = Field("x", "Note", "note")
NUMBER = Field("x", "Number", "number", low=-1, high=9)
FLAG = Field("x", "Flag", "flag")
CHOICE = Field("x", "Way", "choice", choices=(Choice("up", "To the roof"), Choice("down", "Below")))
DICE = Field("x", "Faces", "dice", count=3, high=6)
D20 = Field("x", "Faces", "dice", count=2, high=20)


def read(field, value):
    return read_values([field], {"x": value}, IllegalMove)["x"]


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        (NAME, "  Big \n Sal ", "Big Sal"),
        (NAME, "é" * 80, "é" * 80),
        (NAME, "[bold]2d6 <b>", "[bold]2d6 <b>"),
        (NOTE, "One.\r\nTwo.", "One.\nTwo."),
        (NUMBER, " +9 ", 9),
        (NUMBER, "2.0", 2),
        (NUMBER, "−1", -1),
        (NUMBER, -1, -1),
        (NUMBER, 0, 0),
        (FLAG, "No", False),
        (FLAG, False, False),
        (FLAG, "ON", True),
        (CHOICE, "UP", "up"),
        (CHOICE, "to the roof", "up"),
        (DICE, "6 6 1", (6, 6, 1)),
        (DICE, "6,6, 1", (6, 6, 1)),
        (DICE, 661, (6, 6, 1)),
        (DICE, [6, "6", 1], (6, 6, 1)),
        (D20, "20 11", (20, 11)),
        (Field("x", "Number", "number", high=9, default=4), " ", 4),
        (Field("x", "Name", "name", optional=True), None, None),
    ],
)
def test_values_are_read_as_people_type_them(field, typed, value):
    assert read(field, typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        (NAME, "", "Name is missing"),
        (NAME, "x" * 81, "81 characters, of 80"),
        (NAME, 7, "must be text"),
        (NAME, "\x1b[2J", "control character"),
        (NAME, "\ud800", "control character"),
        (NOTE, "x" * 2_001, "2,001 characters, of 2,000"),
        (NUMBER, 10, "from -1 to 9"),
        (NUMBER, True, "whole number"),
        (NUMBER, 1.5, "whole number"),
        (NUMBER, "9" * 5_000, "whole number"),
        (FLAG, "perhaps", "true or false"),
        (CHOICE, "dwn", "did you mean 'down'"),
        (DICE, "6 6", "3 dice, not 2"),
        (DICE, "6 6 7", "from 1 to 6"),
        (DICE, "0 1 2", "from 1 to 6"),
        (DICE, {"a": 1}, "list of faces"),
    ],
    ids=lambda each: repr(each)[:20] if isinstance(each, str) else None,
)
def test_a_bad_value_is_refused_with_its_cause(field, typed, message):
    with pytest.raises(IllegalMove, match=message):
        read(field, typed)


TEXT = st.text(" \t\r\n\0\x85\xa0,;+-0169²٣upYé")
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from([NAME, NOTE, NUMBER, FLAG, CHOICE, DICE, D20]), ANY_JSON)
def test_any_value_is_refused_or_reads_back_as_itself(field, value):
    try:
        checked = read(field, value)
    except IllegalMove:
        return
    assert read(field, checked) == checked


def test_a_form_is_open_to_a_seat_that_is_not_asked():
    match = start()
    match.submit("bank", "say", {"text": "Hurry up."})
    assert match.events(None)[-1]["text"] == "say bank Hurry up. mutter"


@pytest.mark.parametrize(
    ("seat", "name", "values", "message"),
    [
        ("p9", "say", {"text": "Hi"}, "No seat 'p9'"),
        ("p1", "sai", {"text": "Hi"}, "did you mean 'say'"),
        ("p1", "say", {"txt": "Hi"}, "did you mean 'text'"),
        ("p1", "say", "Hi", "Give each field by name"),
        ("p1", "dice", {"faces": "666"}, "No open form 'dice'"),
        ("p1", "fix", {"takings": 13}, "unlucky"),  # refused after the game has changed its state
    ],
)
def test_a_refused_form_changes_nothing(seat, name, values, message):
    match = start()
    before = match.save()
    with pytest.raises(IllegalMove, match=message):
        match.submit(seat, name, values)
    assert match.save() == before


class TestRealDice:
    @pytest.fixture
    def match(self):
        match = start()
        match.submit("p1", "real_dice", {"on": True})
        match.play("p1", "lead")
        return match

    def test_the_seat_is_asked_for_its_roll(self, match):
        assert match.prompt("p1") == "Roll 3 dice for the sale, and type in the result."
        assert match.prompt("p2") == "Waiting for real dice: 3 dice for the sale."
        assert "dice" not in [form.name for form in match.forms("p2")]

    def test_typed_faces_are_the_roll_and_count_as_chance(self, match):
        reveals = match.reveals
        match.submit("p1", "dice", {"faces": "6 5 4"})
        assert match.state.dice == [6, 5, 4]
        assert match.reveals > reveals

    def test_the_table_can_still_roll_the_same_dice(self, match):
        assert match.label("p1", "roll") == "Let the table roll these"
        match.play("p1", "roll")
        ordinary = start()
        ordinary.play("p1", "lead")
        assert match.state == ordinary.state

    def test_the_question_survives_a_save(self, match):
        loaded = load_match(match.save(), haggle)
        loaded.submit("p1", "dice", {"faces": "111"})
        loaded.play("p1", ["pick 2", "reroll"])
        assert loaded.prompt("p1") == "Roll 1 die for the sale, and type in the result."

    def test_other_seats_are_rolled_for_and_everyone_is_told(self):
        match = start()
        match.submit("p1", "real_dice", {"on": True})
        assert match.events(None)[-1]["text"] == "Player 1 rolls real dice from now on."
        match.play("p2", "lead")
        assert "sell" in match.moves("p2")


FILE = Field("x", "The file", "file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    saved = base64.b64encode("name: Zoë".encode(encoding)).decode()
    assert read(FILE, {"base64": saved}) == read(FILE, "name: Zoë") == "name: Zoë"


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"base64": "not base64!"}, "must be text, or"),
        ({"base64": 7}, "must be text, or"),
        ({"path": "sheet.yaml"}, "must be text, or"),
        (["name"], "must be text, or"),
        ({"base64": ""}, "is empty"),
        ("x" * 48_001, "larger than 48 kB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(value, cause):
    with pytest.raises(IllegalMove, match=cause):
        read(FILE, value)


def test_a_default_that_has_outgrown_its_range_is_read_again_as_a_replay_must():
    fields = [Field("x", "Boxes", "number", high=99, default=101)]
    logged = read_values(fields, {}, IllegalMove)
    assert read_values(fields, logged, IllegalMove) == logged == {"x": 101}
    with pytest.raises(IllegalMove, match="from 0 to 99"):
        read_values(fields, {"x": 100}, IllegalMove)
