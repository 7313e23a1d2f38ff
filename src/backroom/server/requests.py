"""The request bodies (docs/http.md), apart from those that are commands: see `commands.types`."""

from base64 import b64decode
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backroom.engine import PackError, limits
from backroom.engine.packs.picture_reader import is_image_file
from backroom.tables.commands.types import Body, Value


class TableChoices(Body):
    game: str
    players: int | None = None
    options: dict[str, Value] | None = None
    bots: dict[str, str] | None = None
    pace: float = 0.0
    advice: bool = True
    timer: int = 0
    over_days: bool = False


class NewTable(TableChoices):
    pack: str | None = None


class UploadedFile(Body):
    name: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,255}$")]
    base64: str


_MOST_FILES = limits.UPLOAD_FILES + limits.PICTURE_FILES


class Upload(Body):
    files: Annotated[list[UploadedFile], Field(min_length=1, max_length=_MOST_FILES)]

    def contents(self) -> dict[str, bytes]:
        if sum(not is_image_file(file.name) for file in self.files) > limits.UPLOAD_FILES:
            raise PackError(f"Send at most {limits.UPLOAD_FILES} files, other than pictures.")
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
    sequel: str | None = None


class NextMission(Body):
    pass


class NewMission(Body):
    seed: int | None = None
    players: int | None = None
    difficulty: str | None = None
    code: str | None = None


class ToolRequest(Body):
    text: str


class Claim(Body):
    invite: str
    name: str
    bot: bool = False


class SealAnswer(Body):
    answer: Literal["ask", "agree", "refuse"]
    holding: list[str] = Field(default=[])


class Hello(Body):
    token: str
    since: int = 0
    epoch: int | None = None
    presence: bool = False
    recent: bool = False
    patches: bool = False
