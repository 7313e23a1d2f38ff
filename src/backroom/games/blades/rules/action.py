"""The action roll: what each result brings in each position, and the choices that follow."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Chance, Move, Outcome, Roll, Step, move
from backroom.games.blades import words
from backroom.games.blades.dice import (
    CRITICAL,
    FOUR_FIVE,
    ONE_TO_THREE,
    SIX,
    Part,
    Position,
    result_of,
    shifted,
    to_roll,
    worse,
)
from backroom.games.blades.rules import (
    attempts,
    blows,
    bookkeeping,
    danger,
    effect,
    group,
    pools,
    scenes,
    setbacks,
    terms,
    uses,
)
from backroom.games.blades.rules.characters import experience
from backroom.games.blades.rules.pools import Extras
from backroom.games.blades.state import BladesMatch, attempt_of, name_of

MOST_RISKS = 2  # bigger risks from desperate, in a bounded match (B10)

Steps = list[Step[Any]]


def roll(m: BladesMatch, extras: Extras) -> None:
    _throw(m, extras)
    if m.state.memory.dice:
        terms.remember(m, dice=())


def _throw(m: BladesMatch, extras: Extras) -> None:
    attempt = attempt_of(m)
    attempt.position, attempt.group = pools.position(m, extras), extras.group
    attempt.level, attempt.result, attempt.marked = pools.level(m, extras), None, False
    attempt.exposed = uses.exposed(m, extras)
    if not extras.together:
        pool = pools.action_pool(m, extras)
        shifts = pools.result_shifts(m, attempt.seat, extras) if m.options.srd else ()
        m.push(ActionRoll(((attempt.seat, tuple(pool)),), shifts=(tuple(shifts),)))
        return
    rollers, limit = group.rollers(m, extras), group.most_stress(m, extras)
    m.push(
        ActionRoll(
            tuple([(each.seat, each.pool) for each in rollers]),
            shifts=tuple([each.shifts for each in rollers]),
            cohorts=tuple([each.cohort for each in rollers if each.cohort]),
            shared=group.shared_sixes(m, extras),
            most_stress=limit[1] if limit else None,
        )
    )


class ActionRoll(Chance[BladesMatch], frozen=True, tag="action_roll"):
    """One roll for each in `rollers`, which is more than one in a group action."""

    rollers: tuple[tuple[str, tuple[Part, ...]], ...]
    results: tuple[int, ...] = ()
    shifts: tuple[tuple[Part, ...], ...] = ()  # of each roller's result
    cohorts: tuple[str, ...] = ()  # the names of the last rollers
    shared: str | None = None  # the ability by which two sixes make a critical
    most_stress: int | None = None  # for the leader

    def question(self, m: BladesMatch) -> Roll:
        seat, pool = self.rollers[len(self.results)]
        return Roll(to_roll(pools.total(pool)), seat)

    def _cohort(self) -> str | None:
        """The one whose dice are next, if they are a cohort's."""
        left = len(self.rollers) - len(self.results)
        return self.cohorts[-left] if left <= len(self.cohorts) else None

    def purpose(self, m: BladesMatch) -> str:
        return f"for {self._cohort() or 'the action'}"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        attempt, at = attempt_of(m), len(self.results)
        cohort = self._cohort() if self.cohorts else None
        (seat, pool), shifts = self.rollers[at], self.shifts[at] if self.shifts else ()
        result = result_of(outcome, pools.total(pool))
        m.tell(
            "action_roll",
            seat=seat,
            who=cohort or name_of(m, seat),
            pool=pool,
            faces=outcome,
            result=result,
            position=attempt.position,
            **{"shifts": shifts} if shifts else {},
        )
        if m.options.srd and not cohort:
            experience.rolled(m, seat, attempt.action, attempt.position)
        results = (*self.results, shifted(result, pools.total(shifts)) if shifts else result)
        if len(results) < len(self.rollers):
            m.push(replace(self, results=results))
        else:
            self._settle(m, results)

    def _settle(self, m: BladesMatch, results: tuple[int, ...]) -> None:
        best = max(results)
        if self.shared and (together := group.best(results, shared=True)) > best:
            m.tell("shared_sixes", name=self.shared)
            best = together
        follow(m, best)
        setbacks.lose_time(m, best)
        if len(results) > 1:  # a cohort's failure costs its leader nothing (AB11)
            failed = results[: len(results) - len(self.cohorts)].count(ONE_TO_THREE)
            stress = failed if self.most_stress is None else min(failed, self.most_stress)
            bookkeeping.mark_stress(m, attempt_of(m).seat, stress, "lead")


def follow(m: BladesMatch, result: int) -> None:
    """Set in motion what this result brings."""
    attempt = attempt_of(m)
    attempt.result = result
    m.tell("outcome", srd=m.options.srd, position=attempt.position, result=result)
    table = _final_edition if m.options.srd else _quick_start
    m.push(*table(m, attempt.position, result))


def _hit(m: BladesMatch, *, succeeded: bool, greater: bool = False) -> Steps:
    return [*map(danger.Strike, blows.from_attempt(m, succeeded=succeeded, greater=greater))]


