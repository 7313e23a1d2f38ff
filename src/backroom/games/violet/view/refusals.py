"""Why a Rogue, or a move, cannot do something: the rule, in the players' words."""

import re

from backroom.engine import listed
from backroom.games.violet.rules import crew, house, objectives, rolling, sacrifices, spending
from backroom.games.violet.sets import DiceSet, beats, in_words, sets_of
from backroom.games.violet.state import HOUSE, Crime, Heist, Rogue, Threat, phase_of
from backroom.games.violet.traits import trait_of

_WITH_A_SET = ("crime", "strike", "destroy", "threat", "compromise", "kill")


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


def cannot_flash(rogue: Rogue) -> str | None:
    if not rogue.alive:
        return f"{rogue.name} is dead."
    return None if rogue.next_slot > 0 else f"{rogue.name} has no die left to burn for a Flash."


def cannot_leave(m: Heist) -> str | None:
    if crew.may_leave(m):
        return None
    if m.state.bail:
        return "The Bail ends when no Crime and no Threat is left."
    if not objectives.mandatory_met(m.state):
        return "A required Objective is not met yet, and there are Actions left."
    return "This phase ends when its Actions have been played."


def cannot_stake(m: Heist) -> str | None:
    s = m.state
    names = [rogue.name for rogue in s.living() if s.pressure_on(rogue.id)]
    if not names or s.bail or all(each.id in s.done for each in s.objectives):
        return None
    others = ", and nobody can stake more" if m.options.pressure_blocks == "everyone" else ""
    return (
        f"Pressure on {listed(names)}: their Crimes do not count{others}. "
        "Destroy the Threat to lift it."
    )


def why_not(m: Heist, seat: str, text: str) -> str | None:
    """Read the move as far as it makes sense, and name the first rule that it breaks."""
    s = m.state
    verb, *parts = text.split() or [""]
    dice = next(
        (DiceSet(int(p[0]), int(p[2])) for p in parts if re.fullmatch("[1-6]x[1-6]", p)), None
    )
    if verb in _WITH_A_SET and dice is None and any(x.verb == verb for x in m.moves(seat)):
        return "A set is 1 to 6 dice of one face from 1 to 6: 3x5 is three 5s."
    crime = next((s.crimes[p] for p in parts if p in s.crimes), None)
    threat = next((s.threats[p] for p in parts if p in s.threats), None)
    rogue = next((s.rogues[p] for p in parts if p in s.rogues), None)
    if seat == HOUSE:
        return _house(m, verb, dice, crime, rogue)
    if verb in ("act", "flash", "forfeit") and rogue:
        return _going(m, seat, verb, rogue)
    if verb in ("leave", "bail") and not isinstance(m.step, crew.CrewTurn):
        return "The Crew can only move on or Bail between Actions."
    if verb == "leave":
        return cannot_leave(m)
    if verb == "bail" and s.bail:
        return "The Crew is already bailing."
    if verb in ("sacrifice", "weaken", "stake") and crime and s.rogues[crime.owner].seat != seat:
        return f"Only its owner decides what becomes of {crime.name}."
    if verb == "stake" and crime and crime not in objectives.stakeable(m):
        if crime.id in s.fresh:
            return f"{crime.name} must survive the House before it is staked."
        return "Pressure stops Crimes from being staked."
    goal = next((each for each in s.objectives if each.id in parts), None)
    if verb == "stake" and crime and goal and crime.set.pips not in goal.pips:
        return f"{goal.name} does not accept {crime.set.pips}s."
    if threat and (reason := _fighting(m, verb, crime.set if crime else dice, threat)):
        return reason
    return _holding(m, verb, dice, crime)


def _going(m: Heist, seat: str, verb: str, rogue: Rogue) -> str | None:
    if rogue.seat != seat:
        return f"{rogue.name} is not your Rogue."
    if verb == "flash":
        return cannot_flash(rogue) or "A Flash cannot begin until this roll is over."
    if not isinstance(m.step, crew.CrewTurn):
        return "The next Action must wait until this turn is over."
    return cannot_act(m, rogue) or "Only a Rogue with no dice to roll may forfeit an Action."


