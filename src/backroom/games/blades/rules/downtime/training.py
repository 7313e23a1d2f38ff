"""Training: XP on one track, which can be trained once in a downtime."""

from collections.abc import Iterator
from typing import cast

from backroom.games.blades.content.abilities import Track
from backroom.games.blades.content.sheets import TRACKS
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import experience
from backroom.games.blades.rules.downtime import allowances, records
from backroom.games.blades.rules.downtime.kind import Kind
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity


def track_of(a: Activity) -> Track:
    return cast(Track, a.subject)


def _teachers(m: BladesMatch, seat: str, track: Track) -> list[abilities.Held]:
    return [x for x in allowances.gifted(m, seat, "training") if x.grant.track in (None, track)]


def xp(m: BladesMatch, seat: str, track: Track) -> int:
    return max(0, 1 + sum(each.grant.amount for each in _teachers(m, seat, track)))


def to_advance(m: BladesMatch, seat: str, track: Track) -> int:
    marked: int = getattr(m.state.sheets[seat].xp, track)
    return TRACKS[track] - marked


class Train(Kind):
    name = "train"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        return (Activity(self.name, track) for track in TRACKS)

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        return f"Train {a.subject.capitalize()}"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        trained = a.subject in records.of(m, seat).trained
        return "That track has had its turn, which comes only once a downtime." if trained else None

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        track = track_of(a)
        gained, boxes = xp(m, seat, track), TRACKS[track]
        sources = "".join(f", with {each.source}" for each in _teachers(m, seat, track))
        short = to_advance(m, seat, track) - gained
        after = f"{boxes - short} of {boxes}" if short > 0 else "an advance"
        return f"+{gained} XP{sources}, for {after}"

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        records.write(m, seat, trained=(*records.of(m, seat).trained, a.subject))
        experience.mark(m, seat, track_of(a), xp(m, seat, track_of(a)), "for training")
