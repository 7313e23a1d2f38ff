"""What one part of a card could be aimed at, from where, and what that would be worth."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from backroom.games.angels.bots import action_values, chances, pathfinding
from backroom.games.angels.bots.goals import Tasks
from backroom.games.angels.content.cards import Part
from backroom.games.angels.routes import STEP
from backroom.games.angels.rules.strikes import BARREL_DAMAGE
from backroom.games.angels.state import AngelsMatch, Enemy, Hero, Thing, board_of


class Shot(NamedTuple):
    worth: float
    target: str
    spots: Collection[int]  # from which it can be taken


def best_from(shots: list[Shot], spot: int) -> float:
    """The value of the best shot that can be taken from this spot. `shots` are sorted."""
    for worth, _, spots in shots:
        if spot in spots:
            return worth
    return 0.0


class Targets:
    """The targets of one hero. `haste` multiplies the value of whatever serves the goal."""

    def __init__(self, m: AngelsMatch, hero: Hero, tasks: Tasks, haste: float) -> None:
        self._m, self._hero, self._tasks, self._haste = m, hero, tasks, haste
        self._board = board_of(m)
        self._anywhere = range(len(self._board.names))
        self._threats = {x.id: self._threat(x) for x in m.state.enemies.values()}

    def shots(self, part: Part, amount: int, reach: int, dice: int = 0) -> list[Shot]:
        """The shots that do some good, the best first. The `dice` are still to be rolled."""
        if part.do == "attack":
            found = self._attacks(part, amount, reach, dice)
        elif part.do == "interact":
            found = self._locks(amount, reach, dice)
        elif part.do in ("push", "stun"):
            found = self._hindrances(part, amount, reach)
        else:
            found = self._support_shots(part, amount + dice * chances.DIE, reach)
        return sorted([shot for shot in found if shot.worth > 0], reverse=True)

    # Enemies

    def _threat(self, enemy: Enemy) -> float:
        """The damage that an enemy does in two enemy phases, discounted if it is far away."""
        kind, distances = self._m.pack.enemy[enemy.kind], self._board.distances(enemy.at)
        nearest = min([distances[x.at] for x in self._m.state.heroes.values()]) // STEP
        harm = kind.damage * (1 + kind.unblockable) * (1 + (enemy.colour == "orange"))
        return harm * (1.0 if nearest <= kind.steps + kind.range else 0.6)

    def _blow(self, enemy: Enemy, hits: int, dice: int, *, unblockable: bool) -> float:
        if not unblockable:
            hits -= self._m.pack.enemy[enemy.kind].shields
        harm, kill = chances.harm(hits, dice, enemy.health), chances.kill(hits, dice, enemy.health)
        removal = action_values.THREAT * self._threats[enemy.id]
        if enemy.at in pathfinding.doorways(self._board):
            removal += self._haste
        worth = removal * (0.6 * harm / enemy.health + 0.4 * kill)
        if enemy.id in self._tasks.wanted:
            worth += self._haste * (action_values.GOAL_HIT * harm + action_values.GOAL_KILL * kill)
        return worth

    def _attacks(self, part: Part, hits: int, reach: int, dice: int) -> Iterator[Shot]:
        s, within = self._m.state, self._board.within
        blows = [
            (x, self._blow(x, hits, dice, unblockable=part.unblockable)) for x in s.enemies.values()
        ]

        def around(spot: int) -> float:
            return sum([worth for x, worth in blows if x.at in within(spot, 1)])

        for enemy, worth in blows:
            yield Shot(around(enemy.at) if part.blast else worth, enemy.id, within(enemy.at, reach))
        for thing in s.things.values() if hits or dice else ():
            if thing.kind == "barrel" and (shot := self._barrel(thing, reach)):
                yield shot._replace(worth=shot.worth + around(thing.at)) if part.blast else shot

    def _barrel(self, barrel: Thing, reach: int) -> Shot | None:
        """A shot at a barrel, from outside its blast and that of the barrels which it sets off."""
        s, within, wanted = self._m.state, self._board.within, self._tasks.wanted
        chain, area = [barrel], within(barrel.at, 1)
        for _ in chain:  # it grows as it is read
            for other in s.things.values():
                if other.at in area and other.kind == "barrel" and other not in chain:
                    chain.append(other)
                    area |= within(other.at, 1)
        worth = action_values.LOCK * self._haste * (barrel.id in wanted)
        for enemy in s.enemies.values():
            if enemy.at in area:
                worth += self._blow(enemy, BARREL_DAMAGE, 0, unblockable=False)
        if not worth:
            return None
        for hero in s.heroes.values():
            if hero.at in area and hero is not self._hero and not hero.down:
                worth -= 2 * BARREL_DAMAGE * action_values.shield(hero)
        spots = within(barrel.at, reach)
        return Shot(worth, barrel.id, spots - area or (spots if barrel.id in wanted else ()))

    def _hindrances(self, part: Part, amount: int, reach: int) -> Iterator[Shot]:
        for enemy in self._m.state.enemies.values():
            kind = self._m.pack.enemy[enemy.kind]
            if part.do == "stun":
                worth = (
                    0.0 if enemy.stunned else 0.3 * min(self._threats[enemy.id], kind.damage + 1)
                )
            elif enemy.id in self._tasks.wanted:
                worth = 0.0
            else:
                worth = 0.1 * self._threats[enemy.id] * min(1, amount / (1 + kind.steps))
                worth += action_values.DOORWAY * (enemy.at in pathfinding.doorways(self._board))
            yield Shot(worth, enemy.id, self._board.within(enemy.at, reach))

    # Doors and objects

    def _locks(self, draws: int, reach: int, dice: int) -> Iterator[Shot]:
        s, options, wanted = self._m.state, self._m.options, self._tasks.wanted
        in_the_way = [way.door[s.heroes[key].at] for key, way in self._tasks.ways.items()]
        for thing in s.things.values():
            if thing.sealed or thing.kind == "barrel":
                continue
            if thing.beyond is None:
                needed, spots = thing.id in wanted, self._board.within(thing.at, reach)
            elif needed := thing.id in wanted or thing.door in in_the_way:
                spots = pathfinding.facing(self._board, thing.door, reach)
            else:
                continue
            share = chances.progress(
                options.bag_colours, options.bag_whites, thing.tokens, draws, dice
            )
            prize = action_values.LOCK * self._haste if needed else action_values.CRATE
            yield Shot(share * prize, thing.id, spots)

    # Heroes

    def _support_shots(self, part: Part, amount: float, reach: int) -> Iterator[Shot]:
        for hero in self._m.state.heroes.values():
            if hero is self._hero:
                if part.do != "lead":
                    yield Shot(self._support_value(part, amount, hero), hero.key, self._anywhere)
            elif reach and (part.do == "heal" or not hero.down):
                spots = self._board.within(hero.at, reach)
                yield Shot(self._support_value(part, amount, hero), hero.key, spots)

    def _support_value(self, part: Part, amount: float, hero: Hero) -> float:
        match part.do:
            case "shield":
                return action_values.shield(hero) * min(amount, hero.most_shields - hero.shields)
            case "focus":
                return action_values.FOCUS * min(amount, hero.most_focus - hero.focus)
            case "heal":
                return (
                    action_values.WOUND * min(amount, hero.wounds)
                    + action_values.REVIVAL * hero.down
                )
            case "rest":
                return amount * resting(hero)
        walk = self._tasks.ways[hero.key].walk[hero.at]
        return action_values.STEP * self._haste * min(amount, walk)


def resting(hero: Hero) -> float:
    """The value of one Rest."""
    waiting = len(hero.track) - hero.track.count("")
    return 1.5 * action_values.SLOT * waiting + 0.5 * action_values.WOUND * hero.wounds
