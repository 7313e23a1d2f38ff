"""`backroom`, but with seeded dice."""

import os
from collections import Counter
from pathlib import Path

from backroom.cli import main
from backroom.engine import chance, start

KEYS_MADE: Counter[bytes] = Counter()


def seeded_key(seed: int | None) -> bytes:
    """A match's chance follows from the words in the seed file, and from how many came before."""
    if seed is None:
        words = Path(os.environ["SEED_FILE"]).read_bytes()
        KEYS_MADE[words] += 1
        seed = int.from_bytes(b"%b %d" % (words, KEYS_MADE[words]))
    return chance.seed_key(seed)


if __name__ == "__main__":
    start.seed_key = seeded_key
    main()
