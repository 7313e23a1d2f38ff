"""Numbered sessions."""

from msgspec.structs import replace

from backroom.engine import Auto
from backroom.games.blades.rules.characters import experience
from backroom.games.blades.rules.crew import advances
from backroom.games.blades.rules.desk import recaps
from backroom.games.blades.state import BladesMatch, Steps


def closing_steps(m: BladesMatch) -> Steps:
    """Everyone's questions and advances, and then the next session begins."""
    return [EndSession(), CrewQuestions(), NextSession()]


def closing(m: BladesMatch) -> bool:
    return any(isinstance(step, NextSession) for step in m.stack)


class EndSession(Auto[BladesMatch], frozen=True, tag="end_session"):
    def run(self, m: BladesMatch) -> None:
        m.tell("session_ended", number=m.state.desk.session)
        m.push(*experience.session_steps(m))


class CrewQuestions(Auto[BladesMatch], frozen=True, tag="session_crew"):
    """A step of its own, since the scoundrels' answers may have marked the crew's XP."""

    def run(self, m: BladesMatch) -> None:
        if m.state.crew_sheet:
            m.push(*advances.session_steps(m))


class NextSession(Auto[BladesMatch], frozen=True, tag="next_session"):
    def run(self, m: BladesMatch) -> None:
        desk = m.state.desk
        last_time = recaps.pick(m, recaps.events_of(m, desk.session))
        m.state.desk = replace(desk, session=desk.session + 1)
        m.tell("session", number=desk.session + 1, recap=last_time)
