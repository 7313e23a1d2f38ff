"""Notes, people and places: who reads them, and what becomes of them."""

import msgspec
import pytest

import backroom
from backroom.engine.saves.history import branch
from backroom.engine.saves.replay import replay
from backroom.engine.saves.seals import without_sealed
from tests.games.blades.desk.table import Desk

SECRET = "It was the butler"


def size(m):
    return len(msgspec.json.encode((m.state, m.view("gm"), m.forms("gm"), m.events("gm"))))


@pytest.mark.ruling("GM10")
def test_a_secret_note_is_the_gms_alone_and_nothing_counts_it():
    table, twin = Desk(), Desk()
    secret = table.write("GM", "The killer", SECRET, secret=True)
    shared = [each.write("Ann", "Meg", "Sells eels", kind="person") for each in (table, twin)]
    assert shared[0] == shared[1]
    assert table.shown_to("Ann") == twin.shown_to("Ann")
    assert table.titles("GM") == ["Meg", "The killer"]
    assert table.titles("Bo") == table.titles(None) == ["Meg"]
    assert table.titles("Bo", id=secret["id"]) == table.titles("Bo", words="butler") == []
    refusals = [x.refused_form("Bo", "note", id=secret["id"], remove=True) for x in (table, twin)]
    assert refusals[0] == refusals[1]
    assert "No field 'was'" in table.refused_form("Bo", "note", was=secret["id"])


@pytest.mark.ruling("GM10")
def test_a_secret_note_is_shared_once_and_then_anyone_changes_or_removes_it():
    table = Desk()
    secret = table.write("GM", "The killer", SECRET, secret=True, kind="person")
    table.submit("GM", "note", was=secret["id"])
    (shared,) = table.notes("GM")
    assert table.notes("Ann") == [shared]
    assert (shared["text"], shared["kind"], shared["secret"]) == (SECRET, "person", False)
    assert "no secret note" in table.refused_form("GM", "note", was=secret["id"])
    table.submit("Bo", "note", id=shared["id"], text="Or the cook")
    assert [(x["title"], x["text"], x["seat"]) for x in table.notes(None)] == [
        ("The killer", "Or the cook", "p2")
    ]
    table.submit("Ann", "note", id=shared["id"], remove=True)
    assert table.notes("GM") == []
    assert "may have been removed" in table.refused_form("Bo", "note", id=shared["id"], title="A")


@pytest.mark.ruling("GM11")
def test_an_edit_that_began_from_an_older_text_is_refused():
    table = Desk()
    first = table.write("Ann", "Meg", "Sells eels")
    edit = {"id": first["id"], "version": first["version"], "title": "Meg"}
    table.write("GM", "Another note")
    table.submit("Bo", "note", **edit, text="Sells pike")
    assert "changed meanwhile" in table.refused_form("Ann", "note", **edit, text="Owes us")
    assert "changed meanwhile" in table.refused_form("Ann", "note", **edit, remove=True)
    assert table.notes("Ann")[0]["text"] == "Sells pike"


def test_a_field_that_is_left_empty_stays_and_a_lone_dash_erases_the_text():
    table = Desk()
    key = table.write("Ann", "Meg", "Sells eels", kind="person")["id"]
    renamed = table.write("Ann", "Old Meg", id=key)
    assert (renamed["text"], renamed["kind"]) == ("Sells eels", "person")
    assert table.write("Ann", "", "-", id=key)["text"] == ""
    assert table.titles("Ann") == ["Old Meg"]


