"""The latest part of the story on opening, and on demand its earlier lines, lookups and files."""

from itertools import count

import pytest

from backroom.engine import Field, Form, LoggedForm, Topic, load_match, new_match
from backroom.engine.saves.history import branch
from backroom.engine.saves.seals import without_sealed
from backroom.server import dependencies
from backroom.server.routes import lookups
from backroom.tables.runtime import transcript
from tests.server.running import Party, ok, refusal, running
from tests.tables.raid.game import Raid

_ids = count()


class DiaryRaid(Raid):
    """Each seat has a diary that lives only in the log. The page reads back to the last peek."""

    topics = {"diary": Topic((Field("most", "Entries", "number", low=1, high=9, default=9),))}  # noqa: RUF012
    folder = Raid().folder

    def forms(self, m, seat):
        return [
            *super().forms(m, seat),
            Form("write", "Write", (Field("text", "Text", "note"),), kept=True),
        ]

    def submit(self, m, seat, name, values):
        if name != "write":
            super().submit(m, seat, name, values)

    def carried_forms(self, m, seat):
        return [x for x in m.latest_forms() if (x.seat, x.name) == (seat, "write")][::-1]

    def lookup(self, m, seat, topic, query):
        return {
            "entries": [x.values["text"] for x in self.carried_forms(m, seat)][-query["most"] :]
        }

    def files(self, m, seat):
        return {"día.md": "\n".join(m.lookup(seat, "diary")["entries"])}

    def public_files(self, m):
        return {"loot.txt": str(m.state.loot)}

    def match_title(self, m):
        return f"{m.state.steps} steps"

    def events_needed(self, m):
        return m.events_back_to("peek")

    def seal(self, m, seat, number):
        pass


diary = DiaryRaid()


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), {"raid": diary}) as client:
        yield client


@pytest.fixture(autouse=True)
def _short_opening(monkeypatch):
    monkeypatch.setattr(transcript, "RECENT", 5)


def write(holder, text):
    ok(holder.post("/forms", {"form": "write", "values": {"text": text}, "id": next(_ids)}))


def numbers(events):
    return [each["n"] for each in events]


def opening(holder, **hello):
    with holder.live(**hello) as live:
        return numbers(live.next()["events"])


@pytest.fixture
def pair(web):
    """With 22 events, of which the 3rd and the 21st have a secret of Ann's."""
    ann, bob = Party(web).pair()
    ann.play(["step", "step", "peek"])
    ann.play([*["step"] * 17, "peek"])
    ann.play("step")
    return ann, bob


def test_only_a_client_that_asks_gets_the_short_opening(pair):
    ann, _ = pair
    assert opening(ann) == [*range(1, 23)]
    assert opening(ann, recent=True) == [18, 19, 20, 21, 22]
    assert opening(ann, recent=True, since=20, epoch=0) == [21, 22]
    assert opening(ann, recent=True, since=2, epoch=0) == [18, 19, 20, 21, 22]


def test_the_opening_reaches_as_far_back_as_the_game_needs(pair):
    ann, _ = pair
    ann.play(["step"] * 8)
    assert opening(ann, recent=True) == [*range(21, 31)]


def test_an_undo_sends_the_latest_part_and_a_long_move_is_sent_whole(pair):
    ann, bob = pair
    with bob.live(recent=True) as live:
        live.next()
        ok(ann.post("/actions", {"action": "undo"}))
        assert numbers(live.next()["events"]) == [17, 18, 19, 20, 21]
        ann.play([*["step"] * 8, "peek"])
        assert numbers(live.next()["events"]) == [*range(22, 31)]


def test_any_range_of_the_log_is_as_the_seat_knows_it(pair):
    for holder in pair:
        whole = ok(holder.get("/log"))
        for since, until in (0, 3), (2, 21), (3, 20), (20, 99), (5, 5), (9, 2), (0, -1):
            assert (
                ok(holder.get(f"/log?since={since}&until={until}")) == whole[since : max(until, 0)]
            )


