"""What whoever runs a server can choose. It imports nothing heavy, so `--help` stays quick."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

DEFAULT_PORT = 8000
MOVES_A_SECOND = 5_000
REQUESTS_A_MOVE = 4  # the rate for requests of any kind, as a multiple of that for moves
TABLES_A_MINUTE = 1_200
ADVICE_A_MINUTE = 30
UPLOADS_A_MINUTE = 30
PREVIEWS_AN_UPLOAD = 4  # the rate for the designer's page, as a multiple of that for uploads
LOOKUPS_A_MINUTE = 600
# The defaults of a public server. A whole group may share one address.
PUBLIC_MOVES_A_SECOND = 50
PUBLIC_TABLES_A_MINUTE = 20
PUBLIC_FILES_A_MINUTE = 3_000
PUBLIC_DESCRIPTIONS_A_MINUTE = 120  # a game's seats, schema or starter pack, and openapi.json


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
    proxied: bool = False  # `shared_url` is that of a proxy or a tunnel, so the server is public
    local_url: str = f"http://127.0.0.1:{DEFAULT_PORT}"  # for this machine, without the prefix
    tunnel_port: int | None = None  # a port on loopback that only the tunnel is given
    trusted_proxies: str | None = None  # as in FORWARDED_ALLOW_IPS
    notify_hosts: tuple[str, ...] = ()  # where notifications may go, besides the services' own

    @property
    def prefix(self) -> str:
        """The path that everything is served under, on every address: "" or such as "/games"."""
        return urlsplit(self.shared_url or "").path

    @property
    def address(self) -> str:
        """Where links lead, with the prefix and no final slash."""
        return self.shared_url or self.local_url

    def table_url(self, table_id: str) -> str:
        return f"{self.address}/t/{table_id}"
