"""Traits for dealing with Threats and Pressure."""

from backroom.engine import Move, move
from backroom.games.violet.rules import bookkeeping, sacrifices
from backroom.games.violet.sets import DiceSet, beats
from backroom.games.violet.state import Hand, Heist, Threat
from backroom.games.violet.traits.trait import Trait


class Calm(Trait):
    name = "Calm"
    text = "All Pressure on the Crew ends. The Threats stay."

    def trigger(self, m: Heist, hand: Hand) -> None:
        if pressured := m.state.pressured():
            for rogue in pressured:
                bookkeeping.lift_pressure(m, rogue)
            self.say(m, hand, "calm")


class Kindly(Trait):
    name = "Kindly"
    text = (
        "Give up a Crime against a Threat that is on a crew mate, "
        "and your Actions may use that mate's pool until your next Flash."
    )

    def sacrificing(self, m: Heist, hand: Hand, threat: Threat) -> None:
        s, helped = m.state, list(threat.pressures)
        if hand.attack and hand.attack.source == threat.id:
            helped.append(hand.attack.victim)
        rogue = s.rogues[hand.rogue]
        for mate in (s.rogues[key] for key in helped if key != rogue.id):
            if mate.pool > rogue.borrowed:
                rogue.borrowed = mate.pool
                self.say(m, hand, "kindly", mate=mate.name, dice=mate.pool)


class Ruthless(Trait):
    name = "Ruthless"
    text = "Each Threat that you destroy in this Flash may become a Crime of yours."

    def destroyed(self, m: Heist, hand: Hand, threat: Threat, by: DiceSet | None) -> None:
        hand.trophies += (threat.set,)

    def moves(self, m: Heist, hand: Hand) -> list[Move]:
        return [move("gain", dice) for dice in dict.fromkeys(hand.trophies)]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        left = list(hand.trophies)
        left.remove(chosen.args[0])
        hand.trophies = tuple(left)
        hand.locked += (bookkeeping.gain_crime(m, m.state.rogues[hand.rogue], chosen.args[0]).id,)


class Sneaky(Trait):
    name = "Sneaky"
    text = "A Crime that you give up weakens a Threat by all its dice, not by one."
    labels = {"sneak": "Sacrifice {0} to weaken every Threat"}

    def weakens_by_width(self, m: Heist) -> bool:
        return m.options.sneaky == "one"

    def moves(self, m: Heist, hand: Hand) -> list[Move]:
        if m.options.sneaky == "one" or not m.state.threats:
            return []
        return [move("sneak", crime.id) for crime in m.state.crimes_of(hand.rogue)]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        s = m.state
        crime = s.crimes[chosen.args[0]]
        bookkeeping.lose_crime(m, crime)
        self.say(m, hand, "sneak", crime=crime)
        for threat in list(s.threats.values()):
            sacrifices.weaken(m, threat, crime.set.width, s.rogues[hand.rogue])


class Vengeful(Trait):
    name = "Vengeful"
    text = "When a set from this Flash destroys a Threat, it destroys every other that it can."

    def destroyed(self, m: Heist, hand: Hand, threat: Threat, by: DiceSet | None) -> None:
        for other in list(m.state.threats.values()):
            if by and beats(by, sacrifices.to_match(m, other)):
                bookkeeping.end_threat(m, other, m.state.rogues[hand.rogue])
