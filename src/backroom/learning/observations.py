"""The observation tensor: a game's own pieces, after those that every game has."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from backroom.engine import AnyGame, AnyMatch, Ask, SetupError, grammar
from backroom.engine.grammar.types import MOST_PARTS
from backroom.engine.hooks.encoding import MORE, Axis, Piece
from backroom.learning.actions import Actions

Array = NDArray[np.float32]

_EFFECT_QUESTIONS = (grammar.Offer, grammar.Claim, grammar.Choose, grammar.SettleByHand)
_OPTIONS = [f"option {n}" for n in range(1, MOST_PARTS + 1)]
_MOST_PAGES = 8


class _Numbers(dict[Hashable, int | None]):
    """The offsets along an axis of plain numbers. One past its end has none."""

    def __missing__(self, key: Hashable) -> None:
        if not isinstance(key, int):
            raise KeyError(key)


_Offsets = dict[Hashable, int | None]


def _keys(axis: Axis) -> tuple[Hashable, ...]:
    if isinstance(axis, int):
        return tuple(range(axis))
    return tuple(dict.fromkeys(axis.split() if isinstance(axis, str) else axis))


class Layout:
    """Where each piece lies in the flat tensor. `keys` has the keys along each of its axes."""

    def __init__(
        self, game: AnyGame, seats: tuple[str, ...], options: Any, pack: Any, actions: Actions
    ) -> None:
        self._encoding = game.encoding
        parts = actions.texts if actions.splits else ()
        own = game.encoding.pieces(seats, options, pack)
        self.pieces: dict[str, Piece] = {}
        self.keys: dict[str, tuple[tuple[Hashable, ...], ...]] = {}
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._slices: dict[str, slice] = {}
        self._cells: dict[str, tuple[int, list[_Offsets]]] = {}
        self.size = 0
        for piece in (*_shared_pieces(game, seats, parts), *own):
            self._place(piece)
        sizes = [prod(shape) for shape in self.shapes.values()]
        self.low = np.repeat(np.float32([x.low for x in self.pieces.values()]), sizes)  # type: ignore[arg-type]
        self.high = np.repeat(np.float32([x.high for x in self.pieces.values()]), sizes)  # type: ignore[arg-type]

    def _place(self, piece: Piece) -> None:
        if piece.name in self._cells:
            raise SetupError(f"An observation has two pieces called {piece.name!r}.")
        keys = tuple(map(_keys, piece.axes))
        shape = tuple(map(len, keys))
        strides = [*accumulate(shape[:0:-1], int.__mul__, initial=1)][::-1]
        axes: list[_Offsets] = []
        for axis, along, stride in zip(piece.axes, keys, strides, strict=True):
            offsets: _Offsets = {
                None: None,
                "": None,
                **{x: n * stride for n, x in enumerate(along)},
            }
            axes.append(_Numbers(offsets) if isinstance(axis, int) else offsets)
        self._cells[piece.name] = self.size, axes
        if size := prod(shape):  # a pack may have nothing of some kind
            self.pieces[piece.name], self.keys[piece.name] = piece, keys
            self.shapes[piece.name] = shape
            self._slices[piece.name] = slice(self.size, self.size + size)
            self.size += size

    def unflatten(self, tensor: Array) -> dict[str, Array]:
        """Each piece by name, in its own shape. They share the tensor's memory."""
        rows = tensor.shape[:-1]
        return {x: tensor[..., at].reshape(rows + self.shapes[x]) for x, at in self._slices.items()}

    def name(self, index: int) -> str:
        """A cell of the flat tensor by its piece and its keys, such as `hands[p2, alibi]`."""
        piece, at = next(x for x in self._slices.items() if index < x[1].stop)
        cell = np.unravel_index(index - at.start, self.shapes[piece])
        keys = (str(axis[n]) for axis, n in zip(self.keys[piece], cell, strict=True))
        return f"{piece}[{', '.join(keys)}]"

    def blank(self, seat: str) -> Array:
        """An observation that says only whose it is."""
        out = _Writer(self._cells)
        out.add("seat", seat)
        return self._filled(out.cells)

    def observe(self, m: AnyMatch, seat: str, chosen: Iterable[str] = ()) -> Array:
        """What the seat knows. `chosen` is the actions of a move that it has begun."""
        return self._filled(self.cells(m, seat, chosen))

    def cells(self, m: AnyMatch, seat: str, chosen: Iterable[str] = ()) -> dict[int, float]:
        """What is written at each index, before it is clipped."""
        out = _Writer(self._cells)
        out.add("seat", seat)
        out.count("asked", m.waiting)
        out.count("chosen", chosen)
        if seat in m.waiting:
            step = m.asking
            if (tag := step.__struct_config__.tag) in self.keys["question"][0]:
                out.add("question", tag)
            if isinstance(step, grammar.Question) and m.game.grammar:
                _write_effect(out, step.effect)
        self._encoding.write(m, seat, out)
        return out.cells

    def _filled(self, cells: dict[int, float]) -> Array:
        tensor = np.zeros(self.size, np.float32)
        tensor[np.fromiter(cells, np.intp)] = np.fromiter(cells.values(), np.float32)
        np.maximum(tensor, self.low, out=tensor)
        return np.minimum(tensor, self.high, out=tensor)


