"""How near one column is to showing a scene that somebody wants."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from operator import itemgetter

from msgspec import Struct

from backroom.games.shuffle.bots.beliefs import NO_SCENE, Wants
from backroom.games.shuffle.content.grid import MIDTOWN, SCENE_MOVES, Way
from backroom.games.shuffle.rules import city
from backroom.games.shuffle.state import Pile, Stacks

STEP = 0.55  # what a wanted scene is still worth for each move that it lies away

# A player's wants, the share of the unseen cards that they want, and the chances that Midtown shows
# a wanted scene now, and only after the best move.
Odds = tuple[Wants, float, float, float]


class Layout(Struct, frozen=True, gc=False):
    """How the cards in sight lie in a column. For a scene, None is an unseen card."""

    # The scene in force, the one beneath it, and those that top Uptown and Downtown
    reach: tuple[str | None, str | None, str, str]
    steps: dict[str, float]  # for each scene in sight, `STEP` for each move that it lies away
    unseen_steps: float  # the same, for the first unseen card


def _layout(levels: Sequence[Pile], title: bool) -> Layout:
    uptown, midtown, downtown = levels
    steps = {}
    for pile, away in (uptown, 1), (midtown, 0), (downtown, 1):
        moves = title + away + len(pile)
        for key in pile:
            moves -= 1
            steps[key] = STEP**moves
    if title:  # nothing moves until it has gone
        return Layout((NO_SCENE, None, NO_SCENE, NO_SCENE), steps, STEP ** (len(midtown) + 1))
    top, second = midtown[-1] if midtown else None, midtown[-2] if midtown[1:] else None
    up, down = uptown[-1] if uptown else NO_SCENE, downtown[-1] if downtown else NO_SCENE
    return Layout((top, second, up, down), steps, STEP ** len(midtown))


@lru_cache(maxsize=1024)
def layouts(column: int, levels: tuple[Pile, ...], title: bool) -> tuple[Layout, dict[Way, Layout]]:
    """The column as it lies, and after each attempt that can be made. No card is turned up."""
    after: dict[Way, Layout] = {}
    if title:
        after[column, MIDTOWN, None] = _layout(levels, title=False)
    for level, direction in () if title else SCENE_MOVES:
        if levels[level]:
            moved, to = list(levels), city.destination(level, direction)
            moved[level], moved[to] = levels[level][:-1], levels[to] + levels[level][-1:]
            after[column, level, direction] = _layout(moved, title=False)
    return _layout(levels, title), after


def gathered(stacks: Stacks, *, titles_stay: bool) -> Stacks:
    """The column with every card unseen, as after a Big Shuffle."""
    return Stacks(((), (), ()), sum(stacks.levels, stacks.unseen), stacks.title and titles_stay)


class Column:
    """One column as a seat sees it."""

    __slots__ = ("_first_unseen", "_unseen", "_wanted", "after", "layout", "near", "odds", "stacks")

    def __init__(self, number: int, stacks: Stacks, wants: dict[str, Wants], seat: str) -> None:
        self.stacks, cards = stacks, len(stacks.unseen)
        self.layout, self.after = layouts(number, stacks.levels, stacks.title)
        self._unseen = itemgetter(NO_SCENE, NO_SCENE, *stacks.unseen)  # fewer give no tuple
        self.odds: dict[str, Odds] = {}
        self.update(wants)
        self._wanted = [*filter(wants[seat].__getitem__, self.layout.steps)]
        self._first_unseen = _unseen_nearness(cards, round(self.odds[seat][1] * cards))
        self.near = self.nearness(self.layout)

    def update(self, wanted: dict[str, Wants]) -> None:
        """Work out the `odds` of these players. The seat's own wants must not have changed."""
        cards, (top, second, up, down) = len(self.stacks.unseen) or 1, self.layout.reach
        odds, unseen = self.odds, self._unseen
        for player, wants in wanted.items():
            share = fsum(unseen(wants)) / cards
            now = share if top is None else wants[top]
            beneath = share if second is None else wants[second]
            missing = (1.0 - beneath) * (1.0 - wants[up]) * (1.0 - wants[down])
            odds[player] = wants, share, now, (1.0 - now) * (1.0 - missing)

    def nearness(self, layout: Layout) -> float:
        """1 if Midtown shows a scene that the seat wants, and less for each move to the nearest."""
        best = layout.unseen_steps * self._first_unseen
        for key in self._wanted:
            if layout.steps[key] > best:
                best = layout.steps[key]
        return best


@cache
def _unseen_nearness(cards: int, wanted: int) -> float:
    """The nearness of a shuffled stack whose top card is about to be turned."""
    if not wanted:
        return 0.0
    return (
        wanted + (cards - wanted) * STEP * _unseen_nearness(cards - 1, min(wanted, cards - 1))
    ) / cards


def reach(stacks: Stacks, scene: str) -> float:
    """1 if the scene is in force, less if it tops Uptown or Downtown, and otherwise 0."""
    if scene == stacks.active:
        return 1.0
    return STEP * any(pile[-1:] == (scene,) for pile in stacks.levels)


def nearness(columns: tuple[Stacks, ...], wants: Wants) -> list[float]:
    """`Column.nearness` of each column, for whoever wants these scenes."""
    return [Column(n, stacks, {"": wants}, "").near for n, stacks in enumerate(columns)]
