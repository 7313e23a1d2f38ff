"""The watchdog counts its own thread's time on every system, and long work can feed it."""

import ctypes
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from backroom import new_match
from backroom.engine import thread_clock, watchdog
from backroom.engine.log import Pages
from backroom.engine.saves import save_format
from backroom.engine.saves.load import restore
from backroom.engine.watchdog import Stuck, Watchdog

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux stands in for the others")


def spin(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(watchdog, "_POLL_SECONDS", 0.005)


@pytest.fixture(params=["linux", "darwin", "win32"])
def system(request, monkeypatch):
    """Each system's own calls. macOS's are made from Linux's, by <mach/thread_info.h>."""
    clock_of = time.pthread_getcpuclockid

    def thread_info(port, flavour, info, words):
        assert (flavour, words._obj.value, ctypes.sizeof(info)) == (3, 10, 40)
        info[0], info[1] = divmod(time.clock_gettime_ns(port) // 1000, 10**6)

    import psutil  # noqa: F401  (while it can still tell which system this is)

    monkeypatch.setattr(sys, "platform", request.param)
    if request.param != "linux":
        monkeypatch.delattr(time, "pthread_getcpuclockid")
    if request.param == "darwin":
        mach = SimpleNamespace(pthread_mach_thread_np=clock_of, thread_info=thread_info)
        monkeypatch.setattr(thread_clock, "_mach", lambda: mach)


def test_waiting_for_a_busy_thread_is_no_fault_but_spinning_is(system):
    busy = threading.Thread(target=spin, args=(0.3,))
    with Watchdog(0.05):
        busy.start()
        busy.join()
    with pytest.raises(Stuck), Watchdog(0.05):
        spin(10)


def test_loading_a_long_log_on_a_slow_machine_is_no_fault():
    def slow_pages():
        yield save.log
        for _ in range(60):
            spin(0.005)
            yield Pages([("note", {"text": "More."})], {}, [["note", "More."]])

    save = save_format.read(new_match("violet").save())
    with Watchdog(0.1):
        match = restore(save.setup, save.snapshot, slow_pages())
    assert match.log.mark.events == len(save.log.events) + 60
