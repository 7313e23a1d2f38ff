"""The checks of a pack's playbooks, crew types and city."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from backroom.engine import Place, Problem, as_key, check_known, check_unique
from backroom.games.blades.content import ability_checks
from backroom.games.blades.content.abilities import Ability, Claim
from backroom.games.blades.content.ability_checks import Holder
from backroom.games.blades.content.crews import CrewType
from backroom.games.blades.content.factions import District, Faction
from backroom.games.blades.content.score import Score

# A pack may drop or rename these and still inherit playbooks that name them, to no effect.
_USUAL_ACTIONS = (
    *("hunt", "study", "survey", "tinker"),
    *("finesse", "prowl", "skirmish", "wreck"),
    *("attune", "command", "consort", "sway"),
)
_LISTS = ("playbooks", "items", "crew_types", "upgrades", "prison_claims", "factions", "districts")


def book_problems(pack: Score) -> Iterator[Problem]:
    for name in _LISTS:
        yield from check_unique(pack, (), name)
    for n, playbook in enumerate(pack.playbooks):
        at: Place = ("playbooks", n)
        yield from check_unique(playbook, at, "abilities")
        yield from check_unique(playbook, at, "items")
        for key in playbook.actions:
            yield from check_known((*at, "actions", key), "action", key, _actions(pack))
    for n, crew in enumerate(pack.crew_types):
        yield from _crew_type(pack, crew, ("crew_types", n))
    yield from _paths(pack.prison_claims, ("prison_claims",))
    for at, abilities, holder in _lists_of_abilities(pack):
        yield from ability_problems(pack, abilities, at, holder)
    for n, faction in enumerate(pack.factions):
        for i, enemy in enumerate(faction.enemies):
            yield from _spelling(("factions", n, "enemies", i), "faction", enemy, pack.factions)
        if faction.district:
            at = ("factions", n, "district")
            yield from _spelling(at, "district", faction.district, pack.districts)


def ability_problems(
    pack: Score, abilities: Iterable[Ability], at: Place, holder: Holder = "scoundrel"
) -> Iterator[Problem]:
    for n, ability in enumerate(abilities):
        if ability.grants:
            yield from ability_checks.ability_problems(ability, _actions(pack), (*at, n))
            yield from ability_checks.holder_problems(ability, holder, (*at, n))


def _lists_of_abilities(pack: Score) -> Iterator[tuple[Place, Sequence[Ability], Holder]]:
    yield ("upgrades",), pack.upgrades, "crew"
    yield ("prison_claims",), pack.prison_claims, "prison"
    for n, playbook in enumerate(pack.playbooks):
        yield ("playbooks", n, "abilities"), playbook.abilities, "scoundrel"
    for n, crew in enumerate(pack.crew_types):
        for name in ("abilities", "upgrades", "claims"):
            yield ("crew_types", n, name), getattr(crew, name), "crew"


def _actions(pack: Score) -> list[str]:
    lacking = [name for name in _USUAL_ACTIONS if name not in pack.action_by_key]
    return [each.name for each in pack.actions] + lacking


def _spelling(
    at: Place, kind: str, name: str, among: Sequence[Faction] | Sequence[District]
) -> Iterator[Problem]:
    """A name that is like no other may be of something that the pack leaves out."""
    if get_close_matches(as_key(name), [as_key(x.name) for x in among], cutoff=0.85):
        yield from check_known(at, kind, name, among)


def _crew_type(pack: Score, crew: CrewType, at: Place) -> Iterator[Problem]:
    for name in ("abilities", "upgrades", "claims", "cohorts"):
        yield from check_unique(crew, at, name)
    for n, name in enumerate(crew.starts_with):
        upgrades = (*pack.upgrades, *crew.upgrades)
        yield from check_known((*at, "starts_with", n), "upgrade", name, upgrades)
    yield from _paths(crew.claims, (*at, "claims"))


def _paths(claims: Sequence[Claim], at: Place) -> Iterator[Problem]:
    """Each claim on a map can be reached from its center."""
    unknown = [
        problem
        for n, claim in enumerate(claims)
        for i, name in enumerate(claim.after)
        for problem in check_known((*at, n, "after", i), "claim", name, claims)
    ]
    yield from unknown
    reached: set[str] = set()
    for _ in claims:
        reached |= {
            as_key(x.name) for x in claims if not x.after or reached & {*map(as_key, x.after)}
        }
    for n, claim in enumerate(() if unknown else claims):
        if as_key(claim.name) not in reached:
            advice = "Leave `after` out of a claim that lies next to the lair."
            yield (*at, n), f"No path leads to the claim {claim.name!r}. {advice}"
