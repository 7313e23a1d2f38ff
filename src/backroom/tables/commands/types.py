"""Every command that changes a table, as data. `apply` says what each one does.

Those of a seat or the host are also the bodies of requests (docs/http.md). Their class names and
docstrings appear in the OpenAPI description. Their fields, in order and with their defaults, go
into the stored receipts, so changing one makes a retry across an upgrade fail to match.
"""

from typing import Annotated, Literal

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from backroom.engine import Sequel, limits
from backroom.tables.commands import seals
from backroom.tables.commands.bot_turns import BotMove
from backroom.tables.commands.seat_requests import AnswerRequest, MakeRequest
from backroom.tables.model.room import Again, Deadline, InterruptSetting
from backroom.tables.model.table import Table

RequestId = Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME_LENGTH)] | int
Value = str | int | bool | list[int | str] | None


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Request(Body):
    """With an `id`, it takes effect once however often it is sent."""

    id: RequestId | None = None


# From a seat


class MoveRequest(Request):
    id: RequestId
    move: str | list[str]
    question: int | None


class FormRequest(Request):
    id: RequestId
    form: str
    values: dict[str, Value | dict[str, str]] = {}  # a file may come as {"base64": ...}
    version: str | None = None


class Undo(Request):
    action: Literal["undo"]
    label: str | None = None


class Answer(Request):
    action: Literal["agree", "refuse"]
    proposal: int


class Withdraw(Request):
    action: Literal["withdraw"]
    proposal: int


class Go(Request):
    action: Literal["go"]
    question: int | None = None


class Skip(Request):
    action: Literal["skip"]
    on: bool = True


class Interrupts(Request):
    action: Literal["interrupts"]
    setting: InterruptSetting


class Arm(Request):
    action: Literal["arm"]
    on: bool = True


class GiveOrders(Request):
    action: Literal["orders"]
    orders: dict[str, str] = {}


class MarkRead(Request):
    action: Literal["read"]
    events: int
    answers: int = 0


class Away(Request):
    action: Literal["away"]
    away: bool = True


class StandIn(Request):
    action: Literal["stand_in"]
    seat: str


class Say(Request):
    action: Literal["say"]
    text: str


class AskToExport(Request):
    action: Literal["export"]


SeatAction = Annotated[
    Undo
    | Answer
    | Withdraw
    | Go
    | Skip
    | Interrupts
    | Arm
    | Away
    | StandIn
    | Say
    | AskToExport
    | GiveOrders
    | MarkRead,
    Field(discriminator="action"),
]
SeatCommand = MoveRequest | FormRequest | SeatAction


# From the host


class HandToBot(Request):
    action: Literal["bot"]
    seat: str
    level: str = "normal"
    holding: list[str] = []


class Free(Request):
    action: Literal["free"]
    seat: str
    holding: list[str] = []


class MarkAway(Request):
    action: Literal["away"]
    seat: str
    away: bool = True


class AddSeat(Request):
    action: Literal["add_seat"]
    bot: str | None = None


class Pace(Request):
    action: Literal["pace"]
    pace: float


class OverDays(Request):
    action: Literal["over_days"]
    on: bool


class AllowAdvice(Request):
    action: Literal["advice"]
    on: bool


class SetTimer(Request):
    action: Literal["timer"]
    seconds: int


HostAction = Annotated[
    HandToBot | Free | MarkAway | AddSeat | Pace | OverDays | AllowAdvice | SetTimer,
    Field(discriminator="action"),
]


# Built by the server. No client can send one as it stands


class Sit(Struct, frozen=True):
    seat: str
    name: str
    token_hash: str
    remote: bool = False


class NextGame(Struct, frozen=True):
    sequel: Sequel
    pack_name: str


class OpenRematch(Struct, frozen=True):
    host_hash: str
    replacing: Again | None
    next_game: NextGame | None = None  # if it is not the same game again


class JoinRematch(Struct, frozen=True):
    seat: str
    token_hash: str


class AnswerSeal(Struct, frozen=True):
    seal: int
    token_hash: str
    answer: seals.Answer
    holds: list[str]  # token hashes


class OpenAllSeals(Struct, frozen=True):
    pass


class BotStep(Struct, frozen=True):
    base: Table  # the table that the bot saw. On any other, the command is refused
    move: BotMove | None


class StopBots(Struct, frozen=True):
    base: Table


class ReplaceBot(Struct, frozen=True):
    """An installed bot has failed."""

    seat: str
    bot: str
    what: str  # that it did, as the players may be told it


class ExpireTimer(Struct, frozen=True):
    deadline: Deadline


class MoveDeadline(Struct, frozen=True):
    old: Deadline
    new: Deadline


class NoOp(Struct, frozen=True):
    """Commits a revision and does nothing else."""


Command = (
    SeatCommand
    | HostAction
    | Sit
    | OpenRematch
    | JoinRematch
    | MakeRequest
    | AnswerRequest
    | AnswerSeal
    | OpenAllSeals
    | BotStep
    | StopBots
    | ReplaceBot
    | ExpireTimer
    | MoveDeadline
    | NoOp
)
