"""The Big Shuffle's secrets, on real traffic.

One game is played at two tables that differ in every card that some party may not know. All that
the server sends that party, over HTTP and the WebSocket, must be the same at both.
"""

import re
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import count
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from backroom.engine.start import begin
from backroom.games.shuffle.definition import Shuffle
from backroom.games.shuffle.options import Options
from backroom.tables.commands import bot_turns, play, seating
from backroom.tables.commands.new_table import Plan
from backroom.tables.runtime import changes
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.games.driver import scripted_chance
from tests.games.shuffle.table import AGENDAS, ALIBI, NOIR, Table, does, pack, trick
from tests.server.running import TIME_LIMIT, Party, ok, running
from tests.tables.driver import apply

SEATS = ("p1", "p2", "p3", "p4")
WATCHERS = ("spectator", "host")
TRICK = trick(
    does("steal_card"),
    does("see_hand"),
    does("see_agenda"),
    does("search_deck", top=2),
    does("new_agenda"),
    does("play_loot", who="everyone"),
)
PACK = pack(
    noir=tuple(replace(card, copies=20) for card in (*NOIR, ALIBI, TRICK)),
    agendas=(*AGENDAS[:4], *(replace(AGENDAS[4], name=f"Cold{n}") for n in range(14))),
)
GAME = Shuffle()
WRONG_MOVES = ("play knuckles", "goon thug for", "react alibi", "take safe", "patrol escort who")
LAST_WORDS = "That is all."


def opening(match):
    """Tables open on this match, whatever is asked for."""
    return patch.object(changes, "begin", lambda *_: match)


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), {"shuffle": GAME}) as client:
        yield client


class Evening:
    """A table of four that records what some parties are sent. It keeps secrets from `dupes`."""

    def __init__(self, web, sockets, listeners, dupes):
        with opening(begin(GAME, 4, Options(first="p1", bounded=False), PACK, 1)):
            self.party = party = Party(web, game="shuffle")
        self.dupes, self.ids = dupes, count()
        self.holders = {seat: party.sit(seat, seat.upper()) for seat in SEATS}
        for holder in self.holders.values():
            ok(holder.post("/actions", {"action": "interrupts", "setting": "always"}))
        self.holders |= {"spectator": party.spectator, "host": party.host}
        self.sockets = {x: sockets.enter_context(self.holders[x].live()) for x in listeners}
        self.heard = {x: defaultdict(list) for x in listeners}
        for name in listeners:
            self._listen(name, until='"version"')

    def secret(self, one, other, known_to=""):
        """What is drawn: `other` at the second table, unless its party is to know."""
        return other if self.dupes and set(self.dupes).isdisjoint(known_to.split()) else one

    def _note(self, name, response):
        if name in self.heard:
            # The body is compared whole. Its length varies with a time on the full second.
            headers = [
                x for x in response.headers.items() if x[0] not in ("date", "content-length")
            ]
            self.heard[name]["http"].append(f"{response.status_code} {headers} {response.text}")
        return response

    def _listen(self, name, until):
        """Refusals are kept apart from states, with which they race."""
        while True:
            message = self.sockets[name].connection.recv(TIME_LIMIT)
            self.heard[name]["refusals" if '"status"' in message else "states"].append(message)
            if until in message:
                return

    def send(self, seat, route, draws="", **body):
        with scripted_chance(draws=draws, draw=Table.draw):
            response = self.holders[seat].post(route, {"id": f"{next(self.ids)}"} | body)
            return ok(self._note(seat, response))

    def play(self, seat, move, draws=""):
        question = ok(self._note(seat, self.holders[seat].get()))["question"]
        return self.send(seat, "/moves", draws, move=move, question=question)

    def pass_ahead(self, seat, span):
        self.send(seat, "/forms", form="pass-ahead", values={"span": span})

    def look_around(self, *routes):
        """Each listener reads what it can, and tries moves with cards that others may hold."""
        for name, socket in self.sockets.items():
            holder = self.holders[name]
            state = ok(self._note(name, holder.get()))
            for route in ("/summary", *routes):
                assert self._note(name, holder.get(route)).status_code == 200
            listed = [each["text"] for each in state["moves"]]
            wrong = [move for move in WRONG_MOVES if move not in listed]
            for move in wrong if listed else wrong[:1]:
                body = {"move": move, "question": state["question"], "id": "wrong"}
                assert self._note(name, holder.post("/moves", body)).is_client_error
                socket.send(body)
                self._listen(name, until='"status"')

    def transcripts(self):
        self.send("p1", "/forms", form="narrate", values={"text": LAST_WORDS})
        for name in self.sockets:
            self._listen(name, until=LAST_WORDS)
            with self.holders[name].live() as late:
                self.heard[name]["states"].append(late.connection.recv(TIME_LIMIT))
        return {name: self._plain(heard) for name, heard in self.heard.items()}

    def _plain(self, heard):
        """Without the table's id and invite. Each time becomes its rank, so a change shows."""
        times = defaultdict(count().__next__)

        def plain(text):
            text = text.replace(self.party.id, "ID").replace(self.party.made["invite"], "INVITE")
            return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", lambda x: f"T{times[x[0]]}", text)

        return [plain(text) for kind in ("http", "states", "refusals") for text in heard[kind]]


