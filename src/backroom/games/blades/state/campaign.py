"""How far a crew without a GM has come through its scores."""

from typing import TYPE_CHECKING

import msgspec

from backroom.games.blades.content.score import Ending, Score

if TYPE_CHECKING:
    from backroom.games.blades.state import BladesMatch


class Progress(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    at: int | None = None  # which of the pack's `series` is in play, or was last
    endings: tuple[Ending, ...] = ()  # of each score so far
    chosen: tuple[int, ...] = ()  # each after the first, where the crew has the choice

    @property
    def played(self) -> tuple[int, ...]:
        """Which of the `series` have been begun, in order."""
        if self.chosen:
            return (0, *self.chosen)
        return () if self.at is None else tuple(range(self.at + 1))

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.endings)


def score_of(m: "BladesMatch") -> Score:
    """The authored score in play: the pack's own, or in a campaign one of its series."""
    at = m.state.progress.at
    return m.pack if at is None else m.pack.series[at]
