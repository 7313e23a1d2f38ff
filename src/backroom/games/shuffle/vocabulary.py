"""Every move of a game."""

from collections.abc import Iterator

from backroom.engine import Vocabulary, grammar, phrases
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, SCENE_MOVES
from backroom.games.shuffle.options import MOST_PLAYERS
from backroom.games.shuffle.rules.goons import SIGNS
from backroom.games.shuffle.state import PLACES


class Moves(Vocabulary[CardSet]):
    secrets = True

    def moves(self, pack: CardSet) -> Iterator[str]:
        seats = [f"p{n}" for n in range(1, MOST_PLAYERS + 1)]
        piles, kinds = pack.piles[True], pack.of_kind
        plays = kinds["action"] | kinds["loot"]

        yield from phrases("pass skip nothing")
        yield from phrases("be", piles["characters"])
        yield from phrases("target", seats)
        yield from phrases("attempt", COLUMNS, ["title"])
        yield from phrases(
            "attempt move", COLUMNS, [f"{LEVELS[at]} {way}" for at, way in SCENE_MOVES]
        )
        yield from phrases("ability", sorted(pack.having["ability"]))
        yield from phrases("play", sorted(plays))
        yield from phrases("play", sorted(plays & pack.aimed["effects"]), seats)
        yield from phrases("goon", sorted(kinds["goon"]), SIGNS)
        yield from phrases("react", sorted(kinds["reaction"]))
        yield from phrases("patrol", sorted(kinds["patrol"]), PLACES)
        yield from phrases("reassign", [f"{a} {b}" for a in PLACES for b in PLACES if a != b])
        yield from phrases("remove", PLACES)
        yield from phrases("discard take", pack.card)
        yield from phrases("take", dict.fromkeys(piles["informants"]))
        yield from phrases("lock", COLUMNS, LEVELS)
        yield from grammar.MOVES

    def outcomes(self, pack: CardSet) -> int:
        return max(MOST_PLAYERS, *map(len, pack.piles[True].values()))
