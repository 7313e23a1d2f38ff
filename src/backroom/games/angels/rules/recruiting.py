"""Choosing heroes: freely, or by the draft of three dossiers. One player runs two."""

from typing import Any

from backroom.engine import Ask, Auto, Chance, Draw, Move, Outcome, Step, as_key, move, plural
from backroom.games.angels.rules import aftermath, runs
from backroom.games.angels.state import AngelsMatch, Hero

DOSSIERS = 3


class Opening(Auto[AngelsMatch], frozen=True, tag="opening"):
    def run(self, m: AngelsMatch) -> None:
        m.tell("campaign", name=m.pack.name, premise=m.pack.premise)
        first = 0 if m.options.mission == "campaign" else int(m.options.mission) - 1
        m.push(aftermath.CatchUp(first))
        if m.pack.run:
            runs.restore(m, m.pack.run)
        if _short_handed(m):
            m.push(Deal() if m.options.draft else Recruit())


def _short_handed(m: AngelsMatch) -> tuple[str, ...]:
    s = m.state
    if len(s.seats) == 1:
        return s.seats * (len(s.heroes) < 2)
    held = [hero.seat for hero in s.heroes.values()]
    return tuple([seat for seat in s.seats if seat not in held])


def _unchosen(m: AngelsMatch) -> list[str]:
    return [key for key in m.pack.hero if key not in m.state.heroes]


class Deal(Chance[AngelsMatch], frozen=True, tag="deal"):
    """Players draft one after another, so the two dossiers that one returns can reach the next."""

    dealt: tuple[str, ...] = ()

    def _left(self, m: AngelsMatch) -> list[str]:
        return [key for key in _unchosen(m) if key not in self.dealt]

    def question(self, m: AngelsMatch) -> Draw:
        return Draw((1,) * len(self._left(m)))

    def resolve(self, m: AngelsMatch, outcome: Outcome) -> None:
        left = self._left(m)
        dealt = (*self.dealt, left[outcome[0]])
        m.push(Recruit(dealt) if len(dealt) == DOSSIERS or len(left) == 1 else Deal(dealt))


class Recruit(Ask[AngelsMatch], frozen=True, tag="recruit"):
    dealt: tuple[str, ...] = ()

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return _short_handed(m)[:1] if self.dealt else _short_handed(m)

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [move("hero", key) for key in self.dealt or _unchosen(m)]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        s, key = m.state, move.args[0]
        dossier = m.pack.hero[key]
        hero = Hero(key, dossier.name, seat, tuple(map(as_key, dossier.basic + dossier.personal)))
        in_seat_order = sorted([*s.heroes.values(), hero], key=lambda each: each.seat)
        s.heroes = {each.key: each for each in in_seat_order}
        m.tell("recruit", hero=key, who=hero.name, role=dossier.role, seat=seat)
        if _short_handed(m):
            m.push(Deal() if self.dealt else self)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        held = sum(hero.seat == seat for hero in m.state.heroes.values())
        which = "a hero" if len(m.seats) > 1 else ("your first hero", "your second hero")[held]
        return f"Keep one of these dossiers as {which}." if self.dealt else f"Choose {which}."

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The team is choosing its heroes."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        x = m.pack.hero[move.args[0]]
        return f"{x.name}, {x.role}: {plural(x.shields, 'shield')}, {x.focus} focus"

    def continues(self, earlier: Step[Any]) -> bool:
        return self == earlier and not self.dealt
