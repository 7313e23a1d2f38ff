"""Stepping through a match's past positions, and branching a new match from one.

A position is the match just after an input that logged an event. How many events there are is
public, so positions have the same numbers for every seat, and a private form leaves no gap.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import overload

import msgspec

from backroom.engine import save_format
from backroom.engine.errors import IllegalMove, SaveError
from backroom.engine.log import Link, Log, links
from backroom.engine.match import AnyMatch
from backroom.engine.registry import find_game
from backroom.engine.saves.load import restore, stored_options
from backroom.engine.saves.replay import Point, Replay, record_origin
from backroom.engine.start import begin

KEYFRAMES = 128  # copies of the match that a history keeps, however long it is


class ReplayError(SaveError):
    """A log no longer plays out as it did."""


class _Keyframes:
    """Random access to a replay. Evenly spaced points are kept, and the rest replayed from them."""

    def __init__(self, match: AnyMatch) -> None:
        self.replay = Replay(match)
        self.events, self._inputs = links(match.log.events), links(match.log.inputs)
        self._kept: list[Point] = []
        self._every = 1
        self._latest: Point | None = None  # so that stepping forward takes one input at a time

    def offer(self, point: Point) -> None:
        self._share_log(point.match)
        if point.inputs % self._every == 0:
            self._kept.append(point.clone())
            if len(self._kept) > KEYFRAMES:
                self._kept, self._every = self._kept[::2], 2 * self._every

    def at(self, inputs: int) -> AnyMatch:
        point, latest = self._kept[inputs // self._every], self._latest
        if latest and point.inputs < latest.inputs <= inputs:
            point = latest
        if point.inputs < inputs:
            point = next(each for each in self.replay.points(point) if each.inputs == inputs)
            self._share_log(point.match)
            self._latest = point
        return point.match

    def _share_log(self, past: AnyMatch) -> None:
        """Point a replayed match at the original's log, to save memory."""
        log, (events, inputs) = past.log, past.log.mark
        if events:
            log.events = self.events[events - 1]
        if 0 < inputs <= len(self._inputs):
            log.inputs = self._inputs[inputs - 1]


class Positions(Sequence[AnyMatch]):
    """Fetching one may replay a stretch of the log. Clone it before changing it."""

    def __init__(self, keyframes: _Keyframes, inputs: list[int]) -> None:
        self._keyframes, self._inputs = keyframes, inputs

    def __len__(self) -> int:
        return len(self._inputs)

    @overload
    def __getitem__(self, index: int) -> AnyMatch: ...
    @overload
    def __getitem__(self, index: slice) -> "Positions": ...
    def __getitem__(self, index: int | slice) -> "AnyMatch | Positions":
        if isinstance(index, slice):
            return Positions(self._keyframes, self._inputs[index])
        return self._keyframes.at(self._inputs[index])


class _Lulls(Mapping[int, AnyMatch]):
    def __init__(self, keyframes: _Keyframes, inputs: dict[int, int]) -> None:
        self._keyframes, self._inputs = keyframes, inputs

    def __len__(self) -> int:
        return len(self._inputs)

    def __iter__(self) -> Iterator[int]:
        return iter(self._inputs)

    def __contains__(self, number: object) -> bool:
        return number in self._inputs

    def __getitem__(self, number: int) -> AnyMatch:
        return self._keyframes.at(self._inputs[number])


@dataclass
class History:
    """As much of a match as replays. It ends with the result, if there is one."""

    positions: Positions
    lulls: Mapping[int, AnyMatch]  # by the position that each follows
    event_counts: list[int]  # how many events there were at each position
    failure: str | None = None  # why it stops short. It may reveal any seat's secrets

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def check_whole(self) -> None:
        """Raise if the replay failed. The error reveals nothing, not even a private form's use."""
        if self.failure:
            step = max(0, len(set(self.event_counts)) - 1)
            raise ReplayError(
                f"This game does not replay beyond step {step} under today’s rules, "
                "which have probably changed since it was played. Its story can still be read."
            )

    def events_before(self, number: int) -> int:
        """How many events there were before this position's own."""
        return self.event_counts[number - 1] if number else 0


