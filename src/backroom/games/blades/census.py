"""What the lab counts in a score. An approach is played when a scoundrel attempts it."""

from collections.abc import Iterable

from backroom.engine import Census, Record, Told
from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch


class ScoreCensus(Census[BladesMatch]):
    unit, card, place = "attempts", "approach", "obstacle"

    def cards(self, options: Options, pack: Score) -> Iterable[str]:
        places = () if options.gm else pack.obstacles
        return (each.name for place in places for each in (*place.approaches, *place.questions))

    def record(self, m: BladesMatch, events: Told) -> Record:
        attempts = [data for kind, data in events if kind == "attempt"]
        sheets = m.state.sheets
        cast = {seat: {"character": [sheet.name]} for seat, sheet in sheets.items()}
        if m.options.gm:
            return Record(len(attempts), cast)
        played = {seat: [x["goal"] for x in attempts if x["seat"] == seat] for seat in sheets}
        if m.result and m.result.winners:
            return Record(
                len(attempts), cast, played, None, attempts[-1]["goal"] if attempts else None
            )
        last = [data["name"] for kind, data in events if kind == "obstacle"][-1:]
        return Record(len(attempts), cast, played, lost_at=next(iter(last), None))
