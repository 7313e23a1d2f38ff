"""The checks of a grant that its type cannot express: which fields mean something for its gift."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from backroom.engine import Place, Problem, as_key, check_known, listed
from backroom.games.blades.content.abilities import Ability, Gift, Grant, Occasion

_OWN_ROLLS: tuple[Occasion, ...] = ("action", "gather")
_DOWNTIME_ROLLS: tuple[Occasion, ...] = ("asset", "project", "recover", "reduce-heat", "craft")
_RESISTING: tuple[Occasion, ...] = ("resist", "protect")

# The occasions that `to` can name, for each gift that has one.
OCCASIONS: dict[Gift, tuple[Occasion, ...]] = {
    "dice": tuple(x for x in get_args(Occasion) if x not in ("score", "downtime")),
    "effect": (*_OWN_ROLLS, "cohort"),
    "result": (*_OWN_ROLLS, "engagement", *_DOWNTIME_ROLLS),
    "best-action": _OWN_ROLLS,
    "feat": _OWN_ROLLS,
    "armor-push": (*_OWN_ROLLS, *_DOWNTIME_ROLLS),
    "coin": ("score", "downtime"),
    "rep": ("score", "downtime"),
    "heat": ("score", "downtime"),
    "stash": ("downtime",),
}

# The conditions and prices that mean something only on some occasions.
_ONLY_ON: dict[str, tuple[Occasion, ...]] = {
    "actions": (*_OWN_ROLLS, "cohort", "project", "recover", "reduce-heat", "craft"),
    "attribute": (*_OWN_ROLLS, *_RESISTING, "project", "reduce-heat", "craft"),
    "position": (*_OWN_ROLLS, *_RESISTING, "cohort"),
    "plans": (*_OWN_ROLLS, *_RESISTING, "cohort", "engagement", "score"),
    "against": _RESISTING,
    "kinds": ("cohort",),
    "stress": (*_OWN_ROLLS, *_RESISTING),
    "resist_dice": _OWN_ROLLS,
    "when": tuple(x for x in get_args(Occasion) if x != "downtime"),  # nobody is asked as it ends
}

_ON_AN_ACTION = "actions attribute position plans most_heat when"
_ON_A_ROLL = f"amount to {_ON_AN_ACTION} stress resist_dice"
_ON_A_CONSEQUENCE = "against attribute position plans most_heat when"
_PAID = "amount to plans most_heat when"

# The fields that each gift takes, beside `gives`.
_FIELDS: dict[Gift, str] = {
    "dice": f"{_ON_A_ROLL} against kinds",
    "effect": f"{_ON_A_ROLL} kinds",
    "result": _ON_A_ROLL,
    "best-action": f"to {_ON_AN_ACTION} stress resist_dice",
    "feat": f"to {_ON_AN_ACTION}",
    "armor-push": f"to {_ON_AN_ACTION}",
    "armor-avoid": _ON_A_CONSEQUENCE,
    "armor-reduce": f"amount {_ON_A_CONSEQUENCE}",
    "armor-protect": _ON_A_CONSEQUENCE,
    "lead-stress": f"amount {_ON_AN_ACTION}",
    "shared-sixes": _ON_AN_ACTION,
    "load": "amount kinds",
    "action-dot": "amount actions",
    "healer": "actions",
    "xp-trigger": "when",
    "activities": "amount when",
    "project-ticks": "amount when",
    "training": "amount track",
    "stash": "amount to most_heat",
    "coin": _PAID,
    "rep": _PAID,
    "heat": _PAID,
    "quiet-rep": "plans most_heat when",
    "quiet-killing": "plans most_heat when",
    "quality": "amount kinds",
    "cohort-scale": "amount kinds",
    "cohort-armor": "amount kinds when",
}
_COUNTED: tuple[Gift, ...] = (
    *("free-assists", "stress-boxes", "trauma-boxes", "harm-eased", "healing"),
    *("cohort-activities", "workshop", "turf", "allies-as-turf", "tier-cost", "parole"),
    *("ritual-stress", "prison-load"),
)
_SIGNED: tuple[Gift, ...] = (
    *("dice", "effect", "result", "load", "coin", "rep", "heat", "tier-cost", "quality"),
    "ritual-stress",
)
# The rules look for these on the crew's sheet, and for the last among its prison claims.
_CREW_ONLY: tuple[Gift, ...] = (
    *("turf", "wanted-as-turf", "allies-as-turf", "half-tier-cost", "tier-cost", "war-ready"),
    *("vault", "hidden-lair", "workshop", "cohort-scale", "cohort-activities", "allied-claim"),
)
Holder = Literal["scoundrel", "crew", "prison"]
_NEEDS_WHEN: dict[Gift, str] = {"feat": "what the push also does", "xp-trigger": "what earns XP"}


def fields_of(gift: Gift) -> list[str]:
    """The fields that mean something for this gift, beside `gives`."""
    return _FIELDS.get(gift, "amount" if gift in _COUNTED else "").split()


def ability_problems(ability: Ability, actions: Iterable[str], at: Place = ()) -> Iterator[Problem]:
    """`actions` are the names or keys of the pack's actions."""
    known = list(actions)
    for n, grant in enumerate(ability.grants):
        yield from grant_problems(grant, known, (*at, "grants", n))


