"""Evaluates the board for one hero: where it is good to stand, and what a card would achieve."""

from collections.abc import Sequence, Set
from operator import attrgetter
from typing import Self

from msgspec.structs import replace

from backroom.games.angels.bots import action_values, chances, support, trials
from backroom.games.angels.bots.surroundings import Skill, Surroundings
from backroom.games.angels.bots.targets import Shot, best_from
from backroom.games.angels.bots.terrain import Known
from backroom.games.angels.content.cards import NO_AMOUNT, Card, Part
from backroom.games.angels.content.effects import BETWEEN_TWO, Effect
from backroom.games.angels.rules import actions, figures, parts, track
from backroom.games.angels.state import Action, AngelsMatch, Hero

_WORTH = attrgetter("worth")


class BoardValue:
    """The values for one hero. `spare` says whether they have another action after this one.

    It reads its match as it is asked, so that match must never change.
    """

    def __init__(
        self, m: AngelsMatch, hero: Hero, around: Surroundings, last: Self | None, *, spare: bool
    ) -> None:
        self.m, self.hero, self.around, self.spare = m, hero, around, spare
        self.changes = track.modifiers(m, hero)
        self._ending, self._onward = around.squares(action_values.shield(hero), spare=spare)
        self._share = action_values.NEXT_ACTION if spare else action_values.NEXT_TURN
        self._prepared: dict[str, tuple[Action, int]] = {}
        self._card_shots: dict[str, list[Shot]] = {}
        if last and last.changes is self.changes and last.m.pack is m.pack:
            self._prepared = last._prepared
            if last.around is around:
                self._card_shots = last._card_shots
        self._tried_verbs = ("pull", "push") if m.pack.awaited else ("pull",)
        self._trials = trials.Trials(m)
        self._tried: dict[tuple[object, ...], float] = {}
        self._hand = self._shots_in_hand() if around.skill.plans else {}
        self._follow_ups: dict[str, list[Shot]] = {}
        self._best_within: dict[tuple[int, str], float] = {}
        self._outcomes: dict[tuple[object, ...], float] = {}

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
        """Those of every attack and interaction that could be played next, by card."""
        hero, found = self.hero, {}
        keys = actions.playable(self.m, hero)
        if not self.spare and hero.track[0] in hero.cards:  # the turn's free Rest brings it back
            keys.append(hero.track[0])
        for key in filter(self.m.pack.aimed_first.__contains__, keys):
            if shots := self._first_shots(key):
                found[key] = shots
        return found

    def _first_shots(self, key: str) -> list[Shot]:
        if (shots := self._card_shots.get(key)) is None:
            part, (action, dice) = self.m.pack.aimed_first[key], self.prepared(key)
            amount, reach = action.amounts[0], parts.reach_of(part, action)
            shots = self.around.targets.shots(part, amount, reach, dice * part.brackets)
            self._card_shots[key] = shots
        return shots

    def after_a_shot(self) -> float:
        """The value of staying here, with the best shot in hand and what could follow it."""
        worths = [(best_from(shots, self.hero.at), key) for key, shots in self._hand.items()]
        worth, key = max(worths, default=(0.0, ""))
        return worth + self.best_within(0, key)

    def after_a_rest(self) -> float:
        """The value of staying here, with the best shot of a card that a Rest would bring back."""
        hero, best, aimed = self.hero, 0.0, self.m.pack.aimed_first
        for key in hero.cards if self.spare and self.around.skill.plans else ():
            if key in aimed and key not in self._hand and key not in hero.track[1:]:
                best = max(best, best_from(self._first_shots(key), hero.at))
        return self._ending[hero.at] + self._share * best

    def _missing(self, played: str) -> str:
        """The card whose shots cannot follow this one's, if there is one."""
        return played if self.spare and played in self._hand else ""

    def _next_shots(self, missing: str) -> list[Shot]:
        if (shots := self._follow_ups.get(missing)) is None:
            shots = []
            for key, each in self._hand.items():
                if key != missing:
                    shots += each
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
        best = top = max(map(self._onward.__getitem__, spots))
        if shots and self.spare:
            top = max(map(ending, spots))
        for shot in shots:
            then = self._share * shot.worth
            if top + then <= best:
                break
            if (served := spots & shot.spots) and (worth := max(map(ending, served)) + then) > best:
                best = worth
        return best

    def best_within(self, steps: int, played: str) -> float:
        """The value of the best spot that these steps can reach, once that card is played."""
        key = steps, played if self.spare and played in self._hand else ""  # `_missing`, inlined
        if (best := self._best_within.get(key)) is None:
            best = self._best_within[key] = self._best_among(self.around.within(steps), key[1])
        return best

    # Cards

    def _shots(self, part: Part, action: Action, amount: int, dice: int) -> list[Shot]:
        if part.do in parts.FOR_HEROES:
            return support.shots(self.m, self.hero, self.around, part, amount + dice * chances.DIE)
        return self.around.targets.shots(part, amount, parts.reach_of(part, action), dice)

    def _with_effects(
        self, part: Part, action: Action, amount: int, plain: list[Shot], reached: Set[int]
    ) -> list[Shot]:
        """Those that can be taken from a spot `reached`. Each is tried from where the hero is."""
        s, board, reach = self.m.state, self.around.board, parts.reach_of(part, action)
        effects, shots = part.afterwards, {x.target: x for x in plain}
        if part.do in ("push", "pull"):
            effects = (replace(part.as_effect, count=amount), *effects)
        if part.do == "interact":
            keys = list(shots)
        elif part.do in parts.FOR_HEROES:
            keys = [x for x in s.heroes if (part.do != "lead" if x == self.hero.key else reach)]
        else:
            keys = list(s.enemies)
        for key in keys:
            if (shot := shots.get(key)) is None:
                own, spot = key == self.hero.key, figures.spot_of(s, key) or 0
                shot = Shot(0.0, key, board.everywhere() if own else board.within(spot, reach))
            elif part.do == "attack":
                enemy = s.enemies[key]
                shields = 0 if part.unblockable else self.m.pack.enemy[enemy.kind].shields
                if amount - shields >= enemy.health:  # they are wasted on an enemy that it destroys
                    continue
            if not reached.isdisjoint(shot.spots):
                worth = self._try(effects, key) + self._hauled(part, action, key, amount)
                shots[key] = Shot(shot.worth + worth, key, shot.spots)
        found = [x for x in shots.values() if x.worth > 0 and not reached.isdisjoint(x.spots)]
        return sorted(found, reverse=True)

    def _hauled(self, part: Part, action: Action, key: str, amount: int) -> float:
        """What a pull adds by bringing an enemy into the range of the card's own attack."""
        if part.do != "pull":
            return 0.0
        far = self.around.board.offsets(self.hero.at, self.m.state.enemies[key].at)[0]
        listed = parts.parts_of(self.m, action)
        for n in range(listed.index(part) + 1, len(listed)):
            later, reach = listed[n], parts.reach_of(listed[n], action)
            if later.do == "attack" and reach < far <= reach + amount:
                shots = self.around.targets.shots(later, action.amounts[n], reach)
                return next((x.worth for x in shots if x.target == key), 0.0)
        return 0.0

    def _try(self, effects: tuple[Effect, ...], target: str | None) -> float:
        if (worth := self._tried.get((effects, target))) is None:
            scope = figures.scope_of(self.m, self.hero.key, "", target)
            worth = self._tried[effects, target] = self._trials.worth(scope, effects)
        return worth

    def tried_card(self, card: Card, times: float) -> float:
        """Its own effects, and its shown rules as if each were triggered so many times."""
        worth = self._try(card.afterwards, None) if card.effects else 0.0
        if not card.rules:
            return worth
        distances, foes = self.around.board.distances(self.hero.at), self.m.state.enemies
        foe = min(foes, key=lambda key: distances[foes[key].at], default=None)
        for rule in card.in_force:
            on_foe = rule.on in BETWEEN_TWO if rule.who == "you" else rule.who == "enemies"
            if not rule.hidden:
                gain = self._try(rule.effects, foe if on_foe else self.hero.key)
                worth += gain * min(times / rule.every, rule.limit or times)
        return worth

    def shots(self, action: Action, first: int, spots: Sequence[int]) -> list[list[Shot]]:
        """The shots from these spots of each part, from `first` on, that is not a move."""
        found = []
        for n, part in enumerate(parts.parts_of(self.m, action)):
            if n >= first and part.do != "move":
                shots = self._shots(part, action, action.amounts[n], 0)
                if part.effects or part.do in self._tried_verbs:
                    shots = self._with_effects(part, action, action.amounts[n], shots, set(spots))
                found.append(shots)
        return found

    def arriving(self, spots: Sequence[int], card: str, shots: list[list[Shot]]) -> list[float]:
        """The value of going to each spot, and taking the best of each list of shots."""
        values = self.values_after(spots, card)
        for each in shots:
            values = [x + best_from(each, spot) for x, spot in zip(values, spots, strict=True)]
        return values

    def outcome(self, action: Action, first: int = 0, dice: int = 0) -> float:
        """The best value of the parts from `first` on. Any `dice` go to one bracket."""
        key = (
            action.card,
            action.boosted,
            action.amounts,
            action.reach,
            action.movement,
            first,
            dice,
        )
        if (worth := self._outcomes.get(key)) is None:
            worth = self._outcomes[key] = self._outcome(action, first, dice)
        return worth

    def _outcome(self, action: Action, first: int, dice: int) -> float:
        listed, aimed, shots = self.m.pack.parts[action.card, action.boosted], [], []
        lucky = _first_bracket(listed) if dice else None
        steps = before = action.movement
        from_here = afterwards = 0.0
        for n in range(first, len(listed)):
            part, amount, thrown = listed[n], action.amounts[n], dice if n == lucky else 0
            if part.do == "move":
                steps += amount + round(thrown * chances.DIE) if thrown else amount
                if part.effects:
                    afterwards += self._try(part.afterwards, None)
            else:
                before = steps
                aimed.append((part, amount, thrown))
        for part, amount, thrown in aimed:
            found = self._shots(part, action, amount, thrown)
            if part.effects or part.do in self._tried_verbs:
                found = self._with_effects(part, action, amount, found, self.around.within(before))
            if found:
                shots.append(found)
                from_here += best_from(found, self.hero.at)
        worth = self.best_within(steps, action.card) + from_here
        if before and shots:
            worth = self._moving_first(before, action.card, shots, worth)
        return worth + afterwards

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
        self._grounds: Known = {}
        self._setup: tuple[object, object] = None, None  # the pack and options of those

    def board_value(self, m: AngelsMatch, key: str, *, spare: bool) -> BoardValue:
        last = self._last.get(key)
        around = last.around if last and last.around.hold_in(m) else None
        if (
            last
            and around
            and last.spare == spare
            and last.m.state.heroes == m.state.heroes
            and last.m.state.times == m.state.times
        ):
            return last
        still = m.clone()
        hero = still.state.heroes[key]
        if self._setup[0] is not m.pack or self._setup[1] is not m.options:
            self._grounds, self._setup = {}, (m.pack, m.options)
        around = around or Surroundings(
            still, hero, self.skill, self._grounds, last.around if last else None
        )
        last = self._last[key] = BoardValue(still, hero, around, last, spare=spare)
        return last


def _first_bracket(listed: Sequence[Part]) -> int | None:
    for n, part in enumerate(listed):
        if part.brackets and part.do not in NO_AMOUNT:
            return n
    return None
