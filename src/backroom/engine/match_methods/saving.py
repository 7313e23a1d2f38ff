"""A match as the parts of a save."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from backroom.engine import save_format
from backroom.engine.save_format import plain

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch


def save(self: AnyMatch, *, seed: bool = True) -> bytes:
    """Versioned JSON for `load_match`. Without `seed`, loading it takes a new one."""
    return b"".join(self.save_pieces(seed=seed))


def save_pieces(self: AnyMatch, *, seed: bool, host: Any = None) -> Iterator[bytes]:
    """`save` in chunks, with whatever the host needs to resume."""
    return save_format.pieces(self.setup(), self.snapshot(seed=seed), self.log, host)


def setup(self: AnyMatch) -> save_format.Setup:
    """Options that the game predates stay absent, so that they never pass for a choice."""
    options: Any = self.options
    if absent := self.absent_options:
        options = {k: v for k, v in plain(options).items() if k not in absent}
    return save_format.Setup(self.game.name, self.players, options, self.pack)


def snapshot(self: AnyMatch, *, seed: bool = True) -> save_format.Snapshot:
    """It shares the match's state: encode it before the next move."""
    return save_format.Snapshot(
        seats=self.seats,
        state=self.state,
        stack=self.stack,
        waiting=self.waiting,
        questions=self.questions,
        result=self.result,
        real_dice=sorted(self.real_dice),
        seed=self.key if seed else None,
        draws=self.draws,
        reveals=self.reveals,
        moves_made=self.moves_made,
    )
