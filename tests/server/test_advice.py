"""Advice, the review and playing on, over HTTP."""

from collections.abc import Iterator

import httpx
import pytest

from backroom.engine import find_game
from backroom.server.settings import Settings
from backroom.tables.model.room import Room
from backroom.tables.runtime.search_pool import SearchPool
from backroom.tables.services import advice
from backroom.tables.storage.records import decode
from tests.server.running import Holder, Json, Party, ok, refusal, running
from tests.tables.raid import game as raid

GAMES = raid.GAMES | {name: find_game(name) for name in ("blades", "shuffle")}


@pytest.fixture(scope="module")
def web(tmp_path_factory: pytest.TempPathFactory) -> Iterator[httpx.Client]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(advice, "SECONDS", 0.01)
        with running(tmp_path_factory.mktemp("data"), GAMES) as client:
            yield client


def short_raid(web: httpx.Client, **body: object) -> tuple[Party, Holder, Holder]:
    party = Party(web, pack="short", **body)
    return party, *party.pair()


def continued(web: httpx.Client, holder: Holder, position: int) -> tuple[Party, Holder | None]:
    party = Party.__new__(Party)
    made = party.made = ok(holder.post("/play-on", {"position": position}))
    party.web, party.id = web, made["id"]
    party.host = Holder(web, party.id, made["host_token"])
    return party, made["token"] and Holder(web, party.id, made["token"])


def submit(holder: Holder, form: str, **values: object) -> None:
    ok(holder.post("/forms", {"form": form, "values": values, "id": f"{form} {values}"}))


def test_advice_is_playable_and_nobody_hears_of_it(web: httpx.Client) -> None:
    party, ann, bob = short_raid(web)
    before = [each.state for each in (ann, bob, party.spectator)]
    advice = ok(ann.get("/advice"))
    assert [each.state for each in (ann, bob, party.spectator)] == before
    assert len(advice["tips"]) == 3
    assert all(0 <= tip["chance"] <= 1 and tip["label"] for tip in advice["tips"])
    move = {"move": advice["tips"][0]["move"], "question": advice["question"], "id": 1}
    ok(ann.post("/moves", move))


def test_advice_is_only_for_a_seat_that_is_asked(web: httpx.Client) -> None:
    party, ann, _ = short_raid(web)
    ann.play("wait")
    statuses = [each.get("/advice").status_code for each in (ann, party.spectator, party.host)]
    assert statuses == [409, 403, 403]


def test_a_table_can_turn_advice_off_and_on(web: httpx.Client) -> None:
    party, ann, bob = short_raid(web, advice=False)
    assert refusal(ann.get("/advice")) == (403, "Advice is turned off at this table.")
    assert not party.spectator.state["table"]["advice"]
    assert refusal(ann.post("/host", {"action": "advice", "on": True}))[0] == 403
    ok(party.host.post("/host", {"action": "advice", "on": True}))
    assert bob.state["table"]["advice"]
    ok(ann.get("/advice"))
    ok(party.host.post("/host", {"action": "advice", "on": False}))
    assert refusal(ann.get("/advice"))[0] == 403  # even what was kept


def test_a_room_stored_before_the_setting_allows_advice() -> None:
    stored = b'{"pack": "short", "invite": "x", "created": "2026-01-01T00:00:00Z", "seats": {}}'
    assert decode(stored, Room).advice


def test_only_new_thinking_is_counted_and_it_sees_no_secrets(tmp_path, monkeypatch) -> None:
    worlds = []

    async def run(self, work, match, *args):
        worlds.append(match)
        return work(match, *args)

    monkeypatch.setattr(SearchPool, "run", run)
    monkeypatch.setattr(advice, "SECONDS", 0.01)
    with running(tmp_path, settings=Settings(advice_rate=2)) as web:
        _, ann, bob = short_raid(web)
        bob.play("peek")
        assert ok(ann.get("/advice")) == ok(ann.get("/advice")) == ok(ann.get("/advice"))
        assert (len(worlds), worlds[0].log.secrets) == (1, {})
        bob.play("step")  # Ann's question keeps its id, but the table has changed
        ok(ann.get("/advice"))
        assert refusal(bob.get("/advice"))[0] == 429
        assert len(worlds) == 2


def test_looking_back_waits_for_the_end_and_follows_an_undo(web: httpx.Client) -> None:
    party = Party(web, pack="short", players=1)
    ann = party.sit("p1")
    ann.play("step")
    for answer in (
        ann.get("/review"),
        ann.get("/positions/0"),
        ann.post("/play-on", {"position": 0}),
    ):
        assert refusal(answer) == (409, "A game can be looked back on once it is over.")
    ann.play("leave")
    assert ok(ann.get("/review"))["last"] == 2
    ok(ann.post("/actions", {"action": "undo"}))
    assert refusal(ann.get("/review"))[0] == 409
    ann.play("step")
    ann.play("leave")
    assert ok(ann.get("/review"))["last"] == 3
    then = ok(ann.get("/positions/2"))
    assert (then["view"]["steps"], [each["n"] for each in then["events"]]) == (2, [2])
    assert [refusal(ann.get(f"/positions/{n}"))[0] for n in (-1, 4)] == [404, 404]
    assert refusal(ann.post("/play-on", {"position": 3}))[0] == 422


