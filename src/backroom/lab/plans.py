"""Checks a simulation's arguments, and turns them into the plans that workers are given."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from backroom.bots import Budget
from backroom.bots.own.shared import shared_process
from backroom.bots.own.specs import AnyBot, BotSpec, name_of, specs_of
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
    bots: AnyBot,
    bot: Mapping[str, AnyBot] | None,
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
    specs = seat_bots(largest.game.name, largest.seats, bots, bot or {})
    levels, own = {seat: name_of(each) for seat, each in specs.items()}, loaded(specs.values())
    rules, rest = largest.game, (seed, Budget(iterations).iterations)
    found = []
    for size in sizes:
        count, chosen = set_up(rules, size, options)
        seated = {seat: levels[seat] for seat in rules.seats(count, chosen)}
        found.append(Plan(game, count, chosen, largest.pack, seated, *rest, own=own))
    return found


def seat_bots(
    game: str, seats: Sequence[str], default: AnyBot, chosen: Mapping[str, AnyBot]
) -> dict[str, str | BotSpec]:
    """A level or a user's bot for each seat: the one chosen for it, or else the default."""
    rest, own = read_bots(game, default, chosen)
    for seat in chosen:
        if seat not in seats:
            raise SetupError(did_you_mean("seat", seat, seats))
    return dict.fromkeys(seats, rest) | own


def read_bots(
    game: str, default: AnyBot, chosen: Mapping[str, AnyBot]
) -> tuple[str | BotSpec, dict[str, str | BotSpec]]:
    if not isinstance(chosen, Mapping):
        raise SetupError('`bot` is a bot for each seat, as in {"p1": bot}. `bots` is one for all.')
    rest, *own = specs_of(game, [default, *chosen.values()])
    return rest, dict(zip(chosen, own, strict=True))


def loaded(specs: Iterable[str | BotSpec]) -> dict[str, BotSpec]:
    """The user's own among these, by name. One that does not load is refused before any game."""
    own = {each.name: each for each in specs if isinstance(each, BotSpec)}
    for each in own.values():
        shared_process(each).start()
    return own
