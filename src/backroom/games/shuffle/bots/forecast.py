"""A seat's chance of winning as the city stands, and what each change to it would add."""

from backroom.games.shuffle.bots import columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.content.cards import MIDTOWN, Direction
from backroom.games.shuffle.state import ShuffleMatch, Stacks

SUCCESS = 0.7  # of an attempt that would win the game
LASTS = 0.7  # the chance that a position outlives one more turn
PROGRESS = 0.3  # what being near in every column adds, beyond the coming round

Column = tuple[list[tuple[float, float]], float]  # everyone's `chances`, and the seat's `nearness`


class Forecast:
    """`wants` is in the order of the coming round, which the active player's next turn ends.

    `own` is the seat's place in it, and `wary` how far it heeds what rivals could do in it.
    """

    def __init__(self, m: ShuffleMatch, wants: list[Wants], own: int, wary: float) -> None:
        self.inputs = m.state.city, wants, own, wary
        self._stacks, self._wants, self._own, self._wary = self.inputs
        self._titles_stay = not m.options.shuffle_removes_titles
        self._city = [self._column(stacks) for stacks in self._stacks]
        self.present = self._value(self._city, changed=False)
        self._gains: dict[tuple[int, int, Direction | None], float] = {}

    def gain(self, column: int, level: int, direction: Direction | None) -> float:
        """The gain if the active player makes this move, or with no direction removes the title."""
        key = column, level, direction
        if key not in self._gains:
            stacks = columns.moved(self._stacks[column], level, direction)
            if stacks.levels[MIDTOWN] or stacks.unseen:
                city = self._city.copy()
                city[column] = self._column(stacks)
                self._gains[key] = self._value(city, changed=True) - self.present
            else:
                self._gains[key] = self.shuffle_gain()
        return self._gains[key]

    def shuffle_gain(self) -> float:
        city = [
            self._column(columns.gathered(x, titles_stay=self._titles_stay)) for x in self._stacks
        ]
        return self._value(city, changed=True) - self.present

    def threat(self, place: int) -> float:
        """The chance that this player is no more than one move from winning."""
        (a, x), (b, y), (c, z) = [chances[place] for chances, _ in self._city]
        return a * b * c + x * b * c + a * y * c + a * b * z

    def _column(self, stacks: Stacks) -> Column:
        chances = [columns.chances(stacks, wants) for wants in self._wants]
        return chances, columns.nearness(stacks, self._wants[self._own])

    def _value(self, city: list[Column], *, changed: bool) -> float:
        """After a change the active player may win at once. Then each seat has its turn."""
        (who, near_who), (what, near_what), (where, near_where) = city
        players, won, undecided, fresh = len(who), 0.0, 1.0, 1.0
        if changed:
            at_once = who[-1][0] * what[-1][0] * where[-1][0]
            if self._own == players - 1:
                won, undecided = at_once, 1 - at_once
            else:
                undecided -= at_once
        for place in range(players):
            (a, x), (b, y), (c, z) = who[place], what[place], where[place]
            wins = fresh * (a * b * c + SUCCESS * (x * b * c + a * y * c + a * b * z))
            if place == self._own:
                won += undecided * wins
            else:
                wins *= self._wary
            undecided *= 1 - wins
            fresh *= LASTS
        return won + undecided * (1 / players + PROGRESS * near_who * near_what * near_where)
