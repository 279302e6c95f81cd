"""One worker's cost for each issue, its requests to GitHub, and memory as the issues grow tenfold.

python -m benchmarks.service_capacity EXPORT [--repositories 10000]
"""

import statistics
import time
from collections import Counter
from itertools import islice

import psutil

from benchmarks.service_common import cpu_seconds, new_service, opened_issues, parser
from tests.bot.service.harness import MISSING_HEADER, wait_for


def main():
    options = parser(__doc__, issues=10_000)
    options.add_argument("--repositories", type=int, default=10)
    arguments = options.parse_args()
    with new_service(arguments.database) as service:
        github = service.github
        # Catching up has a cost of its own, and should not come due in the middle of this.
        service.settings["CATCH_UP_SECONDS"] = 86400
        processes = service.serve(workers=0), service.worker()
        web, worker = (psutil.Process(each.popen.pid) for each in processes)
        service.settle()
        issues, done = opened_issues(github, arguments, arguments.repositories), 0
        for total in (arguments.issues // 10, arguments.issues // 2, arguments.issues):
            started, cpu = time.monotonic(), cpu_seconds(worker)
            for issue in islice(issues, total - done):
                service.deliver("issues", "opened", issue)
            service.settle(3600)
            count, done = total - done, total
            print(
                f"{total} issues: web {web.memory_info().rss >> 20} MB, worker {worker.memory_info().rss >> 20} MB, "
                f"{count / (time.monotonic() - started):.0f} issues a second, "
                f"{(cpu_seconds(worker) - cpu) / count * 1000:.0f} ms of the worker's CPU each",
                flush=True,
            )

        runs = [each for each in processes[1].logged("job done") if each["kind"] == "triage"]
        requests = Counter(each["requests"] for each in runs)
        print(
            f"requests for an issue: mean {statistics.mean(requests.elements()):.1f}, {sorted(requests.items())}"
        )
        print(f"writes for an issue: mean {len(github.writes) / done:.2f}")
        if service.database.is_sqlite:
            print(
                f"database: {(service.folder / 'buildmedic.db').stat().st_size / done / 1000:.1f} KB an issue"
            )

        waits = []
        for _ in range(9):
            started = time.monotonic()
            issue = service.open_issue(github.repositories[0], MISSING_HEADER)
            wait_for(lambda issue=issue: issue.comments)
            waits.append(time.monotonic() - started)
        print(f"from delivery to comment when idle: median {statistics.median(waits):.2f} s")


if __name__ == "__main__":
    main()
