"""A pack's `run`: where a generated mission stands in its run, and what the team brings to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name, Problem, as_key, check_known, check_unique
from backroom.games.angels.content.cards import HAND_LIMIT, MOST_HEROES, Personality

if TYPE_CHECKING:
    from backroom.games.angels.content.campaign import Campaign

MOST_MARKS = 4  # that one hero keeps from mission to mission
LONGEST_RUN = 1_000_000


class Veteran(msgspec.Struct, frozen=True):
    name: Name
    hand: Annotated[tuple[Name, ...], Meta(max_length=HAND_LIMIT)] = ()
    marks: Annotated[tuple[Personality, ...], Meta(max_length=MOST_MARKS)] = ()
    scars: Annotated[tuple[Name, ...], Meta(max_length=24)] = ()


class Run(msgspec.Struct, frozen=True):
    """With no `heroes`, the players choose theirs."""

    seed: Annotated[int, Meta(ge=0, le=999_999_999)]
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    number: Annotated[int, Meta(ge=1, le=LONGEST_RUN)] = 1
    won: Annotated[int, Meta(ge=0, le=LONGEST_RUN)] = 0
    heroes: Annotated[tuple[Veteran, ...], Meta(max_length=MOST_HEROES)] = ()
    companions: Annotated[tuple[Name, ...], Meta(max_length=12)] = ()
    cards: Annotated[tuple[Name, ...], Meta(max_length=64)] = ()


def problems(pack: Campaign) -> Iterator[Problem]:
    if (run := pack.run) is None:
        return
    if len(pack.missions) > 1:
        yield ("run",), "A pack with a `run` has one mission. Remove `run`, or the other missions."
    if len(run.heroes) == 1:
        yield ("run", "heroes"), "A team has at least two heroes."
    yield from check_unique(run, ("run",), "heroes")
    for n, hero in enumerate(run.heroes):
        at = ("run", "heroes", n)
        yield from check_known(at, "hero", hero.name, pack.heroes)
        for name in hero.hand:
            yield from check_known((*at, "hand"), "card", name, pack.cards)
        for name in hero.scars:
            yield from check_known((*at, "scars"), "scar", name, pack.scars)
    held = {as_key(x) for hero in pack.heroes for x in hero.basic + hero.personal + hero.locked}
    for key in ("companions", "cards"):
        for name in getattr(run, key):
            yield from check_known(("run", key), "card", name, pack.cards)
            if as_key(name) in held:
                yield ("run", key), f"{name!r} is a hero’s own card, or is here twice."
            held.add(as_key(name))
