"""What whoever runs a server can choose. It imports nothing heavy, so `--help` stays quick."""

from dataclasses import dataclass, field

DEFAULT_PORT = 8000
MOVES_A_SECOND = 5_000
REQUESTS_A_MOVE = 4  # the rate for requests of any kind, as a multiple of that for moves
TABLES_A_MINUTE = 1_200
ADVICE_A_MINUTE = 30
UPLOADS_A_MINUTE = 30
LOOKUPS_A_MINUTE = 600


@dataclass(frozen=True)
class Settings:
    sharing: bool = False  # other machines can reach the server
    shared_url: str | None = None  # where they find it, if that is known
    allowed_hosts: tuple[str, ...] = ()
    move_rate: int = MOVES_A_SECOND
    table_rate: int = TABLES_A_MINUTE
    advice_rate: int = ADVICE_A_MINUTE
    upload_rate: int = UPLOADS_A_MINUTE
    key: str | None = field(default=None, repr=False)  # which opening a table needs
    proxied: bool = False  # `shared_url` is that of a proxy
