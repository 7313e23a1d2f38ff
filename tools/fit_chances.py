"""Fits the networks that turn a game's measures into a chance of winning (docs/advice.md).

With no arguments it writes the shipped weights of all four games, the same every time. It plays
games between `normal` bots that sometimes try another move, and fits the measures at each lull to
how the game went on (temporal differences, TD(λ)). To find its error on a pack that it has not
seen, it also fits each half of its packs alone, and plays out fresh positions from the other half.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # so that sums do not depend on the cores

import msgspec
import numpy as np

import backroom
from backroom.bots.rollouts import Rollouts
from backroom.engine import Specification, find_game
from backroom.engine.generating import WIN_PERCENT
from backroom.engine.hooks.scout import Network
from backroom.engine.packs.loader import pack_names, read_pack
from backroom.engine.packs.yaml_writer import as_written, write_yaml

HIDDEN, LAMBDA, EPOCHS, STEPS, BATCH = 12, 0.75, 40, 150, 512
EXPLORATION = 0.04  # the share of choices in which a bot tries another move
REPEATS = 8  # play-outs from each position at which the error is measured
DIAL_GAMES = 7  # at each step of the bisection that tunes a generated mission


class Source(NamedTuple):
    """A shipped pack, or else the mission that is generated from a seed."""

    pack: str | None = None
    mission: str | None = None
    seed: int | None = None


class Plan(NamedTuple):
    sources: list[Source]
    games: int
    probes: int
    decay: float = 5e-5  # of the weights: more where packs differ much, and are few


def packs(*names):
    return [Source(name) for name in names]


# What is left out here is what benchmarks/judge.py measures.
PLANS = {
    "violet": Plan(packs("leaded-gasoline", "high-water"), 1400, 60),
    "blades": Plan(
        packs("the-drowned-ledger", "the-late-witness", "an-island-for-sale", "gas-until-dawn"),
        2000,
        200,
        decay=3e-4,
    ),
    "angels": Plan(
        [Source(mission=x) for x in "1357" * 3] + [Source(seed=n) for n in range(24)],
        1440,
        144,
        1e-3,
    ),
    "shuffle": Plan(packs("rain-city", "rain-city"), 1000, 50),
}
VARIED = {"blades": {"edition": ["quickstart", "srd"]}}
VARIED_IF_SHIPPED = {"angels": {"difficulty": ["easy", "normal", "normal", "normal", "hard"]}}


def plan_of(name):
    """A game of somebody else's is fitted to all of its packs."""
    return PLANS.get(name) or Plan(packs(*sorted(pack_names(find_game(name)))), 4000, 150)


