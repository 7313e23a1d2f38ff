"""The Crew's free window, where anyone may go next (turn step 1), and the Action."""

from backroom.engine import Ask, Auto, Interrupt, Move, listed, move, plural_dice
from backroom.games.violet import words
from backroom.games.violet.rules import (
    bookkeeping,
    epilogue,
    house,
    objectives,
    orders,
    phases,
    recruiting,
    sacrifices,
    triggers,
    windows,
)
from backroom.games.violet.rules.rolling import RollDice
from backroom.games.violet.state import Hand, Heist, Recent, Rogue, State, in_last_phase, phase_of

LEAVE, WAIT, RECRUIT = move("leave"), move("wait"), move("recruit")
BAIL, CONCEDE = move("bail"), move("concede")
_MEANS = {
    "act": "take an Action",
    "flash": "Flash",
    "sacrifice": "sacrifice a Crime",
    "weaken": "sacrifice a Crime",
}


def _act_label(m: Heist, key: str) -> str:
    rogue = m.state.rogues[key]
    return f"Take an Action as {rogue.name} ({plural_dice(triggers.action_dice(m, rogue))})"


def _leave_label(m: Heist) -> str:
    if not objectives.mandatory_met(m.state):
        flashes = any(rogue.next_slot > 0 for rogue in m.state.living())
        return f"End the phase: the job fails{' unless a last Flash saves it' * flashes}"
    return "Finish the job and Bail" if in_last_phase(m) else "Move on"


class Regroup(Auto[Heist], frozen=True, tag="regroup"):
    """Take stock, and open the free window unless the heist moves on by itself."""

    def run(self, m: Heist) -> None:
        s = m.state
        if s.bail:
            stuck = not any(s.can_act(rogue) or rogue.next_slot > 0 for rogue in s.living())
            if stuck and not any(sacrifices.moves(m, seat) for seat in s.seats):  # H4
                epilogue.begin(m, escaped=False)
                return
        elif not s.living() and not recruiting.has_room(s):  # ruling 27
            epilogue.begin(m, escaped=False)
            return
        else:
            objectives.settle(m)
            if phases.job_is_done(m):
                phases.close(m)
                return
        m.push(CrewTurn(s.phase, s.bail is not None))


