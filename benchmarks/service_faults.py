"""Triage real issues, and watch runs, while GitHub fails and processes are killed. Exits 1 if any is lost or doubled.

python -m benchmarks.service_faults EXPORT [--runs 300]
"""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from benchmarks.service_common import new_service, opened_issues, parser
from bot.evidence.gather import gather
from bot.issue import Issue
from bot.planning.plan import preview
from tests.bot.service.harness import wait_for
from tests.bot.triage.watched import PNG, SSL, ZLIB, counts, filed, missing, report, watch

WORKERS = 3
RUNS_PER_REPOSITORY = 30


class Watched:
    """A repository in which two workflows fail in three ways, of which a person has reported one."""

    def __init__(self, github, number):
        self.repository = github.add_repository(f"watched{number}/project", installation_id=1000 + number)
        self.ci, self.reported = watch(github, self.repository), report(self.repository, ZLIB)
        self.pull, self.pull_run = self.ci.pull_request(fork=number % 2 == 0)
        self.hits = 0

    def deliveries(self, chance):
        """End a run, and perhaps rerun it. Return its deliveries, one of them repeated, in any order."""
        if chance.random() < 0.2:
            return [self.pull_run({"a": ZLIB, "d": missing("own.h")}, commit="head").delivery()]
        jobs = {"a": ZLIB, "b": SSL, "c": PNG, "fine": None}
        run = self.ci.run(jobs, chance.choice(("Nightly", "CI")))
        sent = [run.delivery(), run.delivery()]
        self.hits += 1
        if chance.random() < 0.3:
            sent.append(run.rerun(jobs).delivery())
            self.hits += 1
        return chance.sample(sent, len(sent))

    def faults(self):
        ours, pull_runs = filed(self.repository), sum(run.pull is not None for run in self.ci.runs)
        wanted = {self.reported: self.hits + pull_runs * (self.repository.installation_id % 2)}
        if len(ours) != 2:
            yield f"{len(ours)} issues were opened, not 2"
        for issue, hits in (wanted | dict.fromkeys(ours, self.hits)).items():
            if len(issue.comments) != 1 or counts(issue)[0] != hits:
                yield f"#{issue.number} should count {hits} hits: {[each.body for each in issue.comments]}"
        if len(self.pull.comments) != bool(pull_runs):
            yield f"the pull request has {len(self.pull.comments)} comments"


def deliver_all(github, issues, runs, triaged):
    """Keep a backlog but no more, so that deliveries are still arriving when the web process is killed."""
    chance, count = random.Random(1), 0
    for sent, issue in enumerate(issues):
        if sent % 50 == 0:
            wait_for(lambda sent=sent: triaged() > sent - max(100, len(issues) / 5), 900)
        deliveries = [github.delivery("issues", "opened", issue)]
        for watched in runs[sent * len(runs) // len(issues) : (sent + 1) * len(runs) // len(issues)]:
            deliveries += watched.deliveries(chance)
        for delivery in deliveries:
            wait_for(lambda delivery=delivery: delivery.send() == 202)
        count += len(deliveries)
    return count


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
    options.add_argument("--runs", type=int, default=300, help="workflow runs to deliver among the issues")
    arguments, chance = options.parse_args(), random.Random(0)
    with new_service(arguments.database) as service, ThreadPoolExecutor(1) as pool:
        github, service.forked = service.github, True
        issues = list(opened_issues(github, arguments))
        watched = [Watched(github, number) for number in range(-(-arguments.runs // RUNS_PER_REPOSITORY))]
        runs = list(islice(cycle(watched), arguments.runs))
        time.sleep(1)  # so that they count as old, and catching up cannot make good a lost delivery
        service.serve(workers=0)
        workers = [service.worker() for _ in range(WORKERS)]
        github.flake(0.2)

        def triaged():
            time.sleep(0.2)
            return sum(row.value for row in service.rows("counters", name="latency"))

        started = time.monotonic()
        sending = pool.submit(deliver_all, github, issues, runs, triaged)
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
        delivered = sending.result()
        service.settle(1800)
        seconds = time.monotonic() - started

        finished = {(row.repository_id, row.number) for row in service.rows("issues") if row.checked_at}
        lost = [each for each in issues if is_lost(each, finished)]
        doubled = [each for each in issues if len(each.comments) > 1]
        failed = sum(each.struck for each in github.faults)
        print(
            f"{arguments.database}: {delivered} deliveries, {WORKERS} workers, {arguments.kills} kills, {seconds:.0f} s"
        )
        print(f"GitHub failed {failed} of {len(github.requests)} answers")
        print(f"deadlocks: {sum(each.errors.count('deadlock detected') for each in service.processes)}")
        for outcome in ("interrupted", "failed", "parked"):
            print(f"jobs {outcome}: {service.metric('jobs_total', outcome=outcome):.0f}")
        commented = sum(bool(each.comments) for each in issues)
        print(f"issues: {len(issues)}, commented: {commented}, lost: {len(lost)}, doubled: {len(doubled)}")
        for issue in (*lost, *doubled):
            print(
                " ",
                issue.title,
                issue.labels,
                service.rows("jobs", repository_id=issue.repository.id, number=issue.number),
            )
        faults = [f"  {each.repository.name}: {fault}" for each in watched for fault in each.faults()]
        opened = sum(len(filed(each.repository)) for each in watched)
        print(
            f"workflow runs: {len(runs)}, issues opened: {opened}, wrong or doubled: {len(faults)}",
            *faults,
            sep="\n",
        )
    sys.exit(bool(lost or doubled or faults))


if __name__ == "__main__":
    main()
