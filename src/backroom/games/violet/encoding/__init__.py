"""A heist as numbers, for programs that learn."""

from backroom.engine import Encoding
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.encoding import actions, tensor
from backroom.games.violet.options import Options
from backroom.games.violet.state import State


class HeistEncoding(Encoding[State, Options, Scenario]):
    split = staticmethod(actions.split)
    actions = staticmethod(actions.actions)
    pieces, write = staticmethod(tensor.pieces), staticmethod(tensor.write)