@cache
def generated(name, seed):
    """Its players and its pack, roughly tuned: `backroom generate` would take too long."""
    game = find_game(name)
    tables = [(players, level) for players in game.player_counts for level in WIN_PERCENT]
    players, level = tables[seed // 2 % len(tables)]  # each half of the seeds has every one
    spec = Specification(seed, players, level)
    layout, rng = game.generator.layout(spec, 0), Random(f"dial/{seed}")
    low, high = 0, layout.steps - 1
    while True:
        step = (low + high) // 2
        pack = read_pack(game, write_yaml(as_written(layout.pack(step))), spec.code)
        if high - low <= max(1, layout.steps // 24):
            return spec.players, pack
        won = 0
        for _ in range(DIAL_GAMES):
            match = backroom.new_match(name, spec.players, rng.getrandbits(64), pack=pack)
            won += Rollouts(match, "p1", informed=True).play(match, None, 0, whole=True).chance
        low, high = (step, high) if 100 * won / DIAL_GAMES > WIN_PERCENT[level] else (low, step)


def opening(name, source, rng):
    """Half the games of a shipped pack have the default number of players."""
    game, seed = find_game(name), rng.getrandbits(64)
    if source.seed is not None:
        players, pack = generated(name, source.seed)
        return backroom.new_match(name, players, seed, pack=pack)
    varied = VARIED.get(name, {}) | VARIED_IF_SHIPPED.get(name, {})
    options = {key: rng.choice(values) for key, values in varied.items()}
    if source.mission:
        options["mission"] = source.mission
    players = rng.choice([game.default_players, rng.choice(game.player_counts[:5])])
    return backroom.new_match(name, players, seed, options, source.pack)


def stops(match, rng, exploration):
    """Plays the match until it is decided, pausing wherever a rollout could stop.

    At a lull it gives None. At the end of what a script had shown, it gives the match before and
    after that move, as a seat would have imagined them.
    """
    scout, player, since = match.game.scout, match.game.player("normal", rng), match.clone()
    while True:
        seat = rng.choice(match.waiting)
        moves = match.moves(seat)
        others = rng.random() < exploration and scout.worth_trying(match, seat, moves)
        if others and len(others) > 1:
            moves = rng.sample(others, min(len(others) - 1, 3))
        chosen = player.choose(match, seat, moves) if moves[1:] else moves[0]
        before = match.clone() if match.game.scripted else None
        match.play(seat, chosen)
        if before and (scout.beyond(match, before) or match.result):
            match.game.hide_script(before)
            after = before.clone()  # which has the same dice to come
            after.play(seat, chosen)
            if scout.beyond(after, before):
                yield before, after
        if match.result:
            return
        if scout.lull(match, since):
            if scout.verdict(match, seat) is not None:
                return
            yield None
            since = match.clone()


def outcome(match, seat):
    if match.result:
        return float(seat in match.result.winners)
    return match.game.scout.verdict(match, seat)


def sides(match):
    """One seat of each team that the measures describe."""
    game = match.game
    return list({game.team(x): x for x in match.seats if not game.scout.opposes(x)}.values())


def source_of(name, number):
    """Sources take turns, so odd numbers have one half of them and even numbers the other."""
    sources = plan_of(name).sources
    return sources[number % len(sources)]


def record(name, number):
    """For each side in one game: its measures at every stop, and whether it won."""
    rng = Random(f"fit/{number}")
    match = opening(name, source_of(name, number), rng)
    scout, seen = match.game.scout, {seat: [] for seat in sides(match)}
    for crossing in stops(match, rng, EXPLORATION * rng.choice([0, 1, 2])):
        for seat, measures in seen.items():
            if crossing:
                measures.append(scout.measures_beyond(crossing[1], crossing[0], seat))
            else:
                measures.append(scout.measures(match, seat))
    return [(measures, outcome(match, seat)) for seat, measures in seen.items() if measures]


def probe(name, number):
    """A fresh position's measures, and its play-outs with the true script and with the stand-in."""
    rng = Random(f"probe/{number}")
    match = opening(name, source_of(name, number), rng)
    position = rng.choice([match.clone() for x in stops(match, rng, 0) if not x] or [None])
    if position is None:
        return None
    seat = rng.choice(sides(position))

    def endings(start, *, informed):
        rollouts = Rollouts(start, seat, informed=informed)
        seeds = [rng.getrandbits(64) for _ in range(REPEATS)]
        return [rollouts.play(rollouts.imagine(start, x), None, x, whole=True) for x in seeds]

    real = endings(position, informed=True)
    blind = endings(position.imagine(seat, 0), informed=False) if match.game.scripted else []
    scout = position.game.scout
    return scout.measures(position, seat), real, blind, scout.milestone(position)


def returns(chances, ends, outcomes):
    """Each stop's target: a blend of the chances at later stops, and of the outcome."""
    chances, targets = chances.tolist(), [0.0] * len(chances)
    for (start, end), target in zip(pairwise([0, *ends]), outcomes, strict=True):
        for row in range(end - 1, start - 1, -1):
            targets[row] = target
            target = LAMBDA * target + (1 - LAMBDA) * chances[row]
    return np.array(targets)


def fit(games, scout, decay):
    episodes = [episode for each in games for episode in each]
    rows = [measures for seen, _ in episodes for measures in seen]
    names = sorted({name for measures in rows for name in measures})
    x = np.array([[1, *(row.get(name, 0) for name in names)] for row in rows], float)
    lengths, outcomes = [len(each) for each, _ in episodes], [won for _, won in episodes]
    rng = np.random.RandomState(0)  # whose stream NumPy promises never to change
    into, out = rng.normal(0, 0.1, (x.shape[1], HIDDEN + 1)), rng.uniform(0.1, 0.4, HIDDEN)
    signs = np.array([[0], *([(x in scout.helps) - (x in scout.hurts)] for x in names)])

    def forward(inputs):
        sums = inputs @ into
        hidden = np.tanh(sums[:, :-1])
        return hidden, (1 + np.tanh((sums[:, -1] + hidden @ out) / 2)) / 2

    targets = np.repeat(np.array(outcomes), lengths)
    moments = [[np.zeros_like(each), np.zeros_like(each)] for each in (into, out)]
    for epoch in range(EPOCHS):
        rate = 0.01 * (1 - epoch / EPOCHS) ** 2
        for batch in rng.randint(len(x), size=(STEPS, BATCH)):
            inputs = x[batch]
            hidden, chances = forward(inputs)
            residual = (chances - targets[batch]) / len(batch)
            back = np.column_stack([np.outer(residual, out) * (1 - hidden**2), residual])
            gradients = inputs.T @ back + decay * into, hidden.T @ residual + decay * out
            for weights, gradient, (first, second) in zip(
                (into, out), gradients, moments, strict=True
            ):
                first += 0.1 * (gradient - first)  # Adam
                second += 0.01 * (gradient**2 - second)
                weights -= rate * first / (np.sqrt(second) + 1e-8)
            into[into * signs < 0], out[out < 0] = 0, 0
        targets = returns(forward(x)[1], np.cumsum(lengths).tolist(), outcomes)
    biases, *weights = (np.round(into, 3) + 0.0).tolist()
    outputs = np.round(out, 3).tolist()
    return Network(dict(zip(names, weights, strict=True)), biases, outputs, error=0.0)


def error_of(pairs):
    """From samples of each estimate and of its true chance, less the variance of the samples."""
    squares = spread = 0.0
    for estimates, outcomes in pairs:
        chance = fmean(estimates)
        noise = [variance(x) / len(x) if len(x) > 1 else 0.0 for x in (estimates, outcomes)]
        squares += (chance - fmean(outcomes)) ** 2 - noise[0] - noise[1]
        spread += chance * (1 - chance) + noise[0]
    return round(max(0.0, squares / spread), 3) if spread else 0.0


def errors_of(halves, probes):
    pairs = {"error": [], "script_error": [], "milestone_error": []}
    for number, found in enumerate(probes):
        if found:
            (measures, real, blind, milestone), network = found, halves[number % 2]
            outcomes = [each.chance for each in real]
            pairs["error"].append(([network.chance(measures)], outcomes))
            if chances := [network.chance(x.measures) if x.measures else x.chance for x in blind]:
                pairs["script_error"].append((chances, outcomes))
            if milestone:
                passed = [[bool(x.passed) for x in endings] for endings in (blind, real)]
                pairs["milestone_error"].append(passed)
    return {key: error_of(found) for key, found in pairs.items()}


def fitted(name, games, probes, apply=map):
    """`apply` maps a function over numbers, in order."""
    fit_to = partial(fit, scout=find_game(name).scout, decay=plan_of(name).decay)
    records = list(apply(partial(record, name), range(games)))
    halves = [fit_to(records[1::2]), fit_to(records[::2])]  # each for the other's probes
    errors = errors_of(halves, apply(partial(probe, name), range(probes)))
    return msgspec.structs.replace(fit_to(records), **errors)


def write(network, path):
    """A line for each measure, so that a refit can be read as a diff."""
    text = msgspec.json.encode(network).decode().replace('],"', '],\n"').replace('{"', '{\n"')
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=backroom.game_names(), help="by default, ours")
    parser.add_argument("--games", type=int, help="to fit to")
    parser.add_argument("--probes", type=int, help="positions at which to measure the error")
    parser.add_argument("--workers", type=int, help="their number changes no weight")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        for name in [args.game] if args.game else list(PLANS):
            plan = plan_of(name)
            sizes = args.games or plan.games, args.probes or plan.probes
            network = fitted(name, *sizes, partial(pool.map, chunksize=20))
            write(network, find_game(name).scout.weights)
            print(
                f"{name}: {len(network.weights)} measures. Errors, as shares of p(1 - p): network "
                f"{network.error}, script {network.script_error}, "
                f"milestone {network.milestone_error}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
