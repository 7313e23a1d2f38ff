"""The 33 character traits, and a Rogue's loadout of those and the scenario's two."""

from backroom.engine import as_key, estimate_bytes
from backroom.games.violet.cache_budgets import PACKS
from backroom.games.violet.state import Hand, Heist, Rogue
from backroom.games.violet.traits import aggressive, crimes, dice, objectives, set_making, threats
from backroom.games.violet.traits.scenario import Written
from backroom.games.violet.traits.trait import PLAIN, Trait

__all__ = ["CHARACTER_TRAITS", "SLOTS", "TRAIT_NAMES", "Trait", "trait_at", "trait_of"]

_MODULES = {each.__name__ for each in (aggressive, crimes, dice, objectives, set_making, threats)}
CHARACTER_TRAITS: dict[str, Trait] = {
    kind.name: kind()
    for kind in sorted(Trait.__subclasses__(), key=lambda kind: kind.name)
    if kind.__module__ in _MODULES
}
TRAIT_NAMES = {as_key(name): name for name in CHARACTER_TRAITS}

SLOTS = (5, 4, 3, 2, 1)
_CHARACTER_SLOTS, _SCENARIO_SLOTS = {5: 0, 4: 1, 2: 2}, {3: 0, 1: 1}  # ruling 53
_written = PACKS.cache(lambda _, trait: estimate_bytes(trait))(Written)


def trait_at(m: Heist, rogue: Rogue, slot: int) -> Trait:
    """The trait that fires when this Rogue's pool burns down to `slot`."""
    if slot in _CHARACTER_SLOTS:
        return CHARACTER_TRAITS[rogue.traits[_CHARACTER_SLOTS[slot]]]
    return _written(m.pack.traits[_SCENARIO_SLOTS[slot]]) if slot in _SCENARIO_SLOTS else PLAIN


def trait_of(m: Heist, hand: Hand) -> Trait:
    return trait_at(m, m.state.rogues[hand.rogue], hand.slot) if hand.slot else PLAIN
