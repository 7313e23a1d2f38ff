"""Naming the campaign, and ending a session wherever play has paused."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades.forms.offers import Offer, referees
from backroom.games.blades.rules import gm
from backroom.games.blades.rules.desk import sessions
from backroom.games.blades.state import GM, BladesMatch

_NAME = Form("campaign-name", "Name the campaign", (Field("name", "Name", "name"),))
_END = Form(
    "end-session",
    "End the session",
    (),
    "Everyone marks XP and takes any advance. The next session goes on from where play stands.",
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if referees(m, seat):
        yield _NAME, _name
    if seat == GM and gm.between_rolls(m) and not sessions.closing(m):
        yield _END, _end


def _name(m: BladesMatch, seat: str, values: Values) -> None:
    if values["name"] == m.state.desk.name:
        raise IllegalMove("The campaign has that name already.")
    m.state.desk = replace(m.state.desk, name=values["name"])
    m.tell("campaign_named", name=values["name"])


def _end(m: BladesMatch, seat: str, values: Values) -> None:
    m.push(*sessions.closing_steps(m))
