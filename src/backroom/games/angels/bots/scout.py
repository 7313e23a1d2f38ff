"""The search's measures of a mission between turns, and which choices deserve a search."""

from collections.abc import Iterable, Sequence
from math import sqrt
from pathlib import Path

from backroom.engine import Data, Measures, Move, Scout
from backroom.games.angels import routes
from backroom.games.angels.bots import action_values, chances, explanations, goals
from backroom.games.angels.rules import actions, decisions, parts, turns
from backroom.games.angels.state import WHITE, AngelsMatch, board_of, stage_of

_FAR = 40  # steps
_STAGES = ("first stage", "second stage", "later stage")
_LASTING = (  # the measures that bear on whatever follows a stage
    *_STAGES,
    *("shields", "least shields", "focus", "tokens", "wounds", "down", "cooling"),
    *("enemies", "enemy health", "enemy damage"),
)


class MissionScout(Scout[AngelsMatch]):
    aim = "winning the mission"
    weights = Path(__file__).with_name("chances.json")
    helps = (
        "turns",
        "arrived",
        "head start",
        "shields",
        "least shields",
        "focus",
        "tokens",
        "move in hand",
        "attack in hand",
        "interact in hand",
        *("beyond shields", "beyond least shields", "beyond focus", "beyond tokens"),
    )
    hurts = (
        "last turns",
        "distance",
        "nearest",
        "furthest",
        "nearest ready",
        "work",
        "haste",
        "whites",
        "wounds",
        "down",
        "cooling",
        "enemies",
        "enemy health",
        "enemy damage",
        "exposure",
        *("beyond wounds", "beyond down", "beyond cooling", "beyond enemies"),
        *("beyond enemy health", "beyond enemy damage"),
    )

    def worth_trying(self, m: AngelsMatch, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        weighty = turns.Act | turns.Who | parts.Walk | parts.Aim | actions.Commit
        return moves if isinstance(m.step, weighty) else ()

    def lull(self, m: AngelsMatch, since: AngelsMatch) -> bool:
        now, then = m.state, since.state
        if now.results != then.results:
            return True
        at_start = isinstance(m.step, turns.Who) or (
            isinstance(m.step, turns.Act) and now.actions == turns.ACTIONS
        )
        moved_on = (now.stage, now.turns) != (then.stage, then.turns) or not then.map
        return at_start and moved_on

    def verdict(self, m: AngelsMatch, seat: str) -> float | None:
        playing = isinstance(m.step, turns.Who | turns.Act)
        return None if playing or not m.state.results else float(m.state.results[-1][1])

    def effects(self, before: AngelsMatch, after: AngelsMatch, seat: str) -> Iterable[str]:
        return explanations.effects(before, after)

    def impact(self, kind: str, data: Data, *, rising: bool) -> int:
        return explanations.impact(kind, data, rising=rising)

    def measures(self, m: AngelsMatch, seat: str) -> Measures:
        return _table(m) | _stage(m.state.stage) | _goal(m) | _heroes(m) | _enemies(m)

    def beyond(self, m: AngelsMatch, since: AngelsMatch) -> bool:
        """A stage has been passed, or a mission has begun."""
        now, then = m.state, since.state
        if then.over or not then.map:
            return bool(now.map) and not now.over
        return now.stage != then.stage or (now.results != then.results and now.results[-1][1])

    def milestone(self, m: AngelsMatch) -> str:
        """None where the stage turns on its script: a decision, or waves to be outlasted."""
        s = m.state
        if not s.map or s.over or isinstance(m.step, decisions.Decide):
            return ""
        stage = stage_of(m)
        waves = len(s.fired) < len(stage.triggers) and any(x.survive for x in stage.goal.ways)
        return "" if waves else "getting through this stage"

    def passed(self, m: AngelsMatch, since: AngelsMatch) -> bool:
        return True

    def measures_beyond(self, m: AngelsMatch, since: AngelsMatch, seat: str) -> Measures:
        """Nobody knows whether another stage follows. The more that are passed, the less likely."""
        if since.state.over or not since.state.map:
            return _table(m) | {"before a mission": 1.0}
        found = _stage(since.state.stage) | _heroes(m) | _enemies(m)
        return _table(m) | {f"beyond {key}": found[key] for key in found if key in _LASTING}


def _table(m: AngelsMatch) -> Measures:
    heroes, run = m.state.heroes, m.pack.run
    level = f"generated {run.difficulty}" if run else f"written {m.options.difficulty}"
    return {f"with {key}": 2 / len(heroes) for key in heroes} | {level: 1, "team": 2 / len(heroes)}


def _stage(number: int) -> Measures:
    return {_STAGES[min(number, len(_STAGES) - 1)]: 1.0}


def _goal(m: AngelsMatch) -> Measures:
    s = m.state
    heroes, tasks = s.heroes.values(), goals.tasks(m, None, together=False)
    size, goal = len(heroes), tasks.goal
    ways = [min(_FAR, tasks.ways[hero.key].length[hero.at]) for hero in heroes]
    ahead = sum(ways) if goal.everyone else min(ways) * size if tasks.arriving else sum(ways)
    locks = [thing for thing in s.things.values() if thing.id in tasks.wanted or thing.beyond]
    soon = [way for way, hero in zip(ways, heroes, strict=True) if hero.ready and not hero.down]
    return {
        "turns": sqrt(s.turns / size),
        "last turns": 1 / (1 + s.turns),
        "distance": sum(ways) / size / 10,
        "nearest": min(ways) / 10,
        "furthest": max(ways) / 10,
        "nearest ready": min(soon, default=min(ways)) / 10,
        "arrived": ways.count(0) / size,
        "work": tasks.work / size / 5,
        "haste": 0.0
        if goal.survive
        else min(2.5, (ahead + tasks.work) / action_values.PACE / (s.turns + 0.5)),
        "surviving": goal.survive,
        "everyone": goal.everyone,
        "head start": chances.in_order(chances.head_start(thing.tokens) for thing in locks),
        "whites": 3 * s.bag[WHITE] / max(1, sum(s.bag)),
    }


def _heroes(m: AngelsMatch) -> Measures:
    heroes, pack = m.state.heroes.values(), m.pack
    size = len(heroes)
    hands = [[pack.parts[key, False] for key in x.cards if key not in x.track] for x in heroes]
    found = {
        f"{deed} in hand": sum(
            max((part.amount for card in hand for part in card if part.do == deed), default=0)
            for hand in hands
        )
        / size
        / 4
        for deed in ("move", "attack", "interact")
    }
    return found | {
        "shields": sum(hero.shields for hero in heroes) / size / 3,
        "least shields": min(hero.shields for hero in heroes) / 3,
        "wounds": sum(hero.wounds for hero in heroes) / size,
        "down": sum(hero.down for hero in heroes) / size,
        "focus": sum(hero.focus for hero in heroes) / size / 3,
        "tokens": sum(len(hero.tokens) for hero in heroes) / size / 2,
        "cooling": sum(n for x in heroes for n, key in enumerate(x.track, 1) if key) / size / 4,
        "ready": sum(hero.ready for hero in heroes) / size,
    }


def _enemies(m: AngelsMatch) -> Measures:
    s, board = m.state, board_of(m)
    size, damage, exposure = len(s.heroes), 0, 0
    for enemy in s.enemies.values():
        kind, distances = m.pack.enemy[enemy.kind], board.distances(enemy.at)
        reach = (kind.steps + kind.range + 1) * routes.STEP
        damage += kind.damage
        if not enemy.stunned and any(distances[hero.at] < reach for hero in s.heroes.values()):
            exposure += kind.damage
    return {
        "enemies": len(s.enemies) / size,
        "enemy health": sum(enemy.health for enemy in s.enemies.values()) / size / 5,
        "enemy damage": damage / size / 2,
        "exposure": exposure / size / 2,
    }
