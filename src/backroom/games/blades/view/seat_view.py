"""What a seat may see. Only the GM's view is given anything from `State.secrets`."""

from typing import Any

import msgspec

from backroom.engine import Data, Step, as_key
from backroom.games.blades import odds
from backroom.games.blades.content.score import Approach, Ending, Obstacle
from backroom.games.blades.content.sheets import ATTRIBUTES, HEALING_SEGMENTS
from backroom.games.blades.dice import EFFECT_LEVELS
from backroom.games.blades.rules import danger, information, pools, prepare, scores
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GM, GOAL, BladesMatch, Clock, Purpose, call_of
from backroom.games.blades.view import rolls, words


def view(m: BladesMatch, seat: str | None) -> Data:
    s, options = m.state, m.options
    step = m.step
    about = in_question(m)
    faced = danger.pending(about)
    shown = {
        "edition": options.edition,
        "gm": options.gm,
        "stage": step.__struct_config__.tag if step else "over",
        "stress_boxes": options.stress_boxes,
        "most_traumas": options.traumas,
        "scores_ended": s.scores_ended,
        "crew": [_scoundrel(m, each) for each in s.seats if each in s.sheets],
        "clocks": _clocks(s.clocks),
        "hired": s.hired,
        "setup": s.setup,
        "opening": s.opening,
        "locks": [words.lock(m, lock) for lock in s.locks],
        "bargains": [
            {"number": n, "name": bargain.name, "price": words.price(m, bargain)}
            for n, bargain in enumerate(s.bargains, 1)
        ],
        "attempt": _attempt(m),
        "roll": rolls.roll(m, about) if isinstance(about, Prepare) else None,
        "thrown": rolls.thrown(m),
        "blow": rolls.blow(m, faced) if faced else None,
        "price": about.stress if isinstance(about, danger.Price) else None,
        "score": None if options.gm else _score(m),
    }
    if seat == GM:
        shown["secrets"] = {"clocks": _clocks(s.secrets.clocks), "notes": s.secrets.notes}
    return shown


def in_question(m: BladesMatch) -> Step[Any] | None:
    """The roll or blow at issue, which lies just beneath a question to a teammate."""
    aside = isinstance(m.step, prepare.Favour | prepare.Rally | danger.Shield)
    return m.stack[-2] if aside else m.step


def _clocks(clocks: dict[str, Clock]) -> list[Data]:
    return [{"id": key, **msgspec.structs.asdict(clock)} for key, clock in clocks.items()]


def _scoundrel(m: BladesMatch, seat: str) -> Data:
    """`sheet` is the file's content. Beside it is what follows from it."""
    s, srd, pack = m.state, m.options.srd, m.pack
    sheet = s.sheets[seat]
    effects = [] if srd else pack.effect_by_key.items()
    return {
        "seat": seat,
        "sheet": sheet,
        "status": words.status(s, seat),
        "pressed": seat in s.pressed,
        "actions": [(x.name, sheet.actions.get(key, 0)) for key, x in pack.action_by_key.items()],
        "effects": [(x.name, sheet.effects.get(key, 0)) for key, x in effects],
        "attributes": {each: pack.rating(sheet, each) for each in ATTRIBUTES} if srd else {},
        "harm": [
            {
                "name": harm.name,
                "level": harm.level,
                "text": words.harm(harm, srd=srd),
                "clock": None if srd else {"ticks": harm.recovery, "segments": harm.segments},
            }
            for harm in sheet.harm
        ],
        "healing": {"ticks": sheet.healing, "segments": HEALING_SEGMENTS} if srd else None,
    }


def _attempt(m: BladesMatch) -> Data | None:
    if (attempt := m.state.attempt) is None:
        return None
    call, result = attempt.call, attempt.result
    return {
        "seat": attempt.seat,
        "purpose": attempt.purpose,
        "action": m.pack.action_by_key[attempt.action].name,
        "goal": attempt.goal,
        "retry": attempt.rolled and attempt.fixed is not None,
        "clock": call.clock if call else None,
        "result": None
        if result is None
        else {
            "position": attempt.position,
            "label": words.RESULTS[result],
            "text": words.outcomes(attempt.position, srd=m.options.srd)[result],
        },
    }


def _score(m: BladesMatch) -> Data:
    s = m.state
    place = m.pack.places.get(s.place or "")
    shown: Data = {
        "name": m.pack.name,
        "route": [{"name": name, "overcome": overcome} for name, overcome in s.route],
        "hardened": scores.hardened(m),
        "obstacle": None,
        "ways": [],
        "ending": place if isinstance(place, Ending) else m.result and scores.WIPED_OUT,
    }
    if isinstance(place, Obstacle) and not m.result:
        shown["obstacle"] = _obstacle(m, place)
        if isinstance(m.step, scores.Fork):
            ahead = (m.pack.places[as_key(name)] for name in place.next)
            shown["ways"] = [
                {"number": n, "name": x.name, "hint": x.hint if isinstance(x, Obstacle) else None}
                for n, x in enumerate(ahead, 1)
            ]
    return shown


def _obstacle(m: BladesMatch, obstacle: Obstacle) -> Data:
    s, answers = m.state, dict(m.state.answers)
    return {
        "name": obstacle.name,
        "scene": obstacle.scene,
        "clock": GOAL,
        "last_chance": scores.last_chance(m),
        "approaches": [
            _approach(m, "act", n, each)
            | {"secret": each.secret, "locked": s.locked(GOAL, as_key(each.action))}
            for n, each in scores.known_approaches(m)
        ],
        "questions": [
            _approach(m, "gather", n, each)
            | {
                "answer": information.answer_text(m, n, answers[n]) if n in answers else None,
                "level": words.grade(answers[n], srd=m.options.srd) if n in answers else None,
            }
            for n, each in enumerate(obstacle.questions, 1)
        ],
    }


def _approach(m: BladesMatch, purpose: Purpose, number: int, approach: Approach) -> Data:
    choosing = m.state.crew() if isinstance(m.step, scores.Turn) else []
    return {
        "number": number,
        "name": approach.name,
        "action": m.pack.action_by_key[as_key(approach.action)].name,
        "prospects": {seat: prospect(m, seat, purpose, number) for seat in choosing},
    }


def prospect(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> Data:
    """How an approach looks to one scoundrel, before any help."""
    world, nothing = scores.foreseen(m, seat, purpose, number), pools.Extras()
    call, srd = call_of(world), m.options.srd
    parts = pools.action_pool(world, nothing)
    if call.danger is None:
        if not srd:
            parts = pools.effect_pool(world, seat, call.edge, nothing)
        return {"position": "safe", "pool": parts, "dice": pools.total(parts)}
    position, dice = pools.position(world, nothing), pools.total(parts)
    return {
        "position": position,
        "pool": parts,
        "dice": dice,
        "success": float(rolls.success(m, position, odds.levels(dice))),
        "danger": rolls.threat(world, position),
        "level": EFFECT_LEVELS[pools.level(world, nothing)] if srd else None,
        "effect": None if srd else rolls.effect_ahead(world),
    }
