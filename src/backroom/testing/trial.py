"""One seeded game for a check to watch, and failures that say how to play it again."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from random import Random
from typing import Any, Literal, get_args

from backroom.bots import Bot
from backroom.engine import AnyGame, AnyMatch, Move, new_match

Style = Literal["random", "first", "last", "patient", "skilled"]
STYLES: tuple[Style, ...] = get_args(Style)

_RANDOM_SHARE = 0.2  # the share of a skilled player's moves that are made at random


@dataclass(frozen=True)
class Trial:
    """A game to play, and how.

    `random`, `first` and `last` take that listed move. `patient` is random, but avoids moves
    that bind the team, which tend to end a game early. `skilled` is the `normal` bot with one
    patient move in five. A check that can stop early does so after `longest` moves.
    """

    game: str | AnyGame
    players: int | None = None
    seed: int = 0
    style: Style = "skilled"
    options: Mapping[str, Any] | None = None
    pack: str | PathLike[str] | None = None
    longest: int | None = None

    def __str__(self) -> str:
        name = self.game if isinstance(self.game, str) else self.game.name
        given = [f"{k}={v!r}" for k, v in vars(self).items() if k != "game" and v is not None]
        return f"Trial({name!r}, {', '.join(given)})"

    def start(self) -> AnyMatch:
        return new_match(self.game, self.players, self.seed, self.options, self.pack)


class TrialRun:
    """A trial in progress."""

    def __init__(self, trial: Trial) -> None:
        if trial.style not in STYLES:
            raise ValueError(f"A trial's style is one of {STYLES}, not {trial.style!r}.")
        self.trial = trial
        self.match = trial.start()
        self.history: list[tuple[str, Move]] = []
        self._rng = Random(trial.seed)
        self._bot = Bot("normal", trial.seed)

    def positions(self, *, to_the_end: bool = False) -> Iterator[AnyMatch]:
        """The same match, as it starts and after every move."""
        match, longest = self.match, None if to_the_end else self.trial.longest
        yield match
        while match.result is None and len(self.history) != longest:
            require(len(self.history) <= match.game.move_cap, "The game goes on past its cap.")
            self.history.append(self._choose())
            match.play(*self.history[-1])
            yield match

    def _choose(self) -> tuple[str, Move]:
        match, rng, style = self.match, self._rng, self.trial.style
        place = {"first": 0, "last": -1}.get(style)
        seat = rng.choice(match.waiting) if place is None else match.waiting[place]
        moves = match.moves(seat)
        require(moves, f"{seat} is asked, but has no move.")
        if place is not None:
            return seat, moves[place]
        if style == "skilled" and rng.random() >= _RANDOM_SHARE:
            return seat, self._bot.choose(match, seat)
        if style != "random":
            moves = [each for each in moves if not match.game.binds_team(each)] or moves
        return seat, rng.choice(moves)


@contextmanager
def running(trial: Trial) -> Iterator[TrialRun]:
    """Run a trial, converting any exception into a failure that names the trial and the move."""
    run = None
    try:
        run = TrialRun(trial)
        yield run
    except Exception as error:
        what = str(error) if isinstance(error, Failure) else f"{type(error).__name__}: {error}"
        moves = run.history if run else []
        last = "; ".join(f"{seat}: {move}" for seat, move in moves[-5:])
        where = f"at move {len(moves)} (the last were {last})" if moves else "before any move"
        raise AssertionError(f"{what}\nIn {trial}, {where}.") from error


class Failure(AssertionError):
    """A check found something wrong."""


def require(holds: object, problem: str) -> None:
    """Like `assert`, which `python -O` would drop."""
    if not holds:
        raise Failure(problem)
