"""The twelve entanglements: what each is, and whom or what it can be about."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from backroom.engine import as_key
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.job import Trouble

Subject = Literal["ally", "enemy", "neutral", "faction", "scoundrel", "cohort", "friend", "contact"]


class Kind(NamedTuple):
    text: str  # in which `{}` is the subject
    subject: Subject | None = None
    question: str = ""


KINDS = {
    "Arrest": Kind("The law has a case against the crew, and a squad is at the door."),
    "Cooperation": Kind("The crew’s allies, {}, want a favor.", "ally", "Which ally asks?"),
    "Demonic Notice": Kind("A demon has taken an interest in the crew, and proposes a deal."),
    "Flipped": Kind(
        "A rival has turned {}, who now answers to another faction.",
        "contact",
        "Who has changed sides?",
    ),
    "Gang Trouble": Kind(
        "Someone has been wronged by the crew’s own people: {}.",
        "cohort",
        "Which cohort has made the trouble?",
    ),
    "Interrogation": Kind(
        "The law has {} in a cell, and wants answers.", "scoundrel", "Which scoundrel is taken?"
    ),
    "Questioning": Kind(
        "The law has picked up {}, and is asking about the crew.",
        "contact",
        "Whom does the law think will crack?",
    ),
    "Reprisals": Kind(
        "The crew, or someone close to it, comes under attack from {}.",
        "enemy",
        "Which enemy strikes?",
    ),
    "Rivals": Kind(
        "The crew, or someone close to it, is being leaned on by {}.",
        "neutral",
        "Which neutral faction makes threats?",
    ),
    "Show of Force": Kind(
        "What the crew holds is under attack from {}.", "enemy", "Which enemy moves in?"
    ),
    "The Usual Suspects": Kind(
        "The law has come for {}, with questions about the crew.",
        "friend",
        "Which friend or purveyor do they pick up?",
    ),
    "Unquiet Dead": Kind("A ghost has fastened on to the crew."),
}
SOMEONE = "an acquaintance"  # where no sheet names anybody
LACKING: dict[Subject | None, str] = {
    "ally": "the crew has no allies at +3",
    "enemy": "no faction has a grudge against the crew",
    "neutral": "no faction is neutral",
    "faction": "there are no factions",
    "cohort": "the crew has no cohort",
    "scoundrel": "no scoundrel is there to be taken",
}
STATUSES: dict[Subject | None, Callable[[int], bool]] = {
    "ally": lambda status: status == factions.ALLIES,
    "enemy": lambda status: status < 0,
    "neutral": lambda status: status == 0,
    "faction": lambda status: True,
}


def friends(m: BladesMatch) -> list[str]:
    sheets = [sheet for sheet in m.state.sheets.values() if sheet.active]
    return [*dict.fromkeys(name for sheet in sheets for name in sheet.friends)]


def candidates(m: BladesMatch, subject: Subject | None) -> list[str]:
    """Factions by key, scoundrels by seat, and the rest by name. Empty if there are none."""
    s, crew = m.state, standing.crew_of(m)
    if fits := STATUSES.get(subject):
        return [key for key, each in factions.known(m).items() if fits(each.status)]
    match subject:
        case "scoundrel":
            return [seat for seat in s.seats if seat in s.sheets and s.sheets[seat].active]
        case "cohort":
            return [each.name for each in crew.cohorts if each.harm < 4]
        case "friend":
            more = [x.purveyor for x in s.sheets.values() if x.active and x.purveyor]
        case "contact":
            more = [crew.contact] * bool(crew.contact)
        case _:
            return [""]
    return [*{as_key(name): name for name in friends(m) + more}.values()] or [SOMEONE]


def possible(m: BladesMatch, name: str) -> bool:
    return bool(candidates(m, KINDS[name].subject))


def subject_name(m: BladesMatch, trouble: Trouble) -> str:
    subject = KINDS[trouble.name].subject
    if subject in STATUSES:
        faction = factions.known(m).get(trouble.about)
        return faction.name if faction else "a faction that is gone"
    return name_of(m, trouble.about) if subject == "scoundrel" else trouble.about


def text(m: BladesMatch, trouble: Trouble) -> str:
    told = KINDS[trouble.name].text.format(subject_name(m, trouble))
    if trouble.name == "Arrest":
        return f"{told} Its scale is at least {standing.crew_of(m).wanted}."
    if trouble.name == "Gang Trouble":
        cohorts = [each for each in standing.crew_of(m).cohorts if each.name == trouble.about]
        flaws = ", ".join(flaw for each in cohorts[:1] for flaw in each.flaws)
        return told + f" Their flaws: {flaws}." * bool(flaws)
    return told


def outline(name: str) -> str:
    """What it is, before anyone is named."""
    kind = KINDS[name]
    vague = {"scoundrel": "a scoundrel", "cohort": "a cohort", "ally": "a faction at +3"}
    vague |= {"enemy": "an enemy", "neutral": "a neutral faction", "contact": "a contact"}
    return kind.text.format(vague.get(kind.subject or "", "a friend or a purveyor"))
