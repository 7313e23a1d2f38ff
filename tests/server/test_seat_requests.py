"""Asking for a lost seat, for a bot to stand in, and for the host's role."""

from datetime import datetime, timedelta

import pytest

from backroom.tables.commands import seat_requests, seating
from tests.server.running import SHIPPED, Holder, Party, ok, refusal, running

NAMES = ("Ann", "Bob", "Cy")


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    with running(tmp_path_factory.mktemp("shipped"), SHIPPED) as web:
        yield web


@pytest.fixture
def wait(monkeypatch):
    """Moves on the clock that requests go by."""
    passed = [timedelta()]

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + sum(passed, timedelta())

    for module in (seat_requests, seating):
        monkeypatch.setattr(module, "datetime", Clock)
    return lambda **length: passed.append(timedelta(**length))


def rivals(web, **choices):
    """Three who each have a hand. The game waits for the second of those returned."""
    party = Party(web, game="shuffle", players=3, **choices)
    people = {f"p{n}": party.sit(f"p{n}", name) for n, name in enumerate(NAMES, 1)}
    awaited = people.pop(party.host.state["view"]["waiting"][0])
    first, last = people.values()
    return party, first, awaited, last


def seat_of(person):
    return person.state["table"]["seat"]


def ask(who, kind, seat, holding=()):
    return who.post("/requests", {"kind": kind, "seat": seat, "holding": list(holding)})


def ask_for_seat(party, seat, holding=()):
    made = ok(ask(party.spectator, "seat", seat, holding))
    return made["id"], Holder(party.web, party.id, made["token"])


def say(who, number, answer="agree", holding=()):
    return who.post(f"/requests/{number}", {"answer": answer, "holding": list(holding)})


def last_line(party):
    return [x["text"] for x in ok(party.host.get("/log")) if x["kind"] == "note"][-1]


def test_the_host_grants_a_seat_that_was_asked_for_before_a_restart(tmp_path):
    with running(tmp_path) as web:
        party = Party(web)
        _, bob = party.pair()
        number, new = ask_for_seat(party, "p2")
        assert refusal(new.get())[0] == 401
        assert bob.state["table"]["requests"][0]["waiting"] == ["p1", "p2"]
    with running(tmp_path) as web:
        party.host.web = bob.web = new.web = web
        assert ok(say(party.host, number))["outcome"] == "granted"
        assert (seat_of(new), refusal(bob.get())[0]) == ("p2", 401)
        assert last_line(party) == (
            "Seats: Bob’s seat (Player 2) moved to another device, with the host’s consent."
        )


def test_the_holder_refuses_and_nobody_takes_a_seat_that_is_open(web):
    party = Party(web)
    _, bob = party.pair()
    number, new = ask_for_seat(party, "p2")
    with bob.live() as socket:
        socket.next()
        assert "Bob has the table open" in refusal(say(party.host, number))[1]
    ok(say(bob, number, "refuse"))
    assert ok(new.get(f"/requests/{number}"))["by"] == "Bob"
    assert (refusal(say(party.host, number))[0], refusal(new.get())[0]) == (409, 401)


def test_the_askers_own_device_grants_nothing(web, wait):
    party = Party(web)
    ann, _ = party.pair()
    first, _ = ask_for_seat(party, "p2", [ann.token])
    second, new = ask_for_seat(party, "p2")
    wait(days=2)
    assert refusal(say(ann, first))[0] == 403
    assert refusal(say(party.host, first, holding=[ann.token]))[0] == 403
    assert refusal(say(party.host, second, holding=[new.token]))[0] == 403
    assert refusal(say(party.spectator, second))[0] == 403
    assert refusal(say(new, second))[0] == 409


def test_a_teammate_grants_a_seat_once_its_holder_has_had_time(web, wait):
    party = Party(web)
    ann, _ = party.pair()
    number, new = ask_for_seat(party, "p2")
    assert ok(say(ann, number))["outcome"] is None
    assert "2 min" in refusal(say(new, number))[1]
    wait(minutes=2)
    assert ok(say(new, number))["outcome"] == "granted"
    assert seat_of(new) == "p2"


def test_a_hand_needs_two_other_people_on_their_own_devices(shipped, wait):
    party, ann, bob, cy = rivals(shipped)
    seat = seat_of(bob)
    shared, _ = ask_for_seat(party, seat)
    number, new = ask_for_seat(party, seat)
    ok(say(ann, shared, holding=[cy.token]))
    ok(say(ann, number))
    wait(days=3)
    for who, request in ((ann, number), (new, number), (cy, shared)):
        assert "More people must agree" in refusal(say(who, request))[1]
    assert ok(say(cy, number))["outcome"] == "granted"
    assert seat_of(new) == seat
    assert ann.state["table"]["requests"] == []


def test_a_rivals_second_browser_in_an_empty_seat_has_no_vote(shipped, wait):
    party, ann, bob, cy = rivals(shipped)
    empty = seat_of(cy)
    ok(party.host.post("/host", {"action": "free", "seat": empty}))
    number, new = ask_for_seat(party, seat_of(bob))
    ok(say(ann, number))
    ok(say(party.sit(empty, "Di"), number))
    wait(days=3)
    assert "More people must agree" in refusal(say(new, number))[1]


