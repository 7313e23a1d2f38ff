"""What must hold after every move, by name."""

from collections.abc import Iterator

from backroom.games.blades.content import checks
from backroom.games.blades.content.score import Ending
from backroom.games.blades.content.sheets import MOST_STASH, TRACKS
from backroom.games.blades.rules import attempts, bookkeeping
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.state import GOAL, BladesMatch, Secrets
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.state.clocks import QUICK_START_SIZES, SIZES


def broken(m: BladesMatch) -> Iterator[str]:
    s, options = m.state, m.options
    sheets = s.sheets.values()
    in_attempt = sum(isinstance(step, attempts.Finish) for step in m.stack)
    hidden = [x for each in (s.secrets, *s.sealed.values()) for x in each.clocks.values()]
    clocks = (*s.clocks.values(), *hidden)
    place = score_of(m).places.get(s.place or "")
    reserve = [x for others in s.roster.reserve.values() for x in others]
    every = (*sheets, *reserve)
    holds = {
        "every sheet belongs to a seat": {*s.sheets, *s.roster.reserve} <= set(s.seats),
        "every sheet fits the pack": not any(
            next(checks.sheet_problems(m.pack, x), None) for x in every
        ),
        "the last stress box is never left marked": all(
            0 <= x.stress < bookkeeping.most_boxes(m, seat)[0] for seat, x in s.sheets.items()
        ),
        "the last trauma retires a scoundrel": all(
            len(x.traumas) < bookkeeping.most_boxes(m, seat)[1]
            for seat, x in s.sheets.items()
            if x.active
        ),
        "nobody owes coin": all(x.coin >= 0 for x in every),
        "a stash holds 0 to 40": all(0 <= x.stash <= MOST_STASH for x in every),
        "a full XP track is cleared": all(
            0 <= getattr(x.xp, track) < boxes for x in every for track, boxes in TRACKS.items()
        ),
        "nobody in reserve is retired or dead": all(x.fate in ("active", "away") for x in reserve),
        "the crew’s numbers fit their tracks": not s.crew_sheet or standing.in_bounds(s.crew_sheet),
        "a clock has no more ticks than segments": all(0 <= x.ticks <= x.segments for x in clocks),
        "a clock has a size that its edition allows, unless it is an obstacle’s": all(
            x.segments in (SIZES if options.srd else QUICK_START_SIZES) or x is s.clocks.get(GOAL)
            for x in clocks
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
