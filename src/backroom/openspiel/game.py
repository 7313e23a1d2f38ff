"""OpenSpiel's `Game`, and registering one for each installed game that has a vocabulary."""

import warnings
from typing import Any, ClassVar

import pyspiel

from backroom.engine import AnyGame, AnyMatch, SetupError, find_game, game_names, new_match
from backroom.engine.hooks.encoding import MORE
from backroom.engine.real_dice import TypeDice
from backroom.learning.setup import Setup, setup_of
from backroom.openspiel import parameters
from backroom.openspiel.observer import Observer
from backroom.openspiel.parameters import Parameters
from backroom.openspiel.position import opening
from backroom.openspiel.state import SpielState

PREFIX = "backroom_"
_MOST_PARTS = 100  # actions in one move, which is far more than any list has pages

_classes: dict[str, type["SpielGame"]] = {}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """The parameter `players` does not count a House, and `num_players()` does."""

    rules: ClassVar[AnyGame]
    kind: ClassVar[pyspiel.GameType]

    def __init__(self, params: Parameters | None = None, setup: Setup | None = None) -> None:
        if setup is None or params is None:
            setup, params = parameters.read(self.rules, params or {})
        self._parameters, self._opening = params, opening(setup, params.get("compact", False))
        numbering, seats = self._opening.numbering, setup.seats
        longest = len(seats) + _MOST_PARTS * (MORE in numbering.actions.numbers)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbering.texts),
            max_chance_outcomes=numbering.outcomes,
            num_players=len(seats),
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=self.rules.move_cap * longest,  # all but one may defer each move
        )
        super().__init__(self.kind, info, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._opening.copy())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # C++ passes the parameters alone if it has no type
            iig_obs_type, params = None, iig_obs_type
        return Observer(self._opening.setup, iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """It holds the pack itself, whose file may be gone or changed when it is unpickled."""
        return _game_of, (self._opening.setup, self._parameters)


def _game_of(setup: Setup, params: Parameters) -> SpielGame:
    if setup.game.name not in _classes:
        raise SetupError("OpenSpiel plays only installed games that declare a vocabulary.")
    return _classes[setup.game.name](params, setup)


def wrap(match: AnyMatch, *, compact: bool = False) -> SpielState:
    """A copy of a match as an OpenSpiel state, with an empty `history()` and without the seed."""
    if isinstance(match.step, TypeDice):
        raise SetupError("This match is waiting for real dice. Type them in first.")
    setup = setup_of(match)
    game = _game_of(setup, parameters.write(setup) | ({"compact": True} if compact else {}))
    return SpielState(game, opening(setup, compact).at(match))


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
            _classes[name] = made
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
        provides_observation_tensor=True,
        parameter_specification=parameters.specification(rules),
    )
