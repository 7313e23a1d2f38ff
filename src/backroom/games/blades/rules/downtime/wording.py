"""The question that each scoundrel is asked in downtime, and their moves, in words."""

from backroom.engine import Move, listed, percent, plural, plural_dice
from backroom.games.blades import words
from backroom.games.blades.dice import to_roll, total
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.downtime import (
    allowances,
    bonuses,
    carrying_out,
    choices,
    kinds,
    projects,
    records,
    vice,
)
from backroom.games.blades.rules.downtime.kind import rating
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity


def prompt(m: BladesMatch, seat: str, *, flashback: bool) -> str:
    record, who = records.of(m, seat), name_of(m, seat)
    if a := record.activity:
        return _prompt_within(m, seat, a, flashback=flashback)
    if record.trauma:
        return bookkeeping.Trauma(seat).prompt(m, seat)
    if flashback:
        if m.state.job is None:
            return f"What else does {who} make time for?"
        return f"What did {who} do in downtime, before this score?"
    if left := allowances.left(m, seat):
        return f"{who} has {plural(left, 'free activity', 'free activities')}. Choose one."
    return f"{who} has no free activity left. Another costs 1 coin or 1 rep."


def _prompt_within(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> str:
    kind = KINDS[a.kind]
    match a.stage:
        case "choosing":
            reason = choices.blocked(m, seat, a, flashback=flashback)
            return f"{kind.title(m, seat, a)}. {reason or ''}".strip()
        case "typing":
            return f"Roll {plural_dice(to_roll(total(a.pool)))}, and type in the result."
        case "rolled":
            return f"{kind.outcome(m, seat, a, a.level)}. Keep that, or spend coin for better?"
    return f"{name_of(m, seat)} overindulges. What comes of it?"


def prospect(ahead: bonuses.Forecast) -> str:
    """The dice and the chance that matters most, or what is certain."""
    if not ahead.pool or ahead.stake is None:
        return next(iter(ahead.outcomes))
    dice = total(ahead.pool)
    return f"{plural_dice(dice) if dice > 0 else 'No dice'}: {chance(ahead)}"


def chance(ahead: bonuses.Forecast) -> str:
    return f"{percent(ahead.stake[1])} {ahead.stake[0]}" if ahead.stake else ""


def price(m: BladesMatch, seat: str, a: Activity) -> str:
    """Whatever it costs beside a free activity."""
    parts = [allowances.payment_words(m, a.pay)] * (a.pay not in ("", allowances.FREE))
    if coin := KINDS[a.kind].coin(m, a):
        parts.append(f"{coin} {'more ' * (a.pay == allowances.COIN)}coin")
    if stress := bonuses.stress(m, seat, a):
        parts.append(
            f"{stress} stress" + ", which brings trauma" * bookkeeping.breaks(m, seat, stress)
        )
    return listed(parts)


def label(m: BladesMatch, seat: str, move: Move, *, flashback: bool) -> str:
    if a := records.of(m, seat).activity:
        return _label_within(m, seat, a, move)
    match move.verb:
        case "begin":
            a = choices.chosen_by(m, seat, move, flashback=flashback)
            cost = f" Costs {cost}." if (cost := price(m, seat, a)) else ""
            title = KINDS[a.kind].title(m, seat, a)
            return f"{title}. {prospect(bonuses.forecast(m, seat, a))}.{cost}"
        case "trauma":
            return bookkeeping.Trauma(seat).label(m, seat, move)
        case "lend":
            source = allowances.gifted(m, seat, "activities")[0].source
            return f"{source}: give {name_of(m, move.args[0])} one of your activities"
        case "tick":
            return _tick_label(m, seat, move.args[0])
    if flashback:
        return "Never mind"
    stress = vice.craving(m, seat)
    trauma = ", which brings trauma" * bookkeeping.breaks(m, seat, stress)
    return f"Done, and take {stress} stress for an ignored vice{trauma}" if stress else "Done"


def _tick_label(m: BladesMatch, seat: str, key: str) -> str:
    project, held = projects.find(m, key), allowances.gifted(m, seat, "project-ticks")[0]
    assert project is not None
    when = f", if {held.grant.when}" if held.grant.when else ""
    return f"{held.source}: tick “{project.name}”{when} ({projects.spare_ticks(m, seat)} left)"


def _label_within(m: BladesMatch, seat: str, a: Activity, move: Move) -> str:
    kind = KINDS[a.kind]
    match move.verb:
        case "roll" if a.stage == "typing":
            return "Let the table roll these"
        case "roll":
            ahead = bonuses.forecast(m, seat, a)
            cost = f", for {cost}" if (cost := price(m, seat, a)) else ""
            rolled = f"Roll {words.dice(total(ahead.pool))}" if ahead.pool else "Do it"
            return rolled + cost
        case "back":
            return "Choose something else"
        case "keep":
            return f"Keep it: {kind.outcome(m, seat, a, a.level)}"
        case "buy":
            coin = carrying_out.purchases(m, seat, a)[move.args[0]]
            return f"Spend {coin} coin: {kind.outcome(m, seat, a, move.args[0])}"
        case "overindulge":
            return vice.OVERINDULGENCES[move.args[0]]
        case "pay-with":
            return f"Pay with {allowances.payment_words(m, move.args[0])}"
        case "power":
            return f"Put 1 {move.args[0]} stress into it"
        case "with":
            text = "Roll {} {}".format(*rating(m, seat, move.args[0]))
        case _:
            text = next(x.label for x in bonuses.offered(m, seat, a) if x.key == move.args[0])
            text = f"Take back: {text}" if move.verb == "drop" else text
    after = chance(bonuses.forecast(m, seat, choices.changed(m, seat, a, move)))
    return f"{text} (then {after})"


def why_not(m: BladesMatch, seat: str, text: str, *, flashback: bool) -> str | None:
    verb, *rest = text.split(maxsplit=2) or [""]
    if a := records.of(m, seat).activity:
        if verb in ("begin", "done"):
            return "Finish the activity that you have begun first."
        if verb == "buy" and a.stage == "rolled":
            return "You cannot afford that result, or it would change nothing."
        return choices.blocked(m, seat, a, flashback=flashback) if verb == "roll" else None
    if verb != "begin" or not rest or rest[0] not in KINDS:
        return None
    for each in KINDS[rest[0]].choices(m, seat):
        if choices.begin_move(each) == text:
            return kinds.refusal(m, seat, each, flashback=flashback)
    return None
