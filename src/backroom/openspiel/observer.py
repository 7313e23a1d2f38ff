"""OpenSpiel's observers: strings, and no tensors."""

from typing import Any

import msgspec
import pyspiel

from backroom.engine import SetupError
from backroom.openspiel.state import SpielState


class Observer:
    """With perfect recall a player's information state, and otherwise its view as JSON."""

    tensor = None

    def __init__(self, kind: pyspiel.IIGObservationType | None, params: Any) -> None:
        if params:
            raise SetupError("Backroom's observers take no parameters.")
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind and not (kind.public_info and kind.private_info == one_seat):
            raise SetupError("Backroom's observers show what is public and one player's own.")
        self.dict: dict[str, Any] = {}
        self._recalls = bool(kind and kind.perfect_recall)

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        if self._recalls:
            return state.position.information(player)
        if state.is_chance_node():  # a game shows its view only while it asks a seat
            return '{"prompt":"Chance is asked."}'
        m = state.position.match
        return msgspec.json.encode(m.view(m.seats[player])).decode()
