"""The scoundrels who are not in play, and what those in play have done this session."""

import msgspec

from backroom.games.blades.content.sheets import Sheet


class Former(msgspec.Struct, frozen=True, gc=False):
    """A scoundrel who has left the story for good."""

    name: str
    fate: str  # in words


class Deeds(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """How often each XP trigger has been met, for a table with no GM to ask (PC14)."""

    playbook: int = 0
    drives: int = 0
    struggle: int = 0


class Roster(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Its dicts are replaced, never changed."""

    reserve: dict[str, tuple[Sheet, ...]] = {}  # each seat's other scoundrels
    former: tuple[Former, ...] = ()  # the latest only
    deeds: dict[str, Deeds] = {}  # by seat
