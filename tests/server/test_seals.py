"""A host cannot get at a GM's notes, or look at a hand unnoticed, by changing who sits where."""

from datetime import timedelta
from itertools import count

import pytest

import backroom
from backroom.cli import main
from backroom.tables.commands import seals
from tests.server.running import SHIPPED, Holder, Party, ok, refusal, running

NOTES, CLOCK = "It was the butler.", "The traitor strikes"
ids = count()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def web(data):
    with running(data, SHIPPED) as client:
        yield client


def submit(who, form, **values):
    return ok(who.post("/forms", {"form": form, "values": values, "id": next(ids)}))


def leaks(*responses):
    return [x.url.path for x in responses if NOTES in x.text or CLOCK in x.text]


class Game(Party):
    """Gus is the GM, and has secrets. Ann is the host."""

    def __init__(self, web, players=2):
        super().__init__(web, game="blades", players=players, options={"gm": True})
        self.gus = self.sit("gm", "Gus")
        names = ["Ann", "Bob", "Cy"][:players]
        self.players = [self.sit(f"p{n}", name) for n, name in enumerate(names, 1)]
        self.ann = self.players[0]
        submit(self.gus, "notes", text=NOTES)
        submit(self.gus, "hidden-clock", name=CLOCK)
        self.gus.play("new-scene")
        self.secrets = self.gus.state["view"]["secrets"]

    def change(self, seat, action="free", honest=True):
        holding = [self.ann.token] * honest
        ok(self.host.post("/host", {"action": action, "seat": seat, "holding": holding}))

    def retake(self, seat, name, honest=True):
        self.change(seat, honest=honest)
        return self.sit(seat, name)

    @property
    def seal(self):
        return self.spectator.state["table"]["seals"][0]

    def answer(self, who, answer, **more):
        return who.post(f"/seals/{self.seal['id']}", {"answer": answer, **more})

    def story(self):
        return [x["text"] for x in ok(self.spectator.get("/log")) if x["kind"] == "note"]


def test_whoever_takes_the_seat_finds_nothing_by_any_route(web):
    game = Game(web, players=1)
    taker = game.retake("gm", "Not Ann")
    assert taker.state["view"]["secrets"] == {"clocks": [], "notes": ""}
    assert refusal(taker.post("/actions", {"action": "undo"}))[0] == 409
    assert not leaks(*map(taker.get, ("", "/log", "/recap", "/summary", "/seals")))
    taker.play("end")
    last = ok(taker.get("/positions/0"))["last"]
    assert not leaks(*(taker.get(f"/positions/{n}") for n in range(last + 1)))
    for position in range(last):
        made = ok(taker.post("/play-on", {"position": position}))
        continued = Holder(web, made["id"], made["host_token"])
        ok(continued.post("/host", {"action": "free", "seat": "gm"}))
        body = {"invite": made["invite"], "name": "Ann"}
        token = ok(web.post(f"{continued.path}/seats/gm", json=body))["token"]
        holder = Holder(web, made["id"], token)
        for seal in holder.state["table"]["seals"]:
            author = Holder(web, made["id"], made["token"])
            ok(author.post(f"/seals/{seal['id']}", {"answer": "agree"}))
        assert not leaks(holder.get())


def test_an_export_under_a_bot_gm_leaves_them_out_and_still_imports(web):
    game = Game(web, players=1)
    game.change("gm", "bot")
    ok(game.ann.post("/actions", {"action": "export"}))
    export = game.ann.get("/export")
    assert export.status_code == 200
    assert not leaks(export)
    story = [each["text"] for each in backroom.load_match(export.content).events(None)]
    assert "Any notes and hidden clocks in it are sealed." in story[-1]
    ok(web.post("/api/imports", content=export.content))


def test_the_author_opens_them_with_the_old_token_and_nothing_is_lost(web):
    game = Game(web)
    game.change("gm")
    assert refusal(game.answer(game.gus, "agree"))[0] == 409  # for whoever might sit next
    gil = game.sit("gm", "Gil")
    submit(gil, "notes", text="Mine.")
    submit(gil, "hidden-clock", name="Rain")
    assert ok(game.gus.get("/seals"))[0]["role"] == "author"
    ok(game.answer(game.gus, "agree"))
    secrets = gil.state["view"]["secrets"]
    assert secrets["notes"] == f"{NOTES}\n\nMine."
    assert [clock["name"] for clock in secrets["clocks"]] == [CLOCK, "Rain"]
    assert game.story() == [
        "Seats: The host freed Gus’s seat (The GM). Any notes and hidden clocks in it are sealed.",
        "Seats: Gil took the empty seat (The GM).",
        "Seats: Gus’s notes and hidden clocks were opened for Gil, with the consent of Gus.",
    ]
    assert refusal(game.gus.get("/seals"))[0] == 401
    gil.play("end")
    assert leaks(gil.get("/positions/1"))


