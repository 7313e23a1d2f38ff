from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from backroom.tables.database import locate
from backroom.tables.store import Store


@pytest.fixture
def store(tmp_path: Path) -> Iterator[Store]:
    with closing(Store(locate(tmp_path))) as opened:
        yield opened
