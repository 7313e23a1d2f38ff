"""Looking back over a match, and playing on from a point of it.

A position is the match just after an input that told an event. How many events there are is
public, so positions have the same numbers for every seat, and a private form leaves no gap.
"""

from dataclasses import dataclass, field

import msgspec

from backroom.engine import saves
from backroom.engine.errors import IllegalMove, SaveError
from backroom.engine.log import Data, Log, Mark
from backroom.engine.match import AnyMatch
from backroom.engine.registry import find_game
from backroom.engine.start import ORIGIN, begin, replay, restore


class ReplayError(SaveError):
    """A log no longer plays out as it did."""


@dataclass
class History:
    """As much of a match as replays. It ends with the result, if there is one."""

    positions: list[AnyMatch] = field(default_factory=list)
    lulls: dict[int, AnyMatch] = field(default_factory=dict)  # by the position that each follows
    failure: str | None = None  # why it stops short. It may tell any seat's secrets

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def check_whole(self) -> None:
        """Its error tells no secret, not even that a private form came just before the break."""
        if self.failure:
            step = max(0, len({each.log.mark.events for each in self.positions}) - 1)
            raise ReplayError(
                f"This game does not replay beyond step {step} under today’s rules, "
                "which have probably changed since it was played. Its story can still be read."
            )

    def told_at(self, number: int) -> int:
        """How many events there were before this position's own."""
        return self.positions[number - 1].log.mark.events if number else 0


def logged(save: saves.Save) -> AnyMatch:
    """The saved match. If its snapshot is unsound, a stand-in that is good only for `history`."""
    setup = save.setup
    try:
        return restore(setup, save.snapshot, [save.log])
    except SaveError as unsound:
        try:
            game = find_game(setup.game)
            options = msgspec.convert(setup.options, game.options_type, str_keys=True)
            pack = msgspec.convert(setup.pack, game.pack_type, str_keys=True)
            match = begin(game, setup.players, options, pack, None)
            match.log, match.result = Log(), save.snapshot.result
            match.log.extend(save.log)
        except Exception:
            raise unsound from None
        return match


def history(match: AnyMatch) -> History:
    """Replay the match, checking each event against its log. This never raises."""
    past, logged = History(), match.log.pages(Mark()).events
    positions, lull, now = past.positions, match.game.scout.lull, None
    try:
        for state in replay(match):
            _check(state, positions[-1].log.mark if positions else Mark(), logged)
            now = state
            if not positions or now.result or now.log.mark.events > positions[-1].log.mark.events:
                positions.append(now)
            if now.result:
                break
            if not past.lulls or lull(now, next(reversed(past.lulls.values()))):
                past.lulls.setdefault(past.last, now)
        if now and _outcome(now) != _outcome(match):
            raise ReplayError("It ends differently.")
    except ReplayError as error:
        past.failure = str(error)
    except Exception as error:  # a changed rule, or the very bug that a game was saved for
        past.failure = f"{type(error).__name__}: {error}"
    if now and now is not positions[-1]:
        positions.append(now)  # where an unfinished game stands
    return past


def _check(now: AnyMatch, since: Mark, logged: list[tuple[str, Data]]) -> None:
    """A detail that only one of the two versions of an event has is no difference."""
    if now.draws:
        raise ReplayError("It now needs a roll or a draw that was never made.")
    for number, (kind, data) in enumerate(now.log.pages(since).events, since.events):
        was_kind, was = logged[number] if number < len(logged) else (None, {})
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

    The old inputs would betray the rest, so its log of inputs begins with a snapshot instead.
    """
    if position.result:
        raise IllegalMove("The game is over at that point. Play on from an earlier one.")
    match = position.imagine(seat_at(position, seat), seed)
    match.questions = dict.fromkeys(match.seats, 1)
    redealt = match.game.hides and match.game.scout.secretive
    afresh = "Rolls and draws start afresh" + ", and whatever was hidden is dealt again" * redealt
    match.tell("note", text=f"{note} {afresh}.")
    match.log.record(ORIGIN, _plain(saves.snapshot(match, seed=False)), match.log.mark.events)
    return match
