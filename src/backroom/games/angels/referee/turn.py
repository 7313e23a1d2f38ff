"""One enemy phase of a position, through the same tactics as the game."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from backroom.engine import as_key, listed
from backroom.games.angels import reasons, tactics
from backroom.games.angels.board import Door, board_for
from backroom.games.angels.content.behaviour import (
    COLOURS,
    BasicLine,
    Colour,
    Deed,
    Side,
    side_to_act,
)
from backroom.games.angels.content.cards import SLOTS
from backroom.games.angels.referee.position import PlacedEnemy, Position, plain


class Draw(msgspec.Struct):
    """A hero's damage cards from one attack, numbered from the first of the enemies' turn."""

    hero: str
    risky: list[int]  # those for which only the table can tell whether a slot is free


class Outcome(msgspec.Struct):
    """What one line of the card came to."""

    do: Literal[Deed, "skip"]
    text: str
    at: str = ""  # where the enemy stood as the line began
    route: list[str] = []
    targets: list[str] = []
    reason: str = ""
    tied_heroes: list[str] = []
    tied_routes: list[list[str]] = []  # for a move, the way to each of those
    tied_ends: list[str] = []  # every square where a move towards one of those could end
    tied_squares: list[str] = []
    ties: list[str] = []  # every tie, in words
    draws: list[Draw] = []


class Activation(msgspec.Struct):
    enemy: str
    colour: Colour
    initiative: int
    lines: list[Outcome]


class Turn(msgspec.Struct):
    side: Side
    turns: list[Activation]
    notes: list[str]


class _Hero(msgspec.Struct):
    key: str
    name: str
    at: int
    shields: int
    wounds: int
    falls_on: int
    down: bool
    drawn: int = 0


def enemy_turn(position: Position) -> tuple[Turn, Position]:
    """What each enemy does and why, and the position that this leaves for the next turn."""
    position = plain(position)
    side = side_to_act(_other(position.side), {enemy.colour for enemy in position.enemies})
    phase = _Phase(position)
    acting = [x for x in position.enemies if x.colour in (side, "orange")]
    acting.sort(key=lambda x: (COLOURS.index(x.colour), x.initiative))
    turns = [
        Activation(x.name, x.colour, x.initiative, [*phase.activate(x, position.card.lines(side))])
        for x in acting
        if phase.standing()
    ]
    notes = [
        note
        for note, holds in (
            (f"There is no {position.side} enemy, so {side} acts.", side != position.side),
            ("No hero is standing, so the enemies have nobody to go for.", not phase.standing()),
            ("There is no enemy on the map.", not position.enemies),
            (f"The card has no lines on its {side} side.", not position.card.lines(side)),
        )
        if holds
    ]
    return Turn(side, turns, notes), phase.after(_other(side))


def _other(side: Side) -> Side:
    return "yellow" if side == "red" else "red"


class _Phase:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.board = board = board_for(position.map, position.corners)
        self.acted = [as_key(name) for name in position.acted]
        self.heroes = {
            as_key(x.name): _Hero(
                as_key(x.name), x.name, board.find(x.at)[0], x.shields, x.damage, x.falls_on, x.down
            )
            for x in position.heroes
        }
        self.spots = {enemy.name: board.find(enemy.at)[0] for enemy in position.enemies}
        self.objects = [board.find(where)[0] for where in position.objects]
        self.fixed = self.objects + [hero.at for hero in self.heroes.values()]
        self.activated: set[str] = set()

    def standing(self) -> list[_Hero]:
        """The heroes that can be targeted (A42), in the order that breaks ties (A18)."""
        order = (self.heroes[key] for key in dict.fromkeys([*self.acted, *self.heroes]))
        return [hero for hero in order if not hero.down]

    def activate(self, enemy: PlacedEnemy, lines: Sequence[BasicLine]) -> Iterator[Outcome]:
        self.activated.add(enemy.name)
        if enemy.stunned:
            yield Outcome("skip", f"{enemy.name} is stunned, and skips this turn.", enemy.at)
            return
        at_first = len(self.standing())
        for line in lines:
            at, standing = self.board.names[self.spots[enemy.name]], len(self.standing())
            if not standing:
                return
            if line.do == "move":
                outcome = self._move(enemy, line)
            elif line.do == "open":
                outcome = self._open(enemy, line)
            elif line.do == "scatter":
                outcome = self._scatter(enemy, line)
            elif line.do == "attack" and standing < at_first:  # A64
                outcome = Outcome(line.do, f"{enemy.name} has knocked a hero out, and holds fire.")
            else:
                outcome = self._aim(enemy, line)
            yield replace(outcome, at=at)

    def _choice(
        self, ranking: tactics.Ranking[_Hero], line: BasicLine, by: reasons.Measure
    ) -> tuple[str, list[str]]:
        """Why this hero, and the others who were level with them."""
        why = reasons.record(ranking, line.target, by, self.acted)
        if line.target == "last_to_act" and ranking.chosen.key not in self.acted:
            return reasons.explain(why), [hero.name for _, hero in ranking.heroes[1:]]
        return reasons.explain(why), reasons.tied(why)

    def _move(self, enemy: PlacedEnemy, line: BasicLine) -> Outcome:
        at, taken = self.spots[enemy.name], [*self.fixed, *self.spots.values()]
        steps, reach = max(0, enemy.steps + line.steps), max(1, enemy.range + line.range)

        def towards(heroes: list[_Hero]) -> tuple[tactics.Advance[_Hero], list[str], list[str]]:
            plan = tactics.advance(self.board, at, taken, heroes, line.target, steps, reach)
            names = self.board.names
            return plan, [names[x] for x in plan.route], [names[x] for x in plan.tied]

        plan, route, squares = towards(self.standing())
        self.spots[enemy.name], hero = plan.route[-1], plan.ranking.chosen.name
        text = f"{enemy.name} {reasons.movement(route, plan.outcome, hero)}."
        outcome = Outcome(line.do, text, route=route, targets=[hero], tied_squares=squares)
        outcome.reason, outcome.tied_heroes = self._choice(plan.ranking, line, "steps")
        if squares:
            outcome.ties.append(f"It could as well end on {listed(squares, 'or')}.")
        for name in outcome.tied_heroes:
            _, way, others = towards([self.heroes[as_key(name)]])
            ends = listed([way[-1], *others], "or")
            outcome.tied_routes.append(way)
            outcome.tied_ends += [way[-1], *others]
            also = " too" * (ends == route[-1])
            outcome.ties.append(f"Going for {name} instead, it would end on {ends}{also}.")
        return outcome

    def _aim(self, enemy: PlacedEnemy, line: BasicLine) -> Outcome:
        reach, at = max(1, enemy.range + line.range), self.spots[enemy.name]
        ranking = tactics.aim(self.board, at, self.standing(), line.target, reach)
        if ranking is None:
            return Outcome(line.do, f"{enemy.name} has no hero in sight within range {reach}.")
        victims = tactics.victims(ranking, line.target)
        outcome = Outcome(line.do, "", targets=[hero.name for hero in victims])
        outcome.reason, outcome.tied_heroes = self._choice(ranking, line, "range")
        if outcome.tied_heroes:
            outcome.ties.append(f"{listed(outcome.tied_heroes, 'or')} would be as good a target.")
        if line.do == "jam":
            told = [
                f"{enemy.name} takes {max(1, line.damage)} focus from {x.name}." for x in victims
            ]
        else:
            told = [self._hit(enemy, line, hero, outcome.draws) for hero in victims]
        return replace(outcome, text=" ".join(told))

    def _hit(self, enemy: PlacedEnemy, line: BasicLine, hero: _Hero, draws: list[Draw]) -> str:
        damage = max(0, enemy.damage + line.damage)
        unblockable = enemy.unblockable or line.unblockable
        spent = 0 if unblockable else min(hero.shields, damage)
        hero.shields -= spent
        cards = damage - spent
        text = f"{enemy.name} {reasons.attack(hero.name, damage, unblockable, spent, cards)}."
        if fitting := min(cards, SLOTS - hero.wounds):
            draws.append(Draw(hero.name, [hero.drawn + n + 1 for n in range(fitting)]))
        for _ in range(cards):
            hero.drawn += 1
            if hero.wounds == SLOTS or hero.drawn == hero.falls_on:
                hero.down = True
                full = f", with damage cards in all {SLOTS} slots" * (hero.wounds == SLOTS)
                return f"{text} {hero.name} is knocked out{full}."
            hero.wounds += 1
        return text

    def _between(self, door: Door) -> str:
        return f"the door between {self.board.names[door[0]]} and {self.board.names[door[1]]}"

    def _open(self, enemy: PlacedEnemy, line: BasicLine) -> Outcome:
        board, at, reach = self.board, self.spots[enemy.name], max(1, line.range)
        if (door := tactics.nearest_door(board, at, board.doors, reach)) is None:
            return Outcome(line.do, f"{enemy.name} has no closed door within range {reach}.")
        self.board, far = board.opened([door]), tactics.door_within(board, at, door, reach)
        ties = [
            f"It could as well open {self._between(other)}."
            for other in board.doors
            if other != door and tactics.door_within(board, at, other, far or 1) == far
        ]
        return Outcome(line.do, f"{enemy.name} opens {self._between(door)}.", ties=ties)

    def _scatter(self, enemy: PlacedEnemy, line: BasicLine) -> Outcome:
        """A position holds no tokens, so this can only give the order in which to look."""
        board, at, reach = self.board, self.spots[enemy.name], max(1, line.range)
        seen = board.within(at, reach)
        near = [(x, f"the object at {board.names[x]}") for x in self.objects if x in seen]
        near += [
            (door[0], self._between(door))
            for door in board.doors
            if tactics.door_within(board, at, door, reach)
        ]
        if not near:
            return Outcome(line.do, f"{enemy.name} has no object or door within range {reach}.")
        near.sort(key=lambda each: (board.offsets(at, each[0]), each[0]))
        order = ", or if there are none, beside ".join(name for _, name in near)
        return Outcome(line.do, f"{enemy.name} scatters any tokens beside {order}.")

    def after(self, side: Side) -> Position:
        before, names = self.position, self.board.names
        heroes = tuple(
            replace(x, shields=now.shields, damage=now.wounds, down=now.down, falls_on=0)
            for x, now in zip(before.heroes, self.heroes.values(), strict=True)
        )
        enemies = tuple(
            replace(x, at=names[self.spots[x.name]], stunned=False)
            if x.name in self.activated
            else x
            for x in before.enemies
        )
        return replace(before, map=self.board.text(), heroes=heroes, enemies=enemies, side=side)
