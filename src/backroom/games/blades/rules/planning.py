"""Planning a score: its plan and detail, each load, and the engagement roll."""

from backroom.games.blades.state import BladesMatch, Steps
from backroom.games.blades.state.job import Job


def steps(m: BladesMatch, job: Job) -> Steps:
    """From the choice of a plan to the engagement roll."""
    return []