def test_a_search_finds_the_latest_lines_and_no_secret_of_another(pair, monkeypatch):
    ann, bob = pair
    monkeypatch.setattr(lookups, "MOST_FOUND", 3)
    assert numbers(ok(bob.get("/log/search?words=P1 STEP"))) == [22, 20, 19]
    assert numbers(ok(bob.get("/log/search?words=step&until=4"))) == [4, 2, 1]
    secret = ok(ann.get("/log?since=20"))[0]
    words = f"peek {secret['data']['card']}"
    assert ok(ann.get(f"/log/search?words={words}"))[0] == secret
    assert all("card" not in x["data"] for x in ok(bob.get(f"/log/search?words={words}")))
    assert refusal(bob.get(f"/log/search?words={'x' * 81}"))[0] == 422


def test_a_lookup_answers_each_seat_for_itself_and_changes_nothing(web):
    party = Party(web)
    ann, bob = party.pair()
    write(ann, "One"), write(bob, "Mine"), write(ann, "Two")
    before = ann.state
    assert ok(ann.get("/lookups/diary")) == {"entries": ["One", "Two"]}
    assert ok(ann.get("/lookups/diary?most=1")) == {"entries": ["Two"]}
    assert ok(party.spectator.get("/lookups/diary")) == {"entries": []}
    assert refusal(ann.get("/lookups/dairy")) == (404, "No topic 'dairy'; did you mean 'diary'?")
    assert refusal(ann.get("/lookups/diary?most=0"))[0] == 422
    assert ann.state == before


def test_a_kept_form_outlasts_an_undo_an_export_and_an_import(web):
    ann, bob = Party(web).pair()
    ann.play("step")
    write(bob, "Mine")
    assert ok(ann.post("/actions", {"action": "undo"}))["table"]["log_length"] == 0
    assert ok(bob.get("/lookups/diary")) == {"entries": ["Mine"]}
    copy = Party(web)
    copy.made = ok(web.post("/api/imports", json=ok(bob.get("/export"))))
    copy.id = copy.made["id"]
    assert ok(copy.sit("p2").get("/lookups/diary")) == {"entries": ["Mine"]}


def test_a_copy_without_the_inputs_keeps_the_forms_that_the_game_carries():
    m = new_match(diary, pack="endless")
    for seat, text in ("p1", "One"), ("p2", "Mine"), ("p1", "Two"):
        m.submit(seat, "write", {"text": text})
    m.seal("p1", 4)
    assert next(m.latest_forms()) == LoggedForm("seal", "p1", "", {"number": 4})
    for copy in without_sealed(m), branch(m, "p1", "Again."):
        copy.submit("p1", "write", {"text": "Three"})
        loaded = load_match(copy.save(), diary)
        assert [x.values["text"] for x in loaded.latest_forms()] == ["Three", "Two", "One"]


def test_files_are_a_seats_own_or_public(web):
    party = Party(web)
    ann, _ = party.pair()
    write(ann, "# Día")
    file = ann.get("/files/día.md")
    assert (file.text, file.headers["Content-Type"]) == ("# Día", "text/markdown; charset=utf-8")
    assert file.headers["Content-Disposition"] == 'attachment; filename="d%C3%ADa.md"'
    assert party.spectator.get("/files/loot.txt").text == "0"
    assert refusal(party.spectator.get("/files/día.md"))[0] == 404


def test_lookups_searches_and_files_share_a_rate(tmp_path, monkeypatch):
    monkeypatch.setattr(dependencies, "LOOKUPS_A_MINUTE", 1)
    with running(tmp_path, {"raid": diary}) as web:
        ann, _ = Party(web).pair()
        ok(ann.get("/lookups/diary"))
        for route in "/lookups/diary", "/log/search?words=a", "/files/día.md":
            assert refusal(ann.get(route))[0] == 429


def test_the_state_and_the_summary_have_the_matchs_title(pair):
    ann, _ = pair
    assert ann.state["table"]["match_title"] == "20 steps"
    assert ok(ann.get("/summary"))["match_title"] == "20 steps"
