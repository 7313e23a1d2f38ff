"""What must hold after every move, by name."""

from collections import Counter
from collections.abc import Iterator

from backroom.games.shuffle.content.grid import COLUMNS, MIDTOWN
from backroom.games.shuffle.state import ShuffleMatch


def broken(m: ShuffleMatch) -> Iterator[str]:
    s, expanded = m.state, m.options.above_the_law
    piles = m.pack.piles[expanded]
    players = s.players.values()
    noir = [*s.deck, *s.discards, *s.resolving, *s.searched, *s.patrols]
    noir += [key for each in players for key in each.hand + each.loot]
    informants = [*s.informants, *s.informant_discards, *(each.informant for each in players)]
    changes = [*s.changes, *s.change_discards, s.attempt.revealed or "" if s.attempt else ""]
    agendas = [*s.agendas, *s.shared, *(each.agenda for each in players)]
    characters = [each.character for each in players if each.character]
    holds = {
        "no Noir card is made or lost": _same(noir, piles["noir"]),
        "no informant is made or lost": _same(informants, piles["informants"]),
        "no Scene Change card is made or lost": _same(changes, piles["scene_changes"]),
        "no agenda is made or lost": _same(agendas, piles["agendas"]),
        "every scene is in its column, once": all(
            _same([*sum(x.levels, x.unseen)], m.pack.column(name, len(m.seats), expanded=expanded))
            for name, x in zip(COLUMNS, s.city, strict=True)
        ),
        "Midtown shows a title or a scene, and never both": all(
            x.title != bool(x.levels[MIDTOWN]) for x in s.city
        ),
        "characters are unique": len(set(characters)) == len(characters),
        "only Loot lies before a player": all(
            m.pack.card[key].kind == "loot" for each in players for key in each.loot
        ),
        "only Patrols are posted": all(
            m.pack.card[key].kind == "patrol" for key in s.patrols if key
        ),
        "nobody goes without an informant while one is left": not s.turn
        or all(each.informant for each in players)
        or not s.informants + s.informant_discards,
        "what a seat knows of a hand is true": all(
            count <= s.players[x.holder].hand.count(x.card) for x, count in Counter(s.known).items()
        ),
        "the Scene Change cards seen on top are in the deck": (
            Counter(s.upcoming) <= Counter(s.changes)
            and len(s.upcoming) == max((cards for _, cards in s.peeks), default=0)
        ),
        "only a scene is locked": all(s.city[x.column].levels[x.level] for x in s.locks),
        "hidden piles are sorted": all(
            list(x) == sorted(x) for x in (s.deck, s.agendas, *(each.hand for each in players))
        ),
    }
    yield from (name for name, held in holds.items() if not held)


def _same(found: list[str], pile: tuple[str, ...]) -> bool:
    return tuple(sorted(filter(None, found))) == pile
