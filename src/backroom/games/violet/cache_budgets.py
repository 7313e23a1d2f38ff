"""Memory for what the rules remember of packs and positions."""

from backroom.engine.caches import MB, Budget

PACKS, POSITIONS = Budget(16 * MB), Budget(16 * MB)  # an entry of the first keeps its pack alive
OBJECTIVE_BYTES = 400
