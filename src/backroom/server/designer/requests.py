"""The request bodies of the designer's routes (docs/http.md)."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backroom.server.requests import Upload
from backroom.tables.commands.types import Body, Value

MOST_GAMES = 10_000
MOST_VARIED = 4

_Label = Annotated[str, StringConstraints(max_length=80, pattern=r"^[A-Za-z0-9_-]*$")]
_Path = Annotated[str, StringConstraints(max_length=1000)]
_Amount = Annotated[str, StringConstraints(max_length=80)]
_Number = Annotated[int, Field(ge=-(10**7), le=10**7)]


class LabWork(Body):
    players: Annotated[list[int], Field(min_length=1, max_length=16)] | None = None
    bots: Literal["easy", "normal"] = "normal"
    options: dict[str, Value] | None = None
    seed: Annotated[int, Field(ge=0, lt=10**15)] | None = None


class SimulateWork(LabWork):
    kind: Literal["simulate"]
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 1000


class LoopholesWork(LabWork):
    kind: Literal["loopholes"]
    games: Annotated[int, Field(ge=200, le=MOST_GAMES)] = 3000


class VariedNumber(Body):
    path: _Path
    low: _Number | _Amount
    high: _Number | _Amount


class TuneWork(LabWork):
    kind: Literal["tune"]
    vary: Annotated[list[VariedNumber], Field(min_length=1, max_length=MOST_VARIED)]
    target: Annotated[float, Field(gt=0, lt=1)] | Literal["even"]
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] | None = None


class PrintWork(Body):
    kind: Literal["print"]
    format: Literal["a4", "letter", "tabletop"] = "a4"
    backs: bool = True
    parts: Annotated[list[_Label], Field(min_length=1, max_length=20)] | None = None
    images_at: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{0,500}$")] = ""


Work = SimulateWork | LoopholesWork | TuneWork | PrintWork


class NewJob(Upload):
    work: Annotated[Work, Field(discriminator="kind")]
    draft: _Label = ""
    revision: _Label = ""


class PackChanges(Upload):
    values: Annotated[dict[_Path, _Number | _Amount], Field(min_length=1, max_length=MOST_VARIED)]
