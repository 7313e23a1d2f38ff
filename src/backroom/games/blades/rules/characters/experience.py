"""A scoundrel's XP."""

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.blades.content.abilities import Track
from backroom.games.blades.content.sheets import MOST_ADVANCES, TRACKS
from backroom.games.blades.dice import Position
from backroom.games.blades.rules.characters import careers, deeds
from backroom.games.blades.state import BladesMatch, Steps


def mark(m: BladesMatch, seat: str, track: Track, xp: int, why: str) -> None:
    """Mark XP. A full track is cleared and earns an advance, and the rest carries over (PC12).

    `why` ends the sentence "Ann marks 1 XP in Prowess", as in "for training". It asks nothing.
    """
    if xp <= 0 or not careers.tracked(m, seat):
        return
    sheet, boxes = m.state.sheets[seat], TRACKS[track]
    full, marks = divmod(getattr(sheet.xp, track) + xp, boxes)
    advances = (*sheet.advances, *[track] * full)[:MOST_ADVANCES]
    m.state.sheets[seat] = replace(sheet, xp=replace(sheet.xp, **{track: marks}), advances=advances)
    m.tell("xp", seat=seat, who=sheet.name, track=track, xp=xp, marks=marks, advances=full, why=why)


def rolled(m: BladesMatch, seat: str, action: str, position: Position) -> None:
    """Someone has made an action roll, alone or in a group. A desperate one marks XP."""
    if not careers.tracked(m, seat):
        return
    playbook = m.pack.playbook_by_key.get(as_key(m.state.sheets[seat].playbook or ""))
    ratings = playbook.actions if playbook else m.state.sheets[seat].actions
    if any(as_key(key) == action and (playbook or dots > 1) for key, dots in ratings.items()):
        deeds.note(m, seat, "playbook")
    if position == "desperate":
        mark(m, seat, m.pack.action_by_key[action].attribute, 1, "for a desperate roll")


def session_steps(m: BladesMatch) -> Steps:
    """Each player's questions at the end of a session, and any advance."""
    return []


def advance_steps(m: BladesMatch) -> Steps:
    """Whoever has earned an advance takes it."""
    return []
