"""Between rolls: whom to play, who goes next, and at what. Only what is on the table counts."""

from collections.abc import Hashable, Iterable, Sequence

from backroom.engine import CacheBudget, Move, as_key
from backroom.games.blades.bots import forecasts, trials
from backroom.games.blades.bots.costs import stress_cost
from backroom.games.blades.bots.forecasts import FORECAST_BYTES, FORECASTS, Forecast, Forecaster
from backroom.games.blades.bots.rolls import NEVER
from backroom.games.blades.bots.stakes import Stakes, segments_left
from backroom.games.blades.content.sheets import ATTRIBUTES
from backroom.games.blades.rules import (
    approaches,
    casting,
    information,
    penalties,
    planning,
    prepare,
    scenes,
    scores,
)
from backroom.games.blades.state import GOAL, Attempt, BladesMatch, attempt_of
from backroom.games.blades.state.campaign import score_of

FREE = 9.0  # puts a safe question, which costs nothing, before any approach
COIN = 0.1
_POSITIONS = CacheBudget(8_000_000)  # they recur less often than forecasts, so have their own


def casting_worth(m: BladesMatch, key: str) -> float:
    """How much a ready-made scoundrel improves on the crew's best rating in each action."""
    crew, worth = [each.actions for each in m.state.sheets.values()] or [{}], 0
    for action, dots in casting.ready_made(m, key).actions.items():
        best = max([each.get(as_key(action), 0) for each in crew])
        worth += max(0, dots**2 - best**2)
    return worth


def turn_worths(m: BladesMatch, seat: str, moves: Sequence[Move]) -> list[float]:
    own = _prospects(m, seat)
    return [own[move] if move in own else _other_worth(m, seat, move) for move in moves]


def _other_worth(m: BladesMatch, seat: str, move: Move) -> float:
    if move == scores.WAIT:
        return _best(m, [each for each in m.waiting if each != seat]) - 0.01
    if move == scenes.HIRE:
        world = m.clone()
        world.state.hired = True
        return _best(world, m.waiting) - COIN
    return NEVER


def _best(m: BladesMatch, seats: Iterable[str]) -> float:
    return max([max(_prospects(m, seat).values(), default=NEVER) for seat in seats])


@FORECASTS.cache(lambda *_: 400)
def _known_attempts(*setting: Hashable) -> dict[Move, tuple[Attempt, Forecast]]:
    return {}


@_POSITIONS.cache(lambda *_: 2_000)
def _known_worths(*position: Hashable) -> dict[Move, float]:
    return {}


def _prospects(m: BladesMatch, seat: str) -> dict[Move, float]:
    """The worth of each attempt that this seat would consider. Every seat asked needs them all."""
    s, sheet = m.state, m.state.sheets[seat]
    scoundrel = forecasts.scoundrel(m, seat)
    setting = (  # all that an attempt's call and forecast depend on
        scoundrel,
        tuple(map(sheet.hindering, ATTRIBUTES)) if sheet.harm else (),
        s.place,
        s.hired,
        s.setup,
        s.setback and s.setback.behind,
        s.sprung,
        s.memory.dice,
        seat in s.pressed,
        seat == s.opening,
        s.job and planning.first_position(m, seat),
    )
    known = _known_worths(
        setting,
        s.locks,
        s.answers,
        len(s.crew()),
        sheet.stress,
        sheet.stress_boxes,
        len(sheet.traumas),
        sheet.trauma_boxes,
        sheet.harm,
        s.memory.revealed,
        score_of(m).every_rule and trials.position(m),
        *s.clocks.values(),
    )
    if not known:
        known.update(_weighed(m, seat, scoundrel, _known_attempts(*setting)))
    return known


def _weighed(
    m: BladesMatch, seat: str, scoundrel: object, attempts: dict[Move, tuple[Attempt, Forecast]]
) -> dict[Move, float]:
    world, found = m.clone(), {}
    stakes, left = Stakes(world), segments_left(m, GOAL)
    curious = not m.state.clocks[GOAL].ticks and not information.knows_secrets(m)
    push = stress_cost(m, seat, prepare.PUSH_STRESS) if penalties.incapacitated(m, seat) else 0
    aftermath = trials.Aftermath(m, seat) if score_of(m).every_rule else None
    for move in scores.attempt_moves(m):
        if move.verb == "gather" and not curious:
            continue
        if (known := attempts.get(move)) is None:
            known = attempts[move] = _foreseen(m, seat, scoundrel, move)
        world.state.attempt, forecast = known
        found[move] = stakes.worth(forecast, left) + FREE * (forecast.threat is None) - push
        if aftermath:
            found[move] += aftermath.worth(known[0], forecast.chances)
    return found


def _foreseen(m: BladesMatch, seat: str, scoundrel: object, move: Move) -> tuple[Attempt, Forecast]:
    world = approaches.foreseen(m, seat, move.verb, move.args[0])  # type: ignore[arg-type]
    FORECASTS.charge(FORECAST_BYTES)
    return attempt_of(world), Forecaster(world, scoundrel).forecast(prepare.NOTHING)
