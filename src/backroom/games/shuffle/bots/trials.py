"""Effects with no rule of thumb are tried on a copy, in which every secret is made up.

A try turns up cards by chance. So that luck in the copy misleads nobody, its changes to the city
and to what the seat knows are valued at what they could be expected to bring.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import Any

from backroom.engine import Move, as_key, grammar
from backroom.engine.grammar import Scope
from backroom.games.shuffle import resample
from backroom.games.shuffle.bots import card_choice, columns, goon_choice, harms
from backroom.games.shuffle.bots.attempt_values import AttemptValues
from backroom.games.shuffle.bots.card_values import POINT, RIVAL_WEIGHT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.bots.patrol_choice import PatrolValues
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, MIDTOWN, SCENE_MOVES
from backroom.games.shuffle.content.rule_types import Effect
from backroom.games.shuffle.rules import city, effects, locks, scene_changes, turns
from backroom.games.shuffle.state import Lock, Player, ShuffleMatch, less, plus

TURN = 5.0  # points, for a turn in which nothing special could happen
WINNING_TURN = 0.5  # the chance that somebody who is one move from winning does win on their turn
SIGHT = 0.8  # points, for a first look at an agenda or at the next Scene Change card
THREATENED = 0.35  # the chance that a rival would make the move that a lock forbids
STALE = 0.3  # of the best attempt's value, once the city has changed under it
UNDECIDED = 0.35  # the chance that goons still turn an attempt that hangs on one point


def lock_value(outlook: Outlook, lock: Lock) -> float:
    """What the moves that it forbids would have cost the seat."""
    levels = outlook.m.state.city[lock.column].levels
    ways = [(lock.column, *way) for way in SCENE_MOVES if levels[way[0]]]
    gains = [outlook.forecast.gain(way) for way in ways if city.barring((lock,), way)]
    if not gains:
        return 0.0
    safety = outlook.threat(outlook.seat) * bool(outlook.aim[levels[lock.level][-1]])
    return THREATENED * (-min(gains) - max(0.0, *gains) / 2 + safety * (lock.level == MIDTOWN) / 2)


class Trials:
    """Each value is a chance of winning, over that of the position with no attempt left in it."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._m, self._seat = outlook, outlook.m, outlook.seat
        self._world = resample.guessed(self._m, self._seat, self._m.state.turn)
        self._before = self._world.state
        self._hand = self._before.players[self._seat].hand
        self._events = self._m.log.mark.events
        self._attempts: dict[object, float] = {}

    @cached_property
    def present(self) -> float:
        return self._value(self._world)

    def effects(self, scope: Scope, several: tuple[Effect, ...]) -> float:
        return self._try(self._world, scope, several)

    def card(self, key: str, target: str | None) -> float:
        """Its cost and its effects. What the card was worth in the hand is not counted."""
        world, card = self._world.clone(), self._m.pack.card[key]
        s, hand = world.state, self._hand
        self._hand = s.players[self._seat].hand = less(hand, key)
        s.resolving = plus(s.resolving, key)
        s.plays -= card.kind != "reaction"
        value = self._try(world, Scope(self._seat, key, target, True), card.cost + card.effects)
        self._hand = hand
        return value

    def best_answer(self, moves: Sequence[Move]) -> Move:
        return self._answer(self._world, self._seat, moves)

    def _try(self, world: ShuffleMatch, scope: Scope, several: tuple[Effect, ...]) -> float:
        return self._value(grammar.try_effects(world, scope, several, self._answer))

    def _answer(self, world: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        step: Any = world.step
        if type(step) in card_choice.STEPS:
            values = card_choice.points_of(world, seat, moves)
        elif seat != self._seat:
            return moves[-1]
        elif isinstance(step, grammar.Question):
            return grammar.best_answer(world, seat, moves, self._value, self._answer)
        elif isinstance(step, effects.Target):
            rest: Any = world.stack[-2]
            scopes = (Scope(seat, rest.source, x.args[0], rest.played) for x in moves)
            values = [self._try(world, scope, rest.effects) for scope in scopes]
        else:
            values = [self._on_the_city(world, each) for each in moves]
        return moves[values.index(max(values))]

    def _on_the_city(self, world: ShuffleMatch, chosen: Move) -> float:
        """The value of a move that posts a Patrol, or moves or locks a scene."""
        if not chosen.args:
            return 0.0
        if chosen.verb not in ("move", "lock"):
            return PatrolValues(self._outlook.of(world)).points(chosen) * POINT
        if not self._is_unchanged(world, COLUMNS.index(chosen.args[0])):
            return -1.0  # the forecast does not reach so far
        if chosen.verb == "lock":
            return lock_value(self._outlook, locks.lock_of(self._seat, chosen))
        return self._outlook.forecast.gain(city.shift_of(chosen))

    def _is_unchanged(self, world: ShuffleMatch, column: int) -> bool:
        return world.state.city[column] == self._before.city[column]

    def _value(self, world: ShuffleMatch) -> float:
        s, outlook = world.state, self._outlook
        value = self._own_points(world) * POINT + self._city(world) + self._turn(world)
        for seat, player in s.players.items():
            was = self._before.players[seat]
            missed = seat in s.skipping and seat not in self._before.skipping and not world.result
            if seat == self._seat:
                value -= missed * (TURN * POINT + WINNING_TURN * outlook.threat(seat))
            elif missed or player != was:
                gained = (
                    len(player.hand) - len(was.hand) + self._face_up(player) - self._face_up(was)
                )
                threat = outlook.threat(seat)
                value -= (RIVAL_WEIGHT + threat) * (gained - missed * TURN) * POINT
                value += missed * WINNING_TURN * threat / len(s.players)
        return value

    def _face_up(self, player: Player) -> float:
        points = self._outlook.points.face_up
        return fsum(points[key] for key in (player.informant, *player.loot) if key)

    def _own_points(self, world: ShuffleMatch) -> float:
        s, before, seat, points = world.state, self._before, self._seat, self._outlook.points
        player, was = s.players[seat], before.players[seat]
        total = self._face_up(player) - self._face_up(was)
        if player.hand != self._hand:
            now, then = Counter(player.hand), Counter(self._hand)
            cards = [-points.in_hand[key] for key in (then - now).elements()]
            for key in (now - then).elements():
                chosen = key in before.discards
                cards.append(
                    points.in_hand[key] if chosen else (points.in_hand[key] + 2 * points.usual) / 3
                )
            total += fsum(cards) * self._outlook.price / POINT
        if player.agenda != was.agenda:
            total += 1 - 4 * fsum(map(columns.reach, before.city, self._m.pack.wants[was.agenda]))
        if s.patrols != before.patrols:
            total += PatrolValues(self._outlook).change_to(s.patrols)
        total += SIGHT * sum(pair[0] == seat for pair in s.spied if pair not in before.spied)
        total += 0.1 * any(fact.seat == seat for fact in s.known)
        return total + SIGHT * self._has_peeked(world)

    def _has_peeked(self, world: ShuffleMatch) -> bool:
        s, before = world.state, self._before
        known = scene_changes.seen(before, self._seat)[
            max(0, len(before.changes) - len(s.changes)) :
        ]
        return len(scene_changes.seen(s, self._seat)) > len(known)

    def _city(self, world: ShuffleMatch) -> float:
        s, before, value = world.state, self._before, 0.0
        for lock in s.locks:
            if lock not in before.locks and self._is_unchanged(world, lock.column):
                value += lock_value(self._outlook, lock)
        if s.city == before.city:
            return value
        forecast, first = self._outlook.forecast, {}
        for number, kind, data in world.latest_events():
            if number <= self._events:
                break
            if kind == "big_shuffle":
                return forecast.shuffle_gain()
            if kind == "scene_moved":
                first[COLUMNS.index(data["column"])] = data
        for column, data in first.items():
            tops = [pile[-1:] for pile in before.city[column].levels]
            level = tops.index((as_key(data["name"]),))
            value += forecast.gain(
                (column, level, "up" if LEVELS.index(data["to"]) < level else "down")
            )
        return value

    def _turn(self, world: ShuffleMatch) -> float:
        """The rest of the turn: the attempt under way, a cancelled play, or attempts to come."""
        s, outlook = world.state, self._outlook
        if s.cancelled and not self._before.cancelled:
            landing = next((x for x in self._m.stack if isinstance(x, turns.Land)), None)
            key, aim = (landing.card, landing.aim) if landing else (None, None)
            return harms.harm(outlook, key, aim)
        if s.attempt and self._before.attempt:
            over, stake = goon_choice.margin(world, s.attempt), outlook.stake(s.attempt)
            if not s.attempt.revealed:
                return stake * harms.SWAY * (over - goon_choice.margin(self._world, s.attempt))
            doubt = UNDECIDED * goon_choice.FADE ** (over if over >= 0 else -over - 1)
            return stake * (1 - doubt if over >= 0 else doubt)
        attempts = s.free_attempts + (s.plays > 0 and not s.attempted)
        attempts = attempts or any(map(_grants_an_attempt, world.stack))
        if not attempts or s.active != self._seat:
            return 0.0
        stale = s.city != self._before.city
        return self._best_attempt(world) * (1 + 0.8 * (attempts - 1)) * (STALE if stale else 1)

    def _best_attempt(self, world: ShuffleMatch) -> float:
        """In the city as it was, and with no card that only luck has shown."""
        s, seat, strengths = world.state, self._seat, self._m.pack.strengths
        player, peeks = s.players[seat], () if self._has_peeked(world) else s.peeks
        hand = tuple(key for key in player.hand if key in self._hand or key not in strengths)
        goons = tuple(filter(strengths.__contains__, hand))
        inputs = goons, len(hand), player.loot, player.informant, s.edge, s.patrols, s.locks, peeks
        if (best := self._attempts.get(key := (*inputs, s.changes))) is None:
            plain = world.clone()
            plain.state.city, plain.state.peeks = self._before.city, peeks
            plain.state.players[seat].hand = hand
            best = self._attempts[key] = AttemptValues(self._outlook.of(plain)).best()
        return best


def _grants_an_attempt(step: object) -> bool:
    """Whether it is the rest of a card, with more of the turn still to come."""
    rest = step.effects if isinstance(step, grammar.Resolve) else ()
    return any(each.do in ("extra_attempt", "extra_play") for each in rest)
