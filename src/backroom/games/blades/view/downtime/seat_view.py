"""What a seat may see of downtime activities. None of it is secret."""

from collections.abc import Iterator

from backroom.engine import percent, plural
from backroom.games.blades import magnitude, words
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import CRITICAL, total
from backroom.games.blades.options import Options
from backroom.games.blades.rules.downtime import (
    allowances,
    bonuses,
    choices,
    kinds,
    records,
    vice,
    wording,
)
from backroom.games.blades.rules.downtime.activities import Activities
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity
from backroom.games.blades.view.downtime import types
from backroom.games.blades.view.downtime.types import DowntimeGuide, DowntimeView
from backroom.games.blades.view.roll_types import Odds


def view(m: BladesMatch) -> DowntimeView | None:
    if (crew := m.state.crew_sheet) is None:
        return None
    d, step = m.state.downtime, m.step if isinstance(m.step, Activities) else None
    seats = [x for x in m.state.playing() if step.only in (None, x)] if step else []
    single = bool(step and step.flashback)
    return DowntimeView(
        scoundrels=[_scoundrel(m, seat, flashback=single) for seat in seats],
        single=single,
        heat=crew.heat,
        rep=crew.rep,
        coin=crew.coin,
        projects=[
            types.ProjectView(
                key, x.name, x.owner, x.ticks, x.segments, x.filled + 1, len(x.clocks)
            )
            for key, x in d.projects.items()
        ],
        assets=d.assets,
        designs=d.designs,
        rituals=d.rituals,
    )


def _scoundrel(m: BladesMatch, seat: str, *, flashback: bool) -> types.ScoundrelDowntime:
    record, asked = records.of(m, seat), seat in m.waiting
    choosing = asked and record.activity is None and not record.trauma
    menu = kinds.menu(m, seat, flashback=flashback) if choosing else []
    latest = () if flashback else record.latest
    return types.ScoundrelDowntime(
        seat=seat,
        name=m.state.sheets[seat].name,
        left=0 if flashback else allowances.left(m, seat),
        taken=record.taken,
        affordable=allowances.affordable(m, seat, flashback=flashback),
        done=not asked,
        craving=0 if flashback else vice.craving(m, seat),
        latest=[types.ActivityDone(x.title, x.outcome, [*x.faces]) for x in latest],
        options=[_option(m, seat, a) for a in menu],
        activity=_under_way(m, seat, record.activity) if record.activity else None,
    )


def _option(m: BladesMatch, seat: str, a: Activity) -> types.ActivityOption:
    return types.ActivityOption(
        move=str(choices.begin_move(a)),
        kind=a.kind,
        title=KINDS[a.kind].title(m, seat, a),
        prospect=wording.prospect(bonuses.forecast(m, seat, a)),
        price=wording.price(m, seat, a),
    )


def _under_way(m: BladesMatch, seat: str, a: Activity) -> types.ActivityUnderWay:
    ahead, open_to_change = bonuses.forecast(m, seat, a), a.stage == "choosing"
    unrolled = a.stage in ("choosing", "typing")

    def switched(key: str) -> str:
        return wording.chance(bonuses.forecast(m, seat, bonuses.toggled(m, seat, a, key)))

    offered = bonuses.offered(m, seat, a) if open_to_change else []
    return types.ActivityUnderWay(
        kind=a.kind,
        title=KINDS[a.kind].title(m, seat, a),
        stage=a.stage,
        pool=[*ahead.pool],
        dice=total(ahead.pool),
        shifts=[*ahead.shifts],
        faces=[*a.faces],
        outcomes=_odds(m, seat, a, ahead) if unrolled else [],
        chance=wording.chance(ahead) if unrolled else "",
        bonuses=[types.ActivityBonus(x.key, x.label, x.on, switched(x.key)) for x in offered],
        action=a.action if open_to_change and choices.chooses_action(m, seat, a) else None,
        payment=allowances.payment_words(m, a.pay) if a.pay and open_to_change else "",
        minimum=a.wanted.quality if a.wanted else None,
    )


def _odds(m: BladesMatch, seat: str, a: Activity, ahead: bonuses.Forecast) -> list[Odds]:
    kind, rows = KINDS[a.kind], []
    for text, chance in reversed(ahead.outcomes.items()):
        levels = [level for level in ahead.levels if kind.outcome(m, seat, a, level) == text]
        label = _span(min(levels), max(levels), die=kind.reads_die)
        rows.append(Odds.of(label, chance, text))
    return rows


def _span(low: int, high: int, *, die: bool) -> str:
    if low == high:
        return str(low) if die else words.RESULTS[low]
    if die:
        return f"{low}–{high}"
    return ("Any", "4+", "6+")[low] if high == CRITICAL else f"{'14'[low]}–{high + 4}"


def guide(options: Options, pack: Score) -> DowntimeGuide | None:
    if not options.gm:
        return None
    scales = {name: [*levels] for name, levels in magnitude.SCALES.items()}
    return DowntimeGuide([*pack.action_by_key], scales)


def text(view: DowntimeView) -> Iterator[str]:
    for project in view.projects:
        which = f", clock {project.clock} of {project.clocks}" * (project.clocks > 1)
        ticks = f"{project.ticks}/{project.segments}"
        yield f"Project: {project.name} ({project.owner}), {ticks}{which}"
    for asset in view.assets.values():
        quality = [] if asset.kind == "edge" else [f"quality {asset.quality}"]
        uses = [plural(asset.uses, "use")] * bool(asset.uses)
        notes = ", ".join([*quality, *uses, *asset.drawbacks]) or "+1d to the next engagement roll"
        yield f"Asset: {asset.name} ({notes})"
    for design in view.designs.values():
        yield f"Design: {design.name} ({design.craft}, minimum quality {design.minimum})"
    for ritual in view.rituals.values():
        yield f"Ritual: {ritual.name} ({ritual.stress} stress)"
    for each in view.scoundrels:
        yield from _scoundrel_text(each)


def _scoundrel_text(each: types.ScoundrelDowntime) -> Iterator[str]:
    if (a := each.activity) is None:
        state = "done" if each.done else f"choosing, with {each.left} free"
        yield f"Downtime of {each.name}: {state}"
        return
    yield f"Downtime of {each.name}: {a.title}"
    if a.pool:
        yield f"  Pool: {words.parts(a.pool)}" + f"; levels: {words.shifts(a.shifts)}" * bool(
            a.shifts
        )
    if a.outcomes:
        yield "  " + "; ".join(f"{x.text} ({percent(x.chance)})" for x in a.outcomes)
    if a.stage == "typing":
        yield "  Type the faces into the form `activity-dice`."
