"""What one, two and four workers do against a GitHub that answers in 100 ms, and how long they wait for locks.

python -m benchmarks.service_scaling EXPORT --database postgresql
"""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy
import psutil
from sqlalchemy import text, update

from benchmarks.service_common import cpu_seconds, new_service, opened_issues, parser
from bot.service.db.state import take_turn
from bot.service.db.tables import installations
from tests.bot.service.harness import wait_for

# One worker at a time sorts or admits, on a row of `state`. Waiting for that turn holds up no running job.
_WAITING = text(
    "SELECT count(*), count(*) FILTER (WHERE query LIKE 'INSERT INTO state %') FROM pg_stat_activity"
    " WHERE wait_event_type = 'Lock' AND datname = current_database()"
)


def lock_wait_seconds(database, stop):
    """Sample the connections that wait, and add them up over time: all, and those that wait for their turn."""
    totals, last = numpy.zeros(2), time.monotonic()
    with database.read().execution_options(isolation_level="AUTOCOMMIT") as connection:
        while not stop.wait(0.05):
            waiting, now = tuple(connection.execute(_WAITING).one()), time.monotonic()
            totals, last = totals + numpy.multiply(waiting, now - last), now
    return totals


def measure(arguments, count):
    """Return the issues a second, each issue's seconds of CPU and of waiting for locks, and the deadlocks."""
    with new_service(arguments.database) as service, ThreadPoolExecutor(1) as pool:
        service.settings |= {"CATCH_UP_SECONDS": 86400, "WORKER_THREADS": arguments.threads}
        service.forked = True
        service.serve(workers=0)
        workers = [service.worker() for _ in range(count)]
        wait_for(lambda: all(each.logged("worker started") for each in workers), 600)
        issues = opened_issues(service.github, arguments)
        # The first issues pay for tokens, labels and imports.
        for issue in islice(issues, arguments.issues // 4):
            service.deliver("issues", "opened", issue)
        service.settle(3600)
        service.github.delay(arguments.latency)
        hold(service, True)
        sent = len([service.deliver("issues", "opened", each) for each in issues])
        wait_for(lambda: not service.rows("deliveries", outcome=None), 600)

        processes, stop = [psutil.Process(each.popen.pid) for each in workers], threading.Event()
        waits = None if service.database.is_sqlite else pool.submit(lock_wait_seconds, service.database, stop)
        cpu, started = sum(map(cpu_seconds, processes)), time.monotonic()
        hold(service, False)
        try:
            service.settle(3600)
        finally:
            stop.set()
        seconds, cpu = time.monotonic() - started, sum(map(cpu_seconds, processes)) - cpu
        deadlocks = sum(each.errors.count("deadlock detected") for each in workers)
        return sent / seconds, cpu / sent, waits and waits.result() / sent, deadlocks


def hold(service, held):
    """Keep the jobs back until all are queued, so that sending them is not what is timed."""
    with service.database.write() as connection:
        take_turn(connection, "admission")
        connection.execute(update(installations).values(blocked_until=time.time() + 3600 if held else 0))


def main():
    options = parser(__doc__, issues=1000)
    options.add_argument(
        "--threads", type=int, default=8, help="with few cores, lower it until CPU is not the limit"
    )
    options.add_argument("--latency", type=float, default=0.1, help="seconds until GitHub answers")
    options.add_argument("--workers", type=int, nargs="+", default=[1, 2, 4])
    arguments, first = options.parse_args(), None
    print(f"{arguments.database}, {arguments.threads} threads in each worker, {os.cpu_count()} cores")
    for count in arguments.workers:
        rate, cpu, waited, deadlocks = measure(arguments, count)
        first = first or rate
        locks = ""
        if waited is not None:
            locks = f", {waited[0] * 1000:.1f} ms waiting for locks ({waited[1] * 1000:.1f} for the turn to admit)"
        print(
            f"{count} workers: {rate:.1f} issues a second ({rate / first:.2f} times), "
            f"{cpu * 1000:.0f} ms of workers' CPU each{locks}, {deadlocks} deadlocks, load {os.getloadavg()[0]:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
