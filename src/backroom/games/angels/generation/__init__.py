"""Missions from a seed, and runs of them (docs/generate.md)."""

from backroom.engine import Generator, Order
from backroom.games.angels.generation import progress
from backroom.games.angels.generation.pack_data import MissionLayout
from backroom.games.angels.state import AngelsMatch


class MissionGenerator(Generator[AngelsMatch]):
    def layout(self, order: Order, attempt: int) -> MissionLayout:
        return MissionLayout(order, attempt)

    def continues(self, m: AngelsMatch) -> bool:
        return m.pack.run is not None

    def following(self, m: AngelsMatch) -> Order:
        return progress.following(m)
