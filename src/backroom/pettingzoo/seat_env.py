"""One seat as a Gymnasium environment, with bots in the others."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from backroom.bots import Bot
from backroom.bots.own.loading import load_given, maker
from backroom.bots.own.specs import AnyBot, OwnBot, specs_of
from backroom.engine import AnyGame, IllegalMove, SetupError, did_you_mean, game_names
from backroom.engine.packs.loader import PackSource
from backroom.learning.observations import Array
from backroom.learning.setup import Setup, setup_for
from backroom.pettingzoo.base import RENDER_MODES, Base

Player = Any  # a level, a bot, or what makes a bot from a seed

ILLEGAL_REWARD = -1.0  # below that of any result
_DEALS = 100  # tried for a game in which the seat is asked at all


def gym_env(
    game: str | AnyGame,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    *,
    seat: str = "p1",
    bots: AnyBot | Mapping[str, AnyBot] = "normal",
    strict: bool = False,
    max_moves: int | None = None,
    render_mode: str | None = None,
) -> "SeatEnv":
    """An environment for `seat`. `bots` plays every other seat, or says by seat what plays it.

    An action that the mask forbids ends the episode with a reward of -1, or with `strict` raises
    `IllegalMove`.
    """
    setup = setup_for(game, players, options, pack)
    return SeatEnv(setup, seat, _seated(setup, seat, bots), strict, max_moves, render_mode)


gym_env.metadata = {"render_modes": RENDER_MODES}  # type: ignore[attr-defined]  # `make` reads it


def register_installed() -> None:
    for name in game_names():
        if (key := f"backroom/{name}-v0") not in gymnasium.registry:
            gymnasium.register(key, "backroom.pettingzoo:gym_env", kwargs={"game": name})


def _seated(setup: Setup, seat: str, bots: AnyBot | Mapping[str, AnyBot]) -> dict[str, Player]:
    others = [each for each in setup.seats if each != seat]
    given = dict(bots) if isinstance(bots, Mapping) else dict.fromkeys(others, bots)
    for each in (seat, *given):
        if each not in setup.seats:
            raise SetupError(did_you_mean("seat", each, setup.seats))
    if seat in given:
        raise SetupError(f"{seat} is the learner's seat, so no bot can play it.")
    chosen = list(given.values()) if isinstance(bots, Mapping) else [bots]
    players = dict(zip(given, cycle([_player(setup.game, each) for each in chosen])))
    return {each: players.get(each, "normal") for each in others}


def _player(game: AnyGame, bot: AnyBot) -> Player:
    """Whatever names a user's bot is imported now, into this process."""
    own = replace(bot, in_process=True) if isinstance(bot, OwnBot) else OwnBot(bot, in_process=True)
    [spec] = specs_of(game.name, [own])
    if isinstance(spec, str):
        return spec
    given = load_given(spec)
    maker(given)
    return given


def _bot(player: Player, seed: int) -> Any:
    return Bot(player, seed) if isinstance(player, str) else maker(player)(player, seed)


class SeatEnv(Base, gymnasium.Env[Array, Any]):
    """When several seats are asked, one of them answers at random, as in the lab."""

    def __init__(
        self,
        setup: Setup,
        seat: str,
        players: dict[str, Player],
        strict: bool,
        max_moves: int | None,
        render_mode: str | None,
    ) -> None:
        self._set_up(setup, max_moves, render_mode)
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.seat, self._players, self._strict = seat, players, strict
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = self._box()
        self._bots: dict[str, Any] = {}
        self._rng, self._over = Random(0), False

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. None is, once the episode is over."""
        return self._episode.mask(self.seat).astype(np.bool_) & (not self._over)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """A game that ends before the seat is asked is dealt again. `options` is not used."""
        self._refuse_game_options(options)
        super().reset(seed=seed)
        self._over = False
        for _ in range(_DEALS):
            self._rng = rng = Random(int(self.np_random.integers(2**63)))
            episode = self._start(rng.getrandbits(64))
            self._bots = {seat: _bot(x, rng.getrandbits(64)) for seat, x in self._players.items()}
            self._play_bots()
            if episode.seat:
                return self._observed()
        self._started = None
        raise SetupError(f"{_DEALS} games in a row ended before {self.seat} was asked anything.")

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if self._over:
            raise ResetNeeded("The episode is over. Call reset().")
        number = episode.number(action)
        try:
            move = episode.take(number)
        except IllegalMove as refusal:
            if self._strict:
                raise
            self._over = True
            observation, info = self._observed()
            return observation, ILLEGAL_REWARD, True, False, info | {"illegal": str(refusal)}
        if move:
            episode.play(self.seat, move)
            self._play_bots()
        self._over = episode.seat is None
        observation, info = self._observed()
        return observation, episode.reward(self.seat), episode.terminated, episode.truncated, info

    def render(self) -> Any:
        """What the seat sees."""
        return self._render(self.seat)

    def _play_bots(self) -> None:
        episode = self._episode
        m = episode.match
        while episode.seat:
            seat = self._rng.choice(m.waiting) if len(m.waiting) > 1 else m.waiting[0]
            if seat == self.seat:
                episode.give_turn(seat)
                return
            bot = self._bots[seat]
            if isinstance(self._players[seat], str):
                move = bot.choose(m, seat)
            else:
                move = bot.choose(m.imagine(seat, self._rng.getrandbits(64)), seat)
                if not isinstance(move, str) or move not in m.moves(seat):
                    self._over = True
                    raise IllegalMove(f"The bot in {seat} chose {move!r:.80}, not a listed move.")
            episode.play(seat, move)

    def _observed(self) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info: dict[str, Any] = {"action_mask": self.action_masks().astype(np.int8)}
        if result := self.match.result:
            info["won"] = self.seat in result.winners
        return self._episode.observation(self.seat), info
