"""OpenSpiel's `Game`, and registering one for each installed game that has a vocabulary."""

import warnings
from typing import Any, ClassVar

import pyspiel

from backroom.engine import AnyGame, AnyMatch, SetupError, find_game, game_names, new_match
from backroom.engine.real_dice import TypeDice
from backroom.openspiel.action_numbers import numbering_of
from backroom.openspiel.observer import Observer
from backroom.openspiel.position import Position, opening
from backroom.openspiel.state import SpielState

PREFIX = "backroom_"


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """The parameter `players` does not count a House, and `num_players()` does."""

    rules: ClassVar[AnyGame]
    kind: ClassVar[pyspiel.GameType]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {"players": self.rules.default_players, **(params or {})}
        self._opening = opening(self.rules.name, params["players"])
        numbering, seats = self._opening.numbering, self._opening.match.seats
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbering.texts),
            max_chance_outcomes=numbering.outcomes,
            num_players=len(seats),
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=self.rules.move_cap * len(seats),  # all but one may defer each move
        )
        super().__init__(self.kind, info, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._opening.copy())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # C++ passes the parameters alone if it has no type
            iig_obs_type, params = None, iig_obs_type
        return Observer(iig_obs_type, params)


def wrap(match: AnyMatch) -> SpielState:
    """A copy of a match as an OpenSpiel state, with an empty `history()` and without the seed."""
    numbering = numbering_of(match.game.name)
    usual = opening(match.game.name, match.players).match
    if (match.options, match.pack, match.seats) != (usual.options, usual.pack, usual.seats):
        raise SetupError("OpenSpiel plays only the default options and pack, with no added seat.")
    if isinstance(match.step, TypeDice):
        raise SetupError("This match is waiting for real dice. Type them in first.")
    game = pyspiel.load_game(PREFIX + match.game.name, {"players": match.players})
    return SpielState(game, Position.of(numbering, match))


def register_installed() -> None:
    for name in game_names():
        try:
            rules = find_game(name)
        except SetupError as error:  # someone else's broken package must not cost us the rest
            warnings.warn(str(error), stacklevel=2)
            continue
        if rules.vocabulary:
            kind = _kind(rules, secrets=rules.vocabulary.secrets)
            made = type(name.title(), (SpielGame,), {"rules": rules, "kind": kind})
            pyspiel.register_game(kind, made)


def _kind(rules: AnyGame, *, secrets: bool) -> pyspiel.GameType:
    """Nothing is constant-sum, since a game stopped by its cap scores 0 for everyone."""
    kinds, counts = pyspiel.GameType, rules.player_counts
    options = new_match(rules, seed=0).options
    fewest, most = rules.seats(counts[0], options), rules.seats(counts[-1], options)
    one_team = len(set(map(rules.team, most))) == 1
    return kinds(
        short_name=PREFIX + rules.name,
        long_name=f"Backroom: {rules.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if one_team else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(most),
        min_num_players=len(fewest),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification={"players": rules.default_players},
    )
