"""A script that runs a command until its own standard input is closed.

The system closes that pipe however the server ends, so not even SIGKILL leaves a tunnel open.
It imports nothing of Backroom's, and ends with the command's status.
"""

import os
import signal
import subprocess
import sys
import threading

SECONDS_TO_STOP = 3


def main(command: list[str]) -> int:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"Cannot run {command[0]}: {error.strerror}.")
        return 1

    def wait_for_server() -> None:
        os.read(0, 1)
        stopping.set()

    threading.Thread(target=wait_for_server, daemon=True).start()
    while child.poll() is None and not stopping.wait(0.2):
        pass
    child.terminate()
    try:
        return child.wait(SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        child.kill()
        return child.wait()


if __name__ == "__main__":
    status = main(sys.argv[1:])
    sys.exit(status if status >= 0 else 128 - status)  # a signal, as a shell reports it
