"""What a seat sees. Nothing in this game is hidden but the dice to come.

A set is `[width, pips]` and a chance is a number from 0 to 1. What never changes (scenes, the
texts of traits and terms, the gallery) is in `guide.py`.
"""

from collections.abc import Sequence

from backroom.engine import Data, Move, awaits_real_dice
from backroom.games.violet.rules import (
    attacks,
    bookkeeping,
    crew,
    epilogue,
    house,
    objectives,
    phases,
    recruiting,
    rolling,
    sacrifices,
    spending,
    windows,
)
from backroom.games.violet.sets import NO_DICE, WIDEST, DiceSet, faces_of, sets_of
from backroom.games.violet.state import (
    HOUSE,
    Crime,
    Hand,
    Heist,
    Objective,
    Rogue,
    Threat,
    Turn,
    scene_of,
)
from backroom.games.violet.traits import SLOTS, trait_at, trait_of
from backroom.games.violet.view import answers, chances

_THINGS = {"c": "crime", "t": "threat", "r": "rogue", "o": "objective", "b": "objective"}


def views(m: Heist, seats: Sequence[str | None]) -> list[Data]:
    """Nothing in a heist is hidden, so the seats' views differ only in what each can do."""
    table = _table(m)
    return [table | _own(m, seat, table["hand"]) for seat in seats]


def _own(m: Heist, seat: str | None, shown: Data | None) -> Data:
    listed, hand = m.moves(seat) if seat else [], m.state.hand
    saving = answers.answering(m, seat, listed) if seat else []
    return {
        "seat": seat,
        "hand": shown | _handling(m, hand, listed) if shown and hand else None,
        "choices": [
            _choice(each) | {"answers": True} if each in saving else _choice(each)
            for each in listed
        ],
        "traits_on_offer": _traits_on_offer(m, seat, listed),
    }


def _table(m: Heist) -> Data:
    s, step = m.state, m.step
    return {
        "scenario": m.pack.name,
        "moment": _moment(m),
        # In a `window`: action, rolled, attack, pressure, closing or flash_over.
        "window": step.moment if isinstance(step, windows.Window) else None,
        "phase": s.phase if s.phase >= 0 else None,  # an index into the guide's phases
        "bail": s.bail,  # `glory` after a finished job, `bust` otherwise
        "scene": scene_of(m).name if s.bail or s.phase >= 0 else None,
        "shared_actions": s.shared_actions,
        "house": {
            "pool": s.house_pool,
            "dice": house.house_dice(s.house_pool, len(s.living())),  # in its next roll
            "fixable": house.fixable(s.house_pool),
        },
        "payout": s.payout,
        "tracks_payout": s.phase >= 0 and bookkeeping.tracks_payout(m),
        "rogues": [_rogue(m, rogue) for rogue in s.rogues.values()],
        "threats": [_threat(m, threat) for threat in s.threats.values()],
        "objectives": [_objective(m, each) for each in s.objectives],
        "done": s.done,  # the ids of every Objective completed so far
        "failed": [each.id for each in s.failed],
        "cannot_stake": objectives.cannot_stake(m),  # why Crimes are not counting, or null
        "cannot_leave": crew.cannot_leave(m) if isinstance(step, crew.CrewTurn) else None,
        "hand": s.hand and _hand(m, s.hand),
        "turn": s.turn and _turn(s.turn),
        # {source: "house" or a Threat, set, victim: a Rogue, crime: a Crime or null}.
        # It stays through a Flash that cuts into it, until that stops it.
        "attack": answers.standing(m),
        # {escaped, width, tier: better|same|worse, twist, since: [{id, owner, name, set}]}
        "ending": s.ending,
    }


def _traits_on_offer(m: Heist, seat: str | None, listed: list[Move]) -> dict[str, str]:
    """The texts of the traits that the seat is putting in order, or could fire now."""
    s = m.state
    if seat and any(each.verb == "loadout" for each in listed):
        traits = [trait_at(m, s.living(seat)[0], slot) for slot in SLOTS]
    else:
        rogues = [s.rogues[each.args[0]] for each in listed if each.verb == "flash"]
        traits = [trait_at(m, rogue, rogue.next_slot) for rogue in rogues]
    return {trait.name: trait.text for trait in traits}


def _moment(m: Heist) -> str:
    """The kind of question that is being asked."""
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
        case phases.PickFace():
            return "house"
    if awaits_real_dice(m):
        return "real_dice"
    return "house" if m.waiting == (HOUSE,) else "trait"


def _rogue(m: Heist, rogue: Rogue) -> Data:
    s = m.state
    return {
        "id": rogue.id,
        "seat": rogue.seat,
        "name": rogue.name,
        "alive": rogue.alive,
        "pool": rogue.pool,
        "pressure": s.pressure_on(rogue.id),
        "action_dice": s.action_dice(rogue),
        "actions": rogue.actions,  # personal ones; see also `shared_actions`
        "traits": rogue.traits,  # the character traits, at pools 5, 4 and 2
        "loadout": [
            {
                "slot": slot,
                "trait": trait_at(m, rogue, slot).name,
                "spent": slot > rogue.next_slot,
                "next": slot == rogue.next_slot,
            }
            for slot in SLOTS
        ],
        "bonuses": rogue.bonuses,
        "crimes": [_crime(m, crime) for crime in s.crimes_of(rogue.id)],
        "cannot_act": crew.cannot_act(m, rogue),  # a reason, or null
        "cannot_flash": windows.cannot_flash(rogue),
    }