def deal(table):
    secret = table.secret
    for seat, character in zip(SEATS[:3], ("ada", "bo", "cy"), strict=True):
        table.play(seat, f"be {character}")
    draws = (
        "trick sarge " + secret("thug knuckles escort", "dud alibi safe", "p1"),
        "bruiser " + secret("dud alibi thug knuckles", "safe dud dud escort", "p1 p2"),
        secret("alibi thug bruiser knuckles escort", "dud dud dud dud dud", "p3"),
        secret("dud dud dud dud dud", "alibi thug sarge knuckles escort", "p4"),
        "barber cabbie fence porter",
        secret("cold0", "alpha", "p1"),
        secret("cold1", "cold5", "p1 p2"),
        secret("beta", "cold6", "p3"),
        secret("cold2", "delta", "p4"),
        secret("cold3", "cold7", "p1 p2"),
        secret("gamma", "cold8", "p2 p3"),
        secret("cold4", "cold9", "p3 p4"),
        secret("cold10", "cold11", "p4 p1"),
    )
    table.play("p4", "be di", " ".join(draws))
    table.look_around("/guide")


def dither(table, seat):
    """At the second table alone, the seat passes ahead and thinks better of it."""
    if table.secret(False, True, seat):
        table.pass_ahead(seat, "turn")
        table.pass_ahead(seat, "no")


def an_action(table):
    secret = table.secret
    table.play("p1", "skip", secret("dud", "thug", "p1"))
    table.look_around()
    table.play("p1", "play trick p2")
    for seat in ("p2", "p3"):
        table.play(seat, "pass")
        table.look_around()
    stolen, searched = secret("dud", "safe", "p1 p2"), secret("safe dud", "thug escort", "p1")
    table.play("p4", "pass", f"{stolen} {searched}")
    table.look_around()
    table.play("p1", f"take {searched.split()[0]}", secret("cold12", "cold13", "p1"))
    for seat in SEATS:
        table.play(seat, "nothing")  # which could be undone quietly
        dither(table, "p1" if seat == "p4" else "p4")


def an_attempt(table):
    table.play("p2", "skip", table.secret("thug", "dud", "p2"))
    table.play("p2", "attempt who title", "zero")
    table.pass_ahead("p3", table.secret("attempt", "turn", "p3"))
    table.play("p2", "goon bruiser for")
    table.look_around()
    table.pass_ahead("p4", "attempt")  # who is being asked
    table.play("p1", "goon sarge for")
    table.play("p2", "pass")
    table.play("p1", "pass", "cook")
    table.play("p1", "nothing")


def second_thoughts(table):
    table.play("p3", "skip", table.secret("dud", "safe", "p3"))
    proposal = table.send("p3", "/actions", action="undo")["table"]["proposal"]
    assert proposal["kind"] == "undo"
    for seat in ("p1", "p2", "p4"):
        table.send(seat, "/actions", action="agree", proposal=proposal["id"])
    table.play("p3", "skip", table.secret("thug", "dud", "p3"))
    state = table.send(
        "p3", "/forms", form="scene", values={"move": "move who midtown up"}, draws="widow"
    )
    table.look_around("/log", "/recap")
    table.send("p1", "/actions", action="refuse", proposal=state["table"]["proposal"]["id"])


def heard(web, listeners, *, twin, acts=(deal, an_action, an_attempt, second_thoughts)):
    with ExitStack() as sockets:
        table = Evening(web, sockets, listeners, listeners if twin else ())
        for act in acts:
            act(table)
        return table.transcripts()


