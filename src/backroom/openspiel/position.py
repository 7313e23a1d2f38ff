"""A match as OpenSpiel sees it: one player at a time, chance among them, and numbered actions."""

from __future__ import annotations

from functools import cache
from typing import Any

import msgspec
import pyspiel
from msgspec.structs import replace

from backroom.engine import AnyMatch, Draw, IllegalMove, Move, Roll, SetupError, load_match
from backroom.engine.log import Link
from backroom.openspiel import information_state
from backroom.openspiel.action_numbers import DEFER, Numbering, numbering_of
from backroom.openspiel.information_state import BLANK, NOTHING, Memo
from backroom.openspiel.pausing import PausingMatch

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class Origin(msgspec.Struct):
    """The match that play started from, shared by all the positions that follow."""

    match: PausingMatch | None  # None is the start of the game
    view_digests: dict[str, bytes]

    def view_digest(self, seat: str) -> bytes:
        """A digest of the seat's view then. It replaces the history that `imagine` removed."""
        if self.match and seat not in self.view_digests:
            self.view_digests[seat] = information_state.digest(
                self.match.game.view(self.match, seat)
            )
        return self.view_digests.get(seat, b"")


class Position(msgspec.Struct, eq=False):
    numbering: Numbering
    match: PausingMatch
    origin: Origin
    actions: Link = NOTHING  # since the origin
    choices: dict[str, Link] = {}  # each seat's own, with what else it could have done
    memos: dict[str, Memo] = {}
    faces: tuple[int, ...] = ()  # of a roll that is under way
    deferred: int = 0  # seats that have left the question to the next
    player: int = CHANCE
    _moves: dict[int, Move] | None = None

    def __post_init__(self) -> None:
        self._update_player()

    @classmethod
    def of(cls, numbering: Numbering, match: AnyMatch) -> Position:
        paused = PausingMatch.of(match)
        return cls(numbering, paused.clone(), Origin(paused, {}))

    def copy(self) -> Position:
        twin: Position = self.__copy__()  # type: ignore[attr-defined]
        twin.match = self.match.clone()
        twin.choices, twin.memos = self.choices.copy(), self.memos.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Position:
        """OpenSpiel clones a Python state by deep-copying its attributes."""
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel serialises one by pickling them. This gives it plain data to replay."""
        m, start = self.match, self.origin.match
        return _replayed, (
            m.game.name,
            m.players,
            start and start.save(),
            self.origin.view_digests,
            [action for _, action in information_state.entries(self.actions)],
            {seat: information_state.entries(chain) for seat, chain in self.choices.items()},
        )

    # Playing

    def moves(self) -> dict[int, Move]:
        if self._moves is None:
            m = self.match
            self._moves = self.numbering.moves(m, m.seats[self.player]) if self.player >= 0 else {}
        return self._moves

    def chances(self) -> tuple[tuple[int, float], ...]:
        return self.numbering.chances(self.match.chance) if self.match.chance else ()

    def legal(self) -> list[int]:
        if self.player == CHANCE:
            return [action for action, _ in self.chances()]
        numbers = sorted(self.moves())
        return [DEFER, *numbers] if self._may_defer() else numbers

    def apply(self, action: int) -> None:
        if self.player == CHANCE:
            self._settle(action)
        else:
            self._choose(action)
        self.actions = (self.actions[0] + 1, action, self.actions)
        self._update_player()

    def _may_defer(self) -> bool:
        return self.deferred + 1 < len(self.match.waiting)

    def _choose(self, action: int) -> None:
        m, moves = self.match, self.moves()
        if action not in moves and not (action == DEFER and self._may_defer()):
            raise IllegalMove(f"Action {action} is not legal now.")
        seat = m.seats[self.player]
        own = self.choices.get(seat, NOTHING)
        self.choices[seat] = (own[0] + 1, (m.log.events[0], action, *moves), own)
        if action == DEFER:
            self.deferred += 1
        else:
            self.deferred = 0
            m.play(seat, moves[action])

    def _settle(self, action: int) -> None:
        question = self.match.chance
        if isinstance(question, Roll) and 0 <= action < question.sides:
            self.faces += (action + 1,)
            if len(self.faces) == question.dice:
                faces, self.faces = self.faces, ()
                self.match.settle(faces)
        elif (
            isinstance(question, Draw)
            and 0 <= action < len(question.counts)
            and question.counts[action]
        ):
            self.match.settle((action,))
        else:
            raise IllegalMove(f"Chance has no outcome {action} now.")

    def _update_player(self) -> None:
        m, self._moves = self.match, None
        if m.result:
            self.player = TERMINAL
        elif m.chance:
            self.player = CHANCE
        else:
            self.player = m.seats.index(m.waiting[self.deferred])

    # Information states

    def information(self, player: int) -> str:
        """Equal for two positions when the player has seen and done the same in both."""
        m, seat = self.match, self.match.seats[player]
        known = [self.origin.view_digest(seat), self._digest("events", m.log.events)]
        if self.numbering.vocabulary.secrets:
            known.append(self._digest(f"{seat} secrets", m.log.secrets.get(seat, NOTHING)))
            known.append(self._digest(f"{seat} choices", self.choices.get(seat, NOTHING)))
        else:
            known.append(self._digest("actions", self.actions))
        legal = self.legal() if player == self.player else ()
        return f"{seat} {information_state.digest(known, self.player, legal).hex()}"

    def _digest(self, name: str, chain: Link) -> bytes:
        memo = self.memos[name] = information_state.update_digest(
            self.memos.get(name, BLANK), chain
        )
        return memo[1]

    def resampled(self, player: int, seed: int) -> Position:
        """A world that the player cannot tell from this one, holding nothing of the others'."""
        if self.player == CHANCE:
            raise SetupError("A state cannot be resampled in the middle of a roll or a deal.")
        seat = self.match.seats[player]
        world = self.match.imagine(seat, seed)
        if not self.numbering.vocabulary.secrets:
            return replace(self.copy(), match=world)
        self.information(player)  # digested once here, and not again in every world
        kept = ("events", f"{seat} secrets", f"{seat} choices")
        origin = Origin(world, {seat: self.origin.view_digest(seat)})
        twin = Position(self.numbering, world.clone(), origin)
        for _ in range(self.deferred):
            twin.apply(DEFER)
        twin.choices = {seat: self.choices.get(seat, NOTHING)}
        twin.memos = {name: self.memos[name] for name in kept}
        return twin


@cache
def opening(name: str, players: int) -> Position:
    """Shared: play on a copy."""
    numbering = numbering_of(name)
    return Position(numbering, PausingMatch.opening(numbering.game, players), Origin(None, {}))


def _replayed(
    name: str,
    players: int,
    save: bytes | None,
    view_digests: dict[str, bytes],
    actions: list[int],
    choices: dict[str, list[tuple[int, Any]]],
) -> Position:
    if save is None:
        position = opening(name, players).copy()
    else:
        position = Position.of(numbering_of(name), load_match(save))
        position.origin.view_digests = view_digests
    for action in actions:
        position.apply(action)
    position.choices = {seat: information_state.chained(each) for seat, each in choices.items()}
    return position
