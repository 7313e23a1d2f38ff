"""A game as a PettingZoo AEC environment, with an agent for each seat."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from backroom.engine import AnyGame, SetupError, did_you_mean
from backroom.engine.packs.loader import PackSource
from backroom.learning.setup import Setup, setup_for
from backroom.pettingzoo.base import RENDER_MODES, Base


def env(
    game: str | AnyGame,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    *,
    max_moves: int | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An AEC environment. `players`, `options` and `pack` are those of `new_match`."""
    setup = setup_for(game, players, options, pack)
    return _Ordered(TableEnv(setup, max_moves, render_mode))


class _Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    def __str__(self) -> str:
        return str(self.env)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Without this, unpickling asks `__getattr__` for it before there is an `env` to ask."""
        for name, value in state.items():
            setattr(self, name, value)


class TableEnv(Base, AECEnv):  # type: ignore[misc]
    """The only reward is a seat's score, at the end. An illegal action raises `IllegalMove`."""

    def __init__(self, setup: Setup, max_moves: int | None, render_mode: str | None) -> None:
        super().__init__()
        self._set_up(setup, max_moves, render_mode)
        self.metadata = {
            "name": f"backroom_{setup.game.name}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(setup.seats)
        size = len(self.action_names)
        self.action_spaces = {seat: spaces.Discrete(size) for seat in setup.seats}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=self._box(), action_mask=spaces.Box(0, 1, (size,), np.int8)
            )
            for seat in setup.seats
        }
        self._rng, _ = np_random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is that of the match, and settles those that follow. `options` is not used."""
        self._refuse_game_options(options)
        if seed is None:
            seed = int(self._rng.integers(2**63))
        else:
            self._rng, _ = np_random(int(seed))
        self._start(int(seed))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._update()

    def observe(self, agent: str) -> dict[str, Any]:
        episode, seat = self._episode, self._known(agent)
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if move := self._episode.take(action):
            self._episode.play(agent, move)
        self._update()

    def render(self) -> Any:
        """What a spectator sees."""
        return self._render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _update(self) -> None:
        episode = self._episode
        self.agent_selection: str = episode.seat or self.agents[0]
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.rewards = {agent: episode.reward(agent) for agent in self.agents}
        self._accumulate_rewards()
        if result := episode.match.result:
            self.infos = {x: {"won": x in result.winners} for x in self.agents}
        if self.render_mode == "human":
            self.render()

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise SetupError(did_you_mean("agent", agent, self.possible_agents))
        return agent
