"""Carrying out a card's parts, in order: where to go, and whom or what to target.

A card may be played with no target (A56). Movement from dice can be used before, between or after
the parts, and is lost when the action ends (A55).
"""

from typing import NamedTuple

from backroom.engine import Ask, Auto, Move, grammar, listed, move, plural
from backroom.games.angels import routes, tactics, wording
from backroom.games.angels.board import BOARDS, Board
from backroom.games.angels.content.cards import Part
from backroom.games.angels.rules import events, figures, hazards, previews, verbs
from backroom.games.angels.state import (
    Action,
    AngelsMatch,
    Hero,
    InTurn,
    Thing,
    action_of,
    board_of,
    hero_of,
)

SKIP, STAY = move("skip"), move("stay")
FOR_HEROES = {  # and the label of each
    "shield": "Give shields to",
    "focus": "Give focus to",
    "heal": "Heal",
    "rest": "Give a Rest to",
    "lead": "Give a move to",
}


def parts_of(m: AngelsMatch, action: Action) -> tuple[Part, ...]:
    return m.pack.parts[action.card, action.boosted]


def verb_of(part: Part) -> str:
    """The verb of the move that aims it. `rest` is the action's."""
    return "refresh" if part.do == "rest" else part.do


def reach_of(part: Part, action: Action) -> int:
    """Modifiers change the range of attacks and interactions, and never below 1."""
    return max(1, part.range + action.reach) if part.do in ("attack", "interact") else part.range


def in_reach(board: Board, at: int, thing: Thing, reach: int) -> bool:
    if thing.beyond is None:
        return thing.at in board.within(at, reach)
    return tactics.door_within(board, at, (thing.at, thing.beyond), reach) is not None


def workable(m: AngelsMatch, at: int, reach: int) -> list[Thing]:
    """The doors and objects for which tokens could be drawn, from that spot."""
    board, things = board_of(m), m.state.things.values()
    return [
        x for x in things if x.kind != "barrel" and not x.sealed and in_reach(board, at, x, reach)
    ]


def targets(m: AngelsMatch, hero: Hero, at: int, part: Part, reach: int) -> list[str]:
    """The ids of what this part could be aimed at, from that spot."""
    s, verb = m.state, part.do
    if verb == "interact":
        return [x.id for x in workable(m, at, reach)]
    area = board_of(m).within(at, reach)
    if verb in FOR_HEROES:
        others = [x for x in s.heroes.values() if x is not hero and x.at in area]
        return [hero.key] * (verb != "lead") + [
            x.key for x in others if verb == "heal" or not x.down
        ]
    found = []
    for enemy in s.enemies.values():
        if enemy.at in area:
            found.append(enemy.id)
    for thing in s.things.values() if verb == "attack" else ():
        if thing.kind == "barrel" and thing.at in area:
            found.append(thing.id)
    return found


def destinations(m: AngelsMatch, hero: Hero, steps: int) -> list[Move]:
    return [*_reach(board_of(m), hero.at, steps, tuple(m.state.taken())).moves]


class _Reach(NamedTuple):
    moves: list[Move]
    costs: list[int]  # of every spot


@BOARDS.cache(lambda x, *key: 8 * (len(x.costs) + 5 * len(x.moves) + len(key[-1])) + 300)
def _reach(board: Board, start: int, steps: int, taken: tuple[int, ...]) -> _Reach:
    costs, reached = routes.flood(board.steps, start, taken, steps)
    return _Reach([*map(_moves_to(board).__getitem__, sorted(reached[1:]))], costs)


@BOARDS.cache(lambda moves, _: 500 * len(moves))
def _moves_to(board: Board) -> list[Move]:
    return [move("move", name) for name in board.names]


def walk(m: AngelsMatch, hero: Hero, square: str, steps: int) -> int:
    """Move the hero there in at most these steps, and give those that it took."""
    board = board_of(m)
    goal = board.spots()[square]
    if "enters" in m.pack.awaited_in[m.state.mission] and hazards.in_the_way(m):
        route = hazards.Detours(m, hero.at, steps).route(goal)
    else:
        costs = _reach(board, hero.at, steps, tuple(m.state.taken())).costs
        route = routes.trace(board.steps, costs, hero.at, goal)[0]
    hero.at = goal
    m.tell("move", hero=hero.key, who=hero.name, route=[*map(board.names.__getitem__, route)])
    events.happened(m, "enters", hero, route=route)
    return len(route) - 1


