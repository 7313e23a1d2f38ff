"""What a seat may see of the GM's desk."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.desk.types import DeskGuide, DeskSecrets, DeskView


def view(m: BladesMatch) -> DeskView | None:
    return None


def secrets(m: BladesMatch) -> DeskSecrets:
    return DeskSecrets()


def guide(options: Options, pack: Score) -> DeskGuide | None:
    return None


def text(view: DeskView) -> Iterator[str]:
    yield from ()
