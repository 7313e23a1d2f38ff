"""Opening a stranger's save. Anyone can recompute a checksum, so a save may load and be unfit.

No reading can prove a game's state sound. It is held to the limits on typed input, and then tried.
"""

import math
from random import Random
from typing import Any

import msgspec

from backroom.engine import limits, saves
from backroom.engine.chance import seed_key
from backroom.engine.errors import BackroomError, SaveError
from backroom.engine.forms import CONTROL, read_values
from backroom.engine.game import AnyGame
from backroom.engine.history import history
from backroom.engine.log import Mark
from backroom.engine.match import AnyMatch
from backroom.engine.start import ORIGIN, restore
from backroom.engine.watchdog import Stuck, Watchdog

PATIENCE = 5.0  # CPU seconds for all of it
_TRIALS, _MOVES, _SHOWN_EVERY = 3, 60, 20


def vetted(save: saves.Save, game: AnyGame) -> AnyMatch:
    """The saved match, or a `SaveError` now in place of a failure at every visit."""
    try:
        with Watchdog(PATIENCE):
            _check_save(save)
            match = restore(save.setup, save.snapshot, [save.log], game)
            _check_setup(match)
            _try_out(match)
            return match
    except SaveError:
        raise
    except Stuck:
        raise SaveError("This save is damaged: its game never comes to a stop.") from None
    except Exception as error:  # well-formed data can still name things that are not there
        cause = error if isinstance(error, BackroomError) else f"{type(error).__name__}: {error}."
        raise SaveError(f"This save is damaged: {str(cause)[:300]}") from error


def _check_save(save: saves.Save) -> None:
    """Before any rule runs: the watchdog cannot break off one huge allocation."""
    # A form's values may hold a file as it came. They are read afresh when replayed.
    inputs = [each for each in save.log.inputs if each[:1] != ["form"]]
    played = msgspec.to_builtins([save.setup, save.snapshot, inputs])
    _check_values(played, limits.IMPORTED_NUMBER)
    _check_values([save.log.events, save.log.secrets], math.inf)  # these are only ever shown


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


def _try_out(m: AnyMatch) -> None:
    msgspec.json.encode(m.guide())
    for seat in (None, *m.seats):
        m.recap(seat)
    _play_on(m)
    past = history(m)  # which a review will need, and which must end
    if past.positions and any(each[:1] == [ORIGIN] for each in m.log.pages(Mark()).inputs[:1]):
        _check_setup(past.positions[0])
        _play_on(past.positions[0])


def _play_on(start: AnyMatch) -> None:
    """A short game by the heuristic, and others at random. The same save gets the same verdict."""
    _show(start)
    for trial in range(_TRIALS):
        m, rng = start.clone(), Random(trial)
        m.key = seed_key(trial)
        player = None if trial else m.game.player("normal", rng)
        for made in range(1, _MOVES + 1):
            if m.result:
                break
            moves = m.moves(seat := rng.choice(m.waiting))
            if player and len(moves) > 1:
                m.play(seat, player.choose(m.imagine(seat, made), seat, moves))
            else:
                m.play(seat, rng.choice(moves))
            if m.result or made % _SHOWN_EVERY == 0:
                _show(m)
        m.events(None, start.log.mark.events)
        if broken := m.broken():
            raise SaveError(f"This save is damaged. It should hold that {broken[0]}.")


def _show(m: AnyMatch) -> None:
    m.views([None, *m.seats])
    for seat in m.seats:
        msgspec.json.encode([m.forms(seat), [m.label(seat, move) for move in m.moves(seat)]])