def holder_problems(ability: Ability, holder: Holder, at: Place = ()) -> Iterator[Problem]:
    """A gift that would do nothing where the ability is written."""
    for n, grant in enumerate(ability.grants):
        place, gift = (*at, "grants", n, "gives"), grant.gives
        if gift == "allied-claim" and holder != "prison":
            yield place, f"Only a prison claim can give `{gift}`."
        elif gift in _CREW_ONLY and holder == "scoundrel":
            yield place, f"Only a crew’s ability, upgrade or claim can give `{gift}`."


def grant_problems(grant: Grant, actions: Iterable[str], at: Place = ()) -> Iterator[Problem]:
    gift, blank, takes = grant.gives, Grant(grant.gives), fields_of(grant.gives)
    written = [x for x in Grant.__struct_fields__ if getattr(grant, x) != getattr(blank, x)]
    for name in written:
        if name not in takes:
            others = f"It takes {listed(f'`{x}`' for x in takes)}" if takes else "It takes no field"
            yield (*at, name), f"`{name}` means nothing for the gift `{gift}`. {others}."
        elif gift in OCCASIONS and name in _ONLY_ON:
            yield from _out_of_place(grant, name, at)
    for n, occasion in enumerate(grant.to if gift in OCCASIONS else ()):
        if occasion not in OCCASIONS[gift]:
            choices = listed(OCCASIONS[gift], "or")
            yield (*at, "to", n), f"`{gift}` cannot go to `{occasion}`. Name {choices}."
    if gift in _NEEDS_WHEN and not grant.when:
        yield at, f"The gift `{gift}` needs a `when` that says {_NEEDS_WHEN[gift]}."
    if "amount" in takes:
        yield from _amount(grant, at)
    known = list(actions)
    for n, action in enumerate(grant.actions):
        if as_key(action) not in map(as_key, known):
            yield from check_known((*at, "actions", n), "action", action, known)


def _out_of_place(grant: Grant, name: str, at: Place) -> Iterator[Problem]:
    """A condition that an occasion never meets would keep the grant from applying there."""
    fitting = _ONLY_ON[name]
    if wrong := [each for each in grant.occasions if each not in fitting]:
        advice = f"Set `to` to {listed(fitting, 'or')}, or remove `{name}`"
        yield (*at, name), f"`{name}` has no bearing on `{wrong[0]}`. {advice}."


def _amount(grant: Grant, at: Place) -> Iterator[Problem]:
    gift, least = grant.gives, 0 if grant.gives == "lead-stress" else 1
    if gift in _SIGNED and not grant.amount:
        yield (
            (*at, "amount"),
            f"An `amount` of 0 gives no `{gift}`. Change it, or remove the grant.",
        )
    elif gift not in _SIGNED and grant.amount < least:
        yield (*at, "amount"), f"The `amount` of `{gift}` must be {least} or more."
