"""The crew's XP, its advances and its development."""

from backroom.games.blades.rules.characters import money
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.state import BladesMatch, Steps
from backroom.games.blades.state.job import Job

TRACK = 10  # (CR11)


def mark(m: BladesMatch, xp: int, why: str) -> None:
    """Mark crew XP, if there is a crew. A full track earns an advance, and pays out profits."""
    if m.state.crew_sheet is None or not xp:
        return
    crew = crew_of(m)
    earned, left = divmod(crew.xp + xp, TRACK)
    amend(m, xp=left, advances=crew.advances + earned)
    m.tell("crew_xp", amount=xp, xp=left, track=TRACK, earned=earned, why=why)
    for seat in m.state.seats if earned else ():
        if seat in m.state.sheets and m.state.sheets[seat].active:
            money.add_stash(m, seat, earned * (standing.tier(m) + 2), "the crew’s profits")


def note_score(m: BladesMatch, job: Job) -> None:
    """What a score that is over counts for at the end of the session (CR12)."""
    if m.state.crew_sheet is None:
        return
    standing.note_deed(m, standing.ODDS, max(0, job.tier - standing.tier(m)))
    standing.note_deed(m, standing.NATURE)
    if job.won:
        standing.note_deed(m, standing.TRADE)
        standing.note_deed(m, standing.REPUTATION, 0 if job.quiet else 1 + job.high_profile)


def session_steps(m: BladesMatch) -> Steps:
    """The crew's questions at the end of a session, and any advance."""
    return []


def development_steps(m: BladesMatch) -> Steps:
    """With a full rep track: a strong hold, or the choice to pay for the next Tier."""
    return []
