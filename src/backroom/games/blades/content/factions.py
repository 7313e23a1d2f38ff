"""The city of a pack: its factions and its districts."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.blades.content.playbooks import Names

Hold = Literal["weak", "strong"]


class Faction(msgspec.Struct, frozen=True):
    """`goal` names its clock, which has `segments`."""

    name: Name
    tier: Annotated[int, Meta(ge=0, le=6)] = 1
    hold: Hold = "strong"
    text: str = ""
    district: Name | None = None
    goal: Name | None = None
    segments: Annotated[int, Meta(ge=2, le=12)] = 8
    enemies: Names = ()


class District(msgspec.Struct, frozen=True):
    name: Name
    text: str = ""
