"""The referee's answer, as JSON for its page and as text for the shell."""

from collections.abc import Iterator

import msgspec

from backroom.engine import Data, as_sentence
from backroom.games.angels.board import board_for
from backroom.games.angels.referee.position import Position, plain, read_position, write_position
from backroom.games.angels.referee.turn import enemy_turn
from backroom.games.angels.view import layout

_UNKNOWN_FALL = (
    "The damage cards are drawn at your table. If one finds no slot, give that hero "
    "`falls_on: N`, where N counts their cards of this turn, and ask again."
)


def answer(text: bytes | str, source: str = "The position") -> Data:
    position = read_position(text, source)
    turn, after = enemy_turn(position)
    return {**msgspec.to_builtins(turn), "before": _shown(plain(position)), "after": _shown(after)}


def _shown(position: Position) -> Data:
    """Its text, and its parts for an editor."""
    return {
        "text": write_position(position),
        "position": msgspec.to_builtins(position),
        "board": layout.board(board_for(position.map, position.corners)),
    }


def lines(told: Data) -> Iterator[str]:
    if told["turns"]:
        yield f"The {told['side']} side acts."
    for turn in told["turns"]:
        yield from [""] * bool(turn["lines"])
        for line in turn["lines"]:
            yield line["text"]
            if len(line["route"]) > 2:
                yield f"  Route: {' '.join(line['route'])}"
            if line["reason"]:
                yield f"  Why {' and '.join(line['targets'])}? {as_sentence(line['reason'])}"
            yield from (f"  Tie: {tie}" for tie in line["ties"])
    drawn = any(line["draws"] for turn in told["turns"] for line in turn["lines"])
    for note in told["notes"] + [_UNKNOWN_FALL] * drawn:
        yield f"\n{note}"
