"""The search's measures of a mission between turns, and which choices deserve a search."""

from collections.abc import Iterable, Sequence
from math import sqrt
from pathlib import Path

from backroom.engine import Data, Measures, Move, Scout
from backroom.games.angels import routes
from backroom.games.angels.bots import action_values, chances, explanations, goals
from backroom.games.angels.rules import actions, parts, turns
from backroom.games.angels.state import WHITE, AngelsMatch, board_of, mission_of

_FAR = 40  # steps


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
    )
    hurts = (
        "stages left",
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
        where = {f"at {m.pack.name}/{m.state.mission}/{m.state.stage}": 1.0}
        team = {f"with {key}": 2 / len(m.state.heroes) for key in m.state.heroes}
        return where | team | _goal(m) | _heroes(m) | _enemies(m)


def _goal(m: AngelsMatch) -> Measures:
    s = m.state
    heroes, tasks = s.heroes.values(), goals.tasks(m, None, together=False)
    size, goal = len(heroes), tasks.goal
    ways = [min(_FAR, tasks.ways[hero.key].length[hero.at]) for hero in heroes]
    ahead = sum(ways) if goal.everyone else min(ways) * size if tasks.arriving else sum(ways)
    locks = [thing for thing in s.things.values() if thing.id in tasks.wanted or thing.beyond]
    soon = [way for way, hero in zip(ways, heroes, strict=True) if hero.ready and not hero.down]
    return {
        "team": 2 / size,
        "stages left": (len(mission_of(m).stages) - s.stage - 1) / 2,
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
