"""Which enemies and things one part of a card could be aimed at, from where, and their worth."""

from collections.abc import Set
from functools import lru_cache

from msgspec import Struct

from backroom.games.angels.board import BOARDS, SPOT_BYTES, Board
from backroom.games.angels.bots import action_values, chances, pathfinding
from backroom.games.angels.bots.goals import Tasks
from backroom.games.angels.content.cards import Part
from backroom.games.angels.routes import FAR, STEP
from backroom.games.angels.rules.strikes import BARREL_DAMAGE
from backroom.games.angels.state import AngelsMatch, Enemy, Hero, Thing, board_of


class Shot(Struct, order=True, gc=False):
    worth: float
    target: str
    spots: Set[int]  # from which it can be taken


class _Foe(Struct, gc=False):
    enemy: Enemy
    shields: int
    threat: float  # the damage that it does in two enemy phases, discounted if it is far away
    removal: float  # the worth of being rid of it
    wanted: bool


def best_from(shots: list[Shot], spot: int) -> float:
    """The value of the best shot that can be taken from this spot. `shots` are sorted."""
    for shot in shots:
        if spot in shot.spots:
            return shot.worth
    return 0.0


class Targets:
    """The targets of one hero. `haste` multiplies the value of whatever serves the goal."""

    def __init__(self, m: AngelsMatch, hero: Hero, tasks: Tasks, haste: float) -> None:
        self._m, self._hero, self._tasks, self._haste = m, hero, tasks, haste
        self._board = board_of(m)
        self._foes = [self._foe(enemy) for enemy in m.state.enemies.values()]
        self._blasts = self._useful_blasts()
        self._prizes = self._useful_locks()
        self._shots: dict[tuple[object, ...], list[Shot]] = {}

    def shots(self, part: Part, amount: int, reach: int, dice: int = 0) -> list[Shot]:
        """The shots that do some good, the best first. The `dice` are still to be rolled."""
        key = part.do, part.unblockable, part.blast, amount, reach, dice
        if (found := self._shots.get(key)) is None:
            if part.do == "attack":
                found = self._attacks(part, amount, reach, dice)
            elif part.do == "interact":
                found = self._locks(amount, reach, dice)
            else:
                found = self._hindrances(part, amount, reach)
            found.sort(reverse=True)
            while found and found[-1].worth <= 0:
                found.pop()
            self._shots[key] = found
        return found

    # Enemies

    def _foe(self, enemy: Enemy) -> _Foe:
        kind, distances = self._m.pack.enemy[enemy.kind], self._board.distances(enemy.at)
        nearest = FAR
        for hero in self._m.state.heroes.values():
            if distances[hero.at] < nearest:
                nearest = distances[hero.at]
        harm: float = action_values.harm(kind, enemy)
        for ally in self._m.state.allies.values():
            if distances[ally.at] // STEP <= kind.steps + kind.range:
                harm, nearest = harm * action_values.GUARD, 0
        threat = harm * (1.0 if nearest // STEP <= kind.steps + kind.range else 0.6)
        removal = action_values.THREAT * threat
        if enemy.at in pathfinding.doorways(self._board):
            removal += self._haste
        return _Foe(enemy, kind.shields, threat, removal, enemy.id in self._tasks.wanted)

    def _blow(self, foe: _Foe, hits: int, dice: int) -> float:
        """`hits` is what is left after shields."""
        share, towards_goal = _damage(hits, dice, foe.enemy.health)
        if foe.wanted:
            return foe.removal * share + self._haste * towards_goal
        return foe.removal * share

    def _attacks(self, part: Part, hits: int, reach: int, dice: int) -> list[Shot]:
        within, found = self._board.within, []
        for foe in self._foes:
            worth = self._blow(foe, hits if part.unblockable else hits - foe.shields, dice)
            found.append(Shot(worth, foe.enemy.id, within(foe.enemy.at, reach)))
        blows = []
        if part.blast:
            blows = [(foe.enemy.at, x.worth) for foe, x in zip(self._foes, found, strict=True)]
            for shot, (at, _) in zip(found, blows, strict=True):
                shot.worth = self._around(at, blows)
        for barrel, worth, area in self._blasts if hits or dice else ():
            spots = within(barrel.at, reach)
            if (safe := spots - area) or barrel.id in self._tasks.wanted:
                more = self._around(barrel.at, blows) if blows else 0.0
                found.append(Shot(worth + more, barrel.id, safe or spots))
        return found

    def _around(self, spot: int, blows: list[tuple[int, float]]) -> float:
        area = self._board.within(spot, 1)
        return chances.in_order([worth for at, worth in blows if at in area])

    def _useful_blasts(self) -> list[tuple[Thing, float, frozenset[int]]]:
        """Barrels, each with the worth and the area of its blast and of those that it sets off."""
        s, wanted, found = self._m.state, self._tasks.wanted, []
        barrels = [thing for thing in s.things.values() if thing.kind == "barrel"]
        spots = tuple([barrel.at for barrel in barrels])
        areas = _blast_areas(self._board, spots) if barrels else ()
        for barrel, area in zip(barrels, areas, strict=True):
            worth = action_values.LOCK * self._haste * (barrel.id in wanted)
            for foe in self._foes:
                if foe.enemy.at in area:
                    worth += self._blow(foe, BARREL_DAMAGE - foe.shields, 0)
            if not worth:
                continue
            for hero in s.heroes.values():
                if hero.at in area and hero is not self._hero and not hero.down:
                    worth -= 2 * BARREL_DAMAGE * action_values.shield(hero)
            for ally in s.allies.values():
                worth -= 2 * BARREL_DAMAGE * action_values.ALLY_HEALTH * (ally.at in area)
            found.append((barrel, worth, area))
        return found

    def _hindrances(self, part: Part, amount: int, reach: int) -> list[Shot]:
        found = []
        for foe in self._foes:
            enemy, kind = foe.enemy, self._m.pack.enemy[foe.enemy.kind]
            if part.do == "stun":
                worth = 0.0 if enemy.stunned else 0.3 * min(foe.threat, kind.damage + 1)
            elif foe.wanted or part.do != "push":
                worth = 0.0
            else:
                worth = 0.1 * foe.threat * min(1, amount / (1 + kind.steps))
                worth += action_values.DOORWAY * (enemy.at in pathfinding.doorways(self._board))
            found.append(Shot(worth, enemy.id, self._board.within(enemy.at, reach)))
        return found

    # Doors and objects

    def _useful_locks(self) -> list[tuple[Thing, float]]:
        """What can be opened to some purpose, each with the worth of that."""
        s, wanted, found = self._m.state, self._tasks.wanted, []
        in_the_way = [way.door[s.heroes[key].at] for key, way in self._tasks.ways.items()]
        for thing in s.things.values():
            if thing.sealed or thing.kind == "barrel":
                continue
            if thing.id in wanted or (thing.at, thing.beyond) in in_the_way:
                found.append((thing, action_values.LOCK * self._haste))
            elif thing.beyond is None:
                found.append((thing, action_values.CRATE))
        return found

    def _locks(self, draws: int, reach: int, dice: int) -> list[Shot]:
        board, options, found = self._board, self._m.options, []
        for thing, prize in self._prizes:
            if thing.beyond is None:
                spots = board.within(thing.at, reach)
            else:
                spots = pathfinding.facing(board, thing.door, reach)
            share = chances.progress(
                options.bag_colours, options.bag_whites, thing.tokens, draws, dice
            )
            found.append(Shot(share * prize, thing.id, spots))
        return found


@lru_cache(maxsize=1 << 12)
def _damage(hits: int, dice: int, health: int) -> tuple[float, float]:
    """The share of an enemy's removal that an attack is worth, and its worth to a goal."""
    harm, kill = chances.harm(hits, dice, health), chances.kill(hits, dice, health)
    towards_goal = action_values.GOAL_HIT * harm + action_values.GOAL_KILL * kill
    return 0.6 * harm / health + 0.4 * kill, towards_goal


@BOARDS.cache(lambda areas, *_: sum(300 + SPOT_BYTES * len(area) for area in areas))
def _blast_areas(board: Board, barrels: tuple[int, ...]) -> list[frozenset[int]]:
    found = []
    for barrel in barrels:
        chain, area = [barrel], board.within(barrel, 1)
        for _ in chain:  # it grows as it is read
            for other in barrels:
                if other in area and other not in chain:
                    chain.append(other)
                    area |= board.within(other, 1)
        found.append(area)
    return found
