"""The claim map, and seizing and losing claims."""

from collections.abc import Iterable, Sequence

from backroom.engine import as_key
from backroom.games.blades.content.abilities import Ability, Claim
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.state import BladesMatch

MOST_CLAIMS = 40


def keys(owned: Iterable[Ability]) -> set[str]:
    return {as_key(each.name) for each in owned}


def kept(m: BladesMatch, written: Ability) -> Ability:
    """As a sheet holds it: by name alone, where the pack means the same by that name."""
    bare = Ability(written.name)
    known = abilities.defined(m, bare)
    same = (known.text, known.grants) == (written.text, written.grants)
    return bare if same else Ability(written.name, written.text, written.grants)


def on_map(m: BladesMatch) -> tuple[Claim, ...]:
    """Its type's claims, and those that the table has added."""
    return (*standing.type_of(m).claims, *crew_of(m).added_claims)


def within_reach(claims: Sequence[Claim], owned: Iterable[Ability]) -> list[Claim]:
    """Those that a path joins to the center or to a claim that is held. Paths run both ways."""
    held = keys(owned)
    behind = {as_key(name) for x in claims if as_key(x.name) in held for name in x.after}
    return [
        each
        for each in claims
        if as_key(each.name) not in held
        and (
            not each.after
            or as_key(each.name) in behind
            or any(as_key(name) in held for name in each.after)
        )
    ]


def on_a_path(m: BladesMatch) -> list[str]:
    """The names of the claims that the crew can go after with no special effort."""
    return [each.name for each in within_reach(on_map(m), crew_of(m).claims)]


def seizable(m: BladesMatch) -> list[str]:
    """The names of the claims on the map that are not held. Those on a path come first."""
    near, held = on_a_path(m), keys(crew_of(m).claims)
    return near + [x.name for x in on_map(m) if x.name not in near and as_key(x.name) not in held]


def is_turf(claim: Ability) -> bool:
    return any(grant.gives == "turf" for grant in claim.grants)


def seize(m: BladesMatch, name: str) -> None:
    """Take the claim of this name or key. One that is on no map is only words."""
    key = as_key(name)
    found = next((x for x in on_map(m) if as_key(x.name) == key), None)
    take(m, found or m.pack.ability_by_key.get(key) or Ability(name))


def take(m: BladesMatch, claim: Ability) -> None:
    crew = crew_of(m)
    if as_key(claim.name) in keys(crew.claims):
        return
    amend(m, claims=(*crew.claims, kept(m, claim)))
    standing.note_deed(m, standing.NATURE)
    m.tell("claim_seized", name=claim.name, turf=is_turf(claim))
    standing.strengthen(m)


def lose(m: BladesMatch, name: str) -> None:
    """Give up the claim of this name or key."""
    held = crew_of(m).claims
    for lost in [each for each in held if as_key(each.name) == as_key(name)]:
        amend(m, claims=tuple(each for each in held if each != lost))
        m.tell("claim_lost", name=lost.name)


def lose_lair(m: BladesMatch) -> None:
    """No claim gives anything until the crew has a lair again."""
    amend(m, lair_lost=True, lair_threatened=False, lair_found=0)
    m.tell("lair_lost")


def restore_lair(m: BladesMatch) -> None:
    """What a successful score for a lair brings."""
    amend(m, lair_lost=False, lair_threatened=False)
    m.tell("lair_restored")
    standing.strengthen(m)
