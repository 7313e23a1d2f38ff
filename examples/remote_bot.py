"""Seats a bot at a Backroom table on any server, and plays it over the WebSocket.

    python remote_bot.py INVITE_LINK SEAT module:factory

To go on after this program was stopped, give the seat's link, which it prints, for the invite.
"""

import importlib
import inspect
import json
import secrets
import sys
import time

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

PATIENCE = 10  # seconds that it leaves a question to a teammate who is asked too


class SeatView:
    """What the server sends a seat, under the names that a `Match` gives it."""

    def __init__(self, state, events, moves):
        self._view, self._events = state["view"], events
        self._labels = {move["text"]: move["label"] for move in moves}

    def moves(self, seat):
        return list(self._labels)

    def label(self, seat, move):
        return self._labels[move]

    def view(self, seat):
        return self._view

    def events(self, seat, since=0):
        return self._events[since:]


def sit(link, seat, name):
    """The table's address in the API, and the seat's token."""
    page, _, fragment = link.partition("#")
    kind, _, token = fragment.partition("=")
    table = "/api/tables/".join(page.rsplit("/t/", 1))
    if kind == "invite":
        body = {"invite": token, "name": name, "bot": True}
        answer = httpx.post(f"{table}/seats/{seat}", json=body, timeout=30).json()
        token = answer.get("token") or sys.exit(answer["detail"])
        print(f"Seated. To go on later, use {page}#seat={token}", flush=True)
    elif kind != "seat":
        sys.exit("Give the table's invite link, which has #invite= in it.")
    return table, token


def own_seat(state):
    return next(x for x in state["table"]["seats"] if x["name"] == state["table"]["seat"])


def teammates(state):
    """The seats of the people on the bot's team."""
    team = [x for x in state["table"]["seats"] if x["team"] == own_seat(state)["team"]]
    return {x["name"] for x in team if x["person"] and not x["bot"] and not x["away"]}


def reply(bot, state, events, quiet):
    """The request to send now, if there is one. `quiet` is whether the table has been still."""
    table, people = state["table"], teammates(state)
    if own_seat(state)["away"]:  # marked so while it was gone
        return {"action": "away", "away": False}
    if table["interrupts"] != "always":
        return {"action": "interrupts", "setting": "always"}
    if proposal := table["proposal"]:
        agree = {"action": "agree", "proposal": proposal["id"]}
        return agree if table["seat"] in proposal["waiting"] else None
    # People on its team go first, and make the moves that commit the team.
    moves = [move for move in state["moves"] if not (people and move["binds_team"])]
    if not state["moves"] or (people & set(state["view"]["waiting"]) and not (quiet and moves)):
        return None
    move = bot.choose(SeatView(state, events, moves or state["moves"]), table["seat"])
    return {"move": move, "question": state["question"]}


def is_final(refusal):
    """A 409 that answers no request means that the table is damaged."""
    return refusal["status"] in (401, 404, 422) or (refusal["status"] == 409 and not refusal["id"])


def play(socket, bot):
    """Until the game ends. Each connection starts from the whole state, so nothing is lost."""
    state, events, sent = None, [], None
    while True:
        try:
            message = json.loads(socket.recv(PATIENCE if state else None))
        except TimeoutError:
            message = {}
        if "table" in message:
            if state and state["table"]["epoch"] != message["table"]["epoch"]:  # an undo
                events = []
            state, events = message, events + message["events"]
        elif message and is_final(message):
            sys.exit(message["detail"])
        elif not state:  # the server is too busy to let it in
            raise ConnectionError(message["detail"])
        elif message:  # the question has changed, or the server is busy
            time.sleep(0.5)
        if state["result"]:
            return state["result"]
        if sent in (message.get("ack"), message.get("id")):
            sent = None
        if not sent and (request := reply(bot, state, events, quiet=not message)):
            sent = secrets.token_hex(8)
            socket.send(json.dumps({**request, "id": sent}))


def made(factory):
    """The factory's `seed`, or a parameter that has no default, gets a random seed."""
    if hasattr(factory, "choose") and not inspect.isclass(factory):
        return factory
    takes, seed = inspect.signature(factory).parameters, secrets.randbits(64)
    if "seed" in takes:
        return factory(seed=seed)
    needs = any(x.default is x.empty and x.kind != x.VAR_KEYWORD for x in takes.values())
    return factory(seed) if needs else factory()


def main(link, seat, target):
    sys.path.insert(0, "")
    module, _, factory = target.partition(":")
    bot = made(getattr(importlib.import_module(module), factory))
    table, token = sit(link, seat, factory)
    while True:
        try:
            with connect(f"ws{table.removeprefix('http')}/live", max_size=None) as socket:
                socket.send(json.dumps({"token": token}))
                return print(play(socket, bot)["summary"])
        except (OSError, WebSocketException) as error:
            print(f"Connecting again: {error}", file=sys.stderr, flush=True)
            time.sleep(1)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 and ":" in sys.argv[3] else sys.exit(__doc__)
