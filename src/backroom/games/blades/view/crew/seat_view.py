"""What a seat may see of the crew's sheet."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.crew.types import CrewSheetGuide, CrewSheetView


def view(m: BladesMatch) -> CrewSheetView | None:
    return None


def guide(options: Options, pack: Score) -> CrewSheetGuide | None:
    return None


def text(view: CrewSheetView) -> Iterator[str]:
    yield from ()
