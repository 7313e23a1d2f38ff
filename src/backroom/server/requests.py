"""What clients send (docs/http.md), and the edit to a table that each request stands for."""

from base64 import b64decode
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from backroom.engine import PackError, limits
from backroom.tables.commands import chat, play, proposals, seating, turn_timer
from backroom.tables.model.room import InterruptSetting
from backroom.tables.model.table import Draft
from backroom.tables.model.tokens import Caller, hash_token
from backroom.tables.services import export_import
from backroom.tables.storage.writes import Receipt

RequestId = Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME_LENGTH)] | int
Value = str | int | bool | list[int | str] | None


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class TableChoices(Body):
    game: str
    players: int | None = None
    options: dict[str, Value] | None = None
    bots: dict[str, str] | None = None
    pace: float = 0.0
    advice: bool = True
    timer: int = 0


class NewTable(TableChoices):
    pack: str | None = None


class UploadedFile(Body):
    name: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,255}$")]
    base64: str


class Upload(Body):
    files: Annotated[list[UploadedFile], Field(min_length=1, max_length=limits.UPLOAD_FILES)]

    def contents(self) -> dict[str, bytes]:
        found = {}
        for file in self.files:
            if file.name in found:
                raise PackError(f"Two files are called {file.name}.")
            try:
                found[file.name] = b64decode(file.base64, validate=True)
            except ValueError:
                raise PackError(f"{file.name} did not come as base64.") from None
        return found


class UploadedTable(Upload, TableChoices):
    pass


class PlayOn(Body):
    position: int


class PlayAgain(Body):
    pass


class ToolRequest(Body):
    text: str


class Claim(Body):
    invite: str
    name: str


class SealAnswer(Body):
    answer: Literal["ask", "agree", "refuse"]
    holding: list[str] = []


class Hello(Body):
    token: str
    since: int = 0
    epoch: int | None = None
    presence: bool = False


class Request(Body):
    """With an `id`, it takes effect once however often it is sent."""

    id: RequestId | None = None

    def receipt(self, caller: Caller) -> Receipt | None:
        if self.id is None:
            return None
        content: dict[str, Any] = self.model_dump()
        content["values"] = sorted(content.get("values", {}).items())
        return Receipt.of(caller.token_hash, self.id, content)


# From a seat


class SeatRequest(Request):
    def apply(self, draft: Draft, seat: str) -> None:
        raise NotImplementedError


class MoveRequest(SeatRequest):
    id: RequestId
    move: str | list[str]
    question: int | None

    def apply(self, draft: Draft, seat: str) -> None:
        play.move(draft, seat, self.move, self.question)


class FormRequest(SeatRequest):
    id: RequestId
    form: str
    values: dict[str, Value | dict[str, str]] = {}  # a file may come as {"base64": ...}
    version: str | None = None

    def apply(self, draft: Draft, seat: str) -> None:
        play.submit(draft, seat, self.form, self.values, self.version)


class Undo(SeatRequest):
    action: Literal["undo"]
    label: str | None = None

    def apply(self, draft: Draft, seat: str) -> None:
        play.take_back(draft, seat, self.label)


class Answer(SeatRequest):
    action: Literal["agree", "refuse"]
    proposal: int

    def apply(self, draft: Draft, seat: str) -> None:
        proposals.answer(draft, seat, self.proposal, agree=self.action == "agree")


class Withdraw(SeatRequest):
    action: Literal["withdraw"]
    proposal: int

    def apply(self, draft: Draft, seat: str) -> None:
        proposals.withdraw(draft, seat, self.proposal)


class Go(SeatRequest):
    action: Literal["go"]
    question: int | None = None

    def apply(self, draft: Draft, seat: str) -> None:
        play.let_bots_go(draft, seat, self.question)


class Interrupts(SeatRequest):
    action: Literal["interrupts"]
    setting: InterruptSetting

    def apply(self, draft: Draft, seat: str) -> None:
        play.set_interrupts(draft, seat, self.setting)


class Arm(SeatRequest):
    action: Literal["arm"]
    on: bool = True

    def apply(self, draft: Draft, seat: str) -> None:
        play.arm(draft, seat, on=self.on)


class Away(SeatRequest):
    action: Literal["away"]
    away: bool = True

    def apply(self, draft: Draft, seat: str) -> None:
        seating.mark_away(draft, seat, away=self.away)


class StandIn(SeatRequest):
    action: Literal["stand_in"]
    seat: str

    def apply(self, draft: Draft, seat: str) -> None:
        seating.go_on_without(draft, self.seat)


class Say(SeatRequest):
    action: Literal["say"]
    text: str

    def apply(self, draft: Draft, seat: str) -> None:
        chat.say(draft, seat, self.text)


class AskToExport(SeatRequest):
    action: Literal["export"]

    def apply(self, draft: Draft, seat: str) -> None:
        export_import.ask(draft, seat)


SeatAction = Annotated[
    Undo | Answer | Withdraw | Go | Interrupts | Arm | Away | StandIn | Say | AskToExport,
    Field(discriminator="action"),
]


# From the host


class HandToBot(Request):
    action: Literal["bot"]
    seat: str
    level: str = "normal"
    holding: list[str] = []

    def apply(self, draft: Draft) -> None:
        seating.hand_to_bot(draft, self.seat, self.level, map(hash_token, self.holding))


class Free(Request):
    action: Literal["free"]
    seat: str
    holding: list[str] = []

    def apply(self, draft: Draft) -> None:
        seating.free(draft, self.seat, map(hash_token, self.holding))


class MarkAway(Request):
    action: Literal["away"]
    seat: str
    away: bool = True

    def apply(self, draft: Draft) -> None:
        seating.mark_away(draft, self.seat, away=self.away)


class AddSeat(Request):
    action: Literal["add_seat"]
    bot: str | None = None

    def apply(self, draft: Draft) -> None:
        seating.add_seat(draft, self.bot)


class Pace(Request):
    action: Literal["pace"]
    pace: float

    def apply(self, draft: Draft) -> None:
        seating.set_pace(draft, self.pace)


class AllowAdvice(Request):
    action: Literal["advice"]
    on: bool

    def apply(self, draft: Draft) -> None:
        seating.set_advice(draft, on=self.on)


class SetTimer(Request):
    action: Literal["timer"]
    seconds: int

    def apply(self, draft: Draft) -> None:
        turn_timer.set_timer(draft, self.seconds)


HostAction = Annotated[
    HandToBot | Free | MarkAway | AddSeat | Pace | AllowAdvice | SetTimer,
    Field(discriminator="action"),
]
