"""The referee's answer, as JSON for its page and as text for the shell."""

from collections.abc import Iterator

import msgspec

from backroom.engine.log import Data
from backroom.games.angels.board import board_for
from backroom.games.angels.referee.position import Position, read_position, write_position
from backroom.games.angels.referee.turn import enemy_turn
from backroom.games.angels.showing import layout


def answer(text: bytes | str, source: str = "The position") -> Data:
    position = read_position(text, source)
    turn, after = enemy_turn(position)
    return {**turn, "before": _shown(position), "after": _shown(after)}


def _shown(position: Position) -> Data:
    """Its text; and for an editor its parts, with each figure on a named square."""
    board = board_for(position.map, position.corners)
    data: Data = msgspec.json.decode(msgspec.json.encode(position))
    for figure in (*data.get("heroes", ()), *data.get("enemies", ())):
        figure["at"] = board.names[board.find(figure["at"])[0]]
    data["objects"] = [board.names[x] for where in position.objects for x in board.find(where)]
    return {"text": write_position(position), "position": data, "board": layout.board(board)}


def lines(told: Data) -> Iterator[str]:
    if told["turns"]:
        yield f"The {told['side']} side acts."
    for turn in told["turns"]:
        yield ""
        for line in turn["lines"]:
            yield line["text"]
            if len(line["route"]) > 2:
                yield f"  Route: {' '.join(line['route'])}"
            if line["reason"]:
                yield f"  Why {' and '.join(line['targets'])}: {line['reason']}."
            if line["tied_squares"]:
                yield f"  Just as good: {', '.join(line['tied_squares'])}. Reading order decides."
    for note in told["notes"]:
        yield f"\n{note}"
