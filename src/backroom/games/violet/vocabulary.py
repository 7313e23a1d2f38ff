"""Every move of a heist, with Crimes, Threats and bonus Objectives named by place.

Their ids count up for as long as a heist lasts. `c#2` is the second oldest Crime on the table.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from backroom.engine import Move, Vocabulary, grammar, phrases
from backroom.games.violet.content.scenario import Scenario, goal_id
from backroom.games.violet.rules.recruiting import gallery
from backroom.games.violet.sets import FACES, WIDEST, DiceSet
from backroom.games.violet.state import MOST_EVER, Heist
from backroom.games.violet.traits import trait_word

# The rules set no limit. These are well above what eight Rogues reach by hoarding.
CRIMES, THREATS, BONUSES = 256, 48, 32
ROUTES = grammar.FEW.max_length or 0


def _places(letter: str, count: int) -> list[str]:
    return [f"{letter}#{n}" for n in range(1, count + 1)]


class Moves(Vocabulary[Scenario]):
    def moves(self, pack: Scenario) -> Iterator[str]:
        crimes, threats = _places("c", CRIMES), _places("t", THREATS)
        rogues = [f"r{n}" for n in range(1, MOST_EVER + 1)]
        widths = range(1, WIDEST + 1)
        sets = [DiceSet(width, pips) for width in widths for pips in FACES]
        objectives = [
            goal_id(n, goal)
            for n, phase in enumerate(pack.phases)
            for goal in range(len(phase.objectives))
        ] + _places("b", BONUSES)

        yield from phrases("pass wait leave recruit bail concede roll keep done accept")
        yield from phrases("combine swap bonus continue")
        yield from phrases("rogue", gallery(pack))
        loadouts = (x for each in gallery(pack).values() for x in permutations(each.traits))
        yield from phrases("loadout", dict.fromkeys(" ".join(map(trait_word, x)) for x in loadouts))
        yield from phrases("act forfeit flash join borrow", rogues)
        yield from phrases("reroll until fix odds evens cash name", FACES)
        yield from phrases("split bribe", widths)
        yield from phrases("wild", FACES, range(1, 4 * WIDEST + 1))
        yield from phrases("crime gain threat", sets)
        yield from phrases("pay", [*sets, "payout"])
        yield from phrases("crime compromise kill", sets, rogues)
        yield from phrases("revive", objectives, FACES)
        yield from phrases("chip send aim fire", threats)
        yield from phrases("pursue", threats, rogues)
        yield from phrases("strike", sets, threats)
        yield from phrases("burn protect scrap sneak", crimes)
        yield from phrases("stake", crimes, objectives)
        yield from phrases("destroy extend", sets, crimes)
        yield from phrases("sacrifice weaken", crimes, threats)
        yield "finish"
        yield from (each for each in grammar.MOVES if each != "accept")  # that one is above
        yield from phrases("route", range(1, ROUTES + 1))

    def spell(self, m: Heist, moves: Sequence[Move]) -> list[str]:
        s = m.state
        bonuses = [each.id for each in (*s.objectives, *s.failed) if each.bonus]
        places = {
            key: f"{letter}#{n}"
            for letter, keys in (("c", s.crimes), ("t", s.threats), ("b", bonuses))
            for n, key in enumerate(keys, 1)
        }
        return [" ".join([places.get(word, word) for word in each.split()]) for each in moves]
