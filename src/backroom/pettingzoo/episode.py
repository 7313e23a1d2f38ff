"""One match, played by action numbers."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from backroom.engine import AnyMatch, IllegalMove, Move, load_match
from backroom.learning.actions import Menu
from backroom.learning.observations import Array
from backroom.learning.setup import Setup
from backroom.learning.turn import Turn

Mask = NDArray[np.int8]

_NAMED = 8  # legal actions, in a refusal


class Episode:
    """With `max_moves`, it is cut short once the match has had so many."""

    def __init__(self, setup: Setup, match: AnyMatch, max_moves: int | None = None) -> None:
        self.setup, self.match, self._max_moves = setup, match, max_moves
        self._turn, self._may_defer = Turn(), True
        self._among: Sequence[Move] = ()
        self._menu: Menu | None = None

    @property
    def terminated(self) -> bool:
        """The game ended by its rules."""
        return bool(self.match.result and self.match.result.finished)

    @property
    def truncated(self) -> bool:
        """The game was stopped with no result."""
        if self.match.result:
            return not self.match.result.finished
        return self._max_moves is not None and self.match.moves_made >= self._max_moves

    @property
    def seat(self) -> str | None:
        """Who acts next, until the episode is over."""
        return None if self.terminated or self.truncated else self._turn.seat(self.match)

    def reward(self, seat: str) -> float:
        return float(self.match.result.scores[seat]) if self.match.result else 0.0

    def give_turn(self, seat: str, among: Sequence[Move] = ()) -> None:
        """Have this asked seat make the next move, perhaps `among` some. It cannot defer."""
        self._among = among
        self._turn, self._may_defer = Turn(self.match.waiting.index(seat)), False
        self._menu = None

    def observation(self, seat: str) -> Array:
        texts, chosen = self.setup.actions.texts, self._turn.chosen if seat == self.seat else ()
        return self.setup.layout.observe(self.match, seat, [texts[n] for n in chosen])

    def mask(self, seat: str) -> Mask:
        mask = np.zeros(len(self.setup.actions.texts), np.int8)
        if seat == self.seat:
            mask[self._legal()] = 1
        return mask

    def number(self, action: Any) -> int:
        """The action as an int, if the action space holds it."""
        size = len(self.setup.actions.texts)
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < size:
            raise IllegalMove(
                f"An action is a whole number from 0 to {size - 1}, not {action!r:.80}."
            )
        return number

    def take(self, action: Any) -> Move | None:
        """The move that the action completes, if any, which is for the caller to `play`."""
        number, legal, texts = self.number(action), self._legal(), self.setup.actions.texts
        if number not in legal:
            named = [f"{n} ({texts[n]})" for n in legal[:_NAMED]] + ["..."] * (len(legal) > _NAMED)
            raise IllegalMove(
                f"Action {number} ({texts[number]}) is not legal for {self.seat} now. "
                f"Its mask allows {', '.join(named)}."
            )
        made = self._turn.after(self.match, self._listed(), number)
        if isinstance(made, Move):
            return made
        self._turn, self._menu = made, None
        return None

    def play(self, seat: str, move: str) -> None:
        self.match.play(seat, move)
        self._turn, self._menu = Turn(), None

    def _listed(self) -> Menu:
        if self._menu is None:
            m, turn = self.match, self._turn
            self._menu = self.setup.actions.menu(
                m, self._among or m.moves(turn.seat(m)), turn.chosen
            )
        return self._menu

    def _legal(self) -> list[int]:
        menu = self._listed()
        return self._turn.legal(self.match, menu) if self._may_defer else sorted(menu)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "match": self.match.save(), "_menu": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, match=load_match(state["match"], state["setup"].game))
