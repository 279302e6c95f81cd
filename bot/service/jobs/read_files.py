"""Reading a repository's files after a push, so that a fault shows before the next issue comes."""

from bot.service.queue.kind import Done, Kind, Run
from bot.service.store import DatabaseStore


def _read(run: Run) -> Done:
    lease = run.lease
    run.triager.rules.get(
        run.client, DatabaseStore(lease), lease.repository, lease.repository_id, pushed_at=lease.taken_at
    )
    return Done()


READ_FILES = Kind("read-files", _read)
