"""The heuristic players, which work from their own view alone.

`normal` counts in chances of winning. `beliefs` says what each seat probably wants, `outlook` what
a change to the city is then worth, and `worth` what a card is. `plays`, `tries`, `hiring`,
`policing` and `reacting` weigh one kind of choice each. Nothing is keyed to a card's name.
"""

from backroom.games.shuffle.players.heuristic import Heuristic

__all__ = ["Heuristic"]
