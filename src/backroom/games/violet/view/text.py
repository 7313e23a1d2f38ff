"""A view as plain text, for the terminal and for screen readers."""

from collections.abc import Iterator

from backroom.engine import listed, percent, plural_dice
from backroom.games.violet.sets import faces_in_words, in_words
from backroom.games.violet.state import HOUSE
from backroom.games.violet.view import story, types


def view_text(view: types.View) -> str:
    if view.scene is None:
        return "\n".join(_casting(view))
    house, payout = view.house, view.payout
    short = payout and payout.width < view.payout_needed
    lines = [
        f"{view.scene}. Shared Actions: {view.shared_actions}."
        + (f" Payout: {in_words(*payout)}." if payout else "")
        + (f" It needs {plural_dice(view.payout_needed)} to win." if short else ""),
        *(f"  {name}: {number}" for name, number in view.marks.items()),
        *map(_objective, view.objectives),
        *([f"  {view.cannot_stake}"] if view.cannot_stake else []),
        f"The House: pool {house.pool}, rolls {plural_dice(house.dice)} next",
        *(_threat(view, threat) for threat in view.threats),
    ]
    for rogue in view.rogues:
        lines += _rogue(view, rogue)
    if (turn := view.turn) and turn.dice:
        names = {threat.id: threat.name for threat in view.threats}
        whose = "The House" if turn.source == HOUSE else names.get(turn.source, "The Threat")
        lines.append(f"{whose} has yet to use: {faces_in_words(turn.dice)}")
    if view.hand:
        lines += _hand(view.hand)
    lines += [f"A Flash fires {name}: {text}" for name, text in view.traits_on_offer.items()]
    return "\n".join(lines)


def _casting(view: types.View) -> Iterator[str]:
    yield f"{view.scenario}: the Crew is gathering."
    for rogue in view.rogues:
        yield f"  {_name(view, rogue)}: {listed(rogue.traits)}"
        if (career := rogue.career) and career.pulled:
            yield f"    Career: {story.record(career.pulled, career.won, career.take)}"
    if not view.traits_on_offer:
        yield "Each Rogue has three traits: tricks that fire one at a time, when they Flash."
        return
    yield "Each Flash fires one trait. The third and the fifth come with the scenario."
    own = next(rogue for rogue in view.rogues if rogue.seat == view.seat)
    for name, text in view.traits_on_offer.items():
        yield f"  {name}{' (fixed)' * (name not in own.traits)}: {text}"


def _objective(objective: types.ObjectiveView) -> str:
    pips = objective.pips
    wanted = "any face" if len(pips) == 6 else listed((f"{p}s" for p in pips), "or")
    need = objective.need
    if objective.distinct:
        goal = f"Crimes of {need} different face{'s' * (need != 1)}"
    elif objective.widest:
        goal = f"one Crime with {plural_dice(need)} of {wanted}"
    else:
        goal = f"{plural_dice(need)} of {wanted}"
    if objective.done:
        return f"  Objective: {objective.name}, done"
    notes = " (optional)" * objective.optional + " (later)" * (not objective.open)
    outcome = f". {objective.outcome}" if objective.outcome else ""
    return f"  Objective: {objective.name}{notes} needs {goal}; has {objective.held}{outcome}"


def _threat(view: types.View, threat: types.ThreatView) -> str:
    line = f"  Threat: {threat.name}, {in_words(*threat.set)}"
    if threat.to_match != threat.set:
        line += f" (destroyed by {in_words(*threat.to_match)})"
    on = [rogue.name for rogue in view.rogues if rogue.id in threat.pressures]
    return f"{line}, Pressuring {listed(on)}" if on else line


def _name(view: types.View, rogue: types.RogueView) -> str:
    return f"{rogue.name}{' (you)' * (rogue.seat == view.seat)}"


def _rogue(view: types.View, rogue: types.RogueView) -> Iterator[str]:
    name = _name(view, rogue)
    if not rogue.alive:
        yield f"{name}: dead"
        return
    facts = [f"pool {rogue.pool}"]
    if rogue.pressure:
        facts.append(f"Pressure {rogue.pressure}")
    if rogue.actions:
        facts.append(f"own Actions {rogue.actions}")
    if rogue.bonuses:
        facts.append(f"Bonuses {listed(in_words(*each) for each in rogue.bonuses)}")
    ahead = ", ".join(slot.trait for slot in rogue.loadout if not slot.spent)
    yield f"{name}: {', '.join(facts)}"
    if (career := rogue.career) and view.ending:
        yield f"  Career: {story.record(career.pulled, career.won, career.take)}"
    yield f"  Flashes: {ahead or 'none left'}"
    for crime in rogue.crimes:
        notes = ", staked" * bool(crime.staked) + ", protected" * crime.protected
        risk = f"{percent(crime.risk)} risk from the House"
        yield f"  {crime.name}, {in_words(*crime.set)}{notes}; {risk}"


def _hand(hand: types.HandView) -> Iterator[str]:
    parts = [faces_in_words(hand.dice), *(f"[{in_words(*dice)}]" for dice in hand.formed)]
    if hand.picked:
        parts.append(f"(picked: {faces_in_words(hand.picked)})")
    if hand.lent:
        parts.append(f"(partner's: {faces_in_words(hand.lent)})")
    if any(parts):
        yield f"Dice in hand: {' '.join(filter(None, parts))}"
    if hand.reroll:
        yield from _reroll(hand.reroll)


def _reroll(odds: types.NextReroll) -> Iterator[str]:
    if not odds.best or not odds.best_risk:
        return
    best, chance = in_words(*odds.best), percent(odds.widens_best)
    cost = f"gives the House {odds.cost}" if odds.cost else "is free"
    buys = f": {chance} to widen {best}" if odds.widens_best else ""
    yield f"  Rerolling {plural_dice(odds.dice)} {cost}{buys}."
    now, then = map(percent, odds.best_risk)
    if now != then:
        yield f"  On a miss, the risk to {best} rises from {now} to {then}."
