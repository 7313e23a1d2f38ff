"""OpenSpiel's `State`, over a position."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import msgspec
import pyspiel

from backroom.engine import IllegalMove, Move, Roll
from backroom.openspiel.position import CHANCE, TERMINAL, Position


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Player n is the match's nth seat."""

    def __init__(self, game: pyspiel.Game, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def move(self, action: int) -> Move:
        """The listed move that a legal action makes or completes, as `Match.play` takes it."""
        if (made := self.position.menu().get(action)) is None:
            raise IllegalMove(f"Action {action} stands for no listed move now.")
        if not isinstance(made, Move):
            raise IllegalMove(f"Action {action} is only part of a move. Apply it, and choose on.")
        return made

    def __copy__(self) -> SpielState:
        twin: SpielState = self.clone()
        return twin

    def __deepcopy__(self, memo: object) -> SpielState:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own way needs the game to be registered already, and its pack's file."""
        return _deserialized, (self.get_game(), self.serialize())

    def current_player(self) -> int:
        return self.position.player

    def is_terminal(self) -> bool:
        return self.position.player == TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [*self.position.chances()]

    def returns(self) -> list[float]:
        m = self.position.match
        return [m.result.scores[seat] if m.result else 0.0 for seat in m.seats]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """Where there are secrets its `history()` starts empty: the true one would reveal them."""
        position = self.position.resampled(player, int(sampler() * 2**53))
        if position.numbering.vocabulary.secrets:
            return SpielState(self.get_game(), position)
        twin: SpielState = self.clone()
        twin.position = position
        return twin

    # The base class has these two, by way of several calls from C++ back into Python.

    def is_chance_node(self) -> bool:
        return self.position.player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        if player is None:
            return self.position.legal()
        actions: list[int] = super().legal_actions(player)
        return actions

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal()

    def _apply_action(self, action: int) -> None:
        self.position.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != CHANCE:
            return self.position.numbering.texts[action]
        rolling = isinstance(self.position.match.chance, Roll)
        return f"face {action + 1}" if rolling else f"draw {action}"

    def __str__(self) -> str:
        """The whole state as JSON, with every secret."""
        position, m = self.position, self.position.match
        whole = {
            "player": position.player,
            "faces": position.faces,
            **({"chosen": position.turn.chosen} if position.turn.chosen else {}),
            "state": m.state,
            "stack": m.stack,
            "result": m.result,
        }
        return msgspec.json.encode(whole, enc_hook=str).decode()


def _deserialized(game: pyspiel.Game, text: str) -> SpielState:
    state: SpielState = game.deserialize_state(text)
    return state
