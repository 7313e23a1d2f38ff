"""The front page's heists, scores, missions and decks, and the marks of those that a seat has won.

Nothing here loads a pack, so the front page costs the same however many ship.
"""

import logging
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from backroom.engine import AnyMatch
from backroom.engine.game import AnyGame
from backroom.engine.packs import offers
from backroom.engine.packs.loader import pack_names

log = logging.getLogger(__name__)

_SECONDS_A_BOTS_MOVE = 1  # the page's usual pace
_LONGEST_HOW = 20
_DIFFICULTIES = ((75, "gentle"), (55, "fair"), (35, "tough"), (0, "brutal"))  # from a win rate up


class Rating(msgspec.Struct):
    """Estimated from simulated games. `wins` is a bot's percentage in the player's seat."""

    minutes: int
    difficulty: str
    wins: int


class PackOffer(msgspec.Struct):
    """A pack, or with `part` one of its missions. `ratings` are by difficulty, or under ""."""

    pack: str
    name: str
    line: str
    options: dict[str, str | int | bool]
    part: bool
    ratings: dict[str, Rating]


class PackOffers(msgspec.Struct):
    heading: str = ""
    difficulty: str = ""  # the option that chooses among an offer's `ratings`, if one does
    offers: list[PackOffer] = []


@cache
def pack_offers(game: AnyGame) -> PackOffers:
    """A game whose lists are damaged can still be played."""
    try:
        listed, measured = offers.listed_offers(game), offers.measured_offers(game)
    except (msgspec.DecodeError, OSError, ValueError):
        log.exception("The offers of %r could not be read.", game.name)
        return PackOffers()
    found = []
    for x in listed.offer:
        figures = measured.get(x.name, {}).items()
        ratings = {level: rating(each, listed.seconds_a_move) for level, each in figures}
        found.append(PackOffer(x.pack, x.name, x.line, x.options, x.part, ratings))
    return PackOffers(listed.heading or game.welcome.pack_label, listed.difficulty, found)


def rating(figures: offers.Figures, seconds_a_move: float) -> Rating:
    seconds = figures.own_moves * seconds_a_move + figures.other_moves * _SECONDS_A_BOTS_MOVE
    step = 5 if seconds < 3600 else 15
    wins = round(100 * figures.wins / max(figures.games, 1))
    difficulty = next(word for least, word in _DIFFICULTIES if wins >= least)
    return Rating(max(1, round(seconds / 60 / step)) * step, difficulty, wins)


def win_marks(m: AnyMatch, pack: str, seat: str, before: Iterable[str]) -> list[str]:
    """`GAME/NAME/HOW` for each offer that the seat has won at a table opened with this pack.

    `HOW` is the difficulty, if the game has a choice of them, or else the title of a seat that
    is no player's, such as the House. The names in `before` were won by an earlier holder.
    """
    game = m.game
    if not (names := set(game.wins(m, seat)).difference(before)) or pack not in pack_names(game):
        return []
    offered = pack_offers(game)
    if not any(x.pack == pack and x.name == getattr(m.pack, "name", 0) for x in offered.offers):
        return []  # an upload, which was given a shipped pack's file name as its own
    how = "" if seat.removeprefix("p").isdigit() else game.seat_title(seat)
    how = str(getattr(m.options, offered.difficulty, how))
    return [f"{game.name}/{x.name}/{how}" for x in offered.offers if x.name in names]


def is_win_mark(mark: str, games: Mapping[str, AnyGame]) -> bool:
    """Whether it is the mark of something on offer, so that a browser can store nothing else."""
    start, _, how = mark.rpartition("/")
    game, _, name = start.partition("/")
    offered = pack_offers(games[game]).offers if game in games else []
    return len(how) <= _LONGEST_HOW and any(each.name == name for each in offered)
