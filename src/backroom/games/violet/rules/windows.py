"""The moments at which the Crew may cut in (ruling 56). One pass from each seat closes one."""

from typing import Literal

from backroom.engine import Ask, Interrupt, Move, move
from backroom.games.violet import words
from backroom.games.violet.rules import (
    bookkeeping,
    flash,
    objectives,
    orders,
    recruiting,
    sacrifices,
)
from backroom.games.violet.state import HOUSE, Attack, Heist, Rogue, turn_of
from backroom.games.violet.traits import trait_at

PASS, FINISH = move("pass"), move("finish")


def flash_is_answered(m: Heist) -> bool:
    """Whether a Flash at this step would be one too many (H12)."""
    return flash.one_too_many(m, m.step.attack if isinstance(m.step, Window) else None)


def _flash_label(m: Heist, key: str) -> str:
    rogue = m.state.rogues[key]
    warning = " (the House will answer)" if flash_is_answered(m) else ""
    return f"Flash as {rogue.name}: {trait_at(m, rogue, rogue.next_slot).name}{warning}"


LABELS: words.Labels = {
    "pass": "Let it happen",
    "flash": _flash_label,
    "finish": "Finish the job with the last Objective",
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
    """What needs no Action, in the window that follows one."""
    found = [*sacrifices.moves(m, seat), *objectives.stake_moves(m, seat), *flash_moves(m, seat)]
    return [*found, FINISH] if objectives.may_finish(m) and m.state.living(seat) else found


def play_free(m: Heist, seat: str, chosen: Move, attack: Attack | None = None) -> None:
    if chosen.verb == "flash":
        flash.start(m, m.state.rogues[chosen.args[0]], attack)
        return
    if chosen.verb == "stake":
        objectives.stake(m, *chosen.args)
    elif chosen == FINISH:
        objectives.finish(m)
    elif chosen.verb == "recruit":
        recruiting.recruit_regular(m, seat)
    else:
        sacrifices.play(m, chosen)
    objectives.settle(m)


def _able_to_sacrifice(m: Heist, passed: tuple[str, ...]) -> tuple[str, ...]:
    s = m.state
    return tuple([x for x in s.seats if s.threats and x not in passed and sacrifices.moves(m, x)])


def _worth_a_flash(m: Heist, seat: str, attack: Attack) -> bool:
    """A life is at stake, or the first Pressure, or the next trait answers this very attack.

    A Crime that the House takes can be replaced just as well by a Flash after its turn.
    """
    s, victim = m.state, m.state.rogues[attack.victim]
    if victim.seat != seat:
        return False
    if attack.source != HOUSE:
        last = m.options.last_crime == "fatal" and len(s.crimes_of(victim.id)) == 1
        return not attack.crime or last or not (s.bail or s.pressured())
    return trait_at(m, victim, victim.next_slot).answers(m, attack)


def _pressure_takes_a_last_crime(m: Heist, seat: str) -> bool:
    s, pressured = m.state, m.state.pressured()
    own = [rogue.id for rogue in s.living(seat) if rogue.id in pressured]
    return not s.bail and any(len(s.crimes_of(rogue)) == 1 for rogue in own)


class Window(words.Worded, Ask[Heist], frozen=True, tag="window"):
    """A chance to Flash, or more.

    After an `action` the Crew may also sacrifice and stake. At `flash_over` the others may add
    their sacrifices to a Flash (ruling 33). An `attack` stands on the step that would land it.
    """

    moment: Literal["action", "rolled", "attack", "pressure", "closing", "flash_over"]
    passed: tuple[str, ...] = ()
    attack: Attack | None = None

    labels = LABELS

    small_kind = orders.DEFENCE

    def seats(self, m: Heist) -> tuple[str, ...]:
        s, passed = m.state, self.passed
        if self.moment == "flash_over":
            return _able_to_sacrifice(m, passed)
        can_flash = []
        for rogue in s.rogues.values():
            if rogue.alive and rogue.seat not in passed and rogue.next_slot > 0:
                can_flash.append(rogue.seat)
        free = self.moment == "action"
        if len(can_flash) < 2 and not free:
            return tuple(can_flash)
        able = []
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
            if len(m.waiting) > 1:  # the last pass closes it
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
        """Urgent where a Flash now can do what a later one cannot (H8)."""
        if self.attack:
            urgent = _worth_a_flash(m, seat, self.attack)
        elif self.moment == "pressure":
            urgent = _pressure_takes_a_last_crime(m, seat)
        elif self.moment == "action":
            urgent = objectives.may_finish(m)
        else:
            urgent = self.moment == "closing" and not objectives.mandatory_met(m.state)
        return Interrupt(PASS, urgent)

    def is_small(self, m: Heist, seat: str) -> bool:
        return self.moment in ("attack", "pressure")

    def is_routine(self, m: Heist, seat: str, move: Move) -> bool:
        return move == FINISH

    def prompt(self, m: Heist, seat: str) -> str:
        if self.moment == "flash_over":
            return "The Flash is ending. Sacrifice a Crime against a Threat while you can?"
        if FINISH in m.moves(seat):
            return "The last Objective is met. Finish the job before the House rolls?"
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
            case "pressure" if bookkeeping.pressure_stands(m):
                return f"{m.pack.pressure.name} is about to strike."
            case "pressure":  # open again after a Flash
                return f"{m.pack.pressure.name} is shaken off, and the House's turn is ending."
            case "closing" if objectives.mandatory_met(s):
                return "The phase is about to end."
            case "closing":
                return "The job is about to fail: a required Objective is not met."
        return "The Flash is ending."
