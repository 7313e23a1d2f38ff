"""The difficulty dial. Each step adds an enemy, adds to a named one's health, or cuts a turn."""

from itertools import accumulate
from random import Random
from typing import NamedTuple

from backroom.games.angels.generation.design import Design, Group, Named, StageDesign

_POSITIONS = 400
_STEPS_A_TURN = 6.5  # of a hero who does little else


class Pressure(NamedTuple):
    """What the dial does from one end to the other. `clock` multiplies the turns a stage needs."""

    clock: tuple[float, float]
    threat: tuple[float, float]
    health: tuple[float, float]


PRESSURES = (
    Pressure(clock=(1.9, 0.6), threat=(2, 24), health=(0.6, 1.5)),  # a race
    Pressure(clock=(2.0, 0.9), threat=(2, 34), health=(0.6, 1.8)),
    Pressure(clock=(2.1, 1.3), threat=(2, 46), health=(0.6, 2.2)),  # a pitched battle
)


class StageSetting(NamedTuple):
    turns: int
    guards: tuple[int, ...]  # of each group


class Setting(NamedTuple):
    stages: tuple[StageSetting, ...]
    health: tuple[tuple[str, int], ...]  # by the kind of named enemy


def rounds_of_walking(stage: StageDesign) -> float:
    return 0.4 + stage.walk / _STEPS_A_TURN


def turns_needed(stage: StageDesign, heroes: int) -> float:
    """The turn track counts every hero's turn, so walking costs a larger team more of it."""
    return heroes * rounds_of_walking(stage) + stage.work


def settings(d: Design, heroes: int, rng: Random) -> list[Setting]:
    """From the easiest to the hardest. Each stage rounds at its own point, to keep steps small."""
    pressure, offsets = rng.choice(PRESSURES), [rng.random() for _ in d.stages]
    named = [x for stage in d.stages for group in stage.groups for x in group.named]

    def at(position: float) -> Setting:
        clock, threat, health = (low + (high - low) * position for low, high in pressure)
        stages = tuple(
            StageSetting(
                max(3, int(turns_needed(stage, heroes) * (clock if stage.timed else 1.1) + offset)),
                tuple(_guards(x, threat, opening=x is d.stages[0].groups[0]) for x in stage.groups),
            )
            for stage, offset in zip(d.stages, offsets, strict=True)
        )
        return Setting(stages, tuple({x.kind.name: _health(x, health) for x in named}.items()))

    return list(dict.fromkeys(at(n / _POSITIONS) for n in range(_POSITIONS + 1)))


def _guards(group: Group, threat: float, *, opening: bool) -> int:
    """A mission opens with both colours, since a colour that is alone acts twice as often (A25)."""
    costs = accumulate(kind.threat for kind, _ in group.guards)
    affordable = sum(cost <= threat * group.share for cost in costs)
    return min(len(group.guards), max(2 if opening else 1, affordable))


def _health(enemy: Named, factor: float) -> int:
    return max(2, int(enemy.kind.health * factor))
