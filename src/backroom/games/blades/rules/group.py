"""Everyone's dice in an action roll, and the one result that they make."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar

from backroom.games.blades import odds
from backroom.games.blades.dice import CRITICAL, RESULTS, SIX
from backroom.games.blades.rules import pools, uses
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.extras import Extras
from backroom.games.blades.state import BladesMatch, attempt_of

N = TypeVar("N", Fraction, float)


class Roller(NamedTuple):
    """A scoundrel, or a `cohort` whose dice `seat` throws. `shifts` move their own result."""

    seat: str
    pool: tuple[tuple[str, int], ...]
    shifts: tuple[tuple[str, int], ...] = ()
    cohort: str | None = None


def rollers(m: BladesMatch, extras: Extras) -> list[Roller]:
    """The leader first, and cohorts last."""
    leader = attempt_of(m).seat
    found: list[Roller] = []
    for seat in (leader, *extras.group):
        pool = pools.follower_pool(m, seat, extras) if found else pools.action_pool(m, extras)
        found.append(Roller(seat, (*pool,), (*pools.result_shifts(m, seat, extras),)))
    for led in extras.cohorts:
        name = standing.crew_of(m).cohorts[led.place].name
        found.append(Roller(leader, (*pools.cohort_pool(m, led, extras),), cohort=name))
    return found


def shared_sixes(m: BladesMatch, extras: Extras) -> str | None:
    """The ability by which sixes from two rolls make a critical, if anyone in the group has one."""
    for seat in (attempt_of(m).seat, *extras.group) if extras.together else ():
        for each in uses.on_own_roll(m, seat, extras):
            if each.grant.gives == "shared-sixes":
                return each.source
    return None


def most_stress(m: BladesMatch, extras: Extras) -> tuple[str, int] | None:
    """The ability that limits the leader's stress for the group's failures, and its limit."""
    if not extras.together:
        return None
    own = uses.on_own_roll(m, attempt_of(m).seat, extras)
    limits = [(x.source, x.grant.amount) for x in own if x.grant.gives == "lead-stress"]
    return min(limits, key=lambda each: each[1], default=None)


def best(results: Sequence[int], *, shared: bool) -> int:
    return CRITICAL if shared and results.count(SIX) > 1 else max(results)


@cache
def _pairs(shared: bool) -> list[tuple[int, int, int]]:
    """Any two results, and the one that they make."""
    return [(x, y, best((x, y), shared=shared)) for x in RESULTS for y in RESULTS]


def combined(rolls: Sequence[Sequence[N]], *, shared: bool) -> list[N]:
    """The chance of each result for the group, from that of each result for each roll."""
    so_far = list(rolls[0])
    for roll in rolls[1:]:
        before, so_far = so_far, [so_far[0] * 0] * len(RESULTS)
        for old, new, result in _pairs(shared):
            so_far[result] += before[old] * roll[new]
    return so_far


def chances(m: BladesMatch, extras: Extras) -> list[Fraction]:
    """The exact chance of each result, from 1-3 to critical."""
    rolls = [odds.levels(pools.total(x.pool), pools.total(x.shifts)) for x in rollers(m, extras)]
    return combined(rolls, shared=bool(shared_sixes(m, extras)))
