"""How an enemy carries out one line of its card (A16 to A24). The game and the referee share it.

Every function takes the conscious heroes in the order that breaks ties: whoever acted most
recently first, then those who have not acted, in seat order (A18).
"""

from collections.abc import Collection, Sequence
from operator import attrgetter, itemgetter
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from backroom.games.angels import routes
from backroom.games.angels.board import BOARDS, Board, Door
from backroom.games.angels.content.behaviour import Priority
from backroom.games.angels.routes import FAR, STEP

BY_DISTANCE = ("nearest", "second_nearest", "farthest")
CUT_OFF = FAR  # added to the distance of a hero who cannot be reached, so that they rank last
_AT, _MEASURE = attrgetter("at"), itemgetter(0)


class Target(Protocol):
    key: str
    name: str
    at: int

    @property
    def shields(self) -> int: ...
    @property
    def wounds(self) -> int: ...


T = TypeVar("T", bound=Target)
H = TypeVar("H")  # a hero, or what stands for one


class Ranking(Struct, Generic[H], frozen=True):
    """Heroes with what was measured of each, the best first, and the place of the one chosen."""

    heroes: list[tuple[int, H]]
    place: int

    @property
    def chosen(self) -> H:
        return self.heroes[self.place][1]


class Advance(Struct, Generic[H], frozen=True):
    """Its lists are shared, and so are never changed."""

    ranking: Ranking[H]
    route: list[int]  # from where the enemy stands; just that spot if it stays
    tied: list[int]  # other spots that are as good to stop on, but for reading order (A21)
    outcome: str  # "in_range", "arrives", "short", "blocked" or "stuck"


