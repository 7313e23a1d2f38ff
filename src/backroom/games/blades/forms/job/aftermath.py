"""The GM's forms after a score. Those of payoff and heat only change the terms on the screen."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values, as_key
from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.content.sheets import MOST_COIN
from backroom.games.blades.forms.job.plans import MOST_TIER, claim_field, faction_field, faction_of
from backroom.games.blades.forms.offers import Offer, choice, flag
from backroom.games.blades.rules import bookkeeping, planning
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import entanglements, heat, payoff, sequence, troubles
from backroom.games.blades.rules.downtime.entanglements import About, Entangle, Pick, WayOut
from backroom.games.blades.state import GM, BladesMatch

MOST_CHANGE, MOST_NERVE = 9, 4
_STATUSES = (("-2", "−2: badly hurt"), ("-1", "−1: hurt"), ("0", "No change"), ("+1", "+1: helped"))


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if seat != GM:
        return
    step = m.step
    if isinstance(step, payoff.Payoff):
        yield _payoff_form(m), _set_payoff
        if factions.known(m):
            yield _status_form(m), _set_status
    elif isinstance(step, heat.Heat):
        yield _heat_form(m), _set_heat
    elif isinstance(step, Entangle | Pick | About | WayOut):
        yield _choosing(m), _choose
        if isinstance(step, WayOut) and step.trouble.name in ("Questioning", "The Usual Suspects"):
            yield _nerve_form(step), _set_nerve
    elif sequence.part(m) in ("development", "entanglement") and _stuck_on_a_player(m):
        text = "Whatever is still being asked in this part of downtime is dropped."
        yield Form("move-on", "Move on without an answer", (), text), _move_on


def _gift_flags(m: BladesMatch, gifts: tuple[Gift, ...]) -> list[Field]:
    chosen = planning.job_of(m).gifts
    return [
        flag(f"gift_{x.key}", x.source + f", {x.grant.when}" * bool(x.grant.when), x.key in chosen)
        for x in payoff.grants(m, *gifts)
        if x.optional
    ]


def _gifts(m: BladesMatch, values: Values) -> tuple[str, ...]:
    """Those of the other screen stay as they are."""
    flags = {
        name.removeprefix("gift_"): on for name, on in values.items() if name.startswith("gift_")
    }
    return tuple(
        x for x, on in (dict.fromkeys(planning.job_of(m).gifts, True) | flags).items() if on
    )


def _change(name: str, label: str, now: int) -> Field:
    return Field(name, label, "number", low=-MOST_CHANGE, high=MOST_CHANGE, default=now)


def _payoff_form(m: BladesMatch) -> Form:
    job = planning.job_of(m)
    fields = [
        flag("won", "The score succeeded", bool(job.won)),
        Field("coin", "The take, in coin", "number", high=MOST_COIN, default=job.coin),
        faction_field(m, "target", "The target", job.target, "No faction"),
        Field("tier", "The target’s Tier", "number", high=MOST_TIER, default=job.tier),
        flag("quiet", "It was kept completely quiet", job.quiet),
        *_gift_flags(m, payoff.GIFTS),
        _change("more_rep", "More or less rep", job.more_rep),
        faction_field(m, "boss", "A boss expects a tithe", job.boss, "Nobody"),
        flag("withheld", "The crew keeps the tithe", job.withheld),
        claim_field(m, job.claim),
        flag("weakens", "It reduces the target’s hold", job.weakens),
    ]
    fields += [flag("lair", "It wins the crew a new lair", job.lair)] * standing.crew_of(
        m
    ).lair_lost
    return Form("payoff", "Change the payoff", tuple(fields))


def _set_payoff(m: BladesMatch, seat: str, values: Values) -> None:
    """A new target brings its own Tier, unless one is given with it."""
    job = planning.job_of(m)
    terms = {name: value for name, value in values.items() if not name.startswith("gift_")}
    terms |= {name: faction_of(values[name]) for name in ("target", "boss", "claim")}
    if terms["target"] != job.target and terms["tier"] == job.tier:
        terms["tier"] = planning.aimed_at(m, terms["target"]).tier
    planning.amend(m, **terms, gifts=_gifts(m, values))


def _status_form(m: BladesMatch) -> Form:
    known = [(key, each.name) for key, each in factions.known(m).items()]
    fields = (choice("faction", "Faction", known), choice("by", "Status", _STATUSES, "-1"))
    return Form("payoff-status", "A faction that was hurt or helped", fields)


def _set_status(m: BladesMatch, seat: str, values: Values) -> None:
    statuses = dict(planning.job_of(m).statuses) | {values["faction"]: int(values["by"])}
    planning.amend(m, statuses=tuple(statuses.items()))


def _heat_form(m: BladesMatch) -> Form:
    job = planning.job_of(m)
    exposures = [(str(n), f"{n}: {text.lower()}") for n, text in heat.EXPOSURES.items()]
    fields = (
        choice("exposure", "Exposure", exposures, str(job.exposure)),
        *(flag(x, f"{text} {n:+}", getattr(job, x)) for x, (text, n) in heat.FACTORS.items()),
        *_gift_flags(m, heat.GIFTS),
        _change("more_heat", "More or less heat", job.more_heat),
    )
    return Form("heat", "Change the heat", fields)


def _set_heat(m: BladesMatch, seat: str, values: Values) -> None:
    terms = {name: values[name] for name in (*heat.FACTORS, "more_heat")}
    planning.amend(m, **terms, exposure=int(values["exposure"]), gifts=_gifts(m, values))


def _choosing(m: BladesMatch) -> Form:
    names = [(as_key(name), name) for name in troubles.KINDS]
    fields = (
        choice("name", "Entanglement", names),
        flag("any_faction", "Any faction can be behind it, whatever its status"),
    )
    return Form("entanglement", "Choose the entanglement yourself", fields)


def _choose(m: BladesMatch, seat: str, values: Values) -> None:
    name = next(each for each in troubles.KINDS if as_key(each) == values["name"])
    free = values["any_faction"] and troubles.KINDS[name].subject in troubles.STATUSES
    subject = "faction" if free else troubles.KINDS[name].subject
    if not troubles.candidates(m, subject):
        raise IllegalMove(f"{name} cannot happen: {troubles.LACKING[subject]}.")
    m.stack.pop()
    m.tell("entanglement_chosen", name=name)
    entanglements.bring_in(m, name, subject)


def _nerve_form(step: WayOut) -> Form:
    scale = "2 for most people, 3 or 4 for the hardened, 1 or 0 for the timid or law-abiding."
    dice = Field("dice", "Their nerve", "number", scale, high=MOST_NERVE, default=step.trouble.dice)
    return Form("nerve", "Set their nerve", (dice,))


def _set_nerve(m: BladesMatch, seat: str, values: Values) -> None:
    step = m.stack.pop()
    assert isinstance(step, WayOut)
    m.push(WayOut(replace(step.trouble, dice=values["dice"])))


def _stuck_on_a_player(m: BladesMatch) -> bool:
    trauma = any(isinstance(step, bookkeeping.Trauma) for step in m.stack)
    return GM not in m.waiting and m.state.attempt is None and not trauma


def _move_on(m: BladesMatch, seat: str, values: Values) -> None:
    m.tell("skipped", what=f"the rest of the {sequence.part(m)}")
    while not isinstance(m.step, sequence.After):
        m.stack.pop()
