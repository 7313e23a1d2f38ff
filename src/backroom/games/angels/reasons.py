"""Why an enemy did what it did: a small record for the log, and its wording."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from backroom.engine import plural
from backroom.games.angels.routes import FAR, STEP
from backroom.games.angels.tactics import BY_DISTANCE, CUT_OFF, Ranking

# The priority, what distance meant, the chosen place, and each hero's name, measure and whether
# they have acted. It is a list once it has been through a save.
Why = Sequence[Any]
Measure = Literal["steps", "range"]

PRIORITIES = {
    "nearest": "nearest",
    "second_nearest": "second nearest",
    "farthest": "farthest",
    "fewest_shields": "fewest shields",
    "most_shields": "most shields",
    "most_damaged": "most damage cards",
    "least_damaged": "fewest damage cards",
    "last_to_act": "last to act",
    "all": "everyone in range",
}


def record(ranking: Ranking[Any], priority: str, by: Measure, acted: Collection[str]) -> Why:
    heroes = []
    for measure, hero in ranking.heroes:
        heroes.append((hero.name, measure, hero.key in acted))
    return priority, by, ranking.place, heroes


def chosen(why: Why) -> str:
    name: str = why[3][why[2]][0]
    return name


def tied(why: Why) -> list[str]:
    """The other heroes that only the order of acting kept from being chosen."""
    priority, _, place, heroes = why
    if priority in ("all", "last_to_act"):
        return []
    return [x[0] for n, x in enumerate(heroes) if n != place and x[1] == heroes[place][1]]


def explain(why: Why) -> str:
    """Such as "nearest: 4 steps against 5"."""
    priority, by, place, heroes = why
    title, (_, measure, acted) = PRIORITIES[priority], heroes[place]
    if priority == "all":
        return title
    if len(heroes) == 1:
        return "the only hero in range and sight" if by == "range" else "the only hero standing"
    if priority == "last_to_act":
        return title if acted else "none of them has acted, so seat order decides"
    if others := tied(why):
        first = next(x for x in heroes if x[1] == measure)
        rule = f"{first[0]} acted more recently" if first[2] else "seat order decides"
        if first is not heroes[place]:  # the option `second_nearest=other`
            rule += f", so {first[0]} counts as the nearest"
        level = f"{',' if measure >= CUT_OFF + FAR else ' at'} {_measure(priority, by, measure)}"
        return f"{title}: tied with {' and '.join(others)}{level}; {rule}"
    rival, other, _ = heroes[0 if place else 1]
    return f"{title}: {_against(priority, by, measure, other, rival)}"


def _measure(priority: str, by: str, measure: int) -> str:
    if priority not in BY_DISTANCE:
        return str(measure)
    if measure >= CUT_OFF + FAR:
        return "no way through"
    if measure >= CUT_OFF:
        return f"{plural((measure - CUT_OFF) // STEP, 'step')} if the way were clear"
    return plural(measure // STEP, "step") if by == "steps" else f"range {measure // STEP}"


def _against(priority: str, by: str, own: int, other: int, rival: str) -> str:
    told = _measure(priority, by, own)
    if priority not in BY_DISTANCE:
        return f"{own} against {other}"
    if (own >= CUT_OFF) != (other >= CUT_OFF) or max(own, other) >= CUT_OFF + FAR:
        return f"{told}, and {rival} {'cannot' if other >= CUT_OFF else 'can'} be reached"
    if own >= CUT_OFF:
        clear = _against(priority, by, own - CUT_OFF, other - CUT_OFF, rival)
        return f"{clear}, if the way were clear"
    if own // STEP != other // STEP:
        return f"{told} against {other // STEP}"
    if by == "steps":
        return f"{told} each, with {plural(own % STEP, 'diagonal')} against {other % STEP}"
    return f"{told} each, and this line is {'straighter' if own < other else 'less straight'}"


def movement(route: Sequence[str], outcome: str, hero: str) -> str:
    """What a move line came to, after the enemy's name."""
    if outcome == "in_range":
        return f"stays at {route[0]}, with {hero} already in range and sight"
    if outcome == "stuck":
        return f"stays at {route[0]}: the way to {hero} is blocked, and nowhere is closer"
    if len(route) == 1:
        return f"has no steps to take towards {hero}"
    went = f"moves {plural(len(route) - 1, 'step')} to {route[-1]}"
    if outcome == "blocked":
        return f"{went}, as close to {hero} as the blocked way allows"
    return (
        f"{went}, bringing {hero} into range" if outcome == "arrives" else f"{went}, towards {hero}"
    )


def attack(hero: str, damage: int, unblockable: bool, shields: int, cards: int) -> str:
    """What an attack line came to, after the enemy's name."""
    return (
        f"attacks {hero} for {damage}{' unblockable' * unblockable}: {toll(damage, shields, cards)}"
    )


def toll(damage: int, shields: int, cards: int) -> str:
    """Where each point of a hit went. What is neither shields nor cards is armour's doing (A84)."""
    armour = damage - shields - cards
    costs = [f"{armour} stopped by armour"] * (armour > 0)
    costs += [f"{-armour} more for a drawback"] * (armour < 0)
    costs += [f"{plural(shields, 'shield')} lost"] * bool(shields)
    return ", ".join(costs + [plural(cards, "damage card")] * bool(cards)) or "no harm done"
