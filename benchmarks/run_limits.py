"""What one huge run costs the service, and how long a new issue waits for its comment meanwhile.

python -m benchmarks.run_limits [--jobs 300] [--megabytes 20]
"""

import argparse
import statistics
import time

from benchmarks.service_common import cpu_seconds, new_service
from tests.bot.service.harness import wait_for
from tests.bot.triage.watched import ZLIB, filed, watch


def log_of(megabytes):
    line = "2026-01-08T04:51:13.9866859Z [{0}/90000] Building CXX object lib/CMakeFiles/part.dir/kernel_{0}.cpp.o\n"
    return (
        "".join(map(line.format, range((megabytes << 20) // len(line.format(100_000))))).encode()
        + ZLIB.encode()
    )


def seconds_to_comment(service, repository):
    started, issue = time.monotonic(), service.open_issue(repository)
    wait_for(lambda: issue.comments)
    return time.monotonic() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=300)
    parser.add_argument("--megabytes", type=int, default=20)
    arguments = parser.parse_args()
    with new_service("sqlite") as service:
        github, log = service.github, log_of(arguments.megabytes)
        repository = github.add_repository()
        ci, web = watch(github, repository), service.serve()
        idle = [seconds_to_comment(service, repository) for _ in range(6)][1:]
        worker = max(web.family(), key=lambda each: each.pid == web.logged("worker started")[0]["process"])
        cpu, memory, started = cpu_seconds(worker), [worker.memory_info().rss], time.monotonic()
        run = ci.run({f"test ({number})": log for number in range(arguments.jobs)})
        run.delivery().send()
        busy = []
        while not any(row.stage == "done" for row in service.rows("watched_runs")):
            busy.append(seconds_to_comment(service, repository))
            for _ in range(40):
                time.sleep(0.05)
                memory.append(worker.memory_info().rss)
        asked = [
            each.path for each in github.requests if "/actions/" in each.path or "/check-runs/" in each.path
        ]
        print(f"{arguments.jobs} failed jobs of {len(log) >> 20} MB: {time.monotonic() - started:.0f} s")
        print(
            f"worker: {cpu_seconds(worker) - cpu:.0f} s of CPU, {memory[0] >> 20} MB first, {max(memory) >> 20} at most"
        )
        print(
            f"requests about runs: {len(asked)}, of them for logs: {sum(path.endswith('/logs') for path in asked)}"
        )
        print(f"issues opened: {len(filed(repository))}")
        for name, times in (("idle", idle), ("meanwhile", busy)):
            print(
                f"a new issue's comment, {name}: median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
            )


if __name__ == "__main__":
    main()
