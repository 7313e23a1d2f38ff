"""Evaluates the board for one hero: where it is good to stand, and what a card would achieve."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from backroom.games.angels import routes
from backroom.games.angels.bots import action_values, chances, goals, pathfinding
from backroom.games.angels.bots.targets import Shot, Targets, best_from
from backroom.games.angels.content.behaviour import side_to_act
from backroom.games.angels.content.cards import Part
from backroom.games.angels.rules import actions, parts, track
from backroom.games.angels.state import Action, AngelsMatch, Hero, board_of, stage_of


class Skill(NamedTuple):
    """What a bot of one level takes into account."""

    plans: bool  # moves so that the next card has a target, splits up, and watches the clock
    wary: bool  # avoids the enemies' reach
    spends: bool  # rerolls, boosts, and stops drawing when the odds say so
    noise: float  # the largest random term added to a card's value


class BoardValue:
    """The values for one hero. `spare` says whether they have another action after this one."""

    def __init__(self, m: AngelsMatch, hero: Hero, skill: Skill, *, spare: bool) -> None:
        self.m, self.hero, self.skill, self.spare = m, hero, skill, spare
        self.board, self.changes = board_of(m), track.modifiers(m, hero)
        tasks = goals.tasks(m, hero, together=not skill.plans)
        self.way = tasks.ways[hero.key]
        turns = _own_turns(m)
        self.haste = self._haste(tasks.work, turns) if skill.plans else 1.0
        self._arrival = tasks.arriving * (
            action_values.ARRIVAL if turns >= 2 else action_values.LAST_ARRIVAL
        )
        self.targets = Targets(m, hero, tasks, self.haste)
        self._square_values: dict[int, float] = {}
        self._reached: dict[int, list[int]] = {0: [hero.at]}
        self._follow_ups: dict[str, list[Shot]] = {}
        self._values_after: dict[tuple[str, int], float] = {}

    def _haste(self, work: float, turns: float) -> float:
        """A multiplier for progress: 1, rising as the hero's turns run short for what is left."""
        s = self.m.state
        if s.turns <= 1 and work:
            return action_values.LAST_HASTE
        ahead = self.way.length[self.hero.at] + work / len(s.heroes)
        return 1 + min(action_values.MOST_HASTE, (ahead / (action_values.PACE * turns)) ** 2)

    # Squares

    def within(self, steps: int) -> list[int]:
        """Where the hero can walk, the nearest first."""
        if steps not in self._reached:
            taken = self.m.state.taken()
            self._reached[steps] = routes.flood(self.board.steps, self.hero.at, taken, steps)[1]
        return self._reached[steps]

    @cached_property
    def _dangers(self) -> list[tuple[list[int], int, float]]:
        """Each enemy's distances, its reach in their units, and the cost of being within it.

        Which colour acts next is known. What its side of the card says is not.
        """
        s, found = self.m.state, []
        coming = side_to_act(s.side, {enemy.colour for enemy in s.enemies.values()})
        for enemy in s.enemies.values() if self.skill.wary else ():
            kind = self.m.pack.enemy[enemy.kind]
            price = action_values.WOUND if kind.unblockable else action_values.shield(self.hero)
            soon = 1.0 if enemy.colour in (coming, "orange") and not enemy.stunned else 0.5
            reach = (kind.steps + kind.range + 1) * routes.STEP
            cost = action_values.EXPOSURE * soon * kind.damage * price
            found.append((self.board.distances(enemy.at), reach, cost))
        return found

    def _arrived(self, spot: int) -> float:
        """The value of a goal square. If all must get in, it is better to leave room for others."""
        heroes, room = self.m.state.heroes.values(), 0
        if self._arrival and stage_of(self.m).goal.everyone:
            outside = [x.at for x in heroes if x is not self.hero and x.at not in self.way.goal]
            distances = self.board.without_doors.distances(spot)
            room = min([distances[x] // routes.STEP for x in outside], default=0)
        return self._arrival + action_values.ROOM * min(room, 2 * action_values.STRIDE)

    def square_value(self, spot: int) -> float:
        """The value of ending the turn on this spot."""
        if (worth := self._square_values.get(spot)) is None:
            length = self.way.length[spot]
            worth = -action_values.STEP * self.haste * length if length else self._arrived(spot)
            for distances, reach, cost in self._dangers:
                if distances[spot] < reach:
                    worth -= cost
            if not self.spare and spot in pathfinding.doorways(self.board):
                worth -= action_values.DOORWAY * self.haste
            self._square_values[spot] = worth
        return worth

    @cached_property
    def _hand(self) -> list[Shot]:
        """Every attack and interaction in hand, with its card in place of its target."""
        found = []
        for key in actions.playable(self.m, self.hero) if self.skill.plans else ():
            part = next(iter(self.m.pack.parts[key, False]), None)
            if part and part.do in ("attack", "interact"):
                action, dice = actions.prepared(self.m, key, self.changes, boosted=False)
                reach = parts.reach_of(part, action)
                shots = self.targets.shots(part, action.amounts[0], reach, dice * part.brackets)
                found += [Shot(worth, key, spots) for worth, _, spots in shots]
        return sorted(found, key=lambda shot: -shot.worth)

    def value_after(self, spot: int, played: str) -> float:
        """The value of this spot once that card is played, with what could be done next."""
        if (worth := self._values_after.get((played, spot))) is None:
            if (shots := self._follow_ups.get(played)) is None:
                shots = [x for x in self._hand if x.target != played or not self.spare]
                self._follow_ups[played] = shots
            then = best_from(shots, spot)
            if self.spare:
                walk = self.way.walk[spot]
                onward = action_values.STEP * self.haste * min(action_values.STRIDE, walk)
                if 0 < walk == self.way.length[spot] <= action_values.STRIDE:
                    onward += self._arrival * (1.0 if walk < action_values.STRIDE else 0.7)
                then = action_values.NEXT_ACTION * max(then, onward)
            else:
                then *= action_values.NEXT_TURN
            worth = self._values_after[played, spot] = self.square_value(spot) + then
        return worth

    # Cards

    def shots(self, action: Action, first: int = 0, dice: int = 0) -> list[list[Shot]]:
        """The possible shots of each part, from `first` on, that is not a move."""
        listed = parts.parts_of(self.m, action)
        lucky = _first_bracket(listed) if dice else None
        return [
            self.targets.shots(
                part, action.amounts[n], parts.reach_of(part, action), dice * (n == lucky)
            )
            for n, part in enumerate(listed)
            if n >= first and part.do != "move"
        ]

    def arriving(self, spot: int, card: str, shots: list[list[Shot]]) -> float:
        """The value of going to this spot, and taking the best of each list of shots."""
        worth = self.value_after(spot, card)
        for each in shots:
            worth += best_from(each, spot)
        return worth

    def outcome(self, action: Action, first: int = 0, dice: int = 0) -> float:
        """The best value of the parts from `first` on. Any `dice` go to one bracket."""
        listed, shots = parts.parts_of(self.m, action), self.shots(action, first, dice)
        lucky = _first_bracket(listed) if dice else None
        steps = before = action.movement
        for n in range(first, len(listed)):
            if listed[n].do == "move":
                steps += action.amounts[n] + (round(dice * chances.DIE) if n == lucky else 0)
            else:
                before = steps
        worth = max([self.value_after(spot, action.card) for spot in self.within(steps)])
        worth += sum([best_from(each, self.hero.at) for each in shots])
        if before and any(shots):
            worth = max(worth, *[self.arriving(x, action.card, shots) for x in self.within(before)])
        return worth


def _own_turns(m: AngelsMatch) -> float:
    """The turns that a ready hero can expect before the clock runs out."""
    heroes = m.state.heroes.values()
    return 1 + max(0, m.state.turns - sum([x.ready for x in heroes])) / len(heroes)


def _first_bracket(listed: Sequence[Part]) -> int | None:
    return next((n for n, part in enumerate(listed) if part.brackets and part.do != "stun"), None)
