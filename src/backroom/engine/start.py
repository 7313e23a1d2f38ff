"""Checks the players and options for a match, and starts it."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import msgspec

from backroom.engine.chance import Outcome, seed_key
from backroom.engine.errors import SetupError
from backroom.engine.forms import Field, read_values
from backroom.engine.game import AnyGame
from backroom.engine.log import Log
from backroom.engine.match import AnyMatch, Match

BOUNDED = Field("bounded", "Every game ends", "flag", default=True)


def set_up(
    rules: AnyGame, players: int | None, options: Mapping[str, Any] | None
) -> tuple[int, Any]:
    """The number of players and the options, checked."""
    counts = rules.player_counts
    if players is None:
        players = rules.default_players
    if type(players) is not int or players not in counts:
        raise SetupError(
            f"{rules.title} takes {counts[0]} to {counts[-1]} players, not {players!r}."
        )
    return players, _read_options(rules, options) if options else _default_options(rules)


def _read_options(game: AnyGame, options: Mapping[str, Any]) -> Any:
    return game.options(read_values((BOUNDED, *game.option_fields), options, SetupError, "option"))


@cache
def _default_options(game: AnyGame) -> Any:
    return _read_options(game, {})


def begin(
    game: AnyGame,
    players: int,
    options: Any,
    pack: Any,
    seed: int | None,
    script: Iterable[Outcome] = (),
) -> AnyMatch:
    """Start a match from checked options and a loaded pack. Chance follows `script` first."""
    pack = game.complete_pack(options, pack)
    seats, key = game.seats(players, options), seed_key(seed)
    state, step = game.start(seats, options, pack)
    m = Match(game, players, options, pack, seats, state, [step], key, Log())
    m.script = list(script)[::-1]
    m.advance(None, None)
    return m


def rematch_options(m: AnyMatch) -> Any:
    """The match's options, with today's default for each one that it predates."""
    today = _default_options(m.game)
    return msgspec.structs.replace(m.options, **{x: getattr(today, x) for x in m.absent_options})
