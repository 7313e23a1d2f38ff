"""The referee: the enemies' turn for a position copied from the boxed game."""

from backroom.games.angels.referee.position import Position, read_position, write_position
from backroom.games.angels.referee.turn import enemy_turn

__all__ = ["Position", "enemy_turn", "read_position", "write_position"]
