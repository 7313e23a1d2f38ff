"""What a move costs the server in each game: CPU time, and the bytes sent to a full table.

Every seat has a person with a socket, and plays at random. CPU time changes less than speed does
when the machine is busy with other work.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from contextlib import AsyncExitStack
from itertools import count
from random import Random

from load import apply_patch, post, serving
from websockets.asyncio.client import connect

PLAYERS = {"angels": 4, "blades": 4, "shuffle": 4, "violet": 3}
WARM_UP = 10  # moves at each table
_IDS = count()


class Table:
    def __init__(self, seed):
        self.rng, self.sockets, self.states = Random(seed), {}, {}
        self.moves = self.received = 0
        self.answers = asyncio.Queue()

    async def open(self, stack, port, game, hello):
        made = await post(port, "/api/tables", {"game": game, "players": PLAYERS[game]})
        path, tokens = f"/api/tables/{made['id']}", {}
        for seat in made["seats"]:
            claim = {"invite": made["invite"], "name": seat}
            tokens[seat] = (await post(port, f"{path}/seats/{seat}", claim))["token"]
        for seat, token in tokens.items():
            url = f"ws://127.0.0.1:{port}{path}/live"
            self.sockets[seat] = socket = await stack.enter_async_context(connect(url, proxy=None))
            await socket.send(json.dumps({"token": token, **hello}))
            self.states[seat] = json.loads(await socket.recv())
            stack.callback(asyncio.create_task(self.listen(seat)).cancel)

    async def listen(self, seat):
        while True:
            message = json.loads(data := await self.sockets[seat].recv(decode=False))
            self.received += len(data)
            if "view" in message:
                self.states[seat] = message
            apply_patch(self.states[seat], message.get("patch", ()))
            if "ack" in message or "detail" in message:
                self.answers.put_nowait(message)

    async def play(self, moves):
        for _ in range(moves):
            await asyncio.sleep(0.01)  # for the other seats' states to arrive
            asked = [
                (seat, state["question"], move["text"])
                for seat, state in self.states.items()
                for move in state["moves"]
                if not move["binds_team"]
            ]
            if asked:
                seat, question, move = self.rng.choice(asked)
                body = {"move": move, "question": question, "id": next(_IDS)}
                await self.sockets[seat].send(json.dumps(body))
                self.moves += "ack" in await self.answers.get()


async def measure(port, server, game, args):
    tables, hello = [Table(seed) for seed in range(args.tables)], {"patches": True}

    async def totals(moves):
        await asyncio.gather(*(each.play(moves) for each in tables))
        cpu = sum(server.cpu_times()[:2])
        return sum(x.moves for x in tables), cpu, sum(x.received for x in tables)

    async with AsyncExitStack() as stack:
        for table in tables:
            await table.open(stack, port, game, {} if args.whole else hello)
        before, after = await totals(WARM_UP), await totals(args.moves)
    moves, cpu, sent = (late - early for early, late in zip(before, after, strict=True))
    row = f"{len(tables[0].sockets)} | {moves} | {1e3 * cpu / moves:.2f} | {sent / moves / 1e3:.1f}"
    print(f"| {game} | {row} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--moves", type=int, default=50, help="at each table")
    parser.add_argument("--whole", action="store_true", help="whole states, in place of patches")
    args = parser.parse_args()
    print("| Game | Seats | Moves | CPU, ms a move | kB a move |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "backroom", "serve", "--no-browser", "--data", folder]
        with serving([*command, "--table-rate", "100000"], folder) as (port, server):
            for game in PLAYERS:
                asyncio.run(measure(port, server, game, args))


if __name__ == "__main__":
    main()
