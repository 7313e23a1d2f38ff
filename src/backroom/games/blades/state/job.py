"""The score that a crew has planned, until its payoff, heat and entanglement are settled."""

import msgspec

from backroom.games.blades.content.abilities import Plan
from backroom.games.blades.dice import Position


class Job(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A GM confirms the terms as they fall due. Without one, the authored score states them."""

    goal: str = ""
    target: str | None = None  # a faction's key
    tier: int = 0  # the target's
    claim: str | None = None  # that a success seizes
    plan: Plan | None = None
    detail: str = ""
    position: Position | None = None  # from the engagement roll, until the first actions are over
    won: bool | None = None  # None while it is under way
    # The terms:
    coin: int = 6
    exposure: int = 2  # in heat
    quiet: bool = False
    high_profile: bool = False
    hostile_turf: bool = False
    killing: bool = False
