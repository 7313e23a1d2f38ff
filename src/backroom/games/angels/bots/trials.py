"""What effects are worth, found by trying them on a copy of the match."""

from collections.abc import Sequence
from copy import copy

from backroom.engine import Move, grammar
from backroom.engine.grammar import Scope
from backroom.games.angels.board import Board
from backroom.games.angels.bots import action_values as values
from backroom.games.angels.content.effects import ON_FIGURES, Effect, Rule
from backroom.games.angels.routes import STEP
from backroom.games.angels.rules import events, figures, missions, strikes, verbs
from backroom.games.angels.state import AngelsMatch, Enemy, Figure, Hero, board_of, stage_of

_TURNS_AHEAD = 3  # for which statuses are played out
_WIN, _TURN = 50.0, 1.5
_LASTING = 2  # the rounds that a status with modifiers is reckoned to last


class Trials:
    """It reads its match as it is asked, so that match must never change."""

    def __init__(self, m: AngelsMatch) -> None:
        self._m = m
        self._world: AngelsMatch | None = None
        self._before: float | None = None

    def worth(self, scope: Scope, effects: tuple[Effect, ...]) -> float:
        """What the team would gain by these effects, now."""
        if _does_nothing(self._m, scope, effects):
            return 0.0
        world = self._world = self._world or _blind(self._m)
        after = grammar.try_effects(world, scope, effects, _answer)
        if after.state == world.state and after.result is world.result:
            return 0.0
        if self._before is None:
            self._before = _value(world)
        return _value(after) - self._before

    def of_ground(self, who: Figure, rules: Sequence[Rule], *waited: str) -> float:
        """What a place's shown rules for these events are worth, with this figure in it."""
        scope, total = figures.scope_of(self._m, target=who.id), 0.0
        for rule in rules:
            due = rule.on in waited and not rule.hidden and events.waits_for(rule, who)
            if due and grammar.holds(self._m, scope, rule):
                total += self.worth(scope, rule.effects) / rule.every
        return total


def _does_nothing(m: AngelsMatch, scope: Scope, effects: tuple[Effect, ...]) -> bool:
    """Whether it is plain without a try that they leave `_value` as it is. Most do."""
    if len(effects) == 1 and effects[0].do in ("push", "pull"):
        return _is_idle_shove(m, scope, effects[0])
    return all(_is_idle(m, scope, effect) for effect in effects)


def _is_idle(m: AngelsMatch, scope: Scope, effect: Effect) -> bool:
    if not grammar.holds(m, scope, effect):
        return not effect.otherwise
    if effect.may or effect.cost or effect.also or effect.do not in ON_FIGURES:
        return False
    if effect.per and not grammar.amount(m, scope, effect.count, effect):
        return True
    return effect.to == "enemies" and not figures.chosen(m, scope, effect)


def _is_idle_shove(m: AngelsMatch, scope: Scope, effect: Effect) -> bool:
    """Whether it moves one enemy to where it is as much of a threat, and no rule could notice."""
    s, board = m.state, board_of(m)
    enemy, centre = s.enemies.get(scope.target or ""), figures.origin(s, scope)
    if not (effect.plain and effect.to == "target") or effect.pick:
        return False
    if enemy is None or centre is None or centre == enemy.at:
        return False
    if "enters" in m.pack.awaited_in[s.mission] or m.pack.carriers.get("enters"):
        return False
    if any(x.statuses for x in figures.everyone(s)):
        return False
    moved = copy(enemy)
    getattr(strikes, effect.do)(m, centre, moved, effect.count)
    return _enemy(m, board, moved, wanted=False) == _enemy(m, board, enemy, wanted=False)


def answer(m: AngelsMatch, seat: str, moves: Sequence[Move]) -> Move:
    """To one of the grammar's questions. Accepting must gain something."""
    declining_first = sorted(moves, key=lambda each: each != "decline")
    return grammar.best_answer(_blind(m), seat, declining_first, _value, _answer)


def _answer(m: AngelsMatch, seat: str, moves: Sequence[Move]) -> Move:
    return answer(m, seat, moves) if isinstance(m.step, grammar.Question) else moves[0]


def _blind(m: AngelsMatch) -> AngelsMatch:
    world = m.clone()
    world.state.trial = True
    return world


def _value(m: AngelsMatch) -> float:
    """The team's position, once its statuses have run their course."""
    lasting = 0.0
    for hero in m.state.heroes.values():
        for key in dict.fromkeys(hero.statuses):
            if changes := m.pack.status[key].ongoing:
                lasting += _LASTING * values.lasting(changes, 1)
    for _ in range(_TURNS_AHEAD):
        due = [
            (figures.scope_of(m, who.id, "", who.id), rule.effects)
            for who in figures.everyone(m.state)
            if who.statuses
            for key in dict.fromkeys(who.statuses)
            for rule in m.pack.carried.get(("status", key), ("", ()))[1]
            if rule.who == "you" and rule.on in ("turn_begins", "turn_ends") and not rule.hidden
            if grammar.holds(m, figures.scope_of(m, who.id, "", who.id), rule)
        ]
        if not due:
            break
        for scope, effects in due:
            if not m.result:
                m = grammar.try_effects(m, scope, effects, lambda _, __, moves: moves[0])
    return lasting + _standing(m)


def _standing(m: AngelsMatch) -> float:
    s, board = m.state, board_of(m)
    if m.result:
        return _WIN if m.result.winners else -_WIN
    ways = stage_of(m).goal.ways
    total = _TURN * s.turns * (-1 if all(way.survive for way in ways) else 1)
    total += values.STEP * s.times.get(verbs.STEPS_GIVEN, 0) - values.CRATE * len(s.things)
    for way in ways:
        total -= values.LOCK * len(missions.outstanding(way.open, s.things.values())) / len(ways)
    for hero in s.heroes.values():
        total += _hero(hero)
    for ally in s.allies.values():
        total += values.ALLY_HEALTH * ally.health
    enemies = list(s.enemies.values())
    wanted = [
        x
        for way in ways
        for x in (enemies if way.clear else missions.outstanding(way.defeat, enemies))
    ]
    for enemy in enemies:
        total -= _enemy(m, board, enemy, wanted=enemy in wanted)
    return total


def _hero(hero: Hero) -> float:
    total = values.FOCUS * hero.focus - values.WOUND * hero.wounds - values.REVIVAL * hero.down
    for shields in range(hero.shields):
        total += values.next_shield(shields)
    for slot, key in enumerate(hero.track, 1):
        total -= 1.5 * values.SLOT * slot * bool(key)
    return total


def _enemy(m: AngelsMatch, board: Board, enemy: Enemy, *, wanted: bool) -> float:
    """What it costs the team for this enemy to be there."""
    kind, distances = m.pack.enemy[enemy.kind], board.distances(enemy.at)
    nearest = min([distances[hero.at] for hero in m.state.heroes.values()]) // STEP
    harm = values.harm(kind, enemy)
    cost = values.THREAT * harm * (0.4 + 0.6 * enemy.health / enemy.most_health)
    if not enemy.stunned:
        cost += harm * (0.3 if nearest <= kind.steps + kind.range else 0.15)
    return cost + wanted * (values.GOAL_KILL + values.GOAL_HIT * enemy.health)
