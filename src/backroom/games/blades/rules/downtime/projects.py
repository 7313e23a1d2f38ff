"""Long-term projects, among them the learning of a design or a ritual."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import IllegalMove, plural
from backroom.games.blades.content.abilities import Occasion
from backroom.games.blades.dice import Part
from backroom.games.blades.rules.downtime import allowances, assets, records
from backroom.games.blades.rules.downtime.kind import Kind, best_action, filling, worker
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Asset, Project
from backroom.games.blades.tables import PROGRESS

MOST_PROJECTS, MOST_CLOCKS, USUAL_SEGMENTS = 20, 4, 8
FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 12
# The one project of a crew without a GM (DT27).
SCOUTING, SCOUTED = "scouting", "A scouted target"
_SCOUTING = Project("Scout the next target", "The crew", (4,))


def start(m: BladesMatch, project: Project) -> str:
    if len(m.state.downtime.projects) >= MOST_PROJECTS:
        raise IllegalMove(f"The crew has {MOST_PROJECTS} projects. Finish or drop one first.")
    key = records.new_id(m, "j")
    put(m, key, project)
    m.tell("project_begun", who=project.owner, name=project.name, clocks=project.clocks)
    return key


def put(m: BladesMatch, key: str, project: Project) -> None:
    records.amend(m, projects=m.state.downtime.projects | {key: project})


def drop(m: BladesMatch, key: str) -> None:
    """A design or a ritual that nobody knows or is learning goes with it."""
    projects = records.without(m.state.downtime.projects, key)
    d, studied = m.state.downtime, {each.teaches for each in projects.values()}
    records.amend(
        m,
        projects=projects,
        designs={k: x for k, x in d.designs.items() if x.known_by or k in studied},
        rituals={k: x for k, x in d.rituals.items() if x.known_by or k in studied},
    )


def find(m: BladesMatch, key: str) -> Project | None:
    unbegun = _SCOUTING if key == SCOUTING and not assets.holds(m, SCOUTED) else None
    return m.state.downtime.projects.get(key, unbegun)


def room_on(m: BladesMatch, key: str) -> int:
    """The empty segments of the clock that it has reached."""
    project = find(m, key)
    return project.segments - project.ticks if project else 0


def open_to(m: BladesMatch, seat: str) -> list[str]:
    """Anyone can lend a hand with a project, but nobody can learn for another (DT13)."""
    if not m.options.gm:
        return [] if assets.holds(m, SCOUTED) else [SCOUTING]
    name, projects = name_of(m, seat), m.state.downtime.projects
    return [key for key, x in projects.items() if x.owner == name or not x.teaches]


def tick(m: BladesMatch, key: str, ticks: int) -> None:
    """Segments beyond a clock's last are lost. A finished project leaves the table."""
    if (project := find(m, key)) is None:
        return
    ticks = min(project.ticks + ticks, project.segments)
    full, clocks = ticks == project.segments, len(project.clocks)
    m.tell(
        "project",
        name=project.name,
        ticks=ticks,
        segments=project.segments,
        clock=project.filled + 1,
        clocks=clocks,
    )
    if not full:
        put(m, key, replace(project, ticks=ticks))
    elif project.filled + 1 < clocks:
        put(m, key, replace(project, filled=project.filled + 1, ticks=0))
    else:
        _finish(m, key, project)


def _finish(m: BladesMatch, key: str, project: Project) -> None:
    learned = teach(m, project.teaches, project.owner)
    drop(m, key)
    m.tell("project_done", who=project.owner, name=project.name, learned=learned)
    if key == SCOUTING:
        assets.add(m, Asset(SCOUTED, "edge"))


def teach(m: BladesMatch, key: str, who: str) -> str | None:
    """Gives the name of the design or ritual, if there is one."""
    d = m.state.downtime
    if design := d.designs.get(key):
        known_by = tuple(dict.fromkeys((*design.known_by, who)))
        records.amend(m, designs=d.designs | {key: replace(design, known_by=known_by)})
        return design.name
    if ritual := d.rituals.get(key):
        known_by = tuple(dict.fromkeys((*ritual.known_by, who)))
        records.amend(m, rituals=d.rituals | {key: replace(ritual, known_by=known_by)})
        return ritual.name
    return None


def spare_ticks(m: BladesMatch, seat: str) -> int:
    """Those that an ability gives in each downtime."""
    return max(
        0, allowances.gift_amount(m, seat, "project-ticks") - records.of(m, seat).ticks_spent
    )


class Work(Kind):
    name = "project"
    occasion = "project"
    any_action = True

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        for key in open_to(m, seat):
            project = find(m, key)
            own = project and project.owner == name_of(m, seat) and project.action
            yield Activity(self.name, key, action=own or best_action(m, seat))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        if (project := find(m, a.subject)) is None:
            return "Work on a project"
        marked = f"from {project.ticks} of {project.segments}"
        if a.subject == SCOUTING:
            return f"Scout the next target ({marked}), for +1d on its engagement roll"
        return f"Work on “{project.name}” ({marked})"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return None if a.subject in open_to(m, seat) else "That project is over."

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return worker(m, seat, a)

    def also(self, m: BladesMatch, a: Activity) -> Occasion | None:
        project = find(m, a.subject)
        return "craft" if project and project.teaches in m.state.downtime.designs else None

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        if not (room := room_on(m, a.subject)):
            return "Nothing is left to do"
        return "The clock fills" if PROGRESS[level] >= room else plural(PROGRESS[level], "segment")

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        return filling("clock", room_on(m, a.subject), level)

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        if not room_on(m, a.subject):
            return
        project = m.state.downtime.projects.get(a.subject)
        if project and project.owner == name_of(m, seat):
            put(m, a.subject, replace(project, action=a.action))
        tick(m, a.subject, PROGRESS[level])
