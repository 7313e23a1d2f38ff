"""`backroom serve` as a process of its own, and a wire to its database that can be cut."""

import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

from tests.server.running import TIME_LIMIT, web_client


@contextmanager
def serving(database):
    """The process, and a client of it. It ends by being killed."""
    command = [sys.executable, "-m", "backroom", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--database", database], stdout=subprocess.PIPE) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline().decode())[0]
            with web_client(url) as web:
                assert web.get("/healthz").status_code == 200
                yield process, web
        finally:
            process.kill()


def eventually(look):
    """What `look` gives, once that is true."""
    deadline = time.monotonic() + TIME_LIMIT
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Wire:
    """Passes TCP from a port of its own to another on loopback, unless it is cut."""

    def __init__(self, port):
        self._target, self._whole, self._open = ("127.0.0.1", port), True, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def cut(self):
        self._whole = False
        self._close_with_error(*self._open)
        try:
            yield
        finally:
            self._whole = True

    def close(self):
        self._close_with_error(self._listener, *self._open)

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection(self._target)
                self._open += [near, far]
                if not self._whole:
                    self._close_with_error(near, far)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                sink.sendall(data)
        self._close_with_error(source, sink)

    def _close_with_error(self, *ends):
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
