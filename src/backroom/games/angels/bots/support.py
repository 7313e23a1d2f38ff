"""What a part of a card that helps a hero could do, from where, and what that would be worth."""

from backroom.games.angels.bots import action_values
from backroom.games.angels.bots.surroundings import Surroundings
from backroom.games.angels.bots.targets import Shot
from backroom.games.angels.content.cards import Part
from backroom.games.angels.state import AngelsMatch, Hero


def shots(
    m: AngelsMatch, giver: Hero, around: Surroundings, part: Part, amount: float
) -> list[Shot]:
    """The shots that do some good, the best first."""
    board, found = around.board, []
    for hero in m.state.heroes.values():
        if hero is giver:
            allowed = part.do != "lead"
        else:
            allowed = part.range > 0 and (part.do == "heal" or not hero.down)
        if allowed and (worth := _value(around, part, amount, hero)) > 0:
            spots = board.everywhere() if hero is giver else board.within(hero.at, part.range)
            found.append(Shot(worth, hero.key, spots))
    return sorted(found, reverse=True)


def _value(around: Surroundings, part: Part, amount: float, hero: Hero) -> float:
    match part.do:
        case "shield":
            return action_values.shield(hero) * min(amount, hero.most_shields - hero.shields)
        case "focus":
            return action_values.FOCUS * min(amount, hero.most_focus - hero.focus)
        case "heal":
            revival = action_values.REVIVAL * hero.down
            return action_values.WOUND * min(amount, hero.wounds) + revival
        case "rest":
            return amount * resting(hero)
    walk = around.tasks.ways[hero.key].walk[hero.at]
    return action_values.STEP * around.haste * min(amount, walk)


def resting(hero: Hero) -> float:
    """The value of one Rest."""
    waiting = len(hero.track) - hero.track.count("")
    return 1.5 * action_values.SLOT * waiting + 0.5 * action_values.WOUND * hero.wounds
