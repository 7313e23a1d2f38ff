"""What a seat may see of the GM's desk."""

from collections.abc import Iterator
from functools import cache

from backroom.engine import as_key, listed
from backroom.games.blades import odds, words
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import RESULTS, result_of
from backroom.games.blades.options import Options
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.desk import clocks, faction_turns, factions, notes
from backroom.games.blades.state import GM, BladesMatch, Clock
from backroom.games.blades.state.desk import Standing
from backroom.games.blades.tables import PROGRESS
from backroom.games.blades.view.desk import story, types
from backroom.games.blades.view.desk.types import DeskGuide, DeskSecrets, DeskView

_STATUSES = (
    "They will hurt the crew even at a cost to themselves.",
    "They will hurt the crew, short of serious trouble for themselves.",
    "They will make trouble for the crew when it comes cheap.",
    "They neither help nor hinder.",
    "They will help the crew when it comes cheap.",
    "They will help the crew, short of serious trouble for themselves.",
    "They will help the crew even at a cost to themselves, and expect the same.",
)


def view(m: BladesMatch) -> DeskView | None:
    if not notes.kept(m):
        return None
    desk = m.state.desk
    return DeskView(
        name=desk.name,
        session=desk.session,
        factions=[_now(key, each) for key, each in desk.factions.items()],
        removed=[*desk.removed],
        war=war(m),
        groups=_groups(m, m.state.clocks),
        written=desk.written + desk.recapped,
    )


def war(m: BladesMatch) -> str | None:
    """With whom the crew is at war, and what that costs."""
    enemies = [x.name for x in m.state.desk.factions.values() if x.status == factions.WAR]
    if not enemies:
        return None
    told, crew = f"The crew is at war with {listed(enemies)}.", m.state.crew_sheet
    if crew is None:
        return told
    ready = bool(abilities.amount(m, None, "war-ready"))
    return f"{told} {story.war_cost(crew.tier, crew.hold, ready=ready)}"


def _now(key: str, x: Standing) -> types.FactionNow:
    tier, hold = factions.rank(x)
    return types.FactionNow(
        key, x.name, tier, hold, x.tier, x.hold, x.status, x.feuding, x.progress
    )


def _groups(m: BladesMatch, among: dict[str, Clock]) -> dict[str, str]:
    """A faction's name is spelt as the faction spells it."""
    groups = {key: clock.group for key, clock in among.items() if clock.group}
    if theirs := clocks.of_factions(m, among):
        known = factions.known(m)
        groups |= {key: known[faction].name for key, faction in theirs.items()}
    return groups


def secrets(m: BladesMatch) -> DeskSecrets:
    """For the GM alone."""
    own, thrown = m.state.secrets, None
    if roll := own.roll:
        told = story.roll(roll.pool, roll.faces, result_of(roll.faces, roll.pool))
        thrown = types.HiddenThrow(roll.clock, [*roll.faces], told)
    return DeskSecrets(
        goals=[types.GoalClock(k, x.name, x.segments, x.group) for k, x in clocks.goals(m).items()],
        groups=_groups(m, own.clocks),
        roll=thrown,
        real_dice=GM in m.real_dice,
        written=f"{own.series}.{own.written}.{len(own.opened)}",
    )


def guide(options: Options, pack: Score) -> DeskGuide | None:
    if not (options.gm or options.campaign):
        return None
    entries = [
        types.FactionEntry(
            start=_now(as_key(x.name), Standing(x.name, x.tier, x.hold)),
            text=x.text,
            district=x.district,
            enemies=[*x.enemies],
            goal=None if options.gm else x.goal,
            segments=None if options.gm else x.segments,
        )
        for x in pack.factions
    ]
    levels = enumerate(zip(factions.STATUSES, _STATUSES, strict=True), factions.WAR)
    return DeskGuide(
        factions=entries,
        districts=[*pack.districts],
        statuses=[types.StatusLevel(status, *told) for status, told in levels],
        tiers=[*factions.TIERS],
        rolls=[_roll(pool) for pool in range(faction_turns.MOST_DICE + 1) if options.gm],
    )


@cache
def _roll(pool: int) -> types.ProgressRoll:
    chances = odds.levels(pool)
    rows = [
        types.ProgressOdds(words.RESULTS[x], PROGRESS[x], float(chances[x]), str(chances[x]))
        for x in RESULTS
    ]
    fills = [faction_turns.chance_to_fill(left, pool) for left in range(1, max(PROGRESS) + 1)]
    return types.ProgressRoll(rows, fills)


def text(view: DeskView) -> Iterator[str]:
    """A table that only rolls is told nothing."""
    if view.name or view.session > 1:
        yield f"{view.name}, session {view.session}" if view.name else f"Session {view.session}"
    if view.war:
        yield view.war
    for x in view.factions:
        yield f"{x.name}: {story.rank(x.tier, x.hold)}, status {story.status(x.status)}"
