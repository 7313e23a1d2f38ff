"""What a game supplies to the grammar: its events, quantities and verbs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from backroom.engine.errors import Place
from backroom.engine.forms import Field
from backroom.engine.grammar.types import Count, Effect, Rule, Scope
from backroom.engine.steps import Step

M = TypeVar("M")
E = TypeVar("E", bound=Effect)
Subject = Literal["another", "unsaid"]


@dataclass(frozen=True)
class Quantity(Generic[M]):
    """A number that conditions and amounts can read.

    `each` completes "for each ...". `has` is given words such as "at least 2" or "no", and
    completes "if ...". A `secret` one is known only to its seat, who chooses whether to reveal it.
    """

    count: Callable[[M, Scope, Any], int]
    each: Callable[[Any], str]
    has: Callable[[Any, str], str]
    secret: bool = False


@dataclass(frozen=True)
class Verb(Generic[M, E]):
    """Something that an effect can do. Each function is given the effect and its amount.

    `words` gives a clause such as "draw 2 cards". Only a verb with `can_pay` can be a cost, and
    with `secret_cost` the seat is asked even when it cannot pay. One with a `label` is offered
    for cards that are settled by hand.
    """

    apply: Callable[[M, Scope, E, int], None]
    words: Callable[[E, int], str]
    can_pay: Callable[[M, Scope, E, int], bool] | None = None
    secret_cost: bool = False
    label: str | None = None


class Grammar(ABC, Generic[M, E]):
    """A game's terms. The keys of each table are the `Literal` values of the game's types."""

    effect_type: type[E]
    events: Mapping[str, Callable[[Any], str]]  # a rule's opening words: "as your turn begins"
    quantities: Mapping[str, Quantity[M]]
    verbs: Mapping[str, Verb[M, E]]
    limit_span = "game"  # how long `count_time` remembers: "once a game"

    @abstractmethod
    def source_name(self, m: M, scope: Scope) -> str:
        """The name of the card or entry, as every seat may know it."""

    @abstractmethod
    def times(self, m: M, key: str) -> int:
        """How often `count_time` has been called with this key."""

    @abstractmethod
    def count_time(self, m: M, key: str) -> None:
        """Add one in the match's state. Only rules with `every` or `limit` are counted."""

    def counter(self, scope: Scope, number: int) -> str:
        """The key under which a rule is counted. By default each seat has its own count."""
        return f"{scope.source}/{number}/{scope.seat}"

    def actor_name(self, m: Any, scope: Scope) -> str:
        """Who answers the effects' questions, for a game in which a seat has several figures."""
        name: str = m.game.speaker(m, scope.seat)
        return name

    def prepare(self, m: M, scope: Scope, effects: tuple[E, ...]) -> Scope | None:
        """Called before the first of `effects`, to settle whom they are aimed at.

        To ask, push a `Resolve` of these effects under the question, and give None.
        """
        return scope

    def announce(self, m: M, scope: Scope, rule: Rule) -> None:
        """Tell the table that a rule has been triggered, if its effects would not."""

    def opening_step(self, scope: Scope) -> Step[M] | None:
        """A step to run just before a triggered rule acts, and after those ahead of it have."""
        return None

    def fields_by_hand(self, m: M, scope: Scope) -> Iterable[Field]:
        """The form's fields beside `do` and `count`: keys of an effect, or `target`."""
        return ()

    def effect_problems(self, pack: Any, effect: E, at: Place) -> Iterable[tuple[Place, str]]:
        """The game's own checks of one effect, without those inside it."""
        return ()

    def subject(self, effect: E) -> Subject | None:
        """Of its words: another, as in "a rival draws", or unsaid, as in "draw". None if plain."""
        return None

    def is_yes_or_no(self, count: Count) -> bool:
        """Whether it is always 0 or 1, as a flag is. Its words then need cover only those."""
        return False

    def count_problems(self, pack: Any, count: Count, at: Place) -> Iterable[tuple[Place, str]]:
        """The game's own checks of a count, such as that what it names exists."""
        return ()


AnyGrammar = Grammar[Any, Any]
