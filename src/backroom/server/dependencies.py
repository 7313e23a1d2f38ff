"""What the routes and the WebSocket share: the tables, the limits, and who may do what."""

from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeVar

from fastapi import Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from backroom.server.designer.job_queue import JobQueue
from backroom.server.designer.reference import Reference
from backroom.server.key import check_key
from backroom.server.rate_limits import Admission, RateLimit
from backroom.server.settings import LOOKUPS_A_MINUTE, PREVIEWS_AN_UPLOAD, Settings
from backroom.server.temp_files import Spool
from backroom.tables.commands.types import HostAction, Request, SeatCommand
from backroom.tables.model.catalog import GameOffer
from backroom.tables.model.errors import Forbidden, UnknownToken
from backroom.tables.model.states import State
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.async_cache import AsyncCache
from backroom.tables.runtime.feed import Ack, Feed
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.runtime.scheduling import FairQueue
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.services.advice import AdviceService
from backroom.tables.services.review import ReviewService
from backroom.tables.storage.writes import Receipt

T = TypeVar("T")

KEYRING_READS_A_MINUTE, KEYRINGS_A_MINUTE = 1_200, 120


class Dependencies:
    def __init__(self, tables: Tables, settings: Settings) -> None:
        self.tables, self.settings = tables, settings
        self.moves = RateLimit("moves", settings.move_rate, period=1)
        self.new_tables = RateLimit("new tables", settings.table_rate, period=60)
        self.advice_rate = RateLimit(
            "requests for advice or reviews", settings.advice_rate, period=60
        )
        self.uploads = RateLimit("uploads and exports", settings.upload_rate, period=60)
        previews = PREVIEWS_AN_UPLOAD * settings.upload_rate
        self.previews = RateLimit("checks of a pack", previews, period=60)
        self.jobs = JobQueue()
        self.lookups = RateLimit("searches and downloads", LOOKUPS_A_MINUTE, period=60)
        self.keyring_reads = RateLimit("visits", KEYRING_READS_A_MINUTE, period=60)
        self.new_keyrings = RateLimit("new browsers", KEYRINGS_A_MINUTE, period=60)
        self.reading = Admission("uploads and exports", each=4, total=32)
        self.spool = Spool(tables.context.priority)
        self.tools = Admission("questions", each=8, total=64)
        self.opening = FairQueue()  # so that one client's new tables do not delay another's
        self.offers = AsyncCache[list[GameOffer]](tables.context, 1)
        self.workbooks = AsyncCache[bytes](tables.context, len(tables.games))
        self.references = AsyncCache[Reference](tables.context, len(tables.games))
        self.qr_codes = AsyncCache[str](tables.context, 200)
        self.adviser, self.reviews = AdviceService(tables.context), ReviewService(tables.context)

    async def run_brief(
        self, connection: HTTPConnection, work: Callable[..., T], *args: object
    ) -> T:
        """Run a job of a few milliseconds for this client, in a background thread."""
        return await self.tables.context.brief.run(client(connection), work, *args)

    async def admit(self, table_id: str, token: str) -> "TableAccess":
        live = await self.tables.find(table_id)
        return TableAccess(live, await live.identify(token))


class TableAccess(NamedTuple):
    """An authenticated caller and their table."""

    live: LiveTable
    caller: Caller

    @property
    def state(self) -> State:
        return self.live.now.state(self.caller)

    @property
    def table(self) -> Table:
        """As it is now, if the caller still has the seat."""
        table = self.live.now.table
        table.check_seated(self.caller)
        return table

    async def request(self, command: SeatCommand, feed: Feed | None = None) -> State:
        """Do as a seat asks. With a feed, the new state is sent there too, as the answer."""
        if self.caller.seat is None:
            raise Forbidden("This token lets you watch. To play, take a seat and use its token.")
        return await self._act(command, (feed, Ack(command.id)) if feed else None)

    async def host_request(self, command: HostAction) -> State:
        self.caller.check_host()
        return await self._act(command, None)

    async def _act(
        self, command: SeatCommand | HostAction, reply: tuple[Feed, Ack] | None
    ) -> State:
        live, caller = self
        return (await live.act(caller, command, receipt(command, caller), reply)).state(caller)


def receipt(request: Request, caller: Caller) -> Receipt | None:
    """Receipts are stored, so the same request must give the same one in every release."""
    if request.id is None:
        return None
    content = request.model_dump()
    content["values"] = sorted(content.get("values", {}).items())
    return Receipt.of(caller.token_hash, request.id, content)


def client(connection: HTTPConnection) -> str:
    """The client's address, which is the key for rate limits."""
    return connection.client.host if connection.client else ""


async def _deps(connection: HTTPConnection) -> Dependencies:
    deps: Dependencies = connection.app.state.deps
    return deps


Deps = Annotated[Dependencies, Depends(_deps)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _token(bearer: _Bearer) -> str:
    if bearer is None:
        raise UnknownToken("Send a token, as `Authorization: Bearer TOKEN`.")
    return bearer.credentials


BearerToken = Annotated[str, Depends(_token)]


async def _access(table_id: str, deps: Deps, token: BearerToken) -> TableAccess:
    return await deps.admit(table_id, token)


Access = Annotated[TableAccess, Depends(_access)]


async def _count_move(connection: HTTPConnection, deps: Deps) -> None:
    deps.moves.spend(client(connection))


COUNTS_AS_MOVE = [Depends(_count_move)]  # for each route that counts against the rate of moves


async def _may_open(
    connection: HTTPConnection, deps: Deps, x_backroom_key: Annotated[str, Header()] = ""
) -> None:
    """The header is named here for the OpenAPI document."""
    check_key(connection, deps.settings, deps.new_tables, client(connection))
    deps.new_tables.spend(client(connection))


OPENS_TABLE = [Depends(_may_open)]  # for each route that makes a table or reads a pack
