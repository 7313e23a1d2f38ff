"""Plays numbered games between bots. A game depends on the plan and its number, nothing else."""

import gc
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from backroom.bots import Bot, Budget
from backroom.bots.own.errors import BotFailed, BotNotLoaded
from backroom.bots.own.player import OwnPlayer
from backroom.bots.own.specs import BotSpec
from backroom.engine import AnyMatch, find_game
from backroom.engine.game import AnyGame
from backroom.engine.hooks.census import Record
from backroom.engine.start import begin
from backroom.lab.failures import Failure
from backroom.lab.sightings import Sightings, sightings

Fate = Literal["finished", "capped", "crashed", "failed"]  # the last, by a user's own bot
SeatBot = Bot | OwnPlayer
_YOUNG_OBJECTS = 20_000  # more than most games make


class Chooser(Protocol):
    """What plays a seat in one game: a `Bot`, or something built on one."""

    def choose(self, match: AnyMatch, seat: str) -> str | None:
        """The asked seat's move, or None after it has filled in a form instead."""


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. It holds the pack itself, so the file may change during a run."""

    game: str | AnyGame
    players: int
    options: Any
    pack: Any
    levels: dict[str, str]  # by seat: a level, or a name in `own`
    seed: int
    iterations: int | None = None  # of a `hard` bot's search
    # From a seat and its bot, what plays that seat. It is pickled, and called afresh for each game.
    chooser: Callable[[str, SeatBot], Chooser] | None = None
    watched: frozenset[str] = frozenset()  # names of things. With any, a row has `sightings`
    own: Mapping[str, BotSpec] = field(default_factory=dict)
    # With these, a finished game's row has its save too, and they are added to the save's `host`.
    labels: Mapping[str, Any] | None = None

    @property
    def rules(self) -> AnyGame:
        return find_game(self.game) if isinstance(self.game, str) else self.game

    def bot(self, seat: str, seed: int) -> SeatBot:
        """The seat's bot, for one game."""
        level = self.levels[seat]
        if level in self.own:
            return OwnPlayer(self.own[level], seed)
        return Bot(level, seed, Budget(self.iterations))


class Row(NamedTuple):
    """How one game went. One that did not finish has no winners, and comes with its save."""

    number: int
    players: int
    seats: tuple[str, ...]
    fate: Fate
    summary: str  # or the error
    winners: tuple[str, ...] = ()
    scores: dict[str, float] | None = None
    record: Record | None = None
    save: bytes | None = None
    sightings: Sightings | None = None
    failures: tuple[Failure, ...] = ()

    @property
    def drawn(self) -> bool:
        """It ended with nobody winning or losing, as a story with a GM does."""
        decided = self.winners or (self.record and self.record.lost_at)
        return not decided and set((self.scores or {}).values()) == {0.5}


def positions(plan: Plan, number: int) -> Iterator[AnyMatch]:
    """Game `number` at its start and after each move. It is one object, which changes."""
    game, rng = plan.rules, Random(f"{plan.seed}/{number}")
    match = begin(game, plan.players, plan.options, plan.pack, rng.getrandbits(64))
    seated: dict[str, Chooser] = {}
    for seat in plan.levels:
        bot = plan.bot(seat, rng.getrandbits(64))
        seated[seat] = plan.chooser(seat, bot) if plan.chooser else bot
    yield match
    for _ in range(game.move_cap):
        if match.result is not None:
            return
        asked = match.waiting
        seat = rng.choice(asked) if len(asked) > 1 else asked[0]
        if (move := seated[seat].choose(match, seat)) is not None:
            match.play(seat, move)
        yield match


def play_game(plan: Plan, number: int) -> AnyMatch:
    """Game `number` of the plan, played to its end or to the game's cap on moves."""
    return deque(positions(plan, number), maxlen=1)[0]


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """A growing log holds no garbage, yet would set off the cycle collector again and again."""
    young, *older = gc.get_threshold()
    gc.set_threshold(young and max(young, _YOUNG_OBJECTS), *older)  # 0 turns it off
    try:
        yield
    finally:
        gc.set_threshold(young, *older)


@collecting_seldom()
def row_of(plan: Plan, number: int) -> Row:
    """Whatever goes wrong in the game, there is a row for it."""
    reached = 0
    try:
        for match in positions(plan, number):  # noqa: B007
            reached += 1
        return _row(plan, number, match)
    except BotFailed as error:
        return failed(plan, Failure.of(error, number, plan.seed), match)
    except BotNotLoaded:
        raise
    except Exception as error:  # one bug in a game must not cost the whole run
        cause = f"{type(error).__name__}: {error}"
    return crashed(plan, number, cause, _replayed(plan, number, reached))


def _replayed(plan: Plan, number: int, reached: int) -> AnyMatch | None:
    """The last of so many positions, played again, since the failing move may have corrupted it."""
    if not reached:
        return None
    try:
        return next(islice(positions(plan, number), reached - 1, None), None)
    except Exception:  # the bug does not depend on the seed alone
        return None


def crashed(plan: Plan, number: int, error: str, before: AnyMatch | None = None) -> Row:
    row = Row(number, plan.players, tuple(plan.levels), "crashed", error[:500])
    if before is None:
        return row
    before.note(f"The simulation stopped at the next move. {row.summary}")
    try:
        return row._replace(save=before.save())
    except Exception:  # the bug may lie in what the state holds
        return row


def failed(plan: Plan, failure: Failure, before: AnyMatch) -> Row:
    row = crashed(plan, failure.game, failure.error, before)
    return row._replace(fate="failed", failures=(failure,))


def _row(plan: Plan, number: int, match: AnyMatch) -> Row:
    result, about = match.result, (number, plan.players, match.seats)
    if result is None or not result.finished:
        summary = result.summary if result else f"Stopped after {match.moves_made:,} moves."
        return Row(*about, "capped", summary, save=match.save())
    events = match.log.told()
    record = match.game.census.record(match, events)
    row = Row(*about, "finished", result.summary, tuple(result.winners), result.scores, record)
    if plan.labels is not None:
        labels = {"game": number, "seed": plan.seed, "bots": plan.levels, **plan.labels}
        row = row._replace(save=b"".join(match.save_pieces(seed=True, host={"lab": labels})))
    return row._replace(sightings=sightings(match, events, plan.watched)) if plan.watched else row
