"""Which seat acts next, and how far it has come with a move that needs several actions."""

from __future__ import annotations

from typing import NamedTuple

from backroom.engine import AnyMatch, IllegalMove, Move
from backroom.learning.actions import DEFER, Menu, Numbers


class Turn(NamedTuple):
    """Seats that share a question are asked in order. Each but the last may defer to the next."""

    deferred: int = 0
    chosen: Numbers = ()

    def seat(self, m: AnyMatch) -> str:
        return m.waiting[self.deferred]

    def legal(self, m: AnyMatch, menu: Menu) -> list[int]:
        return [DEFER] * self._may_defer(m) + sorted(menu)

    def after(self, m: AnyMatch, menu: Menu, action: int) -> Turn | Move:
        """The move that this action completes, or else the turn as it then stands."""
        if action == DEFER and self._may_defer(m):
            return Turn(self.deferred + 1)
        if action not in menu:
            raise IllegalMove(f"Action {action} is not legal now.")
        made = menu[action]
        return made if isinstance(made, Move) else Turn(self.deferred, made)

    def _may_defer(self, m: AnyMatch) -> bool:
        return self.deferred + 1 < len(m.waiting) and not self.chosen
