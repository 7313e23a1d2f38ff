"""What a campaign adds to the observation: the crew, the city, the job and downtime."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict

from backroom.engine import Piece, Tensor, as_key
from backroom.games.blades.content.abilities import Ability, Plan
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import LOADS, TRACKS
from backroom.games.blades.rules.downtime import allowances, records, troubles
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.crew import Crew
from backroom.games.blades.state.downtime import Stage
from backroom.games.blades.state.job import Trouble

_COHORTS = 4
_CREW = "tier rep heat wanted coin xp advances boxes"


def pieces(seats: tuple[str, ...], pack: Score) -> Iterator[Piece]:
    yield Piece("series", [len(pack.series), "now won lost"], "Each score of the campaign")
    yield Piece("crew", [f"{_CREW} strong assets projects"], "The crew", 40)
    yield Piece("crew_type", [pack.crew_type_by_key], "Its type")
    yield Piece("cohorts", [_COHORTS, "gang expert types harm"], "Its cohorts", 4)
    text = "Abilities, upgrades and claims: each scoundrel's, then the crew's"
    yield Piece("abilities", [[*seats, "crew"], pack.ability_by_key], text, 4)
    career = [*TRACKS, *LOADS, "stash", "healing", "advances", "special_armor", "activities"]
    yield Piece("careers", [seats, career], "XP on each track, load and the like", 40)
    factions = [as_key(each.name) for each in pack.factions]
    yield Piece("factions", [factions, "status target"], "The crew's standing in the city", 3, -3)
    yield Piece(
        "job", [[*get_args(Plan), "tier", "coin", "engaged", "offers"]], "The score as planned", 20
    )
    activity = [*KINDS, *get_args(Stage), "friend", "push", "level"]
    yield Piece("activity", [activity], "This seat's downtime activity", 8)
    yield Piece("entanglement", [troubles.KINDS], "The entanglement that is being faced")


def write(m: BladesMatch, seat: str, out: Tensor) -> None:
    s = m.state
    out.put("series", s.progress.at, now=1)
    for at, ending in zip(s.progress.played, s.progress.endings, strict=False):
        out.put("series", at, won=ending.won, lost=not ending.won)
    if s.crew_sheet:
        _crew(m, s.crew_sheet, out)
    for each, x in s.sheets.items():
        _abilities(m, each, x.abilities, out)
        out.put("careers", each, **asdict(x.xp), stash=x.stash, healing=x.healing)
        out.put("careers", each, advances=len(x.advances), special_armor=not x.special_armor_used)
        out.add("careers", each, x.load)
        if s.downtime.under_way:
            out.put("careers", each, activities=allowances.left(m, each))
    for key, faction in s.desk.factions.items():
        out.put("factions", key, status=faction.status)
    if job := s.job:
        out.put("factions", job.target, target=1)
        out.put("job", tier=job.tier, coin=job.coin, engaged=job.engaged, offers=len(job.used))
        out.add("job", job.plan)
    if seat in s.sheets and (a := records.of(m, seat).activity):
        out.count("activity", (a.kind, a.stage))
        out.put("activity", friend=a.friend, push=bool(a.push), level=a.level)
    if isinstance(trouble := getattr(m.step, "trouble", None), Trouble):
        out.add("entanglement", trouble.name)


def _crew(m: BladesMatch, crew: Crew, out: Tensor) -> None:
    downtime = m.state.downtime
    out.put("crew", **{name: getattr(crew, name) for name in _CREW.split()})
    out.put("crew", strong=crew.hold == "strong", assets=len(downtime.assets))
    out.put("crew", projects=len(downtime.projects))
    if as_key(crew.type) in m.pack.crew_type_by_key:
        out.add("crew_type", as_key(crew.type))
    _abilities(m, "crew", (*crew.abilities, *crew.upgrades, *crew.claims, *crew.prison_claims), out)
    for n, cohort in enumerate(crew.cohorts):
        out.add("cohorts", n, cohort.kind)
        out.put("cohorts", n, types=len(cohort.types), harm=cohort.harm)


def _abilities(m: BladesMatch, holder: str, held: Iterable[Ability], out: Tensor) -> None:
    keys = (as_key(each.name) for each in held)
    out.count("abilities", holder, [key for key in keys if key in m.pack.ability_by_key])
