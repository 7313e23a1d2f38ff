"""An ability in words. They are made from its grants, so the two cannot disagree."""

from collections.abc import Callable

from backroom.engine import listed, plural
from backroom.games.blades.content.abilities import Ability, Consequence, Gift, Grant, Occasion
from backroom.games.blades.dice import signed

_OCCASIONS: dict[Occasion, str] = {
    "action": "on an action roll",
    "gather": "to gather information",
    "resist": "to resist",
    "protect": "to resist in a teammate’s place",
    "cohort": "for a cohort",
    "engagement": "on the engagement roll",
    "asset": "to acquire an asset",
    "project": "on a long-term project",
    "recover": "to recover",
    "reduce-heat": "to reduce heat",
    "vice": "to indulge a vice",
    "craft": "to invent or craft",
    "incarceration": "on the incarceration roll",
    "score": "for each score",
    "downtime": "as each downtime ends",
}
_CONSEQUENCES: dict[Consequence, str] = {
    "harm": "harm",
    "complication": "a complication",
    "position": "a worse position",
    "opportunity": "a lost opportunity",
    "reduced": "reduced effect",
}


def describe(ability: Ability) -> str:
    """A sentence for each grant, and then the ability's own `text`."""
    return " ".join(filter(None, [*map(describe_grant, ability.grants), ability.text]))


def describe_grant(grant: Grant) -> str:
    """One sentence: "+1d to gather information with Study, when you read the dead"."""
    given, scope = gain(grant), " ".join(_scope(grant))
    if grant.gives == "feat" and scope:
        text = f"{scope[0].upper()}{scope[1:]}, {given[0].lower()}{given[1:]}"
    else:
        text = f"{given} {scope}".rstrip()
    if grant.most_heat is not None:
        text += f", while heat is {grant.most_heat}{' or less' if grant.most_heat else ''}"
    if grant.when and grant.gives not in ("feat", "xp-trigger"):
        text += f", when {when(grant)}"
    if costs := prices(grant, grant.stress):
        text += f", for {listed(costs)}"
    return f"{text}."


def when(grant: Grant) -> str:
    """Its `when`, to go inside a sentence."""
    return (grant.when or "").removeprefix("when ").removeprefix("When ").rstrip(". ")


def prices(grant: Grant, stress: int) -> list[str]:
    costs = [f"{stress} stress"] if stress else []
    if grant.resist_dice:
        costs.append(f"{signed(grant.resist_dice)}d to resist what comes of it")
    return costs


def gain(grant: Grant) -> str:
    """What it gives, without its conditions: "+1d"."""
    return _GIFTS[grant.gives](grant)


def _scope(grant: Grant) -> list[str]:
    found = []
    any_action_roll = {*grant.occasions} == {"action", "gather"}
    if grant.occasions and not any_action_roll:
        found.append(listed((_OCCASIONS[each] for each in grant.occasions), "or"))
    if grant.kinds and grant.gives in ("dice", "effect", "result"):
        found.append(f"of {listed(grant.kinds, 'or')}")
    if grant.against and grant.gives not in ("armor-avoid", "armor-reduce"):
        found.append(f"against {_against(grant)}")
    if grant.actions and grant.gives not in ("action-dot", "healer"):
        found.append(f"with {listed(grant.actions, 'or')}")
    if grant.attribute:
        found.append(_attribute(grant, grant.attribute.capitalize()))
    if any_action_roll and not found and grant.gives in ("dice", "effect", "result"):
        found.append("with any action")
    if grant.position:
        found.append(f"from a {grant.position} position")
    if grant.plans:
        article = "an" if grant.plans[0][0] in "ao" else "a"
        found.append(f"under {article} {listed(grant.plans, 'or')} plan")
    return found


def _attribute(grant: Grant, name: str) -> str:
    if grant.gives in ("armor-avoid", "armor-reduce", "armor-protect"):
        return f"that {name} resists"
    if grant.occasions and {*grant.occasions} <= {"resist", "protect"}:
        return f"with {name}"
    return f"with any {name} action"


def _against(grant: Grant) -> str:
    return listed((_CONSEQUENCES[each] for each in grant.against), "or") or "a consequence"


def _more(one: str, many: str | None = None) -> Callable[[Grant], str]:
    """Words such as "+2 stress boxes", for any amount."""
    return lambda g: f"{signed(g.amount)} {one if abs(g.amount) == 1 else many or one}"


def _load(grant: Grant) -> str:
    if grant.kinds:
        return f"Carry {listed(f'{grant.amount} load of {kind}' for kind in grant.kinds)} free"
    return f"{signed(grant.amount)} load, whichever load you choose"


