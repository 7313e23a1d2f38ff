"""Two server processes on one PostgreSQL. The second reaches it by a wire that can be cut."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest
import sqlalchemy as sa

from backroom import load_match
from backroom.engine.saves.history import history
from tests.databases import fresh, needs_postgres
from tests.server.processes import Wire, eventually, serving
from tests.server.running import Holder, Party, move_body, ok, refusal

pytestmark = needs_postgres


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        url = sa.make_url(stack.enter_context(fresh(tmp_path_factory.mktemp("unused"))))
        wire = stack.enter_context(closing(Wire(url.port)))
        urls = [x.render_as_string(hide_password=False) for x in (url, url.set(port=wire.port))]
        # Together, so that both find an empty database to set up.
        (_, one), (_, two) = pool.map(lambda each: stack.enter_context(serving(each)), urls)
        yield one, two, wire


def across(web, holder):
    return Holder(web, holder.path.rsplit("/", 1)[1], holder.token)


def apart(club):
    """Ann plays through the first process, and Bob through the second."""
    party = Party(club[0], game="violet", players=2, bots={"house": "easy"})
    ann, bob = party.pair()
    return party, ann, across(club[1], bob)


def first_move(holder):
    return holder.play(holder.state["moves"][0]["text"])


def until(socket, wanted):
    while not wanted(message := socket.next()):
        pass
    return message


def test_players_on_different_processes_see_each_other(club):
    _, ann, bob = apart(club)
    with bob.live(presence=True) as bobs:
        until(bobs, lambda message: message.get("connected") == ["p2"])
        with ann.live(presence=True) as anns:
            for socket in (anns, bobs):
                until(socket, lambda message: message.get("connected") == ["p1", "p2"])
            first_move(ann)
            first_move(ann)
            cast = until(bobs, lambda message: message.get("events"))
            assert [event["kind"] for event in cast["events"]] == ["cast"]
            ok(bob.post("/actions", {"action": "say", "text": "Hello"}))
            until(anns, lambda message: message.get("table", {}).get("chat_length") == 1)
        until(bobs, lambda message: message.get("connected") == ["p2"])


def test_an_undo_and_a_revoked_token_and_a_deletion_reach_the_other_process(club):
    party, ann, bob = apart(club)
    first_move(ann)
    first_move(ann)
    assert len(ok(bob.get("/log"))) == 1
    ok(ann.post("/actions", {"action": "undo"}))
    assert ok(bob.get("/log")) == []
    with bob.live() as bobs, across(club[1], ann).live() as anns:
        bobs.next(), anns.next()
        ok(party.host.post("/host", {"action": "free", "seat": "p2"}))
        assert (bob.get().status_code, bobs.answer()["status"]) == (401, 401)
        ok(club[0].delete(party.host.path, headers={"Authorization": f"Bearer {party.host.token}"}))
        assert anns.answer()["status"] == 404


def test_of_two_racing_moves_one_wins_and_the_other_is_told(club):
    for _ in range(5):
        _, ann, _ = apart(club)
        state, start = ann.state, Barrier(2)

        def send(holder, move, state=state, start=start):
            assert holder.state == state
            start.wait()
            return holder.post("/moves", move_body(state, move["text"]))

        with ThreadPoolExecutor() as pool:
            answers = pool.map(send, [ann, across(club[1], ann)], state["moves"][:2])
            won, lost = sorted(answers, key=lambda answer: answer.status_code)
        assert refusal(lost)[0] == 409
        assert ann.state == across(club[1], ann).state == ok(won)


def test_two_who_ask_to_play_again_at_once_get_the_same_table(club):
    party = Party(club[0], game="blades", players=1, bots={"p1": "normal"})
    party.host.finished()
    hosts, start = [party.host, across(club[1], party.host)], Barrier(2)

    def ask(host):
        assert host.state["table"]["again"] is None
        start.wait()
        return ok(host.post("/again", {}))["id"]

    with ThreadPoolExecutor() as pool:
        one, two = pool.map(ask, hosts)
    assert [host.state["table"]["again"]["id"] for host in hosts] == [one, two] == [one, one]


def test_a_bot_moves_once_though_both_processes_run_it(club):
    party = Party(club[0], game="blades", players=2, bots={"p2": "normal"})
    with across(club[1], party.spectator).live() as socket:
        events = socket.next()["events"]
        ok(party.host.post("/host", {"action": "bot", "seat": "p1"}))
        while not (message := socket.next())["result"]:
            events += message["events"]
    assert events + message["events"] == ok(party.spectator.get("/log"))
    past = history(load_match(party.spectator.get("/export").content))
    assert (past.failure, past.positions[-1].result.summary) == (None, message["result"]["summary"])


def test_a_process_that_is_cut_off_refuses_clearly_and_then_catches_up(club):
    _, ann, bob = apart(club)
    with bob.live() as bobs:
        body = move_body(state := bobs.next(), state["moves"][-1]["text"])
        with club[2].cut():
            bobs.send(body)
            refused = bobs.answer()
            assert (refused["status"], refusal(bob.get())[0]) == (503, 503)
            assert "cannot use its database" in refused["detail"]
            first_move(ann)
            first_move(ann)
        assert until(bobs, lambda message: message["events"])["events"][0]["kind"] == "cast"
        bobs.send(body)
        assert bobs.answer()["ack"] == body["id"]
    assert eventually(lambda: len(ann.state["view"]["rogues"]) == 2)
