"""Alembic revisions. `bot.service.db.database.open_database` runs them."""
