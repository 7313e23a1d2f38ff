"""Requests that need no host: for a lost seat, for a bot to stand in, or for the host's role."""

from datetime import datetime
from typing import Literal

import msgspec

RequestKind = Literal["seat", "stand_in", "host"]
RequestOutcome = Literal["granted", "refused", "withdrawn", "lapsed"]


class Vote(msgspec.Struct, frozen=True):
    """One device's agreement."""

    seat: str
    holds: list[str]  # the hashes of the seats' tokens on that device


class SeatRequest(msgspec.Struct):
    id: int
    kind: RequestKind
    seat: str  # the one that is asked for, is absent, or is to be the host's
    holder: str  # the hash of that seat's token
    asker: str  # a token's hash. For a seat, that token works once the request is granted
    asked: datetime
    holds: list[str] = []  # the hashes of the seats' tokens on the asker's device
    votes: list[Vote] = []
    was_playing: bool = False  # the seat's person had acted shortly before
    offered_by: str | None = None  # the token hash of a host who hands the role over


class ClosedRequest(msgspec.Struct, frozen=True):
    id: int
    kind: RequestKind
    seat: str
    asker: str
    asked: datetime
    outcome: RequestOutcome
    by: str | None  # the name of whoever refused


class Handover(msgspec.Struct, frozen=True):
    """The hashes of the host's token, before and after the role last passed on."""

    old: str
    new: str


class SeatRequests(msgspec.Struct, omit_defaults=True):
    """All that a room keeps for them."""

    open: list[SeatRequest] = []
    closed: list[ClosedRequest] = []  # the latest
    made: int = 0
    acted: dict[str, datetime] = {}  # when each seat's person last did anything
    seated: dict[str, datetime] = {}  # when a seat was taken in play, unless the host vouched
    vouched: list[int] = []  # the seals whose author got the seat back from whoever runs the server
    host_changes: int = 0
    handover: Handover | None = None
    elected_host: str | None = None  # the token hash of a host whom the players chose


class RequestState(msgspec.Struct):
    """An open request, as everyone sees it."""

    id: int
    kind: RequestKind
    seat: str
    code: str  # for telling by voice which request is whose
    agreed: list[str]
    waiting: list[str]  # the seats that have a say, and have yet to answer
    needs: int  # how many more people must agree, unless the host does
    ready_at: datetime | None  # from when it can be carried out, once enough have agreed
    offered: bool  # the host hands the role over
