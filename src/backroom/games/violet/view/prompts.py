"""What is being asked, and of whom, in a sentence or two."""

from backroom.engine import listed
from backroom.games.violet.rules import (
    attacks,
    crew,
    epilogue,
    flash,
    house,
    objectives,
    phases,
    pressure,
    recruiting,
    rolling,
    spending,
    threats,
    windows,
)
from backroom.games.violet.sets import NO_DICE, in_words
from backroom.games.violet.state import HOUSE, Attack, Heist, hand_of, turn_of
from backroom.games.violet.traits import aggressive, trait_of

_MEANS = (
    ("act", "take an Action"),
    ("flash", "Flash"),
    ("sacrifice", "sacrifice a Crime"),
    ("weaken", "sacrifice a Crime"),
)


def prompt(m: Heist, seat: str | None) -> str:
    return _question(m, seat) if seat and seat in m.waiting else _waiting(m)


def _waiting(m: Heist) -> str:
    s, step = m.state, m.step
    names = [rogue.name for rogue in s.living() if rogue.seat in m.waiting]
    match step:
        case recruiting.Casting():
            return "The Crew is still choosing its Rogues."
        case crew.CrewTurn():
            return f"It is the Crew's move: {listed(names, 'or') or 'a new Rogue'} may go next."
        case windows.Window():
            return f"{_window(m, step)} {listed(names, 'or')} may cut in."
        case epilogue.Tell():
            return "The Crew is telling how it ends."
        case epilogue.Twist():
            return "The House is telling its twist."
        case flash.Join():
            return f"{listed(names, 'or')} may Flash along with {s.rogues[step.flasher].name}."
        case attacks.BuyOff():
            return f"{_attack(m, step.attack)} They may buy it off."
    if s.hand:
        return f"{s.rogues[s.hand.rogue].name} is {'in a Flash' if s.hand.flash else 'rolling'}."
    return "It is the House's turn."


def _question(m: Heist, seat: str) -> str:
    s = m.state
    match step := m.step:
        case recruiting.Casting():
            if s.living(seat):
                return "Put your traits in the order in which your Flashes will fire them."
            return "Choose your Rogue."
        case crew.CrewTurn():
            return _free_window(m, seat)
        case rolling.Reroll() | spending.Spend():
            return _dice_in_hand(m, isinstance(step, rolling.Reroll))
        case flash.Prime():
            trait = trait_of(m, hand_of(m))
            return f"{trait.name}: {trait.text}"
        case flash.Join():
            return f"{s.rogues[step.flasher].name} Flashes. Will you Flash along, as a Romantic?"
        case aggressive.Reload():
            return "Fire again at a Threat that you missed, for one die to the House, or stop."
        case windows.Window(moment="flash_over"):
            return "The Flash is ending. Sacrifice a Crime against a Threat while you can?"
        case windows.Window():
            return f"{_window(m, step)} Cut in?"
        case attacks.BuyOff():
            return f"{_attack(m, step.attack)} Buy it off with a Bonus or a die of the Payout?"
        case house.Prepare():
            return f"Your pool of {s.house_pool} has dice to spare. Spend some before you roll?"
        case house.HouseActs():
            return "Destroy Crimes with your sets. For each, a spare set can become a Threat."
        case threats.PickThreat():
            return "Which Threat rolls next?"
        case threats.ThreatActs():
            return f"What does {s.threats[turn_of(m).source].name} do with its roll?"
        case pressure.Spread():
            return f"{m.pack.pressure.name}: put one more Rogue under Pressure."
        case phases.PickFace():
            return f"The Crew fell short of {step.objective.name}. Choose the Threat's face."
        case epilogue.Tell():
            text: str = getattr(m.pack.epilogue, epilogue.ending_of(m).tier)
            return text
    return m.pack.epilogue.twist


def _free_window(m: Heist, seat: str) -> str:
    s, own = m.state, m.state.living(seat)
    if not own:
        return "You have no Rogue in the Crew. Recruit one to play on."
    verbs = {each.verb for each in m.moves(seat)}
    means = listed(dict.fromkeys(way for verb, way in _MEANS if verb in verbs), "or")
    if s.bail:
        if not means:
            return "You have nothing left to try. Let a crewmate go, or give up to see how it ends."
        return f"Get rid of every Crime and Threat to get away. You can {means}."
    if any(map(s.can_act, own)):
        if crew.may_leave(m):
            return "Take an Action, or move on: nothing more is required here."
        return "Take an Action: roll your dice and line up some Crimes."
    if any(map(s.can_act, s.living())):
        if crew.may_leave(m):
            return "Nothing more is required here. Let a crewmate use their Action, or move on."
        other = f", or {means}" if means else ""
        return f"You cannot take an Action now. Let a crewmate go{other}."
    if objectives.mandatory_met(s):
        return "No Action is left to take. Move on when you are ready."
    hope = f" You can still {means}." if means else ""
    return f"Nobody can take an Action, and a required Objective is not met.{hope}"


def _dice_in_hand(m: Heist, rerolling: bool) -> str:
    hand = hand_of(m)
    trait = trait_of(m, hand)
    if hand.picked:
        return "Roll the dice that you picked, or pick more."
    if rerolling and (hand.lending or trait.needs_keep):
        return "Pick dice to reroll, or keep this roll."
    if hand.lent != NO_DICE:
        return "Finish your own roll, then combine it with your partner's."
    if m.state.bail:
        uses = "Cover your tracks: sets fight Threats, a 6 destroys a Crime, a 1 protects one."
        return f"{uses} You may reroll first." if rerolling else uses
    if not trait.makes_crimes:
        return f"{trait.name}: {trait.text}"
    if rerolling:
        return "Keep your sets as Crimes, or pick dice to reroll."
    if any(hand.dice) or hand.formed:
        return "Use more of your dice, or finish."
    return f"Every die is used. End the {'Flash' if hand.flash else 'Action'} when you are ready."


def _window(m: Heist, window: windows.Window) -> str:
    s = m.state
    if window.attack:
        return _attack(m, window.attack)
    match window.moment:
        case "action":
            return "The House is about to roll."
        case "rolled":
            return f"{_source(m, turn_of(m).source)} has rolled."
        case "pressure" if any(threat in s.threats for threat, _ in turn_of(m).old_pressure):
            return f"{m.pack.pressure.name} is about to strike."
        case "pressure":  # open again after a Flash
            return f"{m.pack.pressure.name} is shaken off, and the House's turn is ending."
        case "closing" if objectives.mandatory_met(s):
            return "The phase is about to end."
        case "closing":
            return "The job is about to fail: a required Objective is not met."
    return "The Flash is ending."


def _source(m: Heist, source: str) -> str:
    threat = m.state.threats.get(source)
    return "The House" if source == HOUSE else threat.name if threat else "The Threat"


def _attack(m: Heist, attack: Attack) -> str:
    s = m.state
    aims = f"{_source(m, attack.source)} aims {in_words(*attack.set)}"
    victim = s.rogues[attack.victim].name
    if attack.crime:
        return f"{aims} at {victim}'s {s.crimes[attack.crime].name}."
    return f"{aims} to {'compromise' if attack.source == HOUSE else 'kill'} {victim}."
