"""Which scenes each seat probably wants, from the agendas in sight and what it has been doing."""

from math import fsum

from backroom.engine import Data
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Pile, ShuffleMatch

Wants = dict[str, float]  # the chance that a seat wants each scene
Clues = dict[str, dict[str, float]]  # by seat and scene: a factor on the odds that it is wanted

PUSHED_IN, PUSHED_OUT = 6.0, 0.3
HELD = 3  # agendas: a seat's own, and one on either side
NO_SCENE = ""  # on an empty level, and wanted by nobody
_TELLING = frozenset(("attempt", "scene_moved", "agenda"))  # the kinds of event that are clues
_NO_CLUES: dict[str, float] = {}
# The event that any `ClueReader` read last, and the clues up to it. An event's data is the same
# object in every copy of its match, so the bots at one table can read on from each other.
_LATEST: list[tuple[Data | None, Clues]] = [(None, {})]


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


class _Pool:
    """The agendas that are out of a seat's sight, numbered, and which of them has each scene."""

    def __init__(self, scenes: list[tuple[str, str, str]]) -> None:
        self.size, self.scenes = len(scenes), scenes
        self.having: dict[str, list[int]] = {}
        for number, agenda in enumerate(scenes):
            for scene in agenda:
                self.having.setdefault(scene, []).append(number)
        self.further = [(x, n) for x, numbers in self.having.items() for n in numbers[1:]]


class _Guess:
    """What one holder wants. Its agendas out of sight come from `pool`."""

    def __init__(self, m: ShuffleMatch, known: Pile, pool: _Pool) -> None:
        self._sure: Wants = {}
        for key in known:
            who, what, where = m.pack.wants[key]
            self._sure[who] = self._sure[what] = self._sure[where] = 1.0
        self._hidden, self._pool = HELD - len(known), pool
        self.clues: dict[str, float] | None = None  # the last that were given
        self.wants, self._weights = m.pack.derived(_nothing_wanted) | self._sure, [0.0]

    def given(self, clues: dict[str, float]) -> Wants:
        """Agendas that explain the clues are likelier."""
        self.clues, hidden, pool = clues, self._hidden, self._pool
        if not hidden:
            return self.wants
        weights, having, sure = [1.0] * pool.size, pool.having, self._sure
        for scene, factor in clues.items():
            if scene in having and scene not in sure:
                for number in having[scene]:
                    weights[number] *= factor
        if weights == self._weights:  # the new clues are about scenes that explain nothing
            return self.wants
        self._weights, total = weights, fsum(weights)
        wants = self.wants = self.wants.copy()
        number, last, chance, chances = pool.size, -1.0, 0.0, weights.copy()
        for who, what, where in reversed(pool.scenes):  # so that a scene ends with its first agenda
            number -= 1
            if weights[number] != last:
                last = weights[number]
                chance = 1.0 - (1.0 - last / total) ** hidden
            wants[who] = wants[what] = wants[where] = chances[number] = chance
        for scene, number in pool.further:
            wants[scene] += (1.0 - wants[scene]) * chances[number]
        wants.update(sure)
        return wants


def _guesses(m: ShuffleMatch, seat: str) -> dict[str, _Guess]:
    sight = {holder: in_sight(m, seat, holder) for holder in m.seats}
    seen, dealt_from = set().union(*sight.values()), m.pack.piles[m.options.above_the_law]
    pool = _Pool([m.pack.wants[key] for key in dealt_from["agendas"] if key not in seen])
    return {holder: _Guess(m, known, pool) for holder, known in sight.items()}


def _with_clue(pack: CardSet, clues: Clues, kind: str, data: Data) -> Clues:
    seat = data["seat"]
    if kind == "agenda":
        return {**clues, seat: _NO_CLUES}
    if not data["name"]:  # a title
        return clues
    factor = PUSHED_IN if data["to"] == "midtown" else PUSHED_OUT
    own, scene = clues.get(seat, _NO_CLUES), pack.key_of(data["name"])
    return clues if own.get(scene) == factor else {**clues, seat: {**own, scene: factor}}


class ClueReader:
    """Collects clues from the public events, reading each once. Its state is only a cache."""

    def __init__(self) -> None:
        self._read: tuple[Data | None, Clues] = (None, {})
        self._guesses: dict[str, tuple[object, dict[str, _Guess]]] = {}  # by the seat that guesses
        self._found: tuple[object, object, dict[str, Wants]] = None, None, {}  # and from what

    def clues(self, m: ShuffleMatch) -> Clues:
        read, latest = self._read, _LATEST[0]
        start, news = m.log.told_since(read[0], latest[0], _TELLING)
        # With no start, it is another match, or another future of this one.
        clues = {} if start is None else read[1] if start is read[0] else latest[1]
        for kind, data in reversed(news):
            clues = _with_clue(m.pack, clues, kind, data)
        self._read = _LATEST[0] = m.log.newest_data, clues
        return clues

    def wants(self, m: ShuffleMatch, seat: str) -> dict[str, Wants]:
        s, clues = m.state, self.clues(m)
        sight: object = m.pack, m.options, m.result, s.shared, s.players[seat].agenda
        for spy, holder in s.spied:
            if spy == seat:
                sight = sight, holder, s.players[holder].agenda
        if (last := self._guesses.get(seat)) is None or last[0] != sight:
            last = self._guesses[seat] = sight, _guesses(m, seat)
        elif self._found[0] is last and self._found[1] is clues:
            return self._found[2]
        found = {}
        for holder, guess in last[1].items():
            own = clues.get(holder, _NO_CLUES)
            found[holder] = guess.wants if own is guess.clues else guess.given(own)
        self._found = last, clues, found
        return found
