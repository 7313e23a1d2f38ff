"""The memory limits of this game's caches."""

from backroom.engine import CacheBudget

PACKS = CacheBudget(16_000_000)  # for entries that keep their pack alive
POSITIONS = CacheBudget(16_000_000)
DECISIONS = CacheBudget(16_000_000)  # for the worths that bots meet again in other hands and heists
MOVE_BYTES = 450  # about what a cached `Move` takes, besides its text
OBJECTIVE_BYTES = 400
