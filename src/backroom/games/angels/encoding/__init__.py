"""Rogue Angels as numbers, for programs that learn."""

from backroom.engine import Encoding
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.encoding import actions, tensor
from backroom.games.angels.options import Options
from backroom.games.angels.state import State


class MissionEncoding(Encoding[State, Options, Campaign]):
    split = staticmethod(actions.split)
    actions = staticmethod(actions.actions)
    pieces, write = staticmethod(tensor.pieces), staticmethod(tensor.write)

    def outcomes(self, options: Options, pack: Campaign) -> int:
        return len(pack.heroes) * options.draft
