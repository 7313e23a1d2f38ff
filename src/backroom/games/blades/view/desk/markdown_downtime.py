"""The crew's projects, assets, designs and rituals, as Markdown. None of them is secret."""

from collections.abc import Iterator

from backroom.engine import listed, plural
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Asset, Design, Project, Ritual
from backroom.games.blades.view.desk.markdown_text import item


def lines(m: BladesMatch) -> Iterator[str]:
    kept = m.state.downtime
    sections = {
        "Projects": [*map(_project, kept.projects.values())],
        "Assets": [*map(_asset, kept.assets.values())],
        "Designs": [*map(_design, kept.designs.values())],
        "Rituals": [*map(_ritual, kept.rituals.values())],
    }
    for heading, entries in sections.items():
        if entries:
            yield from (f"## {heading}", "", *map(item, entries), "")


def _project(x: Project) -> str:
    which = f", on clock {x.filled + 1} of {len(x.clocks)}" * (len(x.clocks) > 1)
    return f"{x.name} ({x.owner}): {x.ticks} of {x.segments}{which}"


def _asset(x: Asset) -> str:
    uses = [f"{plural(x.uses, 'use')} left"] * bool(x.uses)
    return f"{x.name}: {', '.join((x.kind, f'quality {x.quality}', *uses, *x.drawbacks))}"


def _design(x: Design) -> str:
    facts = ", ".join((x.craft, f"quality {x.minimum} at least", *x.drawbacks))
    answers = {"What it does": x.does, "Why it is rare": x.obscure, "Known by": listed(x.known_by)}
    return _with_answers(f"{x.name}: {facts}", answers)


def _ritual(x: Ritual) -> str:
    facts = f"{x.stress} stress, {plural(x.stages, 'activity', 'activities')}"
    answers = {"What it does": x.does, "Its price": x.price, "The belief or fear": x.belief}
    return _with_answers(f"{x.name}: {facts}", answers | {"Known by": listed(x.known_by)})


def _with_answers(first: str, answers: dict[str, str]) -> str:
    return "\n".join([first, *(f"{label}: {text}" for label, text in answers.items() if text)])
