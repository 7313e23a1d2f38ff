"""What playing a card or using an ability would do for the seat here and now."""

from math import fsum, inf

from backroom.engine import grammar
from backroom.games.shuffle.bots import card_values, columns, patrol_choice
from backroom.games.shuffle.bots.attempt_values import AttemptValues
from backroom.games.shuffle.bots.card_values import POINT, RIVAL_WEIGHT, Text
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.bots.trials import Trials
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, Effect
from backroom.games.shuffle.rules import city, effects, modifiers, turns

KEPT = 0.6  # of a card's worth in hand, the part that is lost by playing it now
FUSS = 0.01 * POINT  # so that an ability is not used only to decline its offer
NO_ROOM = 100.0  # points: more than any Loot is worth, for a limit of none


class Plays:
    """Values cards and abilities as chances of winning. Most effects are first put in points."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._m, self._seat = outlook, outlook.m, outlook.seat
        self._player, self._points = self._m.state.players[self._seat], outlook.points
        self._tries: AttemptValues | None = None
        self._patrol_values: patrol_choice.PatrolValues | None = None
        self._trials: Trials | None = None

    @property
    def trials(self) -> Trials:
        if self._trials is None:
            self._trials = Trials(self._outlook)
        return self._trials

    @property
    def tries(self) -> AttemptValues:
        if self._tries is None:
            self._tries = AttemptValues(self._outlook)
        return self._tries

    @property
    def patrol_values(self) -> patrol_choice.PatrolValues:
        if self._patrol_values is None:
            self._patrol_values = patrol_choice.PatrolValues(self._outlook)
        return self._patrol_values

    def card(self, key: str, target: str | None = None) -> tuple[float, bool]:
        """A card's value as the turn's play, and whether the best attempt's is yet to be added."""
        m, points = self._m, self._points
        card, text = m.pack.card[key], points.played[key]
        tried = key in points.tried
        value = self.trials.card(key, target) if tried else self.text(text, target)
        if card.kind == "loot" and card.lasts:
            value += (points.face_up[key] - self._crowded_out()) * POINT
        again = m.state.plays > 1 or text.extra_play
        room = not tried and (m.state.free_attempts > 0 or (again and turns.may_attempt(m)))
        if room and card.influence:
            value, room = value + self.tries.best(card.influence), False
        return value - KEPT * points.in_hand[key] * self._outlook.price, room

    def ability(self, key: str) -> float:
        if key in self._points.tried_ability:
            scope, ability = grammar.Scope(self._seat, key), self._m.pack.lasting[key].ability
            value = self.trials.effects(scope, ability) - self.trials.present - FUSS
        else:
            value = self.text(self._points.ability[key], None, attempting=True)
        if (card := self._m.pack.card.get(key)) and card.spent:
            value -= self._points.face_up[key] * POINT
        return value

    def text(self, text: Text, target: str | None, *, attempting: bool = False) -> float:
        """With no `target`, it assumes the best. Influence counts only if an attempt follows."""
        value = text.fixed * POINT
        for each in text.varying:
            value += self._effect(each)
        if text.aimed:
            rivals = (target,) if target else effects.targets(self._m, self._seat, text.aimed)
            best = -inf if rivals else 0.0
            for rival in rivals or ():
                if (against := self.aimed(text.aimed, rival)) > best:
                    best = against
            value += best
        if text.edge and (attempting or text.attempting):
            value += self.tries.best(text.edge) - self.tries.best()
        return value

    def at_target(self, step: grammar.Resolve[Effect], rival: str) -> float:
        """The value of the effects that are waiting for a rival to be chosen."""
        if step.source in self._points.composed and card_values.needs_a_try(step.effects):
            scope = grammar.Scope(step.seat, step.source, rival, step.played)
            return self.trials.effects(scope, step.effects)
        return self.aimed(step.effects, rival)

    def aimed(self, several: tuple[Effect, ...], rival: str) -> float:
        """The value of those effects that fall on the chosen rival."""
        value = 0.0
        for each in several:
            if each.whom == "rival":
                value += self._on_rival(each, rival) * POINT
        return value

    def _effect(self, what: Effect) -> float:
        m, seat, outlook, whom = self._m, self._seat, self._outlook, what.whom
        if what.do == "big_shuffle":
            return outlook.forecast.shuffle_gain()
        if what.do == "extra_attempt":
            return self.tries.best() * (1 + 0.8 * (what.count - 1))
        if whom == "you":
            if what.do == "move_scene":
                return max([0.0, *map(outlook.forecast.gain, city.allowed(m, what))])
            return self._on_self(what) * POINT
        points = 0.0
        for subject in (m.state.active,) if whom == "active" else m.seats:
            if subject != seat:
                points += self._on_rival(what, subject)
            elif whom != "rivals" and what.do not in AT_A_RIVAL:
                points += self._on_self(what)
        return points * POINT

    def _on_self(self, what: Effect) -> float:
        m, player, points = self._m, self._player, self._points
        in_hand, face_up = points.in_hand.__getitem__, points.face_up.__getitem__
        match what.do:
            case "discard":
                return -fsum(sorted(map(in_hand, player.hand))[: what.count])
            case "search_discards":
                found = m.pack.of_kind[what.kind] if what.kind else frozenset(m.state.discards)
                fitting = found.intersection(m.state.discards)
                return max(map(in_hand, fitting)) * what.count if fitting else 0.0
            case "lose_loot":
                return -min(map(face_up, player.loot), default=0.0)
            case "search_informants":
                best = max(map(face_up, m.state.informants), default=0.0)
                return max(0.0, best - self._informant(self._seat))
            case "play_loot":
                held = m.pack.of_kind["loot"].intersection(player.hand)
                return max([0.0, *map(face_up, held)]) / 2
            case "remove_patrol":
                return self.patrol_values.best_removal()
            case "new_agenda":
                return self._new_agenda()
        return card_values.verb(what)

    def _on_rival(self, what: Effect, rival: str) -> float:
        """An effect's points, which are higher against a rival who looks close to winning."""
        m, do = self._m, what.do
        if do == "see_hand":
            return card_values.verb(what)
        if do in effects.THEFTS and modifiers.has(m, "guarded", rival):
            return 0.0
        if do == "steal_informant":  # these two need no forecast
            return self._informant(rival) - self._informant(self._seat)
        if do == "see_agenda" and (self._seat, rival) in m.state.spied:
            return 0.0
        player, weight = m.state.players[rival], RIVAL_WEIGHT + self._outlook.threat(rival)
        match do:
            case "steal_card":
                return min(what.count, len(player.hand)) * (1.2 + weight)
            case "discard":
                return weight * min(what.count, len(player.hand))
            case "see_agenda":
                return card_values.verb(what) + weight
            case "steal_loot" | "lose_loot":
                if not (loot := [self._points.face_up[key] for key in player.loot]):
                    return 0.0
                if do == "lose_loot":
                    return weight * (max if what.whom == "rival" else min)(loot)
                return (1 + weight) * fsum(loot) / len(loot) - self._crowded_out()
        return -weight * card_values.verb(what)

    def _informant(self, seat: str) -> float:
        return self._points.face_up.get(self._m.state.players[seat].informant, 0.0)

    def _crowded_out(self) -> float:
        """The points that one more Loot would push over the limit."""
        loot = self._player.loot
        if len(loot) < modifiers.loot_limit(self._m, self._seat):
            return 0.0
        return min(map(self._points.face_up.__getitem__, loot), default=NO_ROOM)

    def _new_agenda(self) -> float:
        """A new agenda is worth a try unless the present one has a scene in or next to Midtown."""
        m = self._m
        own = m.pack.wants[self._player.agenda]
        return 1 - 4 * fsum(map(columns.reach, m.state.city, own))
