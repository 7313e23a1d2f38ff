"""How the changed things themselves fare: a card, a character, an objective, a stage."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from backroom.engine import Place
from backroom.engine.game import AnyGame
from backroom.engine.packs.differences import PackDifference
from backroom.engine.packs.paths import all_paths, root_of
from backroom.engine.packs.yaml_reader import loose_key
from backroom.lab.playout import Plan, Row
from backroom.lab.ratios import Counts, PairedRatios, Ratio
from backroom.lab.tally import sides_of

MOST_THINGS = 100  # that one comparison follows


class Measure(NamedTuple):
    """`role` is what kind of thing it applies to, and `phrase` its name in a sentence."""

    role: str
    name: str
    phrase: str = ""
    is_rate: bool = True


PLAYED = Measure("card", "Played", "the share of games that it is played in")
PLAYS = Measure("card", "Plays in a game", is_rate=False)
PLAYER_WINS = Measure("card", "Wins if played", "the win rate of those who play it")
DEALT = Measure("cast", "In the game")
CAST_WINS = Measure("cast", "Wins with it", "the win rate of those who have it")
HELD = Measure("held", "Held at the end")
HOLDER_WINS = Measure("held", "Wins if held", "the win rate of those who end with it")
REACHED = Measure("place", "Reached", "the share of games that reach it")
PASSED = Measure("place", "Passed if reached", "the share of those that get past it")
LOST = Measure("place", "Lost there")
NAMED = Measure("named", "Came up", "the share of games that it comes up in")
NAMED_WINS = Measure("named", "Wins if it came up", "the win rate in those games")
_BY_ROLE = (
    (REACHED, PASSED, LOST),
    (DEALT, CAST_WINS),
    (PLAYED, PLAYS, PLAYER_WINS),
    (HELD, HOLDER_WINS),
)


class Thing(NamedTuple):
    """Something of a pack that has a name. `spots` has its name and place under each variant."""

    path: str
    name: str
    spots: tuple[tuple[str, Place] | None, ...]


@dataclass(frozen=True)
class Outcome:
    """One measure of a changed thing under a variant, against the first.

    A value is None where the thing is absent or there is no case of it, and the interval is None
    if there are too few cases for one.
    """

    variant: str
    path: str
    name: str
    measure: str
    is_rate: bool
    before: float | None
    after: float | None
    low: float | None = None
    high: float | None = None
    real: bool = False


class ChangedThings:
    """Counts for everything that a change lies in. The games then show which can be followed."""

    def __init__(
        self, game: AnyGame, packs: Sequence[Any], differences: Sequence[Sequence[PackDifference]]
    ) -> None:
        """`differences` has those of each pack after the first."""
        self._game = game
        self._things: dict[str, Thing] = {}
        self._chains: list[list[list[Thing]]] = []  # by variant, the owners of each change
        spots = [_spots(game, pack) if any(differences) else {} for pack in packs]
        for own in differences:
            chains = ([self._thing(*pair, spots) for pair in each.owners] for each in own)
            self._chains.append([[x for x in chain if x] for chain in chains])
        self._cards: set[str] = set()
        self._pairs = defaultdict[tuple[int, Thing, Measure], PairedRatios](PairedRatios)
        self._seen: set[tuple[Thing, Measure]] = set()
        # By variant, size of table, thing and measure.
        self.totals = defaultdict[tuple[int, int, Thing, Measure], Ratio](Ratio)

    def _thing(self, before: Any, after: Any, spots: list[dict[str, Any]]) -> Thing | None:
        paths = [x.text for x in (before, after) if x and x.value is not None]
        if paths[0] not in self._things:
            if len(self._things) == MOST_THINGS:
                return None
            found = tuple(own.get(paths[0]) or own.get(paths[-1]) for own in spots)
            name = next(spot[0] for spot in found if spot)
            self._things[paths[0]] = Thing(paths[0], name, found)
        return self._things[paths[0]]

    @property
    def names(self) -> frozenset[str]:
        return frozenset(spot[0] for x in self._things.values() for spot in x.spots if spot)

    def note_cards(self, plan: Plan) -> None:
        """So that a card which nobody plays is still known to be one."""
        if self._things:
            self._cards.update(map(loose_key, self._game.census.cards(plan.options, plan.pack)))

    def add(self, rows: Sequence[Row]) -> None:
        """One seed's game under each variant."""
        if not self._things:
            return
        games = [_Game(row, self._game) if row.record else None for row in rows]
        for thing in self._things.values():
            counts = [
                dict(game.counts(*spot)) if game and spot else {}
                for game, spot in zip(games, thing.spots, strict=True)
            ]
            for n, own in enumerate(counts):
                for measure, each in own.items():
                    self.totals[n, rows[n].players, thing, measure].add(each)
                    if each[0]:
                        self._seen.add((thing, measure))
                for measure in counts[0] | own if n else ():
                    pair = counts[0].get(measure, (0, 0)), own.get(measure, (0, 0))
                    self._pairs[n, thing, measure].add(*pair)

    def followed(self, variant: int) -> dict[Thing, list[Measure]]:
        """For each change, the innermost thing that the games tell of. Else it has no measures."""
        found: dict[Thing, list[Measure]] = {}
        for chain in filter(None, self._chains[variant - 1]):
            known = [(x, self._measures(x)) for x in chain]
            known += [(x, [NAMED, NAMED_WINS]) for x in chain if (x, NAMED) in self._seen]
            thing, measures = next((x for x in known if x[1]), (chain[0], []))
            found[thing] = measures
        return found

    def _measures(self, thing: Thing) -> list[Measure]:
        if (thing, REACHED) in self._seen:
            return [x for x in _BY_ROLE[0] if x is not LOST or (thing, x) in self._seen]
        roles = [own for own in _BY_ROLE if (thing, own[0]) in self._seen]
        if not roles and loose_key(thing.name) in self._cards:
            return [PLAYED]
        return [measure for own in roles for measure in own]

    def tests(self, variant: int, name: str) -> Iterator[tuple[Outcome, float | None]]:
        """Each measure of the things that this variant changes, and its p-value if it has one."""
        for thing, measures in self.followed(variant).items():
            for measure in measures:
                pair = self._pairs[variant, thing, measure]
                if pair.values == (None, None):
                    continue
                low, high, p = pair.test() or (None, None, None)
                if measure.is_rate and low is not None and high is not None:
                    low, high = max(-1.0, low), min(1.0, high)
                about = name, thing.path, thing.name, measure.name, measure.is_rate
                yield Outcome(*about, *pair.values, low, high), p


