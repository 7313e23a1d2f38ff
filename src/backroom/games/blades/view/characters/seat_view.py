"""What a seat may see of a scoundrel's life between rolls."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.characters.types import CharactersGuide, CharactersView


def view(m: BladesMatch) -> CharactersView | None:
    return None


def guide(options: Options, pack: Score) -> CharactersGuide | None:
    return None


def text(view: CharactersView) -> Iterator[str]:
    yield from ()
