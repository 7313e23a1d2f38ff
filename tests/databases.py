"""A fresh database for a test: a SQLite file, or a PostgreSQL schema if one is named.

`.ci/run` runs the table tests a second time with BACKROOM_TEST_POSTGRES set to a server's URL.
"""

import os
import secrets
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store

POSTGRES = os.environ.get("BACKROOM_TEST_POSTGRES")
needs_postgres = pytest.mark.skipif(not POSTGRES, reason="BACKROOM_TEST_POSTGRES is not set")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="this run is on PostgreSQL")


@contextmanager
def fresh(folder):
    """Its URL, as a user would give it."""
    if not POSTGRES:
        yield str(locate(folder))
        return
    name, admin = f"test_{secrets.token_hex(6)}", sa.create_engine(locate(database=POSTGRES))
    with admin.begin() as db:
        db.exec_driver_sql(f"CREATE SCHEMA {name}")
    own = {"options": f"-csearch_path={name}", "application_name": name}
    try:
        yield sa.make_url(POSTGRES).update_query_dict(own).render_as_string(hide_password=False)
    finally:
        with admin.begin() as db:
            db.exec_driver_sql(f"DROP SCHEMA {name} CASCADE")
        admin.dispose()


@pytest.fixture
def database(tmp_path):
    with fresh(tmp_path) as url:
        yield url


@pytest.fixture
def store(database):
    with closing(Store(locate(database=database))) as opened:
        yield opened
