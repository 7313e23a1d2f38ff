"""The moves by which a player says that an ability applies to their roll, and their words."""

from collections.abc import Container, Iterable

from backroom.engine import Move, listed, move
from backroom.games.blades import words
from backroom.games.blades.content import ability_text
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.abilities import Held
from backroom.games.blades.rules.extras import PUSH_STRESS
from backroom.games.blades.state import BladesMatch

REFUSALS = {
    "use": "No such ability bears on this roll, or it is in use already.",
    "drop": "Only an ability that you have chosen can be taken back, and not in a bounded match.",
    "special": "Special armor needs an ability that fits this consequence, and a clear box.",
}


def moves(m: BladesMatch, offered: Iterable[Held], chosen: Container[str]) -> list[Move]:
    """A choice can be taken back, except in a bounded match (B30)."""
    return [
        move("drop" if each.key in chosen else "use", each.key)
        for each in offered
        if each.key not in chosen or not m.options.bounded
    ]


def gain(m: BladesMatch, held: Held) -> str:
    """What it gives. With no GM to see a feat done, that is a level of effect (AB5)."""
    grant = held.grant
    if grant.gives == "feat":
        return ability_text.when(grant) + " (+1 effect)" * (not m.options.gm)
    text = ability_text.gain(grant)
    return text[0].lower() + text[1:] + " for the cohort" * (grant.to == ("cohort",))


def condition(held: Held) -> str:
    grant = held.grant
    return f", when {ability_text.when(grant)}" if grant.when and grant.gives != "feat" else ""


def label(m: BladesMatch, seat: str, chosen: Move, held: Held, owed: int, push: str = "") -> str:
    """`owed` is the stress that the roll costs already. `push` words one that a feat brings."""
    if chosen.verb == "drop":
        return f"Take back {held.source}"
    stress = abilities.price(m, held) + PUSH_STRESS * bool(push)
    costs = [words.stress(m, seat, stress, owed)] if stress else []
    price = listed(costs + ability_text.prices(held.grant, 0))
    return f"{held.source}: {gain(m, held)}{condition(held)}{push}" + f" ({price})" * bool(price)


def with_armor(held: Held) -> str:
    """How the label of something that special armor pays for ends."""
    return f"with {held.source}{condition(held)} (special armor)"
