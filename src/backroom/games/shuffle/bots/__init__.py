"""The heuristic players, which work from their own view alone.

`normal` values moves as chances of winning. `beliefs` says what each seat probably wants,
`forecast` what a change to the city is then worth, and `card_values` what a card is. `plays`,
`attempt_values` and the `*_choice` modules each value one kind of choice. No card is named.
"""

from backroom.games.shuffle.bots.heuristic import Heuristic

__all__ = ["Heuristic"]
