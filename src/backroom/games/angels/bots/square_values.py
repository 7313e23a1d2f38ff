"""What each square of the board is worth to a hero, before any shot that it allows."""

from itertools import repeat
from operator import add, mul

from backroom.games.angels.board import Board
from backroom.games.angels.bots import action_values, pathfinding
from backroom.games.angels.bots.pathfinding import Way
from backroom.games.angels.routes import STEP

Danger = tuple[int, int, float]  # an enemy's spot, its reach in steps, and the cost of being in it
# By spot, the value of ending the turn there, and that of walking on if an action is left.
Squares = tuple[list[float], list[float]]


def square_values(
    board: Board,
    way: Way,
    haste: float,
    arrival: float,
    outside: tuple[int, ...],
    dangers: tuple[Danger, ...],
    ground: tuple[tuple[int, float], ...],
    *,
    spare: bool,
) -> Squares:
    """`arrival` is the value of the goal's spots, which must leave room for heroes `outside`."""
    step = -action_values.STEP * haste
    values = [*map(mul, repeat(step), way.length)]
    for spot in way.goal:
        if not way.length[spot]:
            values[spot] = arrival
    for spot in way.goal if outside else ():
        if not way.length[spot]:
            distances = board.without_doors.distances(spot)
            room = min([distances[each] for each in outside]) // STEP
            values[spot] += action_values.ROOM * min(room, 2 * action_values.STRIDE)
    for at, reach, cost in dangers:
        for spot in pathfinding.near(board, at, reach):
            values[spot] -= cost
    for spot, worth in ground:
        values[spot] += worth
    if spare:
        return values, _walking_on(way, haste, arrival, values)
    for spot in pathfinding.doorways(board):
        values[spot] -= action_values.DOORWAY * haste
    return values, values


def _walking_on(way: Way, haste: float, arrival: float, ending: list[float]) -> list[float]:
    stride, share, step = (
        action_values.STRIDE,
        action_values.NEXT_ACTION,
        action_values.STEP * haste,
    )
    gains = [share * (step * walk) for walk in range(stride + 1)]
    gains += gains[-1:] * len(ending)  # no walk is longer
    values = [*map(add, ending, map(gains.__getitem__, way.walk))]
    for spot, length in enumerate(way.length) if arrival else ():
        if length <= stride and length and length == way.walk[spot]:
            arriving = arrival * (1.0 if length < stride else 0.7)
            values[spot] = ending[spot] + share * (step * length + arriving)
    return values
