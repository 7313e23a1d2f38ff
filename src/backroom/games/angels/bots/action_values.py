"""What things are worth to a hero. The unit is one action spent walking towards the goal."""

from backroom.games.angels.content.campaign import EnemyKind
from backroom.games.angels.content.cards import Modifiers
from backroom.games.angels.state import Enemy, Hero

STRIDE = 4  # the steps of an ordinary move
STEP = 1 / STRIDE
PACE = 6  # the steps that a turn must make good for haste to double
MOST_HASTE, LAST_HASTE = 3, 6.0  # added at most; and outright, on the clock's last turn
ARRIVAL, LAST_ARRIVAL = 0.6, 6.0  # standing where the goal says, and on the hero's last turn
ROOM = 0.15  # a step further in, out of the way of those who follow
LOCK = 5.0  # opening what the goal needs
CRATE = 0.8  # opening anything else, whose contents are unknown
GOAL_HIT, GOAL_KILL = 0.45, 0.7  # a point of damage to an enemy that the goal names, and its end
THREAT = 0.65  # being rid of an enemy, for each point of damage that it deals
EXPOSURE = 0.25  # the share of an enemy's blow that is risked by standing in its reach
DOORWAY = 0.5  # ending a turn in a teammate's way
WOUND, REVIVAL = 0.4, 1.3
ALLY_HEALTH = 0.5
GUARD = 2.0  # multiplies the threat of an enemy that could reach an ally
FOCUS = 0.07
BOOST = 0.55  # what a personality token must add before it is spent
SLOT = 0.075  # a card's wait, for each slot
NEXT_ACTION = 0.95  # so that what matters is tried first, and the other action can answer it
NEXT_TURN = 0.3  # the share that counts of a shot which must wait for the hero's next turn


def shield(hero: Hero) -> float:
    """The value of one shield, which rises as the hero runs out."""
    return next_shield(hero.shields) + 0.05 * hero.wounds


def next_shield(shields: int) -> float:
    return 0.21 + 0.37 / (1 + shields)


def harm(kind: EnemyKind, enemy: Enemy) -> int:
    """Its damage in two enemy phases. Effects of its own count as one more."""
    return (kind.damage * (1 + kind.unblockable) + kind.has_effects) * (
        1 + (enemy.colour == "orange")
    )


def lasting(changes: Modifiers, heroes: int) -> float:
    """The value of an ongoing effect or a drawback, for one round."""
    worth = (
        0.22 * changes.move
        + 0.3 * changes.attack
        + 0.08 * changes.interact
        + 0.05 * changes.range
        + 0.3 * changes.dice
        + 0.22 * changes.armor
        + 0.13 * changes.shields
        + FOCUS * changes.focus
        - 0.15 * (changes.no_rerolls + changes.no_boosts + changes.no_shields)
    )
    return worth * (heroes if changes.team else 1)
