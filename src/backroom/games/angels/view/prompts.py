"""What is being asked, and of whom."""

from backroom.engine import plural
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules import (
    actions,
    aftermath,
    bag,
    decisions,
    muster,
    parts,
    recruiting,
    track,
    turns,
)
from backroom.games.angels.state import AngelsMatch, action_of, hero_of
from backroom.games.angels.view import wording

_WAITING = {
    recruiting.Recruit: "The team is choosing its heroes.",
    muster.Muster: "The team is getting ready.",
    turns.Who: "The team is deciding who goes next.",
    decisions.Decide: "The team has a decision to make.",
    aftermath.TakeScar: "The mission has failed, and someone takes a scar.",
    aftermath.Regroup: "The mission has failed.",
    aftermath.Onward: "The team rests between missions.",
}


def prompt(m: AngelsMatch, seat: str | None) -> str:
    if seat is None or seat not in m.waiting:
        return _WAITING.get(type(m.step)) or f"It is {hero_of(m).name}’s turn."  # type: ignore[arg-type]
    match m.step:
        case recruiting.Recruit(dealt=dealt):
            held = sum(hero.seat == seat for hero in m.state.heroes.values())
            which = "a hero" if len(m.seats) > 1 else ("your first hero", "your second hero")[held]
            return f"Keep one of these dossiers as {which}." if dealt else f"Choose {which}."
        case muster.Muster():
            cards = " and what you carry" * muster.offers_cards(m)
            return f"Look over the map. Change where you start{cards}, or begin."
        case turns.Who():
            return "Who goes next? The enemies act after each hero."
        case decisions.Decide() as step:
            return step.decision(m).question
        case aftermath.TakeScar():
            return "The mission has failed. Who takes a scar, and which?"
        case aftermath.Regroup() if aftermath.REPEAT not in m.moves(seat):
            return "That was the last attempt that this match allows."
        case aftermath.Regroup():
            return "Try the mission again, or end the campaign here?"
        case aftermath.Onward():
            return "The team rests. Go on to the next mission when you are ready."
        case parts.Lead(hero=key, steps=steps):
            return f"{m.state.heroes[key].name} may move up to {steps}. Where to?"
    return _in_a_turn(m)


def _in_a_turn(m: AngelsMatch) -> str:
    name = hero_of(m).name
    match m.step:
        case turns.Act():
            left = plural(m.state.actions, "action")
            return f"{name} has {left} left: play a card, Concentrate or Rest."
        case actions.Commit(card=key):
            card, hero = m.pack.card[key], hero_of(m)
            if len(track.free_slots(hero, card.cooldown)) == 1:
                return f"Spend a token to boost {card.name}?"
            boosting = ", and is it boosted" * actions.can_boost(m, hero, key)
            return f"Which slot does {card.name} cool down in{boosting}?"
        case actions.Dice():
            return (
                "Use these dice, or spend 1 focus to reroll one."
                if any(x.verb == "reroll" for x in m.moves(hero_of(m).seat))
                else "Use these dice, or leave one unused."
            )
        case actions.Assign():
            return f"What is the die “{FACES[action_of(m).faces[0]].name}” for?"
        case parts.Walk(steps=steps):
            return f"{name} may move up to {steps + action_of(m).movement}. Where to?"
        case parts.Aim(index=index):
            action = action_of(m)
            part = parts.parts_of(m, action)[index]
            text = wording.part(part, action.amounts[index], parts.reach_of(part, action))
            moving = f" You may first move up to {action.movement}." * bool(action.movement)
            return f"{text} Pick a target.{moving}"
        case bag.Luck(draws=0):
            return "That was the last draw. Which colour do you keep?"
        case bag.Luck(draws=draws, drawn=drawn):
            risk = " Another white would lose this action’s tokens." * bool(drawn[-1])
            return f"Draw again ({draws} left), or stop?{risk}"
    raise AssertionError(m.step)
