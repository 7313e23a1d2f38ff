"""The kinds of move that games have offered, and the restrictions that are worth trying on them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from backroom.lab.loopholes.restricted_play import Offers
from backroom.lab.loopholes.strategies import Restriction, Strategy

_SELDOM = 0.1  # of its chances: honest play that takes a kind less often has no habit of it
_FIRST_TIMES = (3, 1, 2)  # the wider search tries other counts
_MOST_PICKS = 4  # chances in a game, for a name that is taken to be a character's
_OFTEN_OFFERED = 20  # games


class Catalog:
    def __init__(self) -> None:
        self.honest: dict[int, Offers] = {}  # by the game's number
        self.named: set[str] = set()
        self.stages = defaultdict[str, set[str]](set)
        self.games = Counter[str]()  # in which each kind was offered
        self.offered = Counter[str]()
        self._taken = Counter[str]()  # by honest play
        self._honest_offered = Counter[str]()

    def add(self, offers: Offers, honest_number: int | None) -> None:
        self.named |= offers.named
        self.games.update(offers.offered.keys())
        self.offered.update(offers.offered)
        for kind, stage in offers.staged:
            self.stages[kind].add(stage)
        if honest_number is not None:
            self.honest[honest_number] = offers._replace(named=set(), staged=set())
            self._taken.update(offers.taken)
            self._honest_offered.update(offers.offered)

    def chances(self, kind: str) -> float:
        """How often a kind is offered in a game that offers it."""
        return self.offered[kind] / self.games[kind]

    def habit(self, kind: str) -> float:
        """The share of its chances at which honest play takes a kind."""
        return self._taken[kind] / max(1, self._honest_offered[kind])

    def may_change(self, part: Restriction, number: int) -> bool:
        """Whether this restriction alone could change a move of an honest game."""
        offers = self.honest[number]
        offered, taken = offers.offered[part.kind], offers.taken[part.kind]
        if part.mode == "always":
            return taken < offered
        return offered > 0 if part.times else taken > 0

    def singles(self) -> list[Restriction]:
        """The restrictions to try alone, in the order in which a small budget should take them."""
        ranked = []
        for kind in self._honest_offered:
            for rank, part in self._ranked(kind):
                if reach := sum(self.may_change(part, number) for number in self.honest):
                    ranked.append((rank, -reach, part))
        return [part for *_, part in sorted(ranked)]

    def never_taken(self) -> list[str]:
        games = Counter(kind for offers in self.honest.values() for kind in offers.offered)
        return sorted(x for x, n in games.items() if n >= _OFTEN_OFFERED and not self._taken[x])

    def strategy(self, parts: Iterable[Restriction]) -> Strategy:
        """These parts in a fixed order, the narrowest first. A later one replaces its like."""
        kept = {(part.kind, part.stage): part for part in parts}.values()
        return tuple(sorted(kept, key=self._precedence))

    def _ranked(self, kind: str) -> Iterator[tuple[int, Restriction]]:
        """What bots avoid comes first, since people will try it. Then characters, then the rest."""
        named, habit = kind in self.named, self.habit(kind)
        avoided = not named and habit < _SELDOM
        usual = 2 * self.games[kind] > len(self.honest)
        character = named and usual and self.chances(kind) <= _MOST_PICKS
        yield (0 if avoided else 1 if character else 2), Restriction(kind, "always")
        yield (4 if named else 3), Restriction(kind, "never")
        if self.offered[kind] > self.games[kind]:
            for times in _FIRST_TIMES:
                rank = 5 + named if not avoided else 0 if times == _FIRST_TIMES[0] else 2
                yield rank, Restriction(kind, "always", times)
            for times in _FIRST_TIMES[:2] if habit else ():
                yield 5 + named, Restriction(kind, "never", times)

    def _precedence(self, part: Restriction) -> tuple[object, ...]:
        banned = part.mode == "never" and not part.times
        return not banned, not part.times, not part.stage, self._honest_offered[part.kind], part
