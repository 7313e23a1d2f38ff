"""Playing again, over HTTP."""

from backroom.server.rate_limits import RateLimit
from backroom.server.settings import Settings
from tests.server.running import Holder, Party, ok, refusal, running


def finish(ann, bob):
    ann.play("leave")
    assert bob.play("leave")["result"]


def test_one_asks_and_the_rest_hear_of_it_and_follow_with_the_tokens_they_have(web):
    party = Party(web)
    ann, bob = party.pair()
    assert refusal(ann.post("/again", {}))[0] == 409
    finish(ann, bob)
    with bob.live() as socket:
        assert socket.next()["table"]["again"] is None
        place = ok(ann.post("/again", {}))
        offer = {"id": place["id"], "by": "Ann"}
        assert socket.next()["table"]["again"] == ok(bob.get("/summary"))["again"] == offer
    assert place == {
        "id": offer["id"],
        "invite": party.made["invite"],
        "role": "seat",
        "seat": "p1",
    }

    new_ann, new_bob = (Holder(web, place["id"], each.token) for each in (ann, bob))
    assert refusal(new_bob.get())[0] == 401
    assert refusal(new_ann.post("/host", {"action": "free", "seat": "p2"}))[0] == 403
    told = ok(new_ann.post("/actions", {"action": "stand_in", "seat": "p2"}))["table"]
    assert (told["expected"], told["seats"][1]["away"]) == (["p2"], True)
    for holder, role in ((bob, "seat"), (party.host, "host"), (party.spectator, "spectator")):
        assert ok(holder.post("/again", {}))["role"] == role
        assert ok(Holder(web, place["id"], holder.token).get("/summary"))["role"] == role
    assert new_bob.play("step")["view"]["steps"] == 1


def test_it_needs_no_key_and_only_opening_counts_as_a_new_table(tmp_path, monkeypatch):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))  # time stands still
    with running(tmp_path, settings=Settings(table_rate=2, key="sesame")) as web:
        web.headers["X-Backroom-Key"] = "sesame"
        pair = Party(web).pair()
        del web.headers["X-Backroom-Key"]
        finish(*pair)
        pair = [Holder(web, ok(each.post("/again", {}))["id"], each.token) for each in pair]
        finish(*pair)
        assert refusal(pair[0].post("/again", {}))[0] == 429
        assert pair[0].state["table"]["again"] is None
