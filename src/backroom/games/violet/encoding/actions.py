"""The compact actions. A move that names much is made a word at a time.

A Crime is picked by its set, then its owner, then its stake, and last by its age among those that
are alike in all three. So every move can be made, however many Crimes there are.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from backroom.engine import Move, Parts, nth, numbered, phrases
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.options import Options
from backroom.games.violet.sets import BEATERS_OF
from backroom.games.violet.state import MOST_EVER, Heist, State
from backroom.games.violet.traits import character_traits, trait_word
from backroom.games.violet.vocabulary import Moves

THREATS, OBJECTIVES, FAILED, ALIKE = 16, 16, 12, 4  # on a page of each list
ROGUES = [f"r{n}" for n in range(1, MOST_EVER + 1)]
_WILD = 24  # the largest number in a move that is split
# The moves with these verbs are split, and the actions that follow begin with a colon.
_SPLIT = frozenset(
    phrases(
        "loadout wild compromise kill revive chip send aim fire pursue strike "
        "burn protect scrap sneak stake destroy extend sacrifice weaken"
    )
)
_FOR_A_PARTNER = "crime for"  # `crime 2x4` alone is a move too


def actions(options: Options, pack: Scenario) -> Iterator[str]:
    for text in Moves().moves(pack):
        verb, *words = text.split()
        if verb in _SPLIT:
            yield verb
        elif verb != "crime" or len(words) == 1:
            yield text
    yield _FOR_A_PARTNER
    yield from phrases(": :crime", BEATERS_OF)
    yield from phrases(":", [*ROGUES, *range(1, _WILD + 1), "unstaked"])
    yield from phrases(":", map(trait_word, character_traits(pack)))
    pages = {"threat": THREATS, "objective": OBJECTIVES, "failed": FAILED, "alike": ALIKE}
    for name, page in pages.items():
        yield from numbered(f":{name}", page)


def split(m: Heist, moves: Sequence[Move]) -> list[Parts]:
    found: list[Parts] = []
    names = None
    for each in moves:
        verb = _FOR_A_PARTNER if each.verb == "crime" and len(each.args) > 1 else each.verb
        if verb in _SPLIT or verb == _FOR_A_PARTNER:
            names = names or _names(m.state)
            words = (names.get(word) or (f": {word}",) for word in each.split()[1:])
            found.append((verb, *(part for word in words for part in word)))
        else:
            found.append((each,))
    return found


def _names(s: State) -> dict[str, Parts]:
    """The actions that pick each Objective, Threat and Crime, by its id."""
    alike = Counter[Parts]()
    names = {x.id: nth(":failed", n, FAILED) for n, x in enumerate(s.failed)}
    names |= {x.id: nth(":objective", n, OBJECTIVES) for n, x in enumerate(s.objectives)}
    names |= {key: nth(":threat", n, THREATS) for n, key in enumerate(s.threats)}
    for key, crime in s.crimes.items():
        stake = names.get(s.stakes.get(key, ""), (": unstaked",))
        kind = (f":crime {crime.set}", f": {crime.owner}", *stake)
        names[key] = kind + nth(":alike", alike[kind], ALIKE)
        alike[kind] += 1
    return names
