"""The action die. Its six faces are numbered so that ordinary dice can stand in (A3)."""

from msgspec import Struct


class Face(Struct, frozen=True):
    """A face that offers two things gives one of them."""

    name: str
    plus: int = 0
    shields: int = 0
    movement: int = 0


FACES = {
    1: Face("+1", plus=1),
    2: Face("+2", plus=2),
    3: Face("shield", shields=1),
    4: Face("move 2", movement=2),
    5: Face("shield or +1", plus=1, shields=1),
    6: Face("move 1 or +1", plus=1, movement=1),
}
