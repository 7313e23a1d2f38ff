"""Keeping the books: stress, trauma, harm, coin and clocks."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Move, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.sheets import (
    HARM_ROOM,
    HEALING_SEGMENTS,
    MOST_ENTRIES,
    MOST_STRESS_BOXES,
    Harm,
)
from backroom.games.blades.dice import clamp
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers, deeds
from backroom.games.blades.state import BladesMatch, Clock, Secrets, name_of

FATAL = 4
STRAIN = 2  # the stress of a lasting effect that can get no worse (B33)


def amend(m: BladesMatch, seat: str, **changes: Any) -> None:
    m.state.sheets[seat] = replace(m.state.sheets[seat], **changes)


def stress_boxes(m: BladesMatch, seat: str) -> int:
    """Someone who loses a box that they had marked keeps it until it is clear (PC5)."""
    owned = stress_boxes_owned(m, seat) if m.options.srd else m.options.stress_boxes
    marked = m.state.sheets[seat].stress
    return owned if owned > marked else marked + 1


def stress_boxes_owned(m: BladesMatch, seat: str) -> int:
    if not m.options.srd:
        return m.options.stress_boxes
    own = m.state.sheets[seat].stress_boxes or m.options.stress_boxes
    if not abilities.has_any(m, seat):
        return own
    return clamp(own + abilities.amount(m, seat, "stress-boxes"), 1, MOST_STRESS_BOXES)


def breaks(m: BladesMatch, seat: str, stress: int) -> bool:
    """Whether this much more stress would bring trauma."""
    return m.state.sheets[seat].stress + stress >= stress_boxes(m, seat)


def trauma_boxes(m: BladesMatch, seat: str) -> int:
    """The trauma that fills the last one retires the scoundrel."""
    sheet = m.state.sheets[seat]
    return max(trauma_boxes_owned(m, seat), len(sheet.traumas) + sheet.active)


def trauma_boxes_owned(m: BladesMatch, seat: str) -> int:
    if not m.options.srd:
        return m.options.traumas
    own = m.state.sheets[seat].trauma_boxes or m.options.traumas
    if not abilities.has_any(m, seat):
        return own
    return clamp(own + abilities.amount(m, seat, "trauma-boxes"), 1, MOST_ENTRIES)


def most_boxes(m: BladesMatch, seat: str) -> tuple[int, int]:
    """Stress and trauma boxes. Over a career, a box can be lost while it is marked (PC5)."""
    sheet = m.state.sheets[seat]
    if careers.whole_sheets(m.options) and (m.state.crew_sheet or sheet != sheet.plain()):
        return MOST_STRESS_BOXES, MOST_ENTRIES
    return stress_boxes_owned(m, seat), trauma_boxes_owned(m, seat)


def healing_segments(m: BladesMatch, seat: str) -> int:
    own = clamp(HEALING_SEGMENTS - abilities.amount(m, seat, "healing"), 1, HEALING_SEGMENTS)
    return max(own, m.state.sheets[seat].healing + 1)


def mark_stress(m: BladesMatch, seat: str, amount: int, why: str) -> None:
    """The last box brings trauma, and what is left over is lost (B23).

    Trauma is a question, so push whatever follows before calling this.
    """
    s, boxes = m.state, stress_boxes(m, seat)
    sheet = s.sheets[seat]
    stress = clamp(sheet.stress + amount, 0, boxes)
    if stress == sheet.stress or sheet.fate != "active":
        return
    m.tell("stress", seat=seat, who=sheet.name, amount=amount, total=stress, boxes=boxes, why=why)
    s.sheets[seat] = replace(sheet, stress=stress % boxes)
    if m.options.campaign and why in ("help", "lead"):
        deeds.note(m, seat, "drives")
    if stress == boxes:
        if seat not in s.out:
            s.out += (seat,)
        m.push(Trauma(seat))


def take_trauma(m: BladesMatch, seat: str) -> None:
    """A trauma that no stress brought, as in prison. Their stress and their vice stay as they are.

    It is a question, so push whatever follows before calling this.
    """
    m.push(Trauma(seat, from_stress=False))


class Trauma(Ask[BladesMatch], frozen=True, tag="trauma", omit_defaults=True):
    seat: str
    from_stress: bool = True

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.seat,) if m.state.sheets[self.seat].fate in ("active", "away") else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        names, own = m.pack.traumas, m.state.sheets[seat].traumas
        fresh = [name for name in names if name not in own] or names
        return [move("trauma", key) for key in dict.fromkeys(map(as_key, fresh))]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        name = self.label(m, seat, move)
        traumas = (*m.state.sheets[seat].traumas, name)
        retires = len(traumas) >= trauma_boxes(m, seat)
        amend(m, seat, traumas=traumas)
        who, usual = name_of(m, seat), self.from_stress
        m.tell("trauma" if usual else "scarred", seat=seat, who=who, name=name, retires=retires)
        deeds.note(m, seat, "struggle")
        if retires:
            careers.retire(m, seat)
        elif self.from_stress and careers.tracked(m, seat):
            amend(m, seat, vice_met=True)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if not self.from_stress:
            return f"{name_of(m, seat)} is not the same after this. Which trauma does it leave?"
        return f"{name_of(m, seat)} has marked the last stress box. Which trauma does it leave?"

    waiting_prompt = words.waiting_to("name a trauma")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return next(name for name in m.pack.traumas if as_key(name) == move.args[0])


def level_with_room(marked: tuple[Harm, ...], level: int) -> int:
    """In the final edition, harm moves up past each row that is full."""
    if not marked:
        return level
    levels = [each.level for each in marked]
    while level < FATAL and levels.count(level) >= HARM_ROOM[level - 1]:
        level += 1
    return level


def mark_harm(m: BladesMatch, seat: str, harm: Harm) -> None:
    sheet, srd = m.state.sheets[seat], m.options.srd
    level = level_with_room(sheet.harm, harm.level) if srd else min(harm.level, FATAL - 1)
    if not sheet.active:
        return
    stress = strain(m, seat, harm)
    if not srd and (at := repeated(sheet.harm, harm)) is not None:
        _worsen(m, seat, at, level)
        mark_stress(m, seat, stress, "strain")
        return
    if level == FATAL:
        amend(m, seat, fate="dead")
    elif len(sheet.harm) == MOST_ENTRIES:  # more would change no roll (B3)
        m.tell("no_room", seat=seat, who=sheet.name, name=harm.name)
        mark_stress(m, seat, stress, "strain")
        return
    else:  # new harm clears the healing clock (S11)
        amend(m, seat, harm=(*sheet.harm, replace(harm, level=level)), healing=0)
    moved_up = level > harm.level
    kind = "harm" if srd else "lasting_effect"
    m.tell(kind, seat=seat, who=sheet.name, name=harm.name, level=level, moved_up=moved_up)


def repeated(marked: tuple[Harm, ...], harm: Harm) -> int | None:
    """The place of the lasting effect that this one repeats, if there is one (B33)."""
    for at, each in enumerate(marked):
        if (each.name.casefold(), each.hinders) == (harm.name.casefold(), harm.hinders):
            return at
    return None


def strain(m: BladesMatch, seat: str, harm: Harm) -> int:
    """The stress of a lasting effect that finds its clock at 8 already, or the sheet full (B33)."""
    if m.options.srd or not m.options.setbacks:
        return 0
    marked = m.state.sheets[seat].harm
    at = repeated(marked, harm)
    return STRAIN * (len(marked) == MOST_ENTRIES if at is None else marked[at].level == FATAL - 1)


def worsened(harm: Harm, level: int) -> Harm:
    """After a repeat of this level: the next longer clock at least, and empty (B33)."""
    return replace(harm, level=clamp(harm.level + 1, level, FATAL - 1), recovery=0)


def _worsen(m: BladesMatch, seat: str, at: int, level: int) -> None:
    """It goes last, as new harm does, so that the GM's next call weighs it afresh."""
    sheet, attempt = m.state.sheets[seat], m.state.attempt
    harm = worsened(sheet.harm[at], level)
    amend(m, seat, harm=(*sheet.harm[:at], *sheet.harm[at + 1 :], harm))
    if attempt and attempt.seat == seat and at < attempt.harm_judged:
        attempt.harm_judged -= 1
    m.tell("worsened", seat=seat, who=sheet.name, name=harm.name, segments=harm.segments)


