"""Traits that change how many dice a Flash rolls, or what they cost."""

from backroom.engine import Move, move
from backroom.games.violet.rules import bookkeeping
from backroom.games.violet.state import Hand, Heist
from backroom.games.violet.traits.trait import ROLL, Trait


class Cautious(Trait):
    name = "Cautious"
    text = "Take the burnt die back. Your next Flash burns two."

    def trigger(self, m: Heist, hand: Hand) -> None:
        rogue = m.state.rogues[hand.rogue]
        rogue.pool, rogue.owed = rogue.pool + 1, 1
        self.add_dice(m, hand, 1)


class Cordial(Trait):
    name = "Cordial"
    text = "You may roll as many dice as a crew mate's pool instead of your own."
    labels = {"borrow": "Roll {0}'s pool instead"}

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        mates = [move("borrow", r.id) for r in m.state.living() if r.id != hand.rogue]
        return [*mates, ROLL] if mates else []

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        mate = m.state.rogues[chosen.args[0]]
        hand.count = mate.pool
        self.say(m, hand, "borrow", mate=mate.name, dice=mate.pool)
        return False


class Deceitful(Trait):
    name = "Deceitful"
    text = "Before rolling, you may scrap any of your Crimes and roll their dice too."
    labels = {"scrap": "Scrap {0} for its dice"}

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        own = [move("scrap", crime.id) for crime in m.state.crimes_of(hand.rogue)]
        return [ROLL, *own] if own else []

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        crime = m.state.crimes[chosen.args[0]]
        bookkeeping.lose_crime(m, crime)
        self.say(m, hand, "scrap", crime=crime)
        self.add_dice(m, hand, crime.set.width)
        return True


class LaidBack(Trait):
    name = "Laid-Back"
    text = "After this Flash the House's pool is halved, rounding down."

    def finish(self, m: Heist, hand: Hand) -> int:
        bookkeeping.change_house_pool(m, m.state.house_pool // 2 - m.state.house_pool)
        self.say(m, hand, "laid_back", pool=m.state.house_pool)
        return 0


class Proud(Trait):
    name = "Proud"
    text = "Roll six dice, less one for each crew mate, whatever your pool."

    def trigger(self, m: Heist, hand: Hand) -> None:
        hand.count = max(1, 6 - (len(m.state.living()) - 1))


class Romantic(Trait):
    name = "Romantic"
    text = "You may Flash along when a crew mate does. Sets are built from both rolls together."
    joins = True


class Speedy(Trait):
    name = "Speedy"
    text = "Afterwards take a free Flash, with as many dice as the widest set you just used."

    def finish(self, m: Heist, hand: Hand) -> int:
        return hand.best.width if hand.best else 0


class Treacherous(Trait):
    name = "Treacherous"
    text = "Give the House up to six dice, and roll as many more yourself."
    labels = {"bribe": "Give the House {0}, and roll {0} more"}

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        return [ROLL, *(move("bribe", dice) for dice in range(1, 7))]

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        bookkeeping.change_house_pool(m, chosen.args[0])
        self.say(m, hand, "bribe", cost=chosen.args[0])
        self.add_dice(m, hand, chosen.args[0])
        return False
