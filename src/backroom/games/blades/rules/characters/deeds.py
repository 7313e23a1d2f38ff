"""Counting what meets an XP trigger, where there is no GM to hear the players' answers (PC14)."""

from typing import Literal

from msgspec.structs import replace

from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.roster import Deeds

Trigger = Literal["playbook", "drives", "struggle"]
OFTEN = 3  # times that earn 2 XP


def note(m: BladesMatch, seat: str, trigger: Trigger) -> None:
    if m.options.gm or not (m.options.campaign and m.options.srd):
        return
    roster = m.state.roster
    deeds = roster.deeds.get(seat, Deeds())
    if (times := getattr(deeds, trigger)) < OFTEN:
        noted = replace(deeds, **{trigger: times + 1})
        m.state.roster = replace(roster, deeds=roster.deeds | {seat: noted})


def earned(m: BladesMatch, seat: str, trigger: Trigger) -> int:
    times: int = getattr(m.state.roster.deeds.get(seat, Deeds()), trigger)
    return (times > 0) + (times >= OFTEN)
