"""The referee's answer, as JSON for its page and as text for the shell."""

from collections.abc import Iterator

import msgspec

from backroom.engine import as_sentence
from backroom.games.angels.board import board_for
from backroom.games.angels.referee.position import Position, plain, read_position, write_position
from backroom.games.angels.referee.turn import Turn, enemy_turn
from backroom.games.angels.view import layout

_UNKNOWN_FALL = (
    "The damage cards are drawn at your table. If one finds no slot, give that hero "
    "`falls_on: N`, where N counts their cards of this turn, and ask again."
)


class Shown(msgspec.Struct):
    """A position's text, and its parts for an editor."""

    text: str
    position: Position
    board: layout.Layout


class Answer(Turn):
    before: Shown
    after: Shown


def answer(text: bytes | str, source: str = "The position") -> Answer:
    position = read_position(text, source)
    turn, after = enemy_turn(position)
    return Answer(turn.side, turn.turns, turn.notes, _shown(plain(position)), _shown(after))


def _shown(position: Position) -> Shown:
    board = layout.board(board_for(position.map, position.corners))
    return Shown(write_position(position), position, board)


def lines(told: Turn) -> Iterator[str]:
    if told.turns:
        yield f"The {told.side} side acts."
    for turn in told.turns:
        yield from [""] * bool(turn.lines)
        for line in turn.lines:
            yield line.text
            if len(line.route) > 2:
                yield f"  Route: {' '.join(line.route)}"
            if line.reason:
                yield f"  Why {' and '.join(line.targets)}? {as_sentence(line.reason)}"
            yield from (f"  Tie: {tie}" for tie in line.ties)
    drawn = any(line.draws for turn in told.turns for line in turn.lines)
    for note in told.notes + [_UNKNOWN_FALL] * drawn:
        yield f"\n{note}"
