"""An imagined world as bytes, and back. The pack and the log's past are sent only once."""

import pickle
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from backroom.engine import AnyMatch
from backroom.engine.game import AnyGame
from backroom.engine.log import START, Link, Log, links

Entries = tuple[bool, list[Link]]  # whether they follow those sent before, and (number, entry)s


class PackedWorld(NamedTuple):
    pack: bytes | None  # None if it is the one sent last
    rest: bytes


class Packer:
    """The game's side of one seat's stream of worlds."""

    def __init__(self, seat: str) -> None:
        self._seat = seat
        self._pack: object = None
        self._events = self._secrets = START

    def pack(self, world: AnyMatch) -> PackedWorld:
        events, secrets = world.log.events, world.log.secrets.get(self._seat, START)
        logged = _since(events, self._events), _since(secrets, self._secrets)
        pack = None if world.pack is self._pack else pickle.dumps(world.pack)
        self._pack, self._events, self._secrets = world.pack, events, secrets
        bare = replace(world, game=None, pack=None, log=None, _listed={})
        return PackedWorld(pack, pickle.dumps((bare, *logged)))


class LatestPack:
    """One copy for a process, since the rules cache what they derive from a pack."""

    def __init__(self) -> None:
        self._pickled = self._content = b""
        self._pack: Any = None

    def of(self, pickled: bytes) -> Any:
        """A copy that a bot has changed is not used again."""
        if pickled != self._pickled or not self._is_intact():
            self._pickled, self._pack = pickled, pickle.loads(pickled)
            self._content = msgspec.json.encode(self._pack, enc_hook=repr)
        return self._pack

    def _is_intact(self) -> bool:
        try:
            return msgspec.json.encode(self._pack, enc_hook=repr) == self._content
        except Exception:  # a bot may have put anything in it
            return False


class Unpacker:
    """The bot's side."""

    def __init__(self, game: AnyGame, seat: str, packs: LatestPack) -> None:
        self._game, self._seat, self._packs = game, seat, packs
        self._pack: Any = None
        self._events = self._secrets = START

    def unpack(self, packed: PackedWorld) -> AnyMatch:
        if packed.pack is not None:
            self._pack = self._packs.of(packed.pack)
        sent: tuple[AnyMatch, Entries, Entries] = pickle.loads(packed.rest)
        world, events, secrets = sent
        self._events, self._secrets = _joined(self._events, events), _joined(self._secrets, secrets)
        own = {self._seat: self._secrets} if self._secrets[0] else {}
        world.game, world.pack, world.log = self._game, self._pack, Log(self._events, START, own)
        return world


def _since(chain: Link, sent: Link) -> Entries:
    """After an undo the chain no longer holds what was sent, so all of it is sent again."""
    new = links(chain, sent[0])
    follows = (new[0][2] if new else chain) is sent
    return follows, [(link[0], link[1]) for link in (new if follows else links(chain))]


def _joined(chain: Link, entries: Entries) -> Link:
    follows, new = entries
    chain = chain if follows else START
    for number, entry in new:
        chain = number, entry, chain
    return chain
