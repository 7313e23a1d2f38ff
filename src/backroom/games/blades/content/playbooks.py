"""What a pack offers to someone who makes a scoundrel."""

from typing import Annotated

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.blades.content.abilities import Abilities

Names = Annotated[tuple[Name, ...], Meta(max_length=40)]


class Item(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    load: Annotated[int, Meta(ge=0, le=6)] = 1
    fine: bool = False
    armor: Annotated[int, Meta(ge=0, le=2)] = 0  # the armor boxes of whoever wears it
    kind: Name | None = None  # such as Weapons, for upgrades of quality and of rigging


class Playbook(msgspec.Struct, frozen=True):
    name: Name
    text: str = ""
    trigger: str = ""  # its own way to earn XP
    actions: dict[str, Annotated[int, Meta(ge=0, le=2)]] = {}
    abilities: Abilities = ()  # the first is the default
    friends: Names = ()  # and rivals
    items: Annotated[tuple[Item, ...], Meta(max_length=20)] = ()
