"""What a tuning found, in plain words: for the terminal, the report and the pack's comment."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec

from backroom.engine.start import set_up
from backroom.engine.words import listed, percent, plural
from backroom.lab.findings import bots, rate
from backroom.lab.tuning.ranges import Varied, said
from backroom.lab.tuning.result import Trial, Tuning
from backroom.lab.tuning.targets import EVEN, PLAYERS, Rate, off_target

MARK = "Written by backroom tune."  # begins the comment
_MOST_NAMED = 4


def findings(tuning: Tuning) -> list[str]:
    notes = (note for each in tuning.varied for note in each.notes)
    parts = _changes(tuning), _measured(tuning), _advice(tuning), notes, _problems(tuning)
    return [_verdict(tuning), *(line for part in parts for line in part)]


def comment(tuning: Tuning) -> str:
    """What was measured, and how."""
    lines = [f"{MARK} {_verdict(tuning)}", *_changes(tuning), *_measured(tuning)]
    plan = tuning.plans[0]
    usual = msgspec.structs.asdict(set_up(plan.rules, plan.players, None)[1])
    own = msgspec.structs.asdict(plan.options)
    options = [f"{name}={str(x).lower()}" for name, x in own.items() if x != usual[name]]
    how = f"Seed {tuning.seed}" + f", with the options {listed(options)}" * bool(options)
    lines.append(f"{how}. {bots(tuning.plans)} This is simulation, not play-testing.")
    return "\n".join(textwrap.fill(line, 98, break_on_hyphens=False) for line in lines)


def goal(tuning: Tuning) -> str:
    return "even chances" if tuning.target == EVEN else f"{100 * tuning.target:g}%"


def _points(share: float) -> str:
    return plural(round(100 * share), "point")


def _verdict(tuning: Tuning) -> str:
    near = f"within {100 * tuning.tolerance:g} points of {goal(tuning)}"
    near += " at every size of table" * (len(tuning.plans) > 1)
    if _is_too_rough(tuning):
        return f"There were too few games to confirm that this is {near}, though it seems to be."
    nearest = "This is the nearest." if tuning.changes else "None clearly beats the original."
    return {
        "reached": f"The target is reached: {near}.",
        "already": f"No change is needed: the pack is already {near}.",
        "out_of_reach": f"The target is out of reach: nothing tried is {near}. {nearest}",
        "unconfirmed": f"The target may be out of reach: nothing was confirmed {near}. {nearest}",
        "interrupted": f"Stopped early, after {plural(tuning.games, 'game')}: nothing is confirmed."
        + " This was the best so far." * bool(tuning.changes),
    }[tuning.outcome]


def _is_too_rough(tuning: Tuning) -> bool:
    """Whether nothing is off target, and only the width of the intervals leaves doubt."""
    if tuning.outcome != "unconfirmed" or not (after := tuning.after) or not after.rates:
        return False
    return not off_target(after.rates, tuning.target, tuning.tolerance)


def _changes(tuning: Tuning) -> Iterator[str]:
    for each in tuning.varied:
        if each.path in tuning.changes:
            yield f"{each.path}: {said(each.original)} becomes {said(tuning.changes[each.path])}."
    if tuning.changes and (same := [x.path for x in tuning.varied if x.path not in tuning.changes]):
        yield f"Unchanged: {listed(same)}."


def _measured(tuning: Tuning) -> Iterator[str]:
    if (before := tuning.before) and before.rates and (tuning.changes or not tuning.after):
        lead = "Before the change" if tuning.changes else "As the pack is"
        yield f"{lead}, in {before.games:,} games: {_summary(tuning, before)}."
    if (after := tuning.after) and after.rates:
        lead = "After it" if tuning.changes else "As the pack is"
        yield f"{lead}, in {after.games:,} games on fresh seeds: {_summary(tuning, after)}."


def _summary(tuning: Tuning, trial: Trial) -> str:
    team, parts = [each for each in trial.rates if each.kind == PLAYERS], []
    if team:
        each = (f"{rate(x.wins, x.games)} with {plural(x.players, 'player')}" for x in team)
        parts.append(f"the players win {listed(each)}")
    if sides := [each for each in trial.rates if each.kind != PLAYERS]:
        off = off_target(sides, tuning.target, tuning.tolerance)
        named = [_against(tuning, x) for x in off[:_MOST_NAMED]]
        named += [f"{len(off) - _MOST_NAMED} more"] * (len(off) > _MOST_NAMED)
        furthest = _against(tuning, max(sides, key=lambda x: x.miss))
        parts.append(listed(named) if off else f"none is clearly uneven, and at worst {furthest}")
    return "; ".join(parts)


def _against(tuning: Tuning, each: Rate) -> str:
    table = f" with {plural(each.players, 'player')}" * (len(tuning.plans) > 1)
    return f"{each.who} wins {rate(each.wins, each.games)} against {percent(each.target)}{table}"


def _advice(tuning: Tuning) -> Iterator[str]:
    for each in tuning.varied:
        if each.scale.original >= each.scale.allowed:
            yield f"{each.path} is {said(each.original)} now, which is not among {each.asked}."
    if tuning.outcome not in ("out_of_reach", "unconfirmed") or not (after := tuning.after):
        return
    if _is_too_rough(tuning):
        return
    team = [each.rate for each in after.rates if each.kind == PLAYERS]
    if tuning.target != EVEN and team and max(team) - min(team) > 2 * tuning.tolerance:
        yield (
            f"The sizes of table are {_points(max(team) - min(team))} apart. Vary something that "
            "grows with the table, or tune each size by itself."
        )
    elif not _is_improved(tuning) and _is_flat(tuning.tried):
        yield "The values that were tried made no clear difference. Vary something else."
    elif tuning.target != EVEN and (jump := _jump(tuning, tuning.target)):
        yield jump
    elif ends := [each for each in tuning.varied if _is_at_an_end(each, after)]:
        ranges = listed(f"{each.path} ({each.asked})" for each in ends)
        yield f"The nearest is at an end of the range of {ranges}. Widen it, or vary more."
    else:
        yield "Varying another value too may get nearer."
    if tuning.outcome == "unconfirmed":
        yield "More games may settle it."


def _is_improved(tuning: Tuning) -> bool:
    """Whether a value changed though it was free to stay, which only a clear gain brings about."""
    changed = (each.scale for each in tuning.varied if each.path in tuning.changes)
    return any(scale.original < scale.allowed for scale in changed)


def _is_flat(tried: Sequence[Trial]) -> bool:
    """Whether, for every rate, all the candidates' intervals overlap."""
    intervals: dict[str, list[tuple[float, float]]] = {}
    for each in (each for trial in tried for each in trial.rates):
        intervals.setdefault(each.name, []).append(each.interval)
    return all(max(low for low, _ in x) <= min(high for _, high in x) for x in intervals.values())


