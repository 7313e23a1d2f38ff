"""Every move of a mission."""

from collections.abc import Iterator

from backroom.engine import Vocabulary, grammar, phrases
from backroom.games.angels.board import board_for
from backroom.games.angels.content.behaviour import COLOURS
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import SLOTS
from backroom.games.angels.dice import FACES
from backroom.games.angels.numbered_first import numbered_first
from backroom.games.angels.state import TOKENS, WHITE

NUMBERS = range(1, 17)  # of a colour's enemies, and of a mission's doors and objects
ANSWERS, PARTS = range(1, 5), range(1, 5)  # of a decision, and of a boosted card


def _ids(*kinds: str) -> list[str]:
    return [f"{kind}-{n}" for kind in kinds for n in NUMBERS]


class Moves(Vocabulary[Campaign]):
    def moves(self, pack: Campaign) -> Iterator[str]:
        yield from dict.fromkeys([*self._of(numbered_first(pack)), *self._of(pack)])
        yield from phrases("pull target", _ids(*COLOURS))
        yield from grammar.MOVES

    def _of(self, pack: Campaign) -> Iterator[str]:
        heroes, slots = pack.hero, range(SLOTS + 1)
        boards = [board_for(mission.map) for mission in pack.missions]
        squares = dict.fromkeys(name for board in boards for name in board.names)
        starts = dict.fromkeys(
            board.names[spot]
            for board, mission in zip(boards, pack.missions, strict=True)
            for spot in board.find(mission.team)
        )

        yield from phrases("ready rest concentrate skip stay keep draw stop repeat retire onward")
        yield from phrases("hero go shield focus heal refresh lead", heroes)
        yield from phrases("decide answer", ANSWERS, heroes)
        yield from phrases("place", heroes, starts)
        yield from phrases("play", pack.card)
        yield from phrases("slot", slots)
        yield from phrases("slot", slots, ["boost"])
        yield from phrases("reroll drop", FACES)
        yield from phrases("use", ("shield", "move"))
        yield from phrases("use", ["plus"], PARTS)
        yield from phrases("stop", TOKENS[:WHITE])
        yield from phrases("move", squares)
        yield from phrases("attack push stun", _ids(*COLOURS))
        yield from phrases("attack", _ids("barrel"))
        yield from phrases("interact", _ids("door", "console", "crate"))
        yield from phrases("take leave", heroes, pack.card)
        yield from phrases("scar", pack.scar, heroes)

    def outcomes(self, pack: Campaign) -> int:
        return max(len(FACES), len(TOKENS), len(pack.damage))
