"""The search's measures of a heist, from the Crew's side, and which choices deserve a search."""

from collections.abc import Iterable, Sequence
from math import log1p, sqrt
from pathlib import Path

from backroom.engine import Data, Measures, Move, Scout
from backroom.games.violet.bots import explanations, needs
from backroom.games.violet.rules import crew, house, objectives, windows
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import HOUSE, Heist, Objective

_NEVER = ("wait", "stake", "bail", "concede", "forfeit")


def _in_both(*names: str) -> list[str]:
    """During the job, and in the Bail."""
    return [*names, *[f"bail {name}" for name in names]]


def _lost(m: Heist) -> bool:
    """The job has failed, and no Payout can make up for it."""
    return m.state.bail == "bust" and m.options.success != "payout"


class HeistScout(Scout[Heist]):
    handicap = 0.012
    weights = Path(__file__).with_name("chances.json")
    helps = (
        *_in_both("action dice", "best action", "flash dice", "flashes", "actions", "bonuses"),
        "met",
        "achieved",
        "bail spare",
        "bail tightest",
        "bail can act",
    )
    hurts = (
        *_in_both(
            "house",
            "house fixes",
            "threats",
            "threat dice",
            "pressure",
            "pressured",
            "spent rogues",
            "stranded",
            "stranded rogues",
        ),
        "required",
        "unstaked",
        "haste",
        "optional",
        "next phase",
        "objectives",
        "failed",
        "exposed",
        "bail work",
    )

    def effort(self, m: Heist) -> float:
        """A heist has hundreds of choices, and most are about one hand of dice."""
        return 0.4 if m.state.hand else 0.6

    def worth_trying(self, m: Heist, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        step = m.step
        if _lost(m) or m.state.ending or m.state.phase < 0:
            return ()
        if m.state.hand and m.state.hand.picked:  # it has already chosen to reroll
            return ()
        if isinstance(step, windows.Window) and not step.interrupt(m, seat).urgent:
            return [each for each in moves if each.verb in ("sacrifice", "weaken")]
        skipped = (*_NEVER, "flash") if m.state.hand else _NEVER  # it can wait for the next window
        return [each for each in moves if each.verb not in skipped]

    def lull(self, m: Heist, since: Heist) -> bool:
        if _lost(m):
            return True
        waiting = isinstance(since.step, crew.CrewTurn) and m.reveals == since.reveals
        return isinstance(m.step, crew.CrewTurn) and not waiting

    def verdict(self, m: Heist, seat: str) -> float | None:
        return float(seat == HOUSE) if _lost(m) else None

    def opposes(self, seat: str) -> bool:
        return seat == HOUSE

    def effects(self, before: Heist, after: Heist, seat: str) -> Iterable[str]:
        return explanations.effects(before, after)

    def impact(self, kind: str, data: Data, *, rising: bool) -> int:
        return explanations.impact(kind, data, rising=rising)

    def measures(self, m: Heist, seat: str) -> Measures:
        common = _table(m)
        if m.state.bail:
            return {f"bail {name}": value for name, value in (common | _getaway(m)).items()}
        return common | _job(m)


def _table(m: Heist) -> Measures:
    s = m.state
    living = s.living()
    size = max(1, len(living))
    widths = [crime.set.width for crime in s.crimes.values()]
    held = [len(s.crimes_of(rogue.id)) for rogue in living]
    stranded = [max(0, n - needs.flash_dice(m, x)) for x, n in zip(living, held, strict=True)]
    return {
        "on": 1.0,
        "crew": 1 / size,
        "dead": 1 - len(living) / max(1, len(s.rogues)),
        "house": log1p(s.house_pool) / 2,
        "house fixes": house.fixable(s.house_pool) / house.MOST_DICE,
        "crimes": len(widths) / size / 2,
        "crime dice": sum(widths) / size / 6,
        "narrow crimes": sum(width <= 2 for width in widths) / size,
        "wide crimes": sum(width >= 5 for width in widths) / size,
        "crime pips": sum(x.set.pips - 3.5 for x in s.crimes.values()) / size / 4,
        "threats": len(s.threats) / 3,
        "threat dice": needs.widths(s.threats.values()) / size / 3,
        "pressure": sum(s.pressure_on(rogue.id) for rogue in living) / size / 3,
        "pressured": len(s.pressured()) / size,
        "action dice": sum(map(s.action_dice, living)) / size / 4,
        "best action": max(map(s.action_dice, living), default=0) / 4,
        "flash dice": sum(needs.flash_dice(m, rogue) for rogue in living) / size / 10,
        "flashes": sum(max(0, rogue.next_slot) for rogue in living) / size / 4,
        "spent rogues": sum(rogue.next_slot <= 0 for rogue in living) / size,
        "exposed": held.count(0) / size,
        "stranded": sqrt(sum(stranded)),
        "stranded rogues": sum(map(bool, stranded)) / size,
        "payout": s.payout.width / 4 if s.payout else 0.0,
        "payout pips": s.payout.pips / 6 if s.payout else 0.0,
        "bonuses": sum(len(rogue.bonuses) for rogue in living) / size,
        "actions": needs.actions_left(m) / size / 2,
    }


def _short(wanted: Iterable[Objective], sets: list[DiceSet]) -> int:
    return sum(max(0, each.need - objectives.worth(each, sets)) for each in wanted)


def _job(m: Heist) -> Measures:
    s, path = m.state, m.pack.usual_path[m.state.phase]
    if s.phase < 0:
        path = (0, *m.pack.usual_path[0])
    size, sets = max(1, len(s.living())), [crime.set for crime in s.crimes.values()]
    due = [each for each in s.objectives if each.id not in s.done]
    required = [each for each in due if not each.optional]
    short = _short(required, sets)
    unstaked = sum(max(0, each.need - objectives.progress(s, each)) for each in required)
    ahead = objectives.of_phase(m, path[0], size) if path else ()
    return {
        "phases left": len(path) / 2,
        "last phase": not path,
        "objectives": len(required) / 2,
        "required": short / size / 3,
        "unstaked": unstaked / size / 3,
        "haste": min(2.0, short / (1 + needs.actions_left(m)) / 2),
        "met": not unstaked,
        "optional": _short([each for each in due if each.optional], sets) / size / 3,
        "next phase": _short([each for each in ahead if not each.optional], sets) / size / 4,
        "failed": len(s.failed) / 2,
        "achieved": len(s.done) / 4,
    }


def _getaway(m: Heist) -> Measures:
    s = m.state
    living = s.living()
    work = len(s.crimes) + needs.widths(s.threats.values())
    spare = sum(needs.flash_dice(m, rogue) for rogue in living) - work
    tightest = min((needs.flash_dice(m, x) - len(s.crimes_of(x.id)) for x in living), default=0)
    return {
        "work": sqrt(work) / 3,
        "spare": max(-2.0, min(2.0, spare / 10)),
        "tightest": max(-2.0, min(2.0, tightest / 4)),
        "can act": any(map(s.can_act, living)),
    }
