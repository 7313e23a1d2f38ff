"""What the face-up cards add up to, for a player or for an attempt."""

from collections.abc import Iterable

from backroom.engine import grammar
from backroom.games.shuffle.content.grid import MIDTOWN, Way
from backroom.games.shuffle.state import Attempt, Line, Pile, ShuffleMatch

LOOT_LIMIT = 3


def active_scenes(m: ShuffleMatch) -> Pile:
    """A title is no scene, and has no effect (C4)."""
    who, what, where = m.state.city
    return who.levels[MIDTOWN][-1:] + what.levels[MIDTOWN][-1:] + where.levels[MIDTOWN][-1:]


def keys(m: ShuffleMatch, seat: str) -> Pile:
    """The seat's character, informant and Loot, and the three scenes, which hold for all (C11)."""
    player, (who, what, where) = m.state.players[seat], m.state.city
    scenes = who.levels[MIDTOWN][-1:] + what.levels[MIDTOWN][-1:] + where.levels[MIDTOWN][-1:]
    if player.informant:
        return (player.character, player.informant, *player.loot, *scenes)
    return (player.character, *player.loot, *scenes)


def keys_in(m: ShuffleMatch, attempt: Attempt, seat: str) -> Pile:
    player = m.state.players[seat]
    own = (player.character, player.informant) if player.informant else (player.character,)
    return own + player.loot + attempt.scenes + attempt.patrols


def having(m: ShuffleMatch, what: str, among: Pile) -> Pile:
    """Those of these cards that do this, in order. Usually there is none."""
    doing = m.pack.having[what]
    return () if doing.isdisjoint(among) else tuple(filter(doing.__contains__, among))


def has(m: ShuffleMatch, what: str, seat: str) -> bool:
    """Whether any of the seat's `keys` does this. It is quicker than listing them."""
    doing, player = m.pack.having[what], m.state.players[seat]
    if player.character in doing or player.informant in doing:
        return True
    for stacks in m.state.city:
        if (midtown := stacks.levels[MIDTOWN]) and midtown[-1] in doing:
            return True
    return not doing.isdisjoint(player.loot)


def summed(m: ShuffleMatch, what: str, among: Pile) -> int:
    points, doing = 0, m.pack.having[what]
    if not doing.isdisjoint(among):
        for key in filter(doing.__contains__, among):
            points += getattr(m.pack.lasting[key], what)
    return points


def loot_limit(m: ShuffleMatch, seat: str) -> int:
    if not has(m, "loot_limit", seat):
        return LOOT_LIMIT
    return max(0, LOOT_LIMIT + summed(m, "loot_limit", keys(m, seat)))


def counting(m: ShuffleMatch, way: Way, keys: Pile) -> dict[str, Line]:
    """`CardSet.influences`, with those bonuses of these cards that depend on the position."""
    lines = m.pack.influences[way]
    for key in m.pack.scaling.keys() & keys:
        card, scope = m.pack.lasting[key], grammar.Scope(m.state.active, key)
        fitting = (x for x in m.pack.scaling[key] if x.fits(way) and grammar.holds(m, scope, x))
        if points := sum(grammar.amount(m, scope, x.influence, x) for x in fitting):
            lines = lines | {key: (card.name, card.influence_on(way) + points)}
    return lines


def tally(m: ShuffleMatch, attempt: Attempt) -> list[Line]:
    """The active player's own cards, scenes, Patrols, goons and the reveal (C17)."""
    keys = keys_in(m, attempt, m.state.active)
    counted = m.pack.influences[attempt.column, attempt.level, attempt.direction]
    if m.pack.scaling:
        counted = counting(m, attempt.way, keys)
    lines = filter(None, map(counted.get, keys))
    return [*lines, *attempt.lines]


def influence(m: ShuffleMatch, attempt: Attempt) -> int:
    """The `total` of the `tally`."""
    if m.pack.scaling:
        return total(tally(m, attempt))
    points, counted = 0, m.pack.influences[attempt.column, attempt.level, attempt.direction]
    for key in keys_in(m, attempt, m.state.active):
        if key in counted:
            points += counted[key][1]
    for _, each in attempt.lines:
        points += each
    return points


def total(lines: Iterable[Line]) -> int:
    points = 0
    for _, influence in lines:
        points += influence
    return points


def goon_strength(m: ShuffleMatch, attempt: Attempt, seat: str, printed: int) -> int:
    return max(0, printed + summed(m, "goons", keys_in(m, attempt, seat)))
