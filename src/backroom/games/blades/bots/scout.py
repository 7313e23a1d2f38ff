"""The search's measures of a score between attempts, and which choices deserve a search."""

from collections.abc import Iterable, Sequence
from math import comb, exp, fsum, sqrt
from pathlib import Path

from backroom.engine import Data, Measures, Move, Scout, as_key
from backroom.games.blades.bots import explanations
from backroom.games.blades.rules import (
    approaches,
    bookkeeping,
    casting,
    finale,
    information,
    scores,
    setbacks,
)
from backroom.games.blades.state import GOAL, BladesMatch, obstacle_of
from backroom.games.blades.state.campaign import score_of

_LONG = 8  # segments
LATER_SCORE = 0.5  # the share of a campaign's later scores that `normal` crews win
# The network never saw abilities or armor. In a campaign, each seat adds this to its log-odds.
BETTER_EQUIPPED = 0.2


class ScoreScout(Scout[BladesMatch]):
    aim = "pulling off the score"
    secretive = False  # only a GM has secrets, and then nobody searches
    weights = Path(__file__).with_name("chances.json")
    helps = (
        *("approaches", "secrets", "set up", "boxes left", "armor", "coin", "hired"),
        *("overcome", "beyond overcome"),
    )
    hurts = (
        "segments here",
        "skipped",
        "beyond setback",
        "doom",
        "brink",
        "trouble",
        "hardened",
        "behind",
        "last approach",
        "locks",
        "out",
        "stress",
        "most stress",
        "least stress",
        "harm",
        "traumas",
        "pressed",
    )

    def contested(self, m: BladesMatch) -> bool:
        return not m.options.gm

    def worth_trying(self, m: BladesMatch, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        """The measures say too little of a crew's means to guide its choices between scores."""
        if isinstance(m.step, casting.Cast | bookkeeping.Trauma):
            return ()
        if m.options.campaign and (m.state.place is None or finale.decided(m) is not None):
            return ()
        return [x for x in moves if x not in (scores.GIVE_UP, scores.WALK_AWAY, "withdraw")]

    def aim_in(self, m: BladesMatch) -> str:
        return "winning the campaign" if m.options.series else self.aim

    def verdict(self, m: BladesMatch, seat: str) -> float | None:
        decided = finale.decided(m) if m.options.series else None
        return None if decided is None else float(decided)

    def chance(self, measures: Measures, seat: str) -> float:
        """In a campaign, the network speaks only of the score in play."""
        chance = super().chance(measures, seat)
        if "wins needed" not in measures:
            return chance
        gain = exp(BETTER_EQUIPPED * measures["seats"])
        chance = chance * gain / (chance * gain + 1 - chance)
        needed, left = int(measures["wins needed"]), int(measures["scores after"])
        return chance * _at_least(needed - 1, left) + (1 - chance) * _at_least(needed, left)

    def lull(self, m: BladesMatch, since: BladesMatch) -> bool:
        waiting = isinstance(since.step, scores.Turn) and m.reveals == since.reveals
        return isinstance(m.step, scores.Turn) and not waiting

    def effects(self, before: BladesMatch, after: BladesMatch, seat: str) -> Iterable[str]:
        return explanations.effects(before, after)

    def impact(self, kind: str, data: Data, *, rising: bool) -> int:
        return explanations.impact(kind, data, rising=rising)

    def measures(self, m: BladesMatch, seat: str) -> Measures:
        return _table(m) | _way_so_far(m) | _trouble(m) | _obstacle(m) | _crew(m)

    def beyond(self, m: BladesMatch, since: BladesMatch) -> bool:
        """The crew has come to another obstacle, or to an ending."""
        now, then = m.state, since.state
        ended = now.ending is not None and then.ending is None
        if not ended and now.place in (None, then.place):
            return False
        return not (since.options.series and finale.decided(since) is not None)

    def milestone(self, m: BladesMatch) -> str:
        s = m.state
        at_work = GOAL in s.clocks and s.place and not s.clocks[GOAL].full
        undecided = not m.options.series or finale.decided(m) is None
        return "getting past this obstacle" if at_work and undecided else ""

    def passed(self, m: BladesMatch, since: BladesMatch) -> bool:
        return any(overcome for _, overcome in m.state.route[len(since.state.route) :][:1])

    def measures_beyond(self, m: BladesMatch, since: BladesMatch, seat: str) -> Measures:
        """Where the stand-in has another obstacle, the score may in truth be over."""
        s, left = m.state, since.state.place is not None
        overcome = left and bool(s.route) and s.route[-1][1]
        if s.ending:
            return _table(since) | {"ended past it" if overcome else "ended short of it": 1.0}
        arrival = {
            "beyond": 1.0,
            "beyond overcome": overcome,
            "beyond the last chance": left and setbacks.last_chance(since),
            "beyond a long obstacle": left and obstacle_of(since).segments == _LONG,
            "beyond setback": (s.setback.segments + 4) / 8 if s.setback else 0.0,
        }
        return _table(since) | _way_so_far(m) | _trouble(m) | arrival | _crew(m)


def _at_least(wins: int, scores: int) -> float:
    """The chance of so many wins in the scores that are still to come."""
    return fsum(
        comb(scores, n) * LATER_SCORE**n * (1 - LATER_SCORE) ** (scores - n)
        for n in range(max(0, wins), scores + 1)
    )


def _table(m: BladesMatch) -> Measures:
    edition, progress = {"srd" if m.options.srd else "quickstart": 1.0}, m.state.progress
    if not m.options.series:
        return edition
    return edition | {
        "seats": len(m.state.seats),
        "wins needed": finale.must_win(m) - progress.wins,
        "scores after": m.pack.campaign_length - len(progress.endings) - 1,
    }


def _way_so_far(m: BladesMatch) -> Measures:
    passed = sum(overcome for _, overcome in m.state.route)
    return {"overcome": min(passed, 6) / 3, "failed": min(len(m.state.route) - passed, 3) / 2}


def _trouble(m: BladesMatch) -> Measures:
    s, clocks = m.state, score_of(m).clocks
    fatal = [s.clocks[as_key(x.name)] for x in clocks if x.then and x.name not in s.sprung]
    others = [s.clocks[as_key(x.name)] for x in clocks if not x.then]
    room = min((clock.segments - clock.ticks for clock in fatal), default=None)
    return {
        "doom": max((clock.ticks / clock.segments for clock in fatal), default=0.0),
        "brink": 1 / max(1, room) if room is not None else 0.0,
        "trouble": max((clock.ticks / clock.segments for clock in others), default=0.0),
        "behind": setbacks.behind(m),
        "hardened": scores.on_guard(m),
        "sprung": min(len(s.sprung), 2) / 2,
        "hired": s.hired,
    }


def _obstacle(m: BladesMatch) -> Measures:
    s, obstacle, last_chance = m.state, obstacle_of(m), setbacks.last_chance(m)
    left, ways = s.clocks[GOAL].segments - s.clocks[GOAL].ticks, len(approaches.open_approaches(m))
    setback = None if last_chance else setbacks.setback(m, obstacle.otherwise)
    return {
        "segments here": left / 4 / sqrt(len(s.seats) / 3),
        "long obstacle": obstacle.segments == _LONG,
        "skipped": min(20, setback.segments - left) / 20 if setback else 0.0,
        "last chance": last_chance,
        "approaches": ways / 3,
        "last approach": ways == 1,
        "locks": len(s.locks) / 2,
        "secrets": information.knows_secrets(m),
        "set up": bool(s.setup or s.opening),
    }


def _crew(m: BladesMatch) -> Measures:
    s, boxes = m.state, m.options.stress_boxes
    sheets = [sheet for sheet in s.sheets.values() if sheet.active]
    able, size = [s.sheets[seat] for seat in s.crew()], max(1, len(sheets))
    left = [bookkeeping.stress_boxes(m, seat) - 1 - s.sheets[seat].stress for seat in s.crew()]
    return {
        "crew": 2 / (1 + size),
        "out": 1 - len(able) / max(1, len(s.sheets)),
        "stress": 2 * sum(sheet.stress for sheet in sheets) / size / boxes,
        "most stress": max((sheet.stress for sheet in able), default=0) / boxes,
        "least stress": min((sheet.stress for sheet in able), default=0) / boxes,
        "boxes left": sum(left) / 20,
        "harm": sum(each.level for sheet in sheets for each in sheet.harm) / size,
        "traumas": sum(len(sheet.traumas) for sheet in sheets) / size,
        "armor": sum(sheet.armor - sheet.armor_used for sheet in sheets) / size,
        "coin": min(6, sum(sheet.coin for sheet in sheets)) / 4,
        "pressed": len(s.pressed) / size,
    }
