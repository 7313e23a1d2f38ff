"""The events of the crew's sheet, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data

LINES: dict[str, Callable[[Data], str]] = {
    "heat": lambda d: f"Heat {d['amount']:+} ({d['why']}): now {d['heat']}.",
    "rep": lambda d: f"Rep {d['amount']:+} ({d['why']}): now {d['rep']}.",
    "crew_coin": lambda d: f"The crew’s coin {d['amount']:+} ({d['why']}): now {d['coin']}.",
    "paid": lambda d: f"{d['who']} pays {d['coin']} coin ({d['why']}).",
}