def test_a_gms_notes_are_sealed_when_the_seat_moves(shipped):
    party = Party(shipped, game="blades", players=2, options={"gm": True})
    party.pair()
    party.sit("gm", "Gus")
    number, new = ask_for_seat(party, "gm")
    ok(say(party.host, number))
    assert [seal["author"] for seal in new.state["table"]["seals"]] == ["Gus"]


def test_requests_are_limited_and_expire(web, wait):
    party = Party(web)
    ann, _ = party.pair()
    numbers = [ask_for_seat(party, "p2")[0] for _ in range(seat_requests.MOST_FOR_A_SEAT)]
    for _ in range(seat_requests.MOST_AN_HOUR - len(numbers)):
        ok(say(ann, ask_for_seat(party, "p1")[0], "refuse"))
    assert "asked already" in refusal(ask(party.spectator, "seat", "p2"))[1]
    assert "too many" in refusal(ask(party.spectator, "seat", "p1"))[1]
    ok(ask(ann, "host", "p1"))
    wait(days=8)
    assert refusal(say(party.host, numbers[0]))[0] == 409


@pytest.mark.parametrize(
    ("timer", "backed", "was_playing", "minutes"),
    [
        (0, True, False, 2),
        (0, False, True, 10),
        (0, False, False, 1440),
        (604_800, True, True, 1440),
    ],
)
def test_a_bot_stands_in_after_a_wait(shipped, wait, timer, backed, was_playing, minutes):
    party, ann, bob, cy = rivals(shipped, timer=timer)
    if was_playing:
        ok(bob.post("/actions", {"action": "say", "text": "Back soon"}))
    number = ok(ask(ann, "stand_in", seat_of(bob)))["id"]
    if backed:
        ok(say(cy, number))
    wait(minutes=minutes - 1)
    assert "still time to refuse" in refusal(say(ann, number))[1]
    wait(minutes=1)
    assert ok(say(ann, number))["outcome"] == "granted"
    assert last_line(party).startswith("Seats: A bot stands in until")
    assert [x["name"] for x in ann.state["table"]["seats"] if x["away"]] == [seat_of(bob)]
    back = ok(bob.post("/actions", {"action": "away", "away": False}))
    assert not any(seat["away"] for seat in back["table"]["seats"])


def test_no_bot_stands_in_for_someone_who_is_back_or_refuses(shipped, wait):
    _, ann, bob, _ = rivals(shipped)
    number = ok(ask(ann, "stand_in", seat_of(bob)))["id"]
    ok(bob.post("/actions", {"action": "say", "text": "Thinking"}))
    wait(days=2)
    assert "no longer open" in refusal(say(ann, number))[1]
    ok(say(bob, ok(ask(ann, "stand_in", seat_of(bob)))["id"], "refuse"))
    assert "just refused" in refusal(ask(ann, "stand_in", seat_of(bob)))[1]


def test_a_host_by_vote_can_remove_nobody(shipped, wait):
    party, ann, bob, cy = rivals(shipped)
    number = ok(ask(ann, "host", seat_of(ann)))["id"]
    wait(days=2)
    assert "More people must agree" in refusal(say(ann, number))[1]
    assert ok(say(cy, number))["host_token"] is None
    token = ok(say(ann, number))["host_token"]
    assert ok(say(ann, number))["host_token"] == token  # as when the answer was lost
    assert ok(cy.get(f"/requests/{number}"))["host_token"] is None
    host, seat = Holder(shipped, party.id, token), seat_of(bob)
    assert refusal(party.host.get())[0] == 401
    ok(host.post("/host", {"action": "advice", "on": False}))
    for action in ("free", "bot", "away"):
        assert refusal(host.post("/host", {"action": action, "seat": seat}))[0] == 403
    assert refusal(host.post("/host", {"action": "timer", "seconds": 10}))[0] == 403
    assert refusal(say(host, ask_for_seat(party, seat)[0]))[0] == 403
    assert (
        shipped.delete(host.path, headers={"Authorization": f"Bearer {token}"}).status_code == 403
    )
    offer = ok(ask(host, "host", seat_of(cy)))["id"]
    heir = Holder(shipped, party.id, ok(say(cy, offer))["host_token"])
    assert ok(heir.get("/host")) == {"elected": True}


def test_the_host_refuses_a_change_or_hands_the_whole_role_over(web):
    party = Party(web)
    ann, bob = party.pair()
    assert ok(say(party.host, ok(ask(ann, "host", "p1"))["id"], "refuse"))["by"] == "The host"
    offer = ok(ask(party.host, "host", "p2"))["id"]
    assert ok(say(ann, offer))["host_token"] is None
    old, party.host = party.host, Holder(web, party.id, ok(say(bob, offer))["host_token"])
    assert refusal(old.get())[0] == 401
    assert last_line(party) == "Seats: Bob is now the host, with the last host’s consent."
    ok(party.host.post("/host", {"action": "free", "seat": "p1"}))


def test_a_host_by_vote_gains_nothing_by_a_rematch(web, wait):
    ann, bob = Party(web).pair()
    number = ok(ask(ann, "host", "p1"))["id"]
    wait(minutes=2)
    token = ok(say(ann, number))["host_token"]
    ann.play("leave")
    bob.play("leave")
    host = Holder(web, ok(ann.post("/again", {}))["id"], token)
    assert refusal(host.post("/host", {"action": "free", "seat": "p2"}))[0] == 403
