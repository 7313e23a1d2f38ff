"""After a game: how one seat's chance of winning changed, and the turning points."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import hypot, log, sqrt
from statistics import fmean, stdev
from textwrap import shorten

import msgspec

from backroom.bots.win_chance import win_chance
from backroom.engine import AnyMatch, Event, IllegalMove, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.saves.history import History, history, seat_at
from backroom.engine.saves.log_parts import LazyEvents

MOST_MOMENTS, MOST_TURNING_POINTS = 60, 4
ROLLOUTS = 360  # shared among the moments, so that a long game takes no longer
_FEWEST_ROLLOUTS, _MOST_ROLLOUTS = 4, 16  # for one moment
_LEAST_CHANGE = 0.1
_LONGEST_SPAN = 4  # in moments: a slower slide is no turning point
_HEADLINE = 80  # characters
_NOT_PLAY = ("note", "narration")  # kinds of event that change nobody's chance

Estimate = tuple[float, float] | tuple[None, None]  # a chance, and its margin


class Moment(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    position: int
    events: int  # in the log by then
    text: str  # what happened since the moment before
    chance: float | None
    margin: float | None


class TurningPoint(msgspec.Struct, frozen=True):
    """From position `start` to `position`, the chance moved by more than its margins explain."""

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
    return plan.review({n: estimate(x, *plan.arguments) for n, x in plan.to_estimate.items()})


class ReviewPlan:
    """A review without its estimates, which are slow and can be made in other processes."""

    def __init__(self, past: History, seat: str | None) -> None:
        end = past.positions[-1]
        seat = seat_at(end, seat)
        winners = end.result.winners if end.result else []
        subject = seat or next(x for x in (*winners, "p1", *end.seats) if x in end.seats)
        sampled = _sample_positions(past, subject)
        self._subject, self._aim, self._last = subject, end.game.scout.aim, past.last
        self._summaries = _Summaries(
            LazyEvents(end, seat), end.result.summary if end.result else None
        )
        self._event_counts = {number: state.log.mark.events for number, state in sampled.items()}
        self._settled = {number: _settled(past, number, subject) for number in sampled}
        # The states to `estimate`, by position, and the rest of its arguments.
        self.to_estimate = {n: state for n, state in sampled.items() if self._settled[n] is None}
        self.arguments = (
            seat,
            subject,
            max(_FEWEST_ROLLOUTS, min(_MOST_ROLLOUTS, ROLLOUTS // len(sampled))),
        )

    def review(self, estimates: Mapping[int, Estimate]) -> Review:
        moments: list[Moment] = []
        for number, events in self._event_counts.items():
            text = self._summaries.between(moments[-1].events, events) if moments else "The start."
            chance, margin = estimates.get(number) or (self._settled[number], 0.0)
            moments.append(Moment(number, events, text, chance, margin))
        return Review(
            self._subject, self._aim, self._last, moments, _turning_points(moments, self._summaries)
        )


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


class _Summaries:
    """Summarises a stretch of the log by the kinds of event that are unusually common in it."""

    def __init__(self, events: Sequence[Event], ending: str | None = None) -> None:
        self._events, self._ending = events, ending
        self._usual = Counter(event["kind"] for event in events)

    def between(self, since: int, until: int, most: int = 2) -> str:
        if self._ending and until == len(self._events):
            return self._ending
        stretch, counts, latest = range(since, until), Counter[str](), dict[str, Event]()
        for event in map(self._events.__getitem__, stretch):  # which may be most of a long log
            counts[event["kind"]] += 1
            if event["kind"] not in _NOT_PLAY:
                latest[event["kind"]] = event

        def surprise(event: Event) -> float:
            count = counts[event["kind"]]
            expected = self._usual[event["kind"]] * len(stretch) / len(self._events)
            return sqrt(count) * log(count / expected)

        chosen = sorted(nlargest(most, latest.values(), key=surprise), key=lambda x: x["n"])
        chosen = chosen or [self._events[at] for at in stretch[-1:]]
        return " ".join(_headline(event["text"]) for event in chosen)


def _headline(text: str) -> str:
    """Of a long passage, such as a new scene, only the first sentence."""
    if len(text) > _HEADLINE:
        text = re.split(r"(?<=[.!?])\s", text, maxsplit=1)[0]
    return shorten(text, 2 * _HEADLINE, placeholder="…")


def _turning_points(moments: list[Moment], summaries: _Summaries) -> list[TurningPoint]:
    """The sharpest changes that do not overlap, in the order of play."""
    found = []
    for first, start in enumerate(moments):
        for last, end in enumerate(moments[first + 1 : first + 1 + _LONGEST_SPAN], first + 1):
            # After a certainty, as between two missions, the next chance is of something else.
            if start.chance is None or end.chance is None or _is_certain(moments[last - 1]):
                break
            change = abs(end.chance - start.chance)
            if change > max(_LEAST_CHANGE, hypot(start.margin or 0, end.margin or 0)):
                text = summaries.between(start.events, end.events, most=3)
                turn = TurningPoint(start.position, end.position, start.chance, end.chance, text)
                found.append((change / sqrt(last - first), turn))
    turns: list[TurningPoint] = []
    for _, turn in sorted(found, key=lambda each: -each[0]):
        if all(turn.position <= other.start or other.position <= turn.start for other in turns):
            turns.append(turn)
    return sorted(turns[:MOST_TURNING_POINTS], key=lambda turn: turn.position)


def _is_certain(moment: Moment) -> bool:
    return moment.chance in (0, 1) and not moment.margin
