"""The scoundrels who are not in play, and the making of new ones."""

import msgspec

from backroom.games.blades.content.sheets import Sheet


class Roster(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Its dicts are replaced, never changed."""

    reserve: dict[str, tuple[Sheet, ...]] = {}  # each seat's other scoundrels