def _jump(tuning: Tuning, target: float) -> str | None:
    """Where one step of the only varied number passes over the target."""
    varied, *others = tuning.varied
    if others or not varied.ordered:
        return None
    rates = {x.values[varied.path]: x.rate for x in tuning.tried if x.rate is not None}
    for one, next_ in pairwise(varied.values[: varied.scale.allowed]):
        both = [rates[x] for x in (one, next_) if x in rates]
        is_answer = tuning.changes.get(varied.path, varied.original) in (one, next_)
        if is_answer and len(both) == 2 and min(both) < target < max(both):
            return (
                f"One step passes over the target: {said(one)} gives about {percent(both[0])}, and "
                f"{said(next_)} about {percent(both[1])}. Vary a second value too, for finer steps."
            )
    return None


def _is_at_an_end(varied: Varied, trial: Trial) -> bool:
    """Of the range that was asked for, where the key would allow a wider one."""
    ends = varied.values[0], varied.values[varied.scale.allowed - 1]
    value = trial.values[varied.path]
    return (
        varied.ordered and varied.scale.allowed > 2 and value in ends and value not in varied.bounds
    )


def _problems(tuning: Tuning) -> Iterator[str]:
    if tuning.failures.first:
        yield from tuning.failures.sentences()
        yield "The rates leave out the games in which a bot failed."
    if tuning.skipped:
        yield f"{plural(len(tuning.skipped), 'candidate')} could not be used. {tuning.skipped[0]}"
    if (trial := tuning.after or tuning.before) and trial.unfinished:
        counted = "left out" if tuning.target == EVEN else "counted as lost"
        share = f"{trial.unfinished:,} of those {trial.games:,} games"
        yield f"{share} did not finish, and are {counted}."
        yield from (f"Game {x.game} crashed: {x.error}" for x in trial.crashes[:1])
