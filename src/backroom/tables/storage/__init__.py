"""Tables in SQLite or PostgreSQL: commits, migrations, backups and locks."""