def test_a_search_needs_every_word_ignores_accents_and_puts_titles_first():
    table = Desk()
    table.write("Ann", "Café Noir", "By the bridge", kind="place")
    table.write("Ann", "Meg", "Drinks at the CAFE, under the widow’s bridge", kind="person")
    table.write("GM", "Cafe debts", secret=True)
    table.submit("GM", "notes", text="The cafe burns")
    assert table.titles("Ann", words="cafe") == ["Café Noir", "Meg"]
    assert (
        table.titles("Ann", words="widow's bridge") == table.titles("Ann", kind="person") == ["Meg"]
    )
    assert table.titles("GM", words="café", only="secret") == ["Cafe debts", "Behind the screen"]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"text": "No title"}, "needs a title"),
        ({"remove": True}, "which note"),
        ({"title": "Long", "text": "x" * 4001}, "4,000 at most"),
        ({"title": "Lost", "id": "n7"}, "no shared note n7"),
    ],
)
def test_a_bad_note_is_refused_with_its_cause(values, reason):
    assert reason in Desk().refused_form("Ann", "note", **values)


@pytest.mark.ruling("GM11")
def test_an_undo_keeps_every_note_as_it_was_last_left():
    table = Desk()
    kept = table.write("Ann", "Before")
    before = table.match.clone()
    table.play("new-scene")
    secret = table.write("GM", "Plot", SECRET, secret=True)
    table.write("Bo", "Before", "Changed", id=kept["id"], version=kept["version"])
    table.submit("GM", "note", was=secret["id"], version=secret["version"])
    table.submit("Ann", "note", id=table.write("Ann", "Gone")["id"], remove=True)
    table.write("GM", "Still secret", secret=True)
    table.submit("GM", "recap", session=1, text="It rained")
    written = table.notes("GM")
    table.undone_to(before)
    assert table.state.scene == 0
    assert (table.notes("GM"), table.session(1)["words"]) == (written, "It rained")
    assert table.titles("GM") == ["Still secret", "Plot", "Before"]


@pytest.mark.ruling("GM12")
def test_a_seal_closes_secret_notes_until_it_is_opened_and_leaves_shared_ones():
    table = Desk()
    m, first = table.match, table.write("GM", "First", SECRET, secret=True)
    table.write("GM", "Shared")
    m.seal("gm", 1)
    assert table.titles("GM") == ["Shared"]
    assert SECRET not in table.markdown("GM") + table.shown_to("GM")
    assert "no secret note" in table.refused_form("GM", "note", was=first["id"])
    table.write("GM", "Second", secret=True)
    m.seal("gm", 2)
    m.unseal("gm", 1)
    assert table.titles("GM") == ["Shared", "First"]
    table.write("GM", "First", "Changed", secret=True, id=first["id"])
    m.seal("gm", 3)
    assert table.titles("GM") == ["Shared"]
    m.unseal("gm", 2)
    m.unseal("gm", 3)
    assert table.titles("GM") == ["First", "Second", "Shared"]
    assert [*replay(m)][-1].state == m.state


@pytest.mark.ruling("GM12")
def test_a_copy_without_the_logs_inputs_keeps_only_what_its_seat_may_read():
    table = Desk()
    table.write("GM", "Sealed", SECRET, secret=True)
    table.write("Ann", "Shared")
    table.match.seal("gm", 1)
    table.write("GM", "New", secret=True)
    match = table.match
    exported, played_on = without_sealed(match).save(), branch(match, "p1", "Again.").save()
    assert SECRET.encode() not in exported + played_on
    for save, titles in ((exported, ["New", "Shared"]), (played_on, ["Shared"])):
        table.match = backroom.load_match(save)
        table.write("Bo", "Later")
        assert table.titles("GM") == ["Later", *titles]


@pytest.mark.slow
def test_thousands_of_notes_add_only_their_count_to_what_a_move_stores_and_sends():
    table = Desk()
    m, empty = table.match, size(table.match)
    for number in range(3_000):
        form = "secret-note" if number % 2 else "note"
        m.submit("gm", form, {"title": f"Note {number}", "text": "Eels. " * 100})
    assert size(m) - empty < 40
    table.match = backroom.load_match(m.save())
    assert table.match.lookup("p1", "notes", {"words": "eels"})["total"] == 1_500
    assert table.titles("GM", start=2_998) == ["Note 1", "Note 0"]
    assert table.titles("GM", words="2999") == ["Note 2999"]
