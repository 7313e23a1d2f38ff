"""The reason beside a move in advice: what the move itself does, and nothing of later play."""

from itertools import islice
from typing import Any

from backroom.engine import AnyMatch, Move, as_sentence, listed
from backroom.engine.limits import STEPS_A_MOVE

_MOST_EFFECTS = 2


def reason(world: AnyMatch, seat: str, move: Move) -> str:
    """A sentence, or nothing if the move has no certain effect that is worth naming."""
    after, scout = played_alone(world, seat, move), world.game.scout
    # A stand-in for a script may end too soon, and a rival's win may rest on a guessed secret.
    if after.result and not scout.beyond(after, world):
        return "It wins the game." if seat in after.result.winners else ""
    effects = [*islice(scout.effects(world, after, seat), _MOST_EFFECTS)]
    if all(each.startswith("it ") for each in effects):
        effects[1:] = [each.removeprefix("it ") for each in effects[1:]]
    return as_sentence(listed(effects)) if effects else ""


def played_alone(world: AnyMatch, seat: str, move: Move) -> AnyMatch:
    """A copy after the move and the automatic steps that it adds, up to any chance or question.

    Steps that were already pending, such as the enemies' turn, are not the move's doing.
    """
    m = world.clone()
    step: Any = m.stack.pop()
    pending = m.stack.copy()
    step.play(m, seat, move)
    for _ in range(STEPS_A_MOVE):
        m.game.watch(m)
        if m.result or m.stack == pending[: len(m.stack)] or m.stack[-1].sort != "auto":
            break
        step = m.stack.pop()
        step.run(m)
    return m
