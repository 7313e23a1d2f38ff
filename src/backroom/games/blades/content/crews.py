"""What a pack offers to a group that makes a crew."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.blades.content.abilities import Abilities, Claim, Upgrade
from backroom.games.blades.content.playbooks import Names

Upgrades = Annotated[tuple[Upgrade, ...], Meta(max_length=40)]
Claims = Annotated[tuple[Claim, ...], Meta(max_length=24)]


class Cohort(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    kind: Literal["gang", "expert"] = "gang"
    types: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    edges: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    flaws: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    harm: Annotated[int, Meta(ge=0, le=4)] = 0
    armor_used: Annotated[int, Meta(ge=0, le=9)] = 0
    recruiting: Annotated[int, Meta(ge=0, le=1)] = 0  # activities spent on replacing it


class CrewType(msgspec.Struct, frozen=True):
    name: Name
    text: str = ""
    trigger: str = ""  # its own way to earn XP
    operations: Names = ()  # that its hunting grounds may favor
    contacts: Names = ()
    abilities: Abilities = ()  # the first is the default
    upgrades: Upgrades = ()  # beside the pack's general ones
    starts_with: Names = ()  # upgrades
    cohorts: Annotated[tuple[Cohort, ...], Meta(max_length=2)] = ()  # that it starts with
    claims: Claims = ()
