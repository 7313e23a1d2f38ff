"""The crew's sheet as Markdown."""

from collections.abc import Callable, Iterator

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import advances, standing
from backroom.games.blades.rules.crew.creation import BLANKS
from backroom.games.blades.rules.desk.factions import TIERS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.crew import sheet


def lines(m: BladesMatch, escape: Callable[[str], str]) -> Iterator[str]:
    """From its `##` heading to a blank line. With no crew, nothing. `escape` keeps text as text."""
    if m.state.crew_sheet is None:
        return
    crew = sheet.sheet(m)
    facts = {
        "Type": crew.type,
        **{label: getattr(crew, blank) for blank, (label, _) in BLANKS.items() if blank != "name"},
        "Tier": f"{TIERS[crew.tier]}, {crew.hold} hold",
        "Rep": f"{crew.rep} of {crew.rep_needed}, with {crew.turf} turf",
        "Heat": f"{crew.heat} of {standing.MOST_HEAT}, at wanted level {crew.wanted}",
        "Coin": f"{crew.coin}, with room for {crew.coin_limit}",
        "XP": f"{crew.xp} of {advances.TRACK}",
        "Earns XP when": crew.trigger,
    }
    yield from (f"## The crew: {escape(crew.name)}", "")
    yield from (f"- **{label}:** {escape(text)}" for label, text in facts.items() if text)
    yield from (f"- {escape(notice)}" for notice in crew.notices)
    yield ""
    lists = {
        "Special abilities": crew.abilities,
        "Upgrades": crew.upgrades,
        "Claims": crew.claims,
        "Prison claims": crew.prison_claims,
    }
    for title, entries in lists.items():
        yield from (f"### {title}", "") if entries else ()
        for each in entries:
            text = each.text or describe(abilities.defined(m, Ability(each.name)))
            yield f"- **{escape(sheet.entry_name(each))}**" + f": {escape(text)}" * bool(text)
        yield from ("",) if entries else ()
    yield from ("### Cohorts", "") if crew.cohorts else ()
    for x in crew.cohorts:
        what = escape(", ".join((x.kind, *x.types, *x.edges, *x.flaws)))
        size = f"quality {x.quality}, scale {x.scale} ({x.people})"
        yield f"- **{escape(x.name)}** ({what}): {size}. {x.condition}."
    yield from ("",) if crew.cohorts else ()
