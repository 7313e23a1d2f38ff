"""The moments at which the Crew may cut in (ruling 56). One pass from each seat closes one."""

from typing import Literal

from backroom.engine import Ask, Interrupt, Move, move
from backroom.games.violet.rules import flash, objectives, recruiting, sacrifices
from backroom.games.violet.state import Attack, Heist

PASS = move("pass")


def flash_moves(m: Heist, seat: str) -> list[Move]:
    found = []
    for rogue in m.state.rogues.values():
        if rogue.seat == seat and rogue.alive and rogue.next_slot > 0:
            found.append(move("flash", rogue.id))
    return found


def free_moves(m: Heist, seat: str) -> list[Move]:
    """What needs no Action, in either free window."""
    return [*sacrifices.moves(m, seat), *objectives.stake_moves(m, seat), *flash_moves(m, seat)]


def play_free(m: Heist, seat: str, chosen: Move, attack: Attack | None = None) -> None:
    if chosen.verb == "flash":
        flash.start(m, m.state.rogues[chosen.args[0]], attack)
        return
    if chosen.verb == "stake":
        objectives.stake(m, *chosen.args)
    elif chosen.verb == "recruit":
        recruiting.recruit_regular(m, seat)
    else:
        sacrifices.play(m, chosen)
    objectives.settle(m)


def _able_to_sacrifice(m: Heist, passed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([x for x in m.state.seats if x not in passed and sacrifices.moves(m, x)])


class Window(Ask[Heist], frozen=True, tag="window"):
    """A chance to Flash, or more.

    After an `action` the Crew may also sacrifice and stake. At `flash_over` the others may add
    their sacrifices to a Flash (ruling 33). An `attack` stands on the step that would land it.
    """

    moment: Literal["action", "rolled", "attack", "pressure", "closing", "flash_over"]
    passed: tuple[str, ...] = ()
    attack: Attack | None = None

    def seats(self, m: Heist) -> tuple[str, ...]:
        s, passed = m.state, self.passed
        if self.moment == "flash_over":
            return _able_to_sacrifice(m, passed)
        can_flash = []
        for rogue in s.rogues.values():
            if rogue.alive and rogue.seat not in passed and rogue.next_slot > 0:
                can_flash.append(rogue.seat)
        able, free = [], self.moment == "action"
        for seat in s.seats:
            if seat in can_flash or (free and seat not in passed and free_moves(m, seat)):
                able.append(seat)
        return tuple(able)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        if self.moment == "action":
            return [PASS, *free_moves(m, seat)]
        if self.moment == "flash_over":
            return [PASS, *sacrifices.moves(m, seat)]
        return [PASS, *flash_moves(m, seat)]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move.verb == "pass":
            m.stack.append(Window(self.moment, (*self.passed, seat), self.attack))
            return
        if self.attack:
            m.stack.pop()  # the set is aimed afresh after the Flash (ruling 26)
        else:
            m.push(Window(self.moment) if move.verb == "flash" else self)
        play_free(m, seat, move, self.attack)

    def continues(self, earlier: object) -> bool:
        return isinstance(earlier, Window) and earlier.moment == self.moment

    def interrupt(self, m: Heist, seat: str) -> Interrupt:
        s = m.state
        if self.attack:
            urgent = s.rogues[self.attack.victim].seat == seat
        elif self.moment == "pressure":
            urgent = any(s.rogues[rogue].seat == seat for rogue in s.pressured())
        else:
            urgent = self.moment == "closing" and not objectives.mandatory_met(s)
        return Interrupt(PASS, urgent)
