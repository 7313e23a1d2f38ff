"""Which scenes each seat probably wants, from the agendas in sight and what it has been doing."""

from math import fsum

from backroom.engine import Data, as_key
from backroom.games.shuffle.content.cards import CardSet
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


def _nothing_wanted(pack: CardSet) -> Wants:
    return dict.fromkeys((NO_SCENE, *pack.scene), 0.0)


def certain(m: ShuffleMatch, held: Pile) -> Wants:
    wants: Wants = m.pack.derived(_nothing_wanted).copy()
    for key in held:
        who, what, where = m.pack.wants[key]
        wants[who] = wants[what] = wants[where] = 1.0
    return wants


class _Guess:
    """What one holder wants. Its agendas out of sight come from `pool`."""

    def __init__(self, m: ShuffleMatch, known: Pile, pool: list[tuple[str, str, str]]) -> None:
        self._known, self._hidden, self._pool = certain(m, known), HELD - len(known), pool
        self.clues: dict[str, float] | None = None  # the last that were given
        self.wants = self._known

    def given(self, clues: dict[str, float]) -> Wants:
        """Agendas that explain the clues are likelier."""
        self.clues, hidden = clues, self._hidden
        if not hidden:
            return self.wants
        wants = self.wants = self._known.copy()
        odds = {scene: factor for scene, factor in clues.items() if not wants[scene]}.get
        weights = [odds(a, 1.0) * odds(b, 1.0) * odds(c, 1.0) for a, b, c in self._pool]
        total = fsum(weights)
        for (who, what, where), weight in zip(self._pool, weights, strict=True):
            chance = 1.0 - (1.0 - weight / total) ** hidden
            wants[who] += (1.0 - wants[who]) * chance
            wants[what] += (1.0 - wants[what]) * chance
            wants[where] += (1.0 - wants[where]) * chance
        return wants


def _guesses(m: ShuffleMatch, seat: str) -> dict[str, _Guess]:
    sight = {holder: in_sight(m, seat, holder) for holder in m.seats}
    seen, wants = set().union(*sight.values()), m.pack.wants
    pool = [wants[x] for x in m.pack.piles[m.options.above_the_law]["agendas"] if x not in seen]
    return {holder: _Guess(m, known, pool) for holder, known in sight.items()}


def _note(clues: Clues, kind: str, data: Data) -> None:
    """A seat's clues are replaced and never changed, so that a guess can tell if they are new."""
    seat = data["seat"]
    if kind == "agenda":
        clues[seat] = _NO_CLUES
    elif data["name"]:  # not a title
        factor = PUSHED_IN if data["to"] == "midtown" else PUSHED_OUT
        own, scene = clues.get(seat, _NO_CLUES), as_key(data["name"])
        if own.get(scene) != factor:
            clues[seat] = {**own, scene: factor}


class ClueReader:
    """Collects clues from the public events, reading each once. Its state is only a cache."""

    def __init__(self) -> None:
        self._read: Data | None = None  # the newest clue's data, which copies of a match share
        self._clues: Clues = {}
        self._guesses: dict[str, tuple[object, dict[str, _Guess]]] = {}  # by the seat that guesses

    def clues(self, m: ShuffleMatch) -> Clues:
        news = []
        for _, kind, data in m.latest_events(_TELLING):
            if data is self._read:
                break
            news.append((kind, data))
        else:  # another match, or another future of this one
            self._read, self._clues = None, {}
        for kind, data in reversed(news):
            self._read = data
            _note(self._clues, kind, data)
        return self._clues

    def wants(self, m: ShuffleMatch, seat: str) -> dict[str, Wants]:
        s, clues = m.state, self.clues(m)
        sight = [m.pack, m.options, m.result, s.shared, s.players[seat].agenda]
        for spy, holder in s.spied:
            if spy == seat:
                sight += holder, s.players[holder].agenda
        if (last := self._guesses.get(seat)) is None or last[0] != sight:
            last = self._guesses[seat] = sight, _guesses(m, seat)
        found = {}
        for holder, guess in last[1].items():
            own = clues.get(holder, _NO_CLUES)
            found[holder] = guess.wants if own is guess.clues else guess.given(own)
        return found
