"""A person's standing orders, what they have answered, and how far the person has read."""

import msgspec


class Answered(msgspec.Struct, frozen=True):
    """A question that was answered for a person, in the words that they would have read."""

    n: int  # counted for this seat alone
    question: str
    answer: str
    by_bot: bool


class Orders(msgspec.Struct, omit_defaults=True):
    chosen: dict[str, str] = {}  # by kind of question. Any other kind has its default
    briefed: bool = False  # the person has confirmed that they know their orders
    held: bool = False  # none applies until the person has had a chance to read them
    kept: int | None = None  # a question that is the person's own, whatever their orders
    answered: list[tuple[int, Answered]] = []  # the latest, each after its revision
    bot_chose: bool = False  # the seat's last move was a bot's, by these orders
    count: int = 0  # of all that were ever answered

    def for_next_game(self) -> "Orders":
        return Orders(dict(self.chosen), self.briefed)


class Read(msgspec.Struct, frozen=True):
    """The last event, and the last of the answers made for them, that a person has seen."""

    events: int
    answers: int


class OrderChoice(msgspec.Struct):
    order: str
    label: str


class OrderState(msgspec.Struct):
    kind: str
    title: str
    order: str
    choices: list[OrderChoice]


class OrdersState(msgspec.Struct):
    """For the seat's own eyes."""

    kinds: list[OrderState]
    briefed: bool
    answered: list[Answered]
