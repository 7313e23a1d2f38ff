"""Traits that change how dice become sets."""

from backroom.engine import Move, move
from backroom.games.violet.rules import bookkeeping, hands
from backroom.games.violet.sets import FACES, NO_DICE, WIDEST, plus, sets_of, without
from backroom.games.violet.state import Hand, Heist
from backroom.games.violet.traits.trait import Trait


class Creative(Trait):
    name = "Creative"
    text = "Your odd dice may count as one set and your even dice as another, of any face in it."
    labels = {
        "odds": "Count the odd dice as {0}s",
        "evens": "Count the even dice as {0}s",
    }

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        found = []
        for verb, faces in (("odds", FACES[::2]), ("evens", FACES[1::2])):
            showing = [face for face in faces if hand.dice[face]]
            if len(showing) > 1:
                found += [move(verb, face) for face in showing]
        return found

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        faces = FACES[::2] if chosen.verb == "odds" else FACES[1::2]
        hands.form(hand, sum(hand.dice[face] for face in faces), chosen.args[0])
        hand.dice = tuple(0 if face in faces else n for face, n in enumerate(hand.dice))
        self.say(m, hand, "form", set=hand.formed[-1])


class Determined(Trait):
    name = "Determined"
    text = "Your whole roll may count as one set, of any face that it shows."
    labels = {"cash": "Count the whole roll as {0}s"}

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        if sum(hand.dice) < hand.count:
            return []
        return [move("cash", face) for face in FACES if 0 < hand.dice[face] < hand.count]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        hand.dice = NO_DICE
        hands.form(hand, hand.count, chosen.args[0])
        self.say(m, hand, "form", set=hand.formed[-1])


class Expert(Trait):
    name = "Expert"
    text = "Name a face and roll six more dice. Only that face counts, in as many sets as you like."
    needs_keep = True
    overflows = False
    labels = {"name": "Name the {0}s", "split": "Split off a set of {0}"}

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        return [move("name", face) for face in FACES]

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        hand.face = chosen.args[0]
        self.say(m, hand, "name_face", face=hand.face)
        self.add_dice(m, hand, 6)
        return False

    def after_rerolls(self, m: Heist, hand: Hand) -> None:
        hand.dice = plus(NO_DICE, [hand.face] * hand.dice[hand.face])

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        return [move("split", width) for width in range(1, min(hand.dice[hand.face], WIDEST + 1))]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        hand.dice = without(hand.dice, hand.face, chosen.args[0])
        hands.form(hand, chosen.args[0], hand.face)


class Facets(Trait):
    name = "Facets"
    text = "Dice showing the number of this slot are wild: each may join a set of any other face."
    labels = {"wild": "Add {1} wild to the {0}s"}

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        return [
            move("wild", face, dice)
            for face in FACES
            for dice in range(1, hand.dice[hand.slot] + 1)
            if hand.dice[face] and face != hand.slot
        ]

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        face, dice = chosen.args
        hands.form(hand, hand.dice[face] + dice, face)
        hand.dice = without(without(hand.dice, face), hand.slot, dice)
        self.say(m, hand, "form", set=hand.formed[-1])


class Idealist(Trait):
    name = "Idealist"
    text = "After rerolling, you may swap your best set with the Payout."
    labels = {"swap": "Swap your best set with the Payout"}

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        able = m.state.payout and bookkeeping.tracks_payout(m) and any(hand.dice) and not hand.face
        return [move("swap")] if able else []

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        s, own = m.state, max(sets_of(hand.dice))
        assert s.payout
        hands.remove(hand, own)
        hands.form(hand, *s.payout)
        self.say(m, hand, "swap", set=s.payout, payout=own)
        s.payout_swapped += max(0, s.payout.width - own.width)
        s.payout, hand.face = own, own.pips
