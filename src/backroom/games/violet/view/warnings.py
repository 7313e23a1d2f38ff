"""What a player is told, and must agree to, before a move that costs the Crew for good."""

from backroom.engine import Move, listed, plural_dice
from backroom.games.violet.rules import attacks, epilogue, objectives
from backroom.games.violet.state import HOUSE, Heist, in_last_phase


def warning(m: Heist, move: Move) -> str | None:
    match move.verb:
        case "leave":
            return " ".join(filter(None, (_leaving(m), _short_payout(m)))) or None
        case "finish":
            return _short_payout(m)
        case "bail":
            return "The job is lost, and there is no way back."
        case "concede":
            return "The heist ends here, with the worst epilogue."
        case "accept" if isinstance(m.step, attacks.BuyOff) and m.step.attack.source != HOUSE:
            victim = m.state.rogues[m.step.attack.victim].name
            return f"The Threat kills {victim}, who takes no more part in the heist."
    return None


def _short_payout(m: Heist) -> str | None:
    s, needed = m.state, epilogue.payout_needed(m)
    held = s.payout.width if s.payout else 0
    if held >= needed or not in_last_phase(m) or not objectives.mandatory_met(s):
        return None
    return (
        f"The Payout has {plural_dice(held)}, and the Crew needs {needed} to win. "
        "It can still grow in the Bail."
    )


def _leaving(m: Heist) -> str | None:
    s = m.state
    unmet = [each for each in s.objectives if not objectives.is_met(s, each)]
    required = [each for each in unmet if not each.optional]
    if not unmet:
        return None
    names = listed(each.name for each in required or unmet)
    if not required:
        return f"Not met: {names}. Each will become a Threat."
    failing = "the job will be off, and the Crew will have to Bail"
    if able := [rogue.name for rogue in s.living() if rogue.next_slot > 0]:
        last = f"{listed(able, 'or')} can still Flash as the phase ends"
        return f"Not met: {names}. {last}. Unless that saves it, {failing}."
    return f"Not met: {names}. Nobody has a Flash left, so {failing}."
