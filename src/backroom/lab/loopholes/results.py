"""What a search for loopholes found."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from math import fsum
from typing import Any, NamedTuple

from backroom.lab.playout import Plan


class Progress(NamedTuple):
    done: int  # of `total`. It never falls
    total: int
    stage: str  # in words for the user


@dataclass(frozen=True)
class Finding:
    """A strategy, as measured on seeds that the search never saw. Intervals are at 95%."""

    strategy: str  # in the players' words
    parts: tuple[str, ...]  # its restrictions, one sentence each
    players: int
    games: int
    rate: float
    low: float
    high: float
    baseline: float  # the rate of honest play on the same seeds
    gain_low: float
    gain_high: float
    save: bytes | None = field(default=None, repr=False, compare=False)  # a game that it won
    replay: str | None = None  # the file that holds `save`, if one was written

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "save"}


@dataclass(frozen=True)
class IdleChoice:
    """A choice that was made the other way in `games` games, which all ended as before."""

    choice: str
    players: int
    games: int


@dataclass(frozen=True)
class TableSearch:
    """The search at one size of table."""

    players: int
    baseline: float
    low: float
    high: float
    honest_games: int  # on which `baseline` rests
    threshold: float  # the least gain in win rate that counts as a loophole
    games: int  # played in all
    singles: int  # strategies tried that have one restriction
    combinations: int  # and that have several
    kinds: tuple[str, ...]  # of move, card and character that were restricted
    never_taken: tuple[str, ...]  # kinds that honest bots were often offered, and never took
    unfinished: int  # games stopped by the cap on moves, which count as lost
    errors: tuple[str, ...]  # the first few of those that games raised
    failed: int = 0  # games in which a user's own bot failed, which are left out of every rate
    first_failure: str = ""


@dataclass(frozen=True)
class LoopholeReport:
    seed: int
    loopholes: list[Finding]  # the largest gain first
    small_gains: list[Finding]  # more than chance, but under the threshold
    unconfirmed: list[Finding]  # finalists whose gain could be chance
    never_matter: list[IdleChoice]
    tables: list[TableSearch]
    interrupted: bool  # by Ctrl+C
    plans: Sequence[Plan] = field(repr=False, compare=False)

    @property
    def baseline(self) -> float | None:
        """The win rate of honest play, averaged over the sizes of table, if any was played."""
        rates = [table.baseline for table in self.tables]
        return fsum(rates) / len(rates) if rates else None

    def as_json(self) -> dict[str, Any]:
        """What `backroom loopholes --json` prints."""
        return {
            "baseline": self.baseline,
            "loopholes": [each.as_json() for each in self.loopholes],
            "small_gains": [each.as_json() for each in self.small_gains],
            "unconfirmed": [each.as_json() for each in self.unconfirmed],
            "never_matter": [asdict(each) for each in self.never_matter],
            "tables": [asdict(each) for each in self.tables],
            "findings": self.findings(),
            "seed": self.seed,
            "interrupted": self.interrupted,
        }

    def findings(self) -> list[str]:
        """What the search shows, in plain words."""
        from backroom.lab.loopholes.wording import findings

        return findings(self)

    def html(self) -> str:
        """The report as one page that needs no other file."""
        from backroom.lab.loopholes.page import report_page

        return report_page(self)
