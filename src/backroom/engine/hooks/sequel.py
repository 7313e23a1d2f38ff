"""The hook for going on after a match: what its players may play next, with what they earned."""

from typing import Any

import msgspec


class Sequel(msgspec.Struct, frozen=True):
    """`pack` is a shipped pack's name, a loaded pack, or None for the same one.

    `options` are those to change. Progress travels in them or in the pack, so it is in every save.
    """

    key: str
    title: str
    help: str = ""
    pack: Any = None
    options: dict[str, Any] = {}