class CrewTurn(words.Worded, Ask[Heist], frozen=True, tag="crew_turn"):
    """A seat that waits is not asked again until somebody does something."""

    phase: int
    bailing: bool
    waited: tuple[str, ...] = ()

    labels = {
        "act": _act_label,
        "forfeit": "Give up {0}'s Action",
        "leave": _leave_label,
        "wait": "Let someone else go",
        "recruit": "Recruit a new Rogue",
        "bail": "Give up the job and Bail",
        "concede": "Give up the getaway",
        **windows.LABELS,
    }

    small_kind = orders.BETWEEN

    def seats(self, m: Heist) -> tuple[str, ...]:
        s = m.state
        seats = s.seats if recruiting.has_room(s) else tuple(filter(s.living, s.seats))
        return tuple([x for x in seats if x not in self.waited]) if self.waited else seats

    def moves(self, m: Heist, seat: str) -> list[Move]:
        s = m.state
        own = s.living(seat)
        found = []
        for rogue in own:
            if s.has_action(rogue):  # with no dice, it can only be forfeited (ruling 37)
                found.append(move("act" if s.action_dice(rogue) else "forfeit", rogue.id))
        if len(own) < recruiting.rogues_each(m) and recruiting.has_room(s):
            found.append(RECRUIT)
        if own and may_leave(m):
            found.append(LEAVE)
        if own:
            found += sacrifices.moves(m, seat)
            found += windows.flash_moves(m, seat)
        if _another_can_go(m, seat) if m.options.bounded else (self.waited or len(m.waiting) > 1):
            found.append(WAIT)
        found += objectives.stake_moves(m, seat)
        if own or not s.living():
            found.append(CONCEDE if s.bail else BAIL)
        return found

    def play(self, m: Heist, seat: str, move: Move) -> None:
        s = m.state
        match move.verb:
            case "wait":  # when the last seat waits too, everyone is asked again
                waited = (*self.waited, seat) if len(m.waiting) > 1 else ()
                m.push(CrewTurn(self.phase, self.bailing, waited))
            case "act":
                _take_action(m, s.rogues[move.args[0]])
            case "forfeit":
                _pay_action(s, s.rogues[move.args[0]])
                m.tell("forfeit", who=s.rogues[move.args[0]].name)
                m.push(Regroup())
            case "leave":
                phases.close(m)
            case "bail":
                phases.fail(m, f"The Crew gave up the job in “{phase_of(m).name}”.")
            case "concede":
                epilogue.begin(m, escaped=False, conceded=True)
            case _:
                m.push(Regroup())
                windows.play_free(m, seat, move)

    def continues(self, earlier: object) -> bool:
        return isinstance(earlier, CrewTurn) and (
            (earlier.phase, earlier.bailing) == (self.phase, self.bailing)
        )

    def interrupt(self, m: Heist, seat: str) -> Interrupt | None:
        """A seat that has played its Actions only holds up those who still have theirs."""
        s = m.state
        own = s.living(seat)
        if s.bail or not own or any(map(s.has_action, own)) or sacrifices.moves(m, seat):
            return None
        others = any(s.can_act(rogue) for rogue in s.living() if rogue.seat in m.waiting)
        return Interrupt(WAIT, urgent=False) if others else None

    def is_routine(self, m: Heist, seat: str, move: Move) -> bool:
        """Moving on would take away any Action that the seat has yet to play."""
        acted = not any(map(m.state.has_action, m.state.living(seat)))
        return move == windows.FINISH or (move == LEAVE and acted)

    def is_small(self, m: Heist, seat: str) -> bool:
        """Once the seat has played its Actions, and while a crewmate still has to play theirs."""
        s = m.state
        own = s.living(seat)
        others = any(s.can_act(rogue) for rogue in s.living() if rogue.seat in m.waiting)
        return bool(own) and others and not any(map(s.has_action, own)) and WAIT in m.moves(seat)

    def prompt(self, m: Heist, seat: str) -> str:
        s, own = m.state, m.state.living(seat)
        if not own:
            return "You have no Rogue in the Crew. Recruit one to play on."
        verbs = {each.verb for each in m.moves(seat)}
        means = listed(dict.fromkeys(_MEANS[verb] for verb in _MEANS if verb in verbs), "or")
        if s.bail and not means:
            first = "Let a crewmate go, or give" if WAIT in m.moves(seat) else "Give"
            return f"You have nothing left to try. {first} up to see how it ends."
        if s.bail:
            return f"Get rid of every Crime and Threat to get away. You can {means}."
        if objectives.may_finish(m):
            more = ", or take an Action first" if any(map(s.can_act, own)) else ""
            return f"The last Objective is met. Finish the job and Bail{more}."
        if any(map(s.can_act, own)):
            if may_leave(m):
                return "Take an Action, or move on: nothing more is required here."
            return "Take an Action: roll your dice and line up some Crimes."
        if any(map(s.can_act, s.living())):
            if may_leave(m):
                return "Nothing more is required here. Let a crewmate use their Action, or move on."
            other = f", or {means}" if means else ""
            return f"You cannot take an Action now. Let a crewmate go{other}."
        if objectives.mandatory_met(s):
            return "No Action is left to take. Move on when you are ready."
        mates = [r.name for r in s.living() if r.seat != seat and r.next_slot > 0]
        hope = f" You can still {means}." if means else ""
        hope += f" {listed(mates, 'or')} can still Flash." if mates else ""
        return f"Nobody can take an Action, and a required Objective is not met.{hope}"

    def waiting_prompt(self, m: Heist) -> str:
        return f"It is the Crew's move: {words.asked(m) or 'a new Rogue'} may go next."

    def why_not(self, m: Heist, seat: str, text: str) -> str | None:
        if words.read(m, text).verb in ("crime", "reroll"):
            return "You have no dice in hand. Take an Action, or Flash, to roll some."
        return None


