"""What playing a card or using an ability would do for the seat here and now."""

from math import fsum

from backroom.games.shuffle.bots import card_values, columns, patrol_choice
from backroom.games.shuffle.bots.attempt_values import AttemptValues
from backroom.games.shuffle.bots.card_values import POINT, RIVAL_WEIGHT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.content.cards import AT_A_RIVAL, Effect, Noir
from backroom.games.shuffle.rules import city, effects, modifiers, turns

KEPT = 0.6  # of a card's worth in hand, the part that is lost by playing it now
NO_ROOM = 100.0  # points: more than any Loot is worth, for a limit of none


class Plays:
    """Values cards and abilities as chances of winning. Most effects are first put in points."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._m, self._seat = outlook, outlook.m, outlook.seat
        self._player = self._m.state.players[self._seat]
        self._tries: AttemptValues | None = None
        self._patrol_values: patrol_choice.PatrolValues | None = None

    @property
    def tries(self) -> AttemptValues:
        if self._tries is None:
            self._tries = AttemptValues(self._outlook)
        return self._tries

    @property
    def patrol_values(self) -> patrol_choice.PatrolValues:
        if self._patrol_values is None:
            self._patrol_values = patrol_choice.PatrolValues(self._m, self._seat)
        return self._patrol_values

    def card(self, card: Noir, target: str | None) -> float:
        """A card's value as the turn's play, with that of any attempt that it leaves room for."""
        m, value = self._m, self.effects(card.effects, target)
        if card.kind == "loot" and card.lasts:
            value += (card_values.face_up(card) - self._crowded_out()) * POINT
        again = m.state.plays > 1 or any(each.do == "extra_play" for each in card.effects)
        if m.state.free_attempts or (again and turns.may_attempt(m)):
            value += self.tries.best(card.influence)
        return value - KEPT * card_values.in_hand(card) * self._outlook.price

    def ability(self, key: str) -> float:
        card = self._m.pack.lasting[key]
        value = self.effects(card.ability, None, attempting=True)
        if isinstance(card, Noir) and card.spent:
            value -= card_values.face_up(card) * POINT
        return value

    def effects(
        self, several: tuple[Effect, ...], target: str | None, *, attempting: bool = False
    ) -> float:
        """With no `target`, it assumes the best. Influence counts only if an attempt follows."""
        if target is None and (rivals := effects.targets(self._m, self._seat, several)):
            return max(self.effects(several, x, attempting=attempting) for x in rivals)
        value, edge = 0.0, 0
        for each in several:
            if each.do == "influence":
                edge += each.count
            else:
                value += self._effect(each, target)
                attempting |= each.do in ("extra_play", "extra_attempt")
        if edge and attempting:
            value += self.tries.best(edge) - self.tries.best()
        return value

    def _effect(self, what: Effect, target: str | None) -> float:
        m, seat, outlook = self._m, self._seat, self._outlook
        if what.do == "big_shuffle":
            return outlook.forecast.shuffle_gain()
        if what.do == "extra_attempt":
            return self.tries.best() * (1 + 0.8 * (what.count - 1))
        if what.do == "move_scene" and what.whom == "you":
            return max([0.0, *[outlook.forecast.gain(*shift) for shift in city.allowed(m, what)]])
        subjects = {
            "you": (seat,),
            "rival": (target,) if target else (),
            "active": (m.state.active,),
        }.get(what.whom, m.seats)
        points = 0.0
        for subject in subjects:
            if subject != seat:
                points += self._on_rival(what, subject)
            elif what.whom != "rivals" and what.do not in AT_A_RIVAL:
                points += self._on_self(what)
        return points * POINT

    def _on_self(self, what: Effect) -> float:
        m, player = self._m, self._player
        cards, lasting = m.pack.card, m.pack.lasting
        match what.do:
            case "discard":
                return -fsum(
                    sorted(card_values.in_hand(cards[x]) for x in player.hand)[: what.count]
                )
            case "lose_loot":
                return -min((card_values.face_up(cards[x]) for x in player.loot), default=0.0)
            case "search_discards":
                found = (cards[x] for x in set(m.state.discards))
                fitting = (card_values.in_hand(x) for x in found if what.kind in (None, x.kind))
                return max(fitting, default=0.0) * what.count
            case "search_informants":
                best = max(
                    (card_values.face_up(lasting[x]) for x in m.state.informants), default=0.0
                )
                return max(0.0, best - self._informant(self._seat))
            case "play_loot":
                held = [
                    card_values.face_up(cards[x]) for x in player.hand if cards[x].kind == "loot"
                ]
                return max([0.0, *held]) / 2
            case "remove_patrol":
                return self.patrol_values.best_removal()
            case "new_agenda":
                return self._new_agenda()
        return card_values.verb(what)

    def _on_rival(self, what: Effect, rival: str) -> float:
        """An effect's points, which are higher against a rival who looks close to winning."""
        m, player = self._m, self._m.state.players[rival]
        loot = [card_values.face_up(m.pack.card[key]) for key in player.loot]
        rival_weight = RIVAL_WEIGHT + self._outlook.threat(rival)
        if what.do.startswith("steal") and modifiers.guarded(m, rival):
            return 0.0
        match what.do:
            case "steal_card":
                return min(what.count, len(player.hand)) * (1.2 + rival_weight)
            case "steal_loot":
                return (
                    (1 + rival_weight) * fsum(loot) / len(loot) - self._crowded_out()
                    if loot
                    else 0.0
                )
            case "steal_informant":
                return self._informant(rival) - self._informant(self._seat)
            case "lose_loot":
                return rival_weight * (max if what.whom == "rival" else min)(loot or [0.0])
            case "discard":
                return rival_weight * min(what.count, len(player.hand))
            case "see_agenda":
                return (
                    0.0
                    if (self._seat, rival) in m.state.spied
                    else card_values.verb(what) + rival_weight
                )
            case "see_hand":
                return card_values.verb(what)
        return -rival_weight * card_values.verb(what)

    def _informant(self, seat: str) -> float:
        key = self._m.state.players[seat].informant
        return card_values.face_up(self._m.pack.lasting[key]) if key else 0.0

    def _crowded_out(self) -> float:
        """The points that one more Loot would push over the limit."""
        m, loot = self._m, self._player.loot
        if len(loot) < modifiers.loot_limit(m, self._seat):
            return 0.0
        return min((card_values.face_up(m.pack.card[key]) for key in loot), default=NO_ROOM)

    def _new_agenda(self) -> float:
        """A new agenda is worth a try unless the present one has a scene in or next to Midtown."""
        m = self._m
        own = m.pack.wants[self._player.agenda]
        return 1 - 4 * fsum(map(columns.reach, m.state.city, own))
