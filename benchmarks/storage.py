"""What a move costs on the disk, and in CPU time to commit and to undo.

Four people, played by the normal bot, play each game to its end at one table of a new SQLite file.
Every request has an id, as the page's have. The file's whole growth is charged to their moves.
"""

import argparse
import secrets
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import begin, set_up
from backroom.tables.commands import bot_turns
from backroom.tables.commands.new_table import Plan
from backroom.tables.commands.types import Answer, BotStep, MoveRequest, Sit
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt

GAMES = {"violet": {}, "angels": {"mission": "campaign"}, "shuffle": {}, "blades": {}}


class Cost(NamedTuple):
    moves: int
    growth: int  # bytes
    create: float  # CPU seconds, as are the rest
    commit: float
    undo: float


class Players:
    def __init__(self, store, name, seed):
        self.store, self.bot, game = store, backroom.new_bot("normal", seed), find_game(name)
        self.moves, self.commits = 0, []
        players, options = set_up(game, 4, GAMES[name])
        match = begin(game, players, options, load_pack(game, game.default_pack), seed)
        self.people = [seat for seat in match.seats if seat.startswith("p")]
        plan = Plan(bots={s: "normal" for s in match.seats if s not in self.people})
        began = time.thread_time()
        self.now = changes.create_table(store, match, plan, secrets.token_hex(32))
        self.create = time.thread_time() - began
        for seat in self.people:
            self.request(Sit(seat, seat.upper(), secrets.token_hex(32)))

    def request(self, command, seat=None, *, by_person=True):
        receipt = Receipt.of("", secrets.token_hex(8), command) if by_person else None
        caller = seat and Caller("seat", seat, self.now.table.seat(seat).token_hash)
        change = changes.Change(command, caller, receipt)
        self.now, write = changes.prepare(self.now, change, self.store.checkpoint)
        began = time.thread_time()
        self.store.commit([write])
        self.commits.append(time.thread_time() - began)

    def step(self):
        table, states = self.now.table, self.now.states
        if vote := states[None].table.proposal:
            self.request(Answer(action="agree", proposal=vote.id), vote.waiting[0])
        elif self.now.due:
            self.request(BotStep(table, bot_turns.choose_bot_move(table)), by_person=False)
        else:
            seat = next(each for each in self.people if states[each].question)
            move = str(self.bot.choose(table.match, seat))
            self.request(MoveRequest(id=1, move=move, question=states[seat].question), seat)
            self.moves += 1


def measure(folder, name, seed=1, most_moves=100_000):
    Store(locate(folder)).close()
    empty = (folder / FILE_NAME).stat().st_size
    with closing(Store(locate(folder))) as store:
        game = Players(store, name, seed)
        while not game.now.table.match.result and game.moves < most_moves:
            game.step()
        table, undos = game.now.table, []
        for last in table.room.last_moves.values():
            began = time.thread_time()
            store.checkpoint(table, last.revision)
            undos.append(time.thread_time() - began)
    growth = (folder / FILE_NAME).stat().st_size - empty
    return Cost(game.moves, growth, game.create, statistics.mean(game.commits), min(undos))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=100_000, help="Stop each game after so many.")
    args = parser.parse_args()
    print("| Game | People's moves | Growth | A move | Creating | A commit | Reading an undo |")
    print("|---|---|---|---|---|---|---|")
    for name in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            cost = measure(Path(folder), name, args.seed, args.moves)
        sizes = f"{cost.growth / 1000:,.0f} kB | {cost.growth // cost.moves:,} B"
        times = " | ".join(f"{each * 1000:.2f} ms" for each in cost[2:])
        print(f"| {name} | {cost.moves:,} | {sizes} | {times} |")


if __name__ == "__main__":
    main()
