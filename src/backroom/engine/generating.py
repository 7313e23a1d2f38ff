"""Checks what a generator is asked for, which may come as a short code such as N2-4821."""

import re
import secrets
from typing import cast

from backroom.engine.errors import SetupError, did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.hooks.generator import AnyGenerator, Difficulty, Specification
from backroom.engine.match import AnyMatch
from backroom.engine.start import set_up

WIN_PERCENT = {"easy": 85, "normal": 65, "hard": 40}  # of `normal` bots
LARGEST_SEED = 999_999_999
_RANDOM_SEEDS = 1_000_000  # few enough to read aloud


def generator_of(game: AnyGame) -> AnyGenerator:
    if game.generator is None:
        raise SetupError(
            f"{game.title} has no generator. `backroom new {game.name}` starts a pack."
        )
    return game.generator


def new_spec(
    game: AnyGame,
    seed: int | None = None,
    players: int | None = None,
    difficulty: str | None = None,
    code: str | None = None,
) -> Specification:
    """The first mission of a run. With no seed and no code, the seed is random."""
    generator_of(game)
    if code is not None:
        if (seed, players, difficulty) != (None, None, None):
            raise SetupError(
                "A code holds the seed, the players and the difficulty. Give it alone."
            )
        seed, players, difficulty = _read_code(code)
    if (difficulty := "normal" if difficulty is None else difficulty) not in WIN_PERCENT:
        raise SetupError(did_you_mean("difficulty", difficulty, WIN_PERCENT))
    if seed is None:
        seed = secrets.randbelow(_RANDOM_SEEDS)
    if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
        raise SetupError(f"A seed is a whole number from 0 to {LARGEST_SEED:,}.")
    return Specification(seed, set_up(game, players, None)[0], cast("Difficulty", difficulty))


def next_spec(m: AnyMatch) -> Specification:
    """The mission that follows this match in its run."""
    generator = generator_of(m.game)
    if not generator.continues(m):
        raise SetupError(f"This game is not part of a run: its {generator.noun} was not generated.")
    if not m.result:
        raise SetupError(f"The next {generator.noun} can be made once this one is over.")
    return generator.following(m)


def _read_code(code: str) -> tuple[int, int, str]:
    found = re.fullmatch(r"([enh])([0-9]{1,2})\s*[-–—]\s*([0-9]{1,12})", code.strip().lower())
    if not found:
        raise SetupError(
            f"{code[:40]!r} is not a code. One looks like N2-4821: "
            "E, N or H for the difficulty, the number of players, and the seed."
        )
    return int(found[3]), int(found[2]), next(x for x in WIN_PERCENT if x[0] == found[1])
