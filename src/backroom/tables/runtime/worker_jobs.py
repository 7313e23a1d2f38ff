"""What worker processes run. It imports no database library, which would double their size."""

import time

import msgspec

from backroom.bots import Advice, Budget, advise, search
from backroom.engine import AnyMatch
from backroom.engine.game import AnyGame
from backroom.engine.moves import as_text


def search_move(
    world: AnyMatch,
    seat: str,
    texts: list[str],
    heuristic_move: str,
    seed: int,
    most: float,
    until: float,
) -> str:
    listed = {str(each): each for each in world.moves(seat)}
    budget = Budget(seconds=max(0.0, min(most, until - time.time())))
    moves = [listed[text] for text in texts]
    return str(search.improve(world, seat, moves, listed[heuristic_move], seed, budget))


def give_advice(world: AnyMatch, seat: str, until: float, least: float) -> Advice:
    return advise(world, seat, seconds=max(least, until - time.time()))


def use_tool(game: AnyGame, tool: str, text: str) -> bytes:
    """The answer, as JSON."""
    return msgspec.json.encode(game.tools()[tool](text), enc_hook=as_text)
