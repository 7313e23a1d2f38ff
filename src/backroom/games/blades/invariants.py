"""What must hold after every move, by name."""

from collections.abc import Iterator

from backroom.games.blades.content import checks
from backroom.games.blades.content.score import Ending
from backroom.games.blades.rules import attempts
from backroom.games.blades.state import GOAL, BladesMatch, Secrets


def broken(m: BladesMatch) -> Iterator[str]:
    s, options = m.state, m.options
    sheets = s.sheets.values()
    in_attempt = sum(isinstance(step, attempts.Finish) for step in m.stack)
    hidden = [x for each in (s.secrets, *s.sealed.values()) for x in each.clocks.values()]
    clocks = (*s.clocks.values(), *hidden)
    place = m.pack.places.get(s.place or "")
    holds = {
        "every sheet belongs to a seat": set(s.sheets) <= set(s.seats),
        "every sheet fits the pack": not any(
            next(checks.sheet_problems(m.pack, x), None) for x in sheets
        ),
        "the last stress box is never left marked": all(
            0 <= x.stress < options.stress_boxes for x in sheets
        ),
        "the last trauma retires a scoundrel": all(
            len(x.traumas) < options.traumas for x in sheets if x.active
        ),
        "nobody owes coin": all(x.coin >= 0 for x in sheets),
        "a clock has no more ticks than segments": all(0 <= x.ticks <= x.segments for x in clocks),
        "a clock has 4, 6 or 8 segments, unless it is an obstacle’s": all(
            x.segments in (4, 6, 8) or x is s.clocks.get(GOAL) for x in clocks
        ),
        "an attempt in progress will be finished, once": bool(m.result)
        or in_attempt == (s.attempt is not None),
        "only a scoundrel can be out of the scene": set(s.out) <= set(s.sheets),
        "only a GM has secrets": options.gm or (s.secrets == Secrets() and not s.sealed),
        "the final edition hires no gang, and the sheet sets nothing up": not (
            s.hired if options.srd else s.setup
        ),
        "the crew stands at a place in the score": s.place is None or place is not None,
        "an obstacle has a clock": place is None or isinstance(place, Ending) or GOAL in s.clocks,
    }
    yield from (name for name, held in holds.items() if not held)
