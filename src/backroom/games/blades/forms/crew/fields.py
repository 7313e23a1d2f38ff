"""The fields and checks that several of the crew's forms share."""

from collections.abc import Iterable

from backroom.engine import Field, IllegalMove, Values, as_key
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.forms.ability_fields import read_ability
from backroom.games.blades.forms.offers import choice, worded
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import advances, claims, standing
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.crew import Crew

MOST_COIN, TRIGGER_LENGTH = 999, 200
TRIGGER = Field("trigger", "It earns XP when", "note", optional=True)


def numbers(crew: Crew) -> tuple[Field, ...]:
    """As the sheet has them now."""
    tops = {
        "rep": ("Rep", standing.MOST_REP),
        "heat": ("Heat", standing.MOST_HEAT),
        "wanted": ("Wanted level", standing.MOST_WANTED),
        "coin": ("Coin", max(MOST_COIN, crew.coin)),
        "xp": ("XP", advances.TRACK - 1),
    }
    return (
        Field("tier", "Tier", "number", high=standing.MOST_TIER, default=crew.tier),
        choice("hold", "Hold", worded(("weak", "strong")), crew.hold),
        *(
            Field(name, label, "number", high=top, default=getattr(crew, name))
            for name, (label, top) in tops.items()
        ),
    )


def check_heat(values: Values) -> None:
    if values["heat"] == standing.MOST_HEAT and values["wanted"] < standing.MOST_WANTED:
        raise IllegalMove("9 heat is a wanted level. Raise that, and set heat to 0.")


def read_trigger(values: Values) -> str:
    text = " ".join((values["trigger"] or "").split())
    if len(text) > TRIGGER_LENGTH:
        limit = f"{len(text):,} characters, of {TRIGGER_LENGTH} at most"
        raise IllegalMove(f"“{TRIGGER.label}” is too long: {limit}.")
    return text


def written(m: BladesMatch, values: Values) -> Ability:
    """What the fields of an ability say.

    A name alone means the upgrade that the crew has by that name, or what the pack says of it.
    """
    given = read_ability(m, values)
    if not (given.text or given.grants):
        had = standing.crew_of(m).upgrades
        given = next((each for each in had if as_key(each.name) == as_key(given.name)), given)
    return abilities.defined(m, given)


def check_new(owned: Iterable[Ability], name: str) -> None:
    if as_key(name) in claims.keys(owned):
        raise IllegalMove(f"The crew has {name} already.")


def check_room(owned: tuple[object, ...], most: int, what: str) -> None:
    if len(owned) >= most:
        raise IllegalMove(f"The sheet has room for {most} {what}. Remove one first.")
