"""OpenSpiel's observers."""

from typing import Any

import msgspec
import numpy as np
import pyspiel

from backroom.engine import SetupError
from backroom.learning.observations import Array
from backroom.learning.setup import Setup
from backroom.openspiel.state import SpielState


class Observer:
    """With perfect recall a player's information state, and otherwise its view and its tensor."""

    def __init__(self, setup: Setup, kind: pyspiel.IIGObservationType | None, params: Any) -> None:
        if params:
            raise SetupError("Backroom's observers take no parameters.")
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind and not (kind.public_info and kind.private_info == one_seat):
            raise SetupError("Backroom's observers show what is public and one player's own.")
        self._recalls = bool(kind and kind.perfect_recall)
        self.tensor: Array | None = None
        self.dict: dict[str, Array] = {}
        if not self._recalls:
            self.tensor = np.zeros(setup.layout.size, np.float32)
            self.dict = setup.layout.unflatten(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.position.observation(player)

    def string_from(self, state: SpielState, player: int) -> str:
        if self._recalls:
            return state.position.information(player)
        if state.is_chance_node():  # a game shows its view only while it asks a seat
            return '{"prompt":"Chance is asked."}'
        m = state.position.match
        view = m.view(m.seats[player])
        if chosen := state.position.chosen(player):
            view["chosen"] = chosen
        return msgspec.json.encode(view).decode()