def phrase_of(measure: str) -> str:
    """What a sentence calls a measure, or nothing if it is left to the tables."""
    every = (*(each for own in _BY_ROLE for each in own), NAMED, NAMED_WINS)
    return next((each.phrase for each in every if each.name == measure), "")


def _spots(game: AnyGame, pack: Any) -> dict[str, tuple[str, Place]]:
    named = ((x, getattr(x.value, "name", None)) for x in all_paths(root_of(game, pack)))
    return {at.text: (name, at.place) for at, name in named if isinstance(name, str)}


class _Game:
    """A finished game, arranged for looking things up by name."""

    def __init__(self, row: Row, rules: AnyGame) -> None:
        assert row.record is not None
        assert row.sightings is not None
        self._row, self._record, self._seen = row, row.record, row.sightings
        self._sides = sides_of(row, rules.team)
        cast = {
            seat: [x for own in kinds.values() for x in own]
            for seat, kinds in row.record.cast.items()
        }
        self._played, self._cast, self._held = (
            [[loose_key(x) for seat in side for x in by_seat.get(seat, ())] for side in self._sides]
            for by_seat in (row.record.played, cast, row.sightings.held)
        )

    def counts(self, name: str, place: Place) -> Iterator[tuple[Measure, Counts]]:
        key, won = loose_key(name), [side[0] in self._row.winners for side in self._sides]
        yield PLAYS, (sum(own.count(key) for own in self._played), 1)
        for present, wins, by_side in (
            (PLAYED, PLAYER_WINS, self._played),
            (DEALT, CAST_WINS, self._cast),
            (HELD, HOLDER_WINS, self._held),
        ):
            having = [result for result, own in zip(won, by_side, strict=True) if key in own]
            yield present, (bool(having), 1)
            if not self._row.drawn:
                yield wins, (sum(having), len(having))
        reached, passed = place in self._seen.places, self._seen.places.get(place, False)
        yield REACHED, (reached, 1)
        yield PASSED, (passed, reached)
        blamed = re.search(rf"(^|: ){re.escape(name)}($|[:,] | \()", self._record.lost_at or "")
        yield LOST, (reached and bool(blamed), 1)
        yield NAMED, (named := name in self._seen.named, 1)
        if len(won) == 1 and not self._row.drawn:
            yield NAMED_WINS, (named and won[0], named)
