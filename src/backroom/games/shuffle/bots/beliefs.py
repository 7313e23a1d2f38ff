"""Which scenes each seat probably wants, from the agendas in sight and what it has been doing."""

from math import fsum

from backroom.engine import Data, as_key
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Pile, ShuffleMatch

Wants = dict[str, float]  # the chance that a seat wants each scene
Clues = dict[str, dict[str, float]]  # by seat and scene: a factor on the odds that it is wanted

PUSHED_IN, PUSHED_OUT = 6.0, 0.3
HELD = 3  # agendas: a seat's own, and one on either side
NO_SCENE = ""  # on an empty level, and wanted by nobody
_TELLING = frozenset(("attempt", "scene_moved", "agenda"))  # the kinds of event that are clues
_NO_CLUES: dict[str, float] = {}


def in_sight(m: ShuffleMatch, seat: str, holder: str) -> Pile:
    """Those of the holder's agendas that the seat may see."""
    if holder == seat:
        return agendas.held(m, seat)
    s, at = m.state, m.seats.index(holder)
    sides = (at, (at - 1) % len(m.seats))
    seen = [s.shared[n] for n in sides if agendas.sees_shared(m, seat, n)]
    if agendas.sees_personal(m, seat, holder):
        seen.append(s.players[holder].agenda)
    return tuple(seen)


def certain(m: ShuffleMatch, held: Pile) -> Wants:
    wants = dict.fromkeys(m.pack.scene, 0.0)
    wants[NO_SCENE] = 0.0
    for key in held:
        for scene in m.pack.wants[key]:
            wants[scene] = 1.0
    return wants


class _Guess:
    """What one holder wants. Its agendas out of sight come from `pool`."""

    def __init__(self, m: ShuffleMatch, known: Pile, pool: list[tuple[str, str, str]]) -> None:
        self._known, self._hidden, self._pool = certain(m, known), HELD - len(known), pool
        self._clues: dict[str, float] | None = None
        self._wants = self._known

    def given(self, clues: dict[str, float]) -> Wants:
        """Agendas that explain the clues are likelier."""
        if clues is self._clues or not self._hidden:
            return self._wants
        wants, hidden = self._known.copy(), self._hidden
        odds = {scene: factor for scene, factor in clues.items() if not wants[scene]}.get
        weights = [odds(a, 1.0) * odds(b, 1.0) * odds(c, 1.0) for a, b, c in self._pool]
        total = fsum(weights)
        for (who, what, where), weight in zip(self._pool, weights, strict=True):
            chance = 1.0 - (1.0 - weight / total) ** hidden
            wants[who] += (1.0 - wants[who]) * chance
            wants[what] += (1.0 - wants[what]) * chance
            wants[where] += (1.0 - wants[where]) * chance
        self._clues, self._wants = clues, wants
        return wants


def _guesses(m: ShuffleMatch, seat: str) -> dict[str, _Guess]:
    sight = {holder: in_sight(m, seat, holder) for holder in m.seats}
    seen, wants = set().union(*sight.values()), m.pack.wants
    pool = [wants[x] for x in m.pack.piles[m.options.above_the_law]["agendas"] if x not in seen]
    return {holder: _Guess(m, known, pool) for holder, known in sight.items()}


def _with_clue(clues: Clues, kind: str, data: Data) -> Clues:
    if kind == "agenda":
        return clues | {data["seat"]: {}}
    if not data["name"]:  # a title
        return clues
    factor = PUSHED_IN if data["to"] == "midtown" else PUSHED_OUT
    own, scene = clues.get(data["seat"], {}), as_key(data["name"])
    return clues if own.get(scene) == factor else clues | {data["seat"]: own | {scene: factor}}


class ClueReader:
    """Collects clues from the public events, reading each once. Its state is only a cache."""

    def __init__(self) -> None:
        self._read: Data | None = None  # the newest event's data, which copies of a match share
        self._clues: Clues = {}
        self._guesses: dict[str, tuple[object, dict[str, _Guess]]] = {}  # by the seat that guesses

    def clues(self, m: ShuffleMatch) -> Clues:
        self._catch_up(m)
        return self._clues

    def wants(self, m: ShuffleMatch, seat: str) -> dict[str, Wants]:
        self._catch_up(m)
        s, clues = m.state, self._clues
        spied = [(x, s.players[x].agenda) for spy, x in s.spied if spy == seat]
        sight = s.players[seat].agenda, s.shared, spied, m.result
        if (last := self._guesses.get(seat)) is None or last[0] != sight:
            last = self._guesses[seat] = sight, _guesses(m, seat)
        return {holder: x.given(clues.get(holder, _NO_CLUES)) for holder, x in last[1].items()}

    def _catch_up(self, m: ShuffleMatch) -> None:
        news, read, newest = [], self._read, None
        for _, kind, data in m.latest_events():
            if newest is None:
                newest = data
            if data is read:
                break
            if kind in _TELLING:
                news.append((kind, data))
        else:  # another match, or another future of this one
            self._clues, self._guesses = {}, {}
        for kind, data in reversed(news):
            self._clues = _with_clue(self._clues, kind, data)
        self._read = newest
