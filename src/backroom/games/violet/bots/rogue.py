"""A Rogue's bot: who goes next, when to Flash, and what to make of a trait."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Any

from backroom.engine import Move, grammar
from backroom.games.violet.bots import dice, effects, needs, threats
from backroom.games.violet.bots.styles import KEEP_ALL, SMALL_CREW, Style, best_style
from backroom.games.violet.rules import (
    attacks,
    crew,
    flash,
    objectives,
    rolling,
    routes,
    spending,
    windows,
)
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import HOUSE, Heist, Rogue, State, hand_of, in_last_phase, phase_of
from backroom.games.violet.traits import aggressive

_CLEARLY_BETTER = 1.5  # a crew mate's move must gain this much more for a bot to wait for it
_WASTE = -5
_GOOD_ACTION = 4  # dice, which make more Crimes than a House with few dice destroys


def choose(m: Heist, seat: str, moves: Sequence[Move], rng: Random, hands: dice.HandPlayer) -> Move:
    step: Any = m.stack[-1]
    kind = type(step)  # a class pattern that fails takes several times as long
    if kind is windows.Window:
        return _cut_in(m, step, moves, hands.style)
    if kind is rolling.Reroll or kind is spending.Spend:
        return hands.choose(m, seat, moves, rerolling=kind is rolling.Reroll)
    match step:
        case crew.CrewTurn():
            return _go_or_wait(m, seat, moves, hands.style)
        case flash.Prime():
            wanted = needs.Needs(m, hands.style)
            return max(moves, key=lambda each: _before_rolling(m, wanted, each))
        case aggressive.Reload():
            return moves[-1] if hand_of(m).rerolls < (60 if dice.last_roll(m) else 8) else moves[0]
        case flash.Join():
            return moves[0]
        case attacks.BuyOff():  # the smallest Bonus for a life, and nothing to avoid a compromise
            return moves[-1] if step.attack.source == HOUSE else moves[0]
        case grammar.Question():
            return effects.answer(m, seat, moves)
        case routes.ChooseRoute():
            return effects.route(m, seat, moves)
    return rng.choice(moves)


def _go_or_wait(m: Heist, seat: str, moves: Sequence[Move], style: Style | None) -> Move:
    value = _BetweenActions(m, style).value
    gains = {each: value(each) for each in moves if each != crew.WAIT}
    if not gains:
        return crew.WAIT
    own = max(gains, key=gains.__getitem__)
    if crew.WAIT not in moves:
        return own
    if len(m.waiting) == 1:  # everyone else has waited: hand back only what is not ours to decide
        return own if gains[own] > _WASTE or any(map(m.game.binds_team, moves)) else crew.WAIT
    if gains[own] < 0:
        return crew.WAIT
    bar = gains[own] + _CLEARLY_BETTER if gains[own] > 0 else 0
    for mate in m.waiting:
        if mate != seat and max(map(value, m.moves(mate)), default=0) > bar:
            return crew.WAIT
    return own


class _BetweenActions:
    """The values of every seat's moves in one position, where leaving the phase is 0."""

    def __init__(self, m: Heist, style: Style | None) -> None:
        s = m.state
        self.m, self.wanted = m, needs.Needs(m, style)
        unmet = objectives.unmet(s)
        self.work_left, self.met = bool(unmet), all(each.optional for each in unmet)
        self.pinned = not self.met and _pressure_is_too_wide(s)
        self.can_act = any(map(s.can_act, s.living()))

    def value(self, each: Move) -> float:
        s = self.m.state
        match each.verb:
            case "act":
                return self._action(s.rogues[each.args[0]])
            case "flash":
                return self._flash(s.rogues[each.args[0]])
            case "bail" | "concede":
                return -50
            case "sacrifice" | "weaken":
                gain = threats.sacrifice_gain(self.m, self.wanted, each)
                return 20 + gain if gain > 0 else -60
            case "leave":
                return 0 if self.met else -10
            case "recruit":
                return 30 if len(s.living()) < s.headcount else -1
            case "forfeit":
                return -20
        return -70

    def _action(self, rogue: Rogue) -> float:
        rolled, crimes = self.m.state.action_dice(rogue), self.wanted.crimes_held(rogue.id)
        if self.m.state.bail:
            return 1 + min(crimes, rolled) + rolled / 3
        if not (self.work_left or phase_of(self.m).play_every_action or self._stocks_up(rolled)):
            return -1
        return 2 + rolled + 2 * (not crimes)

    def _stocks_up(self, rolled: int) -> bool:
        """Whether an Action that this phase does not need would pay in a later one."""
        return (
            self.wanted.style is KEEP_ALL and rolled >= _GOOD_ACTION and not in_last_phase(self.m)
        )

    def _prepares(self) -> bool:
        """A Crew of many players has Flashes to spare for a phase that is all optional work."""
        s, players = self.m.state, len(self.m.seats) - 1
        large = players > SMALL_CREW and len(s.living()) > SMALL_CREW
        return large and self.work_left and objectives.all_optional(s)

    def _flash(self, rogue: Rogue) -> float:
        m, s = self.m, self.m.state
        if not s.bail:
            stuck = self.pinned or not (self.can_act or self.met)
            return 10 + rogue.next_slot if stuck or self._prepares() else -30
        rolled = rogue.next_slot  # so a flood of Crimes that must all be burnt later comes last
        crimes = self.wanted.crimes_held(rogue.id)
        work = crimes + needs.widths(s.threats.values())
        if m.options.bail_dice == "any":
            work += len(s.crimes)
        if not work:
            return -30
        soon = 12 if threats.flashes_suffice(m) else 0.1
        return soon + (min(work, rolled) + 2 * bool(crimes)) / 10


