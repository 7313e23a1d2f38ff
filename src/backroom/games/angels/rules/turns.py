"""Rounds and turns: who goes next, the two actions, and what ends a turn."""

from typing import Any

from backroom.engine import Ask, Auto, Move, Step, move
from backroom.games.angels.rules import actions, missions, track
from backroom.games.angels.state import AngelsMatch, Hero, hero_of

REST, CONCENTRATE = move("rest"), move("concentrate")
ACTIONS, CONCENTRATION = 2, 2


class NextTurn(Auto[AngelsMatch], frozen=True, tag="next_turn"):
    """Tokens reset once all are spent, so a hero may act last and then first (A59)."""

    def run(self, m: AngelsMatch) -> None:
        heroes = m.state.heroes.values()
        ready = [hero for hero in heroes if hero.ready]
        if not ready:
            for hero in heroes:
                hero.ready = True
            m.tell("round")
        if len(ready) == 1:
            _begin(m, ready[0])
        else:
            m.push(WHO)


class Who(Ask[AngelsMatch], frozen=True, tag="who"):
    """There is no set order: any hero who is ready may go."""

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        ready = {hero.seat for hero in m.state.heroes.values() if hero.ready}
        return tuple([seat for seat in m.state.seats if seat in ready])

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        heroes = m.state.heroes.values()
        return [move("go", hero.key) for hero in heroes if hero.ready and hero.seat == seat]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        _begin(m, m.state.heroes[move.args[0]])

    def continues(self, earlier: Step[Any]) -> bool:
        return False  # a whole turn lies between any two, even if it asked nobody anything


def _begin(m: AngelsMatch, hero: Hero) -> None:
    s = m.state
    s.active, s.actions = hero.key, 0 if hero.down else ACTIONS
    m.tell("turn", hero=hero.key, who=hero.name, down=hero.down)
    if hero.down:  # two forced Rests, the free one, and then the hero stands (A43)
        for _ in range(ACTIONS):
            track.rest(m, hero)
        m.push(EndTurn(recovering=True))
        return
    changes = track.modifiers(m, hero)
    if changes.shields or changes.focus:
        track.gain(m, hero, changes.shields, changes.focus)
    m.push(ACT, END_TURN)


class Act(Ask[AngelsMatch], frozen=True, tag="act"):
    """Both actions must be used, and Rest and Concentrate are always there (A35, A36)."""

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        hero = hero_of(m)
        return () if hero.down else (hero.seat,)

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [*[move("play", key) for key in actions.playable(m, hero_of(m))], CONCENTRATE, REST]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        s, hero = m.state, hero_of(m)
        s.actions -= 1
        if s.actions:
            m.push(self)
        if move == REST:
            m.tell("rest", hero=hero.key, who=hero.name, times=1)
            track.rest(m, hero)
        elif move == CONCENTRATE:
            m.tell("concentrate", hero=hero.key, who=hero.name)
            track.gain(m, hero, focus=CONCENTRATION)
        else:
            actions.choose(m, hero, move.args[0])


class EndTurn(Auto[AngelsMatch], frozen=True, tag="end_turn"):
    """The free Rest, the activation token, and one step on the turn track (A57)."""

    recovering: bool = False

    def run(self, m: AngelsMatch) -> None:
        s, hero = m.state, hero_of(m)
        track.rest(m, hero)
        if self.recovering:
            track.stand(m, hero)
        hero.ready, s.active, s.actions = False, None, 0
        s.acted = (hero.key, *[key for key in s.acted if key != hero.key])
        s.turns = max(0, s.turns - 1)
        missions.check(m)


NEXT_TURN, WHO, ACT, END_TURN = NextTurn(), Who(), Act(), EndTurn()
