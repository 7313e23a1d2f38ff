"""What a seat may see of downtime activities."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.downtime.types import DowntimeGuide, DowntimeView


def view(m: BladesMatch) -> DowntimeView | None:
    return None


def guide(options: Options, pack: Score) -> DowntimeGuide | None:
    return None


def text(view: DowntimeView) -> Iterator[str]:
    yield from ()
