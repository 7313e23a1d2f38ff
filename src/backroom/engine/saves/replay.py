"""Replays a match's log under the current rules."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from backroom.engine import save_format
from backroom.engine.chance import Outcome
from backroom.engine.log import ORIGIN, Link, LogPage, Mark, links
from backroom.engine.match import AnyMatch
from backroom.engine.progress import progress
from backroom.engine.saves.load import restore
from backroom.engine.start import begin

_SPARE_OUTCOMES = 16  # for rules that now roll a little sooner than they did


def replay(m: AnyMatch) -> Iterator[AnyMatch]:
    """The match as it began and after each input in its log, under the current rules."""
    return (point.match.clone() for point in Replay(m).points())


class Point(NamedTuple):
    """How far a replay has come."""

    match: AnyMatch
    inputs: int  # inputs replayed, not counting chance
    outcomes: int  # chance outcomes used

    def clone(self) -> "Point":
        return self._replace(match=self.match.clone())


class Replay:
    """A log's inputs, to be replayed from the start or from any point on the way."""

    def __init__(self, m: AnyMatch) -> None:
        self._match = m
        self._inputs: list[Link] = []
        self._outcomes: list[Link] = []
        self._due: list[int] = []  # how many outcomes were logged before each input, and in all
        logged = links(m.log.inputs)
        self._origin = logged.pop(0) if logged and logged[0][1] == ORIGIN else None
        for link in logged:
            if link[1] == "chance":
                self._outcomes.append(link)
            else:
                self._inputs.append(link)
                self._due.append(len(self._outcomes))
        self._due.append(len(self._outcomes))

    def points(self, after: Point | None = None) -> Iterator[Point]:
        """Each point in turn. They share one match, which is mutated: clone a point to keep it."""
        if after is None:
            yield (after := self._start())
        else:
            after = after.clone()
        past, _, used = after
        for number in range(after.inputs, len(self._inputs)):
            _, kind, _, *details = self._inputs[number]
            script = self._script(used, number + 1)
            past.script = script[::-1]
            past.apply_input(kind, *details)
            used, past.script = used + len(script) - len(past.script), []
            progress()
            yield Point(past, number + 1, used)

    def _start(self) -> Point:
        m = self._match
        if self._origin:
            return Point(_origin(m, *self._origin[3:5]), 0, 0)
        script = self._script(0, 0)
        past = begin(m.game, m.players, m.options, m.pack, None, script)
        past.absent_options = m.absent_options
        used, past.script = len(script) - len(past.script), []
        return Point(past, 0, used)

    def _script(self, used: int, before: int) -> list[Outcome]:
        """Only the next few outcomes, since every clone of a match copies its script."""
        end = max(used, self._due[before]) + _SPARE_OUTCOMES
        return [tuple(link[3]) for link in self._outcomes[used:end]]


def record_origin(copy: AnyMatch, original: AnyMatch, seat: str | None) -> None:
    """Begin the inputs of `copy`, which is `original` as imagined for the seat, with a snapshot."""
    carried = [*original.game.carried_forms(original, seat)]
    details = [copy.snapshot(seed=False), copy.log.mark.events, *([carried] if carried else ())]
    copy.log.record(ORIGIN, *msgspec.json.decode(msgspec.json.encode(details)))


def _origin(m: AnyMatch, snapshot: Any, events: int) -> AnyMatch:
    """The match as it stood when it branched off, with the first `events` events in its log."""
    log = m.log.page_since(Mark())
    secrets = {seat: [x for x in own if x[0] <= events] for seat, own in log.secrets.items()}
    setup = msgspec.json.decode(msgspec.json.encode(m.setup()), type=save_format.Setup)
    told = LogPage(log.events[:events], secrets, log.inputs[:1])
    return restore(setup, msgspec.convert(snapshot, save_format.Snapshot), [told], m.game)
