"""One enemy phase of a position, through the same tactics as the game."""

import msgspec
from msgspec.structs import replace

from backroom.engine.log import Data
from backroom.games.angels import reasons, tactics
from backroom.games.angels.behaviour import COLOURS, Line, Side, side_to_act
from backroom.games.angels.board import board_for
from backroom.games.angels.campaign import as_key
from backroom.games.angels.referee.position import PlacedEnemy, Position

_UNKNOWN_FALL = (
    "Damage cards are drawn at your table. If one knocks a hero out, mark them down, put the "
    "enemies that have acted where they ended, and ask again for the rest."
)


class _Hero(msgspec.Struct):
    key: str
    name: str
    at: int
    shields: int
    wounds: int


def enemy_turn(position: Position) -> tuple[Data, Position]:
    """What each enemy does and why, and the position that this leaves for the next turn."""
    colours = {enemy.colour for enemy in position.enemies}
    side = side_to_act(_other(position.side), colours)
    phase = _Phase(position)
    acting = [x for x in position.enemies if x.colour in (side, "orange")]
    acting.sort(key=lambda x: (COLOURS.index(x.colour), x.initiative))
    turns = [
        {"enemy": enemy.name, "lines": [phase.follow(enemy, x) for x in position.card.lines(side)]}
        for enemy in (acting if phase.heroes else ())
    ]
    notes = [
        note
        for note, holds in (
            ("No hero is standing, so the enemies have nobody to go for.", not phase.heroes),
            ("There is no enemy on the map.", not position.enemies),
            (f"The card has no lines on its {side} side.", not position.card.lines(side)),
            (_UNKNOWN_FALL, phase.wounded),
        )
        if holds
    ]
    return {"side": side, "turns": turns, "notes": notes}, phase.after(_other(side))


def _other(side: Side) -> Side:
    return "yellow" if side == "red" else "red"


class _Phase:
    def __init__(self, position: Position) -> None:
        self.position, self.wounded = position, False
        self.board = board = board_for(position.map, position.corners)
        self.acted = list(dict.fromkeys(map(as_key, position.acted)))
        standing = {
            as_key(x.name): _Hero(as_key(x.name), x.name, board.find(x.at)[0], x.shields, x.damage)
            for x in position.heroes
            if not x.down
        }
        self.heroes = [
            standing[key] for key in dict.fromkeys([*self.acted, *standing]) if key in standing
        ]
        self.spots = {enemy.name: board.find(enemy.at)[0] for enemy in position.enemies}
        self.objects = [spot for where in position.objects for spot in board.find(where)]
        self.fixed = self.objects + [board.find(hero.at)[0] for hero in position.heroes]

    def follow(self, enemy: PlacedEnemy, line: Line) -> Data:
        blank: Data = {
            "do": line.do,
            "route": [],
            "targets": [],
            "tied_squares": [],
            "tied_heroes": [],
            "reason": "",
        }
        if line.do == "move":
            return blank | self._move(enemy, line)
        if line.do in ("attack", "jam"):
            return blank | self._attack(enemy, line)
        return blank | {"text": self._interact(enemy, line)}

    def _move(self, enemy: PlacedEnemy, line: Line) -> Data:
        taken, names = [*self.fixed, *self.spots.values()], self.board.names
        steps, reach = max(0, enemy.steps + line.steps), max(1, enemy.range + line.range)
        at = self.spots[enemy.name]
        plan = tactics.advance(self.board, at, taken, self.heroes, line.target, steps, reach)
        self.spots[enemy.name] = plan.route[-1]
        route, hero = [names[spot] for spot in plan.route], plan.ranking.chosen.name
        return self._why(plan.ranking, line, "steps") | {
            "route": route,
            "targets": [hero],
            "tied_squares": [names[spot] for spot in plan.tied],
            "text": f"{enemy.name} {reasons.movement(route, plan.outcome, hero)}.",
        }

    def _why(self, ranking: tactics.Ranking[_Hero], line: Line, by: reasons.Measure) -> Data:
        why = reasons.record(ranking, line.target, by, self.acted)
        return {"reason": reasons.explain(why), "tied_heroes": reasons.tied(why)}

    def _attack(self, enemy: PlacedEnemy, line: Line) -> Data:
        reach, at = max(1, enemy.range + line.range), self.spots[enemy.name]
        ranking = tactics.aim(self.board, at, self.heroes, line.target, reach)
        if ranking is None:
            return {"text": f"{enemy.name} has no hero in sight within range {reach}."}
        why, victims = self._why(ranking, line, "range"), tactics.victims(ranking, line.target)
        told = [self._hit(enemy, line, hero) for hero in victims]
        return why | {"targets": [hero.name for hero in victims], "text": " ".join(told)}

    def _hit(self, enemy: PlacedEnemy, line: Line, hero: _Hero) -> str:
        if line.do == "jam":
            return f"{enemy.name} takes {max(1, line.damage)} focus from {hero.name}."
        damage = max(0, enemy.damage + line.damage)
        spent = 0 if line.unblockable else min(hero.shields, damage)
        hero.shields -= spent
        hero.wounds += damage - spent
        self.wounded |= damage > spent
        blow = reasons.attack(hero.name, damage, line.unblockable, spent, damage - spent)
        return f"{enemy.name} {blow}."

    def _interact(self, enemy: PlacedEnemy, line: Line) -> str:
        board, at, reach = self.board, self.spots[enemy.name], max(1, line.range)
        if line.do == "open":
            if (door := tactics.nearest_door(board, at, board.doors, reach)) is None:
                return f"{enemy.name} has no closed door within range {reach}."
            self.board = board.opened([door])
            sides = " and ".join(board.names[side] for side in door)
            return f"{enemy.name} opens the door between {sides}."
        near = [
            (x, f"the object at {board.names[x]}")
            for x in self.objects
            if x in board.within(at, reach)
        ]
        near += [
            (a, f"the door between {board.names[a]} and {board.names[b]}")
            for a, b in board.doors
            if tactics.door_within(board, at, (a, b), reach)
        ]
        if not near:
            return f"{enemy.name} has no object or door within range {reach}."
        order = ", then ".join(
            name for _, name in sorted(near, key=lambda x: (board.offsets(at, x[0]), x[0]))
        )
        return f"{enemy.name} scatters the tokens beside the first of these that has any: {order}."

    def after(self, side: Side) -> Position:
        before, names = self.position, self.board.names
        now = {hero.name: hero for hero in self.heroes}
        heroes = (
            replace(x, shields=now[x.name].shields, damage=min(now[x.name].wounds, 64))
            if x.name in now
            else x
            for x in before.heroes
        )
        enemies = (replace(x, at=names[self.spots[x.name]]) for x in before.enemies)
        return replace(
            before, map=self.board.text(), heroes=tuple(heroes), enemies=tuple(enemies), side=side
        )