class _Writer:
    """The `Tensor` that a game writes to."""

    def __init__(self, pieces: dict[str, tuple[int, list[_Offsets]]]) -> None:
        self._pieces = pieces
        self.cells: dict[int, float] = {}

    def add(self, piece: str, /, *keys: Hashable, amount: float = 1) -> None:
        self._add(piece, keys[:-1], ((keys[-1], amount),))

    def count(self, piece: str, /, *keys: Any) -> None:
        if keys[-1]:
            self._add(piece, keys[:-1], [(key, 1) for key in keys[-1]])

    def put(self, piece: str, /, *keys: Hashable, **amounts: float) -> None:
        self._add(piece, keys, amounts.items())

    def _add(
        self, piece: str, keys: tuple[Hashable, ...], amounts: Iterable[tuple[Hashable, float]]
    ) -> None:
        row, axes = self._pieces[piece]
        if len(keys) + 1 != len(axes):
            raise SetupError(f"The piece {piece!r} needs a key for each of its {len(axes)} axes.")
        cells, last = self.cells, axes[-1]
        try:
            for key, axis in zip(keys, axes, strict=False):
                if (offset := axis[key]) is None:
                    return
                row += offset
            for key, amount in amounts:
                if (offset := last[key]) is not None and amount:
                    cells[row + offset] = cells.get(row + offset, 0) + amount
        except KeyError as error:
            problem = f"The piece {piece!r} has no place for {error}. Is it for another pack?"
            raise SetupError(problem) from None


def _shared_pieces(game: AnyGame, seats: tuple[str, ...], parts: Iterable[str]) -> Iterator[Piece]:
    steps = [
        *(x for x in game.steps if issubclass(x, Ask)),
        *_EFFECT_QUESTIONS * bool(game.grammar),
    ]
    tags = sorted(str(step.__struct_config__.tag) for step in steps)
    yield Piece("seat", [seats], "The seat that observes")
    yield Piece("asked", [seats], "The seats that are being asked")
    yield Piece("question", [tags or ["question"]], "The kind of question, if this seat is asked")
    text = "The actions taken so far of a move that needs several"
    yield Piece("chosen", [[*parts, MORE]], text, _MOST_PAGES)
    if game.grammar:
        rows, verbs = ["effect", "cost", "otherwise", *_OPTIONS], [*game.grammar.verbs]
        text = "When a card asks: each verb's amount in its effect, cost, `otherwise` and options"
        yield Piece("effect", [rows, verbs], text, grammar.MOST_AMOUNT, -grammar.MOST_AMOUNT)


def _write_effect(out: _Writer, effect: grammar.Effect) -> None:
    rows = {"effect": (effect, *effect.also), "cost": effect.cost, "otherwise": effect.otherwise}
    rows |= {row: (x, *x.also) for row, x in zip(_OPTIONS, effect.options, strict=False)}
    for row, effects in rows.items():
        for each in effects:
            if each.do not in ("choose", "nothing", "by_hand"):
                out.add("effect", row, each.do, amount=each.count)
