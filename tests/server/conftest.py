from collections.abc import Iterator

import httpx
import pytest

from tests.databases import database, store  # noqa: F401
from tests.server.running import running


@pytest.fixture(scope="session")
def web(tmp_path_factory: pytest.TempPathFactory) -> Iterator[httpx.Client]:
    """A client of one server, for the tests that need no server of their own."""
    with running(tmp_path_factory.mktemp("data")) as client:
        yield client
