"""Trains sb3-contrib's MaskablePPO to play Blades in the Dark alone, and compares it with the bots.

The library is not a dependency: `pip install sb3-contrib`. With one player there is no teammate, so
every choice is the agent's. Training draws its seeds from 2**64, and the comparison plays seeds
0, 1, 2 and so on. `patient` is `random` without the move that gives up an obstacle.
"""

import argparse
from random import Random
from time import process_time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import backroom
from backroom.lab.statistics import paired_rates, wilson
from backroom.pettingzoo import PolicyBot, gym_env


def new_env():
    return gym_env("blades", players=1, strict=True)


def train(steps: int, seed: int) -> MaskablePPO:
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(new_env, n_envs=16, seed=seed),
        n_steps=256,
        batch_size=256,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=1.0,
        ent_coef=0.01,
        seed=seed,
    )
    return model.learn(steps)


def as_bot(model: MaskablePPO) -> PolicyBot:
    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    return PolicyBot(policy, new_env())


class Patient:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, match, seat):
        moves = match.moves(seat)
        return self._rng.choice([each for each in moves if each != "give-up"] or moves)


def wins(factory, games: int) -> list[bool]:
    found = []
    for seed in range(games):
        match, bot = backroom.new_match("blades", players=1, seed=seed), factory(seed)
        while match.result is None:
            match.play("p1", bot.choose(match, "p1"))
        found.append("p1" in match.result.winners)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300_000)
    parser.add_argument("--games", type=int, default=500, help="for the comparison")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)
    agent = as_bot(train(args.steps, args.seed))
    print(f"Trained for {args.steps:,} steps in {process_time():.0f} CPU seconds", flush=True)

    players = {"agent": lambda _: agent, "patient": Patient}
    for level in ("random", "easy", "normal"):
        players[level] = lambda seed, level=level: backroom.new_bot(level, seed)
    results = {name: wins(factory, args.games) for name, factory in players.items()}
    for name, won in results.items():
        low, high = wilson(sum(won), args.games)
        line = f"{name:8} wins {sum(won) / args.games:.1%} ({low:.1%} to {high:.1%})"
        if name != "agent":
            pairs = list(zip(results["agent"], won, strict=True))
            ups, downs = pairs.count((True, False)), pairs.count((False, True))
            low, high = paired_rates(ups, downs, args.games)
            line += (
                f", the agent's lead {(ups - downs) / args.games:+.2f} ({low:.2f} to {high:.2f})"
            )
        print(line)
    print(f"{process_time():.0f} CPU seconds in all")


if __name__ == "__main__":
    main()