@pytest.mark.parametrize("honest", [True, False])
def test_a_gm_who_lost_a_device_gets_them_back_from_all_the_players(web, honest):
    game = Game(web)
    gus = game.retake("gm", "Gus", honest)
    ann, bob = game.players
    assert refusal(game.answer(bob, "agree"))[0] == 409
    assert refusal(game.answer(gus, "agree"))[0] == refusal(game.answer(ann, "ask"))[0] == 403
    ok(game.answer(gus, "ask"))
    ok(game.answer(ann, "agree"))
    ok(game.answer(bob, "refuse"))
    assert game.seal["refused_by"] == "Bob"
    ok(game.answer(gus, "ask"))
    assert game.seal["refused_by"] is None
    ok(game.answer(bob, "agree"))
    assert (game.seal["waiting"], leaks(gus.get())) == (["Ann"], [])
    ok(game.answer(ann, "agree"))
    assert gus.state["view"]["secrets"] == game.secrets


@pytest.mark.parametrize("honest", [True, False])
def test_a_host_who_is_the_only_player_cannot_agree_alone(web, honest):
    game = Game(web, players=1)
    ok(game.answer(game.retake("gm", "Gus", honest), "ask"))
    assert (game.seal["waiting"], refusal(game.answer(game.ann, "agree"))[0]) == (None, 409)


def test_a_command_on_the_server_opens_them(web, data, capsys):
    def unseal():
        with pytest.raises(SystemExit) as stop:
            main(["unseal", game.id, "--data", str(data)])
        return bool(stop.value.code), "".join(capsys.readouterr())

    game = Game(web, players=1)
    game.change("gm")
    failed, said = unseal()
    assert (failed, "No person has the seat" in said) == (True, True)
    gus = game.sit("gm", "Gus")
    told = "Seats: Gus’s notes and hidden clocks were opened for Gus, by a command on the server."
    assert unseal() == (False, f"{told}\n")
    with gus.live() as socket:
        while (state := socket.next())["table"]["seals"]:
            pass
    assert state["view"]["secrets"] == game.secrets
    assert game.story()[-1] == told


def test_notes_in_a_seat_that_was_stored_without_a_person_are_sealed_too(web):
    """As in an import, or a database in which the GM's seat is a bot's."""
    match = backroom.new_match("blades", 1, options={"gm": True, "bounded": False})
    match.submit("gm", "notes", {"text": NOTES})
    made = ok(web.post("/api/imports", content=match.save()))
    host = Holder(web, made["id"], made["host_token"])
    ok(host.post("/host", {"action": "bot", "seat": "gm"}))
    body = {"invite": made["invite"], "name": "Ann"}
    ann = Holder(web, made["id"], ok(web.post(f"{host.path}/seats/p1", json=body))["token"])
    ok(ann.post("/actions", {"action": "export"}))
    assert ok(ann.get("/export"))
    assert not leaks(ann.get("/export"))
    ok(host.post("/host", {"action": "free", "seat": "gm"}))
    gm = Holder(web, made["id"], ok(web.post(f"{host.path}/seats/gm", json=body))["token"])
    assert (gm.state["table"]["seals"][0]["author"], leaks(gm.get())) == (None, [])


def test_the_host_and_the_taker_are_not_enough(web):
    game = Game(web)
    ok(game.answer(game.retake("gm", "Bob"), "ask", holding=[game.players[1].token]))
    assert refusal(game.answer(game.ann, "agree"))[0] == 409
    assert game.seal["same_device"] == ["Bob"]


def test_a_player_who_is_put_out_keeps_a_say(web):
    game = Game(web, players=3)
    ann, bob, cy = game.players
    puppet = game.retake("p3", "Cy")
    submit(game.gus, "notes", text=f"{NOTES} Surely.")  # unaware
    taker = game.retake("gm", "Gus")
    ok(game.answer(taker, "ask"))
    for each in (ann, bob, puppet):
        ok(game.answer(each, "agree"))
    assert (game.seal["waiting"], leaks(taker.get())) == (["Cy"], [])
    ok(game.answer(cy, "agree"))
    assert leaks(taker.get())


