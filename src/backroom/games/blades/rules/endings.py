"""The end of an authored score: who wins, what it is worth, and why it ended."""

from backroom.engine import Result, listed
from backroom.games.blades.content.score import Ending
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.campaign import score_of

WIPED_OUT = Ending("The end of the crew", "Nobody is left to finish the score.", won=False)
NOBODY_LEFT = Ending("Nobody comes back", "The crew will need new hands.", won=False)
EMPTY_HANDED = Ending("Empty-handed", "The crew gets away, and leaves the job undone.", won=False)


def end(m: BladesMatch, ending: Ending) -> None:
    """A win is worth most. The rest rewards obstacles overcome and coming home whole."""
    s = m.state
    s.ending = ending
    m.tell("ending", name=ending.name, text=ending.text, won=ending.won, why=s.why)
    if m.options.campaign:  # it goes on, with the steps beneath
        return
    progress = sum(overcome for _, overcome in s.route) / max(1, len(s.route))
    whole = sum(x.active and not x.traumas for x in s.sheets.values()) / len(s.sheets)
    value = round(0.7 * ending.won + 0.2 * progress + 0.1 * whole, 4)
    summary = f"{'The crew pulls it off' if ending.won else 'The score is lost'}: {ending.name}."
    winners = list(s.seats) if ending.won else []
    m.finish(Result(winners, dict.fromkeys(s.seats, value), f"{summary} {s.why}".strip()))


def reached(m: BladesMatch) -> Ending | None:
    """A score that ended before `State.ending` was stored has only its place to go by."""
    place = score_of(m).places.get(m.state.place or "")
    if not m.result or m.state.ending or m.options.campaign:
        return m.state.ending
    return place if isinstance(place, Ending) else WIPED_OUT


def crew_names(m: BladesMatch) -> str:
    return listed([m.state.sheets[seat].name for seat in m.state.seats])
