"""A server and a Chromium for each module, and as many devices as a test wants.

Playwright keeps an event loop running while it is open, so it must not outlive these tests.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.device import PATIENCE_MS, Device
from tests.browser.server import HOST, Server

expect.set_options(timeout=PATIENCE_MS)

# The shell alone starts pages far more cheaply than the whole browser does.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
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


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"))
    yield running
    running.kill()


@pytest.fixture
def new_device(chromium: Browser, server: Server) -> Iterator[Callable[..., Device]]:
    """Any error in a device's console fails the test."""
    devices: list[Device] = []

    def make(width: int = 1280) -> Device:
        devices.append(Device(chromium, server.url, width))
        return devices[-1]

    yield make
    for each in devices:
        each.page.context.close()
    assert [error for each in devices for error in each.errors] == []


@pytest.fixture
def device(new_device: Callable[..., Device]) -> Device:
    return new_device()
