"""After a game: how one seat's chance of winning changed, and the turning points."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from math import hypot, log, sqrt
from statistics import fmean, stdev
from textwrap import shorten
from typing import Any

import msgspec

from backroom.bots.rollouts import Rollouts
from backroom.bots.win_chance import WIDEST_MARGIN, narrowed, win_chance
from backroom.engine import AnyMatch, Event, IllegalMove, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.hooks.scout import AnyScout
from backroom.engine.saves.history import History, history, seat_at
from backroom.engine.saves.log_parts import LazyEvents

MOST_MOMENTS, MOST_TURNING_POINTS = 60, 4
ROLLOUTS = 360  # shared among the moments, so that a long game takes no longer
_FEWEST_ROLLOUTS, _MOST_ROLLOUTS = 4, 16  # for one moment
NARROWING_MOVES = 40_000  # about so many are played in whole games, to narrow the margins
FEWEST_NARROWED = 6  # moments, however long the game is
_USUAL_GAMES, _MOST_GAMES = 15, 30  # for one moment. 25 are enough at any chance
_LEAST_CHANGE = 0.1
_LONGEST_SPAN = 4  # in moments that are shown: a slower slide is no turning point
_HEADLINE = 80  # characters
_NOT_PLAY = ("note", "narration")  # kinds of event that change nobody's chance

Estimate = tuple[float, float] | tuple[None, None]  # a chance, and its margin
Job = tuple[int, Callable[..., Estimate], AnyMatch, tuple[Any, ...]]  # for a position: a call


class Moment(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    position: int
    events: int  # in the log by then
    text: str  # what happened since the moment before
    chance: float | None
    margin: float | None


class TurningPoint(msgspec.Struct, frozen=True):
    """From position `start` to `position`, the chance moved by more than its margins explain.

    Both figures have margins that are fit to show, and `text` is what caused the change.
    """

    start: int
    position: int
    before: float
    after: float
    text: str


class Review(msgspec.Struct, frozen=True):
    seat: str  # whose chance it follows
    aim: str  # what that is a chance of
    last: int  # positions run from 0 to this
    moments: list[Moment]
    turning_points: list[TurningPoint]


def review(match: AnyMatch, seat: str | None = None) -> Review:
    """A finished match, from what the seat knew at each moment. It is the same every time.

    A spectator's follows the winner, or else the first player, from what everyone knew.
    """
    if seat is not None and seat not in match.seats:
        raise SetupError(did_you_mean("seat", seat, match.seats))
    if not match.result:
        raise IllegalMove("A game can be reviewed once it is over.")
    past = history(match)
    past.check_whole()
    return review_history(past, seat)


def review_history(past: History, seat: str | None) -> Review:
    """The review of however much of a match there is."""
    plan = ReviewPlan(past, seat)
    for number, work, state, arguments in plan.jobs():
        plan.estimates[number] = work(state, *arguments)
    return plan.review()


class ReviewPlan:
    """A review in the making. Its estimates are slow, so the caller may run them elsewhere."""

    def __init__(self, past: History, seat: str | None) -> None:
        end = past.positions[-1]
        seat = seat_at(end, seat)
        winners = end.result.winners if end.result else []
        subject = seat or next(x for x in (*winners, "p1", *end.seats) if x in end.seats)
        sampled = _sample_positions(past, subject)
        self._seat, self._subject, self._last = seat, subject, past.last
        self._scout, self._sampled = end.game.scout, sampled
        self._aim = self._scout.aim_in(end)
        self._summaries = _Summaries(LazyEvents(end, seat), self._scout, subject)
        self._ending = end.result and end.result.summary
        settled = {number: _settled(past, number, subject) for number in sampled}
        self._settled = [number for number, chance in settled.items() if chance is not None]
        self.estimates: dict[int, Estimate] = {n: (settled[n] or 0.0, 0.0) for n in self._settled}

    def jobs(self) -> Iterator[Job]:
        """Put each job's result in `estimates` before taking the next.

        Every moment gets a quick estimate. Then whole games narrow as many as the budget allows.
        """
        whose, sampled = (self._seat, self._subject), self._sampled
        rollouts = max(_FEWEST_ROLLOUTS, min(_MOST_ROLLOUTS, ROLLOUTS // len(sampled)))
        for number, state in sampled.items():
            if number not in self.estimates:
                yield number, estimate, state, (*whose, rollouts)
        budget = NARROWING_MOVES
        for done, number in enumerate(self._to_narrow()):
            if budget <= 0 and done >= FEWEST_NARROWED:
                break
            yield number, narrow, sampled[number], (*whose, *self.estimates[number])
            end = sampled[next((n for n in self._settled if n > number), self._last)]
            budget -= _USUAL_GAMES * (end.moves_made - sampled[number].moves_made)

    def _to_narrow(self) -> Iterator[int]:
        """The start. Then the middle of each gap in the chart, wide and steep ones first."""
        numbers = [n for n in self._sampled if self.estimates[n][0] is not None]
        rough = {at for at, n in enumerate(numbers) if (self.estimates[n][1] or 0) > WIDEST_MARGIN}

        def priority(gap: tuple[int, int]) -> float:
            before, after = (self.estimates[numbers[at]][0] or 0 for at in gap)
            return sqrt(gap[1] - gap[0]) * (_LEAST_CHANGE + abs(after - before))

        while rough:
            if ends := rough & {0, len(numbers) - 1}:
                at = min(ends)
            else:
                shown = [at for at in range(len(numbers)) if at not in rough]
                at = sum(max((x for x in pairwise(shown) if x[1] - x[0] > 1), key=priority)) // 2
            rough.remove(at)
            yield numbers[at]

    def review(self) -> Review:
        moments: list[Moment] = []
        for number, state in self._sampled.items():
            events, (chance, margin) = state.log.mark.events, self.estimates[number]
            if not moments:
                text = "The start."
            elif self._ending and number == self._last:
                text = self._ending
            else:
                before = moments[-1]
                rising = (chance or 0) >= (before.chance or 0)
                text = self._summaries.of(before.events, events, rising=rising)
            moments.append(Moment(number, events, text, chance, margin))
        turns = _turning_points(moments, self._summaries)
        return Review(self._subject, self._aim, self._last, moments, turns)


def _sample_positions(past: History, subject: str) -> dict[int, AnyMatch]:
    """Evenly spaced lulls, with the first, the last and any that decided a mission."""
    lulls = past.lulls if len(past.lulls) > 2 else {}
    numbers, gaps = sorted({*(lulls or range(past.last)), past.last}), MOST_MOMENTS - 1
    kept = {numbers[round(n * (len(numbers) - 1) / gaps)] for n in range(MOST_MOMENTS)}
    settled = [_settled(past, n, subject) is not None for n in numbers]
    kept |= {n for at, n in enumerate(numbers) if at and settled[at] != settled[at - 1]}
    return {
        n: lulls[n] if n in lulls and n != past.last else past.positions[n] for n in sorted(kept)
    }


def _settled(past: History, number: int, subject: str) -> float | None:
    """0 or 1, if what was at stake had been decided by then."""
    state = past.lulls.get(number) or past.positions[number]
    if not state.game.scout.contested(state):
        return None
    if state.result:
        return float(subject in state.result.winners) if state.result.finished else None
    lull = number > 0 and number in past.lulls
    return state.game.scout.verdict(state, subject) if lull else None


def estimate(state: AnyMatch, seat: str | None, subject: str, rollouts: int) -> Estimate:
    """Every moment gets the same seeds, so that sampling noise moves the curve less."""
    if state.result or subject not in state.seats or not state.game.scout.contested(state):
        return None, None
    if seat is not None or not state.game.hides:
        return win_chance(state, subject, 0, rollouts)
    guesses = [win_chance(state.imagine(None, n), subject, n, 1) for n in range(rollouts)]
    chances = [chance for chance, _ in guesses]
    margin = hypot(2 * stdev(chances) / sqrt(rollouts), fmean(margin for _, margin in guesses))
    return round(fmean(chances), 4), round(margin, 4)


def narrow(
    state: AnyMatch, seat: str | None, subject: str, chance: float, margin: float
) -> Estimate:
    rollouts = Rollouts(state, subject)

    def outcome(seed: int) -> float:
        world = rollouts.imagine(state.imagine(seat, seed), seed)
        return rollouts.play(world, None, seed, whole=True).chance

    return narrowed(chance, margin, map(outcome, range(_MOST_GAMES)))


class _Summaries:
    """Captions a stretch of the log with the events that best explain a change in the chance."""

    def __init__(self, events: Sequence[Event], scout: AnyScout, subject: str) -> None:
        self._events, self._scout, self._opposed = events, scout, scout.opposes(subject)
        self._usual = Counter(event["kind"] for event in events)

    def of(self, since: int, until: int, *, rising: bool) -> str:
        """The causes, or else anything that mattered, or else the last thing that happened."""
        return (
            self.causes(since, until, rising=rising)
            or self.causes(since, until, rising=not rising)
            or (_headline(self._events[until - 1]["text"]) if until > since else "")
        )

    def causes(self, since: int, until: int, *, rising: bool, most: int = 2) -> str:
        """The events of the highest impact: the latest of each kind, and unusual kinds first."""
        stretch, counts, latest = range(since, until), Counter[str](), dict[str, Event]()
        highest = 1
        for event in map(self._events.__getitem__, stretch):  # which may be most of a long log
            counts[kind := event["kind"]] += 1
            if kind not in _NOT_PLAY:
                impact = self._scout.impact(kind, event["data"], rising=rising != self._opposed)
                if impact > highest:
                    highest, latest = impact, {}
                if impact == highest:
                    latest[kind] = event

        def surprise(event: Event) -> float:
            count = counts[event["kind"]]
            expected = self._usual[event["kind"]] * len(stretch) / len(self._events)
            return sqrt(count) * log(count / expected)

        chosen = sorted(nlargest(most, latest.values(), key=surprise), key=lambda x: x["n"])
        return " ".join(_headline(event["text"]) for event in chosen)


def _headline(text: str) -> str:
    """Of a long passage, such as a new scene, only the first sentence, or two if that is short."""
    if len(text) > _HEADLINE:
        text = re.split(r"(?<=.{25}[.!?])\s", text, maxsplit=1)[0]
    return shorten(text, 2 * _HEADLINE, placeholder="…")


def _turning_points(moments: list[Moment], summaries: _Summaries) -> list[TurningPoint]:
    """The sharpest changes that have a cause and do not overlap, in the order of play."""
    found = []
    moments = [each for each in moments if (each.margin or 0) <= WIDEST_MARGIN]
    for first, start in enumerate(moments):
        for last, end in enumerate(moments[first + 1 : first + 1 + _LONGEST_SPAN], first + 1):
            # After a certainty, as between two missions, the next chance is of something else.
            if start.chance is None or end.chance is None or _is_certain(moments[last - 1]):
                break
            change, margins = abs(end.chance - start.chance), (start.margin or 0, end.margin or 0)
            if change <= max(_LEAST_CHANGE, hypot(*margins)):
                continue
            rising = end.chance > start.chance
            text = summaries.causes(start.events, end.events, rising=rising, most=3)
            if end is moments[-1] or (_is_certain(end) and not text):
                text = end.text  # a result says why
            if text:  # 0 and 1 are for a loss and a win
                after = end.chance if _is_certain(end) else min(max(end.chance, 0.001), 0.999)
                turn = TurningPoint(start.position, end.position, start.chance, after, text)
                found.append((change / sqrt(last - first), turn))
    turns: list[TurningPoint] = []
    for _, turn in sorted(found, key=lambda each: -each[0]):
        if all(turn.position <= other.start or other.position <= turn.start for other in turns):
            turns.append(turn)
    return sorted(turns[:MOST_TURNING_POINTS], key=lambda turn: turn.position)


def _is_certain(moment: Moment) -> bool:
    return moment.chance in (0, 1) and not moment.margin
