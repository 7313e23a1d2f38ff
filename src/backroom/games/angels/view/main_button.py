"""The moves behind the page's highlighted button, chosen as the `normal` bot would choose them.

Which card to play, where to walk and what to say are the game itself, and have no such button.
"""

from collections.abc import Iterator
from random import Random

from backroom.engine import Move, grammar, move
from backroom.games.angels.bots import Heuristic, between_turns, turn
from backroom.games.angels.rules import (
    actions,
    aftermath,
    bag,
    muster,
    parts,
    previews,
    track,
    turns,
)
from backroom.games.angels.state import AngelsMatch, action_of, hero_of
from backroom.games.angels.view.types import Setup

_MOST_CHANGES = 100  # more than four heroes need, so that a damaged save cannot hang a view


def moves(m: AngelsMatch) -> list[Move]:
    """In order, for whichever seat may make them. Only rolled dice take more than one."""
    match m.step:
        case actions.Dice():
            return list(_with_the_dice(m.clone()))
        case actions.Assign():
            return [_use(m)]
        case actions.Commit(card=card):
            return [move("slot", turn.slot_for(m, hero_of(m), card))]
        case grammar.Question():
            return [_best(m)]
        case parts.Aim():
            return _aim(m)
        case (
            turns.Who() | bag.Luck() | track.PlaceWound() | aftermath.Regroup() | aftermath.Onward()
        ):
            return [_best(m)]
    return []


def setups(m: AngelsMatch) -> dict[str, Setup]:
    """At the muster each seat has its own button: better squares and cards, and then ready."""
    return {
        seat: _setup(m.clone(), seat) for seat in m.waiting if isinstance(m.step, muster.Muster)
    }


def _setup(world: AngelsMatch, seat: str) -> Setup:
    changes, labels = list[Move](), list[str]()
    for _ in range(_MOST_CHANGES):
        step = world.asking
        change = between_turns.prepare(world, seat, step.moves(world, seat))
        if change == muster.READY:
            break
        changes.append(change)
        labels.append(step.label(world, seat, change))
        world.stack.pop()
        step.play(world, seat, change)
    return Setup([*changes, muster.READY], labels)


def _listed(m: AngelsMatch) -> list[Move]:
    return [each for seat in m.asking.seats(m) for each in m.asking.moves(m, seat)]


def _best(m: AngelsMatch) -> Move:
    return Heuristic("normal", Random(0)).choose(m, m.asking.seats(m)[0], _listed(m))


def _with_the_dice(world: AngelsMatch) -> Iterator[Move]:
    """Keep them, use each, and take the target. Only steps are played, so nothing is rolled."""
    chosen, seat = actions.KEEP, hero_of(world).seat
    while True:
        yield chosen
        step = world.asking
        world.stack.pop()
        step.play(world, seat, chosen)
        if not isinstance(world.step, actions.Assign):
            break
        chosen = _use(world)
    if isinstance(world.step, parts.Aim):
        yield from (each for each in _aim(world) if each != parts.SKIP)


def _use(m: AngelsMatch) -> Move:
    """A die raises what the card was played for while that could matter, whatever its target."""
    action, listed = action_of(m), _listed(m)
    for use in listed:
        if use.args[0] == "plus":
            part = previews.part(m, hero_of(m), action, use.args[1] - 1)
            matters = part.do == "move" or any(not each.defeat for each in part.targets)
            if matters and part.do == m.pack.card[action.card].kind:
                return use
    return _best(m)


def _aim(m: AngelsMatch) -> list[Move]:
    """A target that does some good. Going without one is highlighted only if there is none."""
    best = _best(m)
    if best == parts.SKIP:
        return [] if any(x.verb not in ("move", "skip") for x in _listed(m)) else [best]
    return [] if best.verb == "move" else [best]
