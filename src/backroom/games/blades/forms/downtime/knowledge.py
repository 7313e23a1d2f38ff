"""Forms for designs and rituals: their questions, learning them, and revising them."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades import magnitude
from backroom.games.blades.forms.downtime import fields, projects
from backroom.games.blades.forms.offers import Offer, choice, correct, flag, worded
from backroom.games.blades.rules.downtime import crafting, records, rituals
from backroom.games.blades.rules.downtime import projects as project_rules
from backroom.games.blades.state import GM, BladesMatch, name_of
from backroom.games.blades.state.downtime import Design, Project, Ritual

MOST_STAGES = 6
_REVISES = "To revise one that the crew already has, give its name."
_KNOWN = flag("known", "It is known already, as from an ability")
_DESIGN = (
    Field("name", "Name", "name"),
    choice("craft", "Type", worded(("mundane", "alchemical", "arcane", "spark-craft")), "mundane"),
    fields.answer("does", "What does it do?"),
    fields.quality("minimum", "Minimum quality, by the magnitude of its effect"),
    fields.answer("obscure", "Why does nobody else make it?"),
    fields.number("stages", "Stages of crafting, if it is complex", 1, MOST_STAGES, 1),
    fields.uses(),
    *fields.drawbacks(),
    projects.SEGMENTS,
    _KNOWN,
)
_RITUAL = (
    Field("name", "Name", "name"),
    fields.answer("does", "What does it do, and what is strange about it?"),
    fields.answer("price", "How is it done, and what else does it cost?"),
    fields.answer("belief", "What do you now believe, or fear?"),
    *(fields.number(x, x.capitalize(), 0, magnitude.HIGHEST, 0) for x in magnitude.ADDED),
    fields.number("casting", "Time to cast, which comes off", 0, magnitude.HIGHEST, 0),
    Field(
        "stress", "Stress, in place of that sum", "number", high=rituals.MOST_STRESS, optional=True
    ),
    fields.number("stages", "Activities to perform it", 1, MOST_STAGES, 1),
    flag("dangerous", "Dangerous: it takes an action roll"),
    flag("uncertain", "Uncertain: it takes a fortune roll"),
    flag("primed", "It is primed, and let loose later"),
    projects.SEGMENTS,
    _KNOWN,
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if not fields.deciding(m, seat):
        return
    d, whose = m.state.downtime, fields.whose(m, seat)
    yield Form("invent", "Invent a design", (*whose, *_DESIGN), _REVISES), _invent
    if any(rituals.can_perform(m, each) for each in m.state.playing() if seat in (each, GM)):
        yield Form("ritual", "Learn a ritual", (*whose, *_RITUAL), _REVISES), _study
    every: dict[str, Design | Ritual] = {**d.designs, **d.rituals}
    if seat == GM and every:
        which = choice("which", "Which", [(key, each.name) for key, each in every.items()])
        yield Form("forget", "Strike off a design or a ritual", (which,)), _forget
    if seat != GM and (new := [(k, x.name) for k, x in every.items() if _learnable(m, seat, k, x)]):
        asked = (choice("which", "Which", new), projects.SEGMENTS)
        yield Form("learn", "Learn a teammate’s design or ritual", asked), _learn


def _learnable(m: BladesMatch, seat: str, key: str, subject: Design | Ritual) -> bool:
    name, begun = name_of(m, seat), m.state.downtime.projects.values()
    return (
        bool(subject.known_by)
        and name not in subject.known_by
        and not any(each.teaches == key and each.owner == name for each in begun)
        and (isinstance(subject, Design) or rituals.can_perform(m, seat))
    )


def _named(entries: dict[str, Design] | dict[str, Ritual], name: str) -> str | None:
    return next((k for k, x in entries.items() if x.name.casefold() == name.casefold()), None)


def _invent(m: BladesMatch, seat: str, values: Values) -> None:
    """Whatever is alchemical is consumable."""
    designs, stages = m.state.downtime.designs, values["stages"]
    uses = values["uses"] or int(values["craft"] == "alchemical")
    drawbacks = fields.read_drawbacks(values, uses)
    design = Design(
        name=values["name"],
        craft=values["craft"],
        does=fields.read_answer(values, "does"),
        obscure=fields.read_answer(values, "obscure"),
        minimum=values["minimum"],
        drawbacks=("complex", *drawbacks) if stages > 1 else drawbacks,
        stages=stages,
        uses=uses,
    )
    if key := _named(designs, design.name):
        records.amend(m, designs=designs | {key: replace(design, known_by=designs[key].known_by)})
        _revised(m, seat, values, key, f"the design “{design.name}”: minimum {design.minimum}")
        return
    if len(designs) >= crafting.MOST_DESIGNS:
        raise IllegalMove(f"The crew has {len(designs)} designs. The GM can strike one off.")
    key = records.new_id(m, "d")
    records.amend(m, designs=designs | {key: design})
    _take_up(m, seat, values, key, "Invent")


def _study(m: BladesMatch, seat: str, values: Values) -> None:
    known, whose = m.state.downtime.rituals, values.get("who", seat)
    stress = magnitude.stress([values[each] for each in magnitude.ADDED], values["casting"])
    ritual = Ritual(
        name=values["name"],
        does=fields.read_answer(values, "does"),
        price=fields.read_answer(values, "price"),
        belief=fields.read_answer(values, "belief"),
        stress=stress if values["stress"] is None else values["stress"],
        stages=values["stages"],
        dangerous=values["dangerous"],
        uncertain=values["uncertain"],
        primed=values["primed"],
    )
    if key := _named(known, ritual.name):
        records.amend(m, rituals=known | {key: replace(ritual, known_by=known[key].known_by)})
        _revised(m, seat, values, key, f"the ritual “{ritual.name}”: {ritual.stress} stress")
        return
    if not rituals.can_perform(m, whose):
        raise IllegalMove(f"{name_of(m, whose)} has no ability for rituals.")
    if len(known) >= rituals.MOST_RITUALS:
        raise IllegalMove(f"The crew has {len(known)} rituals. The GM can strike one off.")
    key = records.new_id(m, "r")
    records.amend(m, rituals=known | {key: ritual})
    _take_up(m, seat, values, key, "Learn")


def _revised(m: BladesMatch, seat: str, values: Values, key: str, what: str) -> None:
    correct(m, seat, what)
    if values["known"]:
        _take_up(m, seat, values, key, "Learn")


def _take_up(m: BladesMatch, seat: str, values: Values, key: str, verb: str) -> None:
    whose, d = values.get("who", seat), m.state.downtime
    who, name = name_of(m, whose), (d.designs.get(key) or d.rituals[key]).name
    if values.get("known"):
        project_rules.teach(m, key, who)
        m.tell("recorded", who=who, name=name)
        return
    project = Project(f"{verb} {name}", who, (values["segments"],), action="study", teaches=key)
    projects.start(m, seat, whose, project)


def _learn(m: BladesMatch, seat: str, values: Values) -> None:
    _take_up(m, seat, values, values["which"], "Learn")


def _forget(m: BladesMatch, seat: str, values: Values) -> None:
    d, key = m.state.downtime, values["which"]
    correct(
        m, seat, f"what the crew knows: “{(d.designs.get(key) or d.rituals[key]).name}” is gone"
    )
    records.amend(
        m,
        designs=records.without(d.designs, key),
        rituals=records.without(d.rituals, key),
        stages=records.without(d.stages, key),
        projects={k: each for k, each in d.projects.items() if each.teaches != key},
    )
