"""What a pack is tuned for, and the rates in a tally that say how near it is."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from typing import Any, Literal, NamedTuple

from backroom.engine import SetupError
from backroom.engine.words import plural
from backroom.lab.playout import Plan
from backroom.lab.statistics import holm, p_value, wilson
from backroom.lab.tally import CARD, SEAT, Tally

Target = float | Literal["even"]
EVEN: Literal["even"] = "even"
PLAYERS = "players"  # the kind of a rate of the whole team


@dataclass(frozen=True)
class Rate:
    """How often the players, a seat or a character won at one size of table."""

    kind: str
    who: str
    players: int
    wins: int
    games: int
    target: float

    @property
    def name(self) -> str:
        size = plural(self.players, "player")
        return size if self.kind == PLAYERS else f"{self.who}, {size}"

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    @property
    def miss(self) -> float:
        return round(abs(self.rate - self.target), 9)

    def as_json(self) -> dict[str, Any]:
        low, high = self.interval
        counts = {"players": self.players, "wins": self.wins, "games": self.games}
        figures = {"rate": self.rate, "low": low, "high": high, "target": self.target}
        return {"name": self.name, "kind": self.kind, **counts, **figures}


class Evidence(NamedTuple):
    """What one candidate's games showed. A rate has the same key for every candidate."""

    games: int  # at each size of table
    rates: Mapping[Hashable, Rate]


def read_target(given: object) -> Target:
    if isinstance(given, str) and given.strip().lower() == EVEN:
        return EVEN
    if (share := _share(given)) is None:
        raise SetupError(
            f"The target is a win rate, such as 0.55 or 55%, or `even`, not {str(given)[:80]!r}."
        )
    return share


def read_tolerance(given: object) -> float:
    share = _share(given)
    if share is None or not 0.02 <= share <= 0.25:
        raise SetupError(f"The tolerance is from 2% to 25%, not {str(given)[:80]!r}.")
    return share


def _share(given: object) -> float | None:
    """0.55, 55% and 55 say the same, as does 0,55."""
    text = str(given).strip().replace(",", ".")
    with suppress(ValueError):
        number = float(text.removesuffix("%"))
        share = number / 100 if text.endswith("%") or number >= 2 else number
        return round(share, 9) if 0 <= share <= 1 else None
    return None


def is_competitive(plan: Plan) -> bool:
    return len(set(map(plan.rules.team, list(plan.levels)[-plan.players :]))) > 1


def check_target(target: Target, plans: Sequence[Plan]) -> None:
    if target != EVEN and any(map(is_competitive, plans)):
        raise SetupError(
            f"In {plans[0].rules.title} the players are rivals, so they have no win rate to tune. "
            "Use the target `even`, to give every seat and character the same chance."
        )


def rates(target: Target, plans: Sequence[Plan], tally: Tally, original: Tally) -> list[Rate]:
    """A team's characters are all even when it always loses, so `even` also holds its win rate."""
    found = []
    for plan in plans:
        if not is_competitive(plan) and (games := _team(plan, tally)[1]):
            held_wins, held_games = _team(plan, original)
            aim = held_wins / max(1, held_games) if target == EVEN else target
            found.append(Rate(PLAYERS, "", plan.players, _team(plan, tally)[0], games, aim))
        if target == EVEN:
            found += _sides(plan, tally)
    return found


def _team(plan: Plan, tally: Tally) -> tuple[int, int]:
    """Wins, and games. One that did not finish was not won."""
    key = list(plan.levels)[-plan.players], plan.players
    return tally.wins[key], tally.seated[key]


def _sides(plan: Plan, tally: Tally) -> Iterator[Rate]:
    sides, rivals = tally.sides[plan.players], is_competitive(plan)
    for group, games in sorted(tally.members.items()):
        counted = group.kind != CARD if rivals else group.kind == "character"
        if counted and group.players == plan.players and games < sides:
            who = plan.rules.seat_title(group.name) if group.kind == SEAT else group.name
            usual = tally.winning_sides[plan.players] / sides
            yield Rate(group.kind, who, plan.players, tally.winning_members[group], games, usual)


def off_target(measured: Sequence[Rate], target: Target, tolerance: float) -> list[Rate]:
    """Those beyond the tolerance, the worst first.

    Among dozens of seats and characters, luck puts a few beyond it. So for `even`, a rate must
    also differ from its target significantly, by Holm's method.
    """
    real = [True] * len(measured)
    if target == EVEN:
        real = holm([p_value(x.miss, sqrt(x.target * (1 - x.target) / x.games)) for x in measured])
    off = [x for x, sure in zip(measured, real, strict=True) if sure and x.miss > tolerance]
    return sorted(off, key=lambda each: -each.miss)
