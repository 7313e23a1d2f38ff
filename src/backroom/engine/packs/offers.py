"""What a game's front page offers to play, from `offers.toml` and `offers.json` beside its packs.

These claims are about the shipped packs alone, so they are kept out of the packs: `extends` cannot
inherit them, and listing them loads no pack.
"""

import msgspec

from backroom.engine.game import AnyGame

LISTED = "offers.toml"  # written by the game's author
MEASURED = "offers.json"  # written by benchmarks/offers.py


class Offer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A shipped pack, or with `part` one of its missions, and the options that play it."""

    pack: str
    name: str
    line: str  # its premise, in a sentence or two
    options: dict[str, str | int | bool] = {}
    part: bool = False


class Offers(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    heading: str = ""  # what its players call these, such as "Heists"
    seconds_a_move: float = 10  # a guess at how long a person takes to read and decide
    difficulty: str = ""  # an option. Each offer is measured at each of its choices
    offer: tuple[Offer, ...] = ()


class Figures(msgspec.Struct, frozen=True):
    """Simulated games at the table of "Play solo", with a `normal` bot in the player's seat."""

    games: int
    wins: int
    own_moves: int  # the median in a game
    other_moves: int


Measured = dict[str, dict[str, Figures]]  # by an offer's name, then by difficulty or ""


def listed_offers(game: AnyGame) -> Offers:
    path = game.folder / LISTED
    return msgspec.toml.decode(path.read_bytes(), type=Offers) if path.is_file() else Offers()


def measured_offers(game: AnyGame) -> Measured:
    path = game.folder / MEASURED
    return msgspec.json.decode(path.read_bytes(), type=Measured) if path.is_file() else {}


def difficulties(game: AnyGame, offers: Offers) -> list[str]:
    """The choices of the game's difficulty option, or just "" if it has none."""
    fields = [each for each in game.option_fields if each.name == offers.difficulty]
    return [choice.value for choice in fields[0].choices] if fields else [""]
