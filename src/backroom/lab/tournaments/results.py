"""What a tournament found."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import msgspec

from backroom.engine.words import listed, percent, plural
from backroom.lab.failures import Failure
from backroom.lab.playout import Plan
from backroom.lab.statistics import holm
from backroom.lab.tournaments.rotation import sides
from backroom.lab.tournaments.scores import Scores


class SideRate(NamedTuple):
    wins: int
    games: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Ranked:
    """`rate` is the share of its sides with which the bot won. Equal rates share a `rank`."""

    rank: int
    bot: str
    rate: float
    low: float
    high: float
    failed: int  # games that it forfeited
    sides: dict[str, SideRate]


@dataclass(frozen=True)
class Lead:
    """One bot's rate less that of a bot below it, with a 95% interval from the paired seeds."""

    bot: str
    over: str
    by: float
    low: float
    high: float
    real: bool  # significant, after correcting for every pair


@dataclass(frozen=True)
class Tournament:
    seed: int
    seeds: int  # each is played once for each bot
    games: int
    ranking: list[Ranked]  # the best first
    leads: list[Lead]  # for every pair
    capped: int
    crashed: int
    failed: int  # games in which a user's own bot failed
    failures: list[Failure]  # each bot's first few
    interrupted: bool
    scores: Scores = field(repr=False, compare=False)
    plans: Sequence[Plan] = field(repr=False, compare=False)

    @classmethod
    def of(cls, scores: Scores, plans: Sequence[Plan], *, interrupted: bool) -> "Tournament":
        ranking = _ranking(scores, plans[-1])
        return cls(
            plans[0].seed,
            scores.seeds,
            scores.games,
            ranking,
            _leads(scores, [each.bot for each in ranking]),
            capped=scores.fates["capped"],
            crashed=scores.fates["crashed"],
            failed=scores.fates["failed"],
            failures=scores.failures.first,
            interrupted=interrupted,
            scores=scores,
            plans=plans,
        )

    @property
    def unfinished(self) -> int:
        return self.capped + self.crashed + self.failed

    @property
    def method(self) -> str:
        """What a rate means in this game."""
        if len(teams := sides(self.plans[-1])) == 1:
            return "On every seed, each bot plays the whole team once. Its rate is the team’s."
        if len(teams) == len(self.plans[-1].levels) == self.plans[-1].players:
            return "On every seed, each bot has each seat once. Its rate is the share that won."
        names = listed(_side_title(self.plans[-1], own) for own in teams)
        return f"On every seed, each bot plays each side once: {names}. Its rate is their mean."

    def findings(self) -> list[str]:
        """In plain words. The first is the verdict."""
        if not self.seeds:
            return ["No game was played."]
        return [*self._verdicts(), *self._problems()]

    def html(self) -> str:
        """The report as one page that needs no other file."""
        from backroom.lab.tournaments.page import tournament_page

        return tournament_page(self)

    def as_json(self) -> dict[str, Any]:
        """What `backroom tournament --json` prints."""
        plan = self.plans[0]
        return {
            "game": plan.rules.name,
            "pack": getattr(plan.pack, "name", plan.rules.title),
            "options": msgspec.json.decode(msgspec.json.encode(plan.options)),
            "players": [each.players for each in self.plans],
            "seed": self.seed,
            "seeds": self.seeds,
            "games": self.games,
            "unfinished": self.unfinished,
            "ranking": [
                asdict(x) | {"sides": {name: own._asdict() for name, own in x.sides.items()}}
                for x in self.ranking
            ],
            "leads": [asdict(each) for each in self.leads],
            "capped": self.capped,
            "crashed": self.crashed,
            "crashes": [each._asdict() for each in self.scores.crashes],
            "failed": self.failed,
            "failed_by": self.scores.failures.by_bot(),
            "failures": [each._asdict() for each in self.failures],
            "interrupted": self.interrupted,
            "findings": self.findings(),
        }

    def _verdicts(self) -> Iterator[str]:
        if not self.ranking[0].rate:
            yield "No bot won a game, so this cannot rank them. Try an easier pack or more games."
            return
        for one, other in pairwise(self.ranking):
            below = [each for each in self.leads if each.bot == one.bot]
            yield _verdict(below[0], one, other)
            # Or a row of neighbours that could be equal would hide a real gap between its ends.
            if not below[0].real and (real := next((x for x in below if x.real), None)):
                yield _verdict(real, one, next(x for x in self.ranking if x.bot == real.over))

    def _problems(self) -> Iterator[str]:
        yield from self.scores.failures.sentences()
        if self.failed:
            rest = ", and `random` plays its seats" * (len(sides(self.plans[-1])) > 1)
            yield f"A bot that fails forfeits that game{rest}."
        if self.capped:
            yield f"{plural(self.capped, 'game')} reached the cap on length, and nobody won."
        if self.crashed:
            yield f"{plural(self.crashed, 'game')} crashed, and nobody won."
        if self.interrupted:
            yield f"The run was stopped early, after {plural(self.seeds, 'seed')}."


def _verdict(lead: Lead, one: Ranked, other: Ranked) -> str:
    rates = f"{percent(one.rate)} against {percent(other.rate)}"
    gap = f"{100 * lead.by:+.1f} points ({100 * lead.low:+.1f} to {100 * lead.high:+.1f})"
    if lead.real:
        return f"{one.bot} is better than {other.bot}: {rates}, or {gap}."
    doubt = " In so few games, chance could give one pair such a gap." * (lead.low > 0)
    return f"{one.bot} and {other.bot} could be equal: {rates}, or {gap}.{doubt}"


def _side_title(plan: Plan, seats: Sequence[str]) -> str:
    """A House or a GM comes first at the table. Everyone else may be one team."""
    players = list(plan.levels)[-plan.players :]
    return "The players" if list(seats) == players else plan.rules.seat_title(seats[0])


def _ranking(scores: Scores, largest: Plan) -> list[Ranked]:
    titles = {largest.rules.team(own[0]): _side_title(largest, own) for own in sides(largest)}
    failed = {bot: sum(kinds.values()) for bot, kinds in scores.failures.by_bot().items()}
    keys = {x: (-round(sums.mean, 12), failed.get(x, 0)) for x, sums in scores.rates.items()}
    return [
        Ranked(
            1 + sum(key < keys[name] for key in keys.values()),
            name,
            scores.rates[name].mean,
            *scores.rates[name].rate_interval(),
            failed=failed.get(name, 0),
            sides={
                title: SideRate(round(own.total), own.count, own.mean, *own.rate_interval())
                for team, title in titles.items()
                if (own := scores.by_side[name].get(team))
            },
        )
        for name in sorted(keys, key=lambda name: (keys[name], name))
    ]


def _leads(scores: Scores, best_first: Sequence[str]) -> list[Lead]:
    pairs = list(combinations(best_first, 2))
    sums = [scores.differences[min(pair), max(pair)] for pair in pairs]
    leads = []
    for (one, other), own, real in zip(pairs, sums, holm([x.p_value() for x in sums]), strict=True):
        by, (low, high) = own.mean, own.difference_interval()
        figures = (by, low, high) if one < other else (0.0 - by, 0.0 - high, 0.0 - low)
        leads.append(Lead(one, other, *figures, real))
    return leads
