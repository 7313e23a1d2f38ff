"""A seat's chance of winning as the city stands, and what each change to it would add."""

from functools import cached_property
from math import prod

from backroom.games.shuffle.cards import MIDTOWN, Direction
from backroom.games.shuffle.players import beliefs, columns
from backroom.games.shuffle.players.beliefs import Wants
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Game, Stacks, in_order

SUCCESS = 0.7  # of an attempt that would win the game
LASTS = 0.7  # the chance that a position outlives one more turn
PROGRESS = 0.3  # what being near in every column adds, beyond the coming round
ONE_AGENDA = 0.2  # in the hard game, the part of a rival's matches that lie on one agenda

Column = tuple[list[tuple[float, float]], float]  # everyone's `chances`, and the seat's `nearness`


def aim(m: Game, seat: str) -> Wants:
    """The scenes to work towards. In the hard game, those of the nearest agenda."""
    held = agendas.held(m, seat)
    if not m.options.single_agenda:
        return beliefs.certain(m, held)
    return max(
        (beliefs.certain(m, (key,)) for key in held),
        key=lambda wants: prod(columns.nearness(stacks, wants) for stacks in m.state.city),
    )


class Outlook:
    """For one decision. It works out only what it is asked for."""

    def __init__(self, m: Game, seat: str, reader: beliefs.Reader) -> None:
        self.m, self.seat, self._reader = m, seat, reader
        self._gains: dict[tuple[int, int, Direction | None], float] = {}

    @cached_property
    def wants(self) -> Wants:
        return aim(self.m, self.seat)

    @cached_property
    def matched(self) -> list[bool]:
        return [bool(self.wants[stacks.active or ""]) for stacks in self.m.state.city]

    def gain(self, column: int, level: int, direction: Direction | None) -> float:
        """If the active player makes this move, or with no direction removes the title."""
        key = column, level, direction
        if key not in self._gains:
            stacks = columns.moved(self.m.state.city[column], level, direction)
            if stacks.levels[MIDTOWN] or stacks.unseen:
                city = self._city.copy()
                city[column] = self._column(stacks)
                self._gains[key] = self._value(city, changed=True) - self._present
            else:
                self._gains[key] = self.shuffle_gain
        return self._gains[key]

    @cached_property
    def shuffle_gain(self) -> float:
        city = [self._column(columns.gathered(stacks)) for stacks in self.m.state.city]
        return self._value(city, changed=True) - self._present

    def threat(self, rival: str) -> float:
        """The chance that the rival is no more than one move from winning."""
        at = self._order.index(rival)
        (a, x), (b, y), (c, z) = [chances[at] for chances, _ in self._city]
        return a * b * c + x * b * c + a * y * c + a * b * z

    @cached_property
    def _order(self) -> tuple[str, ...]:
        """The coming round: the active player's next turn is its last."""
        order = in_order(self.m)
        return order[1:] + order[:1]

    @cached_property
    def _all_wants(self) -> list[Wants]:
        wants = self._reader.wants(self.m, self.seat)
        return [self.wants if seat == self.seat else wants[seat] for seat in self._order]

    def _column(self, stacks: Stacks) -> Column:
        chances = [columns.chances(stacks, wants) for wants in self._all_wants]
        return chances, columns.nearness(stacks, self.wants)

    @cached_property
    def _city(self) -> list[Column]:
        return [self._column(stacks) for stacks in self.m.state.city]

    @cached_property
    def _present(self) -> float:
        return self._value(self._city, changed=False)

    def _value(self, city: list[Column], *, changed: bool) -> float:
        """After a change the active player may win at once. Then each seat has its turn."""
        (who, near_who), (what, near_what), (where, near_where) = city
        rivals = ONE_AGENDA if self.m.options.single_agenda else 1.0
        won, undecided, fresh = 0.0, 1.0, 1.0
        if changed:
            at_once = who[-1][0] * what[-1][0] * where[-1][0]
            if self._order[-1] == self.seat:
                won, undecided = at_once, 1 - at_once
            else:
                undecided -= at_once * rivals
        for seat, (a, x), (b, y), (c, z) in zip(self._order, who, what, where, strict=True):
            wins = fresh * (a * b * c + SUCCESS * (x * b * c + a * y * c + a * b * z))
            if seat == self.seat:
                won += undecided * wins
            else:
                wins *= rivals
            undecided *= 1 - wins
            fresh *= LASTS
        return won + undecided * (1 / len(who) + PROGRESS * near_who * near_what * near_where)
