"""A design at one step of its dial, as the keys of a pack."""

from copy import copy
from itertools import cycle
from random import Random

from backroom.engine import Data, Specification, plural
from backroom.games.angels.generation import dial, forces, plots, progress, sites
from backroom.games.angels.generation.design import Group, StageDesign
from backroom.games.angels.generation.floor_plan import square_name

_MOVE_COST, _HAZARD_MOVE_COST = 320, 420  # near the most that was measured, in microseconds
_HAPPENING_KEYS = [
    "flag",
    "cutscene",
    "remove",
    "open",
    "objects",
    "enemies",
    "allies",
    "behaviour",
    "damage_enemies",
    "turns",
    "effects",
]


class MissionLayout:
    """The design depends on the seed alone, and only its dial on the team and the difficulty."""

    def __init__(self, spec: Specification, attempt: int) -> None:
        rng = Random(f"angels/{spec.seed}/{spec.number}/{attempt}")
        self._spec, self._heroes = spec, max(2, spec.players)
        self.design = plots.design(spec, attempt, rng)
        self._name = f"{rng.choice(sites.TITLE_STARTS)} {rng.choice(sites.TITLE_ENDS)}"
        self._lost = rng.choice(sites.LOSSES)
        wins = spec.carried.won if spec.carried else 0
        self._settings, self.guess = dial.dial_for(self.design, self._heroes, wins, rng)
        self._reward = progress.reward(spec, rng)

    @property
    def steps(self) -> int:
        return len(self._settings)

    @property
    def move_cost(self) -> int:
        """Bots plan their way round a hazard, which takes longer."""
        return _HAZARD_MOVE_COST if any("rules" in x for x in self.design.places) else _MOVE_COST

    def around(self, step: int) -> "MissionLayout":
        other = copy(self)
        other._settings, other.guess = dial.around(self._settings, step)
        return other

    def pack(self, step: int) -> Data:
        d, spec, setting = self.design, self._spec, self._settings[step]
        kinds: dict[str, forces.Kind] = {}
        first_colours = cycle((0, 1))

        def happening(group: Group, count: int) -> Data:
            spawns = []
            for each in group.named:
                kinds[each.kind.name] = each.kind
                name = {"name": each.name} if each.name != each.kind.name else {}
                where = {"colour": each.colour, "at": square_name(each.at)}
                spawns.append({"kind": each.kind.name} | name | where)
            first = next(first_colours)
            for n, (kind, square) in enumerate(group.guards[:count], first):
                kinds[kind.name] = kind
                where = {"colour": ("red", "yellow")[n % 2], "at": square_name(square)}
                spawns.append({"kind": kind.name} | where)
            keys = group.happening | {"enemies": spawns}
            return {key: keys[key] for key in _HAPPENING_KEYS if keys.get(key)}

        stages = [
            self._stage(stage, turns, [*map(happening, stage.groups, counts)])
            for stage, (turns, counts) in zip(d.stages, setting.stages, strict=True)
        ]
        for kind in [x.summons for x in kinds.values() if x.summons]:
            kinds[kind.name] = kind
        cards = [x.happening.get("behaviour") for stage in d.stages for x in stage.groups]
        mission = {
            "name": self._name,
            "brief": self._brief(),
            "map": d.plan.text(),
            "team": "T",
            "doors": d.doors,
            "places": d.places,
            "stages": stages,
            "aftermath": {
                "won": [{"cutscene": [d.site.won]}],
                "lost": [self._lost],
                "decisions": [self._reward],
            },
        }
        return {
            "extends": progress.BASE,
            "replace": ["missions", "enemies", "behaviours"],
            "name": self._name,
            "premise": (
                f"Mission {spec.number} of the run {spec.code} against Tessaly Mineral: "
                f"{spec.difficulty}, for {plural(spec.players, 'player')}."
            ),
            "run": progress.run_keys(spec),
            "enemies": [setting.of(kind).entry() for kind in kinds.values()],
            "behaviours": [{"name": x} | forces.BEHAVIOURS[x] for x in dict.fromkeys(cards) if x],
            "missions": [{key: value for key, value in mission.items() if value}],
        }

    def _stage(self, stage: StageDesign, turns: int, happenings: list[Data]) -> Data:
        needed, extra = dial.turns_needed(stage, self._heroes), self._heroes - 2
        lost = -sum(x.get("turns", 0) for x in happenings)  # to a turn of events
        per_hero = min(round(dial.rounds_of_walking(stage)), (turns - 1) // max(1, extra))
        triggers = [
            {"at": max(1, turns - max(1, int(needed * group.after))) + lost} | each
            for group, each in zip(stage.groups[1:], happenings[1:], strict=True)
        ]
        return {
            "name": stage.name,
            "goal": stage.goal,
            "turns": turns + lost - per_hero * extra,
            "turns_per_hero": per_hero,
            "start": happenings[:1],
        } | ({"triggers": sorted(triggers, key=lambda x: -x["at"])} if triggers else {})

    def _brief(self) -> str:
        d = self.design
        first, second, *rest = (stage.brief for stage in d.stages)
        plan = ". After that, ".join([f"{first}, then {second}", *rest])
        return (
            f"At {d.site.name}, the company {d.site.wrong}. "
            f"{plan[0].upper()}{plan[1:]}. {d.force.brief}{d.warning}"
        )
