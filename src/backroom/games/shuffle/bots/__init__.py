"""The heuristic players, which work from their own view alone.

`normal` counts in chances of winning. `beliefs` says what each seat probably wants, `forecast` what
a change to the city is then worth, and `worth` what a card is. From a seat's `outlook`, `plays`,
`tries`, `hiring`, `policing` and `reacting` weigh one kind of choice each. No card is named.
"""

from backroom.games.shuffle.bots.heuristic import Heuristic

__all__ = ["Heuristic"]
