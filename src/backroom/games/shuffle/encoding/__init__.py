"""The Big Shuffle as numbers, for programs that learn. Each move is one action."""

from backroom.engine import Encoding
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.encoding import tensor
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.state import State


class CityEncoding(Encoding[State, Options, CardSet]):
    pieces, write = staticmethod(tensor.pieces), staticmethod(tensor.write)
