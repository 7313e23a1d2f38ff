"""Why a move is refused. The rules that hold at every step come first, then the step's own."""

from backroom.games.violet import words
from backroom.games.violet.rules import crew, house, objectives, sacrifices
from backroom.games.violet.state import HOUSE, Heist

_WITH_A_SET = ("crime", "strike", "destroy", "threat", "compromise", "kill")


def why_not(m: Heist, seat: str, text: str) -> str | None:
    return _at_any_step(m, seat, words.read(m, text)) or m.asking.why_not(m, seat, text)


def _at_any_step(m: Heist, seat: str, tried: words.Attempt) -> str | None:
    verb, dice, crime, threat, _, objective = tried
    if verb in _WITH_A_SET and dice is None and any(x.verb == verb for x in m.moves(seat)):
        return "A set is 1 to 6 dice of one face from 1 to 6: 3x5 is three 5s."
    if seat == HOUSE:
        return house.refusal(m, tried) if m.state.turn else None
    if crime and verb in ("stake", *sacrifices.VERBS) and m.state.rogues[crime.owner].seat != seat:
        return f"Only its owner decides what becomes of {crime.name}."
    if crime and verb == "stake":
        return objectives.stake_refusal(m, crime, objective)
    if threat:
        return sacrifices.refusal(m, verb, crime.set if crime else dice, threat)
    return crew.refusal(m, seat, tried)
