"""Faults that players have reported of other online tables, each tried in every game here.

The other kinds have tests of their own: docs/testing.md lists them.
"""

from random import Random
from unittest.mock import patch

import pytest

from backroom.engine.start import begin
from backroom.server.settings import Settings
from backroom.tables.runtime import changes
from tests.server.running import SHIPPED, Holder, Party, move_body, ok, refusal, running

TABLES = {
    "violet": {"game": "violet"},
    "blades": {"game": "blades"},
    "blades with a GM": {"game": "blades", "options": {"gm": True}},
    "angels": {"game": "angels"},
    "shuffle": {"game": "shuffle"},
}
ROOMY = Settings(move_rate=100_000, table_rate=1000)
every_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("faults"), SHIPPED, ROOMY) as client:
        yield client


class People:
    """Two players, with a person in every seat, who play at random."""

    def __init__(self, web, table, moves=0):
        def seeded(*arguments):
            return begin(*arguments[:4], 7)

        with patch.object(changes, "begin", seeded):
            self.party = Party(web, players=2, **table)
        self.seats = {seat: self.party.sit(seat, seat.upper()) for seat in self.party.made["seats"]}
        self.rng = Random(1)
        for _ in range(moves):
            self.play()

    def asked(self):
        states = ((holder, holder.state) for holder in self.seats.values())
        return [(holder, state) for holder, state in states if state["question"]]

    def choose(self, state):
        own = [move for move in state["moves"] if not move["binds_team"]]
        return move_body(state, self.rng.choice(own or state["moves"])["text"])

    def play(self):
        holder, state = self.asked()[0]
        self.agree(ok(holder.post("/moves", self.choose(state))))
        return holder

    def agree(self, state):
        proposal = state["table"]["proposal"]
        for seat in proposal["waiting"] if proposal else ():
            ok(self.seats[seat].post("/actions", {"action": "agree", "proposal": proposal["id"]}))

    def seen(self):
        """All of the game that each seat is shown."""
        parts = ("view", "moves", "forms", "result")
        return {
            seat: ([state[part] for part in parts], ok(holder.get("/log")))
            for seat, holder in self.seats.items()
            for state in [holder.state]
        }


@every_table
def test_a_double_click_plays_once(web, table):
    people = People(web, table, moves=6)
    for _ in range(3):
        holder, state = people.asked()[0]
        body = people.choose(state)
        people.agree(ok(holder.post("/moves", body)))
        once = people.seen()
        ok(holder.post("/moves", body))
        assert people.seen() == once


@every_table
def test_of_two_moves_at_once_each_counts_or_its_player_is_told(web, table):
    people = People(web, table)
    for _ in range(5):
        asked = people.asked()
        for holder, body in [(x, people.choose(state)) for x, state in [*asked, asked[0]]]:
            before, answer = people.seen(), holder.post("/moves", body)
            if answer.status_code == 200:
                people.agree(answer.json())
                assert people.seen() != before
            else:
                assert refusal(answer)[0] in (409, 422)
                assert people.seen() == before


@pytest.mark.parametrize("game", SHIPPED)
def test_an_undo_restores_the_game_and_across_a_roll_it_is_logged(web, game):
    people = People(web, {"game": game}, moves=4)
    for n in range(80):
        before, recap = people.seen(), people.party.spectator.get("/recap").text
        holder = people.play()
        quiet = holder.state["table"]["undo"] == "quiet"
        if quiet and n > 2:
            continue
        people.agree(ok(holder.post("/actions", {"action": "undo"})))
        for seat, (shown, log) in people.seen().items():
            assert (shown, log if quiet else log[:-1]) == before[seat]
        now = people.party.spectator.get("/recap").text
        assert now == recap if quiet else log[-1]["text"] in now
        if not quiet:
            return
        people.play()
    pytest.fail("Nothing was rolled or drawn.")


@every_table
def test_a_restart_gives_the_same_question_and_the_same_future(web, table, tmp_path):
    unbroken = People(web, table, moves=18)
    with running(tmp_path, SHIPPED, ROOMY) as first:
        people = People(first, table, moves=9)
        states = [holder.state for holder in people.seats.values()]
    with running(tmp_path, SHIPPED, ROOMY) as second:
        table_id = people.party.id
        people.seats = {x: Holder(second, table_id, was.token) for x, was in people.seats.items()}
        assert [holder.state for holder in people.seats.values()] == states
        for _ in range(9):
            people.play()
        assert people.seen() == unbroken.seen()


@every_table
def test_bots_take_any_seat_in_the_middle_of_play(web, table):
    people = People(web, table, moves=9)
    watcher = people.party.spectator
    with watcher.live() as socket:
        told = socket.next()["table"]["log_length"]
        for seat in people.seats:
            ok(people.party.host.post("/host", {"action": "bot", "seat": seat, "level": "easy"}))
        while socket.next()["table"]["log_length"] <= told:
            pass
    assert {seat["bot"] for seat in watcher.state["table"]["seats"]} == {"easy"}
    ok(web.delete(watcher.path, headers={"Authorization": f"Bearer {people.party.host.token}"}))


@every_table
def test_what_is_narrated_is_never_read_as_dice_or_a_move(web, table):
    people = People(web, table, moves=6)
    holder, state = people.asked()[0]
    before = people.seen()
    for n, text in enumerate(["3d6+2 [adv] # 6 6 1", "/roll 4x2", state["moves"][0]["text"]]):
        ok(holder.post("/forms", {"form": "narrate", "values": {"text": text}, "id": n}))
        assert text in ok(holder.get("/log"))[-1]["text"]
    for seat, (shown, log) in people.seen().items():
        assert (shown, log[:-3]) == before[seat]
