"""One game in which the players, or one rival, keep to a strategy and otherwise play as bots do."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import msgspec

from backroom.bots.own.errors import BotFailed, BotNotLoaded
from backroom.engine import AnyMatch, FilledForm, Game, IllegalMove, Move
from backroom.lab.loopholes.strategies import Strategy, describe
from backroom.lab.playout import Plan, SeatBot, positions

MOST_MOVES = 20_000  # of one game
_MOST_IDLE_CHANGES = 120  # moves changed with no roll or draw between them: more is a loop
_PROGRESS_WEIGHT = 0.3  # the value of a loss that came as near as it could to a win


class Offers(NamedTuple):
    """The kinds of move that the strategy's seats could have chosen or avoided in one game."""

    offered: Counter[str]
    taken: Counter[str]
    named: set[str]  # those that name a card or a character
    staged: set[tuple[str, str]]  # a kind, and a stage in which it was offered


class Outcome(NamedTuple):
    won: bool
    value: float  # 1 for a win, and less for a loss by how far it fell short
    moves: int
    finished: bool = True
    used: frozenset[int] = frozenset()  # the places in the strategy of parts that changed a move
    offers: Offers | None = None
    error: str = ""
    bot_failed: bool = False  # a user's own bot did, so the game has no result


def failed(plan: Plan, number: int, error: str) -> Outcome:
    return Outcome(False, 0.0, 0, finished=False, error=error[:500])


def searched_seat(plan: Plan, number: int) -> str:
    """The seat whose team keeps to the strategy. Rivals take turns, and the House has none."""
    players = Game.seats(plan.rules, plan.players, plan.options)
    seats = [seat for seat in plan.levels if seat in players] or list(plan.levels)
    return seats[number % len(seats)]


@dataclass(frozen=True)
class RestrictedGame:
    """Plays a numbered game. Until a restriction changes a move, it is the honest game."""

    strategy: Strategy
    most_moves: int = MOST_MOVES
    list_offers: bool = False

    def __call__(self, plan: Plan, number: int) -> Outcome:
        try:
            return self._play(plan, number)[1]
        except BotFailed as error:
            told = f"{error} That was game {number} of seed {plan.seed}."
            return failed(plan, number, told)._replace(bot_failed=True)
        except BotNotLoaded:
            raise
        except Exception as error:  # an odd strategy may reach a bug, which must not cost the run
            return failed(plan, number, f"{type(error).__name__}: {error}")

    def save(self, plan: Plan, number: int) -> bytes:
        """The game, with a note at its start of who keeps to what."""
        return self._play(plan, number, noted=True)[0].save()

    def _play(self, plan: Plan, number: int, *, noted: bool = False) -> tuple[AnyMatch, Outcome]:
        game, seat = plan.rules, searched_seat(plan, number)
        team = [each for each in plan.levels if game.team(each) == game.team(seat)]
        # A second bot picks among the allowed moves, to leave the first one's generator alone.
        seed = Random(f"restricted/{plan.seed}/{number}").getrandbits(64)
        spare = plan.bot(seat, seed)
        side = _Side(self.strategy, spare, list_offers=self.list_offers)
        seated = replace(plan, chooser=lambda x, bot: _Seat(bot, side if x in team else None))
        moves, lost = 0, False
        for moves, match in enumerate(positions(seated, number)):
            if noted and not moves:
                who = "The players" if len(team) > 1 else game.seat_title(seat)
                match.note(f"{who} will keep to this strategy: {describe(self.strategy)}")
            if lost := game.move_kinds.lost(match, seat):
                break
            if moves >= self.most_moves or side.idle_changes > _MOST_IDLE_CHANGES:
                break
        finished = lost or bool(match.result and match.result.finished)
        won = bool(match.result and seat in match.result.winners)
        near = game.move_kinds.progress(match, seat) if finished else 0.0
        value = 1.0 if won else _PROGRESS_WEIGHT * near
        return match, Outcome(won, value, moves, finished, frozenset(side.used), side.offers)


