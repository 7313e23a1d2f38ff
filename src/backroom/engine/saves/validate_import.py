"""Validates an untrusted save. Anyone can recompute a checksum, so one may load yet be unplayable.

Static checks cannot prove a state valid, so the save is checked against the input limits and then
played on in trial games. A long log or a slow machine only ends the trial early: a save is refused
for time only if a single step exceeds `TIME_LIMIT`. One that never returns is ended with the
worker process that runs the check.
"""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import msgspec

from backroom.engine import limits, save_format
from backroom.engine.chance import seed_key
from backroom.engine.errors import BackroomError, SaveError
from backroom.engine.forms import CONTROL, read_values
from backroom.engine.game import AnyGame
from backroom.engine.log import ORIGIN, Log, LogPage, Mark
from backroom.engine.match import AnyMatch
from backroom.engine.progress import on_progress, progress
from backroom.engine.saves.load import restore

TIME_LIMIT = 10.0  # CPU seconds for one step, such as a move or a view
TRIAL_SECONDS = 3.0  # CPU seconds after which no further trial move is made
_TRIALS, _MOVES, _SHOWN_EVERY = 3, 60, 20


class _OutOfTime(BaseException):
    """Ends the trial early, without refusing the save."""


class _SlowStep(BaseException):
    """Not an `Exception`, which loading would report as damage."""


@contextmanager
def as_save_errors() -> Iterator[None]:
    """Convert any failure inside into a `SaveError`, so that a bad save fails on import."""
    last = time.thread_time()

    def time_step() -> None:
        nonlocal last
        began, last = last, time.thread_time()
        if last - began > TIME_LIMIT:
            raise _SlowStep

    try:
        with suppress(_OutOfTime), on_progress(time_step):
            yield
            progress()
    except (SaveError, OSError, MemoryError):
        raise
    except _SlowStep:
        raise SaveError(
            f"This save’s game takes more than {TIME_LIMIT:g} CPU seconds over one step. "
            "The save was altered, or its pack is too heavy for this server."
        ) from None
    except Exception as error:  # well-formed data can still name things that are not there
        cause = error if isinstance(error, BackroomError) else f"{type(error).__name__}: {error}."
        raise SaveError(f"This save is damaged: {str(cause)[:300]}") from error


def restored(setup: save_format.Setup, snapshot: save_format.Snapshot, game: AnyGame) -> AnyMatch:
    """The match, with an empty log."""
    # Before any rule runs: a huge number could make one allocate all memory.
    _check_values(msgspec.to_builtins([setup, snapshot]), limits.IMPORTED_NUMBER)
    progress()
    match = restore(setup, snapshot, [], game)
    progress()
    _check_setup(match)
    return match


def log_from(before: Mark, pages: LogPage) -> Log:
    """A log that holds only these pages, under the numbers that they have in the whole."""
    log = Log()
    for number, event in enumerate(pages.events, before.events + 1):
        log.events = (number, event, log.events)
    for number, (kind, *details) in enumerate(pages.inputs, before.inputs + 1):
        log.inputs = (number, kind, log.inputs, *details)
    log.extend(LogPage([], pages.secrets, []))
    return log


def check_pages(m: AnyMatch, before: Mark, pages: LogPage) -> None:
    """Check that this range of the log is within the limits, and renders for every seat."""
    progress()
    if not pages.secrets.keys() <= set(m.seats):
        raise SaveError("This save is damaged: its log has secrets for a seat that is not there.")
    # A form's values may hold a file as it came. They are validated again on replay.
    played = [each for each in pages.inputs if each[0] not in ("form", "event")]
    retold = [each for each in pages.inputs if each[0] == "event"]
    _check_values(played, limits.IMPORTED_NUMBER)
    _check_values([pages.events, pages.secrets, retold], math.inf)  # these are only ever shown
    part = m.clone()
    part.log = log_from(before, pages)
    for seat in (None, *(seat for seat, own in pages.secrets.items() if own)):
        part.events(seat)
        progress()


