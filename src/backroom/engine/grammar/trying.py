"""Judging effects by trying them, so that a bot needs no rule of thumb for a new card.

Give these a bot's own copy of the match, never the real one: they play on with what it holds.
"""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Any, TypeVar

from backroom.engine.chance import seed_key
from backroom.engine.grammar.resolving import resolve
from backroom.engine.grammar.types import Effect, Scope
from backroom.engine.moves import Move, move
from backroom.engine.steps import Ask

M = TypeVar("M")
Answer = Callable[[M, str, Sequence[Move]], Move]  # such as a player's `choose`

_MOST_QUESTIONS = 40  # in one try
_DEEPEST = 2  # tries inside tries


class _Stop(Ask[Any], frozen=True, tag="stop"):
    """It lies under what is being tried, so that play goes no further. It is never saved."""

    def seats(self, m: Any) -> tuple[str, ...]:
        return tuple(m.seats[:1])

    def moves(self, m: Any, seat: str) -> list[Move]:
        return [move("stop")]


def try_effects(
    m: M, scope: Scope, effects: tuple[Effect, ...], answer: Answer[M], seed: int = 0
) -> M:
    """A copy in which the effects have happened. `answer` settles each question that they ask."""
    world = _copy(m, seed)
    world.stack.append(_Stop())
    resolve(world, scope, effects)
    world.advance(None, None)
    tried: M = _play_to_stop(world, answer)
    return tried


def best_answer(
    m: M,
    seat: str,
    moves: Sequence[Move],
    value: Callable[[M], float],
    answer: Answer[M],
    seeds: Sequence[int] = (0,),
) -> Move:
    """The answer to the open question after which `value` is highest. The first wins a tie.

    The step must be one that does not ask again, as the grammar's own questions are.
    """
    if len(moves) == 1 or _tries_under_way(m) >= _DEEPEST:
        return moves[0]

    def after(chosen: Move, seed: int) -> float:
        world = _copy(m, seed)
        world.stack.insert(-1, _Stop())
        world.play(seat, chosen)
        return value(_play_to_stop(world, answer))

    return max(moves, key=lambda chosen: fsum(after(chosen, seed) for seed in seeds))


def _tries_under_way(m: Any) -> int:
    return sum(type(step) is _Stop for step in m.stack)


def _copy(m: Any, seed: int) -> Any:
    world = m.clone()
    world.key, world.draws, world.script, world.real_dice = seed_key(seed), 0, [], frozenset()
    return world


def _play_to_stop(world: Any, answer: Answer[Any]) -> Any:
    for _ in range(_MOST_QUESTIONS):
        if world.result or type(world.step) is _Stop:
            break
        moves = world.moves(seat := world.waiting[0])
        world.play(seat, moves[0] if len(moves) == 1 else answer(world, seat, moves))
    return world
