"""Dealing afresh whatever a seat does not know, or leaving it blank."""

from collections import Counter
from functools import lru_cache
from random import Random

from backroom.games.shuffle.rules import agendas, scene_changes
from backroom.games.shuffle.state import Pile, Player, ShuffleMatch, State

_BLANK = ("?",)  # in place of a hidden card


def known_in(m: ShuffleMatch, seat: str | None, holder: str) -> Pile:
    """The cards that the seat has seen go into another's hand, and not seen leave."""
    return tuple(sorted([x.card for x in m.state.known if x.seat == seat and x.holder == holder]))


def unseen_cards(m: ShuffleMatch, seat: str | None) -> list[str]:
    """The Noir cards whose place the seat does not know. It can work this out by counting."""
    s = m.state
    unseen = Counter(s.deck + (() if s.searcher == seat else s.searched))
    for holder, player in s.players.items():
        if holder != seat:
            unseen.update(player.hand)
            unseen.subtract(known_in(m, seat, holder))
    return sorted(unseen.elements())


def masked(m: ShuffleMatch, seat: str) -> State:
    """A rival's hand keeps only its size. The face-down piles, and who knows what, are left out."""
    s = m.state
    twin: State = s.__copy__()  # type: ignore[attr-defined]
    twin.deck = twin.agendas = twin.known = ()
    players = twin.players = {}
    for holder, x in s.players.items():
        if holder != seat:
            players[holder] = Player(x.character, x.informant, x.loot, _BLANK * len(x.hand))
        else:
            players[holder] = x.__copy__()  # type: ignore[attr-defined]
    for spy, holder in s.spied:
        if spy == seat:
            players[holder].agenda = s.players[holder].agenda
    if not m.options.open_agendas:
        twin.shared = _beside(s.shared, m.seats, seat)
    if s.searched and s.searcher != seat:
        twin.searched = ()
    if s.upcoming:
        known = scene_changes.seen(s, seat)
        twin.upcoming = known + _BLANK * (len(s.upcoming) - len(known))
    if s.attempt:
        twin.attempt = s.attempt.__copy__()  # type: ignore[attr-defined]
    return twin


@lru_cache(maxsize=64)
def _beside(shared: Pile, seats: tuple[str, ...], seat: str) -> Pile:
    """The shared agendas, with blanks for all but the two beside this seat."""
    place = seats.index(seat)
    return tuple(x if place in (n, (n + 1) % len(shared)) else "" for n, x in enumerate(shared))


def redraw(m: ShuffleMatch, seat: str | None, seed: int) -> None:
    """Each pool is sorted before it is shuffled, so the result depends on nothing hidden."""
    s, rng = m.state, Random(seed)
    pool = unseen_cards(m, seat)
    rng.shuffle(pool)
    for holder, player in s.players.items():
        if holder != seat:
            known = known_in(m, seat, holder)
            dealt = [pool.pop() for _ in range(len(player.hand) - len(known))]
            player.hand, player.passing = tuple(sorted([*known, *dealt])), ""
    if s.searcher != seat:
        s.searched = tuple(sorted([pool.pop() for _ in s.searched]))
    s.deck = tuple(sorted(pool))
    s.known = tuple([fact for fact in s.known if fact.seat == seat])
    _redraw_agendas(m, seat, rng)
    _redraw_changes(s, seat, rng)


def _redraw_changes(s: State, seat: str | None, rng: Random) -> None:
    if s.upcoming:
        known = scene_changes.seen(s, seat)
        rest = rng.sample(scene_changes.beneath(s, known), len(s.upcoming) - len(known))
        s.upcoming = (*known, *rest)


def guessed(m: ShuffleMatch, seat: str, seed: int) -> ShuffleMatch:
    """A copy to try things on, with every secret made up. `m` may be masked, or the real match."""
    world = m.clone()
    s = world.state = masked(m, seat)
    piles, players = m.pack.piles[m.options.above_the_law], s.players.values()
    noir, unseen = Counter(piles["noir"]), Counter(piles["agendas"])
    noir.subtract(s.discards + s.resolving + s.patrols + s.searched + s.players[seat].hand)
    noir.subtract(key for player in players for key in player.loot)
    unseen.subtract((*s.shared, *(player.agenda for player in players)))
    cards, plots, rng = [*noir.elements()], [*unseen.elements()], Random(seed)
    rng.shuffle(cards)
    rng.shuffle(plots)
    for holder, player in s.players.items():
        if holder != seat:
            player.hand = tuple(sorted([cards.pop() for _ in player.hand]))
            player.agenda = player.agenda or plots.pop()
    s.shared = tuple([key or plots.pop() for key in s.shared])
    s.deck, s.agendas = tuple(sorted(cards)), tuple(sorted(plots))
    _redraw_changes(s, seat, rng)
    return world


def _redraw_agendas(m: ShuffleMatch, seat: str | None, rng: Random) -> None:
    s = m.state
    holders = [
        x for name, x in s.players.items() if x.agenda and not agendas.sees_personal(m, seat, name)
    ]
    places = [n for n in range(len(s.shared)) if not agendas.sees_shared(m, seat, n)]
    pool = sorted([*s.agendas, *[x.agenda for x in holders], *[s.shared[n] for n in places]])
    rng.shuffle(pool)
    for player in holders:
        player.agenda = pool.pop()
    s.shared = tuple([pool.pop() if n in places else key for n, key in enumerate(s.shared)])
    s.agendas = tuple(sorted(pool))
