"""The hook of `backroom loopholes`: what a player could do always or never, in the players' words.

A kind of move is named by a phrase that follows "always" or "never", such as "give up". The hook
only names things. Which of them to restrict, and together with what, is left to the search.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from backroom.engine.forms import Field, Values
from backroom.engine.moves import Move

M = TypeVar("M")


class FilledForm(NamedTuple):
    """One way to fill in an open form."""

    kind: str
    form: str
    values: Values
    named: bool = False  # it is one of many that differ by a name, like those of `MoveKinds.names`


class MoveKinds(Generic[M]):
    """By default each verb is a kind, each whole move a name, and forms take their first choice."""

    verbs: Mapping[str, str] = {}  # the kind of each move with this verb
    budget = 1_000_000  # moves that a search may play: about four CPU minutes of `normal` bots

    def kinds(self, m: M, seat: str, move: Move) -> Iterable[str]:
        """The kinds that a listed move is of, with variants such as "with the most dice"."""
        return (self.verbs.get(move.verb) or f"choose “{move.verb}”",)

    def names(self, m: M, seat: str, move: Move) -> Iterable[str]:
        """The kinds that name one card, character or place, such as "play Tip-Off".

        A kind must read the same in every position, which a label with a figure in it may not.
        """
        if not move.args:
            return ()
        label = m.label(seat, move)  # type: ignore[attr-defined]
        return (f"choose “{move if any(map(str.isdigit, label)) else label}”",)

    def forms(self, m: M, seat: str) -> Iterable[FilledForm]:
        """Ways for an asked seat to fill in its forms within the rules."""
        for form in m.game.forms(m, seat):  # type: ignore[attr-defined]
            if form.overrules or form.narrates or form.private or form.kept:
                continue
            needed = [x for x in form.fields if x.default is None and not x.optional]
            if all(each.kind not in ("dice", "file") for each in needed):
                values = {each.name: _any_value(each) for each in needed}
                yield FilledForm(f"use “{form.title}”", form.name, values)

    def stages(self, m: M) -> Iterable[str]:
        """The parts of the game that play is in, to which a restriction may be confined."""
        return ()

    def lost(self, m: M, seat: str) -> bool:
        """Whether the seat can no longer win, so that the search need not play on."""
        return False

    def progress(self, m: M, seat: str) -> float:
        """How near to winning a seat came in a match that it lost, from 0 to 1."""
        result = m.result  # type: ignore[attr-defined]
        return min(1.0, max(0.0, float(result.scores.get(seat, 0.0)))) if result else 0.0

    def left_out(self, options: Any, pack: Any) -> str:
        """A sentence about any part of the pack that these options never reach."""
        return ""


def _any_value(field: Field) -> object:
    if field.kind == "choice":
        return field.choices[0].value if field.choices else None
    return {"number": field.high, "flag": True}.get(field.kind, "Ann")


AnyMoveKinds = MoveKinds[Any]
