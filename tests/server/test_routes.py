"""The JSON routes, as docs/http.md gives them."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import httpx
import pytest

from tests.server.running import Holder, Party, move_body, ok, refusal, running
from tests.tables.raid.game import Plan


def test_a_table_from_opening_to_result(web: httpx.Client) -> None:
    party = Party(web, game="raid", players=1)
    assert set(party.made) == {"id", "host_token", "invite", "seats"}
    assert party.made["seats"] == ["guard", "p1"]

    ann = party.sit("p1")
    assert (ann.state["question"], ann.state["moves"], ann.state["forms"]) == (None, [], [])
    status, detail = refusal(ann.post("/moves", move_body(ann.state, "dig")))
    assert (status, detail) == (409, "Play begins once every seat has a person or a bot.")

    party.sit("guard", "Gus")
    state = ann.state
    assert set(state) == {"version", "view", "question", "moves", "forms", "result", "table"}
    assert state["moves"][:2] == [
        {"text": "leave", "label": "Leave", "binds_team": True},
        {"text": "dig", "label": "Dig", "binds_team": False},
    ]
    assert ann.play(["step", "leave"])["result"]["summary"] == "It is over."
    assert [event["text"] for event in ok(ann.get("/log"))] == ["step p1", "leave p1"]
    assert [event["n"] for event in ok(ann.get("/log?since=1"))] == [2]


def test_the_docs_name_every_route_and_every_key_of_the_state(web: httpx.Client) -> None:
    docs = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    for path, methods in ok(web.get("/openapi.json"))["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {path.replace('{table_id}', '{id}')}" in docs
    state = Party(web).spectator.state
    assert not [key for key in [*state, *state["table"]] if f"`{key}`" not in docs]


def test_games_are_listed_with_all_that_a_new_table_needs(web: httpx.Client) -> None:
    (game,) = ok(web.get("/api/games"))
    assert (game["name"], game["player_counts"]) == ("raid", [1, 2, 3, 4])
    assert game["seats"]["1"] == [
        {"name": "guard", "title": "The Guard", "team": "guard"},
        {"name": "p1", "title": "Player 1", "team": "crew"},
    ]
    assert [field["name"] for field in game["options"]] == ["guard"]
    assert (game["packs"], game["adds_seats"]) == (["endless", "short"], True)
    seats = ok(web.get("/api/games/raid/seats?players=2&guard=false"))
    assert [seat["name"] for seat in seats] == ["p1", "p2"]
    assert refusal(web.get("/api/games/rade/seats")) == (
        404,
        "No game 'rade'; did you mean 'raid'?",
    )


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "chess"}, "No game 'chess'"),
        ({"players": 9}, "takes 1 to 4 players"),
        ({"players": "2"}, "malformed at 'players'"),
        ({"options": {"gaurd": True}}, "did you mean 'guard'"),
        ({"pack": str(Path(__file__).parents[1] / "tables/raid/packs/short.yaml")}, "No pack"),
        ({"bots": {"p7": "easy"}}, "No seat 'p7'"),
        ({"bots": {"p1": "genius"}}, "No bot level 'genius'"),
        ({"pace": 11}, "from 0 to 10 seconds"),
        ({"seed": 7}, "malformed at 'seed'"),
    ],
)
def test_a_table_that_cannot_be_opened(web: httpx.Client, change: Any, reason: str) -> None:
    status, detail = refusal(web.post("/api/tables", json={"game": "raid"} | change))
    assert status == 422
    assert reason in detail


def test_taking_a_seat(web: httpx.Client) -> None:
    party = Party(web, bots={"p2": "easy"})
    wrong = {"invite": Party(web).made["invite"], "name": "Eve"}
    assert refusal(web.post(f"{party.host.path}/seats/p1", json=wrong))[0] == 403
    assert refusal(party.claim("p9"))[0] == 404
    assert refusal(party.claim("p2")) == (409, "That seat is taken, by a bot.")
    for name in (" ", "x" * 81, "\x1b[2J"):
        assert refusal(party.claim("p1", name))[0] == 422
    party.sit("p1", "<b>Ann</b>")
    assert refusal(party.claim("p1")) == (409, "That seat is taken, by <b>Ann</b>.")


def test_of_many_who_reach_for_one_seat_one_gets_it(web: httpx.Client) -> None:
    party = Party(web)
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(each.status_code for each in pool.map(party.claim, ["p1"] * 6))
    assert statuses == [200] + [409] * 5


def test_a_refused_move_gives_its_reason_and_changes_nothing(web: httpx.Client) -> None:
    ann, _ = Party(web).pair()
    old = ann.state
    state = ann.play("step")
    assert refusal(ann.post("/moves", move_body(old, "step"))) == (
        409,
        "That answers a question that no longer stands. Plan.",
    )
    assert refusal(ann.post("/moves", move_body(state, "fly"))) == (
        422,
        "'fly' is not a move now. Plan.",
    )
    assert refusal(ann.post("/moves", move_body(state, ["step", "fly"])))[0] == 422
    assert "must come last" in refusal(ann.post("/moves", move_body(state, ["dig", "step"])))[1]
    assert ann.state == state


def test_a_double_click_plays_once(web: httpx.Client) -> None:
    ann, _ = Party(web).pair()
    body = move_body(ann.state, "step")
    with ThreadPoolExecutor(4) as pool:
        answers = [ok(each) for each in pool.map(ann.post, ["/moves"] * 4, [body] * 4)]
    assert answers == [ann.state] * 4
    assert ann.state["view"]["steps"] == 1
    status, detail = refusal(ann.post("/moves", body | {"move": "dig"}))
    assert (status, "used for another request" in detail) == (409, True)


def test_two_seats_may_use_the_same_id_and_both_moves_count(web: httpx.Client) -> None:
    ann, bob = Party(web).pair()
    bodies = [move_body(each.state, "step") | {"id": 1} for each in (ann, bob)]
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(Holder.post, (ann, bob), ["/moves"] * 2, bodies))
    assert [each.status_code for each in answers] == [200, 200]
    assert ann.state["view"]["steps"] == 2


def test_a_late_retry_does_not_redo_an_undone_move(web: httpx.Client) -> None:
    ann, _ = Party(web).pair()
    body = move_body(ann.state, "step")
    ok(ann.post("/moves", body))
    ok(ann.post("/actions", {"action": "undo"}))
    assert ok(ann.post("/moves", body))["view"]["steps"] == 0


def test_a_restart_keeps_the_state_the_seat_and_the_receipts(tmp_path: Path) -> None:
    with running(tmp_path) as web:
        party = Party(web)
        ann, _ = party.pair()
        body = move_body(ann.state, "dig")
        before = ok(ann.post("/moves", body))
    with running(tmp_path) as web:
        ann = Holder(web, party.id, ann.token)
        assert ann.state == before
        assert ok(ann.post("/moves", body)) == before


def test_forms_take_typed_dice_and_keep_text_as_text(web: httpx.Client) -> None:
    ann, _ = Party(web).pair()
    words = "3d6 <script>alert(1)</script> {0} %s"
    ok(ann.post("/forms", {"form": "say", "values": {"text": words}, "id": "a"}))
    ok(ann.post("/forms", {"form": "real_dice", "values": {"on": True}, "id": "b"}))
    ann.play("dig")
    typed = {"form": "dice", "values": {"faces": [7]}, "id": "c"}
    assert refusal(ann.post("/forms", typed))[0] == 422
    assert ok(ann.post("/forms", typed | {"values": {"faces": [4]}}))["view"]["loot"] == 4

    recap = ann.get("/recap")
    assert f"say {words}\n" in recap.text
    assert recap.headers["content-type"] == "text/plain; charset=utf-8"
    assert re.fullmatch(
        r'attachment; filename="raid-[\d-]+\.txt"', recap.headers["content-disposition"]
    )


def test_seat_actions(web: httpx.Client) -> None:
    ann, bob = Party(web, players=3, bots={"p3": "easy"}).pair()

    def act(who: Holder, action: str, **more: Any) -> Any:
        return ok(who.post("/actions", {"action": action, **more}))["table"]

    assert act(ann, "interrupts", setting="never")["interrupts"] == "never"
    assert act(ann, "arm", on=True)["armed"]
    assert act(ann, "away", away=True)["seats"][0]["away"]
    assert act(ann, "away", away=False)["bots_waiting"]
    for action, who, outcome in [("refuse", bob, "refused"), ("withdraw", ann, "withdrawn")]:
        proposal = ann.play("leave")["table"]["proposal"]
        assert act(who, action, proposal=proposal["id"])["last_proposal"]["outcome"] == outcome
    assert not act(ann, "go", question=ann.state["question"])["bots_waiting"]
    act(bob, "agree", proposal=ann.play("leave")["table"]["proposal"]["id"])
    assert ann.state["result"]


def test_host_actions(web: httpx.Client) -> None:
    party = Party(web)
    ann, bob = party.pair()

    def act(action: str, **more: Any) -> Any:
        return ok(party.host.post("/host", {"action": action, **more}))["table"]

    assert act("pace", pace=2)["pace"] == 2
    assert act("away", seat="p1", away=True)["seats"][0]["away"]
    assert ann.state["question"] is None
    assert act("bot", seat="p1", level="easy")["seats"][0]["bot"] == "easy"
    assert act("free", seat="p2")["seats"][1]["person"] is None
    assert [refusal(each.get())[0] for each in (ann, bob)] == [401, 401]
    assert party.sit("p2", "Cy").state["question"]
    for _ in range(2):
        assert [seat["name"] for seat in act("add_seat", id="once")["seats"]] == ["p1", "p2", "p3"]


def test_the_summary(web: httpx.Client) -> None:
    party = Party(web)
    ann, _ = party.pair()
    mine, hosts = ok(ann.get("/summary")), ok(party.host.get("/summary"))
    assert (mine["title"], mine["role"], mine["seat"], mine["asked"]) == (
        "Raid",
        "seat",
        "p1",
        True,
    )
    assert (hosts["role"], hosts["seat"], hosts["asked"]) == ("host", None, False)
    assert [seat["person"] for seat in hosts["seats"]] == ["Ann", "Bob"]


def test_any_token_reads_the_guide(web: httpx.Client) -> None:
    party = Party(web, pack="short")
    for holder in (party.host, party.spectator, party.sit("p1")):
        assert ok(holder.get("/guide")) == {"goal": 12}
    assert refusal(web.get(f"{party.host.path}/guide"))[0] == 401


def test_the_host_learns_the_invite_and_its_qr_code(web: httpx.Client) -> None:
    party = Party(web)
    invite = ok(party.host.get("/invite"))
    assert invite["url"] == str(web.base_url.join(f"/t/{party.id}#invite={party.made['invite']}"))
    assert invite["sharing"] is False
    svg = ElementTree.fromstring(invite["qr"])
    assert (svg.tag, "viewBox" in svg.attrib) == ("{http://www.w3.org/2000/svg}svg", True)
    assert "style" not in invite["qr"]  # the page's policy would block it


def test_a_bug_in_the_rules_changes_nothing_and_tells_nothing(
    web: httpx.Client, monkeypatch: pytest.MonkeyPatch
) -> None:
    def half_done(self: Plan, m: Any, seat: str, move: str) -> None:
        m.state.loot = 99
        raise KeyError("the secret card")

    ann, _ = Party(web).pair()
    before = ann.state
    monkeypatch.setattr(Plan, "play", half_done)
    status, detail = refusal(ann.post("/moves", move_body(before, "step")))
    assert (status, "rules failed" in detail, "secret" in detail) == (422, True, False)
    assert ann.state == before