@pytest.mark.parametrize(("minutes", "waiting"), [(30, None), (0, ["Ann", "Zed"])])
def test_a_new_player_counts_once_the_gm_has_played_on_a_while(web, monkeypatch, minutes, waiting):
    monkeypatch.setattr(seals, "PROBATION", timedelta(minutes=minutes))
    game = Game(web, players=1)
    ok(game.host.post("/host", {"action": "add_seat"}))
    game.sit("p2", "Zed")
    game.gus.play("new-scene")
    game.retake("gm", "Gus")
    assert game.seal["waiting"] == waiting


def test_consent_for_one_holder_does_not_pass_to_the_next(web):
    game = Game(web)
    ok(game.answer(game.retake("gm", "Gus"), "ask"))
    ok(game.answer(game.players[1], "agree"))
    old = game.seal["id"]
    game.retake("gm", "Gus")
    assert (game.seal["asked"], game.seal["waiting"]) == (False, ["Ann", "Bob"])
    assert refusal(game.gus.post(f"/seals/{old}", {"answer": "agree"}))[0] == 409


def test_a_roll_in_progress_still_ticks_a_sealed_clock(web):
    game = Game(web)
    game.ann.play(game.ann.state["moves"][0]["text"])
    game.ann.play(game.ann.state["moves"][0]["text"])
    submit(game.ann, "real_dice", on=True)
    submit(game.gus, "call", clock="h1")
    gil = game.retake("gm", "Gil")
    while (state := game.ann.state)["view"]["attempt"]:
        if dice := [form for form in state["forms"] if form["name"] == "dice"]:
            submit(game.ann, "dice", faces=[6] * dice[0]["fields"][0]["count"])
        else:
            game.ann.play(state["moves"][0]["text"])
    ok(game.answer(game.gus, "agree"))
    assert gil.state["view"]["secrets"]["clocks"][0]["ticks"] == 4


@pytest.mark.parametrize("name", ["angels", "blades", "shuffle", "violet"])
def test_the_story_tells_each_change_of_hands_and_no_undo_erases_it(web, name):
    bots = {"house": "easy"} if name == "violet" else {}
    party = Party(web, game=name, players=2, bots=bots)
    people = dict(zip(("p1", "p2"), party.pair(), strict=True))
    seat = next(seat for seat, each in people.items() if each.state["question"])
    mover = people.pop(seat)
    mover.play(mover.state["moves"][0]["text"])
    [(seat, _)] = people.items()
    was, title = ("Ann", "Player 1") if seat == "p1" else ("Bob", "Player 2")
    ok(party.host.post("/host", {"action": "free", "seat": seat}))
    party.sit(seat, "Snoop")
    for action in ("bot", "free"):
        ok(party.host.post("/host", {"action": action, "seat": seat}))
    ok(mover.post("/actions", {"action": "undo"}))
    assert [x["text"] for x in ok(mover.get("/log")) if x["text"].startswith("Seats")] == [
        f"Seats: The host freed {was}’s seat ({title}).",
        f"Seats: Snoop took the empty seat ({title}).",
        f"Seats: The host handed Snoop’s seat ({title}) to a bot.",
        f"Seats: The host freed a bot’s seat ({title}).",
    ]


def test_a_look_before_play_begins_is_told_too(web):
    party = Party(web, game="shuffle", players=2)
    party.sit("p2", "Snoop")
    ok(party.host.post("/host", {"action": "free", "seat": "p2"}))
    ann, _ = party.pair()
    assert "The host freed Snoop’s seat (Player 2)." in ann.get("/recap").text


def test_a_vote_that_passes_as_the_gm_is_put_out_is_no_way_back_past_the_seal(web):
    game = Game(web, players=1)
    submit(game.ann, "close")  # which only Gus has to agree to
    taker = game.retake("gm", "Not Ann")
    ok(taker.post("/actions", {"action": "away"}))
    undo = game.ann.post("/actions", {"action": "undo"})
    assert not leaks(taker.get())
    assert refusal(undo)[0] == 409


def test_an_export_that_passes_as_the_gm_is_put_out_holds_no_notes(web):
    game = Game(web, players=1)
    ok(game.ann.post("/actions", {"action": "export"}))
    game.change("gm", "bot")
    assert ok(export := game.ann.get("/export"))
    assert not leaks(export)