def _check_values(value: Any, largest: float, depth: int = 0) -> None:
    if isinstance(value, str):
        if CONTROL.search(value):
            raise SaveError("This save holds a control character, so it is not plain text.")
    elif isinstance(value, int | float):
        if abs(value) > largest:
            raise SaveError(f"This save holds a number over {largest:,}.")
    elif value is not None:
        if depth > limits.IMPORTED_DEPTH:
            raise SaveError(f"This save is nested more than {limits.IMPORTED_DEPTH} deep.")
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(each, largest, depth + 1)


def _check_setup(m: AnyMatch) -> None:
    game = m.game
    for _, problem in game.pack_problems(m.pack):
        raise SaveError(f"This save’s pack cannot be played: {problem}")
    for field in game.option_fields:
        if field.kind == "number" and hasattr(m.options, field.name):
            read_values([field], {field.name: getattr(m.options, field.name)}, SaveError)
    first = game.seats(m.players, m.options)
    fullest = game.seats(game.player_counts[-1], m.options)
    added = m.seats[len(first) :]
    if m.seats[: len(first)] != first or added != fullest[len(first) :][: len(added)]:
        raise SaveError(f"This save is damaged: its seats are not those of {game.title}.")
    if m.result and not set(m.result.winners) <= set(m.seats) == set(m.result.scores):
        raise SaveError("This save is damaged: its result does not fit its seats.")
    progress()


def play_trials(m: AnyMatch, first_inputs: list[list[Any]], *, whole: bool) -> None:
    """Play on from the match, and from where it branched off. `whole` if it has all its events."""
    msgspec.json.encode(m.guide())
    for seat in (None, *m.seats) if whole else ():
        progress()
        m.recap(seat)
    starts = [m, *_origin(m, first_inputs)]
    for start in starts:
        _render_all(start)
    until = time.thread_time() + TRIAL_SECONDS
    for start in starts:
        _play_on(start, until)


def _origin(m: AnyMatch, first_inputs: list[list[Any]]) -> list[AnyMatch]:
    """Where a review would begin. If that no longer loads, the save is accepted, without replay."""
    if not first_inputs or first_inputs[0][0] != ORIGIN:
        return []
    setup = msgspec.json.decode(msgspec.json.encode(m.setup()), type=save_format.Setup)
    try:
        origin = restore(
            setup, msgspec.convert(first_inputs[0][1], save_format.Snapshot), [], m.game
        )
    except (SaveError, msgspec.ValidationError):
        return []
    _check_setup(origin)
    return [origin]


def _play_on(start: AnyMatch, until: float) -> None:
    """A short game by the heuristic, and others at random. All are seeded."""
    for trial in range(_TRIALS):
        m, rng = start.clone(), Random(trial)
        m.key = seed_key(trial)
        player = None if trial else m.game.player("normal", rng)
        for made in range(1, _MOVES + 1):
            if m.result:
                break
            moves = m.moves(seat := rng.choice(m.waiting))
            progress()
            if time.thread_time() > until:
                raise _OutOfTime
            if player and len(moves) > 1:
                chosen = player.choose(m.redealt(seat, made), seat, moves)
                if time.thread_time() > until:  # a slow bot is no fault of the save's
                    raise _OutOfTime
                progress()
            else:
                chosen = rng.choice(moves)
            m.play(seat, chosen)
            if m.result or made % _SHOWN_EVERY == 0:
                _render_all(m)
        m.events(None, start.log.mark.events)
        if broken := m.broken():
            raise SaveError(f"This save is damaged: it breaks the rule that {broken[0]}.")


def _render_all(m: AnyMatch) -> None:
    progress()
    m.views([None, *m.seats])
    for seat in m.seats:
        progress()
        msgspec.json.encode([m.forms(seat), [m.label(seat, move) for move in m.moves(seat)]])
