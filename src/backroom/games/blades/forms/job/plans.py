"""The forms of planning: the target, the plan with its detail, and the engagement roll's dice."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Choice, Field, Form, IllegalMove, Values
from backroom.games.blades.dice import signed
from backroom.games.blades.forms.offers import NONE, Offer, choice, flag
from backroom.games.blades.rules import engagement, gm, planning
from backroom.games.blades.rules.crew import claims, standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import GM, BladesMatch, name_of

MOST_TIER, MOST_REASONS = 6, 6


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    step = m.step
    if isinstance(step, planning.Target) and seat == GM:
        yield _target_form(m), _name_target
    elif isinstance(step, planning.ChoosePlan) and seat in m.waiting:
        yield _plan_form(m), _choose_plan
    elif isinstance(step, engagement.Engage) and m.options.gm:
        if seat == GM:
            yield _factors_form(m), _set_factors
        if len(planning.job_of(m).reasons) < MOST_REASONS:
            yield _reason_form(), _give_reason


def faction_field(m: BladesMatch, name: str, label: str, chosen: str | None, nobody: str) -> Field:
    known = [(key, planning.factions_label(m, key)) for key in factions.known(m)]
    default = chosen if chosen in factions.known(m) else NONE
    return choice(name, label, [(NONE, nobody), *known], default)


def faction_of(value: str) -> str | None:
    return None if value == NONE else value


def claim_field(m: BladesMatch, chosen: str | None) -> Field:
    """The claims of the crew's map, and one from elsewhere that the score was planned for."""
    near = claims.on_a_path(m)
    names = dict.fromkeys([*claims.seizable(m), *filter(None, [chosen])])
    labels = [(x, x if x in near else f"{x} (off the paths)") for x in names]
    return choice("claim", "A claim to seize", [(NONE, "No claim"), *labels], chosen or NONE)


def _target_form(m: BladesMatch) -> Form:
    own = "Leave it empty for the faction’s own, or with no faction for the crew’s."
    fields = [
        Field("goal", "The goal", "name", "What is the crew after?", optional=True),
        faction_field(m, "target", "The target", None, "No faction"),
        Field("tier", "The target’s Tier", "number", own, high=MOST_TIER, optional=True),
    ]
    if gm.has_crew(m):
        fields += [
            claim_field(m, None),
            Field("other_claim", "Or a claim that is not on the map", "name", optional=True),
            flag("weakens", "It aims to reduce their hold"),
        ]
        fields += [flag("lair", "It wins the crew a new lair")] * standing.crew_of(m).lair_lost
    return Form("target", "Name the target", tuple(fields))


def _name_target(m: BladesMatch, seat: str, values: Values) -> None:
    job = planning.aimed_at(m, faction_of(values["target"]))
    if values.get("weakens") and not job.target:
        raise IllegalMove("Only a faction has a hold to reduce. Choose one as the target.")
    job = replace(
        job,
        goal=values["goal"] or "",
        tier=job.tier if values["tier"] is None else values["tier"],
        claim=values.get("other_claim") or faction_of(values.get("claim", NONE)),
        weakens=values.get("weakens", False),
        lair=values.get("lair", False),
    )
    m.stack.pop()
    m.push(*planning.steps(m, job))


def _plan_form(m: BladesMatch) -> Form:
    plans = tuple(Choice(key, key.capitalize(), asks) for key, (_, asks) in planning.PLANS.items())
    fields = (
        Field("plan", "The plan", "choice", choices=plans),
        Field("detail", "Its detail", "name", optional=True),
    )
    return Form("plan", "Choose the plan", fields, needs_agreement=not m.options.gm)


def _choose_plan(m: BladesMatch, seat: str, values: Values) -> None:
    m.stack.pop()
    planning.choose(m, seat, values["plan"], values["detail"] or "")


def _factors_form(m: BladesMatch) -> Form:
    job = planning.job_of(m)
    above = job.tier - standing.tier(m)
    moot = {"lower_tier": above >= 0, "higher_tier": above <= 0}
    fields = [
        flag(key, f"{source} {signed(dice)}d", key in job.factors)
        for key, (source, dice) in engagement.FACTORS.items()
        if key in job.factors or not moot.get(key)
    ]
    for number, (reason, dice) in enumerate(job.reasons, 1):
        fields.append(flag(f"reason_{number}", f"{reason} {signed(dice)}d", True))
    return Form("engagement", "Weigh the engagement roll", tuple(fields))


def _set_factors(m: BladesMatch, seat: str, values: Values) -> None:
    reasons = enumerate(planning.job_of(m).reasons, 1)
    planning.amend(
        m,
        factors=tuple(key for key in engagement.FACTORS if values.get(key)),
        reasons=tuple(each for number, each in reasons if values[f"reason_{number}"]),
    )


def _reason_form() -> Form:
    dice = [(f"{n:+}", f"{signed(n)}d") for n in (1, 2, -1, -2)]
    fields = (Field("reason", "The reason", "name"), choice("dice", "Dice", dice, "+1"))
    return Form("engagement-reason", "Add or take a die", fields)


def _give_reason(m: BladesMatch, seat: str, values: Values) -> None:
    reason, dice = values["reason"], int(values["dice"])
    planning.amend(m, reasons=(*planning.job_of(m).reasons, (reason, dice)))
    m.tell("engagement_reason", who=name_of(m, seat), reason=reason, dice=dice)