def _step_label(m: AngelsMatch, hero: Hero, steps: int, move: Move) -> str:
    if move == STAY:
        return "Stay here"
    entered = hazards.Detours(m, hero.at, steps).entered(board_of(m).spots()[move.args[0]])
    names = listed(wording.mid_sentence(place.name) for place in entered)
    return f"Move to {move.args[0]}" + f", entering {names}" * bool(entered)


def _why_no_step(m: AngelsMatch, hero: Hero, text: str) -> str | None:
    board, (verb, _, name) = board_of(m), text.partition(" ")
    if verb != "move":
        return None
    if name not in board.names:
        return f"The squares are A1 to {board.names[-1]}."
    spot = board.names.index(name)
    if spot == hero.at:
        return f"{hero.name} is there already."
    if spot in m.state.taken() or board.solid(spot):
        return f"{name} is not free."
    cost = routes.flood(board.steps, hero.at, m.state.taken())[0][spot]
    if cost == routes.FAR:
        return f"Walls, closed doors or figures block every way to {name}."
    steps = plural(cost // routes.STEP, "step")
    return f"{name} is {steps} away, which is more than {hero.name} can move."


def go_on(m: AngelsMatch, index: int) -> None:
    """To the first part from `index` that has something to ask, or else to the action's end."""
    hero, action = hero_of(m), action_of(m)
    parts, depth = parts_of(m, action), len(m.stack)
    while index < len(parts) and not hero.down:
        part, amount = parts[index], action.amounts[index]
        if part.do == "move":
            if amount + action.movement:
                m.push(Walk(index, amount))
                return
            _afterwards(m, hero, part, None)
        elif part.range == 0:
            _apply(m, hero, index, hero.key)
        elif amount and (
            action.movement or targets(m, hero, hero.at, part, reach_of(part, action))
        ):
            m.push(Aim(index))
            return
        index += 1
        if len(m.stack) > depth:
            events.put_off(m, depth, GoOn(index))
            return
    if action.movement and not hero.down and not (parts and parts[-1].do == "move"):
        m.push(Walk(index, 0))
        return
    m.state.action, card = None, m.pack.card[action.card]
    if card.effects and not hero.down:
        grammar.resolve(m, figures.scope_of(m, hero.key, card.name), card.afterwards)


def _go_on_after(m: AngelsMatch, depth: int, index: int) -> None:
    """At once, unless steps have been pushed since the stack was this deep."""
    if len(m.stack) > depth:
        events.put_off(m, depth, GoOn(index))
    else:
        go_on(m, index)


def _afterwards(m: AngelsMatch, hero: Hero, part: Part, target: str | None) -> None:
    if part.effects:
        name = m.pack.card[action_of(m).card].name
        grammar.resolve(m, figures.scope_of(m, hero.key, name, target), part.afterwards)


class GoOn(Auto[AngelsMatch], frozen=True, tag="go_on"):
    index: int

    def run(self, m: AngelsMatch) -> None:
        go_on(m, self.index)


class Walk(InTurn, Ask[AngelsMatch], frozen=True, tag="walk"):
    """The card's own `steps` are spent first, and what is left of them is lost."""

    index: int
    steps: int

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [*destinations(m, hero_of(m), self.steps + action_of(m).movement), STAY]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        hero, action, depth = hero_of(m), action_of(m), len(m.stack)
        if self.index < len(action.amounts):
            _afterwards(m, hero, parts_of(m, action)[self.index], None)
        if move != STAY:
            taken = walk(m, hero, move.args[0], self.steps + action.movement)
            action.movement -= max(0, taken - self.steps)
        if self.index == len(action.amounts):
            action.movement = 0
        _go_on_after(m, depth, self.index + 1)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return f"{hero_of(m).name} may move up to {self.steps + action_of(m).movement}. Where to?"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        return _step_label(m, hero_of(m), self.steps + action_of(m).movement, move)

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        return _why_no_step(m, hero_of(m), text)


class Aim(InTurn, Ask[AngelsMatch], frozen=True, tag="aim"):
    index: int

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        hero, action = hero_of(m), action_of(m)
        part = parts_of(m, action)[self.index]
        verb = verb_of(part)
        found = [move(verb, x) for x in targets(m, hero, hero.at, part, reach_of(part, action))]
        if action.movement:
            found += destinations(m, hero, action.movement)
        return [*found, SKIP]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        hero, action = hero_of(m), action_of(m)
        if move.verb == "move":
            depth = len(m.stack)
            action.movement -= walk(m, hero, move.args[0], action.movement)
            _go_on_after(m, depth, self.index)
        elif move == SKIP:
            go_on(m, self.index + 1)
        else:
            m.push(GoOn(self.index + 1))
            _apply(m, hero, self.index, move.args[0])

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        action = action_of(m)
        moving = f" You may first move up to {action.movement}." * bool(action.movement)
        return f"{previews.texts(m, action)[self.index]} Pick a target.{moving}"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move == SKIP:
            return "No target"
        if move.verb == "move":
            return _step_label(m, hero_of(m), action_of(m).movement, move)
        action, (key,) = action_of(m), move.args
        part, name = parts_of(m, action)[self.index], wording.piece(m, key)
        seen = previews.target(m, part, key, action.amounts[self.index])
        if part.do == "interact":
            return f"Work on {name}: {seen.outlook()}"
        if part.do != "attack" or not seen.outlook():
            return f"{FOR_HEROES.get(part.do, part.do.capitalize())} {name}"
        if key in m.state.things:
            caught = " and ".join(wording.piece(m, each) for each in seen.endangers or ())
            return f"Blow up {name}" + f", which also hits {caught}" * bool(caught)
        sums = f" ({action.amounts[self.index]} less {seen.blocked} for its shields)"
        result = f"{seen.damage} damage{sums * bool(seen.blocked)}" + ", which destroys it" * bool(
            seen.defeat
        )
        others = " and ".join(wording.piece(m, each) for each in seen.also or ())
        return f"Attack {name}: {result}" + f"; also hits {others}" * bool(others)

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        s, board, hero, action = m.state, board_of(m), hero_of(m), action_of(m)
        verb, _, key = text.partition(" ")
        if verb == "move":
            idle = f"{hero.name} has no movement to spend."
            return _why_no_step(m, hero, text) if action.movement else idle
        part = parts_of(m, action)[self.index]
        reach, thing = reach_of(part, action), s.things.get(key)
        piece = s.enemies.get(key) or s.heroes.get(key) or thing
        if piece is None or key in targets(m, hero, hero.at, part, reach):
            return None
        if thing and thing.sealed:
            return f"{piece.name} is sealed. Something else must open it."
        if thing and thing.kind == "door":
            far = board.door_range(hero.at, thing.door)
        else:
            far = board.offsets(hero.at, piece.at)[0] if board.clear(hero.at, piece.at) else None
        name = wording.thing(piece.name)
        if far is None:
            return f"{hero.name} cannot see {name}."
        if far > reach:
            return f"The range to {name} is {far}, and this card reaches {reach}."
        return f"This card cannot target {name}."


def _apply(m: AngelsMatch, hero: Hero, index: int, target: str) -> None:
    action = action_of(m)
    part, amount = parts_of(m, action)[index], action.amounts[index]
    _afterwards(m, hero, part, target)
    if apply := verbs.APPLY.get(part.as_effect.do):  # type: ignore[arg-type]
        apply(m, grammar.Scope(hero.seat, hero.key, target), part.as_effect, amount)


class Lead(Ask[AngelsMatch], frozen=True, tag="lead"):
    """A hero is given a move, and whoever plays that hero says where."""

    hero: str
    steps: int

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        hero = m.state.heroes[self.hero]
        return () if hero.down else (hero.seat,)

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return f"{m.state.heroes[self.hero].name} may move."

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [*destinations(m, m.state.heroes[self.hero], self.steps), STAY]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        if move != STAY:
            walk(m, m.state.heroes[self.hero], move.args[0], self.steps)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return f"{m.state.heroes[self.hero].name} may move up to {self.steps}. Where to?"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        return _step_label(m, m.state.heroes[self.hero], self.steps, move)

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        return _why_no_step(m, m.state.heroes[self.hero], text)
