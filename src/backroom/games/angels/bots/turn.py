"""Choices in a turn: who goes, which card and slot, where to walk and whom to aim at."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.angels.bots import action_values
from backroom.games.angels.bots.board_value import BoardValue, Skill
from backroom.games.angels.bots.targets import resting
from backroom.games.angels.rules import actions, parts, track, turns
from backroom.games.angels.state import AngelsMatch, Hero, action_of, hero_of, stage_of

_IN_USE = 0.7  # the share of an ongoing effect's rounds in which it matters
_SAFE_SHIELDS = 2  # with fewer, a card in a high slot takes room that damage will need


def _board_value(m: AngelsMatch, skill: Skill) -> BoardValue:
    return BoardValue(m, hero_of(m), skill, spare=m.state.actions > 0)


def who(m: AngelsMatch, moves: Sequence[Move], skill: Skill) -> Move:
    """Pick the hero who can do most now. Those who are down, or have arrived, go last."""

    def potential(hero: Hero) -> float:
        if hero.down:
            return -2.0
        look = BoardValue(m, hero, skill, spare=True)
        if stage_of(m).goal.everyone and look.way.length[hero.at] == 0:
            return -3.0
        worths = [_card_worth(look, key) for key in actions.playable(m, hero)]
        return max(worths) - look.square_value(hero.at) if worths else -1.0

    return max(moves, key=lambda each: potential(m.state.heroes[each.args[0]]))


def act(m: AngelsMatch, moves: Sequence[Move], skill: Skill, rng: Random) -> Move:
    hero = hero_of(m)
    look = BoardValue(m, hero, skill, spare=m.state.actions > 1)
    idle = look.value_after(hero.at, "")

    def worth(move: Move) -> float:
        if move == turns.REST:
            return idle + resting(hero) + 0.01
        if move == turns.CONCENTRATE:
            room = min(turns.CONCENTRATION, hero.most_focus - hero.focus)
            return idle + action_values.FOCUS * room
        gain = _card_worth(look, move.args[0]) - idle
        return idle + gain + (skill.noise * rng.random() if gain > 0 else 0)

    return max(moves, key=worth)


def _card_worth(look: BoardValue, key: str, *, boosted: bool = False) -> float:
    m, card = look.m, look.m.pack.card[key]
    action, dice = actions.prepared(m, key, look.changes, boosted=boosted)
    worth = look.outcome(action, dice=dice) - action_values.SLOT * card.cooldown
    if card.ongoing:
        worth += action_values.lasting(card.ongoing, len(m.state.heroes)) * card.cooldown * _IN_USE
    return worth


def slot_for(m: AngelsMatch, hero: Hero, key: str) -> int:
    """High for an ongoing effect, so that it lasts, and otherwise low."""
    pick = max if m.pack.card[key].ongoing and hero.shields >= _SAFE_SHIELDS else min
    return pick(track.card_slots(m, hero, key))


def commit(m: AngelsMatch, key: str, moves: Sequence[Move], skill: Skill) -> Move:
    hero, boosted = hero_of(m), [each for each in moves if len(each.args) > 1]
    ways = [each for each in moves if each not in boosted] or boosted
    if boosted and skill.spends:
        look = _board_value(m, skill)
        if _card_worth(look, key, boosted=True) - _card_worth(look, key) > action_values.BOOST:
            ways = boosted
    slot = slot_for(m, hero, key)
    return min(ways, key=lambda each: abs(each.args[0] - slot))


def walk(m: AngelsMatch, index: int, moves: Sequence[Move], skill: Skill) -> Move:
    look, action = _board_value(m, skill), action_of(m)
    shots = look.shots(action, index + 1)
    return max(_stay_first(moves), key=lambda x: look.arriving(_spot(look, x), action.card, shots))


def lead(m: AngelsMatch, hero: Hero, moves: Sequence[Move], skill: Skill) -> Move:
    look = BoardValue(m, hero, skill, spare=False)
    return max(_stay_first(moves), key=lambda each: look.value_after(_spot(look, each), ""))


def aim(m: AngelsMatch, index: int, moves: Sequence[Move], skill: Skill) -> Move:
    """Movement from dice is spent first only if that gives a better shot."""
    look, action = _board_value(m, skill), action_of(m)
    shots = look.shots(action, index)
    here = {shot.target: shot.worth for shot in shots[0] if look.hero.at in shot.spots}
    afterwards = look.outcome(action, index + 1) if action.movement else 0.0

    def worth(move: Move) -> float:
        if move.verb == "move":
            return look.arriving(_spot(look, move), action.card, shots) - afterwards - 1e-6
        return here.get(move.args[0], -1.0) if move.args else 0.0

    return max(moves, key=worth)


def _stay_first(moves: Sequence[Move]) -> list[Move]:
    return sorted(moves, key=lambda each: each != parts.STAY)


def _spot(look: BoardValue, move: Move) -> int:
    return look.board.names.index(move.args[0]) if move.args else look.hero.at
