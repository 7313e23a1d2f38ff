"""Checks a simulation's arguments, and turns them into the plans that workers are given."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from backroom.bots import LEVELS, Budget
from backroom.engine import SetupError, new_match
from backroom.engine.errors import did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs.changes import Changes
from backroom.engine.packs.loader import PackSource
from backroom.engine.start import set_up
from backroom.lab.playout import Plan


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def plans(
    game: str | AnyGame,
    players: int | Sequence[int] | None,
    seed: int,
    bots: str,
    bot: Mapping[str, str] | None,
    options: Mapping[str, Any] | None,
    pack: PackSource,
    iterations: int | None,
    changes: Changes | None = None,
) -> list[Plan]:
    """One for each size of table."""
    sizes = sorted(set(players)) if isinstance(players, Sequence) else [players]
    if not sizes:
        raise SetupError("A simulation needs at least one number of players.")
    largest = new_match(game, sizes[-1], seed, options, pack, changes)
    levels = seat_levels(largest.seats, bots, bot or {})
    rules, rest = largest.game, (seed, Budget(iterations).iterations)
    found = []
    for size in sizes:
        count, chosen = set_up(rules, size, options)
        seated = {seat: levels[seat] for seat in rules.seats(count, chosen)}
        found.append(Plan(game, count, chosen, largest.pack, seated, *rest))
    return found


def seat_levels(seats: Sequence[str], default: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """A bot's level for each seat: the one chosen for it, or else the default."""
    for seat in chosen:
        if seat not in seats:
            raise SetupError(did_you_mean("seat", seat, seats))
    for level in (default, *chosen.values()):
        if level not in LEVELS:
            raise SetupError(did_you_mean("bot level", level, LEVELS))
    return {seat: chosen.get(seat, default) for seat in seats}
