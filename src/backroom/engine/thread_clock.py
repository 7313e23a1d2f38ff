"""A thread's CPU time, for another thread to read. `time.thread_time` reads only the caller's."""

import ctypes
import threading
import time
from collections.abc import Callable
from functools import cache, partial

_THREAD_BASIC_INFO, _INFO_WORDS = 3, 10  # <mach/thread_info.h>


def thread_clock() -> Callable[[], float]:
    """A clock of the calling thread's CPU seconds. It is valid while the thread lives."""
    if hasattr(time, "pthread_getcpuclockid"):  # Linux and the BSDs
        return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))
    if mach := _mach():  # macOS, where psutil's thread ids are not the system's
        return partial(_ask_mach, mach, mach.pthread_mach_thread_np(threading.get_ident()))
    return partial(_ask_psutil, threading.get_native_id())


@cache
def _mach() -> ctypes.CDLL | None:
    try:
        system = ctypes.CDLL("/usr/lib/libSystem.B.dylib")
    except OSError:
        return None
    system.pthread_mach_thread_np.argtypes = [ctypes.c_void_p]
    return system


def _ask_mach(mach: ctypes.CDLL, port: int) -> float:
    """The answer begins with user time and system time, each in seconds and microseconds."""
    info, words = (ctypes.c_int * _INFO_WORDS)(), ctypes.c_uint(_INFO_WORDS)
    mach.thread_info(port, _THREAD_BASIC_INFO, info, ctypes.byref(words))
    return float(info[0] + info[2] + (info[1] + info[3]) / 1e6)


def _ask_psutil(native_id: int) -> float:
    import psutil

    threads = psutil.Process().threads()
    return float(sum(each.user_time + each.system_time for each in threads if each.id == native_id))
