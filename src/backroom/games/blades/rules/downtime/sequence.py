"""The order of downtime."""

from typing import Literal

from msgspec.structs import replace

from backroom.engine import Auto
from backroom.games.blades.rules import planning, scenes
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import advances
from backroom.games.blades.rules.desk import faction_turns
from backroom.games.blades.rules.downtime import activities, entanglements, heat, payoff
from backroom.games.blades.state import BladesMatch, Steps

Part = Literal["payoff", "heat", "development", "entanglement", "activities", "factions"]
ORDER: tuple[Part, ...] = (
    "payoff",
    "heat",
    "development",
    "entanglement",
    "activities",
    "factions",
)


def steps(m: BladesMatch, *, won: bool, last: bool = False) -> Steps:
    """Payoff, heat, an entanglement, activities and the factions' turns.

    After a campaign's `last` score there are only the first two.
    """
    return [Begin(won, "heat" if last else ORDER[-1])]


def part(m: BladesMatch) -> Part | None:
    """The part of downtime that the table is in, if it is in downtime."""
    return next((step.part for step in m.stack if isinstance(step, After)), None)


def _open(m: BladesMatch, part: Part, until: Part) -> None:
    """A part's steps are made only as it falls due, since each depends on the last."""
    m.state.out = ()
    begin = {
        "payoff": payoff.steps,
        "heat": heat.steps,
        "development": advances.development_steps,
        "entanglement": entanglements.steps,
        "activities": activities.steps,
        "factions": faction_turns.steps,
    }[part]
    m.push(After(part, until))
    m.push(*begin(m))


class Begin(Auto[BladesMatch], frozen=True, tag="downtime_opens"):
    won: bool
    until: Part

    def run(self, m: BladesMatch) -> None:
        s = m.state
        job = s.job or planning.aimed_at(m, None)
        s.job = replace(
            job,
            won=self.won,
            position=None,
            acted=(),
            coin=job.coin * self.won,
            boss=job.boss or s.dues.boss,
        )
        s.dues = replace(s.dues, session=s.desk.session)
        careers.begin_downtime(m)
        _open(m, ORDER[0], self.until)


class After(Auto[BladesMatch], frozen=True, tag="downtime_after"):
    """Lies beneath the steps of one part, and opens the next."""

    part: Part
    until: Part

    def run(self, m: BladesMatch) -> None:
        s = m.state
        if self.part != self.until:
            _open(m, ORDER[ORDER.index(self.part) + 1], self.until)
            return
        s.job, s.out = None, ()
        if m.options.gm:
            scenes.new_scene(m)
            m.tell("free_play")
