"""Traits that give Crimes by other means, or change the ones that are made."""

from backroom.engine import Move, move
from backroom.games.violet.rules import bookkeeping, hands
from backroom.games.violet.sets import FACES, WIDEST, DiceSet, beats, source_face, without
from backroom.games.violet.state import HOUSE, Attack, Crime, Hand, Heist, turn_of
from backroom.games.violet.traits.trait import ROLL, Trait


class Innocent(Trait):
    name = "Innocent"
    text = (
        "Attacked with no Crimes? Make only Crimes that the attacking set could destroy: "
        "they and the attack vanish, and you take a free Flash with six more dice."
    )

    def answers(self, m: Heist, attack: Attack) -> bool:
        return attack.crime is None

    def finish(self, m: Heist, hand: Hand) -> int:
        s, attack = m.state, hand.attack
        if attack is None or attack.victim != hand.rogue or attack.crime:
            return 0
        if attack.source != HOUSE and attack.source not in s.threats:  # it has lapsed (ruling 26)
            return 0
        made = [crime for crime in hand.made if crime.owner == hand.rogue]
        if not made or not all(beats(attack.set, crime.set) for crime in made):
            return 0
        for crime in made:
            if crime.id in s.crimes:
                bookkeeping.lose_crime(m, crime)
        turn = turn_of(m)
        turn.dice = without(turn.dice, source_face(turn.dice, attack.set))
        self.say(m, hand, "innocent")
        return s.rogues[hand.rogue].pool + 6


class Planner(Trait):
    name = "Planner"
    text = "No new Crimes: instead each set may widen a Crew Crime of the same face."
    makes_crimes = False
    labels = {"extend": "Add {0} to {1}"}

    def answers(self, m: Heist, attack: Attack) -> bool:
        return attack.crime is not None and attack.set.width < WIDEST and not m.state.bail

    def moves(self, m: Heist, hand: Hand) -> list[Move]:
        return [
            move("extend", dice, crime.id)
            for dice in hands.sets_in(hand)
            for crime in m.state.crimes.values()
            if crime.set.pips == dice.pips
            and crime.set.width < WIDEST
            and dice.pips not in hand.theirs
        ]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        dice, crime = chosen.args[0], m.state.crimes[chosen.args[1]]
        hands.use(hand, dice)
        bookkeeping.widen_crime(m, m.state.rogues[hand.rogue], crime, dice.width, self.name)


class Smartass(Trait):
    name = "Smartass"
    text = "Every Crime that you make comes twice, but the House and its Threats get a turn."
    house_answers = True

    def made(self, m: Heist, hand: Hand, crime: Crime) -> None:
        hand.made += (bookkeeping.gain_crime(m, m.state.rogues[crime.owner], crime.set),)


class Specialist(Trait):
    name = "Specialist"
    text = "Gain a Crime with a die for each Rogue, showing this slot's number or one next to it."

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        width = min(len(m.state.living()), WIDEST)
        return [move("gain", DiceSet(width, face)) for face in FACES if abs(face - hand.slot) <= 1]

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        bookkeeping.gain_crime(m, m.state.rogues[hand.rogue], chosen.args[0])
        return False


class Witty(Trait):
    name = "Witty"
    text = "Instead of rolling, you may gain a Crime that copies the Payout."

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        return [move("gain", m.state.payout), ROLL] if m.state.payout else []

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        bookkeeping.gain_crime(m, m.state.rogues[hand.rogue], chosen.args[0])
        hand.count = 0
        return False
