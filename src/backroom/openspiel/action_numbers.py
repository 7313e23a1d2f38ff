"""Action numbers: a move's place in its game's vocabulary, and a chance outcome's."""

from collections import Counter
from functools import cache

from backroom.engine import (
    AnyGame,
    AnyMatch,
    BackroomError,
    Draw,
    Move,
    Roll,
    SetupError,
    find_game,
)
from backroom.engine.caches import SHARED_BUDGET
from backroom.engine.packs.loader import load_pack

DEFER = 0  # the adapter's own action: leave a shared question to the next seat that is asked


class VocabularyError(BackroomError):
    """A game has a move or a chance outcome that its vocabulary gives no number of its own."""


class Numbering:
    def __init__(self, game: AnyGame) -> None:
        if game.vocabulary is None:
            raise SetupError(f"{game.title} declares no vocabulary, so its moves have no numbers.")
        pack = load_pack(game, None)
        self.game, self.vocabulary = game, game.vocabulary
        self.outcomes = self.vocabulary.outcomes(pack)
        self.texts = ("(defer)", *self.vocabulary.moves(pack))
        self._numbers = {text: n for n, text in enumerate(self.texts)}
        if len(self._numbers) < len(self.texts):
            ((text, _),) = Counter(self.texts).most_common(1)
            raise VocabularyError(f"The vocabulary of {game.title} repeats {text!r}.")

    def moves(self, m: AnyMatch, seat: str) -> dict[int, Move]:
        """The seat's listed moves, by number."""
        moves = m.moves(seat)
        numbers = map(self._numbers.__getitem__, self.vocabulary.spell(m, moves))
        try:
            found = dict(zip(numbers, moves, strict=True))
        except KeyError as error:
            raise VocabularyError(f"The vocabulary of {self.game.title} lacks {error}.") from None
        if len(found) < len(moves) and len(found) < len(set(moves)):
            raise VocabularyError(f"The vocabulary of {self.game.title} spells two moves alike.")
        return found

    def chances(self, question: Roll | Draw) -> tuple[tuple[int, float], ...]:
        """The outcomes of one die, from 0, or of one draw."""
        counts = (1,) * question.sides if isinstance(question, Roll) else question.counts
        if len(counts) > self.outcomes:
            raise VocabularyError(
                f"The vocabulary of {self.game.title} allows {self.outcomes} chance outcomes, "
                f"not {len(counts)}."
            )
        return _probabilities(counts)


@SHARED_BUDGET.cache(lambda _, counts: 100 * len(counts))
def _probabilities(counts: tuple[int, ...]) -> tuple[tuple[int, float], ...]:
    size = sum(counts)
    return tuple((kind, count / size) for kind, count in enumerate(counts) if count)


@cache
def numbering_of(name: str) -> Numbering:
    return Numbering(find_game(name))
