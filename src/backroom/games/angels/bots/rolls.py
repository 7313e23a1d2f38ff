"""Choices about luck: rerolls, what each die is for, and when to stop drawing from the bag."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from backroom.engine import Move
from backroom.games.angels.bots import action_values, chances
from backroom.games.angels.bots.board_value import Evaluator
from backroom.games.angels.bots.surroundings import Skill
from backroom.games.angels.content.cards import Part
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules import actions, bag, parts
from backroom.games.angels.state import TOKENS, WHITE, Action, AngelsMatch, action_of, hero_of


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


_Tallies = tuple[_Tally, ...]


@lru_cache(maxsize=1 << 11)
def _tallies(listed: tuple[Part, ...], start: _Tally, faces: tuple[int, ...]) -> _Tallies:
    """Each way to use these faces on a card with these parts."""
    tallies = {start}
    for face in faces:
        uses = actions.uses(listed, face)
        tallies = {each.using(face, use) for each in tallies for use in uses} or tallies
    return tuple(tallies)


@lru_cache(maxsize=1 << 9)
def _rerolled(listed: tuple[Part, ...], start: _Tally, kept: tuple[int, ...]) -> list[_Tallies]:
    """The same for each face that a rerolled die can show."""
    return [_tallies(listed, start, tuple(sorted((*kept, face)))) for face in FACES]


class _Dice:
    def __init__(self, m: AngelsMatch, evaluator: Evaluator) -> None:
        self._action, hero = action_of(m), hero_of(m)
        self._board_value = evaluator.board_value(m, hero.key, spare=m.state.actions > 0)
        self.parts = parts.parts_of(m, self._action)
        self._room = 0 if self._board_value.changes.no_shields else hero.most_shields - hero.shields
        self._shield = action_values.shield(hero)
        self._outcomes: dict[tuple[tuple[int, ...], int], float] = {}
        self.start = _Tally(self._action.amounts, self._action.movement, 0)

    def best(self, tallies: _Tallies) -> float:
        """The value of the action with the dice put to the best of these uses."""
        best, card, boosted, reach = (
            -inf,
            self._action.card,
            self._action.boosted,
            self._action.reach,
        )
        for amounts, movement, shields in tallies:
            if (worth := self._outcomes.get((amounts, movement))) is None:
                action = Action(card, boosted, amounts, reach, (), movement)
                worth = self._outcomes[amounts, movement] = self._board_value.outcome(action)
            if shields:
                worth += self._shield * min(shields, self._room)
            if worth > best:
                best = worth
        return best


def _is_best(m: AngelsMatch, face: int) -> bool:
    """Whether no face would add more to the card's own number."""
    offers, listed = FACES[face], parts.parts_of(m, action_of(m))
    if offers.movement > 1:
        return bool(listed) and all(part.do == "move" for part in listed)
    return offers.plus > 1 and bool(actions.uses(listed, face))


def reroll(m: AngelsMatch, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    """Reroll the die that adds least, if the mean gain is worth the focus. None is dropped."""
    offered = [x for x in moves if x.verb == "reroll" and not _is_best(m, x.args[0])]
    keep = actions.KEEP if actions.KEEP in moves else moves[0]
    if not (offered and evaluator.skill.spends):
        return keep
    dice, faces = _Dice(m, evaluator), action_of(m).faces

    def others(move: Move) -> tuple[int, ...]:
        at = faces.index(move.args[0])
        return faces[:at] + faces[at + 1 :]

    def without(move: Move) -> float:
        return dice.best(_tallies(dice.parts, dice.start, others(move)))

    best = max(offered, key=without) if offered[1:] else offered[0]
    by_face = _rerolled(dice.parts, dice.start, others(best))
    worth = chances.in_order(map(dice.best, by_face)) / len(FACES)
    price = action_values.FOCUS * (1 + 2 / hero_of(m).focus)
    return best if worth - price > dice.best(_tallies(dice.parts, dice.start, faces)) else keep


def assign(m: AngelsMatch, moves: Sequence[Move], evaluator: Evaluator) -> Move:
    dice, faces = _Dice(m, evaluator), action_of(m).faces

    def worth(use: Move) -> float:
        return dice.best(_tallies(dice.parts, dice.start.using(faces[0], use), faces[1:]))

    return max(moves, key=worth)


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
