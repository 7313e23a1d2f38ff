"""Alembic's entry point. `database` hands it a connection that is in a transaction."""

from alembic import context

from backroom.tables.storage.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,  # SQLite alters a table by copying it
)
context.run_migrations()