def heal(m: BladesMatch, seat: str, index: int) -> None:
    sheet = m.state.sheets[seat]
    amend(m, seat, harm=sheet.harm[:index] + sheet.harm[index + 1 :])
    m.tell("healed", seat=seat, who=sheet.name, name=sheet.harm[index].name)


def tick_recovery(m: BladesMatch, seat: str, index: int) -> None:
    """On the quick-start sheet each lasting effect has a clock of its own (B24)."""
    sheet = m.state.sheets[seat]
    harm = replace(sheet.harm[index], recovery=sheet.harm[index].recovery + 1)
    m.tell("recovery", who=sheet.name, name=harm.name, ticks=harm.recovery, segments=harm.segments)
    amend(m, seat, harm=(*sheet.harm[:index], harm, *sheet.harm[index + 1 :]))
    if harm.recovery >= harm.segments:
        heal(m, seat, index)


def tick_healing(m: BladesMatch, seat: str, ticks: int = 1) -> None:
    """In the final edition one clock serves: each time it fills, all harm drops a level.

    What is left over goes on the next clock, while any harm remains (PC6).
    """
    while ticks > 0 and (sheet := m.state.sheets[seat]).harm:
        segments = healing_segments(m, seat)
        marked = min(sheet.healing + ticks, segments)
        ticks -= marked - sheet.healing
        m.tell("recovery", who=sheet.name, name=None, ticks=marked, segments=segments)
        amend(m, seat, healing=marked % segments)
        if marked == segments:
            eased = (replace(x, level=x.level - 1, recovery=0) for x in sheet.harm if x.level > 1)
            amend(m, seat, harm=tuple(eased))


