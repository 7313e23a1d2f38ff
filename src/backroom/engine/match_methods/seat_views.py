"""What a seat is shown of a match: its view, prompt, labels, refusals, story and lookups."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from backroom.engine.errors import IllegalMove, SetupError, did_you_mean
from backroom.engine.forms import read_values
from backroom.engine.log import Data, Event
from backroom.engine.moves import Move, as_text
from backroom.engine.real_dice import TypeDice
from backroom.engine.save_format import plain

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch

_ABSENT = object()
_encode = msgspec.json.Encoder(enc_hook=as_text).encode
_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


def view(self: AnyMatch, seat: str | None) -> Data:
    """What the seat may see, ready for JSON. None is a spectator."""
    view = plain(self.game.view(self, seat))
    return {"prompt": self.prompt(seat), "waiting": [*self.waiting], **view}


def views(self: AnyMatch, seats: Sequence[str | None]) -> list[Data]:
    """The same as each seat's `view`, by way of `encoded_views`."""
    return [plain(each) for each in encoded_views(self, seats)]


def encoded_views(self: AnyMatch, seats: Sequence[str | None]) -> list[dict[str, msgspec.Raw]]:
    """The JSON of each field of each seat's `view`. Shared fields are encoded only once."""
    first, *rest = map(_fields, self.game.views(self, seats))
    views = [common := _split(_encode(first))]
    for view in rest:
        own = _split(_encode({k: v for k, v in view.items() if first.get(k, _ABSENT) is not v}))
        views.append({k: own[k] if k in own else common[k] for k in view})
    waiting = msgspec.Raw(_encode(self.waiting))
    return [
        {"prompt": msgspec.Raw(_encode(self.prompt(seat))), "waiting": waiting, **view}
        for seat, view in zip(seats, views, strict=True)
    ]


def guide(self: AnyMatch) -> Data:
    """The game's reference for this match: its terms, its story, what each card does."""
    data: Data = msgspec.to_builtins(self.game.guide(self.options, self.pack))
    return data


def lookup(self: AnyMatch, seat: str | None, topic: str, query: Data | None = None) -> Any:
    """The game's answer on one of its `topics`, as the seat may know it, ready for JSON."""
    self._check_seat(seat)
    if topic not in self.game.topics:
        raise SetupError(did_you_mean("topic", topic, self.game.topics))
    checked = read_values(self.game.topics[topic].fields, query or {}, SetupError)
    return plain(self.game.lookup(self, seat, topic, checked))


def prompt(self: AnyMatch, seat: str | None) -> str:
    """What is being asked now, in a sentence."""
    self._check_seat(seat)
    if self.result:
        return self.result.summary
    if isinstance(step := self.step, TypeDice):
        return step.prompt(self, step.seat) if seat == step.seat else step.waiting_prompt(self)
    return self.game.prompt(self, seat)


def label(self: AnyMatch, seat: str, move: str) -> str:
    """A listed move in the players' words."""
    listed = self.moves(seat)
    if move not in listed:
        raise IllegalMove(why_not(self, seat, move))
    words = step if isinstance(step := self.step, TypeDice) else self.game
    return words.label(self, seat, listed[listed.index(move)])  # type: ignore[arg-type]


def labelled_moves(self: AnyMatch, seat: str) -> list[tuple[Move, str]]:
    """Each of the seat's moves, with its `label`."""
    words: Any = step if isinstance(step := self.step, TypeDice) else self.game
    return [(move, words.label(self, seat, move)) for move in self.moves(seat)]


def why_not(self: AnyMatch, seat: str, text: str) -> str:
    if seat not in self.seats:
        return did_you_mean("seat", seat, self.seats)
    if self.result:
        return "The game is over."
    if seat not in self.waiting:
        return f"It is not your turn. {self.prompt(seat)}"
    reason = None if isinstance(self.step, TypeDice) else self.game.why_not(self, seat, text)
    return reason or f"{str(text)[:80]!r} is not a move now. {self.prompt(seat)}"


def events(self: AnyMatch, seat: str | None, since: int = 0) -> list[Event]:
    """The events after number `since`, as the seat may know them. They count from 1."""
    self._check_seat(seat)
    describe = self.game.describe
    return [
        Event(
            n=n,
            kind=kind,
            text=data["text"] if kind == "note" else describe(kind, data),
            data=data,
        )
        for n, kind, data in self.log.read(seat, since)
    ]


def recap(self: AnyMatch, seat: str | None) -> str:
    """The story so far as plain text, as the seat may know it."""
    return self.game.recap(self, self.events(seat))


def _fields(view: Data | msgspec.Struct) -> Data:
    """A view's top level as a dict. What is `UNSET` stays absent, as it does in JSON."""
    if not isinstance(view, msgspec.Struct):
        return view
    fields = zip(view.__struct_encode_fields__, msgspec.structs.astuple(view), strict=True)
    return {name: value for name, value in fields if value is not msgspec.UNSET}
