"""`backroom`, but with seeded dice, and a browser may keep the page's files.

A page is about a hundred files, and asking for each again costs more than most tests do.
"""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from fastapi import Response

from backroom.cli import main
from backroom.engine import chance, start
from backroom.server import static_files

KEYS_MADE: Counter[bytes] = Counter()


def seeded_key(seed: int | None) -> bytes:
    """A match's chance follows from the words in the seed file, and from how many came before."""
    if seed is None:
        words = Path(os.environ["SEED_FILE"]).read_bytes()
        KEYS_MADE[words] += 1
        seed = int.from_bytes(b"%b %d" % (words, KEYS_MADE[words]))
    return chance.seed_key(seed)


class KeptFiles(static_files.Files):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=3600"
        return response


if __name__ == "__main__":
    static_files.Files, start.seed_key = KeptFiles, seeded_key
    main()
