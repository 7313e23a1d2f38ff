"""The moments at which the Crew may cut in (ruling 56). One pass from each seat closes one."""

from typing import Literal

from backroom.engine import Ask, Interrupt, Move, move
from backroom.games.violet import words
from backroom.games.violet.rules import flash, objectives, recruiting, sacrifices
from backroom.games.violet.state import Attack, Heist, Rogue, turn_of
from backroom.games.violet.traits import trait_at

PASS = move("pass")


def _flash_label(m: Heist, key: str) -> str:
    rogue = m.state.rogues[key]
    return f"Flash as {rogue.name}: {trait_at(m, rogue, rogue.next_slot).name}"


LABELS: words.Labels = {
    "pass": "Let it happen",
    "flash": _flash_label,
    "stake": "Stake {0} on {1}",
    **sacrifices.LABELS,
}


def flash_moves(m: Heist, seat: str) -> list[Move]:
    found = []
    for rogue in m.state.rogues.values():
        if rogue.seat == seat and rogue.alive and rogue.next_slot > 0:
            found.append(move("flash", rogue.id))
    return found


def cannot_flash(rogue: Rogue) -> str | None:
    if not rogue.alive:
        return f"{rogue.name} is dead."
    return None if rogue.next_slot > 0 else f"{rogue.name} has no die left to burn for a Flash."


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


class Window(words.Worded, Ask[Heist], frozen=True, tag="window"):
    """A chance to Flash, or more.

    After an `action` the Crew may also sacrifice and stake. At `flash_over` the others may add
    their sacrifices to a Flash (ruling 33). An `attack` stands on the step that would land it.
    """

    moment: Literal["action", "rolled", "attack", "pressure", "closing", "flash_over"]
    passed: tuple[str, ...] = ()
    attack: Attack | None = None

    labels = LABELS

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

    def prompt(self, m: Heist, seat: str) -> str:
        if self.moment == "flash_over":
            return "The Flash is ending. Sacrifice a Crime against a Threat while you can?"
        return f"{self._what_is_coming(m)} Cut in?"

    def waiting_prompt(self, m: Heist) -> str:
        return f"{self._what_is_coming(m)} {words.asked(m)} may cut in."

    def _what_is_coming(self, m: Heist) -> str:
        s = m.state
        if self.attack:
            return words.aiming(m, self.attack)
        match self.moment:
            case "action":
                return "The House is about to roll."
            case "rolled":
                return f"{words.source_name(m, turn_of(m).source)} has rolled."
            case "pressure" if any(threat in s.threats for threat, _ in turn_of(m).old_pressure):
                return f"{m.pack.pressure.name} is about to strike."
            case "pressure":  # open again after a Flash
                return f"{m.pack.pressure.name} is shaken off, and the House's turn is ending."
            case "closing" if objectives.mandatory_met(s):
                return "The phase is about to end."
            case "closing":
                return "The job is about to fail: a required Objective is not met."
        return "The Flash is ending."
