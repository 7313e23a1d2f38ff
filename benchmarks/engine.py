"""Random legal play on Backroom, Catanatron and OpenSpiel, in one run, timed in process CPU time.

A decision is: list a seat's legal moves, pick one at random, apply it. Chance and set-up are not
counted as decisions, but their time is. The engines take turns, so that all meet the same noise.
Clones are timed a tenth of the way through the longest of 20 games, half-way, and at its last
decision. The peers are for this benchmark alone, and Catanatron is GPL:
`pip install catanatron==3.2.1 open_spiel==2.0.2`.
"""

import argparse
import json
import random
import statistics
import sys
from importlib import import_module
from importlib.metadata import version
from time import process_time

import backroom
from backroom.engine import SetupError, find_game
from backroom.engine.words import plural

TURNS = 10
LONGEST_OF = 20
MOMENTS = {"early": 0.1, "half_way": 0.5, "late": 1}
SPIEL_GAMES = ("hearts", "backgammon")


class Backroom:
    """Through the public interface. It passes over `bail` while there is another move."""

    def __init__(self, game, players):
        rules = find_game(game)
        self.game, self.players = game, rules.default_players if players is None else players
        self.title = f"{rules.title}, {plural(self.players, 'player')}"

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
        self.title = f"Catanatron {version('catanatron')}, 4 players"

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


class OpenSpiel:
    """One of its C++ games, driven from Python."""

    def __init__(self, name):
        self.game = import_module("pyspiel").load_game(name)
        self.title = f"OpenSpiel {version('open_spiel')}, {name} (C++)"

    def play(self, rng, trail=None):
        state = self.game.new_initial_state()
        decisions = forced = 0
        while not state.is_terminal():
            if state.is_chance_node():  # taken as uniform, which is its cheapest call
                state.apply_action(rng.choice(state.legal_actions()))
                continue
            if trail is not None:
                trail.append(state.clone())
            moves = state.legal_actions()
            decisions += 1
            forced += len(moves) == 1
            state.apply_action(rng.choice(moves))
        return decisions, forced

    def copier(self, state):
        return state.clone


def long_game(engine, seed):
    """The number of decisions in a long game, and a call that copies it at each of MOMENTS."""
    seeds = [f"{seed} {n}" for n in range(LONGEST_OF)]
    longest = max(seeds, key=lambda each: engine.play(random.Random(each))[0])
    trail = []
    engine.play(random.Random(longest), trail)
    states = {moment: trail[int(part * (len(trail) - 1))] for moment, part in MOMENTS.items()}
    return len(trail), {moment: engine.copier(state) for moment, state in states.items()}


def microseconds(call):
    calls, start = 0, process_time()
    while (spent := process_time() - start) < 0.03:  # CPU clocks can be coarse
        for _ in range(200):
            call()
        calls += 200
    return spent / calls * 1e6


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
    clones = {name: {moment: [] for moment in MOMENTS} for name in engines}
    long_games = {name: long_game(each, seed) for name, each in engines.items()}  # and a warm-up
    for _ in range(TURNS):
        for name, engine in engines.items():
            turns[name].append(play_for(engine, rngs[name], seconds / TURNS))
            for moment, copy in long_games[name][1].items():
                clones[name][moment].append(microseconds(copy))
    for name, engine in engines.items():
        games, decisions, forced, spent = map(sum, zip(*turns[name], strict=True))
        yield {
            "engine": name,
            "title": engine.title,
            "decisions_per_s": decisions / spent,
            "games_per_s": games / spent,
            "forced_share": forced / decisions,
            "long_game": long_games[name][0],
            "clone_us": {moment: statistics.median(each) for moment, each in clones[name].items()},
        }


def compare(rows):
    """Add to each of our rows its ratios to the peers. Clones are compared moment by moment."""
    peers = {row["engine"]: row for row in rows if row["engine"] not in backroom.game_names()}
    catan = peers["catanatron"]
    for row in rows:
        if row["engine"] not in peers:
            rate = row["decisions_per_s"]
            row["rate_ratio"] = rate / catan["decisions_per_s"]
            row["clone_ratio"] = max(row["clone_us"][x] / catan["clone_us"][x] for x in MOMENTS)
            row["gap"] = {name: peers[name]["decisions_per_s"] / rate for name in SPIEL_GAMES}


def cells(row):
    ours = "gap" in row
    return {
        "Engine": row["title"],
        "Decisions a second": f"{round(row['decisions_per_s'], -2):,.0f}",
        "Against Catanatron": f"{row['rate_ratio']:.1f}×" if ours else "",
        **{
            f"{name.capitalize()} is faster by": f"{row['gap'][name]:.1f}×" if ours else ""
            for name in SPIEL_GAMES
        },
        "Games a second": f"{row['games_per_s']:,.0f}",
        "Forced": f"{row['forced_share']:.0%}",
        "Long game, decisions": f"{row['long_game']:,}",
        "Clone early / half-way / late, µs": " / ".join(
            f"{each:.1f}" for each in row["clone_us"].values()
        ),
        "Clone against Catanatron, at worst": f"{row['clone_ratio']:.0%}" if ours else "",
    }


def markdown(rows):
    table = [cells(row) for row in rows]
    head, *body = (f"| {' | '.join(x)} |" for x in [table[0], *(each.values() for each in table)])
    return "\n".join([head, "|---" * len(table[0]) + "|", *body])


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
    try:
        engines = {
            name: Backroom(name, args.players) for name in args.game or backroom.game_names()
        }
        engines["catanatron"] = Catanatron()
        engines |= {name: OpenSpiel(name) for name in SPIEL_GAMES}
        rows = list(measure(engines, args.seconds, args.seed))
    except ModuleNotFoundError:
        sys.exit("A peer is missing: pip install catanatron==3.2.1 open_spiel==2.0.2")
    except SetupError as error:
        sys.exit(str(error))
    compare(rows)
    print(json.dumps(rows) if args.json else markdown(rows))


if __name__ == "__main__":
    main()
