"""The desk over HTTP: what a player is sent, and what an undo and a change of GM leave."""

from itertools import count

import pytest

from tests.server.running import SHIPPED, Party, ok, running

pytestmark = pytest.mark.slow
ids = count()
SECRET = "It was the butler"


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), SHIPPED) as client:
        yield client


def submit(who, form, **values):
    return ok(who.post("/forms", {"form": form, "values": values, "id": next(ids)}))


def titles(who):
    return [note["title"] for note in ok(who.get("/lookups/notes"))["notes"]]


def seat(web):
    party = Party(web, game="blades", players=1, options={"gm": True, "edition": "srd"})
    gm, ann = party.sit("gm", "Gus"), party.sit("p1", "Ann")
    ann.play(ann.state["moves"][0]["text"])
    return party, gm, ann


def test_a_secret_note_and_a_hidden_roll_change_nothing_that_a_player_is_sent(web):
    party, gm, ann = seat(web)
    routes = ("", "/log", "/lookups/notes", "/lookups/session?number=1", "/files/campaign.md")

    def sent():
        answers = [who.get(route) for who in (ann, party.spectator, party.host) for route in routes]
        assert {each.status_code for each in answers} == {200}
        return [each.text for each in answers]

    before = sent()
    submit(gm, "secret-note", title="The killer", text=SECRET)
    goal = gm.state["view"]["secrets"]["desk"]["goals"][0]
    submit(gm, "hidden-roll", clock=goal["id"])
    assert sent() == before
    assert goal["name"] not in "".join(before) + ann.get("/guide").text
    assert SECRET in gm.get("/files/campaign.md").text


def test_notes_neither_end_a_quiet_undo_nor_go_with_it(web):
    _, gm, ann = seat(web)
    submit(gm, "secret-note", title="Secret")
    submit(gm, "note", title="The GM’s")
    submit(ann, "note", title="Ann’s")
    ok(ann.post("/actions", {"action": "undo"}))
    assert ann.state["view"]["crew"] == []
    assert titles(gm) == ["Ann’s", "The GM’s", "Secret"]


def test_the_next_gm_finds_the_shared_notes_and_the_secret_ones_once_their_author_agrees(web):
    party, gm, ann = seat(web)
    submit(gm, "secret-note", title="Secret", text=SECRET)
    submit(gm, "note", title="Shared")
    ok(party.host.post("/host", {"action": "free", "seat": "gm", "holding": [ann.token]}))
    gil = party.sit("gm", "Gil")
    assert titles(gil) == ["Shared"]
    assert SECRET not in gil.get("/files/campaign.md").text
    number = party.spectator.state["table"]["seals"][0]["id"]
    ok(gm.post(f"/seals/{number}", {"answer": "agree"}))
    assert titles(gil) == ["Shared", "Secret"]