@pytest.fixture(scope="module")
def first_table(web):
    return heard(web, SEATS + WATCHERS, twin=False)


@pytest.mark.parametrize("parties", [*zip(SEATS), WATCHERS], ids="+".join)
def test_nothing_sent_depends_on_what_the_party_may_not_know(web, first_table, parties):
    for name, transcript in heard(web, parties, twin=True).items():
        assert transcript == first_table[name]


def test_the_host_is_pushed_what_a_spectator_is(first_table):
    host, spectator = (
        [x for x in first_table[y] if '"events"' in x] for y in ("host", "spectator")
    )
    assert host == spectator
    assert "Ada steals a card from Bo." in host[-1]


@pytest.mark.parametrize(
    ("part", "leak"),
    [
        ("prompt", lambda m, seat: m.state.players["p3"].agenda),
        ("why_not", lambda m, seat, text: f"{'knuckles' in m.state.players['p3'].hand}"),
    ],
)
def test_a_planted_leak_is_caught(web, part, leak):
    with patch.object(GAME, part, leak):
        one, other = (heard(web, ("p1",), twin=x, acts=[deal]) for x in (False, True))
    assert one != other


# At the table itself


@pytest.fixture
def store(tmp_path):
    with closing(Store(locate(tmp_path))) as opened:
        yield opened


def seated(store, table, **bots):
    with opening(table.match):
        now = changes.create(store, table.match.game, Plan(bots=bots, pace=1), "host")
    for seat in set(table.match.seats) - set(bots):
        now = apply(store, now, lambda draft, x=seat: seating.sit(draft, x, x, x))
    return now


def moved(store, now, move, draws=""):
    (seat,), question = now.table.match.waiting, now.states["p1"].question
    with scripted_chance(draws=draws, draw=Table.draw):
        return apply(store, now, lambda draft: play.move(draft, seat, move, question))


def test_a_bot_is_asked_and_pauses_alike_whatever_it_holds(store):
    def pauses(hand):
        table = Table("dud", hand, hand, cards=[ALIBI])
        now, found = moved(store, seated(store, table, p2="easy", p3="easy"), "play dud"), []
        for seat in ("p2", "p3"):
            assert bot_turns.ready_bots(now.table) == [seat]
            found.append(bot_turns.pause(now.table))
            now = apply(store, now, lambda draft, x=seat: bot_turns.step(draft, (x, "pass")))
        return found

    assert pauses("alibi") == pauses("dud")
    assert pauses("dud")[0] == 1


@pytest.mark.parametrize(
    ("ability", "move", "draws", "undo"),
    [
        ("lose_loot", "ability ada", "", "quiet"),
        ("draw", "skip", "dud", "agreement"),
        ("see_hand", "ability ada", "", "agreement"),
        ("see_agenda", "ability ada", "", "agreement"),
        ("search_deck", "ability ada", "", "agreement"),
        ("steal_card", "ability ada", "thug", "agreement"),
    ],
)
def test_no_quiet_undo_follows_a_draw_or_a_reveal(store, ability, move, draws, undo):
    texts = {"ada": {"ability": (does(ability), does("lose_loot"))}}
    table = Table("", "thug", texts=texts, loot={"p1": "safe"}, ability=True)
    assert moved(store, seated(store, table), move, draws).states["p1"].table.undo == undo


@pytest.mark.parametrize("move", ["play knuckles", "attempt who midtown up", "pass"])
def test_no_quiet_undo_follows_a_play_or_the_end_of_a_turn(store, move):
    now = seated(store, Table("knuckles", changes=[]))
    assert moved(store, now, move).states["p1"].table.undo == "agreement"


@pytest.mark.parametrize(("revealed", "passed_for"), [("zero", True), ("three", False)])
def test_whether_the_table_passes_for_a_player_says_nothing_of_the_hand(
    store, revealed, passed_for
):
    def seen(hand, deck):
        now = seated(store, Table("", hand, "dud", deck=deck))
        now = moved(store, now, "attempt who midtown up", revealed)
        assert (now.table.match.waiting, now.states["p2"].table.declining) == (("p2",), passed_for)
        return bot_turns.step_time(now.table), [now.states[x].view for x in ("p1", "p3", None)]

    assert seen("thug", "knuckles") == seen("knuckles", "thug")
