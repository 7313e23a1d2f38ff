"""Each listed move in the players' words."""

from backroom.engine import Move, plural_dice
from backroom.games.violet.rules import (
    attacks,
    bookkeeping,
    flash,
    house,
    objectives,
    recruiting,
    rolling,
    spending,
)
from backroom.games.violet.sets import DiceSet, in_words
from backroom.games.violet.state import HOUSE, Heist, hand_of
from backroom.games.violet.traits import aggressive, trait_at, trait_of
from backroom.games.violet.view import chances

# Filled with the move's parts, each as people would say it.
_LABELS = {
    "forfeit": "Give up {0}'s Action",
    "wait": "Let someone else go",
    "recruit": "Recruit a new Rogue",
    "bail": "Give up the job and Bail",
    "concede": "Give up the getaway",
    "pass": "Let it happen",
    "join": "Flash along as {0}",
    "stake": "Stake {0} on {1}",
    "sacrifice": "Sacrifice {0} to destroy {1}",
    "weaken": "Spend {0} to weaken {1}",
    "reroll": "Pick a {0} to reroll",
    "until": "Reroll it until it shows {0}",
    "strike": "Destroy {1} with {0}",
    "chip": "Weaken {0} with one die",
    "burn": "Use a 6 to destroy {0}",
    "protect": "Use a 1 to protect {0}",
    "combine": "Combine the two rolls",
    "borrow": "Roll {0}'s pool instead",
    "scrap": "Scrap {0} for its dice",
    "bribe": "Give the House {0}, and roll {0} more",
    "name": "Name the {0}s",
    "split": "Split off a set of {0}",
    "odds": "Count the odd dice as {0}s",
    "evens": "Count the even dice as {0}s",
    "cash": "Count the whole roll as {0}s",
    "wild": "Add {1} wild to the {0}s",
    "swap": "Swap your best set with the Payout",
    "extend": "Add {0} to {1}",
    "gain": "Gain a Crime of {0}",
    "sneak": "Sacrifice {0} to weaken every Threat",
    "aim": "Aim a die at {0}",
    "fire": "Fire again at {0}",
    "revive": "Complete {0}, and gain a Crime of {1}s",
    "fix": f"Pay {house.FIX_PRICE} to fix a die on {{0}}",
    "bonus": f"Pay {house.BONUS_PRICE} for a bonus Objective, instead of attacking",
    "destroy": "Destroy {1} with {0}",
    "threat": "Make a Threat of {0}",
    "compromise": "Compromise {1} with {0}",
    "kill": "Kill {1} with {0}",
    "send": "Roll for {0}",
    "pursue": "Set {0} on {1}",
    "continue": "Go on",
}


def label(m: Heist, seat: str, move: Move) -> str:
    s, args = m.state, move.args
    match move.verb:
        case "rogue":
            regular = recruiting.gallery(m.pack)[args[0]]
            return f"{regular.name} ({', '.join(regular.traits)})"
        case "loadout":
            return ", then ".join(map(str.title, args))
        case "act":
            rogue = s.rogues[args[0]]
            return f"Take an Action as {rogue.name} ({plural_dice(s.action_dice(rogue))})"
        case "flash":
            rogue = s.rogues[args[0]]
            return f"Flash as {rogue.name}: {trait_at(m, rogue, rogue.next_slot).name}"
        case "leave":
            return "Move on" if objectives.mandatory_met(s) else "End the phase and fail the job"
        case "crime":
            whose = f" for {s.rogues[args[1]].name}" if args[1:] else ""
            return f"Keep {in_words(*args[0])}{whose}: {bookkeeping.crime_name(m, args[0].pips)}"
        case "roll":
            return _roll(m)
        case "keep":
            return "Stop firing" if isinstance(m.step, aggressive.Reload) else "Keep this roll"
        case "done":
            return _done(m)
        case "pass" if isinstance(m.step, flash.Join):
            return "Stay out of it"
        case "pay":
            return (
                "Pay a die of the Payout"
                if args[0] == "payout"
                else f"Pay a Bonus ({_say(m, args[0])})"
            )
        case "accept":
            assert isinstance(m.step, attacks.BuyOff)
            return "Be compromised" if m.step.attack.source == HOUSE else "Pay nothing, and die"
    return _LABELS[move.verb].format(*(_say(m, part) for part in args))


def _say(m: Heist, part: object) -> str:
    s = m.state
    if isinstance(part, DiceSet):
        return in_words(*part)
    if not isinstance(part, str):
        return str(part)
    if part in s.rogues:
        return s.rogues[part].name
    if thing := s.crimes.get(part) or s.threats.get(part):
        return f"{thing.name} ({in_words(*thing.set)})"
    return next(each.name for each in (*s.objectives, *s.failed) if each.id == part)


def _roll(m: Heist) -> str:
    if isinstance(m.step, house.Prepare):
        return "Roll"
    hand = hand_of(m)
    if not isinstance(m.step, rolling.Reroll):
        return f"Roll {plural_dice(hand.count)}"
    cost = "free" if trait_of(m, hand).free_rerolls else f"the House gains {len(hand.picked)}"
    return f"Reroll {plural_dice(len(hand.picked))} ({cost})"


def _done(m: Heist) -> str:
    if not isinstance(m.step, rolling.Reroll | spending.Spend):
        return "Do no more with these dice"
    hand = hand_of(m)
    left = sum(hand.dice)
    if left and chances.house_answers(m, hand):
        return f"Finish, leaving {plural_dice(left)} to the House"
    return "End the Flash" if hand.flash else "End the Action"
