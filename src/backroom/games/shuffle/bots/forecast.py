"""A seat's chance of winning as the city stands, and what each change to it would add."""

from operator import itemgetter
from typing import NamedTuple

from backroom.games.shuffle.bots import columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.columns import Column, Layout
from backroom.games.shuffle.content.cards import Way
from backroom.games.shuffle.state import ShuffleMatch

SUCCESS = 0.7  # of an attempt that would win the game
LASTS = 0.7  # the chance that a position outlives one more turn
PROGRESS = 0.3  # what being near in every column adds, beyond the coming round
_GRAIN = 1e12  # gains are rounded, so that those that are equal on paper tie


class Round(NamedTuple):
    """The coming round, which the active player's next turn ends, as one seat sees it."""

    order: tuple[str, ...]
    seat: str
    wants: dict[str, Wants]
    wary: float  # how far the seat heeds what its rivals could do in it


class Forecast:
    """It takes over the unchanged columns of an `earlier` one, which must not be used again."""

    def __init__(self, m: ShuffleMatch, coming: Round, earlier: "Forecast | None" = None) -> None:
        _, seat, wants, _ = self._coming = coming
        self._options, self.aim = m.options, wants[seat]
        self._city: list[Column] = []
        for number, stacks in enumerate(m.state.city):
            if earlier and (column := earlier._city[number]).fits(stacks, self.aim):
                column.update(wants)
            else:
                column = Column(number, stacks, wants, seat)
            self._city.append(column)
        self._outcomes: list[_Outcomes | None] = [None] * len(self._city)
        self._gains: dict[Way, float] = {}
        self._ranked: list[tuple[float, Way]] = []

    @property
    def present(self) -> float:
        return _Outcomes(self._city, 0, self._coming).present

    def gain(self, way: Way) -> float:
        """The gain if the active player makes this move, or with no direction removes the title."""
        if (gain := self._gains.get(way)) is None:
            column = self._city[number := way[0]]
            layout = column.after[way]
            if layout.reach[0] or column.stacks.unseen:
                if (outcomes := self._outcomes[number]) is None:
                    outcomes = self._outcomes[number] = _Outcomes(self._city, number, self._coming)
                gain = outcomes.value(layout, changed=True) - outcomes.present
            else:
                gain = self.shuffle_gain()
            gain = self._gains[way] = round(gain * _GRAIN) / _GRAIN
        return gain

    def ranked(self) -> list[tuple[float, Way]]:
        """Every attempt with its gain, the highest first."""
        if not self._ranked:
            self._ranked = [(self.gain(way), way) for each in self._city for way in each.after]
            self._ranked.sort(key=itemgetter(0), reverse=True)
        return self._ranked

    def shuffle_gain(self) -> float:
        stay, (_, seat, wants, _) = not self._options.shuffle_removes_titles, self._coming
        city = [
            Column(number, columns.gathered(each.stacks, titles_stay=stay), wants, seat)
            for number, each in enumerate(self._city)
        ]
        return _Outcomes(city, 0, self._coming).value(city[0].layout, changed=True) - self.present

    def threat(self, seat: str) -> float:
        """The chance that this player is no more than one move from winning."""
        who, what, where = self._city
        (_, _, a, x), (_, _, b, y), (_, _, c, z) = who.odds[seat], what.odds[seat], where.odds[seat]
        return a * b * c + x * b * c + a * y * c + a * b * z


class _Outcomes:
    """The seat's chance of winning as it depends on one column, while the other two stay put."""

    __slots__ = ("_at_once", "_beyond", "_column", "_near", "_turns", "present")

    def __init__(self, city: list[Column], column: int, coming: Round) -> None:
        own, one, other = city[column], city[column - 1], city[column - 2]
        order, seat, _, wary = coming
        # For each turn in which somebody could win: their wants and share of this column, their
        # chances if it shows one of their scenes and if it is one move short, and whose turn it is.
        self._turns: list[tuple[Wants, float, float, float, bool]] = []
        fresh = 1.0
        for player in order:
            wants, share, _, _ = own.odds[player]
            _, _, b, y = one.odds[player]
            _, _, c, z = other.odds[player]
            if b or c:
                weight = fresh if player == seat else fresh * wary
                shown, short = b * c + SUCCESS * (y * c + b * z), SUCCESS * b * c
                self._turns.append((wants, share, weight * shown, weight * short, player == seat))
            fresh *= LASTS
        self._column, self._at_once = own, b * c  # of the last, who is the active player
        self._beyond, self._near = 1 / len(order), PROGRESS * one.near * other.near
        self.present = self.value(own.layout, changed=False)

    def value(self, layout: Layout, *, changed: bool) -> float:
        """After a change the active player may win at once. Then each seat has its turn."""
        top, second, up, down = layout.reach
        won, undecided = 0.0, 1.0
        if changed and self._at_once:
            wants, share, _, _, own = self._turns[-1]
            wins = self._at_once * (share if top is None else wants[top])
            won, undecided = wins * own, 1.0 - wins
        for wants, share, shown, short, own in self._turns:
            now = share if top is None else wants[top]
            wins = now * shown
            if short:  # the rest is as in `Column.update`, without the call
                beneath = share if second is None else wants[second]
                missing = (1.0 - beneath) * (1.0 - wants[up]) * (1.0 - wants[down])
                wins += (1.0 - now) * (1.0 - missing) * short
            if own:
                won += undecided * wins
            undecided *= 1.0 - wins
        near = self._column.nearness(layout) if changed else self._column.near
        return won + undecided * (self._beyond + self._near * near)
