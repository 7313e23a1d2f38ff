"""What a game needs of dice outside its rules: a roll with no match, and the wait for real dice."""

from backroom.engine.chance import Outcome, Roll, answer, seed_key
from backroom.engine.match import AnyMatch
from backroom.engine.real_dice import TypeDice


def roll_dice(roll: Roll, seed: int | None = None) -> Outcome:
    """For a command that has no match. Rules roll with a `Chance` step."""
    return answer(roll, seed_key(seed), 0)


def awaits_real_dice(m: AnyMatch) -> bool:
    """Whether the match is waiting for a seat to type in its dice."""
    return isinstance(m.step, TypeDice)
