"""What a trait can change about a Flash. Each hook's default is a plain roll."""

from typing import ClassVar

from backroom.engine import Move, Step, move
from backroom.games.violet.content.effects import Rules
from backroom.games.violet.rules import hands
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Attack, Crime, Hand, Heist, Threat
from backroom.games.violet.words import Labels

ROLL = move("roll")


class Trait:
    """Hooks are listed in the order in which a Flash reaches them."""

    name = ""
    text = ""
    labels: ClassVar[Labels] = {"gain": "Gain a Crime of {0}"}  # of its own moves
    joins = False  # may Flash along with a crew mate
    free_rerolls = False
    needs_keep = False  # something happens between rerolling and spending
    overflows = True  # seven alike make six of any face
    makes_crimes = True
    uses_every_die = False
    house_answers = False
    rules: Rules = ()  # of a trait that a pack writes

    def answers(self, m: Heist, attack: Attack) -> bool:
        """Whether firing this trait could foil the House's attack on its Rogue."""
        return False

    def trigger(self, m: Heist, hand: Hand) -> None:
        """The die has just been burnt."""

    def offers(self, m: Heist, hand: Hand) -> list[Move]:
        """Choices before the roll. `roll` among them declines."""
        return []

    def take(self, m: Heist, hand: Hand, chosen: Move) -> bool:
        """Apply one of `offers`, and say whether to ask again."""
        raise NotImplementedError

    def instead_of_rolling(self, m: Heist, hand: Hand) -> Step[Heist] | None:
        return None

    def after_rerolls(self, m: Heist, hand: Hand) -> None:
        """Only with `needs_keep`."""

    def shapes(self, m: Heist, hand: Hand) -> list[Move]:
        """Ways to form sets from the Rogue's own dice, open until a set is used."""
        return []

    def moves(self, m: Heist, hand: Hand) -> list[Move]:
        """Other things to do while spending."""
        return []

    def play(self, m: Heist, hand: Hand, chosen: Move) -> None:
        """Apply one of `shapes` or `moves`."""
        raise NotImplementedError

    def made(self, m: Heist, hand: Hand, crime: Crime) -> None:
        """A set has become a Crime."""

    def weakens_by_width(self, m: Heist) -> bool:
        return False

    def sacrificing(self, m: Heist, hand: Hand, threat: Threat) -> None:
        """The Rogue is about to give up a Crime against this Threat."""

    def destroyed(self, m: Heist, hand: Hand, threat: Threat, by: DiceSet | None) -> None:
        """The Rogue has destroyed a Threat: `by` a set of this Flash outright, or otherwise."""

    def watch(self, m: Heist, hand: Hand) -> None:
        """Crimes or stakes may have changed."""

    def finish(self, m: Heist, hand: Hand) -> int:
        """The Flash is over. Gives the dice of a follow-up Flash, or 0."""
        return 0

    def add_dice(self, m: Heist, hand: Hand, dice: int) -> None:
        hands.add_dice(m, hand, self.name, dice)
        hands.tell_dice(m)

    def say(self, m: Heist, hand: Hand, event: str, **details: object) -> None:
        m.tell(event, who=m.state.rogues[hand.rogue].name, trait=self.name, **details)


PLAIN = Trait()
