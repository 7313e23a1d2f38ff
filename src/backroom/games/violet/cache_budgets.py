"""The memory limits of this game's caches."""

from backroom.engine import CacheBudget

PACKS = CacheBudget(16_000_000)  # for entries that keep their pack alive
POSITIONS = CacheBudget(16_000_000)
DECISIONS = CacheBudget(4_000_000)  # for what a bot works out again at each die of a hand
OBJECTIVE_BYTES = 400
