"""Action numbers, and the one or more actions that make each listed move."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from backroom.engine import AnyGame, AnyMatch, BackroomError, Move
from backroom.engine.hooks.encoding import MORE, Parts, nth, numbered

DEFER = 0  # leave a shared question to the next seat that is asked
OTHERS = 16  # actions for the listed moves that have no name of their own

Numbers = tuple[int, ...]
Menu = dict[int, Move | Numbers]  # what each action makes: a move, or so much of one


class VocabularyError(BackroomError):
    """A game has a move or a chance outcome that its vocabulary gives no number of its own."""


class Actions:
    """A game's actions under some options and a pack.

    They are its whole vocabulary, or with `compact` the parts into which its `Encoding` splits
    moves. With `others`, a move that they lack is picked by its place among such moves.
    """

    def __init__(
        self, game: AnyGame, options: Any, pack: Any, *, compact: bool, others: bool
    ) -> None:
        self.game, self._others = game, others
        parts = game.encoding.actions(options, pack) if compact else None
        self.splits = parts is not None
        names = [*dict.fromkeys(parts)] if parts is not None else _whole(game, options, pack)
        self.texts = ("(defer)", *names, *[*numbered("other", OTHERS), MORE] * others)
        self.numbers = {text: n for n, text in enumerate(self.texts)}
        if len(self.numbers) < len(self.texts):
            ((text, _),) = Counter(self.texts).most_common(1)
            raise VocabularyError(f"The vocabulary of {game.title} repeats {text!r}.")

    def menu(self, m: AnyMatch, moves: Sequence[Move], chosen: Numbers = ()) -> Menu:
        """The actions that can follow those `chosen`. Each takes with it any that it forces."""
        return self.next_among(self.paths(m, moves), chosen)

    def next_among(self, paths: dict[Numbers, Move], chosen: Numbers) -> Menu:
        depth = len(chosen)
        menu: Menu = {}
        if not depth and all(len(path) == 1 for path in paths):
            return {path[0]: move for path, move in paths.items()}
        groups: dict[int, list[Numbers]] = {}
        for path in paths:
            if path[:depth] == chosen:
                groups.setdefault(path[depth], []).append(path)
        for action, group in groups.items():
            if len(group) == 1:
                menu[action] = paths[group[0]]
            elif (shared := _common_start(group)) in paths:
                problem = f"spells {paths[shared]!r} as the start of another move"
                raise VocabularyError(f"The vocabulary of {self.game.title} {problem}.")
            else:
                menu[action] = shared
        return menu

    def paths(self, m: AnyMatch, moves: Sequence[Move]) -> dict[Numbers, Move]:
        """A seat's listed moves, each by all of its actions."""
        number = self.numbers.__getitem__
        found: dict[Numbers, Move] = {}
        unnamed = 0
        for parts, move in zip(self._parts(m, moves), moves, strict=True):
            try:
                found[tuple(map(number, parts))] = move
            except KeyError as error:
                if not self._others:
                    problem = f"The vocabulary of {self.game.title} lacks {error}."
                    raise VocabularyError(problem) from None
                found[tuple(map(number, nth("other", unnamed, OTHERS)))] = move
                unnamed += 1
        if len(found) < len(moves) and len(found) < len(set(moves)):
            raise VocabularyError(f"The vocabulary of {self.game.title} spells two moves alike.")
        return found

    def _parts(self, m: AnyMatch, moves: Sequence[Move]) -> Sequence[Parts]:
        if self.splits:
            return self.game.encoding.split(m, moves)
        vocabulary = self.game.vocabulary
        return [*zip(vocabulary.spell(m, moves) if vocabulary else moves)]


def _common_start(paths: list[Numbers]) -> Numbers:
    columns = zip(*paths, strict=False)
    return tuple(each[0] for each in takewhile(lambda x: len(set(x)) == 1, columns))


def _whole(game: AnyGame, options: Any, pack: Any) -> list[str]:
    usual = [*game.vocabulary.moves(pack)] if game.vocabulary else []
    known, more = set(usual), dict.fromkeys(game.encoding.more_moves(options, pack))
    return usual + [text for text in more if text not in known]
