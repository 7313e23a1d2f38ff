"""One server and one Chromium, and as many devices as a test wants.

Playwright keeps an event loop running while it is open, so it must not outlive these tests.
"""

import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.device import TIMEOUT_MS, Device, open_page
from tests.browser.server import HOST, Server

expect.set_options(timeout=TIMEOUT_MS)

# The shell alone starts pages far more cheaply than the whole browser does.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        found = [*map(shutil.which, BROWSERS)]
        found.append(playwright.chromium.executable_path)
        path = next((each for each in found if each and Path(each).exists()), None)
        if path is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("No Chromium was found. Put one on PATH, or run `playwright install chromium`.")
        flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
        flags += ["--disable-gpu", "--disable-software-rasterizer"]  # faking a GPU is slow
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"))
    yield running
    running.kill()


@pytest.fixture(scope="package")
def spare_pages(chromium: Browser) -> dict[str, list[Page]]:
    """Wiped pages, by server. A new one costs a process, and loads and compiles every script."""
    return defaultdict(list)


@pytest.fixture
def new_device(
    chromium: Browser,
    server: Server,
    spare_pages: dict[str, list[Page]],
    request: pytest.FixtureRequest,
) -> Iterator[Callable[..., Device]]:
    """Any error in a device's console fails the test."""
    server.seed(request.node.name)
    devices: list[Device] = []
    spares = spare_pages[server.url]

    def make(width: int = 1280) -> Device:
        page = spares.pop() if spares else open_page(chromium, server.url)
        devices.append(Device(page, width))
        return devices[-1]

    yield make
    for each in reversed(devices):  # so that the most used page is the next one taken
        each.wipe()
        spares.append(each.page)
    assert [error for each in devices for error in each.errors] == []


@pytest.fixture
def device(new_device: Callable[..., Device]) -> Device:
    return new_device()
