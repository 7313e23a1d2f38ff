"""A seat's chance of winning as the city stands, and what each change to it would add."""

from backroom.games.shuffle.bots import columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.columns import Chances, Column
from backroom.games.shuffle.content.cards import MIDTOWN, Way
from backroom.games.shuffle.state import ShuffleMatch, Stacks

SUCCESS = 0.7  # of an attempt that would win the game
LASTS = 0.7  # the chance that a position outlives one more turn
PROGRESS = 0.3  # what being near in every column adds, beyond the coming round

Standing = tuple[Chances, float]  # of a column: everyone's `chances`, and the seat's `nearness`


class Forecast:
    """`order` is that of the coming round, which the active player's next turn ends.

    `wary` is how far the seat heeds what its rivals could do in it.
    """

    def __init__(
        self,
        m: ShuffleMatch,
        order: tuple[str, ...],
        wants: dict[str, Wants],
        seat: str,
        wary: float,
    ) -> None:
        self._stacks, self._options, self._order, self._wary = m.state.city, m.options, order, wary
        self._wants, self._own = [*map(wants.__getitem__, order)], order.index(seat)
        self._columns, self._city = self._weigh(self._stacks)
        self._gains: dict[Way, float] = {}
        self.aim, self.present = wants[seat], self._value(self._city, changed=False)

    def gain(self, way: Way) -> float:
        """The gain if the active player makes this move, or with no direction removes the title."""
        if (gain := self._gains.get(way)) is None:
            column, level, direction = way
            stacks, unseen = self._stacks[column], self._columns[column]
            levels = columns.moved(stacks.levels, level, direction)
            if levels[MIDTOWN] or stacks.unseen:
                city = self._city.copy()
                city[column] = unseen.chances(levels, False), unseen.nearness(levels, False)
                gain = self._value(city, changed=True) - self.present
            else:
                gain = self.shuffle_gain()
            self._gains[way] = gain
        return gain

    def shuffle_gain(self) -> float:
        stay = not self._options.shuffle_removes_titles
        _, city = self._weigh(tuple([columns.gathered(x, titles_stay=stay) for x in self._stacks]))
        return self._value(city, changed=True) - self.present

    def threat(self, seat: str) -> float:
        """The chance that this player is no more than one move from winning."""
        (who, _), (what, _), (where, _) = self._city
        place = self._order.index(seat)
        (a, x), (b, y), (c, z) = who[place], what[place], where[place]
        return a * b * c + x * b * c + a * y * c + a * b * z

    def _weigh(self, city: tuple[Stacks, ...]) -> tuple[list[Column], list[Standing]]:
        found, standings = [], []
        for stacks in city:
            levels, title = stacks.levels, stacks.title
            found.append(column := Column(stacks.unseen, self._wants, self._own))
            standings.append((column.chances(levels, title), column.nearness(levels, title)))
        return found, standings

    def _value(self, city: list[Standing], *, changed: bool) -> float:
        """After a change the active player may win at once. Then each seat has its turn."""
        (who, near_who), (what, near_what), (where, near_where) = city
        players, own, won, undecided, fresh = len(who), self._own, 0.0, 1.0, 1.0
        if changed:
            at_once = who[-1][0] * what[-1][0] * where[-1][0]
            undecided -= at_once
            if own == players - 1:
                won = at_once
        for place in range(players):
            a, x = who[place]
            b, y = what[place]
            c, z = where[place]
            if a or b:  # with two columns to go, nobody wins in one turn
                wins = fresh * (a * b * c + SUCCESS * (x * b * c + a * y * c + a * b * z))
                if place == own:
                    won += undecided * wins
                else:
                    wins *= self._wary
                undecided *= 1.0 - wins
            fresh *= LASTS
        return won + undecided * (1 / players + PROGRESS * near_who * near_what * near_where)
