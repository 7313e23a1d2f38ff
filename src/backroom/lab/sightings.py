"""What one finished game shows of the things that a comparison watches, beyond its `Record`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from backroom.engine import AnyMatch, Place
from backroom.engine.hooks.census import Told


class Sightings(NamedTuple):
    places: Mapping[Place, bool]  # those that play reached, and whether it got past each
    held: Mapping[str, Sequence[str]]  # by seat, at the end
    named: frozenset[str]  # the watched names that a public event mentions


def sightings(match: AnyMatch, events: Told, watched: frozenset[str]) -> Sightings:
    census = match.game.census
    texts = (x for _, data in events for x in data.values() if isinstance(x, str))
    return Sightings(census.places(match, events), census.held(match), watched.intersection(texts))
