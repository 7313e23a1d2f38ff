"""A game's whole vocabulary as numbered actions, and the numbers of chance outcomes."""

from typing import Any

from backroom.engine import AnyGame, AnyMatch, Draw, Move, Roll, SetupError, find_game
from backroom.engine.caches import SHARED_BUDGET
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import set_up
from backroom.learning.actions import Actions
from backroom.learning.actions import VocabularyError as VocabularyError


class Numbering:
    """With the default options and pack, and not `compact`, every move must have its own number."""

    def __init__(
        self, game: AnyGame, options: Any = None, pack: Any = None, compact: Actions | None = None
    ) -> None:
        if game.vocabulary is None:
            raise SetupError(f"{game.title} declares no vocabulary, so its moves have no numbers.")
        usual = set_up(game, None, None)[1], load_pack(game, None)
        options, pack = options or usual[0], pack or usual[1]
        self.game, self.vocabulary, self.compact = game, game.vocabulary, compact is not None
        self.outcomes = max(self.vocabulary.outcomes(pack), game.encoding.outcomes(options, pack))
        others = (options, pack) != usual
        self.actions = compact or Actions(game, options, pack, compact=False, others=others)
        self.texts = self.actions.texts

    def moves(self, m: AnyMatch, seat: str) -> dict[int, Move]:
        """The seat's listed moves that one action makes, by number."""
        menu = self.actions.menu(m, m.moves(seat))
        return {action: made for action, made in menu.items() if isinstance(made, Move)}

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


def numbering_of(name: str) -> Numbering:
    """That of the default options and pack."""
    return Numbering(find_game(name))
