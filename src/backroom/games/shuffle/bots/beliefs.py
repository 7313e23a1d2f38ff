"""Which scenes each seat probably wants, from the agendas in sight and what it has been doing."""

from backroom.engine import Data, as_key
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Pile, ShuffleMatch

Wants = dict[str, float]  # the chance that a seat wants each scene
Clues = dict[str, dict[str, float]]  # by seat and scene: a factor on the odds that it is wanted

PUSHED_IN, PUSHED_OUT = 6.0, 0.3
HELD = 3  # agendas: a seat's own, and one on either side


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
    wants = m.pack.wants
    return dict.fromkeys(m.pack.scene, 0.0) | {scene: 1.0 for key in held for scene in wants[key]}


def _guess(m: ShuffleMatch, known: Pile, pool: list[str], clues: dict[str, float]) -> Wants:
    """The agendas out of sight come from `pool`, and those that explain the clues are likelier."""
    wants, hidden = certain(m, known), HELD - len(known)
    if not hidden:
        return wants
    weights = {}
    for key in pool:
        weight = 1.0
        for scene in m.pack.wants[key]:
            if scene in clues and not wants[scene]:
                weight *= clues[scene]
        weights[key] = weight
    total = sum(weights.values())
    for key, weight in weights.items():
        chance = 1 - (1 - weight / total) ** hidden
        for scene in m.pack.wants[key]:
            wants[scene] += (1 - wants[scene]) * chance
    return wants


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
        self._guesses: dict[str, tuple[object, Wants]] = {}

    def clues(self, m: ShuffleMatch) -> Clues:
        self._catch_up(m)
        return self._clues

    def wants(self, m: ShuffleMatch, seat: str) -> dict[str, Wants]:
        self._catch_up(m)
        sight = {holder: in_sight(m, seat, holder) for holder in m.seats}
        found = {}
        for holder, known in sight.items():
            clues = self._clues.get(holder, {}) if holder != seat else {}
            inputs, last = (sight, clues), self._guesses.get(holder)
            if last is None or last[0] != inputs:
                seen = set().union(*sight.values())
                dealt_from = m.pack.piles[m.options.above_the_law]["agendas"]
                pool = [key for key in dealt_from if key not in seen]
                last = self._guesses[holder] = inputs, _guess(m, known, pool, clues)
            found[holder] = last[1]
        return found

    def _catch_up(self, m: ShuffleMatch) -> None:
        news, newest = [], None
        for _, kind, data in m.latest_events():
            if newest is None:
                newest = data
            if data is self._read:
                break
            if kind in ("attempt", "scene_moved", "agenda"):
                news.append((kind, data))
        else:  # another match, or another future of this one
            self._clues, self._guesses = {}, {}
        for kind, data in reversed(news):
            self._clues = _with_clue(self._clues, kind, data)
        self._read = newest