def _pressure_is_too_wide(s: State) -> bool:
    """Whether no Action has the dice to lift it."""
    if not (widths := [each.set.width for each in s.threats.values() if each.pressures]):
        return False
    best = max([s.action_dice(rogue) for rogue in s.living() if s.has_action(rogue)], default=0)
    return max(widths) > best


def _cut_in(m: Heist, window: windows.Window, moves: Sequence[Move], style: Style | None) -> Move:
    if window.moment in ("rolled", "pressure") and moves[0] == windows.PASS:
        return moves[0]  # only a Flash is on offer, and it can wait
    best, chosen, wanted = -inf, moves[0], None
    for each in moves:
        match each.verb:
            case "pass":
                value = 0.0
            case "flash":
                value = 1 if _flash_now(m, window, each.args[0], style) else -1
            case "sacrifice" | "weaken":
                wanted = wanted or needs.Needs(m, style)
                value = threats.sacrifice_gain(m, wanted, each)
            case verb:
                value = 100 if verb == "finish" else -1
        if value > best:
            best, chosen = value, each
    return chosen


def _flash_now(m: Heist, window: windows.Window, rogue: str, style: Style | None) -> bool:
    """To save the job or a life that cannot be bought, or to keep a starved House from dice."""
    s, attack = m.state, window.attack
    if attack and attack.victim == rogue and not attack.crime:
        if attack.source == HOUSE:
            return not s.bail and (style or best_style(m, len(s.living()))) is KEEP_ALL
        return not (s.bail and (s.payout or s.rogues[rogue].bonuses))
    return window.moment == "closing" and not objectives.mandatory_met(s)


def _before_rolling(m: Heist, wanted: needs.Needs, each: Move) -> float:
    """A move's value before a Flash is rolled, where rolling at once is 0."""
    s, hand, args = m.state, hand_of(m), each.args
    match each.verb:
        case "borrow":
            return s.rogues[args[0]].pool - hand.count
        case "scrap":
            crime = s.crimes[args[0]]
            return 0.4 * crime.set.width - wanted.crime_worth(crime)
        case "bribe":  # a new die costs no more than a reroll
            return float(args[0])
        case "gain" if s.bail:
            return -1 + 0.01 * float(args[0].pips)
        case "gain":
            return wanted.of(args[0]) - 0.5 * hand.count
        case "name" if s.bail:
            return float(args[0])
        case "name":
            return wanted.of(DiceSet(3, args[0]))
        case "aim":
            return wanted.threat_worth(s.threats[args[0]]) / (1 + 2 * hand.ids.count(args[0]))
    return 0
