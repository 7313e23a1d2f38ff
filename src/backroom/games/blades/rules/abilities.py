"""Finding what a scoundrel's abilities, and the crew's abilities, upgrades and claims, give."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from backroom.engine import as_key
from backroom.games.blades.content.abilities import (
    Ability,
    Attribute,
    Consequence,
    Gift,
    Grant,
    Occasion,
    Plan,
    Track,
)
from backroom.games.blades.dice import Part, Position
from backroom.games.blades.state import BladesMatch

CLAIM_STRESS = 1  # for a `when` that no GM is there to judge (AB4)
_MOST_ANSWERS = 500

Gifts = tuple[Gift, ...] | frozenset[Gift]


class Held(NamedTuple):
    """A grant, and the name of what gives it. `key` tells it apart in a move or a form."""

    key: str
    source: str
    grant: Grant

    @property
    def optional(self) -> bool:
        """Whether the player says if it applies. Any other applies by itself."""
        return bool(self.grant.when or self.grant.stress or self.grant.resist_dice)


class Situation(NamedTuple):
    """What a grant's conditions are checked against."""

    occasion: Occasion
    action: str | None = None  # a key
    attribute: Attribute | None = None
    position: Position | None = None
    plan: Plan | None = None
    track: Track | None = None
    against: Consequence | None = None
    kinds: tuple[str, ...] = ()  # an item's kind, or a cohort's types
    also: Occasion | None = None  # a roll can be two things, such as `action` and `gather`


class _Found(NamedTuple):
    """The grants that follow from three frozen values, which are compared by identity."""

    own: object
    crew: object
    pack: object
    grants: tuple[Held, ...]
    answers: dict[tuple[Gifts, Situation | None], list[Held]]  # what `bearing` has been asked


_LAST: dict[str | None, _Found] = {}


def defined(m: BladesMatch, ability: Ability) -> Ability:
    """A name alone means what the pack says. One that the pack lacks is only words."""
    if ability.grants or ability.text:
        return ability
    return m.pack.ability_by_key.get(as_key(ability.name), ability)


def owned(m: BladesMatch, seat: str | None) -> Iterator[Ability]:
    """The seat's own and the crew's, or with None the crew's alone."""
    if not m.options.srd:
        return
    s = m.state
    written: list[Ability] = []
    if seat in s.sheets:
        written += s.sheets[seat].abilities
    if crew := s.crew_sheet:
        claims = () if crew.lair_lost else crew.claims
        written += (*crew.abilities, *crew.upgrades, *claims, *crew.prison_claims, *crew.grounds)
    yield from (defined(m, each) for each in written)


def has_any(m: BladesMatch, seat: str | None) -> bool:
    """A quick test, since most simulated games have no ability at all."""
    s = m.state
    return m.options.srd and bool(s.crew_sheet or (seat in s.sheets and s.sheets[seat].abilities))


def plan(m: BladesMatch) -> Plan | None:
    """That of the score under way."""
    job = m.state.job
    return job.plan if job and job.won is None else None


def held(
    m: BladesMatch, seat: str | None, gift: Gift, situation: Situation | None = None
) -> list[Held]:
    """The grants of this gift. With a `situation`, only those whose conditions allow it."""
    return bearing(m, seat, (gift,), situation)


def bearing(
    m: BladesMatch, seat: str | None, gifts: Gifts, situation: Situation | None
) -> list[Held]:
    """As `held`, for several gifts at once."""
    if not has_any(m, seat):
        return []
    known = _found(m, seat)
    if (found := known.answers.get((gifts, situation))) is None:
        found = [each for each in known.grants if each.grant.gives in gifts]
        if situation:
            found = [each for each in found if _allows(m, each.grant, situation)]
        if len(known.answers) < _MOST_ANSWERS:
            known.answers[gifts, situation] = found
    return found.copy()


def every_grant(m: BladesMatch, seat: str | None) -> tuple[Held, ...]:
    return _found(m, seat).grants


def _found(m: BladesMatch, seat: str | None) -> _Found:
    """Bots ask many times for each move, so the last answer for each seat is kept."""
    s = m.state
    own = s.sheets[seat].abilities if seat in s.sheets else ()
    last = _LAST.get(seat)
    if last and last.own is own and last.crew is s.crew_sheet and last.pack is m.pack:
        return last
    found: dict[str, Held] = {}
    for ability in owned(m, seat):
        for number, grant in enumerate(ability.grants, 1):
            key = f"{as_key(ability.name)}-{number}"
            while key in found:  # an upgrade that was taken twice
                key += "-again"
            found[key] = Held(key, ability.name, grant)
    _LAST[seat] = last = _Found(own, s.crew_sheet, m.pack, (*found.values(),), {})
    return last


def amount(m: BladesMatch, seat: str | None, gift: Gift, situation: Situation | None = None) -> int:
    """The sum of the grants that apply by themselves. One for some `kinds` needs a `situation`."""
    found = 0
    for each in bearing(m, seat, (gift,), situation) if m.options.srd else ():
        if not each.optional and (situation or not each.grant.kinds):
            found += each.grant.amount
    return found


def parts(grants: Iterable[Held], chosen: Container[str]) -> list[Part]:
    """What each adds to a roll, if it applies by itself or the player has chosen its key."""
    return [(x.source, x.grant.amount) for x in grants if not x.optional or x.key in chosen]


def price(m: BladesMatch, used: Held) -> int:
    """The stress of using a grant on a scoundrel's roll. Special armor costs its box (AB4)."""
    grant = used.grant
    unjudged = grant.when and not m.options.gm and not grant.gives.startswith("armor-")
    return grant.stress or (CLAIM_STRESS if unjudged else 0)


def _allows(m: BladesMatch, grant: Grant, now: Situation) -> bool:
    crew, occasions = m.state.crew_sheet, grant.occasions
    return (
        (not occasions or now.occasion in occasions or now.also in occasions)
        and (not grant.actions or now.action in [as_key(x) for x in grant.actions])
        and grant.attribute in (None, now.attribute)
        and grant.position in (None, now.position)
        and (not grant.plans or now.plan in grant.plans)
        and grant.track in (None, now.track)
        and (not grant.against or now.against in grant.against)
        and (not grant.kinds or bool({*map(as_key, grant.kinds)} & {*map(as_key, now.kinds)}))
        and (grant.most_heat is None or (crew.heat if crew else 0) <= grant.most_heat)
    )
