"""How near one column is to showing a scene that somebody wants."""

from functools import cache

from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.content.cards import MIDTOWN, Direction
from backroom.games.shuffle.rules import city
from backroom.games.shuffle.state import Pile, Stacks

STEP = 0.55  # what a wanted scene is still worth for each move that it lies away


def moved(stacks: Stacks, level: int, direction: Direction | None) -> Stacks:
    """The column after a move, or with no direction the title's removal. No card is turned up."""
    if direction is None:
        return Stacks(stacks.levels, stacks.unseen)
    levels, to = list(stacks.levels), city.destination(level, direction)
    levels[level], levels[to] = levels[level][:-1], levels[to] + levels[level][-1:]
    return Stacks(tuple(levels), stacks.unseen)


def gathered(stacks: Stacks, *, titles_stay: bool) -> Stacks:
    """The column with every card unseen, as after a Big Shuffle."""
    return Stacks(((), (), ()), sum(stacks.levels, stacks.unseen), stacks.title and titles_stay)


def _share(pile: Pile, wants: Wants) -> float:
    return sum(map(wants.__getitem__, pile)) / len(pile) if pile else 0.0


def chances(stacks: Stacks, wants: Wants) -> tuple[float, float]:
    """The chances that Midtown shows a wanted scene now, and only after the best move."""
    uptown, midtown, downtown = stacks.levels
    beneath = wants[midtown[-2]] if len(midtown) > 1 else _share(stacks.unseen, wants)
    if stacks.title:  # nothing moves until it has gone
        return 0.0, beneath
    now = wants[midtown[-1]] if midtown else beneath
    missing = 1 - beneath
    if uptown:
        missing *= 1 - wants[uptown[-1]]
    if downtown:
        missing *= 1 - wants[downtown[-1]]
    return now, (1 - now) * (1 - missing)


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
    """1 if Midtown shows a wanted scene, and less for each move on the best way to one."""
    wanted = round(sum(map(wants.__getitem__, stacks.unseen)))
    cover = len(stacks.levels[MIDTOWN]) + stacks.title
    best = STEP**cover * _unseen_nearness(len(stacks.unseen), wanted)
    for level, pile in enumerate(stacks.levels):
        for moves, key in enumerate(reversed(pile), (level != MIDTOWN) + stacks.title):
            if wants[key]:
                best = max(best, STEP**moves)
                break
    return best
