"""The score that a crew has planned, until its downtime is over, and what outlasts it."""

import msgspec

from backroom.games.blades.content.abilities import Plan
from backroom.games.blades.dice import Position


class Job(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A GM confirms the terms as they fall due. Without one, the authored score states them."""

    goal: str = ""
    target: str | None = None  # a faction's key
    tier: int = 0  # the target's
    claim: str | None = None  # that a success seizes
    lair: bool = False  # a success gives the crew a lair again
    weakens: bool = False  # a success costs the target a level of hold
    plan: Plan | None = None
    detail: str = ""
    # The engagement roll:
    favored: tuple[Plan, ...] = ()  # the plans that an authored target is weak against
    guarded: tuple[Plan, ...] = ()  # and those that it is ready for
    factors: tuple[str, ...] = ()  # keys of `rules.engagement.FACTORS`
    reasons: tuple[tuple[str, int], ...] = ()  # any other dice
    used: tuple[tuple[str, str], ...] = ()  # each offer that was taken: its key, and by which seat
    engaged: bool = False
    head_start: bool = False  # a critical has taken the crew past the first obstacle
    position: Position | None = None  # from the engagement roll, until the first actions are over
    acted: tuple[str, ...] = ()  # the seats that have made their first action
    won: bool | None = None  # None while it is under way
    # The terms of the payoff:
    coin: int = 6
    quiet: bool = False
    boss: str | None = None  # the faction that expects a tithe
    withheld: bool = False
    helps: str | None = None  # a faction's key
    statuses: tuple[tuple[str, int], ...] = ()  # the GM's word, in place of the usual change
    more_rep: int = 0
    gifts: tuple[str, ...] = ()  # the keys of the optional grants that apply
    # And of the heat:
    exposure: int = 2
    high_profile: bool = False
    hostile_turf: bool = False
    killing: bool = False
    more_heat: int = 0


class Trouble(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """An entanglement, and whom or what it is about."""

    name: str
    about: str = ""  # a faction's key, a seat, or the name of a cohort or of a person
    dice: int = 2  # with which someone who is questioned keeps quiet


class Dues(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """What one score leaves for the next."""

    boss: str | None = None  # who expected the last tithe
    held: tuple[str, ...] = ()  # the entanglements that the GM is holding off
    session: int = 0  # in which the last score ended
