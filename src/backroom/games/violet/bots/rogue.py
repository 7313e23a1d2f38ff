"""A Rogue's bot: who goes next, when to Flash, and what to make of a trait."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move
from backroom.games.violet.bots import dice, needs, threats
from backroom.games.violet.rules import (
    attacks,
    crew,
    flash,
    objectives,
    rolling,
    spending,
    windows,
)
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import HOUSE, Heist, Rogue, hand_of, phase_of
from backroom.games.violet.traits import aggressive

_CLEARLY_BETTER = 1.5  # a crew mate's move must gain this much more for a bot to wait for it
_WASTE = -5


def choose(m: Heist, seat: str, moves: Sequence[Move], rng: Random, *, easy: bool) -> Move:
    match step := m.step:
        case rolling.Reroll() | spending.Spend():
            return dice.choose(m, seat, moves, easy=easy)
        case crew.CrewTurn():
            return _go_or_wait(m, seat, step, moves)
        case windows.Window():
            return max(moves, key=lambda each: _window_value(m, step, each))
        case flash.Prime():
            return max(moves, key=lambda each: _before_rolling(m, each))
        case aggressive.Reload():
            return moves[-1] if hand_of(m).rerolls < (60 if dice.last_roll(m) else 8) else moves[0]
        case flash.Join():
            return moves[0]
        case attacks.BuyOff():  # the smallest Bonus for a life, and nothing to avoid a compromise
            return moves[-1] if step.attack.source == HOUSE else moves[0]
    return rng.choice(moves)


def _go_or_wait(m: Heist, seat: str, step: crew.CrewTurn, moves: Sequence[Move]) -> Move:
    gains = {each: _between_actions(m, each) for each in moves if each != crew.WAIT}
    if not gains:
        return crew.WAIT
    own = max(gains, key=gains.__getitem__)
    if crew.WAIT not in moves:
        return own
    if len(m.waiting) == 1:  # everyone else has waited: hand back only what is not ours to decide
        return own if gains[own] > _WASTE or any(map(m.game.binds_team, moves)) else crew.WAIT
    theirs = [_between_actions(m, e) for x in m.waiting if x != seat for e in step.moves(m, x)]
    margin = _CLEARLY_BETTER if gains[own] > 0 else 0
    return crew.WAIT if gains[own] < 0 or max(theirs, default=0) > gains[own] + margin else own


def _between_actions(m: Heist, each: Move) -> float:
    """A move's value between Actions, where leaving the phase is 0."""
    s = m.state
    match each.verb:
        case "recruit":
            return 30 if len(s.living()) < s.headcount else -1
        case "sacrifice" | "weaken":
            gain = threats.sacrifice_gain(m, each)
            return 20 + gain if gain > 0 else -60
        case "act":
            return _action(m, s.rogues[each.args[0]])
        case "flash":
            return _flash(m, s.rogues[each.args[0]])
        case "leave":
            return 0 if objectives.mandatory_met(s) else -10
        case "forfeit":
            return -20
        case "bail" | "concede":
            return -50
    return -70


def _work_left(m: Heist) -> bool:
    s = m.state
    return not all(objectives.is_met(s, each) for each in s.objectives)


def _action(m: Heist, rogue: Rogue) -> float:
    s = m.state
    if s.bail:
        return 1 + min(len(s.crimes_of(rogue.id)), s.action_dice(rogue)) + s.action_dice(rogue) / 3
    if not (_work_left(m) or phase_of(m).play_every_action):
        return -1
    return 2 + s.action_dice(rogue) + 2 * (not s.crimes_of(rogue.id))


def _flash(m: Heist, rogue: Rogue) -> float:
    s = m.state
    rolled = rogue.next_slot  # so a flood of Crimes that must all be burnt later comes last
    if s.bail:
        work = len(s.crimes_of(rogue.id)) + needs.widths(s.threats.values())
        if m.options.bail_dice == "any":
            work += len(s.crimes)
        if not work:
            return -30
        soon = 12 if threats.flashes_suffice(m) else 0.1
        return soon + (min(work, rolled) + 2 * bool(s.crimes_of(rogue.id))) / 10
    if any(map(s.can_act, s.living())) and not _pinned(m):
        return -30
    return 10 + rolled if _pinned(m) or not objectives.mandatory_met(s) else -30


def _pinned(m: Heist) -> bool:
    """Whether Pressure blocks the Objectives, and no Action has the dice to lift it."""
    s = m.state
    widest = max((t.set.width for t in s.threats.values() if t.pressures), default=0)
    best = max((s.action_dice(rogue) for rogue in s.living() if s.has_action(rogue)), default=0)
    return widest > best and not objectives.mandatory_met(s)


def _window_value(m: Heist, window: windows.Window, each: Move) -> float:
    s, attack = m.state, window.attack
    if each.verb in ("sacrifice", "weaken"):
        return threats.sacrifice_gain(m, each)
    if each == windows.FINISH:
        return 100
    if each.verb != "flash":
        return 0 if each == windows.PASS else -1
    rogue = s.rogues[each.args[0]]
    if attack and attack.victim == rogue.id and not attack.crime and attack.source != HOUSE:
        return -1 if s.bail and (s.payout or rogue.bonuses) else 1
    return 1 if window.moment == "closing" and not objectives.mandatory_met(s) else -1


def _before_rolling(m: Heist, each: Move) -> float:
    """A move's value before a Flash is rolled, where rolling at once is 0."""
    s, hand, args = m.state, hand_of(m), each.args
    match each.verb:
        case "borrow":
            return s.rogues[args[0]].pool - hand.count
        case "scrap":
            crime = s.crimes[args[0]]
            return 0.4 * crime.set.width - needs.crime_worth(m, crime)
        case "bribe":
            return float(args[0] if dice.last_roll(m) else -abs(args[0] - 3) + 3)
        case "gain" if s.bail:
            return -1 + 0.01 * float(args[0].pips)
        case "gain":
            return needs.Needs(m).of(args[0]) - 0.5 * hand.count
        case "name" if s.bail:
            return float(args[0])
        case "name":
            return needs.Needs(m).of(DiceSet(3, args[0]))
        case "aim":
            return needs.threat_worth(m, s.threats[args[0]]) / (1 + 2 * hand.ids.count(args[0]))
    return 0
