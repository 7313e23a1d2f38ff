"""Jobs for worker processes. They are apart from the tests, which are slow to import."""

import os
import time


def die_once(flag, answer):
    if not flag.exists():
        flag.touch()
        os._exit(1)
    return answer


def wait_for(flag):
    """How many times this job has been started, once the flag is there."""
    with (starts := flag.with_name("starts")).open("a") as file:
        file.write(".")
    while not flag.exists():
        time.sleep(0.01)
    time.sleep(0.05)
    return len(starts.read_text())