def _each(what: str, grant: Grant) -> str:
    return f"each {what} of {listed(grant.kinds, 'or')}" if grant.kinds else f"each {what}"


def _tier_cost(grant: Grant) -> str:
    return f"A new Tier costs {abs(grant.amount)} coin {'less' if grant.amount < 0 else 'more'}"


def _dot(grant: Grant) -> str:
    actions = listed(grant.actions, "or") or "any action"
    return f"{plural(grant.amount, 'more dot')} in {actions}, up to a rating of 3"


def _training(grant: Grant) -> str:
    names = {None: "any track", "playbook": "the playbook"}
    track = names.get(grant.track, str(grant.track).capitalize())
    return f"{signed(grant.amount)} XP for training {track}"


def _activities(amount: int) -> str:
    return plural(amount, "more activity", "more activities")


_GIFTS: dict[Gift, Callable[[Grant], str]] = {
    "dice": lambda g: f"{signed(g.amount)}d",
    "effect": _more("effect"),
    "result": _more("result level", "result levels"),
    "best-action": lambda g: "Roll your best action’s dice for another action",
    "feat": lambda g: f"A push also lets you {when(g)}",
    "armor-push": lambda g: "Mark special armor for a free push",
    "armor-avoid": lambda g: f"Mark special armor to avoid {_against(g)}",
    "armor-reduce": lambda g: (
        f"Mark special armor to take {plural(g.amount, 'level')} off {_against(g)}"
    ),
    "armor-protect": lambda g: "Mark special armor to spare a teammate a consequence",
    "free-assists": lambda g: f"{plural(g.amount, 'assist')} in each score without stress",
    "lead-stress": lambda g: f"Take {g.amount} stress at most for leading a group action",
    "shared-sixes": lambda g: "Sixes from two rolls make a critical in a group action",
    "load": _load,
    "stress-boxes": _more("stress box", "stress boxes"),
    "trauma-boxes": _more("trauma box", "trauma boxes"),
    "action-dot": _dot,
    "mastery": lambda g: "Actions can advance to a rating of 4",
    "harm-eased": lambda g: (
        f"Harm hinders as if {plural(g.amount, 'level')} lower, but level 4 still kills"
    ),
    "healing": lambda g: f"The healing clock is {plural(g.amount, 'segment')} shorter",
    "healer": lambda g: f"You can treat harm, with {g.actions[0] if g.actions else 'Tinker'}",
    "rituals": lambda g: "You can learn and perform rituals",
    "xp-trigger": lambda g: f"Another way to earn XP: {when(g)}",
    "activities": lambda g: f"{_activities(g.amount)} in each downtime",
    "cohort-activities": lambda g: (
        f"In each downtime a cohort does {_activities(g.amount)}: an asset, a project or less heat"
    ),
    "project-ticks": lambda g: (
        f"{plural(g.amount, 'free tick')} on long-term projects in each downtime"
    ),
    "training": _training,
    "workshop": _more("quality for what you craft"),
    "ritual-stress": _more("stress for a ritual"),
    "stash": _more("stash"),
    "income": lambda g: (
        "In each downtime, roll the crew’s Tier and earn the best die in coin, less heat"
    ),
    "coin": _more("coin"),
    "rep": _more("rep"),
    "heat": _more("heat"),
    "quiet-rep": lambda g: "A score that is kept quiet still earns half its rep, rounded up",
    "quiet-killing": lambda g: "A killing adds no heat",
    "turf": lambda g: f"Counts as {g.amount} turf",
    "wanted-as-turf": lambda g: "Each wanted level counts as turf",
    "allies-as-turf": lambda g: f"Each faction at +3 status counts as turf, up to {g.amount}",
    "vault": lambda g: "The lair holds twice as much coin",
    "half-tier-cost": lambda g: "A new Tier costs half as much coin",
    "tier-cost": _tier_cost,
    "war-ready": lambda g: "War costs the crew no hold and no downtime activity",
    "quality": lambda g: f"{signed(g.amount)} quality for {listed(g.kinds) or 'every item'}",
    "cohort-scale": lambda g: f"{signed(g.amount)} scale for {_each('gang', g)}",
    "cohort-armor": lambda g: f"{g.amount} armor for {_each('cohort', g)}",
    "hidden-lair": lambda g: "The lair is hidden, and can be moved if it is found",
    "allied-claim": lambda g: "Take a claim of another crew type, other than turf",
    "prison-safety": lambda g: "Prison never brings trauma",
    "prison-load": _more("load for a prisoner, in things or in coin"),
    "parole": lambda g: f"A prison term is as for {plural(g.amount, 'wanted level')} less",
}
