"""Why a heist ended as it did, in sentences for the story and the result."""

from backroom.engine import listed, plural, plural_dice
from backroom.games.violet.state import Heist


def caught(m: Heist, *, conceded: bool) -> str:
    """Why the Crew did not get away."""
    s = m.state
    if not s.living():
        return "Threats killed every Rogue."
    counts = ((len(s.crimes), "Crime"), (len(s.threats), "Threat"))
    left = listed([plural(count, noun) for count, noun in counts if count])
    if conceded:
        return f"The Crew gave up the getaway with {left} still in play."
    if actions := s.shared_actions + sum(rogue.actions for rogue in s.living()):
        pinned = listed([rogue.name for rogue in s.living() if s.has_action(rogue)])
        stuck = f"Pressure left {pinned} no dice for the last {plural(actions, 'Action')}"
    else:
        stuck = "every Action was used"
    return f"With {left} still in play, nobody had a Flash left, and {stuck}."


def take(m: Heist, held: int, repaid: int, size: int) -> str:
    """What the Payout lost, and how the rest compares with a Crew that counts as `size`."""
    s, said, width = m.state, [], held - repaid
    if s.payout_swapped:
        said.append(f"Idealist's swap took {plural_dice(s.payout_swapped)} from the Payout.")
    if s.payout_spent:
        said.append(f"Buying off attacks took {plural_dice(s.payout_spent)} from the Payout.")
    if repaid:
        said.append(
            f"A failed job repays as many dice as the largest pool, which took {repaid} "
            f"of the Payout's {held}."
        )
    crew = f"a Crew of {len(s.living())}"
    if width > size:
        verdict = f"enough for {crew}"
    else:
        verdict = f"and {crew} needs {size + 1} to come out ahead"
    return " ".join([*said, f"The take is {plural_dice(width)}, {verdict}."])
