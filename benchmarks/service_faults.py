"""Triage real issues while GitHub fails and processes are killed. Exits 1 if any is lost or doubled.

python -m benchmarks.service_faults EXPORT
"""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.service_common import new_service, opened_issues, parser
from bot.evidence.gather import gather
from bot.issue import Issue
from bot.planning.plan import preview
from tests.bot.service.harness import wait_for

WORKERS = 3


def deliver_all(github, issues, triaged):
    """Keep a backlog but no more, so that deliveries are still arriving when the web process is killed."""
    for sent, issue in enumerate(issues):
        if sent % 50 == 0:
            wait_for(lambda sent=sent: triaged() > sent - max(100, len(issues) / 5), 900)
        delivery = github.delivery("issues", "opened", issue)
        wait_for(lambda delivery=delivery: delivery.send() == 202)


def is_lost(issue, finished):
    """The plan made offline is the least that an issue must have. Related issues can only add to it."""
    report = Issue(title=issue.title, body=issue.body)
    expected = preview(gather(report), issue=report)
    lacks_comment = expected.comment and not issue.comments
    return (
        (issue.repository.id, issue.number) not in finished
        or lacks_comment
        or {*expected.labels} - {*issue.labels}
    )


def main():
    options = parser(__doc__, issues=2000)
    options.add_argument("--kills", type=int, default=20, help="every fifth hits the web process")
    arguments, chance = options.parse_args(), random.Random(0)
    with new_service(arguments.database) as service, ThreadPoolExecutor(1) as pool:
        github, service.forked = service.github, True
        issues = list(opened_issues(github, arguments))
        time.sleep(1)  # so that they count as old, and catching up cannot make good a lost delivery
        service.serve(workers=0)
        workers = [service.worker() for _ in range(WORKERS)]
        github.flake(0.2)

        def triaged():
            time.sleep(0.2)
            return sum(row.value for row in service.rows("counters", name="latency"))

        started = time.monotonic()
        sending = pool.submit(deliver_all, github, issues, triaged)
        for kill in range(1, arguments.kills + 1):
            wait_for(lambda kill=kill: triaged() >= len(issues) * kill / (arguments.kills + 2), 900)
            if kill % 5 == 0:
                service.web.kill()
                service.serve(workers=0)
            else:
                victim = chance.choice(
                    [each for each in workers if "worker started" in each.errors] or workers
                )
                victim.kill()
                workers[workers.index(victim)] = service.worker()
        sending.result()
        service.settle(1800)
        seconds = time.monotonic() - started

        finished = {(row.repository_id, row.number) for row in service.rows("issues") if row.checked_at}
        lost = [each for each in issues if is_lost(each, finished)]
        doubled = [each for each in issues if len(each.comments) > 1]
        failed = sum(each.struck for each in github.faults)
        print(
            f"{arguments.database}: {len(issues)} issues, {WORKERS} workers, {arguments.kills} kills, {seconds:.0f} s"
        )
        print(f"GitHub failed {failed} of {len(github.requests)} answers")
        print(f"deadlocks: {sum(each.errors.count('deadlock detected') for each in service.processes)}")
        for outcome in ("interrupted", "failed", "parked"):
            print(f"runs {outcome}: {service.metric('jobs_total', outcome=outcome):.0f}")
        print(
            f"commented: {sum(bool(each.comments) for each in issues)}, lost: {len(lost)}, doubled: {len(doubled)}"
        )
        for issue in (*lost, *doubled):
            print(
                " ",
                issue.title,
                issue.labels,
                service.rows("jobs", repository_id=issue.repository.id, number=issue.number),
            )
    sys.exit(bool(lost or doubled))


if __name__ == "__main__":
    main()