def _quick_start(m: BladesMatch, position: Position, result: int) -> Steps:
    """The sheet's twelve results. Its desperate 4/5 does fail (B9)."""
    if position == "desperate":
        if result == CRITICAL:
            return [effect.Succeed()]
        if result == SIX:
            return [effect.Succeed(), *_hit(m, succeeded=True)]
        if result == FOUR_FIVE:
            return [*_hit(m, succeeded=False), Choose(("abandon approach", "retry"))]
        return [*_hit(m, succeeded=False, greater=True), Choose(("abandon goal", "retry"))]
    if position == "risky":
        if result == CRITICAL:
            return [effect.Succeed((("Critical", 1),))]
        if result == SIX:
            return [Choose(("succeed", "overreach"))]
        if result == FOUR_FIVE:
            return [effect.Succeed(), *_hit(m, succeeded=True)]
        return [*_hit(m, succeeded=False), Choose(("abandon approach", "retry"))]
    if result == CRITICAL:
        return [effect.Succeed((("Critical", 1),)), Choose(("follow-up", "pass"))]
    if result == SIX:
        return [effect.Succeed()]
    if result == FOUR_FIVE:
        return [Choose(("settle", "retry"))]
    return [Choose(("abandon approach", "retry"))]


def _final_edition(m: BladesMatch, position: Position, result: int) -> Steps:
    """A consequence comes before the effect, since it may be to reduce that."""
    if result == CRITICAL:
        return [effect.Succeed((("Critical", 1),))]
    if result == SIX:
        return [effect.Succeed()]
    if position == "controlled":
        if result == FOUR_FIVE:
            return [Choose(("press-on", "abandon approach"))]
        return [Choose(("abandon approach", "retry"))]
    if result == FOUR_FIVE:
        return [*_hit(m, succeeded=True), effect.Succeed()]
    return _hit(m, succeeded=False)


_CHOICES = {
    "succeed": "Take the clean success",
    "overreach": "Overreach: +1 effect level, and the danger strikes",
    "settle": "Settle for success at −1 effect level",
    "press-on": "Go ahead, and accept a minor consequence",
    "abandon": "Abandon this {0}",
    "retry": "Take a bigger risk: a {worse} roll",
    "follow-up": "Follow up from a controlled position",
}


@lru_cache(maxsize=32)
def _as_moves(ways: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple([move(*way.split()) for way in ways])


class Choose(Ask[BladesMatch], frozen=True, tag="choose"):
    """The choice that a result leaves to whoever rolled."""

    ways: tuple[str, ...]

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (attempt_of(m).seat,) if self._open(m) else ()

    def moves(self, m: BladesMatch, seat: str) -> tuple[Move, ...]:
        return _as_moves(self._open(m))

    def _open(self, m: BladesMatch) -> tuple[str, ...]:
        """Whoever is out of the scene keeps a success, but starts and abandons nothing (B26)."""
        attempt = attempt_of(m)
        if not m.state.able(attempt.seat) or attempts.overtaken(m):
            return tuple(x for x in self.ways if x in ("succeed", "settle", "press-on"))
        if m.options.bounded and attempt.risks >= MOST_RISKS:
            return tuple(way for way in self.ways if way != "retry")
        return self.ways

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        attempt = attempt_of(m)
        if move.verb not in ("succeed", "pass"):
            m.tell("choice", who=name_of(m, seat), way=str(move), position=worse(attempt.position))
        match move.verb:
            case "succeed":
                m.push(effect.Succeed())
            case "overreach":  # chosen before the effect roll (B12)
                m.push(effect.Succeed((("Overreach", 1),)), *_hit(m, succeeded=True))
            case "settle":
                m.push(effect.Succeed((("Reduced effect", -1),)))
            case "press-on":
                m.push(*_hit(m, succeeded=True), effect.Succeed())
            case "abandon":
                attempts.abandon(m, goal=move.args == ("goal",))
            case "follow-up":
                m.state.opening = seat
            case "retry":  # a success in hand is given up (B13)
                attempt.risks += attempt.position == "desperate"
                attempt.fixed = worse(attempt.position)
                attempts.call(m)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        attempt, you = attempt_of(m), name_of(m, seat)
        result = words.A_RESULT[attempt.result or 0]
        return f"That is {result} from a {attempt.position} position. What does {you} do?"

    waiting_prompt = words.waiting_to("choose")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == scenes.PASS:
            return scenes.LABELS[move]
        return _CHOICES[move.verb].format(*move.args, worse=worse(attempt_of(m).position))

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text.partition(" ")[0] not in _CHOICES:
            return None
        if text not in self.ways:
            result, position = attempt_of(m).result or 0, attempt_of(m).position
            rolled = f"{words.A_RESULT[result]} from a {position} position"
            brings = words.outcomes(position, srd=m.options.srd)[result]
            return f"That is no choice on {rolled}. {brings}"
        if not m.state.able(seat):
            return "Whoever is out of the scene keeps a success, and can do no more."
        if attempts.overtaken(m):
            return (
                "The crew is being sent elsewhere, which leaves no time for that."
                if m.state.memory.bound
                else "A trouble clock has filled, and leaves no time for that."
            )
        return f"A bounded match allows {MOST_RISKS} bigger risks from a desperate position."
