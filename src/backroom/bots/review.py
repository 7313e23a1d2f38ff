"""After a game: how one seat's chance of winning changed, and the turning points."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from math import fsum, hypot, log, sqrt
from statistics import fmean
from textwrap import shorten
from typing import Any, NamedTuple

import msgspec

from backroom.bots.rollouts import Rollouts
from backroom.bots.smoothing import Evidence, smoothed
from backroom.bots.win_chance import WIDEST_MARGIN
from backroom.engine import AnyMatch, Event, IllegalMove, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.hooks.scout import AnyScout
from backroom.engine.saves.history import History, history, seat_at
from backroom.engine.saves.log_parts import LazyEvents

MOST_MOMENTS, MOST_TURNING_POINTS = 60, 4
MOVES = 120_000  # at most about so many are played out, so that a long game takes no longer
FEWEST_SHOWN = 7  # moments with a margin that is fit to show, however long the game is
_FIRST_GAMES = range(2, 9)  # played out from every moment
_MORE_GAMES, _MOST_GAMES = 12, 56  # in one job, and from one moment
_ROLLOUTS = 4  # from each moment, for the network's estimate
_USUAL_MARGIN, _MARGIN_AT_A_JUMP = 0.16, 0.12  # that need no more games
_KEPT = 0.85  # the correlation between the network's errors at one lull and the next
_LOG_ODDS_VARIANCE = 6.0  # of a network's error, for each unit of `Network.error`
_LEAST_ERROR, _NO_NETWORK_ERROR = 0.1, 0.6
_LEAST_CHANGE = 0.1
_LONGEST_SPAN = 4  # in moments that are shown: a slower slide is no turning point
NO_CAUSE = "No single event explains it. Step through this part to see what happened."
_HEADLINE = 80  # characters
_NOT_PLAY = ("note", "narration")  # kinds of event that change nobody's chance

Estimate = tuple[float, float] | tuple[None, None]  # a chance, and its margin


class Sample(NamedTuple):
    """Games played out from one position."""

    prior: float  # the network's estimate
    won: float
    games: int
    moves: int


Job = tuple[int, Callable[..., Sample], AnyMatch, tuple[Any, ...]]  # for a position: a call


class Moment(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    position: int
    events: int  # in the log by then
    text: str  # what happened since the moment before
    chance: float | None
    margin: float | None


class TurningPoint(msgspec.Struct, frozen=True):
    """From position `start` to `position`, the chance moved by more than its margins explain.

    Both figures have margins that are fit to show, and `text` is what caused the change, if known.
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
    """A finished match, from the cards that the seat could see. It is the same every time.

    It knows the whole of a script. A spectator's follows the winner, or else the first player,
    from what everyone could see.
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
        plan.add(number, work(state, *arguments))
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
        self._lulls = sorted(past.lulls)
        settled = {number: _settled(past, number, subject) for number in sampled}
        self._settled = {n: chance for n, chance in settled.items() if chance is not None}
        self._open = [n for n, x in sampled.items() if settled[n] is None and _is_open(x, subject)]
        self._samples: dict[int, Sample] = {}

    def jobs(self) -> Iterator[Job]:
        """`add` each job's result before taking the next.

        A few games are played out from every moment. Then more are, where they are most needed.
        """
        whose, sampled = (self._seat, self._subject), self._sampled
        each_once = sum(map(self._moves_left, self._open))
        games = min(max(MOVES // 2 // (each_once or 1), _FIRST_GAMES[0]), _FIRST_GAMES[-1])
        for number in self._open:
            yield number, play_out, sampled[number], (*whose, 0, games)
        while (wanting := self._neediest()) is not None:
            played = self._samples[wanting].games
            yield wanting, play_out, sampled[wanting], (*whose, played, _MORE_GAMES)

    def add(self, number: int, sample: Sample) -> None:
        if old := self._samples.get(number):
            sums = old.won + sample.won, old.games + sample.games, old.moves + sample.moves
            sample = Sample(old.prior, *sums)
        self._samples[number] = sample

    def _moves_left(self, number: int) -> int:
        end = self._sampled[next((n for n in self._settled if n > number), self._last)]
        return end.moves_made - self._sampled[number].moves_made

    def _neediest(self) -> int | None:
        """The start, until it can be shown. Then the widest margins, and those beside a jump."""
        found = self._smoothed()
        rough = [n for n, (_, margin) in found.items() if margin > WIDEST_MARGIN]
        able = [n for n in found if self._samples[n].games + _MORE_GAMES <= _MOST_GAMES]
        if able and rough and able[0] == rough[0] == self._open[0]:
            return able[0]
        if sum(each.moves for each in self._samples.values()) >= MOVES:
            able = [n for n in able if n in rough and len(found) - len(rough) < FEWEST_SHOWN]
        pairs = pairwise(found.items())
        jumps = {n for (a, x), (b, y) in pairs if abs(x[0] - y[0]) > _LEAST_CHANGE for n in (a, b)}
        excess = {
            n: found[n][1] / (_MARGIN_AT_A_JUMP if n in jumps else _USUAL_MARGIN) for n in able
        }
        return max((n for n in able if excess[n] > 1), key=excess.__getitem__, default=None)

    def _smoothed(self) -> dict[int, tuple[float, float]]:
        series, before = [], None
        for number in self._open:
            kept = 0.0
            if before is not None and not any(before < n < number for n in self._settled):
                kept = _KEPT ** max(1, bisect(self._lulls, number) - bisect(self._lulls, before))
            prior, won, games, _ = self._samples[number]
            series.append(Evidence(prior, won, games, kept))
            before = number
        network = self._scout.network
        error = max(network.error, _LEAST_ERROR) if network else _NO_NETWORK_ERROR
        return dict(zip(self._open, smoothed(series, _LOG_ODDS_VARIANCE * error), strict=True))

    def review(self) -> Review:
        moments: list[Moment] = []
        estimates: dict[int, Estimate] = {n: (chance, 0.0) for n, chance in self._settled.items()}
        estimates.update(self._smoothed())
        for number, state in self._sampled.items():
            events, (chance, margin) = state.log.mark.events, estimates.get(number, (None, None))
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


def _is_open(state: AnyMatch, subject: str) -> bool:
    return not state.result and subject in state.seats and state.game.scout.contested(state)


def play_out(state: AnyMatch, seat: str | None, subject: str, played: int, games: int) -> Sample:
    """So many more games. No two positions share a seed, since each is evidence for the others."""
    rollouts, priors, endings = Rollouts(state, subject, informed=True), [], []
    first = (state.log.mark.events << 16) + played
    for seed in range(first, first + games):
        world = rollouts.imagine(state.redealt(seat, seed), seed)
        endings.append(rollouts.play(world, None, seed, whole=True))
    for seed in range(_ROLLOUTS) if state.game.scout.network and not played else ():
        world = rollouts.imagine(state.redealt(seat, seed), seed)
        priors.append(rollouts.play(world, None, seed).chance)
    won, moves = fsum(each.chance for each in endings), sum(each.moves for each in endings)
    return Sample(fmean(priors or [0.5]), won, games, moves)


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
    """The sharpest changes that do not overlap, in the order of play."""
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
            # 0 and 1 are for a loss and a win
            after = end.chance if _is_certain(end) else min(max(end.chance, 0.001), 0.999)
            turn = TurningPoint(start.position, end.position, start.chance, after, text or NO_CAUSE)
            found.append((change / sqrt(last - first), turn))
    turns: list[TurningPoint] = []
    for _, turn in sorted(found, key=lambda each: -each[0]):
        if all(turn.position <= other.start or other.position <= turn.start for other in turns):
            turns.append(turn)
    return sorted(turns[:MOST_TURNING_POINTS], key=lambda turn: turn.position)


def _is_certain(moment: Moment) -> bool:
    return moment.chance in (0, 1) and not moment.margin