def _bot_moves(match: AnyMatch, seat: str, moves: list[Move]) -> list[Move]:
    """As at a table, a bot keeps to the moves of a bounded match, or it might never finish."""
    if len(moves) == 1 or match.options.bounded:
        return moves
    bounded = copy(match)
    bounded.options = msgspec.structs.replace(match.options, bounded=True)
    listed = set(match.asking.moves(bounded, seat))
    return [move for move in moves if move in listed] or moves


class _Seat(NamedTuple):
    bot: SeatBot
    side: "_Side | None"

    def choose(self, match: AnyMatch, seat: str) -> Move | None:
        moves = match.moves(seat)
        usual = _bot_moves(match, seat, moves)
        honest = self.bot.choose(match, seat, usual)
        return self.side.choose(match, seat, moves, usual, honest) if self.side else honest


class _Side:
    """The seats that keep to a strategy. They count its first chances together."""

    def __init__(self, strategy: Strategy, spare: SeatBot, *, list_offers: bool) -> None:
        self._strategy, self._spare = strategy, spare
        self._counts = [0] * len(strategy)
        self._reveals = 0
        self.idle_changes = 0
        self.used: set[int] = set()
        self.offers = Offers(Counter(), Counter(), set(), set()) if list_offers else None

    def choose(
        self, match: AnyMatch, seat: str, moves: list[Move], usual: list[Move], honest: Move
    ) -> Move | None:
        if not self._strategy and not self.offers:
            return honest
        hook = match.game.move_kinds
        kinds, named = _by_kind(match, seat, moves)
        forms = {each.kind: each for each in hook.forms(match, seat)}
        if not kinds and not forms:
            return honest
        stages = ("", *hook.stages(match))
        if self.offers:
            _note_offers(self.offers, kinds, named, list(forms.values()), stages, honest)
        allowed, forced = moves, list[int]()
        for index, part in enumerate(self._strategy):
            if part.stage not in stages:
                continue
            early = self._counts[index] < part.times
            wanted = early or (part.mode == "always" and not part.times)
            if part.kind in forms:
                if wanted and not forced and _submit(match, seat, forms[part.kind]):
                    self._counts[index] += 1
                    self._changed(match, index)
                    return None
            elif part.kind in kinds and (wanted or part.mode == "never"):
                narrowed = [x for x in allowed if (x in kinds[part.kind]) == wanted]
                if not narrowed:
                    continue
                if len(narrowed) < len(allowed) and honest not in narrowed:
                    self._changed(match, index)
                allowed = narrowed
                forced += [index] * wanted
        for index in forced:
            self._counts[index] += 1
        if honest in allowed:
            return honest
        among = [move for move in allowed if move in usual] or allowed
        chosen = self._spare.choose(match, seat, among)
        return chosen if chosen in among else among[0]

    def _changed(self, match: AnyMatch, index: int) -> None:
        self.used.add(index)
        if match.reveals != self._reveals:
            self._reveals, self.idle_changes = match.reveals, 0
        self.idle_changes += not self._strategy[index].times


def _by_kind(
    match: AnyMatch, seat: str, moves: list[Move]
) -> tuple[dict[str, list[Move]], set[str]]:
    """The moves of each kind that can be both chosen and avoided, and which kinds are names."""
    hook, kinds, named = match.game.move_kinds, defaultdict(list), set()
    for move in moves if len(moves) > 1 else ():
        for kind in hook.kinds(match, seat, move):
            kinds[kind].append(move)
        for kind in hook.names(match, seat, move):
            kinds[kind].append(move)
            named.add(kind)
    return {kind: some for kind, some in kinds.items() if len(some) < len(moves)}, named


def _note_offers(
    offers: Offers,
    kinds: dict[str, list[Move]],
    named: set[str],
    forms: Sequence[FilledForm],
    stages: Sequence[str],
    honest: Move,
) -> None:
    offered = [*kinds, *(each.kind for each in forms)]
    offers.offered.update(offered)
    offers.taken.update(kind for kind, moves in kinds.items() if honest in moves)
    offers.named.update(named, (each.kind for each in forms if each.named))
    offers.staged.update((kind, stage) for kind in offered for stage in stages if stage)


def _submit(match: AnyMatch, seat: str, filled: FilledForm) -> bool:
    try:
        match.submit(seat, filled.form, filled.values)
    except IllegalMove:
        return False
    return True
