"""Evaluates the board for one hero: where it is good to stand, and what a card would achieve."""

from collections.abc import Sequence, Set
from operator import attrgetter

from backroom.games.angels.bots import action_values, chances, support
from backroom.games.angels.bots.surroundings import Skill, Surroundings
from backroom.games.angels.bots.targets import Shot, best_from
from backroom.games.angels.content.cards import Part
from backroom.games.angels.rules import actions, parts, track
from backroom.games.angels.state import Action, AngelsMatch, Hero

_WORTH = attrgetter("worth")


class BoardValue:
    """The values for one hero. `spare` says whether they have another action after this one.

    It reads its match as it is asked, so that match must never change.
    """

    def __init__(self, m: AngelsMatch, hero: Hero, around: Surroundings, *, spare: bool) -> None:
        self.m, self.hero, self.around, self.spare = m, hero, around, spare
        self.changes = track.modifiers(m, hero)
        self._ending, self._onward = around.squares(action_values.shield(hero), spare=spare)
        self._share = action_values.NEXT_ACTION if spare else action_values.NEXT_TURN
        self._prepared: dict[str, tuple[Action, int]] = {}
        self._hand = self._shots_in_hand() if around.skill.plans else {}
        self._follow_ups: dict[str, list[Shot]] = {}
        self._best_within: dict[tuple[int, str], float] = {}

    def prepared(self, key: str) -> tuple[Action, int]:
        """The card's numbers with no boost, and its dice."""
        if (found := self._prepared.get(key)) is None:
            found = self._prepared[key] = actions.prepared(self.m, key, self.changes, boosted=False)
        return found

    # Squares

    def square_value(self, spot: int) -> float:
        """The value of ending the turn on this spot."""
        return self._ending[spot]

    def _shots_in_hand(self) -> dict[str, list[Shot]]:
        """Those of every attack and interaction that has any, by card."""
        found, parts_of = {}, self.m.pack.parts
        for key in actions.playable(self.m, self.hero):
            listed = parts_of[key, False]
            if listed and (part := listed[0]).do in ("attack", "interact"):
                action, dice = self.prepared(key)
                amount, reach = action.amounts[0], parts.reach_of(part, action)
                if shots := self.around.targets.shots(part, amount, reach, dice * part.brackets):
                    found[key] = shots
        return found

    def _missing(self, played: str) -> str:
        """The card whose shots cannot follow this one's, if there is one."""
        return played if self.spare and played in self._hand else ""

    def _next_shots(self, missing: str) -> list[Shot]:
        if (shots := self._follow_ups.get(missing)) is None:
            shots = [x for key, each in self._hand.items() if key != missing for x in each]
            shots.sort(key=_WORTH, reverse=True)
            self._follow_ups[missing] = shots
        return shots

    def values_after(self, spots: Sequence[int], played: str) -> list[float]:
        """The value of each spot once that card is played, with what could be done next."""
        values = self._onward.copy()
        left, ending = set(spots), self._ending
        for shot in self._next_shots(self._missing(played)):
            if served := left & shot.spots:
                left -= served
                then = self._share * shot.worth
                for spot in served:
                    if ending[spot] + then > values[spot]:
                        values[spot] = ending[spot] + then
        return [*map(values.__getitem__, spots)]

    def _best_among(self, spots: Set[int], missing: str) -> float:
        """The highest of `values_after` for these spots."""
        ending, shots = self._ending.__getitem__, self._next_shots(missing)
        best = max(map(self._onward.__getitem__, spots))
        top = max(map(ending, spots)) if shots and self.spare else best
        for shot in shots:
            then = self._share * shot.worth
            if top + then <= best:
                break
            if (served := spots & shot.spots) and (worth := max(map(ending, served)) + then) > best:
                best = worth
        return best

    def best_within(self, steps: int, played: str) -> float:
        """The value of the best spot that these steps can reach, once that card is played."""
        key = steps, self._missing(played)
        if (best := self._best_within.get(key)) is None:
            best = self._best_within[key] = self._best_among(self.around.within(steps), key[1])
        return best

    # Cards

    def _shots(self, part: Part, action: Action, amount: int, dice: int) -> list[Shot]:
        if part.do in parts.FOR_HEROES:
            return support.shots(self.m, self.hero, self.around, part, amount + dice * chances.DIE)
        return self.around.targets.shots(part, amount, parts.reach_of(part, action), dice)

    def shots(self, action: Action, first: int = 0) -> list[list[Shot]]:
        """The possible shots of each part, from `first` on, that is not a move."""
        return [
            self._shots(part, action, action.amounts[n], 0)
            for n, part in enumerate(parts.parts_of(self.m, action))
            if n >= first and part.do != "move"
        ]

    def arriving(self, spots: Sequence[int], card: str, shots: list[list[Shot]]) -> list[float]:
        """The value of going to each spot, and taking the best of each list of shots."""
        values = self.values_after(spots, card)
        for each in shots:
            values = [x + best_from(each, spot) for x, spot in zip(values, spots, strict=True)]
        return values

    def outcome(self, action: Action, first: int = 0, dice: int = 0) -> float:
        """The best value of the parts from `first` on. Any `dice` go to one bracket."""
        listed, shots, from_here = parts.parts_of(self.m, action), [], 0.0
        lucky = _first_bracket(listed) if dice else None
        steps = before = action.movement
        for n in range(first, len(listed)):
            part, amount, thrown = listed[n], action.amounts[n], dice if n == lucky else 0
            if part.do == "move":
                steps += amount + round(thrown * chances.DIE)
                continue
            before = steps
            if found := self._shots(part, action, amount, thrown):
                shots.append(found)
                from_here += best_from(found, self.hero.at)
        worth = self.best_within(steps, action.card) + from_here
        return self._moving_first(before, action.card, shots, worth) if before and shots else worth

    def _moving_first(self, steps: int, card: str, shots: list[list[Shot]], best: float) -> float:
        """The highest of `arriving` within these steps, or the `best` so far if that is higher."""
        reached = self.around.within(steps)
        if len(shots) > 1:
            return max(best, *self.arriving([*reached], card, shots))
        top = self.best_within(steps, card)
        for shot in shots[0]:
            if top + shot.worth <= best:
                break
            if spots := reached & shot.spots:
                best = max(best, self._best_among(spots, self._missing(card)) + shot.worth)
        return best


class Evaluator:
    """Makes a bot's `BoardValue`s. The questions of one action share most of the work.

    It keeps each hero's last, which serves again only where a new one would be the same.
    """

    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self._last: dict[str, BoardValue] = {}

    def board_value(self, m: AngelsMatch, key: str, *, spare: bool) -> BoardValue:
        last = self._last.get(key)
        around = last.around if last and last.around.hold_in(m) else None
        if last and around and last.spare == spare and last.m.state.heroes == m.state.heroes:
            return last
        still = m.clone()
        hero = still.state.heroes[key]
        around = around or Surroundings(still, hero, self.skill)
        last = self._last[key] = BoardValue(still, hero, around, spare=spare)
        return last


def _first_bracket(listed: Sequence[Part]) -> int | None:
    for n, part in enumerate(listed):
        if part.brackets and part.do != "stun":
            return n
    return None
