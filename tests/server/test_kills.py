"""Tables play while the server is killed again and again. BACKROOM_KILLS=100 is the long run."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from backroom.engine import find_game
from backroom.engine.log import Mark
from tests.server.processes import eventually, serving
from tests.server.running import Party, move_body, ok

KILLS, TABLES = int(os.environ.get("BACKROOM_KILLS", "3")), 8
GAMES = {"violet": find_game("violet")}


class Player:
    """Plays every person's seat of one heist, and remembers what it was told."""

    def __init__(self, web, rng, bots):
        self.party = Party(web, game="violet", players=1, bots=bots)
        self.seats = {x: self.party.sit(x) for x in ("house", "p1") if x not in bots}
        for seat in self.seats.values():  # so that the table makes no move in a person's name
            ok(seat.post("/actions", {"action": "interrupts", "setting": "always"}))
        self.rng, self.bots = rng, bots
        self.acknowledged, self.unanswered, self.told, self.over = [], None, {}, False

    def play(self, moved):
        try:
            while not self.over:
                self.step()
                moved.set()
        except httpx.TransportError:
            pass
        moved.set()

    def step(self):
        for name, seat in self.seats.items():
            state = self.told[name] = seat.state
            self.over = bool(state["result"])
            if state["question"] is not None:
                texts = [each["text"] for each in state["moves"]]
                chosen = self.rng.choice([each for each in texts if each != "bail"] or texts)
                self.unanswered = name, move_body(state, chosen)
                self.send()

    def send(self):
        name, body = self.unanswered
        self.told[name] = ok(self.seats[name].post("/moves", body))
        self.acknowledged.append([name, body["move"]])
        self.unanswered = None

    def stored(self, store):
        inputs = store.load(self.party.id, GAMES).match.log.page_since(Mark()).inputs
        return [each[1:] for each in inputs if each[0] == "move" and each[1] in self.seats]

    def come_back(self, web, store):
        """Check what the restart brought back. True if a move was in the air at the kill."""
        for seat in self.seats.values():
            seat.web = web
        stored, in_the_air = self.stored(store), self.unanswered
        assert stored[: len(self.acknowledged)] == self.acknowledged
        assert len(stored) <= len(self.acknowledged) + bool(in_the_air)
        for name, then in self.told.items():
            now = self.seats[name].state
            assert now["version"] >= then["version"]
            assert now == then or now["version"] > then["version"]
        if in_the_air and stored == self.acknowledged:
            assert self.seats[in_the_air[0]].state["question"] == in_the_air[1]["question"]
        if in_the_air:  # whether or not it had been stored, sending it again makes it count once
            self.send()
        assert self.stored(store) == self.acknowledged
        return bool(in_the_air)


def test_every_acknowledged_move_is_there_once_and_the_bots_go_on(database, store):
    rng, players, unwatched, in_the_air, moves = Random(1), [], None, 0, 0
    for kill in range(KILLS + 1):
        before = unwatched and store.revision(unwatched.id)
        with serving(database) as (process, web):
            if not unwatched or unwatched.id not in store.due():
                bots = {"house": "random", "p1": "normal"}
                unwatched = Party(web, game="violet", players=1, bots=bots, pace=0.1)
            else:  # nobody has asked this server about it
                eventually(lambda was=before, table=unwatched.id: store.revision(table) > was)
            in_the_air += sum(player.come_back(web, store) for player in players)
            moves += sum(len(each.acknowledged) for each in players if each.over or kill == KILLS)
            if kill == KILLS:
                break
            players = [player for player in players if not player.over]
            while len(players) < TABLES:
                bots = {"house": "normal"} if len(players) % 2 else {}
                players.append(Player(web, Random(rng.random()), bots))
            moved = [threading.Event() for _ in players]
            with ThreadPoolExecutor(TABLES) as pool:
                runs = [pool.submit(x.play, event) for x, event in zip(players, moved, strict=True)]
                for event in moved:
                    event.wait(30)
                time.sleep(rng.uniform(0, 0.4))
                process.kill()
            for run in runs:
                run.result()
    print(f"{KILLS} kills, {moves} moves, {in_the_air} in the air at a kill")
    assert moves >= KILLS * TABLES / 2
    assert in_the_air
