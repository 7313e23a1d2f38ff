"""The two ways in which a Crew can play its dice, and when each is the better one.

The House gains dice from rerolls, misses and compromises alone. A small Crew that keeps every set
and seldom rerolls gives it none of those, and makes Crimes faster than so few dice destroy them.
Once the House rolls many dice, a narrow Crime only earns it a Threat, and wide sets pay.
"""

from typing import NamedTuple

from backroom.games.violet.rules import house, objectives
from backroom.games.violet.state import Heist, in_last_phase

SMALL_CREW = 4  # the House rolls a die for each Rogue, whatever its pool


class Style(NamedTuple):
    """Worths, counted in dice that a required Objective lacks."""

    sets: tuple[float, ...]  # as a Crime, by width
    house_die: float  # the harm in giving the House one more
    threat: float  # the gain in destroying one
    threat_die: float  # and more for each of its dice
    pressure: float  # the same two, for a Threat that is on a Rogue
    pressure_die: float
    whole_set: float  # for each die of a required widest set, which counts only when it is whole


KEEP_ALL = Style((0.0, 0.3, 0.7, 1.2, 1.8, 2.5, 3.2), 2.5, 1.0, 0.8, 3.5, 0.8, 6.0)
GO_WIDE = Style((0.0, -1.2, -0.35, 0.75, 1.7, 2.6, 3.3), 0.27, 0.3, 0.35, 2.8, 0.6, 3.0)


def house_is_fed(pool: int) -> bool:
    """Whether it has more dice than it can roll."""
    return pool > house.MOST_DICE


def best_style(m: Heist, living: int) -> Style:
    if living > SMALL_CREW or house_is_fed(m.state.house_pool):
        return GO_WIDE
    return GO_WIDE if m.pack.has_widest_sets and _wide_set_is_due(m) else KEEP_ALL


def _wide_set_is_due(m: Heist) -> bool:
    """Whether the last phase waits for one wide Crime, which takes rerolls."""
    s = m.state
    if s.bail or not in_last_phase(m):
        return False
    due = next((each for each in objectives.unmet(s) if not each.optional), None)
    return due is not None and due.widest
