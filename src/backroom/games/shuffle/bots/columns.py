"""How near one column is to showing a scene that somebody wants."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import itemgetter

from backroom.games.shuffle.bots.beliefs import NO_SCENE, Wants
from backroom.games.shuffle.content.cards import MIDTOWN, UPTOWN, Direction
from backroom.games.shuffle.state import Pile, Stacks

STEP = 0.55  # what a wanted scene is still worth for each move that it lies away

Levels = tuple[Pile, ...]
# For each player, the chances that Midtown shows a wanted scene now, and only after the best move.
Chances = list[tuple[float, float]]


def moved(levels: Levels, level: int, direction: Direction | None) -> Levels:
    """The cards in sight after a move, or with no direction the title's removal."""
    if direction is None:
        return levels
    uptown, midtown, downtown = levels
    if level == MIDTOWN:
        if direction == "up":
            return uptown + midtown[-1:], midtown[:-1], downtown
        return uptown, midtown[:-1], downtown + midtown[-1:]
    if level == UPTOWN:
        return uptown[:-1], midtown + uptown[-1:], downtown
    return uptown, midtown + downtown[-1:], downtown[:-1]


def gathered(stacks: Stacks, *, titles_stay: bool) -> Stacks:
    """The column with every card unseen, as after a Big Shuffle."""
    return Stacks(((), (), ()), sum(stacks.levels, stacks.unseen), stacks.title and titles_stay)


class Column:
    """A column's unseen cards, counted once for all the ways that those in sight might lie.

    `wants` has an entry for each player, and `own` is the seat's place in it.
    """

    __slots__ = ("_own", "_players", "_unseen_nearness")

    def __init__(self, unseen: Pile, wants: Sequence[Wants], own: int) -> None:
        wanted_of, cards = itemgetter(NO_SCENE, NO_SCENE, *unseen), len(unseen)  # gives a tuple
        self._players = players = []  # each one's wants, and the share of the cards that it wants
        for each in wants:
            players.append((each, fsum(wanted_of(each)) / (cards or 1)))
        self._own, share = players[own]
        self._unseen_nearness = _unseen_nearness(cards, round(share * cards))

    def chances(self, levels: Levels, title: bool) -> Chances:
        if title:  # nothing moves until it has gone
            return [(0.0, share) for _, share in self._players]
        uptown, midtown, downtown = levels
        up = uptown[-1] if uptown else NO_SCENE
        down = downtown[-1] if downtown else NO_SCENE
        top = midtown[-1] if midtown else None
        second = midtown[-2] if len(midtown) > 1 else None
        found = []
        for wants, share in self._players:
            now = wants[top] if top else share
            beneath = wants[second] if second else share
            missing = (1.0 - beneath) * (1.0 - wants[up]) * (1.0 - wants[down])
            found.append((now, (1.0 - now) * (1.0 - missing)))
        return found

    def nearness(self, levels: Levels, title: bool) -> float:
        """1 if Midtown shows a scene that the seat wants, and less for each move to the nearest."""
        wants, midtown = self._own, levels[MIDTOWN]
        best = STEP ** (len(midtown) + title) * self._unseen_nearness
        for pile in levels:
            for key in pile:
                if wants[key]:
                    above = len(pile) - 1 - pile.index(key)
                    best = max(best, STEP ** (above + title + (key not in midtown)))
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


def nearness(stacks: Stacks, wants: Wants) -> float:
    """`Column.nearness` as the cards lie."""
    return Column(stacks.unseen, (wants,), 0).nearness(stacks.levels, stacks.title)