def test_a_log_that_no_longer_replays_is_explained(web: httpx.Client, monkeypatch) -> None:
    ann = Party(web, players=1).sit("p1")
    ann.play(["whisper", "step", "leave"])
    monkeypatch.setattr(raid.Plan, "moves", lambda *_: [raid.move("dig")])
    status, detail = refusal(ann.get("/review"))
    assert (status, "today’s rules" in detail, "whisper" in detail) == (409, True, False)


def test_playing_on_keeps_the_bots_and_can_be_reviewed(web: httpx.Client) -> None:
    party = Party(web, game="raid", players=2, bots={"guard": "easy"}, advice=False)
    ann, bob = party.pair()
    ann.play(["step", "step"])
    ann.play("leave")
    bob.play("leave")
    new, bob = continued(web, bob, 1)
    table = bob.state["table"]
    sitters = [(each["person"], each["bot"]) for each in table["seats"]]
    assert sitters == [(None, "easy"), (None, None), ("Bob", None)]
    assert (table["seat"], table["advice"], bob.state["view"]["steps"]) == ("p2", False, 1)
    assert ok(bob.get("/log"))[-1]["text"].startswith("Played on from step 1 of the game of ")
    assert refusal(Holder(web, new.id, ann.token).get())[0] == 401
    ok(new.host.post("/host", {"action": "bot", "seat": "p1"}))
    bob.play("step")
    ok(bob.post("/actions", {"action": "undo"}))
    bob.play("leave")
    assert ok(bob.get("/review"))["last"] == 1
    assert ok(bob.get("/positions/0"))["view"]["steps"] == 1
    assert ann.state["view"]["steps"] == 2


def told_story(web: httpx.Client, *, secrets: bool) -> tuple[Holder, Holder]:
    party = Party(web, game="blades", players=1, options={"gm": True})
    gm, ann = party.sit("gm", "Gus"), party.sit("p1")
    if secrets:
        submit(gm, "hidden-clock", name="The traitor")
        submit(gm, "notes", text="The traitor is Bazso.")
    submit(gm, "clock", name="The gate")
    submit(gm, "clock", name="The vault")
    assert gm.play("end")["result"]
    return gm, ann


def test_a_gms_secrets_leave_no_trace_in_a_players_look_back(web: httpx.Client) -> None:
    def everything(ann: Holder) -> list[Json]:
        review = ok(ann.get("/review"))
        positions = [ok(ann.get(f"/positions/{n}")) for n in range(review["last"] + 1)]
        usurper = continued(web, ann, 2)[0].sit("gm")
        state = usurper.state
        return [review, *positions, state["view"], state["forms"], ok(usurper.get("/log"))]

    (gm, ann), (_, twin) = (told_story(web, secrets=each) for each in (True, False))
    assert everything(ann) == everything(twin)
    assert {each["chance"] for each in ok(ann.get("/review"))["moments"]} == {None}
    assert "Bazso" in gm.get("/positions/2").text
    assert "Bazso" in continued(web, gm, 2)[1].get().text


def test_playing_on_deals_the_other_hands_again(web: httpx.Client) -> None:
    party = Party(web, game="shuffle", players=2, bots={"p1": "normal", "p2": "normal"})
    party.spectator.finished()
    for seat in ("p1", "p2"):  # the host may always take a seat, which shows the true hands
        ok(party.host.post("/host", {"action": "free", "seat": seat}))
    ann, bob = party.pair()
    turn = next(each["n"] for each in ok(ann.get("/log")) if each["kind"] == "turn")
    at = next(n for n in range(99) if ok(ann.get(f"/positions/{n}"))["log_length"] >= turn)
    own, true = (ok(each.get(f"/positions/{at}"))["view"] for each in (ann, bob))
    assert ok(party.spectator.get(f"/positions/{at}"))["view"]["hand"] == []
    new, ann = continued(web, ann, at)
    rival = new.sit("p2")
    assert ann.state["view"] == own
    dealt = rival.state["view"]
    assert len(dealt["hand"]) == len(true["hand"]) > 2
    assert (dealt["hand"], dealt["players"]) != (true["hand"], true["players"])
    assert ok(rival.get("/log")) == ok(new.host.get("/log"))
    assert continued(web, party.spectator, at)[1] is None
