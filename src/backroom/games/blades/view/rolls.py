"""A roll that is about to be made, with its pool and exact odds, and those just made."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from backroom.engine import Data
from backroom.games.blades import odds
from backroom.games.blades.dice import (
    CRITICAL,
    EFFECT_LEVELS,
    FOUR_FIVE,
    SIX,
    TICKS,
    counting_die,
    resistance_stress,
    shifted,
)
from backroom.games.blades.rules import blows, danger, pools
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.pools import Part
from backroom.games.blades.rules.prepare import HELP_STRESS, PUSH_STRESS, Prepare
from backroom.games.blades.state import BladesMatch, attempt_of, call_of
from backroom.games.blades.view import words

_LOOK_BACK = 40  # events, within which a throw still lies on the table
_SWEEPS = ("attempt", "scene", "score_ended", "next_score")  # events that clear the dice away


def _rows(labels: Iterable[str], chances: Iterable[Fraction], texts: Iterable[str]) -> list[Data]:
    """The best result first. `chance` is for drawing, and `exact` is the fraction."""
    return [
        {"label": label, "chance": float(chance), "exact": str(chance), "text": text}
        for label, chance, text in zip(labels, chances, texts, strict=True)
    ][::-1]


def _pool(parts: Sequence[Part]) -> Data:
    return {"pool": parts, "dice": pools.total(parts)}


def success(m: BladesMatch, position: str, chances: Sequence[Fraction]) -> Fraction:
    """The chance that an action roll succeeds, fully or in part."""
    least = SIX if position == "desperate" and not m.options.srd else FOUR_FIVE
    return sum(chances[least:], Fraction())


def roll(m: BladesMatch, step: Prepare) -> Data:
    parts, extras = step.pool(m), step.extras
    shown = {
        "seat": step.seat,
        "kind": step.roll,
        **_pool(parts),
        "shifts": step.shifts,
        "helper": extras.helper,
        "bargain": extras.bargain and extras.bargain.name,
        "stress": PUSH_STRESS * len(extras.pushes),
        "helper_stress": HELP_STRESS * bool(extras.helper),
    }
    if step.roll == "action":
        return shown | _action(m, step, pools.total(parts))
    texts: Sequence[str] = words.PRICES
    if step.blow is None:
        texts = words.ANSWERS if attempt_of(m).purpose == "gather" else words.EFFECTS
    chances = odds.levels(pools.total(parts), pools.total(step.shifts))
    labels = words.RESULTS if m.options.srd else words.LEVEL_NAMES
    return shown | {"odds": _rows(labels, chances, texts)}


def _action(m: BladesMatch, step: Prepare, dice: int) -> Data:
    extras, position = step.extras, pools.position(m, step.extras)
    group = [{"seat": x, **_pool(pools.follower_pool(m, x, extras))} for x in extras.group]
    chances = odds.best_of([dice, *(each["dice"] for each in group)])
    shown = {
        "group": group,
        "position": position,
        "position_shifts": pools.position_shifts(m, extras),
        "danger": threat(m, position),
        "success": float(success(m, position, chances)),
        "odds": _rows(words.RESULTS, chances, words.outcomes(position, srd=m.options.srd)),
    }
    if not m.options.srd:
        return shown | {"effect": effect_ahead(m)}
    if attempt_of(m).purpose == "setup":
        return shown
    level = pools.level(m, extras)
    ticks = TICKS[level] if attempt_of(m).purpose == "act" else None
    shifts = pools.level_shifts(m, extras)
    return shown | {"level": EFFECT_LEVELS[level], "ticks": ticks, "level_shifts": shifts}


def effect_ahead(m: BladesMatch) -> Data:
    """The quick-start effect roll that a success would bring, before anything is added."""
    edge = call_of(m).edge
    fixed = pools.outclassed(m, edge)
    return {
        **_pool(pools.effect_pool(m, attempt_of(m).seat, edge, pools.Extras())),
        "shifts": pools.scale_shifts(m, edge),
        "fixed": None if fixed is None else words.LEVEL_NAMES[fixed],
    }


def threat(m: BladesMatch, position: str) -> Data | None:
    """The attempt's danger, as it would hit from this position (S2, S3)."""
    attempt, what = attempt_of(m), call_of(m).danger
    if what is None:
        return None
    if position == "controlled" and not m.options.srd:
        return {"name": what.name, "text": "only if you go on to a risky roll"}
    won, lost = (
        words.blow(m, Blow(attempt.seat, blows.settled(m, what, position, succeeded=succeeded)))
        for succeeded in (True, False)
    )
    if won == lost or position == "controlled":  # where a failure brings no consequence
        return {"name": what.name, "text": won}
    return {"name": what.name, "text": f"{won} on a 4/5; on a 1–3, {lost}"}


def blow(m: BladesMatch, faced: Blow) -> Data:
    shown = {"seat": faced.seat, "name": faced.danger.name, "text": words.blow(m, faced)}
    if not m.options.srd or faced.resisted:
        return shown
    parts = danger.resistance_pool(m, faced)
    costs = dict(reversed(odds.resistance_costs(pools.total(parts)).items()))
    labels = ("Critical" if cost < 0 else str(6 - cost) for cost in costs)
    texts = ("Clear 1 stress." if cost < 0 else f"{cost or 'No'} stress." for cost in costs)
    room = m.options.stress_boxes - m.state.sheets[faced.seat].stress
    trauma = sum((chance for cost, chance in costs.items() if cost >= room), Fraction())
    resistance = {
        **_pool(parts),
        "odds": _rows(labels, costs.values(), texts),
        "trauma": float(trauma),
    }
    return shown | {"resistance": resistance}


def thrown(m: BladesMatch) -> list[Data]:
    """The dice that lie on the table: a quick roll, or all since the attempt was last called."""
    lying: list[Data] = []
    for n, kind, data in m.log.read(None, m.log.mark.events - _LOOK_BACK):
        if kind in _SWEEPS or (kind == "choice" and data["way"] == "retry"):
            lying = []
        elif kind.endswith("_roll") and "faces" in data:
            if kind == "quick_roll" or (lying and lying[-1]["kind"] == "quick"):
                lying = []
            lying.append({"n": n, **_throw(m, kind.removesuffix("_roll"), data)})
    return lying


def _throw(m: BladesMatch, kind: str, data: Data) -> Data:
    """`counting` holds places in `faces`: one, or two for a critical."""
    faces, dice, result = data["faces"], pools.total(data["pool"]), data["result"]
    top = counting_die(faces, dice)
    counting = [at for at, face in enumerate(faces) if face == top][: 1 + (result == CRITICAL)]
    label = words.RESULTS[result]
    if kind in ("effect", "resistance") and not m.options.srd:
        result = shifted(result, pools.total(data["shifts"]))
        label = words.LEVEL_NAMES[result]
    elif kind == "resistance":
        cost = resistance_stress(faces, dice)
        label = "Critical" if cost < 0 else f"{cost or 'No'} stress"
    elif kind == "action":
        label = f"{data['position'].capitalize()} {label.lower()}"
    return {
        "who": data["who"],
        "kind": kind,
        "faces": faces,
        "counting": counting,
        "worse": dice <= 0,
        "result": result,
        "label": label,
    }
