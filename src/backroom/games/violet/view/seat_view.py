"""What a seat sees. Nothing in this game is hidden but the dice to come."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import asdict, replace

from backroom.engine import Move, awaits_real_dice, grammar
from backroom.games.violet.content.careers import file_name
from backroom.games.violet.content.scenario import count
from backroom.games.violet.effects import wording
from backroom.games.violet.rules import (
    attacks,
    bookkeeping,
    careers,
    crew,
    epilogue,
    flash,
    hands,
    house,
    objectives,
    phases,
    recruiting,
    rolling,
    routes,
    sacrifices,
    spending,
    triggers,
    windows,
)
from backroom.games.violet.sets import DiceSet, faces_of, sets_of
from backroom.games.violet.state import (
    HOUSE,
    Crime,
    Hand,
    Heist,
    Objective,
    Rogue,
    Threat,
    Turn,
    phase_of,
    scene_of,
)
from backroom.games.violet.traits import SLOTS, trait_at, trait_of
from backroom.games.violet.view import answers, chances, progress, suggestion, types, warnings

_THINGS = {"c": "crime", "t": "threat", "r": "rogue", "o": "objective", "b": "objective"}


def views(m: Heist, seats: Sequence[str | None]) -> list[types.View]:
    """The seats' views differ only in what each can do, and share the rest."""
    public = _public(m)
    return [_own(m, seat, public) if seat else public for seat in seats]


def _own(m: Heist, seat: str, public: types.View) -> types.View:
    view, listed, hand = replace(public, seat=seat), m.moves(seat), m.state.hand
    if not listed:
        return view
    view.choices = [_choice(m, each) for each in listed]
    view.traits_on_offer = _traits_on_offer(m, seat, listed)
    saving = answers.answering(m, seat, listed)
    for each in saving:
        view.choices[listed.index(each)].answers = True
    view.suggested = suggestion.suggest(m, seat, saving)
    if hand and view.hand:
        held = progress.prospects(m)
        makeable = dict.fromkeys(each.args[0] for each in listed if each.verb == "crime")
        sets = [chances.new_crime(m, dice, held) for dice in makeable]
        view.hand = replace(
            view.hand,
            sets=sets,
            plans=chances.plans(m, hand, listed, held, sets),
            reroll_odds=chances.reroll_odds(m, hand) if view.hand.reroll else [],
        )
    return view


def _public(m: Heist) -> types.View:
    s, step, pool = m.state, m.step, m.state.house_pool
    counting = progress.counting(m)
    return types.View(
        scenario=m.pack.name,
        moment=_moment(m),
        window=step.moment if isinstance(step, windows.Window) else None,
        phase=s.phase if s.phase >= 0 else None,
        bail=s.bail,
        scene=scene_of(m).name if s.bail or s.phase >= 0 else None,
        shared_actions=s.shared_actions,
        house=types.HouseView(pool, house.house_dice(pool, len(s.living())), house.fixable(pool)),
        payout=s.payout,
        tracks_payout=s.phase >= 0 and bookkeeping.tracks_payout(m),
        payout_needed=epilogue.payout_needed(m),
        rogues=[_rogue(m, rogue, counting) for rogue in s.rogues.values()],
        threats=[_threat(m, threat) for threat in s.threats.values()],
        objectives=[_objective(m, each) for each in s.objectives],
        done=s.done,
        failed=[each.id for each in s.failed],
        skipped=s.skipped,
        marks=dict.fromkeys(m.pack.marks.values(), 0) | s.marks,
        routes=_routes(m) if isinstance(step, routes.ChooseRoute) else [],
        cannot_stake=objectives.cannot_stake(m),
        cannot_leave=crew.cannot_leave(m) if isinstance(step, crew.CrewTurn) else None,
        hand=_hand(m, s.hand) if s.hand else None,
        set_aside=faces_of(aside.dice) if (aside := flash.set_aside(m)) else [],
        flash_answered=windows.flash_is_answered(m),
        turn=_turn(s.turn) if s.turn else None,
        attack=answers.standing(m),
        ending=s.ending,
    )


def _traits_on_offer(m: Heist, seat: str, listed: list[Move]) -> dict[str, str]:
    s = m.state
    if any(each.verb == "loadout" for each in listed):
        traits = [trait_at(m, s.living(seat)[0], slot) for slot in SLOTS]
    else:
        rogues = [s.rogues[each.args[0]] for each in listed if each.verb == "flash"]
        traits = [trait_at(m, rogue, rogue.next_slot) for rogue in rogues]
    return {trait.name: trait.text for trait in traits}


