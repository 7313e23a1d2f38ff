"""A game with its players, options and pack settled, and so with fixed actions and observations."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from backroom.engine import AnyGame, AnyMatch, Game, SetupError, find_game, game_names
from backroom.engine.packs.loader import PackSource, load_pack
from backroom.engine.start import begin, set_up
from backroom.learning.actions import Actions
from backroom.learning.observations import Layout

_KEPT = 16  # set-ups, each of which holds a pack and perhaps tens of thousands of actions


class Setup:
    """It never changes, so copies share it. A pickle holds the options and the pack themselves."""

    def __init__(self, game: AnyGame, players: int, options: Any, pack: Any) -> None:
        if not options.bounded:
            raise SetupError("With bounded=false a game may never end. Leave `bounded` on.")
        if problem := game.encoding.refusal(options, pack):
            raise SetupError(problem)
        first = begin(game, players, options, pack, 0)
        self.game, self.players, self.options = game, players, options
        self.pack, self.seats = first.pack, first.seats

    def new_match(self, seed: int) -> AnyMatch:
        return begin(self.game, self.players, self.options, self.pack, seed)

    @cached_property
    def actions(self) -> Actions:
        """The compact set."""
        return Actions(self.game, self.options, self.pack, compact=True, others=True)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.game, self.seats, self.options, self.pack, self.actions)

    def __deepcopy__(self, memo: object) -> Setup:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        game, encode = self.game, msgspec.json.encode
        installed = game.name in game_names() and find_game(game.name) is game
        pack = None if self.pack is load_pack(game, None) else encode(self.pack)
        return _decoded, (
            game.name if installed else game,
            self.players,
            encode(self.options),
            pack,
        )


def setup_for(
    game: str | AnyGame, players: int | None, options: Mapping[str, Any] | None, pack: PackSource
) -> Setup:
    """From the arguments that `new_match` takes."""
    rules = game if isinstance(game, Game) else find_game(game)
    return _shared(rules, *set_up(rules, players, options), load_pack(rules, pack))


def setup_of(m: AnyMatch) -> Setup:
    setup = _shared(m.game, m.players, m.options, m.pack)
    if setup.seats != m.seats:
        raise SetupError("A match to which a seat was added has no actions or observations.")
    return setup


def _shared(game: AnyGame, players: int, options: Any, pack: Any) -> Setup:
    encoded = None if pack is load_pack(game, None) else msgspec.json.encode(pack)
    return _cached(game, players, msgspec.json.encode(options), encoded)


def _decoded(game: str | AnyGame, players: int, options: bytes, pack: bytes | None) -> Setup:
    return _cached(game if isinstance(game, Game) else find_game(game), players, options, pack)


@lru_cache(maxsize=_KEPT)
def _cached(game: AnyGame, players: int, options: bytes, pack: bytes | None) -> Setup:
    loaded = msgspec.json.decode(pack, type=game.pack_type) if pack else load_pack(game, None)
    return Setup(game, players, msgspec.json.decode(options, type=game.options_type), loaded)