def _fighting(m: Heist, verb: str, dice: DiceSet | None, threat: Threat) -> str | None:
    target = sacrifices.to_match(m, threat)
    if verb in ("sacrifice", "strike") and dice and not beats(dice, target):
        return _too_weak(dice, threat.name, target)
    if verb == "chip" or (verb == "weaken" and dice and dice.pips != target.pips):
        return f"Only {target.pips}s weaken {threat.name}."
    if verb in sacrifices.VERBS and m.state.turn and not m.state.hand:
        return "During the House's turn, Threats can only be fought in a Flash."
    return None


def _holding(m: Heist, verb: str, dice: DiceSet | None, crime: Crime | None) -> str | None:
    hand = m.state.hand
    if hand is None and verb in ("crime", "reroll") and isinstance(m.step, crew.CrewTurn):
        return "You have no dice in hand. Take an Action, or Flash, to roll some."
    if hand is None or not isinstance(m.step, rolling.Reroll | spending.Spend):
        return None
    trait = trait_of(m, hand)
    if verb == "reroll":
        if isinstance(m.step, spending.Spend):
            return "Rerolls end once the dice are kept or spent."
        if hand.rerolls + len(hand.picked) >= m.options.reroll_limit:
            return f"This table allows {m.options.reroll_limit} rerolled dice in one roll."
        return "No loose die shows that face."
    if hand.picked:
        return "The dice that you picked must be rolled first."
    if verb == "roll":
        return "Pick the dice to reroll first."
    if trait.needs_keep and isinstance(m.step, rolling.Reroll):
        return f"With {trait.name}, keep the roll before you spend it."
    if verb == "crime" and not trait.makes_crimes:
        return f"{trait.name} makes no new Crimes."
    if verb in ("crime", "strike") and dice and dice not in sets_of(hand.dice):
        return f"You do not hold {in_words(*dice)}. A set takes every die of its face."
    if verb in ("done", "strike") and trait.uses_every_die:
        return f"With {trait.name}, every die must go into a Crime."
    if verb in ("burn", "protect") and not m.state.bail:
        return "Dice destroy and protect Crimes only in the Bail."
    if verb in ("burn", "protect") and crime:
        if m.options.bail_dice == "own" and crime.owner not in (hand.rogue, hand.partner):
            return "Your 6s and 1s work only on your own Crimes."
        if not hand.dice[6 if verb == "burn" else 1]:
            return "It takes a 6 to destroy a Crime, and a 1 to protect one."
    return None


def _house(
    m: Heist, verb: str, dice: DiceSet | None, crime: Crime | None, rogue: Rogue | None
) -> str | None:
    s, turn = m.state, m.state.turn
    if turn is None:
        return None
    if verb in ("fix", "bonus") and not isinstance(m.step, house.Prepare):
        return "The House spends dice only before it rolls, and only those beyond 11."
    if verb == "bonus":
        return "A bonus Objective takes a pool of 16 with no dice fixed, and is not for the Bail."
    if verb == "threat" and (turn.source != HOUSE or turn.threats >= turn.kills):
        return "The House makes one Threat for each Crime that it has itself destroyed this turn."
    if verb in ("destroy", "compromise", "kill") and dice and dice not in sets_of(turn.dice):
        return f"There is no unused set of {in_words(*dice)}."
    if verb == "destroy" and dice and crime:
        if crime.id in s.protected:
            return f"{crime.name} is protected for this turn."
        if not beats(dice, crime.set):
            return _too_weak(dice, crime.name, crime.set)
    if verb in ("compromise", "kill") and rogue:
        if s.crimes_of(rogue.id):
            return f"{rogue.name} is safe while holding a Crime."
        if (verb == "kill") == (turn.source == HOUSE):
            return "The House compromises, and only a Threat kills."
        if verb == "compromise" and rogue.id in turn.compromised:
            return f"{rogue.name} can be compromised only once in a turn."
        if not rogue.started and not s.bail and phase_of(m).act == "opening":
            return f"In the opening, {rogue.name} is safe until their own first roll."
    if verb in ("done", "threat") and s.bail and isinstance(m.step, house.HouseActs):
        return "In the Bail the House must destroy every Crime that it can."
    return None


def _too_weak(dice: DiceSet, name: str, target: DiceSet) -> str:
    return (
        f"{in_words(*dice).capitalize()} cannot destroy {name} ({in_words(*target)}): "
        "it takes at least as many dice, and at least as high a face."
    )
