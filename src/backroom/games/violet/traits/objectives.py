"""Traits that reach Objectives which are past, yet to come, or met alone."""

from backroom.engine import Move, move
from backroom.games.violet.rules import bookkeeping, objectives
from backroom.games.violet.sets import WIDEST, DiceSet
from backroom.games.violet.state import Crime, Hand, Heist, Objective
from backroom.games.violet.traits.trait import Trait


def _enough(objective: Objective, crimes: list[Crime]) -> bool:
    return objectives.worth(objective, [crime.set for crime in crimes]) >= objective.need


class Dependable(Trait):
    name = "Dependable"
    text = (
        "If the Crew's Crimes can now meet an optional Objective that it failed, "
        "complete it and gain a Crime as big as its target."
    )
    labels = {"revive": "Complete {0}, and gain a Crime of {1}s"}

    def moves(self, m: Heist, hand: Hand) -> list[Move]:
        if hand.ids or not m.state.failed:
            return []
        crimes = objectives.stakeable(m)
        return [
            move("revive", objective.id, pips)
            for objective in m.state.failed
            if _enough(objective, crimes)
            for pips in objective.pips
        ]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        s = m.state
        objective = next(each for each in s.failed if each.id == chosen.args[0])
        s.failed = tuple(each for each in s.failed if each is not objective)
        hand.ids = (objective.id,)
        objectives.complete(m, objective)
        dice = DiceSet(min(objective.need, WIDEST), chosen.args[1])
        bookkeeping.gain_crime(m, s.rogues[hand.rogue], dice)


class Restless(Trait):
    name = "Restless"
    text = "Any later Objective that the Crew's Crimes can meet in this Flash is done for good."

    def watch(self, m: Heist, hand: Hand) -> None:
        crimes = objectives.stakeable(m)
        while met := [each for each in objectives.later_objectives(m) if _enough(each, crimes)]:
            objectives.complete(m, met[0])  # which may discount another


class Selfish(Trait):
    name = "Selfish"
    text = "Meet an Objective in this Flash with your Crimes alone, and gain a Bonus of its size."

    def trigger(self, m: Heist, hand: Hand) -> None:
        s = m.state
        hand.ids = tuple(each.id for each in s.objectives if not objectives.is_met(s, each))

    def watch(self, m: Heist, hand: Hand) -> None:
        s = m.state
        own = [crime for crime in objectives.stakeable(m) if crime.owner == hand.rogue]
        for objective in s.objectives:
            if objective.id not in hand.ids or not objectives.is_met(s, objective):
                continue
            locked = objective.id in s.done
            used = [crime for crime in own if locked or s.stakes.get(crime.id) == objective.id]
            if _enough(objective, used):
                hand.ids = tuple(key for key in hand.ids if key != objective.id)
                pips = max(c.set.pips for c in used if c.set.pips in objective.pips)
                bookkeeping.earn_bonus(
                    m, s.rogues[hand.rogue], DiceSet(min(objective.need, WIDEST), pips)
                )
