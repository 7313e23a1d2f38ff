"""From phase to phase, and into the Bail."""

from typing import Literal

from backroom.engine import Ask, Auto, Move, grammar, listed, move, plural, plural_dice
from backroom.games.violet import words
from backroom.games.violet.content.scenario import count
from backroom.games.violet.effects import wording
from backroom.games.violet.rules import (
    bookkeeping,
    careers,
    crew,
    epilogue,
    hands,
    objectives,
    recruiting,
    routes,
    windows,
)
from backroom.games.violet.sets import WIDEST, DiceSet
from backroom.games.violet.state import HOUSE, Heist, Objective, in_last_phase, phase_of, scene_of
from backroom.games.violet.traits import trait_of


class Opening(Auto[Heist], frozen=True, tag="opening"):
    def run(self, m: Heist) -> None:
        careers.seat_returning(m)
        m.push(recruiting.Casting(), recruiting.Partners(), careers.Keepsakes(), NextPhase())


class NextPhase(Auto[Heist], frozen=True, tag="next_phase"):
    def run(self, m: Heist) -> None:
        phase = m.state.phase
        if phase >= 0 and in_last_phase(m):
            begin_bail(m, "glory")
        elif phase >= 0 and phase_of(m).next:
            routes.follow(m)
        else:
            m.push(Enter(phase + 1))


class Enter(Auto[Heist], frozen=True, tag="enter_phase"):
    """Actions are counted as a phase begins, and carry over only into the Bail (48 and 50)."""

    phase: int

    def run(self, m: Heist) -> None:
        s = m.state
        s.skipped += tuple(range(s.phase + 1, self.phase))
        s.phase = self.phase
        s.headcount, s.shared_actions = len(s.living()), 0
        for rogue in s.rogues.values():
            rogue.actions = 0
        s.objectives = objectives.of_phase(m, s.phase, s.headcount)
        _open_scene(m)
        m.push(crew.Regroup())


def _open_scene(m: Heist) -> None:
    s, scene = m.state, scene_of(m)
    actions, living = count(scene.actions), s.living()
    shared = actions.fixed + actions.shared * len(living) + s.actions_ahead
    s.shared_actions = max(0, s.shared_actions + shared)
    s.between_phases, s.actions_ahead = False, 0
    for rogue in living:
        rogue.actions += actions.personal
    s.stakes, s.pinned = {}, ()
    bookkeeping.move_on(m)
    m.tell("phase", name=scene.name, scene=scene.scene)
    first = not s.bail and s.phase == 0
    for text in wording.rules(m.pack.rules if first else ()) + wording.scene(scene):
        m.tell("scene_rule", text=text)
    bookkeeping.note(m, "scene_begins")


def job_is_done(m: Heist) -> bool:
    """Once the last Objective of a closing sequence is locked, the Bail begins."""
    s = m.state
    if not in_last_phase(m) or not phase_of(m).sequential:
        return False
    due = [each.id in s.done for each in s.objectives if not each.optional]
    return bool(due) and all(due)


def close(m: Heist) -> None:
    m.push(windows.Window("closing"), Judge())


class Judge(Auto[Heist], frozen=True, tag="judge"):
    """Objectives are judged on leaving the phase (rulings 43, 46 and 47)."""

    def run(self, m: Heist) -> None:
        s = m.state
        objectives.settle(m)
        due = [(each, objectives.progress(s, each)) for each in objectives.open_objectives(m)]
        for objective, held in due:
            if held >= objective.need:
                objectives.complete(m, objective)
        missed = [(objective, objective.need - held) for objective, held in due]
        missed = [(objective, short) for objective, short in missed if short > 0]
        for objective, _ in missed:
            m.tell("objective_failed", objective=objective.name)
        if fatal := [_fell_short(each, short) for each, short in missed if not each.optional]:
            pinned = ", with Pressure keeping Crimes from counting" if s.pressured() else ""
            fail(m, f"The Crew left “{phase_of(m).name}” {listed(fatal)}{pinned}.")
            return
        s.failed += tuple(objective for objective, _ in missed)
        s.between_phases = True
        for objective, _ in missed:
            bookkeeping.note(m, "objective_missed", None, None, objective.id)
        m.push(
            *[Shortfall(objective, min(short, WIDEST)) for objective, short in missed], NextPhase()
        )


def _fell_short(objective: Objective, short: int) -> str:
    lack = plural(short, "face") if objective.distinct else plural_dice(short)
    return f"{lack} short of {objective.name}"


class Shortfall(Auto[Heist], frozen=True, tag="shortfall"):
    """A failed optional Objective becomes a Threat as wide as the Crew fell short."""

    objective: Objective
    width: int

    def run(self, m: Heist) -> None:
        if len(self.objective.pips) > 1:
            m.push(PickFace(self.objective, self.width))
        else:
            dice = DiceSet(self.width, self.objective.pips[0])
            bookkeeping.make_threat(m, dice, "shortfall", objective=self.objective.name)


class PickFace(words.Worded, Ask[Heist], frozen=True, tag="pick_face"):
    objective: Objective
    width: int

    labels = {"threat": "Make a Threat of {0}"}

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (HOUSE,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        return [move("threat", DiceSet(self.width, pips)) for pips in self.objective.pips]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        bookkeeping.make_threat(m, move.args[0], "shortfall", objective=self.objective.name)

    def prompt(self, m: Heist, seat: str) -> str:
        return f"The Crew fell short of {self.objective.name}. Choose the Threat's face."


def fail(m: Heist, why: str) -> None:
    m.state.setback = why
    begin_bail(m, "bust")


def begin_bail(m: Heist, how: Literal["glory", "bust"]) -> None:
    """The House gives chase with a copy of the Payout (rulings 59 and 65)."""
    s = m.state
    s.bail, s.objectives = how, ()
    if s.living():
        _open_scene(m)
        if s.payout:
            bookkeeping.make_threat(m, s.payout, "chase_threat")
    m.push(crew.Regroup())


def end_bail_if_clear(m: Heist) -> None:
    """With no Crimes and no Threats the Crew is away at once (ruling 64)."""
    s = m.state
    if s.crimes or s.threats or s.ending or not s.living():
        return
    if isinstance(m.step, grammar.Resolve | grammar.Question):  # an effect is under way
        return
    if s.hand and trait_of(m, s.hand).uses_every_die and hands.own_dice_left(s.hand):
        return
    epilogue.begin(m, escaped=True)
