"""Keyrings in the database. Every function blocks.

Each is encrypted under a key that follows from its browser's cookie. The private link's secret
unlocks a copy of that key. Only hashes of the two are stored, so the database alone opens nothing.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from hashlib import blake2b

import msgspec
import sqlalchemy as sa
from cryptography.fernet import Fernet, InvalidToken

from backroom.tables.model.errors import Conflict
from backroom.tables.model.keyring import Keyring
from backroom.tables.model.tokens import hash_token, is_table_id
from backroom.tables.storage import schema
from backroom.tables.storage.store import Store

DAYS_KEPT = 400  # without a visit. Browsers keep no cookie for longer
# Anyone with an invite can start keyrings, so all of them together have a budget.
BUDGET_BYTES, BYTES_A_TABLE = 20_000_000, 20_000
_ROW_BYTES = 1_000  # counted for each, besides its data

_rings = schema.keyrings
_DATA, _LINK_KEY = schema.as_bytes(_rings.c.data), schema.as_bytes(_rings.c.link_key)

Edit = Callable[[Keyring, sa.Connection], None]


def update(store: Store, secret: str, edit: Edit, *, create: bool) -> Keyring | None:
    """Edit the keyring, and store it if it has changed. An empty one takes no row.

    `edit` may run twice. Without `create`, this gives None where it would add a row.
    """
    row_id, key, today = hash_token(secret), _key(secret), datetime.now(UTC).toordinal()
    query = sa.select(_DATA, _rings.c.used).where(_rings.c.id == row_id)
    with store.reading() as db:
        row = db.execute(query).first()
        stored, ring = (_decrypt(row[0] if row else b"", key) for _ in range(2))
        edit(ring, db)
        if ring == stored and (row is None or row.used == today):
            return ring
        if row is None and not create:
            return None
        if len(msgspec.json.encode(ring)) > len(msgspec.json.encode(stored)):
            _check_room(db, today, new=row is None)
    with store.writing() as db:
        row = db.execute(query.with_for_update()).first()
        edit(ring := _decrypt(row[0] if row else b"", key), db)
        values = {
            "data": Fernet(key).encrypt(msgspec.json.encode(ring)),
            "link_hash": hash_token(ring.link) if ring.link else None,
            "link_key": Fernet(_key(ring.link)).encrypt(key) if ring.link else None,
            "used": today,
        }
        if ring == Keyring():
            db.execute(_rings.delete().where(_rings.c.id == row_id))
        elif row is None:
            db.execute(_rings.delete().where(_rings.c.used < today - DAYS_KEPT))
            db.execute(_rings.insert().values(id=row_id, **values))
        else:
            db.execute(_rings.update().where(_rings.c.id == row_id).values(values))
    return ring


def by_link(db: sa.Connection, link: str) -> Keyring | None:
    query = sa.select(_DATA, _LINK_KEY).where(_rings.c.link_hash == hash_token(link))
    if (row := db.execute(query).first()) is None:
        return None
    try:
        return _decrypt(row[0], Fernet(_key(link)).decrypt(bytes(row[1])))
    except InvalidToken:
        return None


def delete(store: Store, secret: str) -> None:
    with store.writing() as db:
        db.execute(_rings.delete().where(_rings.c.id == hash_token(secret)))


def existing_tables(db: sa.Connection, ids: Iterable[str]) -> set[str]:
    column = schema.tables.c.id
    wanted = [each for each in ids if is_table_id(each)]
    return set(db.scalars(sa.select(column).where(column.in_(wanted), schema.EXISTS)))


def _check_room(db: sa.Connection, today: int, *, new: bool) -> None:
    """New keyrings stop at half of the budget, which leaves the others room to grow."""
    size = sa.func.sum(sa.func.length(_rings.c.data) + _ROW_BYTES)
    used = db.scalar(sa.select(size).where(_rings.c.used >= today - DAYS_KEPT)) or 0
    tables = db.scalar(sa.select(sa.func.count()).select_from(schema.tables)) or 0
    if used * (2 if new else 1) >= BUDGET_BYTES + BYTES_A_TABLE * tables:
        raise Conflict("The server has no room for more copies of seats. Keep your seat links.")


def _key(secret: str) -> bytes:
    """A secret is 144 random bits, so it needs no stretching."""
    digest = blake2b(secret.encode(errors="replace"), digest_size=32, person=b"keyring").digest()
    return urlsafe_b64encode(digest)


def _decrypt(data: bytes, key: bytes) -> Keyring:
    """A damaged one counts as empty, so that its browser fills it again."""
    try:
        return msgspec.json.decode(Fernet(key).decrypt(bytes(data)), type=Keyring)
    except (InvalidToken, msgspec.DecodeError):
        return Keyring()
