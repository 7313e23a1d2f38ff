"""Random legal play on Backroom and on Catanatron, in one run, timed in process CPU time.

A decision is: list a seat's legal moves, pick one at random, apply it. Chance and set-up are not
counted as decisions, but their time is. The engines take turns, so that both meet the same noise.
Catanatron is GPL: install it for this benchmark alone (`pip install catanatron==3.2.1`).
"""

import argparse
import json
import random
import statistics
import sys
from importlib import import_module
from time import process_time

import backroom

TURNS = 10


class Backroom:
    """Through the public interface. It passes over `bail` while there is another move."""

    def __init__(self, game, players):
        self.game, self.players = game, players

    def play(self, rng, trail=None):
        match = backroom.new_match(self.game, players=self.players, seed=rng.getrandbits(32))
        decisions = forced = 0
        while match.result is None:
            if trail is not None:
                trail.append(match.clone())
            seat = match.waiting[0]
            moves = match.moves(seat)
            if len(moves) > 1 and "bail" in moves:
                moves.remove("bail")
            decisions += 1
            forced += len(moves) == 1
            match.play(seat, rng.choice(moves))
        return decisions, forced

    def copier(self, state):
        return state.clone


class Catanatron:
    def __init__(self):
        self.games = import_module("catanatron.game")
        self.players = import_module("catanatron.models.player")

    def play(self, rng, trail=None):
        seats = [self.players.RandomPlayer(color) for color in self.players.Color]
        game = self.games.Game(seats, seed=rng.randrange(1, 2**31))
        decisions = forced = 0
        while game.winning_color() is None and game.state.num_turns < self.games.TURNS_LIMIT:
            if trail is not None:
                trail.append(game.copy())
            moves = game.state.playable_actions  # listed by the previous execute()
            decisions += 1
            forced += len(moves) == 1
            game.execute(rng.choice(moves), validate_action=False)
        return decisions, forced

    def copier(self, state):
        return state.copy


def clone_us(engine, rng):
    """The time to copy one game's state half-way through."""
    trail = []
    engine.play(rng, trail)
    copy = engine.copier(trail[len(trail) // 2])
    trail.clear()
    copies, start = 0, process_time()
    while (spent := process_time() - start) < 0.05:  # CPU clocks can be coarse
        for _ in range(200):
            copy()
        copies += 200
    return spent / copies * 1e6


def play_for(engine, rng, seconds):
    games = decisions = forced = 0
    start = process_time()
    while (spent := process_time() - start) < seconds:
        made, only_move = engine.play(rng)
        games, decisions, forced = games + 1, decisions + made, forced + only_move
    return games, decisions, forced, spent


def measure(engines, seconds, seed):
    rngs = {name: random.Random(seed) for name in engines}
    turns = {name: [] for name in engines}
    clones = {name: [] for name in engines}
    for name, engine in engines.items():
        engine.play(rngs[name])  # warm-up
    for _ in range(TURNS):
        for name, engine in engines.items():
            turns[name].append(play_for(engine, rngs[name], seconds / TURNS))
            clones[name] += [clone_us(engine, rngs[name]) for _ in range(2)]
    for name in engines:
        games, decisions, forced, spent = map(sum, zip(*turns[name], strict=True))
        yield {
            "engine": name,
            "decisions_per_s": round(decisions / spent),
            "games_per_s": round(games / spent, 1),
            "forced_share": round(forced / decisions, 3),
            "clone_us": round(statistics.median(clones[name]), 2),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for each engine")
    parser.add_argument("--game", action="append", choices=backroom.game_names(), help="repeatable")
    parser.add_argument("--players", type=int, help="default: each game's own")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    args = parser.parse_args()
    if not 0 < args.seconds <= 600:
        parser.error("--seconds must be above 0 and at most 600")
    engines = {game: Backroom(game, args.players) for game in args.game or backroom.game_names()}
    try:
        engines["catanatron"] = Catanatron()
    except ModuleNotFoundError:
        sys.exit("The peer is missing: pip install catanatron==3.2.1")
    rows = list(measure(engines, args.seconds, args.seed))
    peer = dict(rows[-1])
    for row in rows:
        row["rate_ratio"] = round(row["decisions_per_s"] / peer["decisions_per_s"], 2)
        row["clone_ratio"] = round(row["clone_us"] / peer["clone_us"], 3)
    if args.json:
        print(json.dumps(rows))
        return
    for first, *rest in [list(rows[0]), *(list(row.values()) for row in rows)]:
        print(f"{first:<12}" + "".join(f"{cell:>17}" for cell in rest))


if __name__ == "__main__":
    main()
