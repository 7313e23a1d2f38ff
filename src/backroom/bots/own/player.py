"""Plays one seat of one game with a user's bot."""

import weakref
from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import count

from backroom.bots.own.errors import BotFailed, BotNotLoaded
from backroom.bots.own.process import BotProcess
from backroom.bots.own.runner import Reply
from backroom.bots.own.shared import shared_process
from backroom.bots.own.specs import BotSpec
from backroom.bots.own.worlds import Packer
from backroom.engine import AnyMatch, Move, find_game, game_names
from backroom.engine.game import AnyGame

_numbers = count()


class OwnPlayer:
    """The bot is made at its first question, and again if its process has been closed since."""

    def __init__(
        self,
        spec: BotSpec,
        seed: int,
        process_for: Callable[[BotSpec, object], BotProcess] = shared_process,
    ) -> None:
        self.spec, self._seed, self._process_for = spec, seed, process_for
        self._number = next(_numbers)
        self._seated: tuple[BotProcess, Packer] | None = None

    def choose(self, match: AnyMatch, seat: str, among: Sequence[Move] | None = None) -> Move:
        """As `Bot.choose`, but it raises `BotFailed` or `BotNotLoaded`."""
        if self._seated is None or self._seated[0].closed:
            self._seated = self._sit(match.game, seat), Packer(seat)
        (process, packer), moves = self._seated, among or match.moves(seat)
        world = packer.pack(match.imagine(seat, self._seed + match.questions[seat] * 2**64))
        texts = [str(move) for move in among] if among else None
        reply = process.ask(self.spec.seconds, "choose", self._number, seat, world, texts)
        if (text := self._checked(reply, seat)) not in moves:
            what = f"chose {text[:80]!r}, which is not one of its moves"
            raise BotFailed(self.spec.name, seat, "illegal", what)
        return moves[moves.index(text)]

    def _sit(self, game: AnyGame, seat: str) -> BotProcess:
        process = self._process_for(self.spec, self)
        process.start()
        finished = [process.finished.popleft() for _ in range(len(process.finished))]
        sat = process.ask(process.load_seconds, "sit", self._number, _sent(game), seat, finished)
        if sat.kind == "error":
            raise BotNotLoaded(f"The process of the bot {self.spec.name} {sat.text}.")
        self._checked(sat, seat)
        weakref.finalize(self, process.finished.append, self._number)
        self._checked(process.ask(process.load_seconds, "make", self._number, self._seed), seat)
        return process

    def _checked(self, reply: Reply, seat: str) -> str:
        if reply.kind != "ok":
            raise BotFailed(self.spec.name, seat, reply.kind, reply.text, reply.traceback)
        return reply.text


def seed_for(match: AnyMatch, seat: str) -> int:
    """A bot's seed among people. It follows from the match's, and tells nothing about it."""
    digest = blake2b(seat.encode(), key=match.key, person=b"own bot", digest_size=8).digest()
    return int.from_bytes(digest)


def _sent(game: AnyGame) -> str | bytes:
    if game.name in game_names() and find_game(game.name) is game:
        return game.name
    import cloudpickle

    pickled: bytes = cloudpickle.dumps(game)
    return pickled
