"""What an action roll can bring. Stress and clocks play no part, so one forecast serves many games.

A forecast is found by a key, which must hold everything that the rules read to make it.
`tests/games/blades/test_forecasts.py` compares those that were kept with fresh ones.
"""

from collections.abc import Hashable, Sequence
from math import fsum
from typing import Any

import msgspec
from msgspec.structs import replace

from backroom.engine import CacheBudget, estimate_bytes
from backroom.games.blades.bots import costs
from backroom.games.blades.bots.costs import Pool, Threat
from backroom.games.blades.dice import Position, total
from backroom.games.blades.rules import abilities, blows, group, pools
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.extras import Extras
from backroom.games.blades.state import BladesMatch, Purpose, attempt_of, call_of

FORECASTS = CacheBudget(16_000_000)
FORECAST_BYTES = 1_200  # with its key


class Forecast(msgspec.Struct, frozen=True, gc=False):
    purpose: Purpose
    position: Position
    chances: Sequence[float]  # of each result, from 1-3 to critical
    effect: int | Pool  # the final edition's level, or the quick-start effect roll
    threat: Threat | None = None  # to the leader
    # In the final edition:
    failure: Threat | None = None  # the same, from a roll that does not succeed
    shared: tuple[Threat, ...] = ()  # to the followers
    leading: tuple[float, int] | None = None  # the mean and the most stress for the group's 1-3s


@FORECASTS.cache(lambda _, *key: 400 + estimate_bytes(key))
def _token(*key: Hashable) -> object:
    return object()


def scoundrel(m: BladesMatch, seat: str) -> object:
    """A short key for all that the pack, the table and this scoundrel bring to any roll."""
    s = m.state
    sheet, granted = s.sheets[seat], None
    if abilities.has_any(m, seat):
        heat = s.crew_sheet.heat if s.crew_sheet else 0
        granted = abilities.every_grant(m, seat), abilities.plan(m), heat, sheet.special_armor_used
    return _token(
        m.pack.digest,
        m.options,
        len(s.seats),
        s.progress.at,
        seat,
        granted,
        sheet.background,
        sheet.fine_items,
        sheet.harm and tuple([(each.level, each.hinders) for each in sheet.harm]),
        len(sheet.actions),
        *sheet.actions,
        *sheet.actions.values(),
        *sheet.effects,
        *sheet.effects.values(),
    )


def additions(extras: Extras) -> Hashable:
    """A key for what is added to a roll. Any helper gives the same die, as does any bargain."""
    return (
        extras.helper is None,
        extras.bargain is None,
        extras.pushes,
        extras.trade,
        extras.group,
        extras.pushing,
        extras.helped,
        extras.using,
        extras.armored,
        extras.cohorts,
        extras.adjustments,
    )


@FORECASTS.cache(lambda *_: FORECAST_BYTES)
def _known(*attempt: Any) -> dict[Hashable, Forecast]:
    return {}


class Forecaster:
    """The forecasts for the attempt in progress, for as long as the match does not change."""

    def __init__(self, m: BladesMatch) -> None:
        s, x = m.state, attempt_of(m)
        leader = scoundrel(m, x.seat)
        self._m = m
        self._followers: dict[str, object] = {}
        self._known = _known(
            leader, x.purpose, x.action, x.call, x.fixed, x.pressed, s.setup, s.hired
        )

    def forecast(self, extras: Extras) -> Forecast:
        if extras.cohorts or extras.adjustments:  # no key holds the crew's Tier, or a GM's words
            return worked_out(self._m, extras)
        key = additions(extras)
        if extras.group:
            key = (key, *map(self._follower, extras.group))
        if (found := self._known.get(key)) is None:
            found = self._known[key] = worked_out(self._m, extras)
            FORECASTS.charge(FORECAST_BYTES)
        return found

    def _follower(self, seat: str) -> object:
        if seat not in self._followers:
            self._followers[seat] = scoundrel(self._m, seat)
        return self._followers[seat]


def worked_out(m: BladesMatch, extras: Extras) -> Forecast:
    attempt, call, position = attempt_of(m), call_of(m), pools.position(m, extras)
    rolls = [costs.chances_of(total(x.pool), total(x.shifts)) for x in group.rollers(m, extras)]
    chances = group.combined(rolls, shared=bool(group.shared_sixes(m, extras)))
    srd = m.options.srd
    effect = pools.level(m, extras) if srd else costs.effect_pool(m, attempt.seat, call.edge)
    if (what := call.danger) is None:
        return Forecast(attempt.purpose, position, chances, effect)
    blow = Blow(attempt.seat, replace(what, severity=blows.severity_of(what, position)))
    threat = costs.threat_of(m, blow)
    if not srd:
        return Forecast(attempt.purpose, position, chances, effect, threat)
    harmed = extras.group if what.kind == "harm" else ()
    return Forecast(
        attempt.purpose,
        position,
        chances,
        effect,
        threat,
        costs.threat_of(m, replace(blow, failed=True)),
        tuple([costs.threat_of(m, replace(blow, seat=seat)) for seat in harmed]),
        _leading(m, extras, rolls) if extras.together else None,
    )


def _leading(m: BladesMatch, extras: Extras, rolls: Sequence[Sequence[float]]) -> tuple[float, int]:
    """One stress for each scoundrel's 1-3."""
    most = 1 + len(extras.group)
    mean = fsum([each[0] for each in rolls[:most]])
    if limit := group.most_stress(m, extras):
        most = min(most, limit[1])
    return min(mean, most), most
