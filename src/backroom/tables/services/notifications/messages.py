"""The words of a message, as plain text. They are made from a spectator's state alone."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from backroom.tables.commands.waits import Wait
from backroom.tables.model.destinations import Destination
from backroom.tables.model.states import State

# Escaping can double a text, and Discord takes 2,000 characters, ntfy 4,096 bytes.
_LONGEST_TITLE, _LONGEST_TEXT = 100, 500
_PROPOSALS = {
    "move": "a move for the team",
    "form": "a correction",
    "undo": "taking back a move",
    "export": "an export of the game",
}
_REQUESTS = {
    "seat": "Someone is asking for the seat of {}.",
    "stand_in": "The table is asked to let a bot play for {}.",
    "host": "The table is asked to make {} the host.",
}
_WHO = "\0"  # no name can hold it


class Message(NamedTuple):
    title: str
    text: str
    link: str
    stop_link: str


def about_waits(
    public: State, to: Destination, site: str, waits: Sequence[Wait], now: float, *, reminder: bool
) -> Message:
    names = {each.name: each.person or each.title for each in public.table.seats}
    people: dict[str, list[str]] = {}
    for wait in waits:
        people.setdefault(_sentence(public, wait), []).append(names[wait.seat])
    text = [each.replace(_WHO, _listed(who)) for each, who in people.items()]
    reasons = {wait.reason for wait in waits}
    if public.table.deadline and reasons & {"turn", "proposal"}:
        text.append(f"The turn timer has {_roughly(public.table.deadline.timestamp() - now)} left.")
    # Someone who has yet to come to a rematch has a token only for the game before.
    table = to.former_table if "rematch" in reasons else None
    return _message(public, to, site, " ".join(["Reminder."] * reminder + text), table)


def trial(public: State, to: Destination, site: str) -> Message:
    person = next((each.person for each in public.table.seats if each.name == to.owner), None)
    text = f"This is a test. Messages will come here when the game waits for {person or 'someone'}."
    return _message(public, to, site, text)


def _message(
    public: State, to: Destination, site: str, text: str, table: str | None = None
) -> Message:
    title = " · ".join(filter(None, [public.table.title, public.table.match_title]))
    return Message(
        _one_line(title, _LONGEST_TITLE),
        _one_line(text, _LONGEST_TEXT),
        f"{site}/t/{table or to.table}",
        f"{site}/stop/{to.code}",
    )


def _sentence(public: State, wait: Wait) -> str:
    """Whom it is for is left open, so that several people can share it."""
    who = _WHO
    match wait.reason:
        case "turn":
            return f"It is your turn, {who}."
        case "proposal":
            assert public.table.proposal is not None
            what = _PROPOSALS[public.table.proposal.kind]
            return f"The table waits for {who} to agree to {what}."
        case "request":
            request = next(each for each in public.table.requests if each.id == wait.number)
            person = next(each.person for each in public.table.seats if each.name == request.seat)
            return f"{_REQUESTS[request.kind].format(person)} {who} can answer."
        case "late":
            return f"Time ran out for {who}, so a bot is standing in."
        case "rematch":
            return f"A rematch has begun, with a place kept for {who}."
        case "over":
            assert public.result is not None
            return f"The game is over. {public.result.summary}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _roughly(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"about {round(seconds / length)} {unit}"
    return "under 2 minutes"


def _one_line(text: str, longest: int) -> str:
    """Without control characters, or those that would reverse the text after them."""
    turning = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    line = "".join(
        each
        for each in " ".join(text.split())
        if unicodedata.category(each) not in ("Cc", "Cs")
        and unicodedata.bidirectional(each) not in turning
    )
    return line if len(line) <= longest else line[: longest - 1] + "…"
