"""Each scoundrel's downtime activities, taken at the same time.

One step asks every seat, and what each has begun is in `State.downtime`. The step itself never
changes and nothing is asked above it, so no move voids another player's question (DT1).
"""

from backroom.engine import Ask, Auto, Move, move
from backroom.games.blades import words
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.downtime import (
    allowances,
    assets,
    choices,
    ending,
    kinds,
    records,
    wording,
)
from backroom.games.blades.state import GM, BladesMatch, Steps
from backroom.games.blades.state.downtime import Record

MOVE_ON = move("end-downtime")


def steps(m: BladesMatch) -> Steps:
    """The activities, and what the end of downtime brings."""
    return [Open(), Activities(), ending.Conclude()] if m.state.crew_sheet else []


def can_flash_back(m: BladesMatch, seat: str) -> bool:
    if m.state.crew_sheet is None or seat not in m.state.playing():
        return False
    if m.options.bounded and records.of(m, seat).changes >= choices.MOST_CHANGES:
        return False
    if m.options.gm:  # a form can begin what no listed move does
        return allowances.affordable(m, seat, flashback=True)
    return bool(kinds.menu(m, seat, flashback=True))


def flashback_steps(m: BladesMatch, seat: str) -> Steps:
    """One activity during a score, for 1 coin or 1 rep. The player may back out before paying."""
    return [Activities(seat, records.of(m, seat).taken)]


def busy(m: BladesMatch, seat: str) -> bool:
    """Whether the seat's scoundrel has an activity to finish or a trauma to name."""
    if seat not in m.state.playing():
        return False
    record = records.of(m, seat)
    return record.activity is not None or record.trauma


class Open(Auto[BladesMatch], frozen=True, tag="open_activities"):
    def run(self, m: BladesMatch) -> None:
        before, fresh = m.state.downtime, {}
        for seat in m.state.playing():
            sheet = m.state.sheets[seat]
            fresh[sheet.name] = Record(
                spent=before.owed.count(sheet.name),
                indulged=sheet.vice_met,
                trauma=records.of(m, seat).trauma,
            )
            bookkeeping.amend(m, seat, vice_met=False)
        for others in m.state.roster.reserve.values() if m.options.gm else ():
            fresh |= {sheet.name: Record(indulged=True) for sheet in others if sheet.active}
        tapped = tuple(name for name in before.tapped if name in careers.names(m))
        records.amend(m, records=fresh, owed=(), used=(), tapped=tapped, under_way=True)
        m.tell("activities", each=allowances.usual_activities(m))
        assets.expire(m)


class Activities(Ask[BladesMatch], frozen=True, tag="activities"):
    """With `only`, it is that seat's flashback, and lasts until they have `taken` one more."""

    only: str | None = None
    taken: int = 0

    @property
    def flashback(self) -> bool:
        return self.only is not None

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        playing = m.state.playing()
        if only := self.only:
            going = only in playing and (busy(m, only) or records.of(m, only).taken == self.taken)
            return (only,) if going else ()
        asked = [seat for seat in playing if not records.of(m, seat).done]
        return tuple(asked) or (GM,) * m.options.gm

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [MOVE_ON] if seat == GM else choices.moves(m, seat, flashback=self.flashback)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == choices.DONE and self.flashback:
            records.write(m, seat, changes=records.of(m, seat).changes + m.options.bounded)
        elif move != MOVE_ON:
            m.push(self)
            choices.play(m, seat, move, flashback=self.flashback)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "Everyone has finished their activities."
        return wording.prompt(m, seat, flashback=self.flashback)

    def waiting_prompt(self, m: BladesMatch) -> str:
        if m.waiting == (GM,):
            return words.waiting(m, "end the activities")
        return words.waiting(
            m, "take a downtime activity" if self.only else "finish their activities"
        )

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == MOVE_ON:
            return "End the activities"
        return wording.label(m, seat, move, flashback=self.flashback)

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if seat == GM:
            return None
        if text == MOVE_ON:
            return "Only the GM can do that." if m.options.gm else "Each player says `done`."
        return wording.why_not(m, seat, text, flashback=self.flashback)
