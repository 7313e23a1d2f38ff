"""Passing the host's role on. The room records the decision, and then the hash is replaced."""

from backroom.tables.model.table import Table
from backroom.tables.storage import schema
from backroom.tables.storage.store import Store


def settle(store: Store, table: Table) -> str:
    """Finish the table's latest handover, if that has yet to be done. Gives the host's hash.

    Only the hash that it was decided under is replaced, so a later `--host-link` stands.
    """
    handover, tables = table.room.requests.handover, schema.tables
    if handover and store.host_hash(table.id) == handover.old:
        unchanged = tables.c.id == table.id, tables.c.host_hash == handover.old
        with store.writing() as db:
            db.execute(tables.update().where(*unchanged).values(host_hash=handover.new))
    return store.host_hash(table.id)
