"""The routes for notifications, on a server that may reach only a stand-in on loopback."""

import logging
import re

import pytest

from backroom.server.routes import notifications
from backroom.server.settings import Settings
from backroom.tables.services.notifications import schedule, sender, throttle
from tests.server.processes import eventually
from tests.server.running import Party, ok, refusal, running
from tests.stand_in import standing_in

pytestmark = pytest.mark.slow


@pytest.fixture
def service():
    with standing_in() as stand_in:
        yield stand_in


@pytest.fixture
def web(tmp_path, service, monkeypatch):
    monkeypatch.setattr(sender, "INTERVAL", 0.02)
    monkeypatch.setattr(throttle, "GAP", 0)
    monkeypatch.setattr(schedule, "SETTLE", 0)
    monkeypatch.setattr(schedule, "AFTER_LOOKING", 0.1)
    with running(tmp_path, settings=Settings(notify_hosts=service.hosts)) as client:
        yield client


def test_a_message_arrives_its_link_stops_them_and_nothing_shows_the_url(web, service, caplog):
    caplog.set_level(logging.DEBUG, "httpcore")
    caplog.set_level(logging.DEBUG, "httpx")
    party = Party(web)
    ann, bob = party.pair()
    shown = ok(ann.post("/notifications", {"url": service.discord, "remind": 4}))
    assert shown["seat"] == {"service": "discord", "remind": 4, "problem": None, "given_up": False}
    eventually(lambda: service.received)
    [(path, body)] = service.received
    assert path == "/api/webhooks/123/discord-SECRET?wait=true"
    assert ok(bob.get("/notifications")) == {"available": True, "seat": None, "table": None}
    for holder in (ann, bob, party.host, party.spectator):
        for route in ("", "/notifications", "/summary", "/export"):
            assert "SECRET" not in holder.get(route).text
    assert "SECRET" not in caplog.text

    stop = re.search(r"/stop/\w+", body["content"])[0]
    assert "<form" in web.get(stop).text
    assert ok(ann.get("/notifications"))["seat"]
    assert web.get(ann.path, headers={"Authorization": f"Bearer {stop[6:]}"}).status_code == 401
    assert "have stopped" in web.post(stop).text
    assert ok(ann.get("/notifications"))["seat"] is None


def test_a_request_for_a_seat_is_told_to_its_holder_and_to_the_table(web, service):
    party = Party(web)
    ann, _ = party.pair()
    ann.play("wait")
    ok(ann.post("/notifications", {"url": service.ntfy}))
    ok(party.spectator.post("/requests", {"kind": "seat", "seat": "p1"}))
    asking = "Someone is asking for the seat of Ann."
    assert eventually(lambda: service.received)[0].body["message"] == f"{asking} Ann can answer."
    ok(party.host.post("/notifications", {"url": service.slack}))
    eventually(lambda: len(service.received) == 2)
    assert f"{asking} Ann and Bob can answer." in service.received[1].body["text"]


def test_a_move_does_not_wait_for_a_service_that_hangs(web, service):
    ann, _ = Party(web).pair()
    service.may_answer.clear()
    ok(ann.post("/notifications", {"url": service.slack}))
    eventually(lambda: service.received)
    assert ann.play("step")["version"] < ann.play("step")["version"]
    assert ok(ann.get("/notifications"))["seat"]["problem"] is None  # it has not timed out yet
    service.may_answer.set()


def test_a_socket_counts_as_looking_until_it_says_otherwise(web, service):
    ann, bob = Party(web).pair()
    with ann.live() as live:
        live.next()
        ok(ann.post("/notifications", {"url": service.ntfy}))
        ok(bob.post("/notifications", {"url": service.slack}))
        eventually(lambda: service.received)
        assert [each.path for each in service.received] == ["/services/T1/B2/slackSECRET"]
        live.send({"looking": False})
        eventually(lambda: len(service.received) == 2)
    assert service.received[1].body["message"] == "It is your turn, Ann."


def test_another_host_is_refused_and_no_redirect_leads_there(web, service):
    host = Party(web).host
    with standing_in() as other:
        status, why = refusal(host.post("/notifications", {"url": other.ntfy}))
        assert (status, "--notify-host" in why, "SECRET" in why) == (422, True, False)
        ok(host.post("/notifications", {"url": service.ntfy}))
        service.replies.append((307, {"Location": other.ntfy}, {}))
        shown = ok(host.post("/notifications/test", {}))["table"]
        assert (shown["given_up"], "redirect" in shown["problem"]) == (True, True)
        assert other.received == []


def test_tests_are_limited_even_if_the_url_is_set_again(web, service):
    host = Party(web).host
    assert refusal(host.post("/notifications/test", {}))[0] == 404
    statuses = []
    for _ in range(notifications.TESTS_AN_HOUR):
        ok(host.post("/notifications", {"url": service.ntfy}))
        statuses.append(host.post("/notifications/test", {}).status_code)
    assert statuses == [200] * len(service.received) + [429]
