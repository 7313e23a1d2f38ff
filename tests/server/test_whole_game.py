"""Violet Tangerine from the first scene to the result, through the interface alone."""

import time

import pytest

from backroom.engine import find_game
from tests.server.running import TIME_LIMIT, Party, move_body, ok, running


def take_a_turn(holder, state):
    """Agree to anything, and otherwise play the first move that cannot repeat for ever."""
    table = state["table"]
    if proposal := table["proposal"]:
        if table["seat"] in proposal["waiting"]:
            return holder.post("/actions", {"action": "agree", "proposal": proposal["id"]})
    elif state["question"]:
        moves = [move["text"] for move in state["moves"]]
        move = min(moves, key=lambda text: text.startswith(("wait", "stake")))
        return holder.post("/moves", move_body(state, move))
    return None


@pytest.mark.slow
@pytest.mark.parametrize(("people", "pace"), [(["p1", "p2"], 0), (["house", "p1"], 0.001)])
def test_people_and_bots_play_a_heist_out(tmp_path, caplog, people, pace):
    bots = {seat: "easy" for seat in ("house", "p1", "p2") if seat not in people}
    with running(tmp_path, {"violet": find_game("violet")}) as web:
        party = Party(web, game="violet", players=2, bots=bots, pace=pace)
        holders = [party.sit(seat, seat) for seat in people]
        with party.spectator.live() as socket:
            deadline, over = time.monotonic() + 4 * TIME_LIMIT, False
            while not over:
                assert time.monotonic() < deadline
                for holder in holders:
                    over = (state := holder.state)["result"] is not None
                    if (answer := take_a_turn(holder, state)) is not None:
                        assert answer.status_code in (200, 409), answer.text  # a bot came first
            pushed = [socket.next()]
            while not pushed[-1]["result"]:
                pushed.append(socket.next())

        assert state["result"]["finished"]
        assert [each["version"] for each in pushed] == sorted({each["version"] for each in pushed})
        events = [event for each in pushed for event in each["events"]]
        assert events == ok(party.spectator.get("/log"))
        assert "Leaded Gasoline" in party.spectator.get("/recap").text
        assert ok(party.spectator.get("/guide"))
    assert caplog.text == ""
