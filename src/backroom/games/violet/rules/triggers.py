"""Setting off a pack's rules. An event is noted as it happens, and acts at the next pause (H14)."""

from collections.abc import Iterator, Sequence
from typing import Any

from backroom.engine import Auto, Move, grammar
from backroom.games.violet.content.effects import Rule
from backroom.games.violet.effects import scopes
from backroom.games.violet.rules import attacks, bookkeeping, crew, flash, hands, objectives
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Hand, Happening, Heist, Rogue, hand_of, scene_of
from backroom.games.violet.traits import trait_at

MOST_HAPPENINGS = 500  # that set off rules in one heist, so that it ends
_FEW = ("scene_begins", "objective_met", "objective_missed")  # these act even after that


def fire(m: Heist) -> None:
    """Act on what has been noted, unless dice are in hand or an attack is being paid off."""
    s, step = m.state, m.step
    if s.hand and not s.hand.readying:
        return
    if s.ending or isinstance(step, attacks.BuyOff | flash.Join | flash.Trigger):
        return
    room = MOST_HAPPENINGS - s.happened
    noted = [x for n, x in enumerate(s.happenings) if n < room or x.event in _FEW]
    s.happenings = ()
    if held := [each for happening in noted for each in _waiting(m, happening)]:
        if isinstance(step, crew.CrewTurn):
            m.stack[-1] = crew.Regroup()
        depth = len(m.stack)
        grammar.fire(m, held)
        if len(m.stack) > depth:
            s.happened += len(noted)
            m.stack.insert(depth, Restake())


def _waiting(m: Heist, happening: Happening) -> Iterator[grammar.Held]:
    for key, name, rules in _in_play(m, happening):
        for number, rule in enumerate(rules):
            if rule.on == happening.event:
                scope = scopes.scope(m, key, name, happening.rogue, happening.set)
                yield grammar.Held(scope, number, rule)


def _in_play(m: Heist, happening: Happening) -> Iterator[tuple[str, str, Sequence[Rule]]]:
    """Each source's key, name and rules, in the order in which they act."""
    s, pack, scene = m.state, m.pack, scene_of(m)
    if goal := pack.goals.get(happening.objective):
        yield happening.objective, goal.name, goal.all_rules
    if happening.rogue and happening.slot:
        trait = trait_at(m, s.rogues[happening.rogue], happening.slot)
        yield f"{happening.rogue}-{happening.slot}", trait.name, trait.rules
    yield s.bail or f"phase{s.phase}", scene.name, scene.all_rules
    yield "pressure", pack.pressure.name, pack.pressure.rules
    yield "heist", pack.name, pack.rules


class Restake(Auto[Heist], frozen=True, tag="restake"):
    """Effects may have changed the Crimes or the targets."""

    def run(self, m: Heist) -> None:
        if not m.state.between_phases:
            objectives.settle(m)


class ReadyAction(Auto[Heist], frozen=True, tag="ready_action"):
    """The rules that wait for an Action have had their say, and its dice can be rolled."""

    def run(self, m: Heist) -> None:
        hands.tell_dice(m)
        hand_of(m).readying = False


def _played_out(trial: Heist) -> Heist:
    """Once what has been noted has acted, with whatever can be declined declined."""

    def last(m: Any, seat: str, moves: Sequence[Move]) -> Move:
        return moves[-1]

    return grammar.try_effects(trial, grammar.Scope("", ""), (), last)


def action_dice(m: Heist, rogue: Rogue) -> int:
    """How many dice an Action would roll now, with the rules that wait for it."""
    dice = m.state.action_dice(rogue)
    if not dice or "action_begins" not in m.pack.awaited or m.state.phase < 0 or m.result:
        return dice
    trial = m.clone()
    trial.state.hand, trial.state.happenings = Hand(rogue.id, dice, readying=True), ()
    bookkeeping.note(trial, "action_begins", rogue.id)
    hand = _played_out(trial).state.hand
    return hand.count if hand else dice


def after_keeping(m: Heist, kept: Sequence[DiceSet]) -> Heist | None:
    """The position once the hand ends with these new Crimes, if that can set off a rule."""
    if not (m.state.happenings or (kept and "crime_made" in m.pack.awaited)):
        return None
    trial = m.clone()
    rogue = trial.state.rogues[hand_of(m).rogue]
    for dice in kept:
        bookkeeping.gain_crime(trial, rogue, dice)
        bookkeeping.note(trial, "crime_made", rogue.id, dice)
    trial.state.hand = None
    return _played_out(trial)