def load_for_replay(save: save_format.Save) -> AnyMatch:
    """The saved match. If its snapshot is invalid, a placeholder usable only with `history`."""
    setup = save.setup
    try:
        return restore(setup, save.snapshot, [save.log])
    except SaveError as invalid:
        try:
            game = find_game(setup.game)
            options = stored_options(game, setup.options)
            pack = msgspec.convert(setup.pack, game.pack_type, str_keys=True)
            match = begin(game, setup.players, options, pack, None)
            match.log, match.result = Log(), save.snapshot.result
            match.log.extend(save.log)
        except Exception:
            raise invalid from None
        return match


def history(match: AnyMatch) -> History:
    """Replay the match, checking each event against its log. This never raises."""
    keyframes, positions, lulls = _Keyframes(match), list[int](), dict[int, int]()
    past = History(Positions(keyframes, positions), _Lulls(keyframes, lulls), [])
    is_lull, last_lull, reached = match.game.scout.lull, None, 0
    try:
        for point in keyframes.replay.points():
            now, told = point.match, past.event_counts[-1] if positions else 0
            _check(now, told, keyframes.events)
            keyframes.offer(point)
            reached = point.inputs
            if not positions or now.result or now.log.mark.events > told:
                positions.append(reached)
                past.event_counts.append(now.log.mark.events)
            if now.result:
                break
            if past.last not in lulls and (not last_lull or is_lull(now, last_lull)):
                lulls[past.last], last_lull = reached, now.clone()
        if _outcome(now) != _outcome(match):
            raise ReplayError("It ends differently.")
    except ReplayError as error:
        past.failure = str(error)
    except Exception as error:  # a changed rule, or the very bug that a game was saved for
        past.failure = f"{type(error).__name__}: {error}"
    if positions and positions[-1] != reached:
        positions.append(reached)  # where an unfinished game stands
        past.event_counts.append(past.event_counts[-1])
    return past


def _check(now: AnyMatch, since: int, logged: list[Link]) -> None:
    """Compare replayed events with the logged ones, ignoring keys that only one of them has."""
    if now.draws:
        raise ReplayError("It now needs a roll or a draw that was never made.")
    for number, (_, (kind, data), _) in enumerate(links(now.log.events, since), since):
        was_kind, was = logged[number][1] if number < len(logged) else (None, {})
        shared = data.keys() & was.keys()
        if kind != was_kind or _plain([data[x] for x in shared]) != _plain(
            [was[x] for x in shared]
        ):
            raise ReplayError(f"Event {number + 1} of the log now comes out differently.")


def _plain(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


def _outcome(match: AnyMatch) -> list[str] | None:
    return match.result.winners if match.result else None


def seat_at(position: AnyMatch, seat: str | None) -> str | None:
    """Someone who joined later sees what came before as a spectator."""
    return seat if seat in position.seats else None


def branch(position: AnyMatch, seat: str | None, note: str, seed: int | None = None) -> AnyMatch:
    """A new match that goes on from here, holding nothing that the seat did not know then.

    The old inputs would reveal secrets, so its log of inputs begins with a snapshot instead.
    """
    if position.result:
        raise IllegalMove("The game is over at that point. Play on from an earlier one.")
    seat = seat_at(position, seat)
    match = position.redealt(seat, seed)
    match.questions = dict.fromkeys(match.seats, 1)
    redealt = match.game.hides and match.game.scout.secretive
    afresh = "Rolls and draws start afresh" + ", and whatever was hidden is dealt again" * redealt
    match.tell("note", text=f"{note} {afresh}.")
    record_origin(match, position, seat)
    return match
