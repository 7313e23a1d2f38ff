"""Checks what a tuning is asked for, before any game is played, and makes each candidate's pack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any

from backroom.bots.own.specs import AnyBot
from backroom.engine import BackroomError, SetupError
from backroom.engine.game import AnyGame
from backroom.engine.packs.changes import with_changes
from backroom.engine.packs.loader import PackSource
from backroom.engine.start import begin
from backroom.lab import plans
from backroom.lab.playout import Plan
from backroom.lab.tuning import candidates, targets
from backroom.lab.tuning.candidates import Point, Scale
from backroom.lab.tuning.ranges import Varied, read_range
from backroom.lab.tuning.targets import EVEN, Target

MOST_VARIED = 6
MOST_INVALID = 600  # candidates, since each takes as long to check as a game to play
FEWEST_GAMES = 200  # at each size of table
TOLERANCE = 0.05
_GAMES, _GAMES_FOR_ANOTHER = 2_400, 1_200  # at each size of table, for one value and each other
_EVEN_TIMES = 3  # a character is in only some of the games


@dataclass(frozen=True)
class Request:
    plans: Sequence[Plan]  # of the original pack, one for each size of table
    varied: Sequence[Varied]
    target: Target
    tolerance: float
    games: int  # the most to play at each size of table
    invalid: dict[Point, str] = field(default_factory=dict)  # those found so far, and why
    _valid: dict[Point, Sequence[Plan]] = field(default_factory=dict)
    _at_fault: set[Point] = field(default_factory=set)  # invalid alone, and with other changes

    @property
    def scales(self) -> list[Scale]:
        return [each.scale for each in self.varied]

    @property
    def original(self) -> Point:
        return candidates.original(self.scales)

    def values(self, point: Point) -> dict[str, Any]:
        return {x.path: x.values[n] for x, n in zip(self.varied, point, strict=True)}

    def changes(self, point: Point) -> dict[str, Any]:
        pairs = zip(self.varied, point, strict=True)
        return {x.path: x.values[n] for x, n in pairs if n != x.scale.original}

    def plans_of(self, point: Point) -> Sequence[Plan]:
        """Empty if the pack is not valid with these values, or too small for a size of table."""
        if point in self._valid or point in self.invalid or len(self.invalid) >= MOST_INVALID:
            return self._valid.get(point, ())
        singles = [x for x in self._singles(point) if x != point]
        if self._at_fault.intersection(singles):
            return ()
        game = self.plans[0].rules
        try:
            pack = with_changes(game, self.plans[0].pack, self.changes(point))
            for plan in self.plans:
                begin(game, plan.players, plan.options, pack, plan.seed)
        except BackroomError as error:
            self.invalid[point] = str(error).splitlines()[0]
            self._at_fault.update(x for x in singles if self._fails_alike(x, point))
            return ()
        return self._valid.setdefault(point, [replace(plan, pack=pack) for plan in self.plans])

    def _singles(self, point: Point) -> Iterator[Point]:
        """Each of its changes, made alone."""
        own = self.original
        return ((*own[:n], x, *own[n + 1 :]) for n, x in enumerate(point) if x != own[n])

    def _fails_alike(self, single: Point, point: Point) -> bool:
        """If so, no other combination with that value is worth checking."""
        self.plans_of(single)
        return self.invalid.get(single) == self.invalid[point]


def check_request(
    game: str | AnyGame,
    *,
    vary: Mapping[str, object],
    target: float | str,
    pack: PackSource = None,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    bots: AnyBot = "normal",
    bot: Mapping[str, AnyBot] | None = None,
    options: Mapping[str, Any] | None = None,
    iterations: int | None = None,
    tolerance: float | str = TOLERANCE,
    games: int | None = None,
) -> Request:
    """Raises `BackroomError` for arguments with which `tune` could not start."""
    aim, near = targets.read_target(target), targets.read_tolerance(tolerance)
    if not isinstance(vary, Mapping) or not 1 <= len(vary) <= MOST_VARIED:
        raise SetupError(f"Name from 1 to {MOST_VARIED} values to vary, each with its range.")
    chosen = plans.seed_or_random(seed)
    tables = plans.plans(game, players, chosen, bots, bot, options, pack, iterations)
    targets.check_target(aim, tables)
    varied = [read_range(tables, path, given) for path, given in vary.items()]
    paths = [each.path for each in varied]
    for path in paths:
        if sum(f"{other}.".startswith(f"{path}.") for other in paths) > 1:
            raise SetupError(f"{path} is varied twice. Keep one of the two.")
    if games is None:
        usual = (_GAMES + _GAMES_FOR_ANOTHER * (len(varied) - 1)) * (TOLERANCE / near) ** 2
        each_size = max(2 * FEWEST_GAMES, round(usual * (_EVEN_TIMES if aim == EVEN else 1)))
    elif (each_size := games // len(tables)) < FEWEST_GAMES:
        raise SetupError(f"Tuning needs at least {FEWEST_GAMES * len(tables):,} games.")
    request = Request(tables, varied, aim, near, each_size)
    _check_any_valid(request)
    return request


def _check_any_valid(request: Request) -> None:
    scales = request.scales
    rest = candidates.candidates(scales, Random(0))
    rest.sort(key=lambda point: candidates.size_of_change(scales, point))
    changed = (x for x in (*candidates.first_tries(scales), *rest) if x != request.original)
    if not any(map(request.plans_of, islice(changed, MOST_INVALID // 6))):
        reason = next(iter(request.invalid.values()))
        raise SetupError(f"None of those values gives a valid pack. {reason}")
