"""The difficulty dial. Each step adds an enemy, makes one kind stronger, or cuts a turn."""

from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from backroom.games.angels.generation.design import Design, Group, StageDesign
from backroom.games.angels.generation.forces import Kind

_POSITIONS = range(-60, 401)  # in 400ths of a pressure's range, from a little below it
_EXTRA_DAMAGE = 2  # at most, for each kind of guard, in the dial's last steps
_WINS_THAT_TELL = 6  # after so many, a team has nearly all that a run can give it
_STEPS_A_TURN = 6.5  # of a hero who does little else


class Pressure(NamedTuple):
    """What the dial does from one end to the other. `clock` multiplies the turns a stage needs.

    `even` is the share of the way at which a new team wins about half of its games.
    """

    clock: tuple[float, float]
    threat: tuple[float, float]
    health: tuple[float, float]
    even: float


PRESSURES = (
    Pressure(clock=(1.9, 0.6), threat=(2, 24), health=(0.6, 1.5), even=0.57),  # a race
    Pressure(clock=(2.0, 0.9), threat=(2, 34), health=(0.6, 1.8), even=0.43),
    Pressure(clock=(2.1, 1.3), threat=(2, 46), health=(0.6, 2.2), even=0.41),  # a pitched battle
)


class StageSetting(NamedTuple):
    turns: int
    guards: tuple[int, ...]  # of each group


class Setting(NamedTuple):
    stages: tuple[StageSetting, ...]
    health: tuple[tuple[str, int], ...]  # by kind of enemy
    fiercer: tuple[str, ...] = ()  # a kind does 1 more damage for each time that it is here

    def of(self, kind: Kind) -> Kind:
        health = dict(self.health).get(kind.name, kind.health)
        return kind._replace(health=health, damage=kind.damage + self.fiercer.count(kind.name))


class Dial(NamedTuple):
    settings: list[Setting]  # from the easiest to the hardest
    guess: int  # the one at which the team should win about half of its games


def rounds_of_walking(stage: StageDesign) -> float:
    return 0.4 + stage.walk / _STEPS_A_TURN


def turns_needed(stage: StageDesign, heroes: int) -> float:
    """The turn track counts every hero's turn, so walking costs a larger team more of it."""
    return heroes * rounds_of_walking(stage) + stage.work


def dial_for(d: Design, heroes: int, wins: int, rng: Random) -> Dial:
    """A team with `wins` meets tougher enemies, so that it need not meet so many more."""
    pressure, offsets = rng.choice(PRESSURES), [rng.random() for _ in d.stages]
    named = [x.kind for stage in d.stages for group in stage.groups for x in group.named]
    wins = min(wins, _WINS_THAT_TELL)
    toughness = 1 + wins / 10

    def at(position: float) -> Setting:
        """Each stage rounds at its own point, to keep steps small."""
        clock, threat, health = (low + (high - low) * position for low, high in pressure[:3])
        stages = tuple(
            StageSetting(
                max(3, int(turns_needed(stage, heroes) * (clock if stage.timed else 1.1) + offset)),
                tuple(_guards(x, threat, opening=x is d.stages[0].groups[0]) for x in stage.groups),
            )
            for stage, offset in zip(d.stages, offsets, strict=True)
        )
        healths = {x.name: _health(x, toughness) for x in d.force.kinds}
        healths |= {x.name: _health(x, toughness * health) for x in named}
        return Setting(stages, tuple(healths.items()))

    along = [at(n / _POSITIONS[-1]) for n in _POSITIONS]
    settings, kinds = (
        list(dict.fromkeys(along)),
        tuple(dict.fromkeys(x.name for x in d.force.kinds)),
    )
    last = [(kinds * _EXTRA_DAMAGE)[: n + 1] for n in range(len(kinds) * _EXTRA_DAMAGE)]
    even = pressure.even + wins / 40 - bool(d.warning) / 25
    return Dial(
        settings + [settings[-1]._replace(fiercer=x) for x in last],
        settings.index(along[_POSITIONS.index(int(even * _POSITIONS[-1]))]),
    )


def around(settings: list[Setting], step: int) -> Dial:
    """The dial without the two changes that are next to this step, since one may be too large."""
    here = settings[step]
    easier = [_holding(x, here, settings[step - 1]) for x in settings[:step]]
    harder = [_holding(x, here, settings[step + 1]) for x in settings[step + 1 :]]
    kept = list(dict.fromkeys([*easier, here, *harder]))
    return Dial(kept, kept.index(here))


def _holding(values: Any, here: Any, neighbour: Any) -> Any:
    """These nested values, but as they are `here` wherever its neighbour differs."""
    if here == neighbour:
        return values
    if not (isinstance(here, tuple) and len(values) == len(here) == len(neighbour)):
        return here
    parts = map(_holding, values, here, neighbour)
    return type(here)(*parts) if hasattr(here, "_fields") else tuple(parts)


def _guards(group: Group, threat: float, *, opening: bool) -> int:
    """A mission opens with both colours, since a colour that is alone acts twice as often (A25)."""
    costs = accumulate(kind.threat for kind, _ in group.guards)
    affordable = sum(cost <= threat * group.share for cost in costs)
    return min(len(group.guards), max(2 if opening else 1, affordable))


def _health(kind: Kind, factor: float) -> int:
    return max(2, int(kind.health * factor))
