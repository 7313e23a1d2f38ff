"""What the factions do in downtime."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Move, Outcome, Roll, Step, as_key, move, percent
from backroom.games.blades import odds, words
from backroom.games.blades.dice import RESULTS, result_of, to_roll
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.desk import clocks, factions
from backroom.games.blades.state import GM, BladesMatch, Clock, Steps
from backroom.games.blades.tables import PROGRESS

DONE = move("factions-done")
MOST_DICE = 10
ACTIVE = 2  # factions that act in a downtime with no GM


def steps(m: BladesMatch) -> Steps:
    """Their clocks advance. A GM is asked whatever is hidden, so that being asked tells nothing."""
    if m.options.gm:
        return [FactionTurns()]
    return [OwnTurns()] if m.pack.factions else []


def rollable(m: BladesMatch, among: dict[str, Clock]) -> dict[str, str]:
    """Each of these clocks that a faction has yet to fill, with that faction's key."""
    return {key: by for key, by in clocks.of_factions(m, among).items() if not among[key].full}


def chance_to_fill(left: int, pool: int) -> float:
    """That one roll marks the segments that are left."""
    chances = odds.levels(pool)
    return float(sum(chances[result] for result in RESULTS if PROGRESS[result] >= left))


class FactionTurns(Ask[BladesMatch], frozen=True, tag="faction_turns"):
    """A listed move rolls a public clock, once each. Hidden clocks and maneuvers are forms."""

    rolled: tuple[str, ...] = ()

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,) if factions.known(m) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        clocks = [key for key in rollable(m, m.state.clocks) if key not in self.rolled]
        return [*(move("faction-roll", key) for key in clocks), DONE]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move != DONE:
            key = move.args[0]
            faction = rollable(m, m.state.clocks)[key]
            roll = ClockRoll(faction, factions.tier(m, faction), key)
            m.push(roll, FactionTurns((*self.rolled, key)))

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, FactionTurns)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "The factions take their turns. Advance those that matter now, and leave the rest."

    waiting_prompt = words.waiting_to("play the factions’ turns")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == DONE:
            return "The factions are done"
        clock = m.state.clocks[move.args[0]]
        pool = factions.tier(m, rollable(m, m.state.clocks)[move.args[0]])
        fills = chance_to_fill(clock.segments - clock.ticks, pool)
        chance = f", {percent(fills)} to fill it" * bool(fills)
        return f"Roll for {clock.group}: {clock.name} ({words.dice(pool)}{chance})"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        verb, _, key = text.partition(" ")
        if verb == "faction-roll" and key in self.rolled:
            return "That clock has had its roll. To let it catch up, use the form faction-roll."
        return None


class ClockRoll(Chance[BladesMatch], frozen=True, tag="faction_roll"):
    """A fortune roll for a public clock, or with no `clock` for the goal that the pack gives."""

    faction: str
    pool: int
    clock: str | None = None

    def question(self, m: BladesMatch) -> Roll:
        roller = GM if m.options.gm else min(m.real_dice, default=None)
        return Roll(to_roll(self.pool), roller)

    def purpose(self, m: BladesMatch) -> str:
        faction = factions.known(m).get(self.faction)
        return f"for {faction.name if faction else 'a faction'}"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        if (faction := factions.known(m).get(self.faction)) is None:
            return
        result = result_of(outcome, self.pool)
        m.tell("faction_dice", name=faction.name, pool=self.pool, faces=outcome, result=result)
        if self.clock:
            bookkeeping.tick(m, self.clock, PROGRESS[result])
        else:
            _pursue(m, self.faction, PROGRESS[result])


def own_goals(m: BladesMatch) -> dict[str, Clock]:
    """With no GM, each faction's goal by its key. Everyone sees them."""
    standing = factions.known(m)
    return {
        key: Clock(x.goal, x.segments, standing[key].progress, group=standing[key].name)
        for x in m.pack.factions
        if x.goal and (key := as_key(x.name)) in standing
    }


class OwnTurns(Auto[BladesMatch], frozen=True, tag="faction_own_turns"):
    """The factions that feel most strongly about the crew pursue their goals (GM8)."""

    def run(self, m: BladesMatch) -> None:
        standing = factions.known(m)
        pursuing = [key for key, goal in own_goals(m).items() if not goal.full]
        pursuing.sort(key=lambda key: -abs(standing[key].status))
        m.push(*(ClockRoll(key, factions.rank(standing[key])[0]) for key in pursuing[:ACTIVE]))


def _pursue(m: BladesMatch, key: str, ticks: int) -> None:
    goal, faction = own_goals(m)[key], factions.known(m)[key]
    progress = min(goal.ticks + ticks, goal.segments)
    factions.keep(m, key, replace(faction, progress=progress))
    m.tell("faction_goal", name=goal.group, goal=goal.name, ticks=progress, segments=goal.segments)
    if progress == goal.segments:
        factions.gain_hold(m, key)