def spend_coin(m: BladesMatch, seat: str, coin: int) -> None:
    amend(m, seat, coin=max(0, m.state.sheets[seat].coin - coin))


def _ticked(clock: Clock, ticks: int) -> Clock:
    """Segments beyond the last are lost (B24)."""
    ticks = clamp(clock.ticks + ticks, 0, clock.segments)
    return replace(clock, ticks=ticks)


def tick(m: BladesMatch, key: str | None, ticks: int) -> int:
    """Mark segments, or clear them if `ticks` is negative. Gives the change."""
    clocks = m.state.clocks
    if key not in clocks:
        return 0
    before = clocks[key]
    after = clocks[key] = _ticked(before, ticks)
    if change := after.ticks - before.ticks:
        tell_tick(m, after, ticks)
    return change


def tell_tick(m: BladesMatch, clock: Clock, marked: int) -> None:
    m.tell("tick", name=clock.name, marked=marked, ticks=clock.ticks, segments=clock.segments)


def tick_hidden(m: BladesMatch, key: str | None, ticks: int) -> int:
    """With no event: even their number would tell the players something. Gives the change."""
    if key is None:
        return 0
    s = m.state
    before = [x.clocks[key] for x in (s.secrets, *s.sealed.values()) if key in x.clocks]
    s.secrets = _with_ticks(s.secrets, key, ticks)
    s.sealed = {number: _with_ticks(each, key, ticks) for number, each in s.sealed.items()}
    return sum(_ticked(clock, ticks).ticks - clock.ticks for clock in before)


def _with_ticks(secrets: Secrets, key: str, ticks: int) -> Secrets:
    if key not in secrets.clocks:
        return secrets
    return replace(secrets, clocks=secrets.clocks | {key: _ticked(secrets.clocks[key], ticks)})
