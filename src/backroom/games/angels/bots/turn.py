"""Choices in a turn: who goes, which card and slot, where to walk and whom to aim at."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.angels.bots import action_values
from backroom.games.angels.bots.board_value import BoardValue, Evaluator
from backroom.games.angels.bots.support import resting
from backroom.games.angels.rules import actions, parts, track, turns
from backroom.games.angels.state import AngelsMatch, Hero, action_of, hero_of

_IN_USE = 0.3  # the share of an ongoing effect's rounds in which it matters
_SAFE_SHIELDS = 2  # with fewer, a card in a high slot takes room that damage will need


def _board_value(m: AngelsMatch, evaluator: Evaluator) -> BoardValue:
    return evaluator.board_value(m, hero_of(m).key, spare=m.state.actions > 0)


def who(m: AngelsMatch, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    """Pick the hero who can do most now. Those who are down, or have arrived, go last."""

    def potential(hero: Hero) -> float:
        if hero.down:
            return -2.0
        look = evaluator.board_value(m, hero.key, spare=True)
        if look.around.tasks.goal.everyone and look.around.way.length[hero.at] == 0:
            return -3.0
        if not actions.playable(m, hero):
            return -1.0
        moving = look.best_within(action_values.STRIDE, "")
        return max(moving, look.after_a_shot()) - look.square_value(hero.at)

    return max(moves, key=lambda each: potential(m.state.heroes[each.args[0]]))


def act(m: AngelsMatch, moves: Sequence[Move], evaluator: Evaluator, rng: Random) -> Move:
    hero = hero_of(m)
    look = evaluator.board_value(m, hero.key, spare=m.state.actions > 1)
    idle = look.best_within(0, "")

    def worth(move: Move) -> float:
        if move.verb == "rest":
            return max(idle, look.after_a_rest()) + resting(hero) + 0.01
        if move.verb == "concentrate":
            room = min(turns.CONCENTRATION, hero.most_focus - hero.focus)
            return idle + action_values.FOCUS * room
        gain = _card_worth(look, move.args[0]) - idle
        return idle + gain + (evaluator.skill.noise * rng.random() if gain > 0 else 0)

    return max(moves, key=worth)


def _card_worth(look: BoardValue, key: str, *, boosted: bool = False) -> float:
    m, card = look.m, look.m.pack.card[key]
    action, dice = (
        actions.prepared(m, key, look.changes, boosted=True) if boosted else look.prepared(key)
    )
    wait = track.card_slots(m, look.hero, key)[0]
    worth = look.outcome(action, 0, dice) - action_values.SLOT * wait
    if card.ongoing:
        worth += action_values.lasting(card.ongoing, len(m.state.heroes)) * card.cooldown * _IN_USE
    if card.effects or card.rules:
        worth += look.tried_card(card, card.cooldown * _IN_USE)
    return worth


def slot_for(m: AngelsMatch, hero: Hero, key: str) -> int:
    """High for an ongoing effect, so that it lasts, and otherwise low."""
    pick = max if m.pack.card[key].lasts and hero.shields >= _SAFE_SHIELDS else min
    return pick(track.card_slots(m, hero, key))


def commit(m: AngelsMatch, key: str, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    hero, boosted = hero_of(m), [each for each in moves if len(each.args) > 1]
    ways = [each for each in moves if each not in boosted] or boosted
    if boosted and evaluator.skill.spends:
        look = _board_value(m, evaluator)
        if _card_worth(look, key, boosted=True) - _card_worth(look, key) > action_values.BOOST:
            ways = boosted
    slot = slot_for(m, hero, key)
    return min(ways, key=lambda each: abs(each.args[0] - slot))


def walk(m: AngelsMatch, step: parts.Walk, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    look, action, moves = _board_value(m, evaluator), action_of(m), _stay_first(moves)
    spots = _spots(look, moves)
    values = look.arriving(spots, action.card, look.shots(action, step.index + 1, spots))
    values = _less_hazards(look, moves, values, step.steps + action.movement)
    return moves[values.index(max(values))]


def lead(m: AngelsMatch, step: parts.Lead, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    look, moves = evaluator.board_value(m, step.hero, spare=False), _stay_first(moves)
    values = look.values_after(_spots(look, moves), "")
    values = _less_hazards(look, moves, values, step.steps)
    return moves[values.index(max(values))]


def aim(m: AngelsMatch, index: int, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    """Movement from dice is spent first only if that gives a better shot."""
    look, action = _board_value(m, evaluator), action_of(m)
    steps, moving = [each for each in moves if each.verb == "move"], {}
    spots = _spots(look, steps)
    shots = look.shots(action, index, [look.hero.at, *spots])
    here = {shot.target: shot.worth for shot in shots[0] if look.hero.at in shot.spots}
    if steps:
        afterwards = look.outcome(action, index + 1)
        values = look.arriving(spots, action.card, shots)
        values = _less_hazards(look, steps, values, action.movement)
        moving = {x: value - afterwards - 1e-6 for x, value in zip(steps, values, strict=True)}

    def worth(move: Move) -> float:
        if move in moving:
            return moving[move]
        return here.get(move.args[0], -1.0) if move.args else 0.0

    return max(moves, key=worth)


def _less_hazards(
    look: BoardValue, moves: Sequence[Move], values: list[float], steps: int
) -> list[float]:
    terrain = look.around.terrain
    return terrain.less_crossing(_spots(look, moves), values, steps) if terrain else values


def _stay_first(moves: Sequence[Move]) -> Sequence[Move]:
    """If it is listed, it is last."""
    return [moves[-1], *moves[:-1]] if moves[-1] == parts.STAY else moves


def _spots(look: BoardValue, moves: Sequence[Move]) -> list[int]:
    spots, here = look.around.board.spots(), look.hero.at
    return [spots[each.args[0]] if each.args else here for each in moves]
