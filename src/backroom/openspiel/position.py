"""A match as OpenSpiel sees it: one player at a time, chance among them, and numbered actions."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import msgspec
import pyspiel
from msgspec.structs import replace

from backroom.engine import AnyMatch, Draw, IllegalMove, Move, Roll, SetupError, load_match
from backroom.engine.log import Link
from backroom.learning.actions import Menu
from backroom.learning.observations import Array
from backroom.learning.setup import Setup, setup_for
from backroom.learning.turn import Turn
from backroom.openspiel import information_state
from backroom.openspiel.action_numbers import Numbering
from backroom.openspiel.information_state import BLANK, NOTHING, Memo
from backroom.openspiel.pausing import PausingMatch

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class Origin(msgspec.Struct):
    """The match that play started from, shared by all the positions that follow."""

    match: PausingMatch | None  # None is the start of the game
    view_digests: dict[str, bytes]
    turn: Turn = Turn()

    def view_digest(self, seat: str) -> bytes:
        """A digest of the seat's view then. It replaces the history that `imagine` removed."""
        if self.match and seat not in self.view_digests:
            self.view_digests[seat] = information_state.digest(
                self.match.game.view(self.match, seat)
            )
        return self.view_digests.get(seat, b"")


class Position(msgspec.Struct, eq=False):
    setup: Setup
    numbering: Numbering
    match: PausingMatch
    origin: Origin
    actions: Link = NOTHING  # since the origin
    choices: dict[str, Link] = {}  # each seat's own, with what else it could have done
    memos: dict[str, Memo] = {}
    faces: tuple[int, ...] = ()  # of a roll that is under way
    turn: Turn = Turn()
    player: int = CHANCE
    _menu: Menu | None = None

    def __post_init__(self) -> None:
        self._update_player()

    def at(self, match: AnyMatch) -> Position:
        """A position of the same game, which starts from this match."""
        paused = PausingMatch.of(match)
        return Position(self.setup, self.numbering, paused.clone(), Origin(paused, {}))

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
            self.setup,
            self.numbering.compact,
            self.origin.turn,
        )

    # Playing

    def menu(self) -> Menu:
        if self._menu is None:
            m = self.match
            moves = m.moves(m.seats[self.player]) if self.player >= 0 else []
            self._menu = self.numbering.actions.menu(m, moves, self.turn.chosen) if moves else {}
        return self._menu

    def chances(self) -> tuple[tuple[int, float], ...]:
        return self.numbering.chances(self.match.chance) if self.match.chance else ()

    def legal(self) -> list[int]:
        if self.player == CHANCE:
            return [action for action, _ in self.chances()]
        return self.turn.legal(self.match, self.menu())

    def apply(self, action: int) -> None:
        if self.player == CHANCE:
            self._settle(action)
        else:
            self._choose(action)
        self.actions = (self.actions[0] + 1, action, self.actions)
        self._update_player()

    def _choose(self, action: int) -> None:
        m, menu = self.match, self.menu()
        made, seat = self.turn.after(m, menu, action), m.seats[self.player]
        own = self.choices.get(seat, NOTHING)
        self.choices[seat] = (own[0] + 1, (m.log.events[0], action, *menu), own)
        if isinstance(made, Move):
            self.turn = Turn()
            m.play(seat, made)
        else:
            self.turn = made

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
        m, self._menu = self.match, None
        if m.result:
            self.player = TERMINAL
        elif m.chance:
            self.player = CHANCE
        else:
            self.player = m.seats.index(self.turn.seat(m))

    # What a player knows

    def chosen(self, player: int) -> list[str]:
        """The actions of a move that the player has begun."""
        return [self.numbering.texts[n] for n in self.turn.chosen if player == self.player]

    def observation(self, player: int) -> Array:
        layout, seat = self.setup.layout, self.match.seats[player]
        if self.player == CHANCE:  # a game can be observed only while it asks a seat
            return layout.blank(seat)
        return layout.observe(self.match, seat, self.chosen(player))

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
        world = self.match.redealt(seat, seed)
        if not self.numbering.vocabulary.secrets:
            return replace(self.copy(), match=world)
        self.information(player)  # digested once here, and not again in every world
        kept = ("events", f"{seat} secrets", f"{seat} choices")
        begun = Turn(self.turn.deferred, self.turn.chosen if player == self.player else ())
        origin = Origin(world, {seat: self.origin.view_digest(seat)}, begun)
        twin = Position(self.setup, self.numbering, world.clone(), origin, turn=begun)
        twin.choices = {seat: self.choices.get(seat, NOTHING)}
        twin.memos = {name: self.memos[name] for name in kept}
        return twin


@lru_cache(maxsize=16)
def opening(setup: Setup, compact: bool) -> Position:
    """Shared: play on a copy."""
    numbering = Numbering(setup.game, setup.options, setup.pack, setup.actions if compact else None)
    return Position(setup, numbering, PausingMatch.opening(setup), Origin(None, {}))


def _replayed(
    name: str,
    players: int,
    save: bytes | None,
    view_digests: dict[str, bytes],
    actions: list[int],
    choices: dict[str, list[tuple[int, Any]]],
    setup: Setup | None = None,  # stored states may lack these three
    compact: bool = False,
    turn: Turn | None = None,
) -> Position:
    position = opening(setup or setup_for(name, players, None, None), compact).copy()
    if save is not None:
        position = position.at(load_match(save))
        position.origin.view_digests = view_digests
        position.turn = position.origin.turn = turn or Turn()
        position._update_player()
    for action in actions:
        position.apply(action)
    position.choices = {seat: information_state.chained(each) for seat, each in choices.items()}
    return position
