"""The front page's hook: how a game is listed and set up."""

import msgspec


class Start(msgspec.Struct, frozen=True):
    """Another way to open a table: with these options, and its host in this seat.

    With `bots`, the computer starts in the other seats, and in this one in every other set-up.
    """

    label: str
    options: dict[str, str | int | bool]
    seat: str
    bots: bool = False


class Page(msgspec.Struct, frozen=True):
    """A page of the game's own, by its file in the game's `web/`."""

    label: str
    file: str


class Welcome(msgspec.Struct, frozen=True):
    place: int = 100  # sort order among the games, lowest first
    pack_label: str = "Pack"
    options: dict[str, str | int | bool] = {}  # initial values that differ from the defaults
    leading: tuple[str, ...] = ()  # options, and "pack", that are offered before all the rest
    starts: tuple[Start, ...] = ()
    pages: tuple[Page, ...] = ()