def _another_can_go(m: Heist, seat: str) -> bool:
    """So that waiting never leaves the last seat with nothing but giving up."""
    s = m.state
    for rogue in s.rogues.values():
        if rogue.alive and rogue.seat != seat and rogue.seat in m.waiting:
            if s.has_action(rogue) or may_leave(m):
                return True
            if s.bail and (rogue.next_slot > 0 or sacrifices.moves(m, rogue.seat)):
                return True
    return False


def may_leave(m: Heist) -> bool:
    """When nobody can act, or early once the phase asks no more (rulings 47 and 49; H7)."""
    s = m.state
    if s.bail:
        return False
    for rogue in s.rogues.values():
        if rogue.alive and s.can_act(rogue):
            held = phase_of(m).play_every_action and not objectives.may_finish(m)
            return not held and objectives.mandatory_met(s)
    return True


def cannot_leave(m: Heist) -> str | None:
    if may_leave(m):
        return None
    if m.state.bail:
        return "The Bail ends when no Crime and no Threat is left."
    if not objectives.mandatory_met(m.state):
        return "A required Objective is not met yet, and there are Actions left."
    return "This phase ends when its Actions have been played."


def cannot_act(m: Heist, rogue: Rogue) -> str | None:
    s = m.state
    if not rogue.alive:
        return f"{rogue.name} is dead."
    if not s.has_action(rogue):
        return f"{rogue.name} has no Action left in this phase."
    if not s.action_dice(rogue):
        hope = " A Flash ignores it." if rogue.next_slot > 0 else ""
        return f"Pressure leaves {rogue.name} no dice for an Action.{hope}"
    return None


def refusal(m: Heist, seat: str, tried: words.Attempt) -> str | None:
    """Why a seat may not go, or move the Crew on, at any step."""
    verb, rogue, free = tried.verb, tried.rogue, isinstance(m.step, CrewTurn)
    if verb in ("act", "flash", "forfeit") and rogue:
        if rogue.seat != seat:
            return f"{rogue.name} is not your Rogue."
        if verb == "flash":
            return windows.cannot_flash(rogue) or "A Flash cannot begin until this is settled."
        if not free:
            return "The next Action must wait until this turn is over."
        return cannot_act(m, rogue) or "Only a Rogue with no dice to roll may forfeit an Action."
    if verb in ("leave", "bail") and not free:
        return "The Crew can only move on or Bail between Actions."
    if verb == "finish":
        if free and objectives.may_finish(m):
            return "Between Actions, the move that finishes the job is leave."
        return "The job is finished between Actions or in a Flash, once its last Objective is met."
    if verb == "bail" and m.state.bail:
        return "The Crew is already bailing."
    return cannot_leave(m) if verb == "leave" else None


def _pay_action(s: State, rogue: Rogue) -> None:
    """Personal Actions go first (ruling 48)."""
    if rogue.actions:
        rogue.actions -= 1
    else:
        s.shared_actions -= 1


def _take_action(m: Heist, rogue: Rogue) -> None:
    s = m.state
    _pay_action(s, rogue)
    rogue.started = True
    s.hand = Hand(rogue.id, s.action_dice(rogue))
    s.recent = Recent(killers=s.recent.killers)  # still of the latest opposition turn
    s.payout_before = s.payout.width if s.payout else 0
    m.tell("action", who=rogue.name)
    m.push(RollDice(), house.EndAction(), Regroup())
    if "action_begins" in m.pack.awaited:
        s.hand.readying = True
        m.push(triggers.ReadyAction())
        bookkeeping.note(m, "action_begins", rogue.id)
