"""Every move of an authored score in the quick-start edition."""

from collections.abc import Iterator

from backroom.engine import Vocabulary, as_key, grammar, phrases
from backroom.games.blades.content.score import Score
from backroom.games.blades.state import MOST_PLAYERS


class Moves(Vocabulary[Score]):
    def moves(self, pack: Score) -> Iterator[str]:
        def numbers(part: str) -> range:
            return range(1, max(len(getattr(each, part)) for each in pack.obstacles) + 1)

        yield from phrases("pass wait give-up hire roll help refuse listen coin")
        yield from phrases("succeed overreach follow-up settle retry")
        yield from phrases("abandon", ("approach", "goal"))
        yield from phrases("pay accept resist armor protect")
        yield from phrases("ask", [f"p{n}" for n in range(1, MOST_PLAYERS + 1)])
        yield from phrases("be", [as_key(each.name) for each in pack.characters])
        yield from phrases("trauma", dict.fromkeys(map(as_key, pack.traumas)))
        yield from phrases("act", numbers("approaches"))
        yield from phrases("gather", numbers("questions"))
        yield from phrases("bargain", numbers("bargains"))
        yield from phrases("go", numbers("next"))
        if pack.every_rule or any(x.effects for each in pack.obstacles for x in each.bargains):
            yield from (each for each in grammar.MOVES if each != "accept")  # which is above
