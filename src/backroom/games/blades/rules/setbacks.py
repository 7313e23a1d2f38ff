"""How much work a score holds for this crew, and what failing an obstacle adds to it (B36, B37)."""

from functools import lru_cache
from math import inf

from backroom.engine import SHARED_BUDGET, as_key, as_sentence, grammar, listed, plural
from backroom.games.blades.content.score import CrewScale, Ending, Obstacle
from backroom.games.blades.dice import SIX
from backroom.games.blades.rules import bookkeeping, terms, triggers
from backroom.games.blades.state import GOAL, BladesMatch, Setback, obstacle_of
from backroom.games.blades.state.campaign import score_of

LEAST_SEGMENTS = 2
AS_WRITTEN = CrewScale()
EASED = CrewScale((60, 85, 100, 100, 100, 100), (45, 60, 65, 90, 100, 100), (2, 1, 0, 0, 0, 0))


def crew_scale(m: BladesMatch) -> CrewScale:
    """The score's own. Without one, setbacks would leave a small crew no hope in a race (B39)."""
    score = score_of(m)
    if score.crew_scale is not None:
        return score.crew_scale
    return EASED if m.options.setbacks and score.is_long_race else AS_WRITTEN


def segments_of(m: BladesMatch, obstacle: Obstacle) -> int:
    """The obstacle's own clock for a crew of this size, to the nearest segment."""
    scale = crew_scale(m)
    usual = scale.srd if m.options.srd else scale.quickstart
    percent = (scale.campaign or usual if m.options.campaign else usual)[len(m.state.seats) - 1]
    return max(LEAST_SEGMENTS, (obstacle.segments * percent + 50) // 100)


@SHARED_BUDGET.cache(lambda _, places, *__: 120 * places)
def _known_to_go(places: int, *table: object) -> dict[str, float]:
    return {}


def to_go(m: BladesMatch, names: tuple[str, ...]) -> float:
    """The fewest segments that win from any of these places, if nothing more is failed."""
    score = score_of(m)
    known = _known_to_go(len(score.places), score.digest, m.options, len(m.state.seats))
    for key in map(as_key, names):
        if key not in known:
            place = score.places[key]
            if isinstance(place, Ending):
                known[key] = 0 if place.won else inf
            else:
                known[key] = segments_of(m, place) + to_go(m, place.next)
    return min([known[as_key(name)] for name in names])


def setback(m: BladesMatch, name: str) -> Setback | None:
    """What follows the crew if it is forced from its obstacle to this one."""
    s, ahead = m.state, to_go(m, obstacle_of(m).next)
    unfinished = s.clocks[GOAL].segments - s.clocks[GOAL].ticks
    skipped = int(max(0, ahead - to_go(m, (name,)))) if ahead < inf else 0
    if not m.options.setbacks or not unfinished + skipped:
        return None
    return Setback(unfinished + skipped, skipped > 0 or (unfinished > 0 and behind(m)))


def behind(m: BladesMatch) -> bool:
    return m.state.setback is not None and m.state.setback.behind


def _ticks(m: BladesMatch, taken: Setback) -> dict[str, int]:
    """What a setback marks on each trouble clock. It never marks the last segment."""
    found = {}
    for key in score_of(m).clock_by_key:
        clock = m.state.clocks[key]
        if (ticks := min(1 + taken.behind, clock.segments - clock.ticks - 1)) > 0:
            found[key] = ticks
    return found


def suffer(m: BladesMatch, taken: Setback) -> None:
    """On arriving at the obstacle that it leads to."""
    m.tell("setback", segments=taken.segments, behind=taken.behind, text=effects(m, taken))
    for key, ticks in _ticks(m, taken).items():
        bookkeeping.tick(m, key, ticks)


def lose_time(m: BladesMatch, result: int) -> None:
    """After an action roll. Nothing resists it."""
    if result < SIX and behind(m) and (clocks := score_of(m).clock_by_key):
        m.tell("time_lost")
        for key in clocks:
            bookkeeping.tick(m, key, 1)


def forfeits(m: BladesMatch, *, gave_up: bool) -> bool:
    """Whether the crew has lost the right to a won ending that it is forced to."""
    owes = m.state.setback is not None and not m.state.clocks[GOAL].full
    return m.options.setbacks and (gave_up or owes)


def last_chance(m: BladesMatch) -> bool:
    """Whether failing this obstacle ends the score."""
    return isinstance(score_of(m).places[as_key(obstacle_of(m).otherwise)], Ending)


def effects(m: BladesMatch, taken: Setback) -> str:
    """What lasts at the obstacle that a setback leads to."""
    return _effects(taken, m.options.srd, bool(score_of(m).clocks))


@lru_cache(maxsize=1 << 8)
def _effects(taken: Setback, srd: bool, trouble: bool) -> str:
    more = plural(taken.segments, "more segment")
    harder = "every position is one step worse" if srd else "the opposition is tough"
    found = [f"its clock has {more}", harder]
    if taken.behind and srd:
        found.append("standard or great effect is one level less")
    if taken.behind and trouble:
        found.append("each action roll below a 6 ticks every trouble clock")
    return listed(found)


def cost(m: BladesMatch) -> str:
    """What failing this obstacle would cost now, in whole sentences."""
    rules = (x.rule for x in triggers.in_force(m) if x.rule.on == "failed")
    more = [as_sentence(f"Also, {grammar.rule_text(terms.GRAMMAR, rule)}") for rule in rules]
    return " ".join([_usual_cost(m), *more])


def _usual_cost(m: BladesMatch) -> str:
    if last_chance(m):
        return "It ends the score."
    if (taken := setback(m, obstacle_of(m).otherwise)) is None:
        return "The crew must go another way."
    clocks = m.state.clocks
    ticks = [f"{plural(n, 'tick')} on {clocks[key].name}" for key, n in _ticks(m, taken).items()]
    marks = f"It marks {listed(ticks)}. " if ticks else ""
    return f"{marks}The next obstacle is harder: {effects(m, taken)}."
