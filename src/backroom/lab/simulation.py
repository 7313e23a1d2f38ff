"""Many games between bots, and how often each seat won."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Any

from backroom.bots.own.specs import AnyBot
from backroom.engine import find_game, load_pack
from backroom.engine.game import AnyGame
from backroom.engine.packs.changes import Changes, with_changes
from backroom.engine.packs.differences import pack_differences
from backroom.engine.packs.loader import PackSource
from backroom.lab import plans
from backroom.lab.changes import Change, pack_changes
from backroom.lab.failures import Failure
from backroom.lab.playout import Plan
from backroom.lab.running import Run, run_and_tally
from backroom.lab.statistics import wilson
from backroom.lab.tally import Crash, Tally


@dataclass(frozen=True)
class SeatReport:
    """`rate` is wins over all of the seat's games in which no bot failed, with its 95% interval."""

    bot: str
    wins: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Report:
    seed: int
    games: int
    seats: dict[str, SeatReport]
    capped: int  # games stopped by the cap on moves
    crashed: int
    crashes: list[Crash]  # the first few
    interrupted: bool  # by Ctrl+C, so that there are fewer games than were asked for
    tally: Tally = field(repr=False)
    plans: Sequence[Plan] = field(repr=False, compare=False)
    changes: Sequence[Change] = ()  # that were made to the pack

    @classmethod
    def of(
        cls,
        tally: Tally,
        plans: Sequence[Plan],
        *,
        interrupted: bool,
        changes: Sequence[Change] = (),
    ) -> "Report":
        seats = {}
        for seat, level in plans[-1].levels.items():
            wins = sum(tally.wins[seat, plan.players] for plan in plans)
            if games := sum(tally.seated[seat, plan.players] for plan in plans):
                seats[seat] = SeatReport(level, wins, wins / games, *wilson(wins, games))
            elif tally.failed:
                seats[seat] = SeatReport(level, 0, 0.0, 0.0, 1.0)
        counts = tally.capped, tally.crashed, tally.crashes
        return cls(plans[0].seed, tally.games, seats, *counts, interrupted, tally, plans, changes)

    @property
    def unfinished(self) -> int:
        return self.capped + self.crashed + self.failed

    @property
    def failed(self) -> int:
        """The games that a user's own bot stopped."""
        return self.tally.failed

    @property
    def failures(self) -> list[Failure]:
        """Each bot's first few."""
        return self.tally.failures.first

    def as_json(self) -> dict[str, Any]:
        """What `backroom simulate --json` prints."""
        from backroom.lab.report_figures import figures

        seats = {seat: asdict(each) for seat, each in self.seats.items()}
        return {"games": self.games, "unfinished": self.unfinished, "seats": seats} | figures(self)

    def findings(self) -> list[str]:
        """What the games show, in plain words."""
        from backroom.lab.findings import findings

        return findings(self)

    def html(self) -> str:
        """The report as one page that needs no other file."""
        from backroom.lab.html_report import report_page

        return report_page(self)


def simulate(
    game: str | AnyGame,
    *,
    games: int,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    bots: AnyBot = "normal",
    bot: Mapping[str, AnyBot] | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    changes: Changes | None = None,
    iterations: int | None = None,
    first: int = 1,
    workers: int = 1,
    cluster: str | None = None,
    csv: str | PathLike[str] | None = None,
    jsonl: str | PathLike[str] | None = None,
    saves: str | PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Play `games` games with the bot `bots` in every seat that `bot` gives no other.

    A bot is a level, or your own: an object, a factory, `module:factory` or an `OwnBot`.

    The same seed gives the same report, wherever the games are played. Several numbers of
    `players` take turns. `csv` gets a row for each game, `jsonl` a save of each that finishes, and
    the folder `saves` those that do not. `progress` is called with the number played so far.
    Ctrl+C gives the report so far. `changes` gives values of the pack anew, as `{PATH: value}`.
    """
    rules = find_game(game) if isinstance(game, str) else game
    original, seed = load_pack(rules, pack), plans.seed_or_random(seed)
    changed = with_changes(rules, original, changes)
    tables = plans.plans(game, players, seed, bots, bot, options, changed, iterations)
    run = Run(games, first, workers, cluster, csv, jsonl, saves, progress)
    [tally], interrupted = run_and_tally([tables], [None], run)
    made = pack_changes(pack_differences(rules, original, changed))
    return Report.of(tally, tables, interrupted=interrupted, changes=made)
