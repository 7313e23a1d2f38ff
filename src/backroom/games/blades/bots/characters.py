"""What the moves of a scoundrel's life between rolls are worth to a bot."""

from backroom.engine import Move
from backroom.games.blades.content.sheets import TRACKS, Sheet
from backroom.games.blades.rules.characters import advances, careers, experience, load
from backroom.games.blades.state import GM, BladesMatch

_LOADS = {"normal": 1.0, "light": 0.5, "heavy": 0.0}  # a normal one has room for heavy armor
_STRESS_TO_SWAP = 4  # how much fresher another scoundrel must be to go instead


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else."""
    if move.verb == "resume":
        return _resuming(m, seat, careers.reserve(m, seat)[move.args[0] - 1])
    if not isinstance(m.step, load.Loads | experience.Questions | advances.Advancing):
        return None
    if seat == GM:
        return 0
    sheet = m.state.sheets[seat]
    match move.verb, move.args:
        case "load", (name,):
            return _LOADS[name]
        case "answer", (xp,):
            return float(xp == 1)
        case "xp", (track, xp):
            return float(xp) + _nearness(m, sheet, track) / 2
        case "dot" | "granted-dot", (key,):
            dots = sheet.actions.get(key, 0)
            return 1.2 if dots == 0 else 1 + dots / 2  # a first dot also adds to an attribute
        case "learn", (key,):
            playbook, ability = advances.learnable(m, sheet)[key]
            return 1 + (playbook == sheet.playbook) / 2 + any(not x.when for x in ability.grants)
    return 0


def _nearness(m: BladesMatch, sheet: Sheet, track: str) -> float:
    """From 0 to 1: how soon this track brings an advance that can be used."""
    ratings = [
        sheet.actions.get(key, 0) for key, x in m.pack.action_by_key.items() if x.attribute == track
    ]
    if track != "playbook" and min(ratings, default=advances.USUAL_CAP) >= advances.USUAL_CAP:
        return 0
    boxes = next(n for each, n in TRACKS.items() if each == track)
    marks: int = getattr(sheet.xp, track)
    return 1 / (boxes - marks + 1) + sum(ratings) / 1000


def _wear(sheet: Sheet) -> int:
    return sheet.stress + 2 * sum(harm.level for harm in sheet.harm)


def _resuming(m: BladesMatch, seat: str, other: Sheet) -> float:
    now = m.state.sheets.get(seat)
    if now is None or not now.active:
        return 100 - _wear(other)  # before any stranger
    return 2 if _wear(now) - _wear(other) >= _STRESS_TO_SWAP else -1
