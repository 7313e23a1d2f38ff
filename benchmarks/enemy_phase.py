"""One enemy phase of Rogue Angels on the largest map, with 16 enemies, in process CPU time.

Each run is on a board that nothing has been worked out for yet, as the first phase of a mission
is. It is the game's own phase: the time of the move that ends a hero's turn.
"""

import argparse
import statistics
from random import Random
from time import process_time

from msgspec.structs import replace

from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import begin
from backroom.games.angels.content.behaviour import Behaviour, Line
from backroom.games.angels.content.campaign import Goal, Happening, Spawn, Stage
from backroom.games.angels.options import Options

SIDE, ENEMIES = 64, 16


def scattered(rng, x, y):
    return "#" if x % 2 == y % 2 == 1 and rng.random() < 0.1 else None


def rooms(rng, x, y):
    """Of 8 by 8 squares, with a doorway or a closed door in each wall."""
    if x % 2 != y % 2 and (y if x % 2 else x) % 16 == 0:
        return rng.choice("  D") if (x if x % 2 else y) % 16 == 7 else "-" if x % 2 else "|"
    return None


def corridor(rng, x, y):
    """One passage that winds through every square."""
    gap = 1 if y % 4 == 0 else 2 * SIDE - 1
    return "-" if x % 2 and y % 2 == 0 and x != gap else None


LAYOUTS = {"open": lambda *_: None, "scattered": scattered, "rooms": rooms, "corridor": corridor}


def drawn(layout, rng):
    """Heroes at the top left, and enemies anywhere in the lower half."""
    span = range(2 * SIDE + 1)
    rows = [[layout(rng, x, y) or "+ ."[x % 2 + y % 2] for x in span] for y in span]
    for x in range(4):
        rows[1][4 * x + 1] = "T"
    floor = [(x, y) for y in span[SIDE:] for x in span if rows[y][x] == "."]
    for x, y in rng.sample(floor, ENEMIES):
        rows[y][x] = "E"
    return "\n".join(map("".join, rows))


def phase_ms(game, pack, layout, seed):
    lines = (Line("move"), Line("attack"))
    start = Happening(behaviour="Hunt", enemies=(Spawn(pack.enemies[0].name, "red", "E"),))
    stage = Stage("Hold", Goal("Hold on.", survive=True), 9, start=(start,))
    text = drawn(layout, Random(seed))
    mission = replace(pack.missions[0], map=text, team="T", stages=(stage,), doors=(), places=())
    pack = replace(pack, missions=(mission,), behaviours=(Behaviour("Hunt", lines, lines),))
    match = begin(game, 4, Options(), pack, seed)
    while match.state.actions != 1:
        seat = match.waiting[0]
        moves = match.moves(seat)
        match.play(seat, "rest" if "rest" in moves else moves[0])
    told, began = match.log.mark.events, process_time()
    match.play(match.waiting[0], "rest")
    spent = process_time() - began
    if sum(event["kind"] == "enemy_move" for event in match.events(None, told)) != ENEMIES:
        raise SystemExit("Not every enemy moved.")
    return spent * 1e3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="for each kind of map")
    runs, game = parser.parse_args().runs, find_game("angels")
    for name, layout in LAYOUTS.items():
        times = [phase_ms(game, load_pack(game, None), layout, seed) for seed in range(runs)]
        print(f"{name:<10} median {statistics.median(times):5.1f} ms, slowest {max(times):5.1f} ms")


if __name__ == "__main__":
    main()
