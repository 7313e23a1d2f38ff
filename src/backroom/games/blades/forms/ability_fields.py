"""The fields for writing an ability at the table: words alone, or words and one simple grant."""

from msgspec.structs import replace

from backroom.engine import Field, IllegalMove, Values
from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.content.ability_checks import fields_of, grant_problems
from backroom.games.blades.forms.offers import NONE, choice
from backroom.games.blades.state import BladesMatch

TEXT_LENGTH = 600

_FOR_ANYONE = {
    "dice": ("+1d to an action", Grant("dice")),
    "effect": ("+1 effect", Grant("effect")),
    "gather": ("+1d to gather information", Grant("dice", to=("gather",))),
    "resist": ("+1d to resist", Grant("dice", to=("resist",))),
    "engagement": ("+1d to engagement", Grant("dice", to=("engagement",))),
    "recover": ("+1d to recover", Grant("dice", to=("recover",))),
    "asset": ("+1d to acquire an asset", Grant("dice", to=("asset",))),
    "load": ("+1 load", Grant("load")),
    "stress-boxes": ("+1 stress box", Grant("stress-boxes")),
}
_FOR_A_SCOUNDREL = {
    **_FOR_ANYONE,
    "armor-push": ("Special armor: push", Grant("armor-push")),
    "armor-avoid": ("Special armor: avoid a consequence", Grant("armor-avoid")),
    "lead-stress": ("1 stress at most to lead", Grant("lead-stress")),
    "healer": ("Can treat harm", Grant("healer")),
    "rituals": ("Can perform rituals", Grant("rituals")),
}
_FOR_A_CREW = {
    **_FOR_ANYONE,
    "cohort": ("+1d for a cohort", Grant("dice", to=("cohort",))),
    "turf": ("Counts as turf", Grant("turf")),
    "coin": ("+2 coin for a score", Grant("coin", 2)),
    "rep": ("+1 rep for a score", Grant("rep")),
    "heat": ("−2 heat for a score", Grant("heat", -2)),
    "income": ("Income in downtime", Grant("income")),
    "vault": ("A vault", Grant("vault")),
    "workshop": ("A workshop", Grant("workshop")),
    "mastery": ("Mastery", Grant("mastery")),
    "hidden-lair": ("A hidden lair", Grant("hidden-lair")),
    "trauma-boxes": ("+1 trauma box", Grant("trauma-boxes")),
}


def ability_fields(m: BladesMatch, *, crew: bool = False) -> tuple[Field, ...]:
    """`name`, `text`, `gives`, `action` and `when`. Read them with `read_ability`."""
    gifts = [
        (key, label) for key, (label, _) in (_FOR_A_CREW if crew else _FOR_A_SCOUNDREL).items()
    ]
    actions = [(key, action.name) for key, action in m.pack.action_by_key.items()]
    asks = "With this, the table offers it and you say whether it applies."
    return (
        Field("name", "Name", "name"),
        Field("text", "What it does", "note", optional=True),
        choice("gives", "The table gives", [(NONE, "Nothing: words only"), *gifts], NONE),
        choice("action", "Only with", [(NONE, "Any action"), *actions], NONE),
        Field("when", "Only when", "name", asks, optional=True),
    )


def read_ability(m: BladesMatch, values: Values) -> Ability:
    """A name alone stays a name, which the pack may define. Raises `IllegalMove`."""
    text, when, action = values["text"], values["when"], values["action"]
    if text and len(text) > TEXT_LENGTH:
        limit = f"{len(text):,} characters, of {TEXT_LENGTH} at most"
        raise IllegalMove(f"What it does is too long: {limit}.")
    if values["gives"] == NONE:
        if when or action != NONE:
            raise IllegalMove("A condition needs something that the table gives. Choose that.")
        return Ability(values["name"], text)
    label, grant = (_FOR_A_SCOUNDREL | _FOR_A_CREW)[values["gives"]]
    if when and "when" not in fields_of(grant.gives):
        raise IllegalMove(f"“{label}” always applies. Leave “Only when” empty.")
    actions = () if action == NONE else (m.pack.action_by_key[action].name,)
    grant = replace(grant, actions=actions, when=when)
    if any(grant_problems(grant, m.pack.action_by_key)):
        raise IllegalMove(f"“{label}” goes with no one action. Choose “Any action”.")
    return Ability(values["name"], text, (grant,))
