"""A view as plain text, for the terminal and for screen readers."""

from collections.abc import Iterator

from backroom.engine.log import Data
from backroom.games.violet.sets import in_words
from backroom.games.violet.showing import words


def view_text(view: Data) -> str:
    if view["scene"] is None:
        return view["scenario"]  # type: ignore[no-any-return]
    house, payout = view["house"], view["payout"]
    lines = [
        f"{view['scene']}. Shared Actions: {view['shared_actions']}. "
        f"House's pool: {house['pool']} (rolls {house['dice']})."
        + (f" Payout: {in_words(*payout)}." if payout else ""),
        *map(_objective, view["objectives"]),
        *(_threat(view, threat) for threat in view["threats"]),
    ]
    for rogue in view["rogues"]:
        lines += _rogue(view, rogue)
    if (turn := view["turn"]) and turn["dice"]:
        lines.append(f"Against you: {words.faces(turn['dice'])}")
    if view["hand"]:
        lines += _hand(view["hand"])
    return "\n".join(lines)


def _objective(objective: Data) -> str:
    pips = objective["pips"]
    wanted = "any face" if len(pips) == 6 else words.listing((f"{p}s" for p in pips), "or")
    unit = "different faces" if objective["distinct"] else f"dice of {wanted}"
    if objective["done"]:
        return f"  Objective: {objective['name']}, done"
    notes = " (optional)" * objective["optional"] + " (later)" * (not objective["open"])
    return (
        f"  Objective: {objective['name']}, {objective['held']}/{objective['need']} {unit}{notes}"
    )


def _threat(view: Data, threat: Data) -> str:
    line = f"  Threat: {threat['name']}, {in_words(*threat['set'])}"
    if threat["to_match"] != threat["set"]:
        line += f" (destroyed by {in_words(*threat['to_match'])})"
    on = [rogue["name"] for rogue in view["rogues"] if rogue["id"] in threat["pressures"]]
    return f"{line}, Pressuring {words.listing(on)}" if on else line


def _rogue(view: Data, rogue: Data) -> Iterator[str]:
    name = rogue["name"] + " (you)" * (rogue["seat"] == view["seat"])
    if not rogue["alive"]:
        yield f"{name}: dead"
        return
    facts = [f"pool {rogue['pool']}"]
    if rogue["pressure"]:
        facts.append(f"Pressure {rogue['pressure']}")
    if rogue["actions"]:
        facts.append(f"own Actions {rogue['actions']}")
    if rogue["bonuses"]:
        facts.append(f"Bonuses {words.listing(in_words(*each) for each in rogue['bonuses'])}")
    ahead = " > ".join(slot["trait"] for slot in rogue["loadout"] if not slot["spent"])
    yield f"{name}: {', '.join(facts)}. Flashes: {ahead or 'none left'}"
    for crime in rogue["crimes"]:
        notes = ", staked" * bool(crime["staked"]) + ", protected" * crime["protected"]
        risk = f"{words.percent(crime['risk'])} risk from the House"
        yield f"  {crime['name']}, {in_words(*crime['set'])}{notes}; {risk}"


def _hand(hand: Data) -> Iterator[str]:
    parts = [words.faces(hand["dice"]), *(f"[{in_words(*dice)}]" for dice in hand["formed"])]
    if hand["picked"]:
        parts.append(f"(picked: {words.faces(hand['picked'])})")
    if hand["lent"]:
        parts.append(f"(partner's: {words.faces(hand['lent'])})")
    if any(parts):
        yield f"Dice in hand: {' '.join(filter(None, parts))}"
    if (odds := hand["reroll"]) and odds["best"]:
        now, then = map(words.percent, odds["best_risk"])
        yield (
            f"  Rerolling {words.dice(odds['dice'])}: {words.percent(odds['widens_best'])} to "
            f"widen the {odds['best'][1]}s. As they are, their risk goes from {now} to {then}."
        )
