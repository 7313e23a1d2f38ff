"""What the lab counts in a score. An approach is played when a scoundrel attempts it."""

from collections.abc import Iterable

from backroom.engine import Census, Place, Record, Told, find_game
from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.rules import finale
from backroom.games.blades.state import BladesMatch


class ScoreCensus(Census[BladesMatch]):
    unit, card, place = "attempts", "approach", "obstacle"

    def cards(self, options: Options, pack: Score) -> Iterable[str]:
        scores: tuple[Score, ...] = () if options.gm else (pack,)
        if options.series:
            scores = find_game("blades").complete_pack(options, pack).series
        places = (place for score in scores for place in score.obstacles)
        return (each.name for place in places for each in (*place.approaches, *place.questions))

    def record(self, m: BladesMatch, events: Told) -> Record:
        attempts = [data for kind, data in events if kind == "attempt"]
        sheets = m.state.sheets
        cast = {seat: {"character": [sheet.name]} for seat, sheet in sheets.items()}
        if m.options.gm:
            return Record(len(attempts), cast)
        played = {seat: [x["goal"] for x in attempts if x["seat"] == seat] for seat in sheets}
        if m.options.series:
            return _campaign(m, events, len(attempts), played)
        if m.result and m.result.winners:
            return Record(
                len(attempts), cast, played, None, attempts[-1]["goal"] if attempts else None
            )
        last = [data["name"] for kind, data in events if kind == "obstacle"][-1:]
        return Record(len(attempts), cast, played, lost_at=next(iter(last), None))

    def places(self, m: BladesMatch, events: Told) -> dict[Place, bool]:
        numbers = {each.name: n for n, each in enumerate(m.pack.obstacles)}
        found, score = dict[Place, bool](), m.pack.name
        for kind, data in events:
            if kind == "score":
                score = data["name"]
            elif kind in ("obstacle", "left") and score == m.pack.name and data["name"] in numbers:
                place = "obstacles", numbers[data["name"]]
                found[place] = found.get(place, False) or (kind == "left" and data["overcome"])
        return found


def _campaign(m: BladesMatch, events: Told, length: int, played: dict[str, list[str]]) -> Record:
    """It is won or lost in the score that puts the result beyond doubt."""
    crew, cast = m.state.crew_sheet, dict[str, dict[str, list[str]]]()
    needed = finale.must_win(m)
    spare, approach, obstacle = m.pack.campaign_length - needed, None, None
    for kind, data in events:
        if kind == "cast":
            types = {"crew": [crew.type]} if crew and crew.type and not cast else {}
            cast.setdefault(data["seat"], {"character": [data["who"]], **types})
        elif kind == "attempt":
            approach = data["goal"]
        elif kind == "obstacle":
            obstacle = data["name"]
        elif kind == "ending":
            needed, spare = needed - data["won"], spare - (not data["won"])
            if needed == 0:
                return Record(length, cast, played, decider=approach)
            if spare < 0:
                break
    return Record(length, cast, played, lost_at=obstacle)
