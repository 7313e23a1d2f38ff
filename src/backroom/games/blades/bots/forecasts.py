"""What an action roll can bring. Stress and clocks play no part, so one forecast serves many games.

A forecast is found by a key, which must hold everything that the rules read to make it.
`tests/games/blades/test_forecasts.py` compares those that were kept with fresh ones.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import fsum

import msgspec
from msgspec.structs import replace

from backroom.engine import CacheBudget, estimate_bytes
from backroom.games.blades.bots import costs
from backroom.games.blades.bots.costs import Pool, Threat
from backroom.games.blades.dice import Position, total
from backroom.games.blades.rules import abilities, blows, group, pools
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.extras import Extras
from backroom.games.blades.state import BladesMatch, Danger, Purpose, attempt_of, call_of

FORECASTS = CacheBudget(16_000_000)
FORECAST_BYTES = 600  # of a forecast, a threat or an attempt, with its key


class Forecast(msgspec.Struct, frozen=True, eq=False, gc=False):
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
    """A short key for all that the pack, the table and this scoundrel bring to a roll, but harm."""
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
        len(sheet.actions),
        *sheet.actions,
        *sheet.actions.values(),
        *sheet.effects,
        *sheet.effects.values(),
    )


class _Known(msgspec.Struct, gc=False):
    forecasts: dict[Hashable, Forecast] = {}
    threats: dict[Hashable, Threat] = {}  # which many forecasts share


@FORECASTS.cache(lambda *_: 2 * FORECAST_BYTES)
def _known(*attempt: Hashable) -> _Known:
    return _Known()


class Forecaster:
    """The forecasts for the attempt in progress, for as long as the match does not change."""

    def __init__(self, m: BladesMatch, leader: object) -> None:
        """`leader` is the key that `scoundrel` gives for the attempt's seat."""
        s, x = m.state, attempt_of(m)
        self._m, self._attempt, self._scoundrels = m, x, {x.seat: leader}  # its call has its harm
        self._known = _known(
            leader, x.action, x.call, x.fixed, x.pressed, s.setup, s.hired, s.memory.dice
        )

    def forecast(self, extras: Extras) -> Forecast:
        if extras.cohorts or extras.adjustments:  # no key holds the crew's Tier, or a GM's words
            return self._worked_out(extras)
        key = (  # any helper gives the same die, as does any bargain
            self._attempt.purpose,
            extras.helper is None,
            extras.bargain is None,
            extras.pushes,
            extras.trade,
            tuple(map(self._scoundrel, extras.group)) if extras.group else (),
            extras.pushing,
            extras.helped,
            extras.using,
            extras.armored,
        )
        if (found := self._known.forecasts.get(key)) is None:
            found = self._known.forecasts[key] = self._worked_out(extras)
            FORECASTS.charge(FORECAST_BYTES)
        return found

    def _scoundrel(self, seat: str) -> object:
        if seat not in self._scoundrels:
            m, action = self._m, self._attempt.action
            harm = m.state.sheets[seat].hindering(m.pack.action_by_key[action].attribute)
            self._scoundrels[seat] = scoundrel(m, seat), harm
        return self._scoundrels[seat]

    def _worked_out(self, extras: Extras) -> Forecast:
        m, seat, purpose = self._m, self._attempt.seat, self._attempt.purpose
        call, position, leading = call_of(m), pools.position(m, extras), None
        if extras.together:
            rollers = group.rollers(m, extras)
            rolls = [costs.chances_of(total(x.pool), total(x.shifts)) for x in rollers]
            chances = _combined(tuple(rolls), bool(group.shared_sixes(m, extras)))
            leading = _leading(m, extras, rolls)
        else:
            pool, shifts = pools.action_pool(m, extras), pools.result_shifts(m, seat, extras)
            chances = costs.chances_of(total(pool), total(shifts))
        srd = m.options.srd
        effect = pools.level(m, extras) if srd else costs.effect_pool(m, seat, call.edge)
        if (danger := call.danger) is None:
            return Forecast(purpose, position, chances, effect)
        threat = self._threat(seat, danger, position)
        if not srd:
            return Forecast(purpose, position, chances, effect, threat)
        failure = self._threat(seat, danger, position, failed=True)
        harmed = extras.group if danger.kind == "harm" else ()
        shared = tuple([self._threat(each, danger, position) for each in harmed])
        return Forecast(purpose, position, chances, effect, threat, failure, shared, leading)

    def _threat(self, seat: str, danger: Danger, position: str, *, failed: bool = False) -> Threat:
        key = self._scoundrel(seat), position, failed
        if (found := self._known.threats.get(key)) is None:
            settled = replace(danger, severity=blows.severity_of(danger, position))
            found = costs.threat_of(self._m, Blow(seat, settled, failed=failed))
            self._known.threats[key] = found
            FORECASTS.charge(FORECAST_BYTES)
        return found


@lru_cache(maxsize=1 << 11)
def _combined(rolls: tuple[tuple[float, ...], ...], shared: bool) -> tuple[float, ...]:
    return tuple(group.combined(rolls, shared=shared))


def _leading(m: BladesMatch, extras: Extras, rolls: Sequence[Sequence[float]]) -> tuple[float, int]:
    """One stress for each scoundrel's 1-3."""
    most = 1 + len(extras.group)
    mean = fsum([each[0] for each in rolls[:most]])
    if limit := group.most_stress(m, extras):
        most = min(most, limit[1])
    return min(mean, most), most