def _crime(m: Heist, crime: Crime) -> Data:
    s = m.state
    safe = crime.id in s.protected
    return {
        "id": crime.id,
        "name": crime.name,
        "set": crime.set,
        "staked": s.stakes.get(crime.id),  # on this Objective
        "fresh": crime.id in s.fresh,  # must face the House before it can be staked
        "protected": safe,
        # That the House's next roll, before any remainder, can destroy it; and a Threat's.
        "risk": 0 if safe else chances.house_risk(m, crime.set),
        "threat_risk": 0 if safe else chances.threat_risk(m, crime.set),
    }


def _threat(m: Heist, threat: Threat) -> Data:
    return {
        "id": threat.id,
        "name": threat.name,
        "set": threat.set,
        "to_match": sacrifices.to_match(m, threat),  # what destroys it outright
        "pressures": threat.pressures,
    }


def _objective(m: Heist, objective: Objective) -> Data:
    s = m.state
    done = objective.id in s.done
    return {
        "id": objective.id,
        "name": objective.name,
        "pips": objective.pips,
        "need": objective.need,
        "held": objective.need if done else objectives.progress(s, objective),
        "distinct": objective.distinct,  # counts different faces, not dice
        "optional": objective.optional,
        "bonus": objective.bonus,  # bought by the House
        "done": done,  # locked; one that is only met can still be lost
        "open": objective in objectives.open_objectives(m),
    }


def _hand(m: Heist, hand: Hand) -> Data:
    return {
        "rogue": hand.rogue,
        "flash": hand.flash,
        "trait": trait_of(m, hand).name or None,
        "count": hand.count,  # dice rolled, or about to be
        "dice": faces_of(hand.dice),  # loose, without those picked
        "picked": hand.picked,  # about to be rerolled. Only undo puts one back
        "formed": hand.formed,  # sets that a trait has put together
        "lent": faces_of(hand.lent),  # a Romantic partner's, until they are combined
        "partner": hand.partner,
        "rerolls": hand.rerolls,
        "averted": answers.averted(m),  # how this Flash has stopped an attack, or null
        "house_answers": spending.house_answers(m, hand),  # and gets the dice left over
        # {dice, cost, best, widens_best, matches_any, house_dice: [now, then], best_risk: [...]}
        "reroll": chances.reroll(m, hand) if isinstance(m.step, rolling.Reroll) else None,
    }


def _handling(m: Heist, hand: Hand, listed: list[Move]) -> Data:
    """More about the hand, for the seat that is rerolling or spending it."""
    makeable = dict.fromkeys(each.args[0] for each in listed if each.verb == "crime")
    rerolling = listed and isinstance(m.step, rolling.Reroll)
    return {
        # [{set, name, risk}], the Crimes that it could make.
        "sets": [chances.new_crime(m, dice) for dice in makeable],
        # [{moves, crimes: [{set, name, risk}], remainder}]. Send `moves` as one list.
        "plans": chances.plans(m, hand, listed),
        # One entry for 1 die, one for 2, and so on.
        "reroll_odds": _reroll_odds(m, hand) if rerolling else [],
    }


def _reroll_odds(m: Heist, hand: Hand) -> list[Data]:
    """What rerolling each number of dice buys and costs, so that a page can pick before it sends.

    `hits` is the chance that a given face comes up. Each loose set, the best first, has its `risk`
    once the House is paid, and its `wider_risk` if it has gained a die (null if it cannot).
    """
    s, free = m.state, trait_of(m, hand).free_rerolls
    loose = sorted(sets_of(hand.dice, False), reverse=True)
    wider = [DiceSet(x.width + 1, x.pips) if x.width < WIDEST else None for x in loose]
    living = len(s.living())

    def odds(rolled: int) -> Data:
        cost = 0 if free else rolled
        risk = chances.house_risks(s.house_pool + cost, living)
        return {
            "cost": cost,
            "house_dice": house.house_dice(s.house_pool + cost, living),
            "hits": chances.any_of(1, rolled),
            "sets": [
                {"set": dice, "risk": risk(dice), "wider_risk": more and risk(more)}
                for dice, more in zip(loose, wider, strict=True)
            ],
        }

    return [odds(rolled) for rolled in range(1, sum(hand.dice) + len(hand.picked) + 1)]


def _turn(turn: Turn) -> Data:
    return {
        "actor": turn.actor,
        "source": turn.source,  # whose dice these are: "house" or a Threat
        "dice": faces_of(turn.dice),  # not yet used
        "sets": sets_of(turn.dice) if turn.dice != NO_DICE else (),
        "fixed": turn.fixed,
        "remainder": faces_of(turn.remainder),  # yet to join them
        "threats_owed": turn.kills - turn.threats,  # how many the House may still make
    }


def _choice(listed: Move) -> Data:
    """A listed move, with what it involves: set, number, crime, threat, rogue or objective.

    `rogue NAME` has the gallery's `key`, and `loadout` the `traits` in lower case. In a Flash,
    a move that would stop the `attack` also has `answers`.
    """
    choice: Data = {"move": listed, "verb": listed.verb}
    if listed.verb == "rogue":
        return choice | {"key": listed.args[0]}
    if listed.verb == "loadout":
        return choice | {"traits": listed.args}
    for part in listed.args:
        if isinstance(part, DiceSet):
            choice["set"] = part
        elif isinstance(part, int):
            choice.setdefault("number", part)  # a face, but dice for `bribe` and `split`
        elif part[0] in _THINGS:
            choice[_THINGS[part[0]]] = part
    return choice
