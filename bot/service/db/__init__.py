"""The service's database, on SQLite or PostgreSQL: its tables, their migrations, and transactions.

SQLite has one writer at a time. On PostgreSQL writers run side by side, and a transaction that acts on what
it reads locks a row first: the repository's, for anything that belongs to a repository (`Lease.write` and
`remember_repository` do so), or else a named one (`take_turn`). Take locks in the order: named row,
repository, job, installation. Counters are written last of all, by `Database.write` itself.
"""

# Every table is in `tables.metadata` once this package is imported.
from bot.service.db import label_tables as label_tables
from bot.service.db import review_tables as review_tables
from bot.service.db import run_tables as run_tables
