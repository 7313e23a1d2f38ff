"""A few quick games of random moves, to find the problems that static checks of a pack miss."""

import time
from collections.abc import Mapping
from random import Random
from typing import Any

from backroom.engine.errors import SetupError
from backroom.engine.game import AnyGame
from backroom.engine.start import begin, set_up

_ROUNDS = 2  # games at each size of table, for each set of options
_MOVES = 400  # in one game
_SHOWN_EVERY = 25  # moves
_SECONDS = 5.0  # for all of them: after that, games are only started


class TrialGames:
    def __init__(self, game: AnyGame, pack: Any) -> None:
        self.players: list[int] = []  # the counts that can start under some options
        self.games = 0
        self.problems: list[str] = []
        self.notes: list[str] = []
        self._game, self._pack = game, pack
        self._deadline = time.monotonic() + _SECONDS
        self._causes: set[str] = set()
        refusals: dict[str, None] = {}
        for options in game.rehearsal_options(pack):
            refused = {n: self._try(n, options, 0, moves=0) for n in game.player_counts}
            seated = [n for n, refusal in refused.items() if refusal is None]
            self.players = sorted({*self.players, *seated})
            if refusal := next(filter(None, refused.values()), None):
                refusals[refusal] = None
            for players in sorted({*seated[:1], *seated[-1:]}):
                for seed in range(_ROUNDS):
                    self.games += time.monotonic() < self._deadline
                    self._try(players, options, seed, _MOVES)
        if self.players:
            self.notes += refusals
        else:
            self.problems += [f"No game can start. {refusal}" for refusal in refusals]

    def _try(self, players: int, options: Mapping[str, Any], seed: int, moves: int) -> str | None:
        """Play one game, or say why the game refuses this table."""
        try:
            self._play(players, options, seed, moves)
        except Exception as error:  # a pack can put the rules in a state that nobody foresaw
            if isinstance(error, SetupError) and not moves:
                return str(error)
            cause = f"{type(error).__name__}: {error}"[:300]
            if cause not in self._causes:
                self._causes.add(cause)
                table = ", ".join([f"for {players}", *(f"{k}={v}" for k, v in options.items())])
                self.problems.append(f"A trial game ({table}) failed. {cause}")
        return None

    def _play(self, players: int, options: Mapping[str, Any], seed: int, moves: int) -> None:
        game, rng = self._game, Random(seed)
        m = begin(game, *set_up(game, players, options), self._pack, seed)
        if not moves:
            return
        m.guide()
        while m.result is None and m.moves_made < moves and time.monotonic() < self._deadline:
            seat = rng.choice(m.waiting)
            if not (listed := m.moves(seat)):
                raise RuntimeError(f"{seat} is asked, and has no move. {m.prompt(seat)}")
            move = rng.choice(listed)
            if m.moves_made % _SHOWN_EVERY == 0:
                m.view(seat)
                m.label(seat, move)
            m.play(seat, move)
        m.view(None)
        m.recap(None)
        if broken := m.broken():
            raise RuntimeError(f"It breaks the rule that {broken[0]}.")
