"""Resamples a search's hidden agendas, so that they explain what rivals have done."""

from math import prod
from random import Random

from backroom.games.shuffle.bots import beliefs
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import ShuffleMatch


def resample_agendas(world: ShuffleMatch, seat: str, rng: Random) -> None:
    """Redraw each hidden agenda from the undealt ones, in proportion to how well it fits."""
    s, clues, seats = world.state, beliefs.ClueReader().clues(world), world.seats

    def redrawn(present: str, holders: list[str]) -> str:
        odds = [clues[each] for each in holders if each != seat and each in clues]
        if not any(odds):
            return present
        pool = [present, *s.agendas]
        weights = [
            prod([each.get(scene, 1.0) for each in odds for scene in world.pack.wants[key]])
            for key in pool
        ]
        [drawn] = rng.choices(pool, weights)
        pool.remove(drawn)
        s.agendas = tuple(sorted(pool))
        return drawn

    for holder, player in s.players.items():
        if player.agenda and not agendas.sees_personal(world, seat, holder):
            player.agenda = redrawn(player.agenda, [holder])
    for n, key in enumerate(s.shared):
        if not agendas.sees_shared(world, seat, n):
            drawn = redrawn(key, [seats[n], seats[(n + 1) % len(seats)]])
            s.shared = (*s.shared[:n], drawn, *s.shared[n + 1 :])
