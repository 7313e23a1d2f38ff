"""Choices about luck: rerolls, what each die is for, and when to stop drawing from the bag."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.angels.bots import action_values, chances
from backroom.games.angels.bots.board_value import BoardValue, Skill
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules import actions, bag
from backroom.games.angels.state import TOKENS, WHITE, AngelsMatch, action_of, hero_of


class _Tally(NamedTuple):
    """An action's numbers, with the dice that have been put to use."""

    amounts: tuple[int, ...]
    movement: int
    shields: int

    def using(self, face: int, use: Move) -> "_Tally":
        offers, (amounts, movement, shields) = FACES[face], self
        if use.args[0] == "shield":
            return _Tally(amounts, movement, shields + offers.shields)
        if use.args[0] == "move":
            return _Tally(amounts, movement + offers.movement, shields)
        n = use.args[1] - 1
        return _Tally(
            (*amounts[:n], amounts[n] + offers.plus, *amounts[n + 1 :]), movement, shields
        )


class _Dice:
    def __init__(self, m: AngelsMatch, skill: Skill) -> None:
        self._action, hero = action_of(m), hero_of(m)
        self._board_value = BoardValue(m, hero, skill, spare=m.state.actions > 0)
        self._uses = {face: actions.uses(m, self._action, face) for face in FACES}
        self._room = 0 if self._board_value.changes.no_shields else hero.most_shields - hero.shields
        self._shield = action_values.shield(hero)
        self._outcomes: dict[tuple[tuple[int, ...], int], float] = {}
        self.start = _Tally(self._action.amounts, self._action.movement, 0)

    def best(self, tally: _Tally, faces: Sequence[int]) -> float:
        """The value of the action with each of these faces put to its best use."""
        tallies = {tally}
        for face in faces:
            tallies = {x.using(face, use) for x in tallies for use in self._uses[face]} or tallies
        return max(map(self._worth, tallies))

    def _worth(self, tally: _Tally) -> float:
        amounts, movement, shields = tally
        if (amounts, movement) not in self._outcomes:
            action = replace(self._action, amounts=amounts, movement=movement)
            self._outcomes[amounts, movement] = self._board_value.outcome(action)
        return self._outcomes[amounts, movement] + self._shield * min(shields, self._room)


def reroll(m: AngelsMatch, moves: Sequence[Move], skill: Skill) -> Move:
    """Reroll only if the mean gain is worth the focus. No die is dropped: none can do harm."""
    offered = [each for each in moves if each.verb == "reroll"]
    keep = actions.KEEP if actions.KEEP in moves else moves[0]
    if not (offered and skill.spends):
        return keep
    dice, faces = _Dice(m, skill), action_of(m).faces

    def mean(move: Move) -> float:
        others = list(faces)
        others.remove(move.args[0])
        return sum([dice.best(dice.start, [*others, face]) for face in FACES]) / len(FACES)

    worth, best = max((mean(each), each) for each in offered)
    price = action_values.FOCUS * (1 + 2 / hero_of(m).focus)
    return best if worth - price > dice.best(dice.start, faces) else keep


def assign(m: AngelsMatch, moves: Sequence[Move], skill: Skill) -> Move:
    dice, (face, *others) = _Dice(m, skill), action_of(m).faces
    return max(moves, key=lambda use: dice.best(dice.start.using(face, use), others))


def draw(m: AngelsMatch, step: bag.Luck, moves: Sequence[Move], skill: Skill) -> Move:
    """Draw or stop. It always draws until a white is out, and when no later action is left."""
    s, kept = m.state, m.state.things[step.thing].tokens
    held, stops = bag.plus(kept, step.drawn), [each for each in moves if each != bag.DRAW]
    if bag.DRAW in moves:
        careless = not (skill.spends and step.drawn[WHITE] and stops) or s.turns + s.actions <= 1
        if careless or chances.drawing_on(s.bag, kept, step.drawn, step.draws) > chances.head_start(
            held
        ):
            return bag.DRAW

    def merit(stop: Move) -> tuple[int, int]:
        colour = TOKENS.index(stop.args[0]) if stop.args else WHITE
        return held[colour], s.bag[colour]

    return max(stops, key=merit)
