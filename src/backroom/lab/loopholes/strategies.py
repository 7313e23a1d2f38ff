"""Restrictions on a bot's play, and their wording. A strategy is a few of them."""

from typing import Literal, NamedTuple

from backroom.engine.words import as_sentence


class Restriction(NamedTuple):
    """With `times`, "always" holds for that many chances, and "never" begins after them."""

    kind: str
    mode: Literal["always", "never"]
    times: int = 0
    stage: str = ""  # the part of the game to which it is confined

    def sentence(self) -> str:
        chances = "the first chance" if self.times == 1 else f"the first {self.times} chances"
        if not self.times:
            words = f"{self.mode} {self.kind}"
        else:
            after = "never again" if self.mode == "never" else "only when it seems best"
            words = f"{self.kind} at {chances}, then {after}"
        return as_sentence(f"{self.stage}, {words}" if self.stage else words)


Strategy = tuple[Restriction, ...]  # where two conflict, the earlier wins
HONEST: Strategy = ()


def describe(strategy: Strategy) -> str:
    return " ".join(each.sentence() for each in strategy)


def kinds_of(strategy: Strategy) -> frozenset[str]:
    return frozenset(each.kind for each in strategy)


def without(strategy: Strategy, part: Restriction) -> Strategy:
    return tuple(each for each in strategy if each != part)
