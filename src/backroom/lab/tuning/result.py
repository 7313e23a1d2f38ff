"""What a tuning found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from backroom.engine.packs.changes import short_pack, with_changes
from backroom.lab.failures import Failures
from backroom.lab.playout import Plan
from backroom.lab.statistics import wilson
from backroom.lab.tally import Crash
from backroom.lab.tuning.ranges import Varied
from backroom.lab.tuning.targets import PLAYERS, Rate, Target

Outcome = Literal["reached", "already", "out_of_reach", "unconfirmed", "interrupted"]


class Progress(NamedTuple):
    """A run often ends well before `most` games."""

    stage: str
    played: int
    most: int


@dataclass(frozen=True)
class Trial:
    """The games of one candidate. `values` has every varied path, whether changed or not."""

    values: Mapping[str, Any]
    games: int
    rates: Sequence[Rate]
    unfinished: int = 0
    crashes: Sequence[Crash] = ()

    @property
    def worst(self) -> Rate | None:
        """The rate that is furthest from its target."""
        return max(self.rates, key=lambda each: each.miss, default=None)

    @property
    def rate(self) -> float | None:
        """The players' win rate over all sizes of table. Rivals have none."""
        wins, games = self._team
        return wins / games if games else None

    @property
    def _team(self) -> tuple[int, int]:
        team = [each for each in self.rates if each.kind == PLAYERS]
        return sum(x.wins for x in team), sum(x.games for x in team)

    def as_json(self) -> dict[str, Any]:
        wins, games = self._team
        figures = (wins / games, *wilson(wins, games)) if games else (None, None, None)
        return {
            "values": dict(self.values),
            "games": self.games,
            "unfinished": self.unfinished,
            **dict(zip(("rate", "low", "high"), figures, strict=True)),
            "rates": [each.as_json() for each in self.rates],
        }


@dataclass(frozen=True)
class Tuning:
    """Unless the target was met, `changes` are the nearest that were found."""

    outcome: Outcome
    target: Target
    tolerance: float
    seed: int
    games: int  # in all
    changes: Mapping[str, Any]
    before: Trial | None  # the pack as it was, on the search's seeds
    after: Trial | None  # the answer, on fresh seeds
    first_fresh: int  # the number of the first of those games
    tried: Sequence[Trial]  # on the search's seeds
    skipped: Sequence[str]  # why some candidates could not be used
    varied: Sequence[Varied] = field(repr=False)
    plans: Sequence[Plan] = field(repr=False, compare=False)  # of the original pack
    failures: Failures = field(default_factory=Failures, repr=False)  # of a user's own bots

    @property
    def met(self) -> bool:
        return self.outcome in ("reached", "already")

    @property
    def pack(self) -> Any:
        """The loaded pack with the changes made."""
        return with_changes(self.plans[0].rules, self.plans[0].pack, self.changes)

    def pack_text(self, extends: str) -> str:
        """The short pack. `extends` is the original's name, or its path from the new file."""
        from backroom.lab.tuning.findings import comment

        plan = self.plans[0]
        return short_pack(plan.rules, plan.pack, self.changes, extends, comment(self))

    def findings(self) -> list[str]:
        """In plain words. The first is the verdict."""
        from backroom.lab.tuning.findings import findings

        return findings(self)

    def html(self) -> str:
        """The report as one page that needs no other file."""
        from backroom.lab.tuning.html_report import tuning_page

        return tuning_page(self)

    def as_json(self) -> dict[str, Any]:
        """What `backroom tune --json` prints."""
        changed = [each for each in self.varied if each.path in self.changes]
        return {
            "outcome": self.outcome,
            "target": self.target,
            "tolerance": self.tolerance,
            "seed": self.seed,
            "games": self.games,
            "changes": [
                {"path": x.path, "from": x.original, "to": self.changes[x.path]} for x in changed
            ],
            "before": self.before and self.before.as_json(),
            "after": self.after and self.after.as_json() | {"first": self.first_fresh},
            "tried": [each.as_json() for each in self.tried],
            "skipped": list(self.skipped),
            "failed_by": self.failures.by_bot(),
            "failures": [each._asdict() for each in self.failures.first],
            "findings": self.findings(),
        }