def _rank(measured: list[tuple[int, H]], priority: Priority, strict: bool = False) -> Ranking[H]:
    """The sort is stable, so ties stay in the order of who acted last (A19).

    Heroes who tie for nearest all count as second nearest too, unless the order is `strict`.
    """
    if priority == "farthest":
        measured.sort(key=lambda each: (each[0] // CUT_OFF, -each[0]))
    else:
        measured.sort(key=_MEASURE, reverse=priority in ("most_shields", "most_damaged"))
    if priority != "second_nearest" or len(measured) == 1:
        return Ranking(measured, 0)
    return Ranking(measured, int(strict or measured[0][0] != measured[1][0]))


def _by_state(heroes: Sequence[T], priority: Priority) -> Ranking[T]:
    if priority in ("fewest_shields", "most_shields"):
        return _rank([(hero.shields, hero) for hero in heroes], priority)
    if priority in ("most_damaged", "least_damaged"):
        return _rank([(hero.wounds, hero) for hero in heroes], priority)
    return _rank([(0, hero) for hero in heroes], priority)


def aim(
    board: Board,
    at: int,
    heroes: Sequence[T],
    priority: Priority,
    reach: int,
    *,
    strict: bool = False,
) -> Ranking[T] | None:
    """Among heroes in range and sight: the least range, then the straightest line (A17)."""
    in_sight, exposed = board.within(at, reach), []
    for hero in heroes:
        if hero.at in in_sight:
            exposed.append(hero)
    if not exposed:
        return None
    if priority not in BY_DISTANCE:
        return _by_state(exposed, priority)
    lines = []
    for hero in exposed:
        far, aside = board.offsets(at, hero.at)
        lines.append((far * STEP + aside, hero))
    return _rank(lines, priority, strict)


def advance(
    board: Board,
    at: int,
    taken: Collection[int],
    heroes: Sequence[T],
    priority: Priority,
    steps: int,
    reach: int,
    *,
    strict: bool = False,
) -> Advance[T]:
    """Towards the chosen hero, until that hero is in range and in sight (A20)."""
    if priority in BY_DISTANCE:
        spots = tuple(map(_AT, heroes))
        plan = _advance(board, at, tuple(taken), spots, priority, steps, reach, strict)
        ranked = []
        for distance, n in plan.ranking.heroes:
            ranked.append((distance, heroes[n]))
        ranking = Ranking(ranked, plan.ranking.place)
    else:
        ranking = _by_state(heroes, priority)
        if at in board.within(ranking.chosen.at, reach):
            return Advance(ranking, [at], [], "in_range")
        plan = _advance(board, at, tuple(taken), (ranking.chosen.at,), None, steps, reach, False)
    return Advance(ranking, plan.route, plan.tied, plan.outcome)


@BOARDS.cache(lambda plan, *key: 700 + 8 * (len(key[2]) + len(plan.route) + len(plan.tied)))
def _advance(
    board: Board,
    at: int,
    taken: tuple[int, ...],
    heroes: tuple[int, ...],
    priority: Priority | None,
    steps: int,
    reach: int,
    strict: bool,
) -> Advance[int]:
    """It ranks places in `heroes`, which holds their spots. With no `priority` there is one."""
    if priority:
        beside = [board.within(hero, 1) for hero in heroes]
        costs, reached = routes.flood(board.steps, at, taken, until=beside)
        distances = [(_distance(board, costs, at, hero), n) for n, hero in enumerate(heroes)]
        ranking = _rank(distances, priority, strict)
    else:
        ranking = Ranking([(0, 0)], 0)
        costs, reached = routes.flood(
            board.steps, at, taken, until=[board.within(heroes[0], reach)]
        )
    quarry = heroes[ranking.chosen]
    firing = board.within(quarry, reach)
    if at in firing:
        return Advance(ranking, [at], [], "in_range")
    least = _cheapest(costs, firing)
    if least == FAR:
        return Advance(ranking, *_close_in(board, at, costs, reached, quarry, steps))
    if len(goals := [x for x in firing if costs[x] == least]) > 1:
        cheapest = sorted([(board.offsets(x, quarry)[1], x) for x in goals])
        goals = [spot for aside, spot in cheapest if aside == cheapest[0][0]]
    route, stops = routes.trace(board.steps, costs, at, goals[0], steps)
    for goal in goals[1:]:
        stops += routes.trace(board.steps, costs, at, goal, steps)[1]
    tied = sorted(set(stops) - {route[-1]})
    return Advance(ranking, route, tied, "arrives" if route[-1] == goals[0] else "short")


def _cheapest(costs: list[int], spots: Collection[int]) -> int:
    least = FAR
    for spot in spots:
        if least > costs[spot] >= 0:
            least = costs[spot]
    return least


def _distance(board: Board, costs: list[int], at: int, hero: int) -> int:
    """To a free square beside the hero, around other figures (A16)."""
    least = _cheapest(costs, board.within(hero, 1))
    return least if least < FAR else CUT_OFF + _as_the_walls_allow(board, at, hero)[at]


def _as_the_walls_allow(board: Board, at: int, hero: int) -> list[int]:
    """Distances to a hero, ignoring figures, and doors too if those cut the enemy off (A23)."""
    distances = board.distances(hero)
    return distances if distances[at] < FAR else board.without_doors.distances(hero)


def _close_in(
    board: Board, at: int, costs: list[int], reached: list[int], quarry: int, steps: int
) -> tuple[list[int], list[int], str]:
    """With no way to a firing square: as close as it can get now, by fewest steps (A23)."""
    distances = _as_the_walls_allow(board, at, quarry)
    limit = (steps + 1) * STEP
    options = sorted((distances[x], costs[x], x) for x in reached if costs[x] < limit)
    best, *tied = [spot for *merit, spot in options if tuple(merit) == options[0][:2]]
    if best == at:
        return [at], [], "stuck"
    return routes.trace(board.steps, costs, at, best)[0], tied, "blocked"


def nearest_door(board: Board, at: int, doors: Sequence[Door], reach: int) -> Door | None:
    """The closed door that an `open` line opens: the nearest, then by reading order."""
    ranges = [(far, door) for door in doors if (far := door_within(board, at, door, reach))]
    return min(ranges)[1] if ranges else None


@BOARDS.cache(lambda *_: 0)
def door_within(board: Board, at: int, door: Door, reach: int) -> int | None:
    """The door's range, if that is no more than `reach` and the door is in sight."""
    if max(board.offsets(at, door[0])[0], board.offsets(at, door[1])[0]) > reach:
        return None
    far = board.door_range(at, door)
    return far if far is not None and far <= reach else None


def victims(ranking: Ranking[T], priority: Priority) -> list[T]:
    """One hero, unless the line says all."""
    return [hero for _, hero in ranking.heroes] if priority == "all" else [ranking.chosen]
