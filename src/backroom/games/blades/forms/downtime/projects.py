"""Forms for starting a long-term project, and for the GM to change one."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades.forms.downtime import fields
from backroom.games.blades.forms.offers import Offer, choice, correct, flag
from backroom.games.blades.rules import gm
from backroom.games.blades.rules.downtime import projects
from backroom.games.blades.rules.downtime.kind import best_action
from backroom.games.blades.state import GM, BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Project

_LOW, _HIGH = projects.FEWEST_SEGMENTS, projects.MOST_SEGMENTS
SEGMENTS = fields.number("segments", "Segments", _LOW, _HIGH, projects.USUAL_SEGMENTS)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if fields.deciding(m, seat):
        asked = (
            *fields.whose(m, seat),
            Field("name", "What it is for", "name"),
            SEGMENTS,
            fields.number("clocks", "Clocks, one after another", 1, projects.MOST_CLOCKS, 1),
        )
        yield Form("project", "Start a long-term project", asked), _start
    if seat == GM and (begun := m.state.downtime.projects) and gm.between_rolls(m):
        asked = (
            choice("project", "Project", [(key, each.name) for key, each in begun.items()]),
            Field("name", "Name", "name", optional=True),
            Field("segments", "Segments", "number", low=_LOW, high=_HIGH, optional=True),
            Field("ticks", "Ticks", "number", high=_HIGH, optional=True),
            Field("later", "Clocks after this one", "number", high=3, optional=True),
            flag("remove", "Drop the project"),
        )
        yield Form("edit-project", "Change a project", asked), _edit


def start(m: BladesMatch, seat: str, whose: str, project: Project) -> None:
    key = projects.start(m, project)
    if seat == whose:
        action = project.action if project.action in m.pack.action_by_key else best_action(m, seat)
        fields.begin_if_possible(m, seat, Activity("project", key, action=action))


def _start(m: BladesMatch, seat: str, values: Values) -> None:
    whose, clocks = values.get("who", seat), (values["segments"],) * values["clocks"]
    start(m, seat, whose, Project(values["name"], name_of(m, whose), clocks))


def _edit(m: BladesMatch, seat: str, values: Values) -> None:
    key = values["project"]
    before = m.state.downtime.projects[key]
    if values["remove"]:
        correct(m, seat, f"the project “{before.name}”: dropped")
        projects.drop(m, key)
        return
    segments = values["segments"] or before.segments
    ticks = min(before.ticks, segments) if values["ticks"] is None else values["ticks"]
    if ticks > segments:
        raise IllegalMove(f"A clock of {segments} segments cannot have {ticks} ticks.")
    done, later = before.clocks[: before.filled], before.clocks[before.filled + 1 :]
    if values["later"] is not None:
        later = (*later, *[segments] * values["later"])[: values["later"]]
    name = values["name"] or before.name
    projects.put(m, key, replace(before, name=name, clocks=(*done, segments, *later), ticks=0))
    correct(m, seat, f"the project “{before.name}”")
    projects.tick(m, key, ticks)
