"""A long log is stored in many transactions, and its table appears whole or not at all."""

from contextlib import closing

import pytest

from backroom.engine.saves import import_reader
from backroom.tables.model.errors import StorageError
from backroom.tables.services import export_import
from backroom.tables.storage import deletion
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.engine.released_saves import KEPT
from tests.tables.driver import everything_stored
from tests.tables.test_export_import import SHIPPED, import_save


def import_with(store, monkeypatch, midway):
    def paced(pages):
        for number, each in enumerate(pages):
            if number == 9:
                midway()
            yield each

    monkeypatch.setattr(import_reader, "PAGE_BYTES", 300)
    monkeypatch.setattr(export_import, "_paced", paced)
    return import_save(store, SHIPPED, KEPT["shuffle-1"])


def test_nothing_sees_a_part_of_it(store, monkeypatch):
    seen = []
    table = import_with(store, monkeypatch, lambda: seen.append(store.listings()))
    assert (seen, [each.id for each in store.listings()]) == ([[]], [table.id])
    before = everything_stored(store)
    with store.writing() as db:  # as by a process that had found it marked
        assert deletion.remove_some(table.id, db, 1_000)
    assert everything_stored(store) == before


def test_a_failure_leaves_nothing(store, monkeypatch):
    with pytest.raises(ZeroDivisionError):
        import_with(store, monkeypatch, lambda: 1 / 0)
    assert everything_stored(store) == []


@pytest.mark.parametrize("rows", [1, None])
def test_it_fails_if_another_process_begins_to_clear_it_away(store, database, monkeypatch, rows):
    def clear():
        if rows is None:
            with closing(Store(locate(database=database))) as other:
                other.finish_deletions()
            return
        with store.writing() as db:
            deletion.remove_some(*deletion.unfinished(db), db, rows)

    with pytest.raises(StorageError):
        import_with(store, monkeypatch, clear)
    assert everything_stored(store) == []
