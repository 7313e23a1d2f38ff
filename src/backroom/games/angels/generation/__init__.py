"""Missions from a seed, and runs of them (docs/generate.md)."""

from backroom.engine import Generator, Specification
from backroom.games.angels.generation import progress
from backroom.games.angels.generation.pack_data import MissionLayout
from backroom.games.angels.state import AngelsMatch


class MissionGenerator(Generator[AngelsMatch]):
    def layout(self, spec: Specification, attempt: int) -> MissionLayout:
        return MissionLayout(spec, attempt)

    def first_guess(self, layout: MissionLayout) -> int:
        return layout.guess

    def around(self, layout: MissionLayout, step: int) -> MissionLayout | None:
        return layout.around(step) if 0 < step < layout.steps - 1 else None

    def move_cost(self, layout: MissionLayout) -> int:
        return layout.move_cost

    def continues(self, m: AngelsMatch) -> bool:
        return m.pack.run is not None

    def following(self, m: AngelsMatch) -> Specification:
        return progress.following(m)
