"""An authored obstacle's approaches and questions, and the call that the score makes on each."""

from collections.abc import Iterable

from backroom.engine import as_key
from backroom.games.blades.content import score
from backroom.games.blades.content.score import Approach
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.dice import EFFECT_LEVELS, clamp, worse
from backroom.games.blades.rules import (
    attempts,
    blows,
    information,
    planning,
    pools,
    scores,
    setbacks,
)
from backroom.games.blades.state import (
    GOAL,
    Attempt,
    BladesMatch,
    Call,
    Danger,
    Edge,
    Purpose,
    obstacle_of,
)
from backroom.games.blades.state.campaign import score_of


def known_approaches(m: BladesMatch) -> list[tuple[int, Approach]]:
    return [(n, x) for n, x in enumerate(obstacle_of(m).approaches, 1) if _is_known(m, x)]


def _is_known(m: BladesMatch, approach: Approach) -> bool:
    if not approach.secret or information.knows_secrets(m):
        return True
    return as_key(approach.name) in m.state.memory.revealed


def open_approaches(m: BladesMatch) -> tuple[int, ...]:
    s, score = m.state, score_of(m)
    known = score.approach_numbers[s.place or ""][bool(s.answers) and information.knows_secrets(m)]
    if s.memory.revealed:
        known = tuple([n for n, _ in known_approaches(m)])
    if not s.locks:
        return known
    approaches, lost = obstacle_of(m).approaches, [x.action for x in s.locks if x.obstacle == GOAL]
    if None in lost:
        return ()
    return tuple([n for n in known if as_key(approaches[n - 1].action) not in lost])


def scale_matters(m: BladesMatch) -> bool:
    """To an approach that the crew knows of."""
    for each in obstacle_of(m).approaches:  # noqa: SIM110 - `any` is slower
        if each.size is not None and _is_known(m, each):
            return True
    return False


def _approach(m: BladesMatch, purpose: Purpose, number: int) -> Approach:
    obstacle = obstacle_of(m)
    return (obstacle.questions if purpose == "gather" else obstacle.approaches)[number - 1]


def attempt_at(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> Attempt:
    approach = _approach(m, purpose, number)
    return Attempt(seat, purpose, as_key(approach.action), approach.name, number)


def _among(name: str, names: Iterable[str]) -> bool:
    return as_key(name) in map(as_key, names)


def _danger(m: BladesMatch, sheet: Sheet, danger: score.Danger, edge: Edge) -> Danger:
    item = danger.item is not None and _among(danger.item, sheet.fine_items)
    resist = Edge(
        as_key(danger.resist), edge.background, item, danger.potent, edge.size, edge.size_hinders
    )
    clock = danger.clock and as_key(danger.clock)
    attribute = m.pack.effect_by_key[resist.effect].attribute
    avoidable = blows.usually_avoided(m, danger.kind)
    return Danger(danger.name, danger.kind, resist, attribute, 0, clock, avoidable)


def call_for(m: BladesMatch, attempt: Attempt) -> Call:
    """The score's data as a GM's call, in either edition (S10)."""
    approach, sheet = _approach(m, attempt.purpose, attempt.number), m.state.sheets[attempt.seat]
    action = m.pack.action_by_key[attempt.action]
    edge = Edge(
        as_key(approach.effect or action.effect),
        approach.background is not None and _among(approach.background, [sheet.background or ""]),
        approach.item is not None and _among(approach.item, sheet.fine_items),
        approach.potent,
        approach.size,
        approach.size_hinders,
    )
    danger = approach.worse if attempt.fixed == "desperate" and approach.worse else approach.danger
    position, level, hard = (
        approach.position,
        EFFECT_LEVELS.index(approach.level),
        scores.on_guard(m),
    )
    if m.options.srd:
        first = planning.first_position(m, attempt.seat) if m.state.job else None
        position = first or worse(position, hard)
        level += edge.item - edge.potent + clamp(pools.scale(m, edge), -1, 1)
        level = clamp(min(level, 3) - setbacks.behind(m), 1, 3)
    return Call(
        position,
        _danger(m, sheet, danger, edge) if danger else None,
        edge,
        level,
        approach.tough or hard,
        sheet.hindering(action.attribute),
        None if attempt.purpose == "gather" else GOAL,
    )


def foreseen(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> BladesMatch:
    """A copy of the match in which this attempt is about to be rolled, for odds and for bots."""
    world = m.clone()
    attempt = attempt_at(m, seat, purpose, number)
    attempts.take_up(world, attempt)
    attempt.call = call_for(world, attempt)
    return world
