"""Fits the network that turns a game's measures into a chance of winning (docs/bots.md).

It plays games between `normal` bots that sometimes try another move, and fits the measures at each
lull to how the game went on (temporal differences, TD(λ)). It then measures its own error on fresh
positions, against many games played out from each. It needs NumPy.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random

import msgspec
import numpy as np

import backroom
from backroom.bots.rollouts import Rollouts
from backroom.engine import find_game
from backroom.engine.hooks.scout import Network
from backroom.engine.packs.loader import pack_names

HIDDEN, LAMBDA, DECAY, EPOCHS, STEPS, BATCH = 12, 0.75, 3e-5, 50, 200, 512
EXPLORATION = 0.04  # the share of choices in which a bot tries another move
VARIED = {  # options to vary, beside the number of players and the pack
    "angels": {"mission": ["1", "2", "3", "4", "5", "6", "7"]},
    "blades": {"edition": ["quickstart", "srd"]},
}


def opening(name, rng):
    """Half the games are at the default table."""
    game, seed = find_game(name), rng.getrandbits(64)
    if rng.random() < 0.5:
        return backroom.new_match(name, seed=seed)
    options = {key: rng.choice(values) for key, values in VARIED.get(name, {}).items()}
    players = rng.choice(game.player_counts[:5])
    return backroom.new_match(name, players, seed, options, rng.choice(sorted(pack_names(game))))


def lulls(match, rng, exploration):
    """Plays the match until it is decided, pausing at each lull."""
    scout, player, since = match.game.scout, match.game.player("normal", rng), match.clone()
    while True:
        seat = rng.choice(match.waiting)
        moves = match.moves(seat)
        others = rng.random() < exploration and scout.worth_trying(match, seat, moves)
        if others and len(others) > 1:
            moves = rng.sample(others, min(len(others) - 1, 3))
        chosen = player.choose(match, seat, moves) if moves[1:] else moves[0]
        match.play(seat, chosen)
        if match.result:
            return
        if scout.lull(match, since):
            if scout.verdict(match, seat) is not None:
                return
            yield
            since = match.clone()


def outcome(match, seat):
    return (
        float(seat in match.result.winners)
        if match.result
        else match.game.scout.verdict(match, seat)
    )


def sides(match):
    """One seat of each team that the measures describe."""
    game = match.game
    return list({game.team(x): x for x in match.seats if not game.scout.opposes(x)}.values())


def record(name, number):
    """For each side in one game: its measures at every lull, and whether it won."""
    rng = Random(f"fit/{number}")
    match = opening(name, rng)
    seen = {seat: [] for seat in sides(match)}
    for _ in lulls(match, rng, EXPLORATION * rng.choice([0, 1, 2])):
        for seat, measures in seen.items():
            measures.append(match.game.scout.measures(match, seat))
    return [(measures, outcome(match, seat)) for seat, measures in seen.items() if measures]


def probe(name, number, repeats=12):
    """A fresh position's measures, and the outcomes of games played out from it."""
    rng = Random(f"probe/{number}")
    match = opening(name, rng)
    position = rng.choice([match.clone() for _ in lulls(match, rng, 0)] or [None])
    if position is None:
        return None
    seat, outcomes = rng.choice(sides(position)), []
    for _ in range(repeats):
        world = Rollouts(position, seat).imagine(position, rng.getrandbits(64))
        list(lulls(world, rng, 0))
        outcomes.append(outcome(world, seat))
    return position.game.scout.measures(position, seat), outcomes


def returns(chances, ends, outcomes):
    """Each lull's target: a blend of the chances at later lulls, and of the outcome."""
    chances, targets = chances.tolist(), [0.0] * len(chances)
    for (start, end), target in zip(pairwise([0, *ends]), outcomes, strict=True):
        for row in range(end - 1, start - 1, -1):
            targets[row] = target
            target = LAMBDA * target + (1 - LAMBDA) * chances[row]
    return np.array(targets, np.float32)


def fit(episodes, scout):
    rows = [measures for lulls_seen, _ in episodes for measures in lulls_seen]
    names = sorted({name for measures in rows for name in measures})
    x = np.array([[1, *(row.get(name, 0) for name in names)] for row in rows], np.float32)
    lengths, outcomes = [len(each) for each, _ in episodes], [won for _, won in episodes]
    rng = np.random.default_rng(0)
    into = rng.normal(0, 0.1, (x.shape[1], HIDDEN + 1)).astype(np.float32)
    out = rng.uniform(0.1, 0.4, HIDDEN).astype(np.float32)
    signs = np.array([[0], *([(x in scout.helps) - (x in scout.hurts)] for x in names)])

    def forward(inputs):
        sums = inputs @ into
        hidden = np.tanh(sums[:, :-1])
        return hidden, (1 + np.tanh((sums[:, -1] + hidden @ out) / 2)) / 2

    targets = np.repeat(np.array(outcomes, np.float32), lengths)
    moments = [[np.zeros_like(each), np.zeros_like(each)] for each in (into, out)]
    for epoch in range(EPOCHS):
        rate = 0.01 * (1 - epoch / EPOCHS) ** 2
        for batch in rng.integers(len(x), size=(STEPS, BATCH)):
            hidden, chances = forward(x[batch])
            residual = (chances - targets[batch]) / len(batch)
            back = np.column_stack([np.outer(residual, out) * (1 - hidden**2), residual])
            gradients = x[batch].T @ back + DECAY * into, hidden.T @ residual + DECAY * out
            for weights, gradient, (first, second) in zip(
                (into, out), gradients, moments, strict=True
            ):
                first += 0.1 * (gradient - first)  # Adam
                second += 0.01 * (gradient**2 - second)
                weights -= rate * first / (np.sqrt(second) + 1e-8)
            into[into * signs < 0], out[out < 0] = 0, 0
        targets = returns(forward(x)[1], np.cumsum(lengths).tolist(), outcomes)
    biases, *weights = np.round(into.astype(float), 3).tolist()
    outputs = np.round(out.astype(float), 3).tolist()
    return Network(dict(zip(names, weights, strict=True)), biases, outputs, error=0.0)


def error_of(network, probes):
    """The mean squared gap to the true chance, less the rollouts' own sampling variance."""
    squares = spread = 0.0
    for measures, outcomes in filter(None, probes):
        chance = network.chance(measures)
        squares += (chance - np.mean(outcomes)) ** 2 - np.var(outcomes, ddof=1) / len(outcomes)
        spread += chance * (1 - chance)
    return round(max(0.0, float(squares / spread)), 3)


def write(network, path):
    """A line for each measure, so that a refit can be read as a diff."""
    text = msgspec.json.encode(network).decode().replace('],"', '],\n"').replace('{"', '{\n"')
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=backroom.game_names())
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--probes", type=int, default=150)
    args = parser.parse_args()
    scout = find_game(args.game).scout
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(record, args.game), range(args.games), chunksize=20)
        network = fit([episode for episodes in games for episode in episodes], scout)
        error = error_of(network, pool.map(partial(probe, args.game), range(args.probes)))
    write(msgspec.structs.replace(network, error=error), scout.weights)
    print(f"Fitted {len(network.weights)} measures. The error is {error} of p(1 - p).")


if __name__ == "__main__":
    main()