def _moment(m: Heist) -> types.Moment:
    match m.step:
        case None:
            return "over"
        case recruiting.Casting():
            return "casting"
        case crew.CrewTurn():
            return "free"
        case rolling.Reroll():
            return "rolling"
        case spending.Spend():
            return "spending"
        case windows.Window():
            return "window"
        case attacks.BuyOff():
            return "buy_off"
        case epilogue.Tell() | epilogue.Twist():
            return "epilogue"
        case grammar.Question():
            return "rule"
        case routes.ChooseRoute():
            return "route"
        case phases.PickFace():
            return "house"
    if awaits_real_dice(m):
        return "real_dice"
    return "house" if m.waiting == (HOUSE,) else "trait"


def _rogue(m: Heist, rogue: Rogue, counting: dict[str, str]) -> types.RogueView:
    s, coming = m.state, rogue.next_slot
    return types.RogueView(
        id=rogue.id,
        seat=rogue.seat,
        name=rogue.name,
        alive=rogue.alive,
        pool=rogue.pool,
        pressure=s.pressure_on(rogue.id),
        action_dice=triggers.action_dice(m, rogue),
        actions=rogue.actions,
        traits=rogue.traits,
        loadout=[types.Slot(n, trait_at(m, rogue, n).name, n > coming, n == coming) for n in SLOTS],
        bonuses=rogue.bonuses,
        crimes=[_crime(m, crime, counting.get(crime.id)) for crime in s.crimes_of(rogue.id)],
        cannot_act=crew.cannot_act(m, rogue),
        cannot_flash=windows.cannot_flash(rogue),
        career=careers.career_of(m, rogue) if rogue.career or m.result else None,
        career_file=file_name(rogue.name),
    )


def _crime(m: Heist, crime: Crime, counts_for: str | None) -> types.CrimeView:
    s, key, dice = m.state, crime.id, crime.set
    safe = key in s.protected
    risks = (0, 0) if safe else (chances.house_risk(m, dice), chances.threat_risk(m, dice))
    staked, fresh = s.stakes.get(key), key in s.fresh
    return types.CrimeView(key, crime.name, dice, staked, counts_for, fresh, safe, *risks)


def _threat(m: Heist, threat: Threat) -> types.ThreatView:
    to_match = sacrifices.to_match(m, threat)
    return types.ThreatView(threat.id, threat.name, threat.set, to_match, threat.pressures)


def _objective(m: Heist, objective: Objective) -> types.ObjectiveView:
    done, goal = objective.id in m.state.done, m.pack.goals.get(objective.id)
    return types.ObjectiveView(
        **asdict(objective),
        held=objective.need if done else objectives.progress(m.state, objective),
        done=done,
        open=objective in objectives.open_objectives(m),
        outcome=wording.goal(goal) if goal else "",
    )


def _routes(m: Heist) -> list[types.RouteView]:
    s, found = m.state, []
    for listed in m.moves(m.waiting[0]):
        place, rogues = listed.args[0] - 1, len(s.living())
        phase, text = m.pack.leads_to[s.phase][place], wording.route(phase_of(m).next[place])
        actions = max(0, count(m.pack.phases[phase].actions).total(rogues) + s.actions_ahead)
        goals = objectives.of_phase(m, phase, rogues)
        found.append(types.RouteView(listed, phase, text, actions, goals))
    return found


def _hand(m: Heist, hand: Hand) -> types.HandView:
    return types.HandView(
        rogue=hand.rogue,
        flash=hand.flash,
        trait=trait_of(m, hand).name or None,
        count=hand.count,
        dice=faces_of(hand.dice),
        picked=hand.picked,
        formed=hand.formed,
        lent=faces_of(hand.lent),
        partner=hand.partner,
        rerolls=hand.rerolls,
        rerolls_left=hands.rerolls_left(m, hand),
        averted=answers.averted(m),
        house_answers=spending.house_answers(m, hand),
        reroll=chances.reroll(m, hand) if isinstance(m.step, rolling.Reroll) else None,
    )


def _turn(turn: Turn) -> types.TurnView:
    dice, sets = faces_of(turn.dice), sets_of(turn.dice)
    left, owed = faces_of(turn.remainder), turn.kills - turn.threats
    return types.TurnView(turn.actor, turn.source, dice, sets, turn.fixed, left, owed)


def _choice(m: Heist, listed: Move) -> types.Choice:
    if listed.verb == "rogue":
        return types.Choice(listed, listed.verb, key=listed.args[0])
    if listed.verb == "loadout":
        return types.Choice(listed, listed.verb, traits=listed.args)
    choice = types.Choice(listed, listed.verb, warning=warnings.warning(m, listed) or UNSET)
    for part in listed.args:
        if isinstance(part, DiceSet):
            choice.set = part
        elif isinstance(part, int):
            choice.number = choice.number or part  # the first, where a move has two
        elif part[0] in _THINGS:
            setattr(choice, _THINGS[part[0]], part)
    return choice
