"""Which of the processes on one PostgreSQL database thinks for a table's bots.

A claim is an advisory lock of the process's own session, so it ends when the process does. It only
saves work: if two processes do think of one move, the table's revision lets just one commit it.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b

import sqlalchemy as sa

from backroom.tables.storage.sqlite_file import FAILURES

log = logging.getLogger(__name__)

_TAKE = sa.text("SELECT pg_try_advisory_lock(:key)")
_RELEASE = sa.text("SELECT pg_advisory_unlock(:key)")


class BotClaims:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="claims")  # keeps calls in order
        self._session: sa.Connection | None = None

    async def take(self, table_id: str) -> bool:
        """False if another process has it. Release it before taking it again."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._ask, _TAKE, table_id)

    def release(self, table_id: str) -> None:
        self._thread.submit(self._ask, _RELEASE, table_id)

    def close(self) -> None:
        self._thread.submit(self._disconnect)
        self._thread.shutdown(wait=False)

    def _ask(self, statement: sa.TextClause, table_id: str) -> bool:
        key = int.from_bytes(blake2b(table_id.encode(), digest_size=8).digest(), signed=True)
        try:
            if self._session is None:
                self._session = self._engine.connect()
                self._session.execution_options(isolation_level="AUTOCOMMIT")
                self._session.detach()  # so that closing it ends its locks
            return bool(self._session.scalar(statement, {"key": key}))
        except FAILURES as error:
            log.info("Table %s: its bots go on without a claim: %s", table_id, error)
            self._disconnect()
            return True

    def _disconnect(self) -> None:
        if session := self._session:
            self._session = None
            session.invalidate()
            session.close()
