"""A seat's chance of winning as the city stands, and what each change to it would add."""

from operator import itemgetter

from msgspec import Struct

from backroom.games.shuffle.bots import columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.columns import Column, Layout
from backroom.games.shuffle.content.grid import Way
from backroom.games.shuffle.state import ShuffleMatch

SUCCESS = 0.7  # of an attempt that would win the game
LASTS = 0.7  # the chance that a position outlives one more turn
PROGRESS = 0.3  # what being near in every column adds, beyond the coming round
ALARM = 0.2  # the next player's threat, from which a seat thinks of giving up a scene to stop them
_GRAIN = 1e12  # gains are rounded, so that those that are equal on paper tie
_GAIN = itemgetter(0)


class Round(Struct, frozen=True, gc=False):
    """The coming round, which the active player's next turn ends, as one seat sees it."""

    order: tuple[str, ...]
    seat: str
    wants: dict[str, Wants]
    wary: float  # how far the seat heeds what its rivals could do in it


class Forecast:
    """It takes over the unchanged columns of an `earlier` one, which must not be used again."""

    _city: list[Column]
    _coming: Round
    aim: Wants

    def __init__(self, m: ShuffleMatch, coming: Round, earlier: "Forecast | None" = None) -> None:
        self._coming, seat, wants = coming, coming.seat, coming.wants
        self._options, self.aim = m.options, wants[seat]
        if earlier and earlier.aim is self.aim:
            before, city, new = earlier._coming.wants, earlier._city, {}
            for player, each in wants.items():
                if each is not before[player]:
                    new[player] = each
            for number, stacks in enumerate(m.state.city):
                if stacks is not city[number].stacks:
                    city[number] = Column(number, stacks, wants, seat)
                elif new:
                    city[number].update(new)
            self._city = city
        else:
            self._city = [Column(n, stacks, wants, seat) for n, stacks in enumerate(m.state.city)]
        self._outcomes: list[_Outcomes | None] = [None, None, None]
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
                gain = outcomes.after(layout) - outcomes.present
            else:
                gain = self.shuffle_gain()
            gain = self._gains[way] = round(gain * _GRAIN) / _GRAIN
        return gain

    def ranked(self) -> list[tuple[float, Way]]:
        """The attempts that deserve a thought, with their gains, the highest first."""
        if not (ranked := self._ranked):
            seat, calm = self._coming.seat, self.threat(self._coming.order[0]) < ALARM
            for number, column in enumerate(self._city):
                if calm and column.odds[seat][2] == 1.0:  # it shows one of the seat's scenes
                    continue
                if not column.stacks.unseen:  # an attempt may end in a Big Shuffle
                    ranked += [(self.gain(way), way) for way in column.after]
                    continue
                outcomes = self._outcomes[number] or _Outcomes(self._city, number, self._coming)
                self._outcomes[number] = outcomes
                for way, layout in column.after.items():  # as in `gain`, without the call
                    if (gain := self._gains.get(way)) is None:
                        gain = round((outcomes.after(layout) - outcomes.present) * _GRAIN) / _GRAIN
                        self._gains[way] = gain
                    ranked.append((gain, way))
            ranked.sort(key=_GAIN, reverse=True)
        return self._ranked

    def shuffle_gain(self) -> float:
        stay = not self._options.shuffle_removes_titles
        seat, wants = self._coming.seat, self._coming.wants
        city = [
            Column(number, columns.gathered(each.stacks, titles_stay=stay), wants, seat)
            for number, each in enumerate(self._city)
        ]
        return _Outcomes(city, 0, self._coming).after(city[0].layout) - self.present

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
        order, seat, wary = coming.order, coming.seat, coming.wary
        # For each turn in which somebody could win: their wants and share of this column, their
        # chances if it shows one of their scenes and if it is one move short, and whose turn it is.
        turns: list[tuple[Wants, float, float, float, bool]] = []
        here, first, second = own.odds, one.odds, other.odds
        fresh, won, undecided = 1.0, 0.0, 1.0
        for player in order:
            _, _, b, y = first[player]
            _, _, c, z = second[player]
            if b or c:
                wants, share, now, later = here[player]
                weight = fresh if (mine := player == seat) else fresh * wary
                shown = weight * (b * c + SUCCESS * (y * c + b * z))
                short = weight * SUCCESS * b * c
                turns.append((wants, share, shown, short, mine))
                wins = undecided * (now * shown + later * short)
                undecided -= wins
                if mine:
                    won = wins
            fresh *= LASTS
        self._turns, self._column = turns, own
        self._at_once = b * c  # of the last, who is the active player
        self._beyond, self._near = 1 / len(order), PROGRESS * one.near * other.near
        self.present = won + undecided * (self._beyond + self._near * own.near)

    def after(self, layout: Layout) -> float:
        """After a change the active player may win at once. Then each seat has its turn."""
        top, second, up, down = layout.reach
        won, undecided = 0.0, 1.0
        if self._at_once:
            wants, share, _, _, own = self._turns[-1]
            wins = self._at_once * (share if top is None else wants[top])
            won, undecided = wins * own, 1.0 - wins
        for wants, share, shown, short, own in self._turns:
            now = share if top is None else wants[top]
            wins = now * shown
            if short:  # as in `Column.update`, without the call
                beneath = share if second is None else wants[second]
                missing = (1.0 - beneath) * (1.0 - wants[up]) * (1.0 - wants[down])
                wins += (1.0 - now) * (1.0 - missing) * short
            if own:
                won += undecided * wins
            undecided *= 1.0 - wins
        return won + undecided * (self._beyond + self._near * self._column.nearness(layout))
