"""Plays one seed once for each bot, so that every bot has every side exactly once.

A side is a team: each rival in a competitive game, the House and the Crew, or the one team of a
co-operative game. One bot plays all the seats of a side.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from backroom.bots import Bot
from backroom.bots.own.errors import BotFailed
from backroom.engine import AnyMatch
from backroom.lab import playout
from backroom.lab.failures import Failure
from backroom.lab.playout import Plan, Row, SeatBot
from backroom.lab.workers import plan_for

Lineup = dict[str, str]  # an entrant's name for each seat


class Played(NamedTuple):
    lineup: Lineup
    row: Row  # if a bot failed, with its failure and no winners
    winners: frozenset[str]  # the seats that are credited with a win


def sides(plan: Plan) -> list[list[str]]:
    teams: dict[str, list[str]] = {}
    for seat in plan.levels:
        teams.setdefault(plan.rules.team(seat), []).append(seat)
    return list(teams.values())


def lineups(plan: Plan, names: Sequence[str], number: int) -> list[Lineup]:
    """The bots' order is drawn for each seed, so that none keeps the same neighbours."""
    order = sorted(names)
    Random(f"order/{plan.seed}/{number}").shuffle(order)
    return [
        {seat: order[(n + turn) % len(order)] for n, own in enumerate(sides(plan)) for seat in own}
        for turn in range(len(order))
    ]


@dataclass(frozen=True)
class Rotation:
    """`tables` are the plans that the seeds take in turn, without the pack that they share."""

    tables: Sequence[Plan]
    entrants: Mapping[str, str]  # by name: a level, or a name in the plans' `own`

    def play(self, shared: Plan, number: int) -> list[Played]:
        return [_play(plan, lineup, number) for plan, lineup in self._games(shared, number)]

    def died(self, shared: Plan, number: int, cause: str) -> list[Played]:
        games = self._games(shared, number)
        return [Played(x, playout.crashed(plan, number, cause), frozenset()) for plan, x in games]

    def _games(self, shared: Plan, number: int) -> list[tuple[Plan, Lineup]]:
        table, games = plan_for(self.tables, number), []
        for lineup in lineups(table, list(self.entrants), number):
            levels = {seat: self.entrants[lineup[seat]] for seat in table.levels}
            labels = None if shared.labels is None else {"bots": lineup}
            games.append((replace(table, pack=shared.pack, levels=levels, labels=labels), lineup))
        return games


def _play(plan: Plan, lineup: Lineup, number: int) -> Played:
    if len(set(lineup.values())) == 1 or not plan.own:
        row = playout.row_of(plan, number)
        return Played(lineup, row, frozenset(row.winners))
    forfeits = _Forfeits(plan, lineup, number)
    row = playout.row_of(replace(plan, chooser=forfeits.chooser), number)
    winners = frozenset(seat for seat in row.winners if lineup[seat] not in forfeits.rows)
    if rows := list(forfeits.rows.values()):
        row = rows[0]._replace(failures=tuple(x for each in rows for x in each.failures))
    return Played(lineup, row, winners)


class _Forfeits:
    """A bot that fails cannot win the game. `random` plays out its seats, so its rivals can."""

    def __init__(self, plan: Plan, lineup: Lineup, number: int) -> None:
        self._plan, self._lineup, self._number = plan, lineup, number
        self._stand_in = Bot("random", Random(f"stand-in/{plan.seed}/{number}").getrandbits(64))
        self.rows: dict[str, Row] = {}  # by entrant

    def chooser(self, _: str, bot: SeatBot) -> "_Seat":
        return _Seat(self, bot)

    def choose(self, bot: SeatBot, match: AnyMatch, seat: str) -> str:
        if (name := self._lineup[seat]) not in self.rows:
            try:
                return bot.choose(match, seat)
            except BotFailed as error:
                failure = Failure.of(error, self._number, self._plan.seed)
                self.rows[name] = playout.failed(self._plan, failure, match.clone())
        return self._stand_in.choose(match, seat)


class _Seat(NamedTuple):
    forfeits: _Forfeits
    bot: SeatBot

    def choose(self, match: AnyMatch, seat: str) -> str:
        return self.forfeits.choose(self.bot, match, seat)
