"""What one hero makes of where the figures stand, whatever cards are in hand."""

from collections.abc import Callable, Set
from typing import NamedTuple, Self

from backroom.games.angels import routes
from backroom.games.angels.bots import action_values, goals
from backroom.games.angels.bots.square_values import Danger, Squares, square_values
from backroom.games.angels.bots.targets import Targets
from backroom.games.angels.bots.terrain import Known, Terrain
from backroom.games.angels.content.behaviour import side_to_act
from backroom.games.angels.state import AngelsMatch, Hero, State, board_of


class Skill(NamedTuple):
    """What a bot of one level takes into account."""

    plans: bool  # moves so that the next card has a target, splits up, and watches the clock
    wary: bool  # ends a turn out of the enemies' reach
    spends: bool  # rerolls, boosts, and stops drawing when the odds say so
    noise: float  # the largest random term added to a card's value


class Surroundings:
    """It reads its match as it is asked, so that match must never change."""

    def __init__(
        self, m: AngelsMatch, hero: Hero, skill: Skill, grounds: Known, last: Self | None
    ) -> None:
        self._m, self._hero, self.skill = m, hero, skill
        self.board, self._placing = board_of(m), _placing(m.state, hero.key)
        self.terrain = Terrain(m, hero, grounds) if m.pack.awaited_in[m.state.mission] else None
        delays = self.terrain.delays() if self.terrain else ()
        self.tasks = tasks = goals.tasks(m, hero, together=not skill.plans, delays=delays)
        self.way = tasks.ways[hero.key]
        turns = _own_turns(m)
        self.haste = self._haste(tasks.work, turns) if skill.plans else 1.0
        self._arrival = tasks.arriving * (
            action_values.ARRIVAL if turns >= 2 else action_values.LAST_ARRIVAL
        )
        self.targets = Targets(m, hero, tasks, self.haste)
        self._footing = self.board, hero.at, m.state.taken()
        self.within: Callable[[int], Set[int]] = (
            last.within
            if last and last._footing == self._footing
            else routes.Reach(self.board.neighbours(), *self._footing[1:]).within
        )
        self._squares: dict[tuple[float, bool], Squares] = {}

    def hold_in(self, m: AngelsMatch) -> bool:
        """Whether all that these surroundings were worked out from is the same in this match."""
        old, key = self._m, self._hero.key
        return (
            m.pack is old.pack
            and m.options is old.options
            and m.state.turns == old.state.turns  # the quickest to differ
            and _placing(m.state, key) == self._placing
            and (self.terrain is None or self.terrain.holds_in(m))
        )

    def _haste(self, work: float, turns: float) -> float:
        """A multiplier for progress: 1, rising as the hero's turns run short for what is left."""
        s = self._m.state
        if s.turns <= 1 and work:
            return action_values.LAST_HASTE
        ahead = self.way.length[self._hero.at] + work / len(s.heroes)
        return 1 + min(action_values.MOST_HASTE, (ahead / (action_values.PACE * turns)) ** 2)

    def squares(self, shield: float, *, spare: bool) -> Squares:
        """For a hero to whom a shield is worth this much, with another action to `spare` or not."""
        if (found := self._squares.get((shield, spare))) is None:
            dangers = self._dangers(shield) if self.skill.wary and not spare else ()
            found = self._squares[shield, spare] = square_values(
                self.board,
                self.way,
                self.haste,
                self._arrival,
                self._outside(),
                dangers,
                self.terrain.staying(spare=spare) if self.terrain else (),
                spare=spare,
            )
        return found

    def _outside(self) -> tuple[int, ...]:
        """If all must get in, the spots of the others who have yet to."""
        if not (self._arrival and self.tasks.goal.everyone):
            return ()
        others = [x.at for x in self._m.state.heroes.values() if x is not self._hero]
        return tuple([spot for spot in others if spot not in self.way.goal])

    def _dangers(self, shield: float) -> tuple[Danger, ...]:
        """Which colour acts next is known. What its side of the card says is not."""
        s, kinds, found = self._m.state, self._m.pack.enemy, []
        coming = side_to_act(s.side, {enemy.colour for enemy in s.enemies.values()})
        for enemy in s.enemies.values():
            kind = kinds[enemy.kind]
            price = action_values.WOUND if kind.unblockable else shield
            soon = 1.0 if enemy.colour in (coming, "orange") and not enemy.stunned else 0.5
            cost = action_values.EXPOSURE * soon * kind.damage * price
            found.append((enemy.at, kind.steps + kind.range, cost))
        return tuple(found)


def _placing(s: State, key: str) -> tuple[object, ...]:
    """The hero's own shields are given to `squares`, since dice often change them."""
    heroes = [
        (x.key, x.at, x.down, x.ready, x.cards, x.key == key or (x.shields, x.wounds))
        for x in s.heroes.values()
    ]
    pieces = s.enemies, s.things, s.allies, s.opened
    return heroes, s.turns, s.side, pieces, s.stage, s.mission, s.map, s.story.flags


def _own_turns(m: AngelsMatch) -> float:
    """The turns that a ready hero can expect before the clock runs out."""
    heroes = m.state.heroes.values()
    return 1 + max(0, m.state.turns - sum([x.ready for x in heroes])) / len(heroes)
