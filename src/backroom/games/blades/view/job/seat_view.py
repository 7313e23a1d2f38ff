"""What a seat may see of a score's plan and what follows it."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.job.types import JobGuide, JobView


def view(m: BladesMatch) -> JobView | None:
    return None


def guide(options: Options, pack: Score) -> JobGuide | None:
    return None


def text(view: JobView) -> Iterator[str]:
    yield from ()
