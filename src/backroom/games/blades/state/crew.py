"""The crew's sheet."""

from typing import Literal

import msgspec

from backroom.games.blades.content.abilities import Ability, Claim, Grant, Upgrade
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.content.factions import Hold

Role = Literal["grounds", "helped", "harmed", "friendly", "unfriendly"]


class Tie(msgspec.Struct, frozen=True, gc=False):
    """A faction's part in a new crew's past, and the status that will come of it."""

    role: Role
    faction: str  # a key
    status: int


class Crew(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """`tier` and `hold` are those of peace: `rules.crew.standing` says what a war makes of them.

    An ability, upgrade or claim that the pack defines is kept by its name alone.
    """

    name: str
    type: str = ""
    reputation: str = ""
    lair: str = ""
    hunting_grounds: str = ""
    landlord: str | None = None  # the key of the faction that claims those grounds
    operation: str = ""
    contact: str = ""
    trigger: str = ""  # its own way to earn XP, where its type does not say
    tier: int = 0
    hold: Hold = "strong"
    rep: int = 0
    heat: int = 0
    wanted: int = 0
    coin: int = 2
    xp: int = 0
    advances: int = 0  # earned, and not yet taken
    boxes: int = 0  # upgrade boxes that are still to be marked
    deeds: tuple[int, int, int, int] = (0, 0, 0, 0)  # this session's, for each XP question
    abilities: tuple[Ability, ...] = ()
    upgrades: tuple[Ability, ...] = ()  # one that was taken twice is here twice
    part_paid: tuple[tuple[Upgrade, int], ...] = ()  # with the boxes that are marked
    claims: tuple[Ability, ...] = ()
    added_claims: tuple[Claim, ...] = ()  # written onto the map at the table, held or not
    prison_claims: tuple[Ability, ...] = ()
    cohorts: tuple[Cohort, ...] = ()
    lair_lost: bool = False
    lair_threatened: bool = False
    lair_found: int = 0  # the activities that it will take to hide it again
    # While the crew is being made, and only then, the factions that have been named:
    history: tuple[Tie, ...] | None = None

    @property
    def grounds(self) -> tuple[Ability, ...]:
        """What the hunting grounds give, as an ability (CR4)."""
        if not self.hunting_grounds:
            return ()
        operation = f" ({self.operation})" if self.operation else ""
        when = f"you prepare your favored operation{operation} on your hunting grounds"
        grants = (Grant("dice", to=("gather",), when=when), Grant("activities", when=when))
        return (Ability("Hunting grounds", grants=grants),)
