"""The book's 33 character traits, those that a pack adds, and a Rogue's loadout."""

from backroom.engine import as_key, estimate_bytes
from backroom.games.violet.cache_budgets import PACKS
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.state import Hand, Heist, Rogue
from backroom.games.violet.traits import (
    aggressive,
    as_effects,
    crimes,
    dice,
    objectives,
    set_making,
    threats,
)
from backroom.games.violet.traits.scenario import Written
from backroom.games.violet.traits.trait import PLAIN, Trait

__all__ = [
    "CHARACTER_TRAITS",
    "SLOTS",
    "TRAIT_NAMES",
    "Trait",
    "character_traits",
    "scenario_traits",
    "trait_at",
    "trait_of",
    "trait_word",
]

_MODULES = {each.__name__ for each in (aggressive, crimes, dice, objectives, set_making, threats)}
_BOOK = [kind() for kind in Trait.__subclasses__() if kind.__module__ in _MODULES]
_BOOK += [Written(each, each.text) for each in as_effects.TRAITS]
CHARACTER_TRAITS = {each.name: each for each in sorted(_BOOK, key=lambda each: each.name)}
TRAIT_NAMES = {as_key(name): name for name in CHARACTER_TRAITS}

SLOTS = (5, 4, 3, 2, 1)
_CHARACTER_SLOTS, _SCENARIO_SLOTS = {5: 0, 4: 1, 2: 2}, {3: 0, 1: 1}  # ruling 53
_written = PACKS.cache(lambda _, trait: estimate_bytes(trait))(Written)


def character_traits(pack: Scenario) -> dict[str, Trait]:
    """By name: the pack's own, and then the book's."""
    if not pack.character_traits:
        return CHARACTER_TRAITS
    return {each.name: _written(each) for each in pack.character_traits} | CHARACTER_TRAITS


def scenario_traits(pack: Scenario) -> list[Trait]:
    return [_written(each) for each in pack.traits]


def trait_word(name: str) -> str:
    """What stands for a trait in a move."""
    return "-".join(name.lower().split())


def trait_at(m: Heist, rogue: Rogue, slot: int) -> Trait:
    """The trait that fires when this Rogue's pool burns down to `slot`."""
    if slot in _CHARACTER_SLOTS:
        name = rogue.traits[_CHARACTER_SLOTS[slot]]
        return CHARACTER_TRAITS.get(name) or character_traits(m.pack)[name]
    return _written(m.pack.traits[_SCENARIO_SLOTS[slot]]) if slot in _SCENARIO_SLOTS else PLAIN


def trait_of(m: Heist, hand: Hand) -> Trait:
    return trait_at(m, m.state.rogues[hand.rogue], hand.slot) if hand.slot else PLAIN
