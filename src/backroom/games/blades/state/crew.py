"""The crew's sheet."""

import msgspec

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.content.factions import Hold


class Crew(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """`tier` and `hold` are those of peace: `rules.crew.standing` says what a war makes of them."""

    name: str
    type: str = ""
    reputation: str = ""
    lair: str = ""
    hunting_grounds: str = ""
    operation: str = ""
    contact: str = ""
    tier: int = 0
    hold: Hold = "strong"
    rep: int = 0
    heat: int = 0
    wanted: int = 0
    coin: int = 2
    xp: int = 0
    abilities: tuple[Ability, ...] = ()
    upgrades: tuple[Ability, ...] = ()  # one that was taken twice is here twice
    claims: tuple[Ability, ...] = ()
    prison_claims: tuple[Ability, ...] = ()
    cohorts: tuple[Cohort, ...] = ()
    lair_lost: bool = False
