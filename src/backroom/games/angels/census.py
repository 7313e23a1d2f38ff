"""What the lab counts in a mission or a campaign."""

from collections.abc import Iterable

from backroom.engine import Census, Place, Record, Told, as_key
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.options import Options
from backroom.games.angels.state import AngelsMatch, mission_of, stage_of

_HOW = {
    "time": "out of time",
    "down": "heroes down",
    "unmet": "goal not held",
    "lost": "lost by a rule",
}


class MissionCensus(Census[AngelsMatch]):
    unit, place = "turns", "stage"

    def cards(self, options: Options, pack: Campaign) -> Iterable[str]:
        """But for those that a mission played by itself comes too early to unlock."""
        earned = len(pack.missions) if options.mission == "campaign" else int(options.mission)
        locked = {as_key(name) for hero in pack.heroes for name in hero.locked[earned - 1 :]}
        return (card.name for key, card in pack.card.items() if key not in locked)

    def record(self, m: AngelsMatch, events: Told) -> Record:
        heroes, seats = m.state.heroes, m.state.seats
        plays = [data for kind, data in events if kind == "play"]
        won = bool(m.result and m.result.winners)
        how = [data["how"] for kind, data in events if kind == "mission_over"][-1:]
        if how == ["time"] and stage_of(m).goal.ways[0].survive:  # its turns are meant to run out
            how = ["unmet"]
        where = f"{mission_of(m).name}: {stage_of(m).name}"
        return Record(
            length=sum(kind == "turn" for kind, _ in events),
            cast={
                seat: {"character": [hero.name for hero in heroes.values() if hero.seat == seat]}
                for seat in seats
            },
            played={x: [p["name"] for p in plays if heroes[p["hero"]].seat == x] for x in seats},
            lost_at=None if won else ", ".join([where, *(_HOW[x] for x in how if x in _HOW)]),
            decider=plays[-1]["name"] if won and plays else None,
        )

    def places(self, m: AngelsMatch, events: Told) -> dict[Place, bool]:
        """A mission that is played again is passed if any try gets past it."""
        found: dict[Place, bool] = {}
        mission: Place = ()
        stage: Place = ()
        for kind, data in events:
            if kind == "mission":
                mission, stage = ("missions", 0 if m.pack.run else data["number"] - 1), ()
                found.setdefault(mission, False)
            elif kind == "stage":
                found[stage] = True
                stage = (*mission, "stages", data["number"] - 1)
                found.setdefault(stage, False)
            elif kind == "mission_over" and data["how"] == "won":
                found[mission] = found[stage] = True
        return {place: passed for place, passed in found.items() if place}
