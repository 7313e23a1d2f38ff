"""Addresses: where to listen, and where other people find the server."""

import errno
import ipaddress
import os
import re
import socket
import sys
from contextlib import suppress

from backroom.engine import BackroomError

EVERYWHERE = ("0.0.0.0", "::")
SECONDS_UNREAD = 60.0  # for which a client may take none of what is sent to it
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
_PRIVATE_DOMAINS = (".home", ".home.arpa", ".internal", ".lan", ".local", ".test")


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback if is_address(host) else host == "localhost"


def host_name(header: str) -> str:
    """The name or address in a Host header, or "" if it is malformed."""
    parts = _HOST.fullmatch(header.lower())
    return (parts["v6"] or parts["name"].removesuffix(".")) if parts else ""


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_home_name(host: str) -> bool:
    """Whether it is this machine's own name, or one that public DNS does not hand out."""
    private = "." not in host or host.endswith(_PRIVATE_DOMAINS)
    return private or host == socket.gethostname().lower()


def lan_address() -> str | None:
    """This machine's address on the home network, if it has one.

    Connecting a UDP socket sends nothing: it only has the kernel pick a route, and so a source
    address. The address that it is given is reserved for documentation (RFC 5737).
    """
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            address: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if is_loopback(address) else address


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an error that says what to do."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = None
    try:
        # asyncio turns Nagle's delay off only where the protocol is named.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":  # to restart at once; on Windows it would share a taken port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing would wait for ever for it to read
            unread = int(SECONDS_UNREAD * 1000)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, unread)
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        if listener:
            listener.close()
        if error.errno == errno.EADDRINUSE:
            raise BackroomError(f"Port {port} is in use. Choose another with --port.") from None
        raise BackroomError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def allow_many_sockets() -> None:
    """Each device holds one open, and a process may start with a limit of 256 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (1 << 20, 1 << 16, 10_240, 4_096):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return None
