"""What both environments have: a set-up, an episode, and ways to read their numbers."""

from collections.abc import Hashable
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from gymnasium.error import ResetNeeded

from backroom.engine import AnyMatch, SetupError, did_you_mean
from backroom.learning.observations import Array
from backroom.learning.setup import Setup
from backroom.pettingzoo.episode import Episode

RENDER_MODES = ["ansi", "human"]


class Base:
    render_mode: str | None

    def _set_up(self, setup: Setup, max_moves: int | None, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise SetupError(did_you_mean("render mode", render_mode, RENDER_MODES))
        if max_moves is not None and (type(max_moves) is not int or max_moves < 1):
            raise SetupError(f"`max_moves` is a whole number from 1, not {max_moves!r:.80}.")
        self._setup, self._max_moves, self.render_mode = setup, max_moves, render_mode
        self._started: Episode | None = None

    @property
    def match(self) -> AnyMatch:
        """The match being played, with every secret. Do not change it."""
        return self._episode.match

    @property
    def action_names(self) -> tuple[str, ...]:
        """The text of each action, by its number."""
        return self._setup.actions.texts

    @property
    def piece_keys(self) -> dict[str, tuple[tuple[Hashable, ...], ...]]:
        """For each piece of an observation, the keys along each of its axes."""
        return dict(self._setup.layout.keys)

    def pieces(self, observation: Array) -> dict[str, Array]:
        """An observation's pieces by name, each in its own shape. It also takes a batch."""
        return self._setup.layout.unflatten(observation)

    @property
    def _episode(self) -> Episode:
        if self._started is None:
            raise ResetNeeded("Call reset() first.")
        return self._started

    def _refuse_game_options(self, options: dict[str, Any] | None) -> None:
        """Wrappers and checkers pass `reset` keys of their own, so only ours are refused."""
        ours = ("players", "pack", *self._setup.options.__struct_fields__)
        if key := next((each for each in options or () if each in ours), None):
            raise SetupError(f"Give `{key}` when you make the environment: reset cannot change it.")

    def _start(self, seed: int) -> Episode:
        self._started = Episode(self._setup, self._setup.new_match(seed), self._max_moves)
        return self._started

    def _box(self) -> spaces.Space[Any]:
        layout = self._setup.layout
        return spaces.Box(layout.low, layout.high, dtype=np.float32)

    def _render(self, seat: str | None) -> Any:
        if self.render_mode is None:
            logger.warn("To render, make the environment with render_mode='ansi' or 'human'.")
            return None
        text = self.match.game.view_text(self.match.view(seat))
        return text if self.render_mode == "ansi" else print(text)


def setup_behind(env: Any) -> Setup:
    """That of either kind of environment, inside any wrappers."""
    inner = getattr(env, "unwrapped", None)
    if not isinstance(inner, Base):
        raise SetupError(f"Give an environment from `env` or `gym_env`, not {env!r:.80}.")
    return inner._setup
