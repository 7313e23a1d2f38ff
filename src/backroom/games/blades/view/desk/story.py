"""The events of the GM's desk, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data

LINES: dict[str, Callable[[Data], str]] = {
    "status": lambda d: f"The crew’s status with {d['name']} is now {d['status']:+}.",
}
