"""Answering a question to the crew in the table's own words, where no listed move will do."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values, as_key
from backroom.games.blades.content.abilities import Upgrade
from backroom.games.blades.content.crews import CrewType
from backroom.games.blades.forms.ability_fields import ability_fields
from backroom.games.blades.forms.crew import fields
from backroom.games.blades.forms.offers import Offer
from backroom.games.blades.rules.crew import (
    advances,
    claims,
    cohorts,
    creation,
    history,
    prison,
    recruiting,
    upgrades,
)
from backroom.games.blades.rules.crew.decisions import Decision
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.crew import Crew


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    step = m.step
    if not isinstance(step, Decision):
        return
    if seat in m.waiting:
        yield from _words(m, step)
        yield from _writing(m, seat, step)
    if seat == GM and creation.under_way(m):
        form = Form("crew-call-off", "Go on without a crew", (), "What has been chosen is dropped.")
        yield form, lambda m, seat, _: creation.call_off(m)


def _words(m: BladesMatch, step: Decision) -> Iterator[Offer]:
    def form(title: str, *asked: Field) -> Form:
        return Form("crew-words", title, asked, needs_agreement=not m.options.gm)

    if isinstance(step, creation.ChooseType):
        yield form("Write your own type", Field("text", "Type", "name"), fields.TRIGGER), _own_type
        if m.options.gm:
            yield _existing(), _take_existing
    elif isinstance(step, creation.Describe):
        label = creation.BLANKS[step.blank][0]
        yield form("In your own words", Field("text", label, "name")), _describe
    elif isinstance(step, history.NameFaction):
        tier = Field("tier", "Tier", "number", high=factions.TOP_TIER, default=1)
        yield form("Another faction", Field("text", "Its name", "name"), tier), _name_faction
    elif isinstance(step, recruiting.Outfit):
        asked = [Field("text", "Its name", "name", optional=True)]
        if not step.cohort(m).types:
            asked.append(Field("type", "A type of your own", "name", optional=True))
        yield form("In your own words", *asked), _name_cohort
    elif isinstance(step, upgrades.SecondType):
        yield form("In your own words", Field("text", "Type", "name")), _second_type


def _answered(m: BladesMatch) -> Any:
    return m.stack.pop()


def _kind(m: BladesMatch, name: str) -> CrewType:
    return m.pack.crew_type_by_key.get(as_key(name)) or CrewType(name)


def _own_type(m: BladesMatch, seat: str, values: Values) -> None:
    _answered(m)
    creation.begin(m, _kind(m, values["text"]), fields.read_trigger(values))


def _describe(m: BladesMatch, seat: str, values: Values) -> None:
    creation.fill(m, _answered(m).blank, values["text"])


def _name_faction(m: BladesMatch, seat: str, values: Values) -> None:
    key = factions.named(m, values["text"])
    if key and key not in history.candidates(m):
        raise IllegalMove(f"{values['text']} has a part in the crew’s past already. Name another.")
    role = _answered(m).role
    history.involve(m, role, key or factions.add(m, values["text"], values["tier"]))


def _name_cohort(m: BladesMatch, seat: str, values: Values) -> None:
    step, name = m.step, values["text"]
    assert isinstance(step, recruiting.Outfit)
    if not any(values.values()):
        raise IllegalMove("Write something first.")
    if name and name != step.cohort(m).name:
        cohorts.amend(m, step.index, name=recruiting.unused_name(m, name))
    if values.get("type"):
        step.give_type(m, values["type"])


def _second_type(m: BladesMatch, seat: str, values: Values) -> None:
    step = _answered(m)
    if as_key(values["text"]) in map(as_key, crew_of(m).cohorts[step.index].types):
        raise IllegalMove(f"It has the type {values['text']} already.")
    step.teach(m, values["text"])


def _existing() -> Form:
    words = [
        Field(blank, label, "name", optional=blank != "name")
        for blank, (label, _) in creation.BLANKS.items()
    ]
    kind = Field("type", "Type", "name", optional=True)
    asked = (words[0], kind, *words[1:], fields.TRIGGER, *fields.numbers(Crew("")))
    after = "Then the GM adds its abilities, upgrades, claims and cohorts on the crew’s sheet."
    return Form("crew-existing", "Type in the crew that you have", asked, after)


def _take_existing(m: BladesMatch, seat: str, values: Values) -> None:
    fields.check_heat(values)
    _answered(m)
    given: Values = {name: "" if value is None else value for name, value in values.items()}
    given |= {"type": _kind(m, given["type"]).name, "trigger": fields.read_trigger(values)}
    crew = m.state.crew_sheet = Crew(**given)
    m.tell("crew_founded", name=crew.name, type=crew.type, existing=True)


def _writing(m: BladesMatch, seat: str, step: Decision) -> Iterator[Offer]:
    """What a player writes needs the table's agreement, as a listed choice would."""

    def form(what: str, *more: Field) -> Form:
        asked = (*ability_fields(m, crew=True), *more)
        return Form("crew-write", f"Write your own {what}", asked, overrules=seat != GM)

    if isinstance(step, creation.FirstAbility | advances.Advance):
        yield form("ability"), _write_ability
    elif isinstance(step, upgrades.MarkBoxes):
        cost = Field("boxes", "Boxes that it costs", "number", low=1, high=4, default=1)
        yield form("upgrade", cost), _write_upgrade
    elif isinstance(step, prison.PrisonClaim | prison.AlliedClaim):
        yield form("claim"), _write_claim


def _write_ability(m: BladesMatch, seat: str, values: Values) -> None:
    ability, owned = fields.written(m, values), crew_of(m).abilities
    fields.check_new(owned, ability.name)
    fields.check_room(owned, upgrades.MOST_ABILITIES, "abilities")
    if isinstance(step := _answered(m), advances.Advance):
        step.spend(m)
    upgrades.gain_ability(m, ability)


def _write_upgrade(m: BladesMatch, seat: str, values: Values) -> None:
    """One that the crew could have picked from the list costs what the list says."""
    given, crew = fields.written(m, values), crew_of(m)
    own = Upgrade(given.name, given.text, given.grants, values["boxes"])
    upgrade = upgrades.catalog(m).get(as_key(given.name))
    upgrade = upgrade or (given if isinstance(given, Upgrade) else replace(own, times=2))
    if upgrades.times_taken(m, upgrade.name) >= upgrade.times:
        raise IllegalMove(f"The crew has taken {upgrade.name} as often as it can.")
    fields.check_room((*crew.upgrades, *crew.part_paid), upgrades.MOST_UPGRADES, "upgrades")
    upgrades.mark_box(m, upgrade)


def _write_claim(m: BladesMatch, seat: str, values: Values) -> None:
    claim, crew = fields.written(m, values), crew_of(m)
    inside = isinstance(_answered(m), prison.PrisonClaim)
    fields.check_new(crew.prison_claims if inside else crew.claims, claim.name)
    fields.check_room(crew.prison_claims if inside else crew.claims, claims.MOST_CLAIMS, "claims")
    if claims.is_turf(claim):
        raise IllegalMove("A claim that is won in prison cannot be turf.")
    (prison.gain_claim if inside else claims.take)(m, claim)
